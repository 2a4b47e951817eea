//! Color Echo: two tables of colors, by strikes and flash.

use std::ops::RangeInclusive;

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, insist, only, puzzling, witness};
use crate::page::{Anchor, Section, fit, listed, number};

pub(super) struct ColorEcho {
    longest: RangeInclusive<usize>,
    vowels: Vec<String>,
    cells: Vec<Cell>,
}

struct Cell {
    vowel: bool,
    strikes: RangeInclusive<usize>,
    flash: String,
    press: String,
    anchor: Anchor,
}

impl Expert for ColorEcho {
    fn read(section: &mut Section, known: &Known) -> Reading<Self> {
        let [least, most, vowels] = section.says(
            "Four colored pads flash a sequence.
             It starts with one flash, and grows by one after each right answer, to between {} \
             and {}.
             Ask whether the serial number has a vowel: {}.
             In that table, find the row for the bomb’s strikes so far.
             For each flash in order, press the color that the row gives.
             When the sequence grows, answer it again from its first flash.",
        )?;
        let vowels = listed(&vowels);
        insist!(vowels == known.basics.vowels, "the appendix has other vowels than {vowels:?}");

        let mut cells = Vec::new();
        for _ in 0..2 {
            let table = section.table()?;
            let vowel = match &*table.caption {
                "Serial number with a vowel" => true,
                "Serial number with no vowel" => false,
                caption => return Err(puzzling(caption)),
            };
            insist!(table.headings[0] == "Strikes", "the rows go by {}", table.headings[0]);
            for row in &table.rows {
                let strikes = match fit("{} or more", &row[0].text) {
                    Some([least]) => number(least)?..=usize::MAX,
                    None => number(&row[0].text)?..=number(&row[0].text)?,
                };
                for (heading, cell) in table.headings.iter().zip(row).skip(1) {
                    let [flash] = fit("{} flash", heading).ok_or_else(|| puzzling(heading))?;
                    let (flash, press, anchor) = (flash.into(), cell.text.clone(), cell.anchor());
                    cells.push(Cell { vowel, strikes: strikes.clone(), flash, press, anchor });
                }
            }
        }
        let [] = section.says(
            "Strike A wrong press is a strike.
             Any strike, from any module, restarts the answer from the first flash.
             The sequence stays the same. Use the row for the new number of strikes.",
        )?;
        Ok(Self { longest: number(&least)?..=number(&most)?, vowels, cells })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        let vowel = self.vowels.iter().any(|vowel| defuser.serial().contains(vowel));
        let (mut heard, mut length, mut answered) = (Vec::new(), 1, 0);
        let mut strikes = defuser.strikes();
        while !defuser.is_solved() {
            defuser.talk()?;
            if std::mem::replace(&mut strikes, defuser.strikes()) != strikes {
                answered = 0;
            }
            let echo = defuser.echo();
            witness!(echo.flashes.len() == length, "the sequence is not {length} long");
            witness!(echo.flashes.starts_with(&heard), "the sequence changed");
            witness!(echo.answered == answered, "the answer is not at flash {answered}");
            heard = echo.flashes;

            let row =
                self.cells.iter().filter(|c| c.vowel == vowel && c.strikes.contains(&strikes));
            let pads =
                heard.iter().map(|flash| only(row.clone().filter(|c| c.flash == *flash), "cell"));
            let pads = pads.collect::<Reading<Vec<_>>>()?;
            let right = pads[answered];
            let answer = format!(
                "The serial number has {} vowel, and the bomb had {}. It flashed {}. Press {}.",
                if vowel { "a" } else { "no" },
                ["no strikes", "one strike", "two or more strikes"][strikes.min(2)],
                heard.join(", "),
                pads.iter().map(|cell| &*cell.press).collect::<Vec<_>>().join(", "),
            );
            defuser.check_answer(&right.anchor, answer)?;
            if defuser.may_slip(8) {
                let wrong: Vec<_> = row.filter(|cell| cell.flash != right.flash).collect();
                let (pad, flash) = (&wrong[defuser.roll(wrong.len())].press, answered + 1);
                defuser.slip(Order::Push(pad), &right.anchor)?;
                defuser.check_strike(&format!(
                    "Pressed {pad} for flash {flash}, which was {}.",
                    right.flash
                ))?;
                continue;
            }
            defuser.obey(Order::Push(&right.press))?;
            answered += 1;
            if answered == length {
                (length, answered) = (length + 1, 0);
            }
        }
        witness!(self.longest.contains(&heard.len()), "the sequence ended at {}", heard.len());
        Ok(())
    }
}
