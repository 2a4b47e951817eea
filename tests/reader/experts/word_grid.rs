//! Word Grid: a list of positions, and a table of word lists.

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, only, puzzling, witness};
use crate::page::{Anchor, Section, number};

pub(super) struct WordGrid {
    stages: usize,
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
        let [stages] = section.says(
            "A display shows one word over six word buttons, two wide and three high.
             Many words sound alike, so spell them.
             Do both steps for each of {} stages. Each stage has new words.
             Step 1: which button to read
             Find the display’s word. Ask for the word on the button in that position.",
        )?;
        let displays = section
            .lookup()?
            .into_iter()
            .map(|[word, at]| Ok((word.text, place(&at.text)?, at.text)));
        let displays = displays.collect::<Reading<_>>()?;
        let [] = section.says(
            "Step 2: which button to press
             Find the word that was read. Press the first word in its list that is on a button.
             If none is, press the button that was read.",
        )?;
        let rows = section.table()?.under(["Read", "List"])?.into_iter();
        let lists =
            rows.map(|[word, list]| (word.text.clone(), list.text, word.anchor())).collect();
        let [] = section.says(
            "Strike A wrong press is a strike. The stage stays, with the same words.
             Earlier stages stay done.",
        )?;
        Ok(Self { stages: number(&stages)?, displays, lists })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        for _ in 0..self.stages {
            defuser.talk()?;
            witness!(!defuser.is_solved(), "the stages ended early");
            let grid = defuser.grid();
            let &(_, read, ref position) =
                only(self.displays.iter().filter(|row| row.0 == grid.display), "display")?;
            let (_, list, anchor) =
                only(self.lists.iter().filter(|row| row.0 == grid.buttons[read]), "list")?;
            let on_button = |word| grid.buttons.iter().position(|&button| button == word);
            let listed = list.split(", ").find_map(on_button);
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
                witness!(defuser.grid() == grid, "the stage did not stay");
            }
            defuser.obey(Order::Press(right))?;
        }
        Ok(())
    }
}
