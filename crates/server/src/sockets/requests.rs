//! All that a browser can send over a WebSocket.

use fusebook_game::Mission;
use fusebook_game::race::{self, TeamId};
use fusebook_game::room::{PadField, SeatId};
use fusebook_game::round::Attempt;
use fusebook_pages::Fields;
use serde::{Deserialize, Serialize};

/// From a Defuser.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ToRound {
    Act {
        /// The client's own number for it, which the answer repeats.
        id: u32,
        #[serde(flatten)]
        attempt: Attempt,
    },
    Ping(serde_json::Number),
}

/// From a race's own page.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ToRace {
    StartHeat,
    Ping(serde_json::Number),
    #[serde(untagged)]
    Race(race::Request),
}

/// From a player in a room.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ToRoom {
    Name(String),
    NameTeam(String),
    HandBomb(SeatId),
    HandOver(SeatId),
    Remove(SeatId),
    Mission(Pick),
    StartMission(Pick),
    Freeplay,
    SetUp(Fields),
    Start(Fields),
    StartWithNewManual(Fields),
    Split(bool),
    Note { round: u32, field: PadField, text: String },
    EndRound,
    Leave,
    Ping(serde_json::Number),
}

impl ToRoom {
    /// What a team's player asks of the race, which keeps the names and the line-ups.
    pub(super) fn for_race(&self, team: TeamId) -> Option<race::Request> {
        match self {
            Self::Name(name) => Some(race::Request::Name(name.clone())),
            Self::NameTeam(name) => Some(race::Request::NameTeam(team, name.clone())),
            Self::Leave => Some(race::Request::Join(None)),
            _ => None,
        }
    }
}

/// An entry in a room's list of missions, in which the daily bomb is `daily`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Pick {
    Daily,
    #[serde(untagged)]
    Mission(Mission),
}
