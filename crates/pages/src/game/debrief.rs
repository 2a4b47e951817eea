//! What a finished round has to teach.

use std::cmp::Reverse;

use askama::Template;
use fusebook_engine::{Bomb, Outcome, RuleSeed, Slot, Strike, Timer};
use fusebook_game::Round;

use super::lesson::Lesson;
use crate::language::{Phrase, code, say};
use crate::{Site, art, render};

#[derive(Template)]
#[template(path = "game/debrief.html")]
struct Debrief<'a> {
    site: Site,
    bomb: &'a Bomb,
    run: Option<&'a str>,
    /// Whether it offers a place on a board.
    counts: bool,
    /// A daily bomb's lines to pass on.
    result: Option<String>,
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
        let lessons = Lesson::all(self, bomb);
        render(&Debrief { site: self, bomb, run, counts: false, result: None, lessons })
    }

    /// The same for the round's own players, with the way onto its board and a daily bomb's result.
    /// The page must link `boards.css` and load `game/boards.js`.
    pub fn round_debrief(self, round: &Round, run: &str) -> String {
        let (bomb, lessons) = (round.bomb(), Lesson::all(self, round.bomb()));
        let counts = bomb.outcome() == Some(Outcome::Defused)
            && round.contender().is_some_and(|contender| contender.board.is_public());
        let result = round.day().map(|day| self.daily_result(day, bomb));
        render(&Debrief { site: self, bomb, run: Some(run), counts, result, lessons })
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
