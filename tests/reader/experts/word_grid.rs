//! Word Grid: a list of positions, and a table of word lists.

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, only, puzzling, witness};
use crate::page::{AS_IS, Anchor, Section};
use crate::phrasebook::Says;

pub(super) struct WordGrid {
    /// Each display word, and the place of the button to read, as a number and in words.
    displays: Vec<(String, usize, String)>,
    /// Each button word, and its list.
    lists: Vec<(String, String, Anchor)>,
}

fn place(position: &str) -> Reading<usize> {
    let place = position.split_once(' ').and_then(|(row, side)| {
        let row = ["top", "middle", "bottom"].iter().position(|&name| name == row)?;
        Some(2 * row + ["left", "right"].iter().position(|&name| name == side)?)
    });
    place.ok_or_else(|| puzzling(position))
}

impl Expert for WordGrid {
    fn read(section: &mut Section, _: &Known) -> Reading<Self> {
        let displays = section.rows("dl", [AS_IS, "word-grid.position"]);
        let lists = section.rows("tbody", [AS_IS, AS_IS]);
        section.end()?;
        let displays =
            displays.into_iter().map(|[word, at]| Ok((word.text, place(&at.means)?, at.text)));
        let lists =
            lists.into_iter().map(|[word, list]| (word.text.clone(), list.text, word.anchor()));
        Ok(Self { displays: displays.collect::<Reading<_>>()?, lists: lists.collect() })
    }

    fn guide(&self, says: &Says, defuser: &mut Defuser) -> Reading {
        let [stages] = says.numbers("stages")?;
        for stage in 0..stages {
            defuser.talk()?;
            witness!(!defuser.is_solved(), "the stages ended early");
            let grid = defuser.grid();
            let &(_, read, ref position) =
                only(self.displays.iter().filter(|row| row.0 == grid.display), "display")?;
            let (_, list, anchor) =
                only(self.lists.iter().filter(|row| row.0 == grid.buttons[read]), "list")?;
            let on_button = |word| grid.buttons.iter().position(|&button| button == word);
            let mut shown = list.split(|c: char| !c.is_alphanumeric()).filter_map(on_button);
            let listed = if says.that("press first") { shown.next() } else { shown.next_back() };
            let right = listed.unwrap_or(read);
            let (display, word) = (grid.display, grid.buttons[right]);
            let first = format!(
                "{display} on the display says to read the {position} button, {}.",
                grid.buttons[read]
            );
            let second = match listed {
                Some(_) => format!("The first word of its list that is on a button is {word}."),
                None => "No word of its list is on a button.".to_owned(),
            };
            defuser.check_answer(anchor, format!("{first} {second} Press {word}."))?;
            if defuser.may_slip(5) {
                let wrong = (right + 1 + defuser.roll(5)) % 6;
                defuser.slip(Order::Press(wrong), anchor)?;
                defuser.check_strike(&format!(
                    "Pressed {} with {display} on the display.",
                    grid.buttons[wrong]
                ))?;
                let now = defuser.grid();
                says.witness("words stay", (now.display, now.buttons) == (display, grid.buttons))?;
                if stage > 0 {
                    says.witness("stages-done stay", now.rounds_done == stage)?;
                }
            }
            defuser.obey(Order::Press(right))?;
            if listed.is_none() {
                says.witness("unlisted button-read", true)?;
            }
        }
        Ok(())
    }
}
