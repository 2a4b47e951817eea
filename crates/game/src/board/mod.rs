//! Boards: what one is called, which defusals it lists, and in what order.

mod id;
#[cfg(test)]
mod tests;

use fusebook_engine::Outcome;
use fusebook_engine::run::{Run, SigningKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::id::{Board, NoSuchBoard};
use crate::limits::BOARD_PAGE;
use crate::{Game, Phase, Round, Time, Token, race};

/// Who has a row: a browser, or a team in a race. It is never shown.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team(String);

impl Team {
    /// What stands for it in the database.
    pub fn key(&self) -> &str {
        &self.0
    }
}

/// The team of the browser whose cookie holds this token. It is stored, so it is a format.
impl From<Token> for Team {
    fn from(browser: Token) -> Self {
        Self(browser.hashed_for("team").to_string())
    }
}

impl From<&race::Team> for Team {
    fn from(team: &race::Team) -> Self {
        Self(team.id.to_string())
    }
}

/// The board that a round counts for, and the team that plays it. Both are settled when it is
/// dealt, so whoever sends it in, and however often, it can only ever be one row.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contender {
    /// The board.
    pub board: Board,
    /// The team.
    pub team: Team,
}

/// A won round, as a board keeps it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Defusal {
    /// The whole seconds that its timer showed.
    pub seconds_left: u32,
    /// Its strikes.
    pub strikes: u8,
    /// When it ended.
    pub at: Time,
    /// Its signed run file.
    pub file: String,
}

impl Defusal {
    /// A round's defusal, unless it is practice, lost or still under way.
    pub fn of(round: &Round, key: &SigningKey) -> Option<Self> {
        let (Phase::Ended { at, .. }, bomb) = (round.phase(), round.bomb()) else { return None };
        (bomb.outcome() == Some(Outcome::Defused) && !bomb.is_practice()).then(|| Self {
            seconds_left: bomb.timer().seconds(),
            strikes: bomb.strikes().len().try_into().unwrap_or(u8::MAX),
            at,
            file: Run::record(bomb, key).to_json(),
        })
    }

    /// A board lists the least of these first: most seconds left, then fewest strikes, then the
    /// earlier one.
    pub fn order(&self) -> (i64, Time) {
        (score(self.seconds_left.into(), self.strikes.into()), self.at)
    }

    /// Whether it would come before a row that was there first.
    pub fn beats(&self, row: &Row) -> bool {
        self.order().0 < score(row.seconds_left, row.strikes)
    }

    /// The public name of this team's run. A round's own id would let anybody act for its team.
    pub fn run_id(&self, team: &Team) -> String {
        hex::encode(
            &Sha256::new().chain_update(team.key()).chain_update(&self.file).finalize()[..8],
        )
    }
}

/// Seconds left and strikes as one number, of which the least is best. It is stored, so its formula
/// is a format.
pub(crate) fn score(seconds_left: i64, strikes: i64) -> i64 {
    strikes - 256 * seconds_left
}

/// A team's best defusal, and its place on a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// Its place, from 1. No two rows share one.
    pub rank: i64,
    /// The team's name.
    pub name: String,
    /// The whole seconds that its timer showed.
    pub seconds_left: i64,
    /// Its strikes.
    pub strikes: i64,
    /// Its [`run_id`](Defusal::run_id).
    pub run: String,
}

/// A stretch of a board, as one team sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    /// The board.
    pub board: Board,
    /// How many rows it has in all.
    pub teams: i64,
    /// The rows of this stretch.
    pub rows: Vec<Row>,
    /// The team's own row, wherever that is.
    pub own: Option<Row>,
}

impl Listing {
    /// The page on which the board goes on, if it does.
    pub fn next_page(&self) -> Option<i64> {
        self.rows.last().filter(|row| row.rank < self.teams).map(|row| row.rank / BOARD_PAGE + 1)
    }

    /// The page that ends where this stretch starts, if there is one.
    pub fn previous_page(&self) -> Option<i64> {
        self.rows.first().map(|row| (row.rank - 1) / BOARD_PAGE).filter(|&page| page > 0)
    }
}
