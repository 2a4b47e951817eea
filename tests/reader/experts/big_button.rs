//! Big Button: a list of sentences, and a table of digits.

use super::basics::Question;
use super::lines::Lines;
use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, only, puzzling, witness};
use crate::page::{Anchor, Section, fit, millis};

pub(super) struct BigButton {
    /// The length from which a press is no longer a tap.
    tap_limit: u32,
    lines: Lines<Condition, Action>,
    strips: Vec<Strip>,
}

enum Condition {
    Is(String),
    Says(String),
    Edgework(Question),
}

#[derive(Clone, Copy)]
enum Action {
    Tap,
    Hold,
}

struct Strip {
    color: String,
    digit: String,
    anchor: Anchor,
}

impl Expert for BigButton {
    fn read(section: &mut Section, known: &Known) -> Reading<Self> {
        let [tap_limit] = section.says(
            "One large colored button has a word on it. It must be tapped or held.
             Ask for the button’s color and word.
             Follow the first line that is true, and no other.
             To tap, press and let go in under {}.
             Tap or hold?",
        )?;
        let condition = |words: &str| {
            if let Some([color]) = fit("the button is {}", words) {
                Ok(Condition::Is(color.into()))
            } else if let Some([word]) = fit("the button says {}", words) {
                Ok(Condition::Says(word.into()))
            } else {
                known.basics.question(words).map(Condition::Edgework)
            }
        };
        let lines = Lines::read(section, condition, |words| match words {
            "tap it" => Ok(Action::Tap),
            "hold it" => Ok(Action::Hold),
            _ => Err(puzzling(words)),
        })?;
        let [] = section.says(
            "Letting go of a held button
             Keep the button down until a strip lights up. Ask for the strip’s color.
             Let go when the bomb’s timer shows that color’s digit in any place.",
        )?;
        let strips =
            section.table()?.under(["Strip", "Let go on"])?.into_iter().map(|[color, digit]| {
                Strip { anchor: color.anchor(), color: color.text, digit: digit.text }
            });
        let [] = section.says(
            "Strike A wrong tap, hold or release is a strike. The button stays the same.
             The strip may show another color on the next hold.",
        )?;
        Ok(Self { tap_limit: millis(&tap_limit)?, lines, strips: strips.collect() })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        let button = defuser.button();
        let line = self.lines.first_true(|condition| match condition {
            Condition::Is(color) => button.color == color,
            Condition::Says(word) => button.word == word,
            Condition::Edgework(question) => question.ask(defuser),
        });
        let reason = format!("The first true line is {}", line.words);
        let digits: Vec<_> =
            self.strips.iter().map(|row| format!("{} {}", row.color, row.digit)).collect();
        let answer = match line.answer {
            Action::Tap => "Tap it.".to_owned(),
            Action::Hold => {
                format!("Hold it, and let go on the strip’s digit: {}.", digits.join(", "))
            }
        };
        let mistake = |did| format!("{did} the {} {} button.", button.color, button.word);
        loop {
            defuser.talk()?;
            defuser.check_answer(&line.anchor, format!("{reason} {answer}"))?;
            let now = defuser.button();
            witness!((now.color, now.word) == (button.color, button.word), "the button changed");
            defuser.obey(Order::Hold)?;
            defuser.wait(self.tap_limit - 1)?;
            match (line.answer, defuser.may_slip(4)) {
                (Action::Tap, false) => return defuser.obey(Order::LetGo),
                (Action::Tap, true) => {
                    defuser.wait(1)?;
                    defuser.slip(Order::LetGo, &line.anchor)?;
                    defuser.check_strike(&mistake("Held"))?;
                }
                (Action::Hold, true) => {
                    defuser.slip(Order::LetGo, &line.anchor)?;
                    defuser.check_strike(&mistake("Tapped"))?;
                }
                (Action::Hold, false) => {
                    defuser.wait(1)?;
                    self.let_go(defuser, &reason)?;
                    if defuser.is_solved() {
                        return Ok(());
                    }
                }
            }
        }
    }
}

impl BigButton {
    fn let_go(&self, defuser: &mut Defuser, reason: &str) -> Reading {
        let color = defuser.button().strip;
        let strip = only(self.strips.iter().filter(|row| Some(&*row.color) == color), "strip")?;
        let Strip { color, digit, anchor } = strip;
        let answer = format!("Let go when the timer shows the digit {digit}.");
        defuser.check_answer(anchor, format!("{reason} The strip was {color}. {answer}"))?;
        while !defuser.timer().contains(digit) {
            if defuser.may_slip(20) {
                defuser.slip(Order::LetGo, anchor)?;
                return defuser
                    .check_strike(&format!("Let go at {} with a {color} strip.", defuser.timer()));
            }
            defuser.wait(400)?;
        }
        defuser.obey(Order::LetGo)
    }
}
