//! Discharge Lever: timings, in sentences and again in a table with drawn gauges.

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, insist, only, puzzling, witness};
use crate::page::{Anchor, Section, millis};

pub(super) struct DischargeLever {
    fills_in: u32,
    /// How many times as fast it drains.
    rate: u32,
    /// How long before it is full the alarm starts.
    warning: u32,
    anchor: Anchor,
}

impl Expert for DischargeLever {
    fn read(section: &mut Section, _: &Known) -> Reading<Self> {
        let anchor = section.anchor();
        let [fills_in, rate] = section.says(
            "A gauge fills beside a lever. Once it has started, it never rests.
             These rules are the same in every manual.
             Keep an eye on the gauge. It fills in {}.
             Hold the lever to drain the gauge. It drains {} times as fast as it fills.
             Touch nothing else meanwhile. Touching another module lets go of the lever.
             Drain the gauge before any long job, such as holding a Big Button.",
        )?;
        let (fills_in, rate) = (millis(&fills_in)?, rate.parse().map_err(|_| puzzling(&rate))?);

        let table = section.table()?.captioned("How long you have")?;
        for [gauge, full, drained] in table.under(["Gauge", "Full in", "Drains in"])? {
            let thirds = match &*gauge.text {
                "One third" => 1,
                "Two thirds" => 2,
                words => return Err(puzzling(words)),
            };
            let bars = only(gauge.drawings(), "gauge")?.bars()?;
            let is_right = |share: f64| (3.0 * share - f64::from(thirds)).abs() < 0.01;
            let drawn = matches!(bars[..], [whole, level] if is_right(level.x / whole.x));
            insist!(drawn, "{} is drawn as {bars:?}", gauge.text);
            let level = fills_in * thirds / 3;
            insist!(millis(&full.text)? == fills_in - level, "{} cannot be", full.text);
            insist!(millis(&drained.text)? * rate == level, "{} cannot be", drained.text);
        }
        let [warning] = section.says(
            "An alarm starts when {} are left.
             The Defuser can tend this module alone, so explain it before the bomb is armed.
             Strike A full gauge is a strike.
             The gauge empties, and at once starts to fill again.",
        )?;
        Ok(Self { fills_in, rate, warning: millis(&warning)?, anchor })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        let thousandths = only(defuser.gauge(), "gauge")?;
        defuser.obey(Order::Hold)?;
        defuser.wait((self.fills_in * thousandths).div_ceil(1000 * self.rate))?;
        witness!(defuser.gauge() == Some(0), "the gauge did not drain");
        defuser.obey(Order::LetGo)
    }

    fn time(&self, defuser: &mut Defuser) -> Reading {
        defuser.wait_for_change()?;
        let level = self.fills_in - self.warning;
        defuser.wait(level - 1)?;
        witness!(!defuser.alarm(), "the alarm is early");
        defuser.wait(1)?;
        witness!(defuser.alarm(), "the alarm is late");
        let reason = format!("The gauge fills in {} seconds.", self.fills_in / 1000);
        defuser.check_answer(&self.anchor, format!("{reason} Hold the lever to drain it."))?;

        defuser.obey(Order::Hold)?;
        defuser.wait(level / self.rate - 1)?;
        witness!(defuser.gauge() > Some(0), "the gauge drained early");
        defuser.wait(1)?;
        defuser.touch_another_module()?;
        for _fill in 0..2 {
            witness!(defuser.gauge() == Some(0), "the gauge is not empty");
            if defuser.may_slip(1) {
                defuser.dawdle(self.fills_in, &self.anchor)?;
                defuser.check_strike("Let the gauge fill.")?;
            } else {
                defuser.wait(self.fills_in - 1)?;
                self.guide(defuser)?;
            }
        }
        Ok(())
    }
}
