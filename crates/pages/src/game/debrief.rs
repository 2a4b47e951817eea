//! What a finished round has to teach.

use std::cmp::Reverse;

use askama::Template;
use fusebook_engine::{Bomb, Outcome, RuleSeed, Slot, Strike, Timer};

use super::lesson::Lesson;
use crate::language::{Phrase, code, say};
use crate::{Site, art, render};

#[derive(Template)]
#[template(path = "game/debrief.html")]
struct Debrief<'a> {
    site: Site,
    bomb: &'a Bomb,
    run: Option<&'a str>,
    lessons: Vec<Lesson<'a>>,
}

impl Debrief<'_> {
    /// The modules that no lesson shows as they stood: the solved ones in order, then needy ones.
    fn rest(&self) -> Vec<&Slot> {
        let is_shown = |slot| self.lessons.iter().any(|one| one.is_final && one.slot == slot);
        let slots = self.bomb.slots().iter().enumerate();
        let mut rest: Vec<_> = slots.filter(|&(n, _)| !is_shown(n)).map(|(_, slot)| slot).collect();
        rest.sort_by_key(|slot| Reverse(slot.solved_at().map(Timer::ticks)));
        rest
    }

    fn face(&self, slot: &Slot) -> String {
        if slot.is_solved() {
            art::face(self.site.language, &slot.view(), true)
        } else {
            art::still(self.site.language, &slot.view(), self.bomb.now())
        }
    }
}

impl Site {
    /// A finished round's outcome, modules and worked answers, as HTML, with a link to its run file
    /// if it has one.
    pub fn debrief(self, bomb: &Bomb, run: Option<&str>) -> String {
        render(&Debrief { site: self, bomb, run, lessons: Lesson::all(self, bomb) })
    }
}

/// How a round ended, in a few words.
pub fn headline(bomb: &Bomb) -> Phrase {
    match bomb.outcome() {
        Some(Outcome::Defused) => say("headline-defused"),
        Some(Outcome::OutOfTime) => say("headline-out-of-time"),
        Some(Outcome::StruckOut) => say("headline-struck-out"),
        Some(Outcome::Abandoned) | None => say("headline-abandoned"),
    }
}

/// A sentence with a round's score.
pub fn summary(bomb: &Bomb) -> Phrase {
    say("score")
        .with("solved", bomb.solved())
        .with("modules", say("count-modules").with("count", bomb.setup().modules))
        .with("strikes", say("count-strikes").with("count", bomb.strikes().len()))
        .with("timer", bomb.timer())
}

/// The address of the printed rule that decided a strike, from the site's root.
pub fn rule_address(seed: RuleSeed, strike: &Strike) -> String {
    format!("/manual/{seed}#{}", strike.correction.rule)
}
