//! Pressure Vent: answer a yes-or-no prompt in time, again and again.

use std::borrow::Borrow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::module::{Module, Scene, Step, Verdict, flaws, require};
use crate::needy::{Call, Cycle};
use crate::stream::Stream;
use crate::twist;
use crate::vocabulary::named;
use crate::{Edgework, Level, Millis, Word, WordSet};

const ROWS: usize = 6;

named! {
    /// An answer to a prompt.
    pub enum Answer {
        Yes = "yes",
        No = "no",
    }
}

impl Answer {
    /// The word on its button.
    pub fn word(self, set: WordSet) -> Word {
        set.answers()[self as usize]
    }
}

/// One row of the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// What the screen asks. Common sense favors neither answer.
    pub prompt: Word,
    /// What to answer.
    pub answer: Answer,
}

/// The rules of Pressure Vent.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The prompts, in alphabetical order.
    pub prompts: ArrayVec<Row, ROWS>,
}

impl Rules {
    /// The word set of its prompts and buttons.
    pub fn words(&self) -> WordSet {
        self.prompts[0].prompt.set()
    }
}

flaws! {
    Disordered = "the prompts are not different ones in alphabetical order",
    Lopsided = "an answer is right for fewer than two prompts",
}

/// What the Defuser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// The prompt, while the module is awake.
    pub call: Option<Call<Word>>,
    /// The word set of its buttons.
    pub words: WordSet,
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Press this answer's button.
    Answer(Answer),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    cycle: Cycle<Row>,
    words: WordSet,
}

/// The answer to the prompt.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The prompt's place in the table, from 1.
    pub number: usize,
    /// The table row with the prompt and its answer.
    pub row: Row,
}

/// A needy module has no twists.
pub type Twist = crate::NoTwist;

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

pub(crate) struct PressureVent;

impl Module for PressureVent {
    const PLAYS: u32 = 200;
    const HAS_WORDS: bool = true;
    const NEEDY: bool = true;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = ();

    fn propose(level: Level, set: WordSet, stream: &mut Stream) -> Rules {
        let mut prompts = stream.choose(level.sized(4, ROWS), &set.pools(level).prompts);
        prompts.sort_unstable();
        let row = |prompt| Row { prompt, answer: stream.pick(&Answer::ALL) };
        Rules { prompts: prompts.into_iter().map(row).collect() }
    }

    fn filter(rules: &Rules, _: Level) -> Result<(), Flaw> {
        require(rules.prompts.is_sorted_by(|a, b| a.prompt < b.prompt), Flaw::Disordered)?;
        let common = |answer| rules.prompts.iter().filter(|row| row.answer == answer).count() >= 2;
        require(Answer::ALL.into_iter().all(common), Flaw::Lopsided)
    }

    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        Device { cycle: Cycle::start(stream), words: rules.words() }
    }

    fn view(device: &Device) -> impl Borrow<View> {
        let hide_answer =
            |call: Call<Row>| Call { shows: call.shows.prompt, deadline: call.deadline };
        View { call: device.cycle.call().map(hide_answer), words: device.words }
    }

    fn solve(rules: Applied, view: &View, _: &Scene, (): &mut ()) -> Option<Step<Move>> {
        let Some(call) = view.call else { return Some(Step::WAIT_FOR_DEVICE) };
        let row = rules.prompts.iter().find(|row| row.prompt == call.shows)?;
        Some(Step::Make(Move::Answer(row.answer)))
    }

    fn judge(
        _: Applied,
        device: &mut Device,
        Move::Answer(answer): Move,
        scene: &Scene,
        stream: &mut Stream,
    ) -> Verdict {
        let Some(call) = device.cycle.call() else { return Verdict::Ignored };
        device.cycle = Cycle::sleep(scene.now, stream);
        Verdict::Handled.or_strike(answer == call.shows.answer)
    }

    fn solution(rules: Applied, device: &Device, _: Option<Move>, _: &Scene) -> Option<Solution> {
        let row = device.cycle.call()?.shows;
        Some(Solution { number: rules.prompts.iter().position(|&other| other == row)? + 1, row })
    }

    fn rule_id(solution: &Solution) -> String {
        format!("pressure-vent-{}", solution.number)
    }

    fn due(device: &Device) -> Option<Millis> {
        Some(device.cycle.due())
    }

    fn elapse(rules: &Rules, device: &mut Device, now: Millis, stream: &mut Stream) -> Verdict {
        if device.cycle.call().is_some() {
            device.cycle = Cycle::sleep(now, stream);
            return Verdict::Strike;
        }
        device.cycle = Cycle::wake(now, stream.pick(&rules.prompts));
        Verdict::Progress
    }

    fn skip_waits(device: &mut Device, verdict: Verdict, _: bool, now: Millis) -> Verdict {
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
        check_flaws::<PressureVent>(&[
            (Flaw::Disordered, |r| r.prompts[0].prompt = r.prompts[1].prompt),
            (Flaw::Lopsided, |r| r.prompts[1..].iter_mut().for_each(|row| row.answer = Answer::No)),
        ]);
    }
}
