//! What every face is mounted in, and what the drawing is for.

use std::fmt::Display;

use fusebook_engine::{ModuleId, Move};

use super::control::Control;

/// What a face is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Picture,
    Live,
    Solved,
}

/// What `frame.svg` needs to know.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) module: ModuleId,
    pub(super) mode: Mode,
}

impl Frame {
    pub(super) fn is_picture(self) -> bool {
        self.mode == Mode::Picture
    }

    pub(super) fn is_live(self) -> bool {
        self.mode == Mode::Live
    }

    pub(super) fn is_solved(self) -> bool {
        self.mode == Mode::Solved
    }

    /// A control that makes this move, if the face is live.
    pub(super) fn control(self, made: impl Into<Move>, label: impl Display) -> Control {
        Control::new(made.into(), self.is_live().then(|| label.to_string()))
    }
}
