//! What a finished round has to teach.

use askama::Template;
use fusebook_engine::{Bomb, Outcome, RuleSeed, Strike};

use crate::{Site, render};

#[derive(Template)]
#[template(path = "game/debrief.html")]
struct Debrief<'a> {
    site: Site,
    bomb: &'a Bomb,
    run: Option<&'a str>,
}

impl Site {
    /// A finished round's outcome and strikes, as HTML, with a link to its run file if it has one.
    pub fn debrief(self, bomb: &Bomb, run: Option<&str>) -> String {
        render(&Debrief { site: self, bomb, run })
    }
}

/// How a round ended, in a few words.
pub fn headline(bomb: &Bomb) -> &'static str {
    match bomb.outcome() {
        Some(Outcome::Defused) => "Bomb defused",
        Some(Outcome::OutOfTime) => "Exploded: out of time",
        Some(Outcome::StruckOut) => "Exploded: too many strikes",
        Some(Outcome::Abandoned) | None => "Round abandoned",
    }
}

/// A sentence with a round's score.
pub fn summary(bomb: &Bomb) -> String {
    let counted =
        |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    format!(
        "{} of {} solved, with {} and {} on the timer.",
        bomb.solved(),
        counted(bomb.setup().modules.get().into(), "module"),
        counted(bomb.strikes().len(), "strike"),
        bomb.timer(),
    )
}

/// The address of the printed rule that decided a strike, from the site's root.
pub fn rule_address(seed: RuleSeed, strike: &Strike) -> String {
    format!("/manual/{seed}#{}", strike.correction.rule)
}
