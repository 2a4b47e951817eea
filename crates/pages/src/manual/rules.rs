//! One module's rules as the manual prints them. The wording is in `templates/modules/`.

use askama::Template;
use fusebook_engine::modules::blinker::{Code, Flash};
use fusebook_engine::modules::labyrinth::Cell;
use fusebook_engine::modules::tangled_wires::{Facts, Letter};
use fusebook_engine::modules::{
    big_button, color_echo, discharge_lever, recall, wire_panels, wires, word_grid,
};
use fusebook_engine::{CALL_TIME, Direction, Line, ModuleId, Modules, Ordinal, Serial};

use super::prose::{self, Seconds};
use super::{four_sets, maze};

#[derive(Template)]
#[template(path = "manual/rules.html")]
pub(super) struct ModuleRules<'a> {
    pub(super) module: ModuleId,
    pub(super) modules: &'a Modules,
}

impl ModuleRules<'_> {
    /// Blinker's letters in the order of their codes, since an Expert starts from the flashes.
    fn letters_by_code(&self) -> Vec<(Code, char)> {
        let alphabet = &self.modules.blinker.alphabet;
        let mut letters: Vec<_> = alphabet.iter().map(|(&letter, &code)| (code, letter)).collect();
        letters.sort_unstable();
        letters
    }

    /// What Tangled Wires prints for a wire with these facts.
    fn instruction(&self, facts: Facts) -> &'static str {
        four_sets::word(self.modules.tangled_wires.cells[facts.index()])
    }

    /// Every ring with the number of its maze, from A1 to F6.
    fn mazes_by_ring(&self) -> Vec<(Cell, usize)> {
        let mazes = self.modules.labyrinth.mazes.iter().zip(1..);
        let mut rings: Vec<_> =
            mazes.flat_map(|(maze, number)| maze.markers.map(|ring| (ring, number))).collect();
        rings.sort_unstable_by_key(|(ring, _)| (ring.column(), ring.row()));
        rings
    }
}

/// The words around the color in "there is no red wire".
pub(super) fn wires_counted(quantity: wires::Quantity) -> (&'static str, &'static str) {
    match quantity {
        wires::Quantity::None => ("is no", "wire"),
        wires::Quantity::ExactlyOne => ("is exactly one", "wire"),
        wires::Quantity::ExactlyTwo => ("are exactly two", "wires"),
        wires::Quantity::AtLeastOne => ("is at least one", "wire"),
        wires::Quantity::AtLeastTwo => ("are at least two", "wires"),
        wires::Quantity::AtLeastThree => ("are at least three", "wires"),
    }
}

/// Whether a line cuts a wire of a color of which it has just counted exactly one. It then says
/// "the black wire", since "the first black wire" makes a reader look for a second.
pub(super) fn cuts_the_only_one(line: &Line<wires::Condition, wires::Target>) -> bool {
    let (wires::Target::FirstOf(color) | wires::Target::LastOf(color)) = line.then else {
        return false;
    };
    line.conditions()
        .any(|asked| asked == wires::Condition::Count(wires::Quantity::ExactlyOne, color))
}
