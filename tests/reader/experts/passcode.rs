//! Passcode: a list of words.

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, insist, only, witness};
use crate::page::{AS_IS, Anchor, Section};
use crate::phrasebook::Says;

pub(super) struct Passcode {
    letters: usize,
    words: Vec<(Vec<char>, Anchor)>,
}

impl Expert for Passcode {
    fn read(section: &mut Section, known: &Known) -> Reading<Self> {
        let items = section.take("h3 ~ ul li", AS_IS);
        let says = section.end()?;
        section.shows_button(known.picture)?;
        let mut words = Vec::new();
        for item in items {
            let mut word: Vec<_> = item.text.chars().collect();
            insist!(word.len() == 5, "{:?} is no word of five letters", item.text);
            if says.that("first-wheel right") {
                word.reverse();
            }
            words.push((word, item.anchor()));
        }
        let [letters] = says.numbers("letters")?;
        Ok(Self { letters, words })
    }

    fn guide(&self, says: &Says, defuser: &mut Defuser) -> Reading {
        let mut left: Vec<_> = self.words.iter().collect();
        let mut reasons = Vec::new();
        for wheel in 0..5 {
            if left.len() > 1 {
                defuser.talk()?;
                let mut letters = Vec::new();
                for _ in 0..self.letters {
                    letters.push(defuser.wheels()[wheel]);
                    defuser.obey(Order::Spin(wheel))?;
                }
                witness!(
                    letters.first() == Some(&defuser.wheels()[wheel]),
                    "the wheel did not come round"
                );
                left.retain(|(word, _)| letters.contains(&word[wheel]));
                letters.sort_unstable();
                let letters = letters.iter().map(char::to_string).collect::<Vec<_>>().join(" ");
                let words =
                    format!("{} word{}", left.len(), if left.len() == 1 { "" } else { "s" });
                reasons.push(format!("Wheel {} has {letters}, which leaves {words}.", wheel + 1));
            }
        }
        let (word, anchor) = only(left, "word")?;
        defuser.check_answer(
            anchor,
            format!("{} Enter {}.", reasons.join(" "), String::from_iter(word)),
        )?;
        for (wheel, &letter) in word.iter().enumerate() {
            defuser.talk()?;
            let showing = defuser.wheels();
            if showing != word[..] && defuser.may_slip(8) {
                defuser.slip(Order::Submit, anchor)?;
                defuser.check_strike(&format!("Entered {}.", String::from_iter(showing)))?;
                says.witness("wheels stay", defuser.wheels() == showing)?;
            }
            for _ in 0..self.letters {
                if defuser.wheels()[wheel] != letter {
                    defuser.obey(Order::Spin(wheel))?;
                }
            }
            witness!(defuser.wheels()[wheel] == letter, "a wheel has no {letter}");
        }
        defuser.obey(Order::Submit)?;
        if defuser.has_slipped() { says.witness("word stays", true) } else { Ok(()) }
    }
}
