//! A module's worked answer, in the manual's own words. They are in `templates/manual/solution.html`.

use askama::Template;
use fusebook_engine::modules::blinker::Flash;
use fusebook_engine::modules::tangled_wires::{Fact, Facts, Letter};
use fusebook_engine::modules::{big_button, discharge_lever, recall, wires};
use fusebook_engine::{Modules, Solution};

use super::four_sets;
use super::prose::{self, Seconds};
use super::rules::{cuts_the_only_one, wires_counted};

#[derive(Template)]
#[template(path = "manual/solution.html")]
pub(crate) struct WorkedAnswer<'a> {
    pub(crate) modules: &'a Modules,
    pub(crate) solution: &'a Solution,
    /// Whether it answers the module as it stands, and not just the part that gave a strike.
    pub(crate) is_whole: bool,
}

/// A tangled wire as the manual's table heads its rows and columns: "red and blue, star, unlit".
fn tangled(facts: Facts) -> String {
    let color = match (facts.has(Fact::Red), facts.has(Fact::Blue)) {
        (true, true) => "red and blue",
        (true, false) => "red",
        (false, true) => "blue",
        (false, false) => "white",
    };
    let star = if facts.has(Fact::Star) { "star" } else { "no star" };
    format!("{color}, {star}, {}", if facts.has(Fact::Light) { "lit" } else { "unlit" })
}
