//! Dial Alignment: patterns that are both drawn and spoken, and a countdown.

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, insist, only, puzzling, witness};
use crate::page::{Anchor, Cell, Section, fit, millis};

const CLOCKWISE: [&str; 5] = ["up", "right", "down", "left", "up"];

pub(super) struct DialAlignment {
    countdown: u32,
    patterns: Vec<Pattern>,
}

struct Pattern {
    /// The top row and then the bottom row, each from the left.
    lights: Vec<bool>,
    way: String,
    anchor: Anchor,
}

fn lights(cell: &Cell) -> Reading<Vec<bool>> {
    let mut circles = only(cell.drawings(), "pattern")?.made_of(&["circle"])?.circles()?;
    circles
        .sort_by(|a, b| a.center.y.total_cmp(&b.center.y).then(a.center.x.total_cmp(&b.center.x)));
    let rows = circles.chunk_by(|a, b| a.center.y.total_cmp(&b.center.y).is_eq());
    let word = |filled| if filled { "lit" } else { "unlit" };
    let drawn: Vec<_> =
        rows.map(|row| row.iter().map(|c| word(c.filled)).collect::<Vec<_>>().join(", ")).collect();
    let said: [_; 2] = fit("Top row: {}. Bottom row: {}.", cell.spoken())
        .ok_or_else(|| puzzling(cell.spoken()))?;
    insist!(drawn == said, "{drawn:?} is drawn, and {said:?} is said");
    Ok(circles.iter().map(|circle| circle.filled).collect())
}

impl Expert for DialAlignment {
    fn read(section: &mut Section, _: &Known) -> Reading<Self> {
        let [countdown] = section.says(
            "From time to time twelve lights, in two rows of six, show a pattern beside a dial.
             Ask which lights are lit, a row at a time from the left.
             Find that pattern below. A filled circle is a lit light.
             Turn the dial until it points that row’s way. Each turn is a quarter clockwise.
             Leave it there until the module’s own countdown of {} ends.",
        )?;
        let mut patterns = Vec::new();
        let table = section.table()?.captioned("Patterns")?;
        for [way, one, other] in table.under(["Point", "For this pattern", "Or this one"])? {
            insist!(way.arrow() == Some(&way.text), "{} has another way’s arrow", way.text);
            for cell in [one, other] {
                let (lights, anchor) = (lights(&cell)?, cell.anchor());
                patterns.push(Pattern { lights, way: way.text.clone(), anchor });
            }
        }
        let [] = section.says(
            "Strike A dial that points another way when the countdown ends is a strike.
             Turning it is never a strike.
             The dial stays where it was left, and the module sleeps until its next pattern.",
        )?;
        Ok(Self { countdown: millis(&countdown)?, patterns })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        let Pattern { way, anchor, .. } = self.pattern(defuser)?;
        let answer = format!("Point the dial {way}, and leave it there.");
        defuser.check_answer(anchor, format!("The lights match a pattern for {way}. {answer}"))?;
        for _ in 0..3 {
            if defuser.dial().points != way {
                turn(defuser)?;
            }
        }
        Ok(())
    }

    fn time(&self, defuser: &mut Defuser) -> Reading {
        for _call in 0..3 {
            let left_at = defuser.dial().points;
            defuser.wait_for_change()?;
            witness!(defuser.dial().points == left_at, "the dial did not stay");
            if defuser.may_slip(3) {
                self.guide(defuser)?;
                for _ in 0..=defuser.roll(3) {
                    turn(defuser)?;
                }
                defuser.dawdle(self.countdown, &self.pattern(defuser)?.anchor)?;
                let way = defuser.dial().points;
                defuser.check_strike(&format!(
                    "Left the dial pointing {way} when its time ran out."
                ))?;
            } else {
                defuser.wait(self.countdown - 1)?;
                self.guide(defuser)?;
                defuser.wait(1)?;
            }
            witness!(defuser.dial().lights.is_none(), "the pattern stayed");
        }
        Ok(())
    }
}

impl DialAlignment {
    fn pattern(&self, defuser: &Defuser) -> Reading<&Pattern> {
        let lights = only(defuser.dial().lights, "pattern")?;
        only(
            self.patterns.iter().filter(|pattern| pattern.lights == lights.as_flattened()),
            "pattern",
        )
    }
}

fn turn(defuser: &mut Defuser) -> Reading {
    let from = defuser.dial().points;
    defuser.obey(Order::Push("dial"))?;
    let turned = [from, defuser.dial().points];
    witness!(CLOCKWISE.windows(2).any(|quarter| quarter == turned), "the dial went {turned:?}");
    Ok(())
}
