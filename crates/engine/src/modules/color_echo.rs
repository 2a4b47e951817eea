//! Color Echo: answer a growing sequence of flashes through a table of colors.

use std::borrow::Borrow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::module::{BombEvent, Module, Scene, Step, Verdict, flaws, require};
use crate::stream::Stream;
use crate::twist::{self, CHOICES};
use crate::vocabulary::{all_differ, named};
use crate::{Edgework, Level, Millis, WordSet, edgework};

/// The longest sequence.
const MAX_FLASHES: usize = 5;
const MIN_FLASHES: usize = 3;

named! {
    /// The color of a pad.
    pub enum Color {
        Red = "red",
        Blue = "blue",
        Green = "green",
        Yellow = "yellow",
    }
}

/// The pad to press for a flash of each color, in the order of [`Color::ALL`].
pub type Mapping = [Color; 4];

/// The rules of Color Echo.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, rename_all_fields = "kebab-case")]
pub enum Rules {
    /// Two tables, each with a mapping for 0, 1, and 2 or more strikes.
    BySerial {
        /// For a serial number with a vowel.
        vowel: [Mapping; 3],
        /// For a serial number without one.
        no_vowel: [Mapping; 3],
    },
    /// One mapping for every bomb, whose sequences are all of the shortest length.
    Single {
        /// The mapping.
        always: Mapping,
    },
}

impl Rules {
    fn mappings(&self) -> Vec<Mapping> {
        match *self {
            Self::BySerial { vowel, no_vowel } => [vowel, no_vowel].concat(),
            Self::Single { always } => vec![always],
        }
    }
}

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// Use the table for the other kind of serial number.
    OtherTable,
    /// Use the row below. After the last row comes the first.
    RowBelow,
    /// Treat the color that the row gives as a flash, and look it up again.
    Twice,
    /// Answer from the last flash to the first.
    Backward,
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

/// A row of the two tables.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Row {
    /// Whether it is in the table for a vowel.
    pub has_vowel: bool,
    /// 0, 1, or 2 for two or more.
    pub strikes: u8,
}

impl Row {
    /// The row that describes a bomb.
    #[inline]
    fn of(scene: &Scene) -> Self {
        Self { has_vowel: scene.edgework.serial().has_vowel(), strikes: scene.strikes.min(2) }
    }
}

impl Applied<'_> {
    /// The row to follow.
    #[inline]
    fn row(self, scene: &Scene) -> Row {
        let Row { has_vowel, strikes } = Row::of(scene);
        Row {
            has_vowel: has_vowel != self.has(Twist::OtherTable),
            strikes: if self.has(Twist::RowBelow) { (strikes + 1) % 3 } else { strikes },
        }
    }

    /// The pad to press after `answered` presses.
    #[inline]
    fn answer(self, flashes: &[Color], answered: usize, scene: &Scene) -> Option<Color> {
        let Row { has_vowel, strikes } = self.row(scene);
        let mapping = match &*self {
            Rules::BySerial { vowel, .. } if has_vowel => &vowel[usize::from(strikes)],
            Rules::BySerial { no_vowel, .. } => &no_vowel[usize::from(strikes)],
            Rules::Single { always } => always,
        };
        let index = if self.has(Twist::Backward) {
            flashes.len().checked_sub(answered + 1)?
        } else {
            answered
        };
        let pad = mapping[*flashes.get(index)? as usize];
        Some(if self.has(Twist::Twice) { mapping[pad as usize] } else { pad })
    }
}

flaws! {
    NotAPermutation = "two flashes have the same answer",
    Identity = "a mapping leaves every color as it is",
    RepeatedMapping = "two mappings are the same",
}

/// What the Defuser sees.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    /// The sequence so far.
    pub flashes: ArrayVec<Color, MAX_FLASHES>,
    /// How many of its flashes have been answered.
    pub answered: usize,
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Press the pad of this color.
    Press(Color),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    sequence: [Color; MAX_FLASHES],
    /// The final length of the sequence.
    length: usize,
    /// The length revealed so far.
    shown: usize,
    answered: usize,
}

/// The answer to the sequence so far, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The row that describes the bomb, and the row to follow. `None` if there is one mapping.
    pub rows: Option<[Row; 2]>,
    /// The sequence so far.
    pub flashes: Vec<Color>,
    /// The pads to press, in order.
    pub presses: Vec<Color>,
    /// Whether the first press answers the last flash.
    pub is_backward: bool,
}

pub(crate) struct ColorEcho;

impl Module for ColorEcho {
    const PLAYS: u32 = 1000;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = ();

    fn propose(level: Level, _: WordSet, stream: &mut Stream) -> Rules {
        let mut taken = vec![Color::ALL];
        let mut mapping = |_: usize| {
            let mapping = stream.redraw(4, |s| s.sample(Color::ALL), |m| !taken.contains(m));
            taken.push(mapping);
            mapping
        };
        if level == Level::Junior {
            return Rules::Single { always: mapping(0) };
        }
        Rules::BySerial {
            vowel: std::array::from_fn(&mut mapping),
            no_vowel: std::array::from_fn(mapping),
        }
    }

    fn twists(_: &mut Stream) -> Option<[Twist; CHOICES]> {
        Some([Twist::OtherTable, Twist::RowBelow, Twist::Twice, Twist::Backward])
    }

    fn conditions(_: &Rules) -> Vec<edgework::Condition> {
        vec![edgework::Condition::Vowel(true)]
    }

    fn filter(rules: &Rules, _: Level) -> Result<(), Flaw> {
        let mappings = rules.mappings();
        require(mappings.iter().all(|mapping| all_differ(mapping)), Flaw::NotAPermutation)?;
        require(!mappings.contains(&Color::ALL), Flaw::Identity)?;
        require(all_differ(&mappings), Flaw::RepeatedMapping)
    }

    #[inline]
    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        let [extra, colors @ ..] = stream.roll([3, 4, 4, 4, 4, 4]);
        let sequence = colors.map(|color| Color::ALL[usize::from(color)]);
        let extra = if matches!(*rules, Rules::Single { .. }) { 0 } else { extra };
        Device { sequence, length: MIN_FLASHES + usize::from(extra), shown: 1, answered: 0 }
    }

    fn view(device: &Device) -> impl Borrow<View> {
        let mut flashes = ArrayVec::from(device.sequence);
        flashes.truncate(device.shown);
        View { flashes, answered: device.answered }
    }

    #[inline]
    fn solve(rules: Applied, view: &View, scene: &Scene, (): &mut ()) -> Option<Step<Move>> {
        Some(Step::Make(Move::Press(rules.answer(&view.flashes, view.answered, scene)?)))
    }

    #[inline]
    fn judge(
        rules: Applied,
        device: &mut Device,
        Move::Press(pad): Move,
        scene: &Scene,
        _: &mut Stream,
    ) -> Verdict {
        if Some(pad) != rules.answer(&device.sequence[..device.shown], device.answered, scene) {
            return Verdict::Strike;
        }
        device.answered += 1;
        if device.answered == device.shown && device.shown < device.length {
            (device.shown, device.answered) = (device.shown + 1, 0);
        }
        Verdict::solved_if(device.answered == device.length)
    }

    fn solution(
        rules: Applied,
        device: &Device,
        _: Option<Move>,
        scene: &Scene,
    ) -> Option<Solution> {
        let flashes = &device.sequence[..device.shown];
        Some(Solution {
            rows: matches!(*rules, Rules::BySerial { .. })
                .then(|| [Row::of(scene), rules.row(scene)]),
            flashes: flashes.to_vec(),
            presses: (0..flashes.len()).filter_map(|n| rules.answer(flashes, n, scene)).collect(),
            is_backward: rules.has(Twist::Backward),
        })
    }

    fn rule_id(solution: &Solution) -> String {
        let Some([_, row]) = solution.rows else { return "color-echo-always".to_owned() };
        let table = if row.has_vowel { "vowel" } else { "no-vowel" };
        format!("color-echo-{table}-{}", row.strikes)
    }

    fn on_event(device: &mut Device, by: BombEvent, _: Millis) {
        if by == BombEvent::Strike {
            device.answered = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check_flaws;

    #[test]
    fn every_flaw_is_caught() {
        check_flaws::<ColorEcho>(&[
            (Flaw::NotAPermutation, |r| *r = Rules::Single { always: [Color::Red; 4] }),
            (Flaw::Identity, |r| *r = Rules::Single { always: Color::ALL }),
            (Flaw::RepeatedMapping, |r| {
                let Rules::BySerial { vowel, no_vowel } = r else { panic!("{r:?}") };
                vowel[1] = no_vowel[0];
            }),
        ]);
    }
}
