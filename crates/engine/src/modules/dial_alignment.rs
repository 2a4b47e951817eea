//! Dial Alignment: point the dial the way that a pattern of lights says, before time runs out.

use std::borrow::Borrow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::module::{Module, Scene, Step, Verdict, flaws, require};
use crate::needy::{Call, Cycle};
use crate::stream::Stream;
use crate::twist;
use crate::vocabulary::{counting, pairs};
use crate::{Direction, Edgework, Level, Millis, WordSet};

const ROWS: usize = 8;
/// In practice mode, the delay between the last turn of the dial and its being judged.
pub const PRACTICE_TIME: Millis = 5_000;

/// Which lights are lit: the top row, then the bottom row, each from the left.
pub type Lights = [[bool; 6]; 2];

/// One entry of the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    /// What the lights show.
    pub lights: Lights,
    /// Where the dial must point.
    pub points: Direction,
}

/// The rules of Dial Alignment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// As many patterns for each direction, in the order of [`Direction::ALL`].
    pub patterns: ArrayVec<Pattern, ROWS>,
}

flaws! {
    LitCount = "a pattern has fewer than four or more than eight lights lit",
    Unbalanced = "a direction does not have as many patterns as the others",
    RepeatedPattern = "two patterns are the same",
    TooAlike = "patterns for different directions differ in fewer than three lights",
}

/// What the Defuser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// The lights, while the module is awake.
    pub call: Option<Call<Lights>>,
    /// Where the dial points.
    pub dial: Direction,
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Turn the dial a quarter clockwise.
    Turn,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    cycle: Cycle<Pattern>,
    dial: Direction,
}

impl Device {
    fn turn(&mut self) {
        self.dial = Direction::ALL[(self.dial as usize + 1) % 4];
    }
}

fn draw_lights(stream: &mut Stream) -> Lights {
    let order: [u8; 12] = stream.sample(counting::<12>());
    let lit = stream.pick(&[4, 5, 6, 7, 8]);
    std::array::from_fn(|row| std::array::from_fn(|column| order[6 * row + column] < lit))
}

/// Where the dial must point.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The direction that the table lists for the pattern shown.
    pub points: Direction,
}

/// A needy module has no twists.
pub type Twist = crate::NoTwist;

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

pub(crate) struct DialAlignment;

impl Module for DialAlignment {
    const PLAYS: u32 = 200;
    const NEEDY: bool = true;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = ();

    fn propose(level: Level, _: WordSet, stream: &mut Stream) -> Rules {
        let each = level.sized(1, 2);
        let pattern = |row: usize| Pattern {
            lights: draw_lights(stream),
            points: Direction::ALL[row / each],
        };
        Rules { patterns: (0..4 * each).map(pattern).collect() }
    }

    fn filter(rules: &Rules, level: Level) -> Result<(), Flaw> {
        for (row, pattern) in rules.patterns.iter().enumerate() {
            let lit = pattern.lights.as_flattened().iter().filter(|&&lit| lit).count();
            require((4..=8).contains(&lit), Flaw::LitCount)?;
            require(pattern.points == Direction::ALL[row / level.sized(1, 2)], Flaw::Unbalanced)?;
        }
        pairs(&rules.patterns).try_for_each(|(a, b)| {
            let both = a.lights.as_flattened().iter().zip(b.lights.as_flattened());
            let differences = both.filter(|(a, b)| a != b).count();
            require(differences > 0, Flaw::RepeatedPattern)?;
            require(a.points == b.points || differences >= 3, Flaw::TooAlike)
        })
    }

    fn deal(_: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        Device { cycle: Cycle::start(stream), dial: stream.pick(&Direction::ALL) }
    }

    fn view(device: &Device) -> impl Borrow<View> {
        let hide_way =
            |call: Call<Pattern>| Call { shows: call.shows.lights, deadline: call.deadline };
        View { call: device.cycle.call().map(hide_way), dial: device.dial }
    }

    fn solve(rules: Applied, view: &View, _: &Scene, (): &mut ()) -> Option<Step<Move>> {
        let Some(call) = view.call else { return Some(Step::WAIT_FOR_DEVICE) };
        let pattern = rules.patterns.iter().find(|pattern| pattern.lights == call.shows)?;
        Some(if view.dial == pattern.points {
            Step::WAIT_FOR_DEVICE
        } else {
            Step::Make(Move::Turn)
        })
    }

    fn judge(
        _: Applied,
        device: &mut Device,
        Move::Turn: Move,
        _: &Scene,
        _: &mut Stream,
    ) -> Verdict {
        device.turn();
        Verdict::Progress
    }

    fn solution(_: Applied, device: &Device, _: Option<Move>, _: &Scene) -> Option<Solution> {
        Some(Solution { points: device.cycle.call()?.shows.points })
    }

    fn rule_id(solution: &Solution) -> String {
        format!("dial-alignment-{}", solution.points)
    }

    fn due(device: &Device) -> Option<Millis> {
        Some(device.cycle.due())
    }

    fn elapse(rules: &Rules, device: &mut Device, now: Millis, stream: &mut Stream) -> Verdict {
        if let Some(call) = device.cycle.call() {
            device.cycle = Cycle::sleep(now, stream);
            return Verdict::Handled.or_strike(device.dial == call.shows.points);
        }
        device.cycle = Cycle::wake(now, stream.pick(&rules.patterns));
        Verdict::Progress
    }

    fn skip_waits(device: &mut Device, verdict: Verdict, was_move: bool, now: Millis) -> Verdict {
        match &mut device.cycle {
            Cycle::Calling(call) if was_move => call.deadline = now + PRACTICE_TIME,
            // A dial that starts out right would leave nothing to do but wait.
            Cycle::Calling(call) if device.dial == call.shows.points => device.turn(),
            _ => {}
        }
        device.cycle.skip_waits(verdict, now)
    }

    fn alarm(device: &Device) -> bool {
        device.cycle.call().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check_flaws;

    #[test]
    fn every_flaw_is_caught() {
        check_flaws::<DialAlignment>(&[
            (Flaw::LitCount, |r| r.patterns[0].lights = [[true; 6]; 2]),
            (Flaw::Unbalanced, |r| r.patterns[0].points = Direction::Left),
            (Flaw::RepeatedPattern, |r| r.patterns[0].lights = r.patterns[1].lights),
            (Flaw::TooAlike, |r| {
                r.patterns[0].lights = [[true; 6], [false; 6]];
                r.patterns[2].lights = [[true; 6], [true, true, false, false, false, false]];
            }),
        ]);
    }
}
