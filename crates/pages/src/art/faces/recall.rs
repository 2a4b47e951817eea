//! The face of Recall: a digit over four numbered buttons.

use askama::Template;
use fusebook_engine::Ordinal;
use fusebook_engine::modules::recall::{Move, STAGES, View};

use crate::art::control::Control;
use crate::art::frame::Frame;
use crate::language::say;

#[derive(Template)]
#[template(path = "art/recall.svg")]
pub(super) struct Face<'a> {
    pub(super) view: &'a View,
    pub(super) frame: Frame,
}

impl Face<'_> {
    fn buttons(&self) -> impl Iterator<Item = (Control, u8)> {
        Ordinal::ALL.into_iter().zip(self.view.labels).map(|(place, label)| {
            (
                self.frame.control(
                    Move::Press(place),
                    say("face-digit").with("nth", place).with("label", label),
                ),
                label,
            )
        })
    }
}

pub(super) fn sample() -> View {
    View { display: 3, labels: [2, 4, 1, 3], stages_done: 2 }
}
