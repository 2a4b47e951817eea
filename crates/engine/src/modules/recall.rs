//! Recall: several stages, in which later presses depend on earlier ones.

use std::borrow::Borrow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::module::{Module, Scene, Step, Verdict, flaws, require};
use crate::stream::{Stream, side};
use crate::twist::{self, CHOICES};
use crate::{Edgework, Level, Ordinal, UpTo, WordSet};

const STAGES: usize = 5;
const BUTTONS: usize = 4;
const LABELS: [u8; BUTTONS] = [1, 2, 3, 4];

/// Which button to press.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Instruction {
    /// The button at this position, from the left.
    Position(Ordinal),
    /// The button with this label.
    Label(u8),
    /// The button at the position that was pressed in the given earlier stage.
    PositionFrom(Ordinal),
    /// The button with the label that was pressed in the given earlier stage.
    LabelFrom(Ordinal),
}

impl Instruction {
    fn refers_to(self) -> Option<Ordinal> {
        match self {
            Self::Position(_) | Self::Label(_) => None,
            Self::PositionFrom(stage) | Self::LabelFrom(stage) => Some(stage),
        }
    }
}

/// The instructions for a display of 1, 2, and so on. There are as many buttons as instructions.
pub type Stage = ArrayVec<Instruction, BUTTONS>;

/// The rules of Recall.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The stages, in order.
    pub stages: ArrayVec<Stage, STAGES>,
}

/// The position and the label of each press so far.
type Presses = ArrayVec<(Ordinal, u8), STAGES>;

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// Follow the row for the next digit. After the last comes 1.
    NextRow,
    /// Count positions from the right.
    FromRight,
    /// Take "same position" for "same label", and the reverse.
    SwapMemories,
    /// Press the button to the right of the one that the row names, wrapping around.
    ButtonRight,
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

impl Applied<'_> {
    /// The index of the row to follow.
    #[inline]
    fn row(self, view: &View) -> usize {
        let digit = usize::from(view.display);
        if self.has(Twist::NextRow) { digit % view.labels.len() } else { digit - 1 }
    }

    #[inline]
    fn answer(self, view: &View, earlier: &Presses) -> Option<Ordinal> {
        let count = view.labels.len();
        let labeled = |label| Some(view.labels.which(|&it| it == label).checked_ilog2()? as usize);
        let instruction = self.stages[view.stages_done][self.row(view)];
        let index = match (instruction, self.has(Twist::SwapMemories)) {
            (Instruction::Position(place), _) if self.has(Twist::FromRight) => {
                count - place.number()
            }
            (Instruction::Position(place), _) => place.index(),
            (Instruction::Label(label), _) => labeled(label)?,
            (Instruction::PositionFrom(stage), false) | (Instruction::LabelFrom(stage), true) => {
                earlier.get(stage.index())?.0.index()
            }
            (Instruction::LabelFrom(stage) | Instruction::PositionFrom(stage), _) => {
                labeled(earlier.get(stage.index())?.1)?
            }
        };
        Some(Ordinal::ALL[if self.has(Twist::ButtonRight) { (index + 1) % count } else { index }])
    }
}

flaws! {
    ForwardReference = "a stage refers to one that has not been played",
    Monotonous = "a stage has fewer than three different instructions",
    NoRecall = "a stage after the first never refers back",
    Forgotten = "nothing refers to one of the stages before the last",
}

fn check_stage(number: usize, stage: &Stage) -> Result<(), Flaw> {
    let mut references = stage.iter().filter_map(|instruction| instruction.refers_to());
    require(references.clone().all(|earlier| earlier.index() < number), Flaw::ForwardReference)?;
    let different = (0..stage.len()).filter(|&index| !stage[..index].contains(&stage[index]));
    require(different.count() >= 3, Flaw::Monotonous)?;
    require(number == 0 || references.next().is_some(), Flaw::NoRecall)
}

fn draw_instruction(stage: usize, buttons: usize, stream: &mut Stream) -> Instruction {
    let refers_back = stage > 0 && stream.chance(2, 3);
    let earlier = &Ordinal::ALL[..stage];
    match (refers_back, stream.chance(1, 2)) {
        (false, false) => Instruction::Position(stream.pick(&Ordinal::ALL[..buttons])),
        (false, true) => Instruction::Label(stream.pick(&LABELS[..buttons])),
        (true, false) => Instruction::PositionFrom(stream.pick(earlier)),
        (true, true) => Instruction::LabelFrom(stream.pick(earlier)),
    }
}

/// What the Defuser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// The digit on the display, which is one of the labels.
    pub display: u8,
    /// The buttons' labels, from the left.
    pub labels: UpTo<u8, BUTTONS>,
    /// The stages done so far.
    pub stages_done: usize,
    /// The stages in all.
    pub stages: usize,
}

impl View {
    #[inline]
    fn deal(rules: &Rules, stages_done: usize, stream: &mut Stream) -> Self {
        let mut labels = UpTo { items: LABELS, count: side(&rules.stages[0]) };
        let display = stream.pick(&labels);
        stream.partial_shuffle(labels.len(), &mut labels);
        Self { display, labels, stages_done, stages: rules.stages.len() }
    }
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Press the button at this position.
    Press(Ordinal),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    view: View,
    presses: Presses,
}

/// The button to press in one stage, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The stage, from 1.
    pub stage: usize,
    /// The digit on the display.
    pub display: u8,
    /// The digit whose row is followed.
    pub row: usize,
    /// The instruction in that row.
    pub instruction: Instruction,
    /// The position of the button to press.
    pub position: Ordinal,
    /// The label of the button to press.
    pub label: u8,
}

pub(crate) struct Recall;

impl Module for Recall {
    const PLAYS: u32 = 1000;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = Presses;

    fn propose(level: Level, _: WordSet, stream: &mut Stream) -> Rules {
        let (stages, buttons) = level.sized((3, 3), (STAGES, BUTTONS));
        let stage = |number| {
            let draw = |s: &mut Stream| {
                (0..buttons).map(|_| draw_instruction(number, buttons, s)).collect()
            };
            // Only the last stage can refer to the one before, and left to chance it often would not.
            let previous = Some(Ordinal::ALL[stages - 2]);
            let recalls = |stage: &Stage| stage.iter().any(|it| it.refers_to() == previous);
            stream.redraw(12, draw, |stage| {
                check_stage(number, stage).is_ok() && (number + 1 < stages || recalls(stage))
            })
        };
        Rules { stages: (0..stages).map(stage).collect() }
    }

    fn twists(_: &mut Stream) -> Option<[Twist; CHOICES]> {
        Some([Twist::NextRow, Twist::FromRight, Twist::SwapMemories, Twist::ButtonRight])
    }

    fn filter(rules: &Rules, _: Level) -> Result<(), Flaw> {
        (0..).zip(&rules.stages).try_for_each(|(number, stage)| check_stage(number, stage))?;
        let recalled = |&stage| rules.stages.iter().flatten().any(|i| i.refers_to() == Some(stage));
        require(Ordinal::ALL[..rules.stages.len() - 1].iter().all(recalled), Flaw::Forgotten)
    }

    #[inline]
    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        Device { view: View::deal(&rules, 0, stream), presses: Presses::new() }
    }

    fn view(device: &Device) -> impl Borrow<View> {
        &device.view
    }

    #[inline]
    fn solve(rules: Applied, view: &View, _: &Scene, notes: &mut Presses) -> Option<Step<Move>> {
        notes.truncate(view.stages_done);
        let place = rules.answer(view, notes)?;
        notes.push((place, *view.labels.get(place.index())?));
        Some(Step::Make(Move::Press(place)))
    }

    #[inline]
    fn judge(
        rules: Applied,
        device: &mut Device,
        Move::Press(place): Move,
        _: &Scene,
        stream: &mut Stream,
    ) -> Verdict {
        let Some(&label) = device.view.labels.get(place.index()) else { return Verdict::Ignored };
        let right = rules.answer(&device.view, &device.presses) == Some(place);
        if right {
            device.presses.push((place, label));
        } else {
            device.presses.clear();
        }
        if device.presses.len() == device.view.stages {
            device.view.stages_done = device.view.stages;
            return Verdict::Solved;
        }
        device.view = View::deal(&rules, device.presses.len(), stream);
        Verdict::Progress.or_strike(right)
    }

    fn solution(rules: Applied, device: &Device, _: Option<Move>, _: &Scene) -> Option<Solution> {
        let View { display, labels, stages_done, .. } = device.view;
        let row = rules.row(&device.view);
        let position = rules.answer(&device.view, &device.presses)?;
        Some(Solution {
            stage: stages_done + 1,
            display,
            row: row + 1,
            instruction: rules.stages[stages_done][row],
            position,
            label: labels[position.index()],
        })
    }

    fn rule_id(Solution { stage, row, .. }: &Solution) -> String {
        format!("recall-{stage}-{row}")
    }
}

#[cfg(test)]
mod tests {
    use super::Instruction::{Label, LabelFrom};
    use super::*;
    use crate::Ordinal::{First, Second};
    use crate::testing::check_flaws;

    #[test]
    fn every_flaw_is_caught() {
        check_flaws::<Recall>(&[
            (Flaw::ForwardReference, |r| r.stages[1][0] = LabelFrom(Second)),
            (Flaw::Monotonous, |r| r.stages[0] = [Label(1), Label(2), Label(1), Label(2)].into()),
            (Flaw::NoRecall, |r| r.stages[2] = LABELS.map(Label).into()),
            (Flaw::Forgotten, |r| {
                r.stages[4] = [Label(1), Label(2), Label(3), LabelFrom(First)].into();
            }),
        ]);
    }
}
