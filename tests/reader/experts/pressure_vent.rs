//! Pressure Vent: a table of answers, and a countdown.

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, only, witness};
use crate::page::{Anchor, Section, millis};

pub(super) struct PressureVent {
    buttons: [String; 2],
    countdown: u32,
    rows: Vec<Row>,
}

struct Row {
    question: String,
    answer: String,
    anchor: Anchor,
}

impl Expert for PressureVent {
    fn read(section: &mut Section, known: &Known) -> Reading<Self> {
        let [yes, no, countdown] = section.says(
            "From time to time a screen asks a question, over buttons for {} and {}.
             Common sense will not help.
             Find the question in the table.
             Press its answer before the module’s own countdown of {} ends.
             Go back to your other work until it asks again.",
        )?;
        let rows = section.table()?.captioned("Questions")?.under(["Question", "Answer"])?;
        let rows = rows.into_iter().map(|[question, answer]| Row {
            anchor: question.anchor(),
            question: question.text,
            answer: answer.text,
        });
        let [] = section.says(
            "Strike A wrong answer is a strike. So is no answer in time.
             Either way the question goes, and the module sleeps until its next one.",
        )?;
        let buttons = [known.button(yes)?, known.button(no)?];
        Ok(Self { buttons, countdown: millis(&countdown)?, rows: rows.collect() })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        let row = self.row(defuser)?;
        if defuser.may_slip(3) {
            let wrong = only(self.buttons.iter().filter(|&name| *name != row.answer), "button")?;
            defuser.slip(Order::Push(wrong), &row.anchor)?;
            defuser.check_strike(&format!("Answered {wrong} to “{}”", row.question))?;
        } else {
            defuser.obey(Order::Push(&row.answer))?;
        }
        witness!(defuser.prompt().is_none(), "the question stayed");
        Ok(())
    }

    fn time(&self, defuser: &mut Defuser) -> Reading {
        for _call in 0..3 {
            defuser.wait_for_change()?;
            if defuser.may_slip(4) {
                let row = self.row(defuser)?;
                defuser.dawdle(self.countdown, &row.anchor)?;
                defuser.check_strike(&format!("Answered nothing in time to “{}”", row.question))?;
                witness!(defuser.prompt().is_none(), "the question stayed");
            } else {
                defuser.wait(self.countdown - 1)?;
                self.guide(defuser)?;
            }
        }
        Ok(())
    }
}

impl PressureVent {
    fn row(&self, defuser: &mut Defuser) -> Reading<&Row> {
        let asked = self.rows.iter().filter(|row| Some(&*row.question) == defuser.prompt());
        let row = only(asked, "question")?;
        defuser.check_answer(
            &row.anchor,
            format!("It asked {} Answer {}.", row.question, row.answer),
        )?;
        Ok(row)
    }
}
