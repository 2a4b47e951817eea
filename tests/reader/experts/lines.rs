//! Lists of which the first true line decides.

use crate::fault::Reading;
use crate::page::{Anchor, Section};

pub(super) struct Line<Condition, Answer> {
    conditions: Vec<Condition>,
    pub(super) answer: Answer,
    pub(super) anchor: Anchor,
    pub(super) words: String,
}

pub(super) struct Lines<Condition, Answer> {
    ifs: Vec<Line<Condition, Answer>>,
    otherwise: Line<Condition, Answer>,
}

impl<Condition, Answer> Lines<Condition, Answer> {
    pub(super) fn read(
        section: &mut Section,
        condition: impl Fn(&str) -> Reading<Condition>,
        answer: impl Fn(&str) -> Reading<Answer>,
    ) -> Reading<Self> {
        let mut ifs = Vec::new();
        while section.is_at("If {}") {
            let anchor = section.anchor();
            let [when, then] = section.says("If {}, {}.")?;
            let conditions = when.split(" and ").map(&condition).collect::<Reading<_>>()?;
            let words = format!("If {when}, {then}.");
            ifs.push(Line { conditions, answer: answer(&then)?, anchor, words });
        }
        let anchor = section.anchor();
        let [then] = section.says("Otherwise, {}.")?;
        let (answer, words) = (answer(&then)?, format!("Otherwise, {then}."));
        Ok(Self { ifs, otherwise: Line { conditions: Vec::new(), answer, anchor, words } })
    }

    pub(super) fn first_true(
        &self,
        holds: impl Fn(&Condition) -> bool,
    ) -> &Line<Condition, Answer> {
        self.ifs.iter().find(|line| line.conditions.iter().all(&holds)).unwrap_or(&self.otherwise)
    }
}
