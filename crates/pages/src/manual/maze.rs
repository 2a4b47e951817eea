//! A maze as a drawing, and as words for a screen reader.

use std::fmt;

use fusebook_engine::Direction;
use fusebook_engine::modules::labyrinth::{Cell, Maze, SIZE};

/// The side of a cell, in the drawing's units. The maze's top left corner is the origin.
const PITCH: u8 = 10;
/// The side of the maze.
pub(super) const SIDE: u8 = SIZE * PITCH;

/// Each column's letter, the number of the row that is as far in, and the middle of both.
pub(super) fn axes() -> impl Iterator<Item = (char, u8, u8)> {
    (0..SIZE).map(|index| (char::from(b'A' + index), index + 1, middle(index)))
}

/// The middle of a row or column.
pub(super) fn middle(index: u8) -> u8 {
    index * PITCH + PITCH / 2
}

/// The cells of the row with this number, from the left.
pub(super) fn row(number: u8) -> impl Iterator<Item = Cell> {
    Cell::all().into_iter().filter(move |cell| cell.row() + 1 == number)
}

/// The ways that are open from a cell.
pub(super) fn exits(maze: &Maze, cell: Cell) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |&way| maze.walls.step(cell, way).is_some())
}

/// Path data for the inner walls, a cell's side at a time.
pub(super) fn inner_walls(maze: &Maze) -> impl fmt::Display {
    fmt::from_fn(|f| {
        for cell in Cell::all() {
            let (x, y) = (cell.column() * PITCH, cell.row() * PITCH);
            if x > 0 && maze.walls.step(cell, Direction::Left).is_none() {
                write!(f, "M{x} {y}v{PITCH}")?;
            }
            if y > 0 && maze.walls.step(cell, Direction::Up).is_none() {
                write!(f, "M{x} {y}h{PITCH}")?;
            }
        }
        Ok(())
    })
}
