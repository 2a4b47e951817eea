//! What a round is created from: its bomb, and the leaderboard that it counts for.

use fusebook_engine::{BombSeed, ManualId, ModuleId, Setup};
use serde::{Deserialize, Serialize};

use crate::board::{Board, EntryKey, Owner};
use crate::daily::Daily;
use crate::{ExtraTime, Mission, PlayerKey, ProcessId, Time};

/// Everything needed to generate a bomb.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Deal {
    /// The manual whose rules apply.
    pub manual: ManualId,
    /// The seed of its modules and edgework.
    pub bomb: BombSeed,
    /// The bomb's size and time limit.
    pub setup: Setup,
    /// The mission being attempted. `None` in freeplay, even with an identical setup.
    pub mission: Option<Mission>,
    /// By how much the setup's clock is longer than the mission's own.
    #[serde(default, skip_serializing_if = "ExtraTime::is_none")]
    pub extra_time: ExtraTime,
    /// The leaderboard row that a win may be submitted to.
    #[serde(rename = "contender")]
    pub entry_key: Option<EntryKey>,
    /// The browser that armed it. `None` in a room, whose seats decide who plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<PlayerKey>,
}

/// Why an attempt at a mission or a daily bomb does not count for its leaderboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unranked {
    /// It was paused on purpose.
    Paused,
    /// It had extra time.
    ExtraTime,
    /// It was at another level than the leaderboard's.
    Level,
    /// Its manual was not freshly drawn for its players.
    NotDrawn,
}

impl Deal {
    /// A freeplay bomb, which has no mission and no leaderboard.
    pub fn new(manual: ManualId, bomb: BombSeed, setup: Setup) -> Self {
        let extra_time = ExtraTime::None;
        Self { manual, bomb, setup, mission: None, extra_time, entry_key: None, owner: None }
    }

    /// The same bomb with a longer clock, which makes it unranked.
    #[must_use]
    pub fn with(self, extra_time: ExtraTime) -> Self {
        let entry_key = self.entry_key.filter(|_| extra_time.is_none());
        Self { setup: extra_time.lengthen(self.setup), extra_time, entry_key, ..self }
    }

    /// The same bomb, for a browser to play outside a room.
    #[must_use]
    pub fn owned_by(self, browser: PlayerKey) -> Self {
        Self { owner: Some(browser), ..self }
    }
}

/// What a round starts from.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InitialState {
    /// A regular bomb, whose countdown starts when the Defuser connects.
    Counted(Deal),
    /// A team's bomb in a race. Its timer starts with the other teams', even if no Defuser is
    /// connected.
    Raced {
        /// The bomb, which is the same for every team.
        deal: Deal,
        /// When the timer starts.
        start: Time,
        /// The process that started the heat. Until a Defuser connects, its outage pauses the
        /// timer.
        starter: ProcessId,
    },
    /// One module to learn on. Its round has no countdown.
    Practice {
        /// The manual whose rules apply.
        manual: ManualId,
        /// The seed of the module and the edgework.
        bomb: BombSeed,
        /// The module to practice.
        module: ModuleId,
        /// The browser that asked for it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        owner: Option<PlayerKey>,
    },
}

impl InitialState {
    pub(super) fn deal(&self) -> Option<&Deal> {
        let (Self::Counted(deal) | Self::Raced { deal, .. }) = self else { return None };
        Some(deal)
    }

    /// The manual whose rules apply.
    pub fn manual(&self) -> ManualId {
        let (Self::Counted(Deal { manual, .. })
        | Self::Raced { deal: Deal { manual, .. }, .. }
        | Self::Practice { manual, .. }) = self;
        *manual
    }
}

impl From<Deal> for InitialState {
    fn from(deal: Deal) -> Self {
        Self::Counted(deal)
    }
}

impl Mission {
    /// Creates an attempt at the mission, on a manual that it [allows](Self::allows). With a row's
    /// owner, an attempt at the mission's own level counts for its leaderboard.
    pub fn deal(self, manual: ManualId, bomb: BombSeed, owner: Option<Owner>) -> Deal {
        let owner = owner.filter(|_| manual.level == self.level());
        let entry_key = owner.map(|owner| EntryKey { board: self.board(), owner });
        Deal { mission: Some(self), entry_key, ..Deal::new(manual, bomb, self.setup(manual.level)) }
    }
}

impl Daily {
    /// Creates an attempt at the daily bomb. It counts for this day, even if it ends after
    /// midnight.
    pub fn deal(&self, bomb: BombSeed, owner: Owner) -> Deal {
        let entry_key = Some(EntryKey { board: Board::Daily(self.day), owner });
        Deal { entry_key, ..Deal::new(self.manual, bomb, self.setup.clone()) }
    }
}
