//! What every face is mounted in, and what the drawing is for.

use fusebook_engine::{CALL_TIME, Millis, ModuleId, Move};

use super::control::Control;
use crate::language::{Language, Phrase, ToPhrase, say};

/// What a face is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Picture,
    Live,
    Solved,
    /// Unsolved, and stopped at this time of the round.
    Still(Millis),
}

/// What `frame.svg` needs to know.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) module: ModuleId,
    pub(super) mode: Mode,
    pub(super) language: Language,
}

impl Frame {
    pub(super) fn say(self, id: &'static str) -> Phrase {
        self.language.say(id)
    }

    /// A word as the bomb writes it, in capitals.
    pub(super) fn upper(self, word: impl ToPhrase) -> String {
        self.language.word(word).text().to_uppercase()
    }

    pub(super) fn is_picture(self) -> bool {
        self.mode == Mode::Picture
    }

    pub(super) fn is_live(self) -> bool {
        self.mode == Mode::Live
    }

    pub(super) fn is_solved(self) -> bool {
        self.mode == Mode::Solved
    }

    /// The seconds that a needy module's countdown shows. On a live face a script keeps them.
    pub(super) fn seconds_until(self, deadline: Millis) -> Millis {
        match self.mode {
            Mode::Still(now) => deadline.saturating_sub(now).div_ceil(1000),
            Mode::Picture | Mode::Live | Mode::Solved => CALL_TIME / 1000,
        }
    }

    /// A control that makes this move, if the face is live.
    pub(super) fn control(self, made: impl Into<Move>, label: impl ToPhrase) -> Control {
        Control::new(made.into(), self.is_live().then(|| self.language.word(label).text()))
    }

    /// The control that cuts a wire, unless it is cut already.
    pub(super) fn wire(self, made: impl Into<Move>, name: Phrase, is_cut: bool) -> Control {
        let name = if is_cut { say("face-cut").with("wire", name) } else { name };
        self.control(made, name).unless(is_cut)
    }
}
