//! Color Echo: two tables of colors, by strikes and flash.

use std::mem::replace;
use std::ops::RangeInclusive;

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, insist, only, puzzling, witness};
use crate::page::{Anchor, Section};
use crate::phrasebook::{Says, amount, words};

pub(super) struct ColorEcho {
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
        let captions = section.take("caption", "color-echo.caption");
        let columns = section.groups("thead", "th + th", "color-echo.column");
        let tables =
            section.tables("tbody", ["color-echo.row", "color", "color", "color", "color"]);
        let says = section.end()?;
        let vowels = known.basics()?.edgework.answer("vowels");
        insist!(says.answer("vowels") == vowels, "the appendix has other vowels");

        insist!([captions.len(), columns.len(), tables.len()] == [2; 3], "it has not two tables");
        let mut cells = Vec::new();
        for ((caption, columns), rows) in captions.iter().zip(columns).zip(tables) {
            for [heading, row @ ..] in rows {
                let [comparison, count] = words(&heading.means)[..] else {
                    return Err(puzzling(&heading.text));
                };
                for (column, cell) in columns.iter().zip(row) {
                    cells.push(Cell {
                        vowel: caption.means == "vowel",
                        strikes: amount(comparison, count)?,
                        flash: column.means.clone(),
                        anchor: cell.anchor(),
                        press: cell.means,
                    });
                }
            }
        }
        Ok(Self { cells })
    }

    fn guide(&self, says: &Says, defuser: &mut Defuser) -> Reading {
        let vowel =
            words(says.answer("vowels")).iter().any(|vowel| defuser.serial().contains(vowel));
        let (mut heard, mut length, mut answered) = (Vec::new(), 1, 0);
        let (mut strikes, mut own_strike) = (defuser.strikes(), false);
        let first_row = strikes;
        while !defuser.is_solved() {
            defuser.talk()?;
            let echo = defuser.echo();
            if replace(&mut strikes, defuser.strikes()) != strikes {
                says.witness("sequence stays", echo.flashes.starts_with(&heard))?;
                let own_strike = replace(&mut own_strike, false);
                if says.that("restart any-module") || own_strike && says.that("restart this-module")
                {
                    answered = 0;
                }
            }
            witness!(echo.flashes.len() == length, "the sequence is not {length} long");
            witness!(echo.flashes.starts_with(&heard), "the sequence changed");
            witness!(echo.answered == answered, "the answer is not at the flash that is due");
            heard = echo.flashes;

            let at = if says.that("row stays") { first_row } else { strikes };
            let row = self.cells.iter().filter(|c| c.vowel == vowel && c.strikes.contains(&at));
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
                own_strike = true;
                continue;
            }
            defuser.obey(Order::Push(&right.press))?;
            answered += 1;
            if answered == length {
                (length, answered) = (length + 1, if says.that("grown all") { 0 } else { length });
            }
        }
        let [least, most] = says.numbers("longest")?;
        witness!((least..=most).contains(&heard.len()), "the sequence ended at {}", heard.len());
        Ok(())
    }
}
