//! The face of Labyrinth: a grid without its walls, inside four arrows.

use askama::Template;
use fusebook_engine::Direction;
use fusebook_engine::modules::labyrinth::{Cell, Move, SIZE, View};

use crate::art::control::{Control, Kind};
use crate::art::frame::Frame;
use crate::language::say;

/// The center of the first column, and of the first row.
const FIRST: u8 = 72;
const PITCH: u8 = 22;
/// The center and half the size of each arrow key, in the order of [`Direction::ALL`].
const ARROWS: [(u8, u8, u8, u8); 4] =
    [(120, 21, 40, 14), (217, 118, 16, 40), (120, 215, 40, 14), (23, 118, 16, 40)];

#[derive(Template)]
#[template(path = "art/labyrinth.svg")]
pub(super) struct Face<'a> {
    pub(super) view: &'a View,
    pub(super) frame: Frame,
}

impl Face<'_> {
    fn arrows(&self) -> [(Control, Direction); 4] {
        Direction::ALL.map(|way| {
            let label = say("face-step").with("direction", way).with("from", self.view.defuser);
            (self.frame.control(Move::Step(way), label).kind(Kind::Step), way)
        })
    }

    /// The center of a cell, as `x y`.
    fn center(cell: Cell) -> String {
        format!("{} {}", FIRST + PITCH * cell.column(), FIRST + PITCH * cell.row())
    }
}

pub(super) fn sample() -> View {
    let cell = |index: usize| Cell::all()[index];
    View { markers: [cell(7), cell(22)], defuser: cell(25), goal: cell(10) }
}
