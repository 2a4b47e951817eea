//! What a room plays next, as its host or its race has chosen.

use fusebook_engine::{BombSeed, ManualId, Setup};
use serde::{Deserialize, Serialize};

use crate::daily::Daily;
use crate::round::{Deal, Round};
use crate::{ExtraTime, Mission, PlayerKey};

/// Which kind of bomb is chosen. The room remembers its last mission and settings in every mode.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mode {
    /// The room's [`Choice`].
    Mission,
    /// The room's [`Settings`].
    Freeplay,
    /// This daily bomb.
    Daily(Daily),
}

/// The settings for a freeplay bomb.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The manual.
    pub manual: ManualId,
    /// The bomb's size and time.
    pub setup: Setup,
    /// Whether each round is followed by a new manual.
    #[serde(rename = "fresh", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_fresh: bool,
}

impl Settings {
    /// Settings that keep their manual from round to round.
    pub fn new(manual: ManualId, setup: Setup) -> Self {
        Self { manual, setup, is_fresh: false }
    }

    /// A freeplay bomb with these settings.
    pub fn deal(self, bomb: BombSeed) -> Deal {
        Deal::new(self.manual, bomb, self.setup)
    }
}

/// A mission, with the manual for the next attempt at it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// The mission to play.
    pub mission: Mission,
    /// A manual that the mission allows.
    pub manual: ManualId,
    /// By how much its clock is lengthened.
    #[serde(default, skip_serializing_if = "ExtraTime::is_none")]
    pub time: ExtraTime,
}

impl Choice {
    /// A mission with its own clock.
    pub fn new(mission: Mission, manual: ManualId) -> Self {
        Self { mission, manual, time: ExtraTime::None }
    }

    /// What a round is played as, if it is a mission.
    pub fn of(round: &Round) -> Option<Self> {
        let (manual, time) = (round.bomb().book().id(), round.extra_time());
        Some(Self { mission: round.mission()?, manual, time })
    }

    /// The same kind of manual and extra time, for another mission.
    #[must_use]
    pub fn for_mission(self, mission: Mission) -> Self {
        Self { mission, ..self }
    }

    /// The bomb's size and time.
    pub fn setup(self) -> Setup {
        self.time.lengthen(self.mission.setup(self.mission.level_for(self.manual.level)))
    }
}

/// A team's roster and next bomb, which its room copies from the race.
#[derive(Debug, Clone)]
pub struct Roster {
    /// Orders a team's rosters, so that a lagging process cannot restore an old one.
    pub(crate) revision: u32,
    /// Each player's key and name.
    pub(crate) players: Vec<(PlayerKey, String)>,
    /// The player whom the organizer last made the Defuser, and at which revision.
    pub(crate) handed: Option<(u32, PlayerKey)>,
    pub(crate) choice: Option<Choice>,
    pub(crate) settings: Settings,
}
