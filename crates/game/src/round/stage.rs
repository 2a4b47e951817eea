//! What a Defuser must have seen of a module for a move on it to count.

use fusebook_engine::modules::{big_button, discharge_lever};
use fusebook_engine::{Move, View};

/// A number that changes whenever a module asks a new question, and not while the Defuser works on
/// the same one. So quick presses on one stage all count, and none spills into the next.
pub fn stage(view: &View) -> u32 {
    let count = |count: usize| count.try_into().unwrap_or(u32::MAX);
    match view {
        View::ColorEcho(view) => count(view.flashes.len()),
        View::WordGrid(view) => view.rounds_done.into(),
        View::Recall(view) => count(view.stages_done),
        View::WirePanels(view) => count(view.panel.index()),
        View::PressureVent(view) => view.call.map_or(0, |call| call.deadline),
        View::Wires(_)
        | View::BigButton(_)
        | View::GlyphKeypad(_)
        | View::Blinker(_)
        | View::TangledWires(_)
        | View::Labyrinth(_)
        | View::Passcode(_)
        | View::DischargeLever(_)
        | View::DialAlignment(_) => 0,
    }
}

/// Whether the move could be right at one time and a strike at another. A late press of Big Button
/// would turn a hold into a tap.
pub(super) fn is_timed(made: Move) -> bool {
    matches!(made, Move::BigButton(_))
}

/// Whether the move lets go of something, which must not stay held if the move does not count.
pub(super) fn is_release(made: Move) -> bool {
    made == big_button::Move::Release.into() || made == discharge_lever::Move::Release.into()
}
