//! Recall: a table of sentences for each stage.

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, only, puzzling, witness};
use crate::page::{Anchor, Section, fit, nth, number, ordinal};

pub(super) struct Recall {
    stages: Vec<Vec<Row>>,
}

struct Row {
    display: usize,
    press: Press,
    words: String,
    anchor: Anchor,
}

enum Press {
    Position(usize),
    Label(usize),
    PositionOfStage(usize),
    LabelOfStage(usize),
}

/// What was pressed in one stage.
struct Note {
    position: usize,
    label: usize,
}

fn press(words: &str) -> Reading<Press> {
    if let Some([place]) = fit("Press the button in the {} position.", words) {
        ordinal(place).map(Press::Position)
    } else if let Some([label]) = fit("Press the button labeled {}.", words) {
        number(label).map(Press::Label)
    } else if let Some([stage]) = fit("Press the same position as in stage {}.", words) {
        number(stage).map(Press::PositionOfStage)
    } else if let Some([stage]) = fit("Press the same label as in stage {}.", words) {
        number(stage).map(Press::LabelOfStage)
    } else {
        Err(puzzling(words))
    }
}

impl Expert for Recall {
    fn read(section: &mut Section, _: &Known) -> Reading<Self> {
        let [count] = section.says(
            "A display shows a digit over four buttons, labeled 1 to 4 in any order.
             There are {} stages.
             In each stage, follow the row for the digit on the display.
             Count positions from the left. A label is the digit on a button.
             Write down the position and the label of each button pressed.",
        )?;
        let (count, mut stages) = (number(&count)?, Vec::new());
        for stage in 1..=count {
            let table = section.table()?.captioned(&format!("Stage {stage}"))?;
            let rows =
                table.under(["Display", "Instruction"])?.into_iter().map(|[digit, words]| {
                    let (display, press) = (number(&digit.text)?, press(&words.text)?);
                    Ok(Row { display, press, anchor: words.anchor(), words: words.text })
                });
            stages.push(rows.collect::<Reading<_>>()?);
            if stage < count {
                let [] =
                    section.says(&format!("Pressed Stage {stage} position Stage {stage} label"))?;
            }
        }
        let [] = section.says(
            "Strike A wrong press is a strike. The module goes back to stage 1 with new digits.
             Start your notes again.",
        )?;
        Ok(Self { stages })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        let mut notes: Vec<Note> = Vec::new();
        while let Some(rows) = self.stages.get(notes.len()) {
            defuser.talk()?;
            let seen = defuser.recall();
            witness!(seen.stages_done == notes.len(), "the notes are for another stage");
            let row = only(rows.iter().filter(|row| row.display == seen.display), "row")?;
            let labeled = |label| only((0..4).filter(|&at| seen.labels[at] == label), "button");
            let recall = |stage: usize| only(notes.get(stage.wrapping_sub(1)), "note");
            let position = match row.press {
                Press::Position(position) => position,
                Press::Label(label) => labeled(label)?,
                Press::PositionOfStage(stage) => recall(stage)?.position,
                Press::LabelOfStage(stage) => labeled(recall(stage)?.label)?,
            };
            let (stage, display) = (notes.len() + 1, seen.display);
            let label = *only(seen.labels.get(position), "button")?;
            let reason =
                format!("For a {display} on the display, stage {stage} says {}", row.words);
            let answer = format!("Press the {} button, labeled {label}.", nth(position));
            defuser.check_answer(&row.anchor, format!("{reason} {answer}"))?;
            if defuser.may_slip(8) {
                let wrong = (position + 1 + defuser.roll(3)) % 4;
                defuser.slip(Order::Press(wrong), &row.anchor)?;
                defuser.check_strike(&format!(
                    "In stage {stage}, with {display} on the display, pressed the button in the {} \
                     position, labeled {}.",
                    nth(wrong),
                    seen.labels[wrong],
                ))?;
                notes.clear();
            } else {
                defuser.obey(Order::Press(position))?;
                notes.push(Note { position, label });
            }
        }
        Ok(())
    }
}
