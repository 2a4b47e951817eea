//! Which boards can be seen, and today's bomb.

use fusebook_game::board::{Board, Contender, Listing, Team};
use fusebook_game::daily::{Daily, Day};
use fusebook_store::Unavailable;

use super::{Games, Visitor};
use crate::error::AppError;
use crate::random::random;

impl Games {
    pub(crate) fn today(&self) -> Day {
        Day::of(self.store.clock().now())
    }

    /// Today's bomb. The first to ask, on any replica, draws it.
    pub(crate) async fn daily(&self) -> Result<Daily, Unavailable> {
        self.store.boards().daily_or(&Daily::draw(self.today(), random())).await
    }

    /// A board is hidden while the operator has turned it off, or its day has yet to come.
    pub(crate) fn shows(&self, board: Board) -> bool {
        let is_to_come = matches!(board, Board::Daily(day) if day > self.today());
        !is_to_come && (self.has_public_boards || !board.is_public())
    }

    /// The board with this id, if it is shown. Asking for a race's is a guess at its code.
    pub(crate) async fn find_board(
        &self,
        id: &str,
        visitor: &Visitor,
    ) -> Result<Option<Board>, AppError> {
        let board = id.parse().ok().filter(|&board| self.shows(board));
        if let Some(race @ Board::Race(code)) = board {
            self.rates.codes.check(visitor)?;
            if self.store.boards().size(race).await? == 0 {
                self.rates.count_wrong_code(code, visitor)?;
            }
        }
        Ok(board)
    }

    /// A board's first rows, if it is shown, as this team sees them.
    pub(crate) async fn top(
        &self,
        board: Board,
        team: Team,
        count: i64,
    ) -> Result<Option<Listing>, Unavailable> {
        if !self.shows(board) {
            return Ok(None);
        }
        self.store.boards().listing(&Contender { board, team }, 0, count).await.map(Some)
    }
}
