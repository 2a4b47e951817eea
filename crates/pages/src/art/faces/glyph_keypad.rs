//! The face of Glyph Keypad: four keys, two by two.

use askama::Template;
use fusebook_engine::Ordinal;
use fusebook_engine::modules::glyph_keypad::{Glyph, Move, View};
use fusebook_engine::modules::word_grid::Position;

use crate::art::control::Control;
use crate::art::frame::Frame;
use crate::art::glyphs::outline;
use crate::language::say;

const CORNERS: [Position; 4] =
    [Position::TopLeft, Position::TopRight, Position::BottomLeft, Position::BottomRight];

#[derive(Template)]
#[template(path = "art/glyph-keypad.svg")]
pub(super) struct Face<'a> {
    pub(super) view: &'a View,
    pub(super) frame: Frame,
}

impl Face<'_> {
    fn keys(&self) -> impl Iterator<Item = (Control, &'static str, bool)> {
        (0..).zip(CORNERS).map(|(key, corner)| {
            let (glyph, pressed): (Glyph, bool) = (self.view.keys[key], self.view.pressed[key]);
            let label = if pressed { say("face-key-pressed") } else { say("face-key") };
            let label = label.with("position", corner).with("glyph", glyph);
            let control = self.frame.control(Move::Press(Ordinal::ALL[key]), label);
            (control.unless(pressed), outline(glyph), pressed)
        })
    }
}

pub(super) fn sample() -> View {
    View { keys: [Glyph::Moon, Glyph::Crown, Glyph::Lightning, Glyph::Fish], pressed: [false; 4] }
}
