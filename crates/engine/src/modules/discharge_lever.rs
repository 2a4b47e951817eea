//! Discharge Lever: hold the lever to drain a gauge before it fills. It has no generated rules.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};

use crate::module::{BombEvent, Module, Scene, Step, Verdict, flaws};
use crate::needy::first_waking;
use crate::stream::Stream;
use crate::twist;
use crate::{Edgework, Level, Millis, WordSet};

/// The time in which the gauge fills. Its level is counted in the same unit.
pub const FULL: Millis = 45_000;
/// How many times faster the gauge drains than it fills.
pub const DRAIN_RATE: u32 = 5;
/// The level from which the module sounds its alarm.
pub const ALARM: Millis = 30_000;

/// The rules of Discharge Lever, which are the same under every seed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {}

flaws! {}

/// The gauge of a module that is awake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gauge {
    /// Its level at the time `since`, from 0 to [`FULL`].
    pub level: Millis,
    /// When `level` was recorded.
    pub since: Millis,
    /// Whether the lever has been held since then.
    pub held: bool,
}

impl Gauge {
    /// Extrapolates the level to a later time.
    pub fn level_at(self, now: Millis) -> Millis {
        let elapsed = now - self.since;
        if self.held {
            self.level.saturating_sub(elapsed * DRAIN_RATE)
        } else {
            self.level + elapsed
        }
    }

    fn carried_to(self, now: Millis, held: bool) -> Self {
        Self { level: self.level_at(now), since: now, held }
    }
}

/// What the Defuser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// The gauge, once the module has woken.
    pub gauge: Option<Gauge>,
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Pull the lever and keep hold of it.
    Hold,
    /// Release the lever.
    Release,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    wakes: Millis,
    gauge: Option<Gauge>,
}

/// The answer is always to hold the lever.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {}

/// A needy module has no twists.
pub type Twist = crate::NoTwist;

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

pub(crate) struct DischargeLever;

impl Module for DischargeLever {
    const PLAYS: u32 = 0;
    const NEEDY: bool = true;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = ();

    fn propose(_: Level, _: WordSet, _: &mut Stream) -> Rules {
        Rules {}
    }

    fn filter(_: &Rules, _: Level) -> Result<(), Flaw> {
        Ok(())
    }

    fn deal(_: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        Device { wakes: first_waking(stream), gauge: None }
    }

    fn view(device: &Device) -> impl Borrow<View> {
        View { gauge: device.gauge }
    }

    fn solve(_: Applied, view: &View, scene: &Scene, (): &mut ()) -> Option<Step<Move>> {
        let Some(gauge) = view.gauge else { return Some(Step::WAIT_FOR_DEVICE) };
        Some(match (gauge.held, gauge.level_at(scene.now)) {
            (true, 0) => Step::Make(Move::Release),
            (true, level) => Step::Wait(level.div_ceil(DRAIN_RATE)),
            (false, ALARM..) => Step::Make(Move::Hold),
            (false, _) => Step::WAIT_FOR_DEVICE,
        })
    }

    fn judge(
        _: Applied,
        device: &mut Device,
        made: Move,
        scene: &Scene,
        _: &mut Stream,
    ) -> Verdict {
        let held = made == Move::Hold;
        let Some(gauge) = device.gauge.as_mut().filter(|gauge| gauge.held != held) else {
            return Verdict::Ignored;
        };
        *gauge = gauge.carried_to(scene.now, held);
        if held { Verdict::Progress } else { Verdict::Handled }
    }

    fn solution(_: Applied, device: &Device, _: Option<Move>, _: &Scene) -> Option<Solution> {
        Self::alarm(device).then_some(Solution {})
    }

    fn rule_id(_: &Solution) -> String {
        "discharge-lever".to_owned()
    }

    fn due(device: &Device) -> Option<Millis> {
        match device.gauge {
            None => Some(device.wakes),
            Some(Gauge { held: true, .. }) => None,
            Some(Gauge { level: level @ ..ALARM, since, .. }) => Some(since + ALARM - level),
            Some(Gauge { level, since, .. }) => Some(since + FULL - level),
        }
    }

    fn elapse(_: &Rules, device: &mut Device, now: Millis, _: &mut Stream) -> Verdict {
        let level = device.gauge.map_or(0, |gauge| gauge.level_at(now));
        device.gauge = Some(Gauge { level: level % FULL, since: now, held: false });
        Verdict::Progress.or_strike(level < FULL)
    }

    fn skip_waits(device: &mut Device, verdict: Verdict, _: bool, now: Millis) -> Verdict {
        if device.gauge.is_none() || verdict == Verdict::Strike {
            device.gauge = Some(Gauge { level: ALARM, since: now, held: false });
        }
        let is_empty = device.gauge.is_some_and(|gauge| gauge.level == 0);
        if verdict == Verdict::Handled && is_empty { Verdict::Solved } else { verdict }
    }

    fn alarm(device: &Device) -> bool {
        device.gauge.is_some_and(|gauge| !gauge.held && gauge.level >= ALARM)
    }

    fn on_event(device: &mut Device, by: BombEvent, now: Millis) {
        if let Some(gauge @ Gauge { held: true, .. }) = &mut device.gauge
            && by != BombEvent::Strike
        {
            *gauge = gauge.carried_to(now, false);
        }
    }
}
