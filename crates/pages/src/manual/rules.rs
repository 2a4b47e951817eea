//! One module's rules as the manual prints them. The wording is in `templates/modules/`.

use askama::Template;
use fusebook_engine::modules::blinker::{Code, Flash};
use fusebook_engine::modules::tangled_wires::{Facts, Letter};
use fusebook_engine::modules::{
    big_button, color_echo, discharge_lever, recall, wire_panels, wires, word_grid,
};
use fusebook_engine::{CALL_TIME, Direction, ModuleId, Modules, Ordinal, Serial};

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
}

/// The words around the color in "there is no red wire".
fn wires_counted(quantity: wires::Quantity) -> (&'static str, &'static str) {
    match quantity {
        wires::Quantity::None => ("is no", "wire"),
        wires::Quantity::ExactlyOne => ("is exactly one", "wire"),
        wires::Quantity::ExactlyTwo => ("are exactly two", "wires"),
        wires::Quantity::AtLeastOne => ("is at least one", "wire"),
        wires::Quantity::AtLeastTwo => ("are at least two", "wires"),
        wires::Quantity::AtLeastThree => ("are at least three", "wires"),
    }
}
