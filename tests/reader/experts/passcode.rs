//! Passcode: a list of words.

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, insist, only, witness};
use crate::page::{Anchor, Section, number};

pub(super) struct Passcode {
    letters: usize,
    enter: String,
    words: Vec<(Vec<char>, Anchor)>,
}

impl Expert for Passcode {
    fn read(section: &mut Section, known: &Known) -> Reading<Self> {
        let [letters, again, enter] = section.says(
            "Five wheels each turn through {} letters.
             They can spell exactly one of the words below.
             Ask for all {} letters of the first wheel.
             Rule out the words that start with any other letter.
             Go on, wheel by wheel from the left, until one word is left.
             Turn the wheels to spell that word.
             Press {}.
             Words",
        )?;
        insist!(letters == again, "a wheel has {letters} letters, and {again}");
        let mut words = Vec::new();
        while !section.is_at("Strike {}") {
            let (anchor, [word]) = (section.anchor(), section.says("{}")?);
            insist!(word.chars().count() == 5, "{word:?} is no word of five letters");
            words.push((word.chars().collect(), anchor));
        }
        let [] = section.says(
            "Strike Entering a wrong word is a strike. The wheels stay as they are.
             The right word does not change.",
        )?;
        Ok(Self { letters: number(&letters)?, enter: known.button(enter)?, words })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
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
                witness!(defuser.wheels()[wheel] == letters[0], "the wheel did not come round");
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
                defuser.slip(Order::Push(&self.enter), anchor)?;
                defuser.check_strike(&format!("Entered {}.", String::from_iter(showing)))?;
                witness!(defuser.wheels() == showing, "the wheels did not stay");
            }
            for _ in 0..self.letters {
                if defuser.wheels()[wheel] != letter {
                    defuser.obey(Order::Spin(wheel))?;
                }
            }
            witness!(defuser.wheels()[wheel] == letter, "a wheel has no {letter}");
        }
        defuser.obey(Order::Push(&self.enter))
    }
}
