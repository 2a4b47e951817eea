//! Glyph Keypad: find the one column with all four glyphs, and press them in its order.

mod glyph;
mod sign;

use std::borrow::Borrow;
use std::collections::BTreeSet;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

pub use self::glyph::{Glyph, Picture};
pub use self::sign::{Axis, End, Middle, Sign};
use crate::module::{Module, Scene, Step, Verdict, flaws, require};
use crate::stream::Stream;
use crate::twist::{self, CHOICES};
use crate::vocabulary::{all_differ, counting, pairs, which};
use crate::{Edgework, Level, Ordinal, WordSet};

const COLUMNS: usize = 6;
const ROWS: usize = COLUMNS + 1;
const KEYS: usize = 4;

/// A column's glyphs, from the top.
pub type Column = ArrayVec<Glyph, ROWS>;

/// The rules of Glyph Keypad.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Table")]
pub struct Rules {
    columns: ArrayVec<Column, COLUMNS>,
    /// The glyphs' numbers, which the solver can compare all at once.
    #[serde(skip)]
    numbers: [[u16; 8]; COLUMNS],
}

#[derive(Deserialize)]
struct Table {
    columns: ArrayVec<Column, COLUMNS>,
}

impl From<Table> for Rules {
    fn from(Table { columns }: Table) -> Self {
        let mut numbers = [[u16::MAX; _]; _];
        for (numbers, column) in numbers.iter_mut().zip(&columns) {
            numbers.iter_mut().zip(column).for_each(|(number, glyph)| *number = glyph.number());
        }
        Self { columns, numbers }
    }
}

impl Rules {
    /// The columns, from the left.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Every glyph that the columns have.
    pub fn glyphs(&self) -> BTreeSet<Glyph> {
        self.columns.iter().flatten().copied().collect()
    }
}

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// Read the column from the bottom up.
    Upward,
    /// Start at the column's middle glyph, and wrap around at its end.
    FromMiddle,
    /// Keep the key that would be first until last.
    FirstLast,
    /// In place of each key, press the one beside it.
    Beside,
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

/// The keys, in the order in which they must be pressed.
type Order = [u8; KEYS];

impl Applied<'_> {
    /// The order of keys whose glyphs are in these rows of a column.
    #[inline]
    fn order(self, mut rows: [u8; KEYS]) -> Order {
        // Only full-size columns have twists.
        if self.has(Twist::Upward) {
            rows = rows.map(|row| 6 - row);
        }
        if self.has(Twist::FromMiddle) {
            rows = rows.map(|row| (row + 4) % 7);
        }
        let mut order = [0; KEYS];
        for (key, row) in (0..).zip(rows) {
            let earlier = rows.iter().filter(|&&other| other < row).count();
            let turn = if self.has(Twist::FirstLast) { earlier + KEYS - 1 } else { earlier };
            order[turn % KEYS] = key ^ u8::from(self.has(Twist::Beside));
        }
        order
    }
}

flaws! {
    RepeatedGlyph = "a column has a glyph twice",
    Overlap = "two columns share more than three glyphs",
    LoneGlyph = "a glyph is in only one column",
    Unbalanced = "a generated glyph is nearly empty or too dense",
    TooAlike = "two generated glyphs differ only in details",
    NoNearPairs = "fewer than four pairs of generated glyphs differ in just one clear feature",
}

/// What the Defuser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// The keys, two by two, in reading order.
    pub keys: [Glyph; KEYS],
    /// Which keys have been pressed in the right order. These stay lit.
    pub pressed: [bool; KEYS],
}

impl View {
    fn next_key(&self, order: Order) -> Option<usize> {
        order.get(self.pressed.iter().filter(|&&is_lit| is_lit).count()).map(|&key| key.into())
    }
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Press the key at this position.
    Press(Ordinal),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    view: View,
    column: usize,
    order: Order,
}

/// The order of the keys, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The column that has all four glyphs, from 1.
    pub column: usize,
    /// The keys to press in turn, each with its glyph.
    pub order: [(Ordinal, Glyph); KEYS],
}

pub(crate) struct GlyphKeypad;

impl Module for GlyphKeypad {
    const PLAYS: u32 = 1000;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    /// The order, once the column has been found.
    type Notes = Option<Order>;

    /// Each pair of columns shares one glyph, and two random pairings of the columns fill two more
    /// rows. So each glyph is in two columns, and no two columns share more than three.
    fn propose(level: Level, _: WordSet, stream: &mut Stream) -> Rules {
        let columns = &counting::<COLUMNS>()[..level.sized(4, COLUMNS)];
        let mut sharing: Vec<_> = pairs(columns).map(|(&a, &b)| [a, b]).collect();
        for _ in 0..2 {
            sharing.extend_from_slice(stream.choose(columns.len(), columns).as_chunks().0);
        }
        let glyphs: Vec<_> = if level == Level::Master {
            sign::draw(sharing.len(), stream).into_iter().map(Glyph::Sign).collect()
        } else {
            stream.choose(sharing.len(), &Picture::ALL.map(Glyph::Picture))
        };
        let column = |column| {
            let shared = glyphs.iter().zip(&sharing).filter(|(_, pair)| pair.contains(column));
            let shared: Column = shared.map(|(&glyph, _)| glyph).collect();
            stream.choose(shared.len(), &shared).into_iter().collect()
        };
        Table { columns: columns.iter().map(column).collect() }.into()
    }

    fn twists(_: &mut Stream) -> Option<[Twist; CHOICES]> {
        Some([Twist::Upward, Twist::FromMiddle, Twist::FirstLast, Twist::Beside])
    }

    fn filter(rules: &Rules, level: Level) -> Result<(), Flaw> {
        require(rules.columns.iter().all(|column| all_differ(column)), Flaw::RepeatedGlyph)?;
        let shared = |(a, b): (&Column, &Column)| a.iter().filter(|it| b.contains(it)).count();
        require(pairs(&rules.columns).all(|pair| shared(pair) <= 3), Flaw::Overlap)?;
        let glyphs = rules.glyphs();
        let is_shared = |glyph| rules.columns.iter().filter(|it| it.contains(glyph)).count() > 1;
        require(glyphs.iter().all(is_shared), Flaw::LoneGlyph)?;
        if level == Level::Master {
            sign::check(&glyphs.into_iter().filter_map(Glyph::sign).collect::<Vec<_>>())?;
        }
        Ok(())
    }

    #[inline]
    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        let column = stream.index(rules.columns.len());
        let glyphs = &rules.columns[column];
        let rows: [u8; KEYS] = stream.sample(&mut counting::<ROWS>()[..glyphs.len()]);
        let keys = rows.map(|row| glyphs[usize::from(row)]);
        Device { view: View { keys, pressed: [false; KEYS] }, column, order: rules.order(rows) }
    }

    fn view(device: &Device) -> impl Borrow<View> {
        &device.view
    }

    #[inline]
    fn solve(
        rules: Applied,
        view: &View,
        _: &Scene,
        notes: &mut Self::Notes,
    ) -> Option<Step<Move>> {
        if notes.is_none() {
            let keys = view.keys.map(Glyph::number);
            let has_all =
                |column: &[u16; 8]| which(keys.map(|key| column.contains(&key))) == 0b1111;
            let matching = which(rules.numbers.iter().map(has_all));
            let column =
                rules.numbers[matching.is_power_of_two().then(|| matching.ilog2())? as usize];
            let row = |key| (0..).zip(column).map(|(row, it)| row * u8::from(it == key)).sum();
            *notes = Some(rules.order(keys.map(row)));
        }
        Some(Step::Make(Move::Press(Ordinal::ALL[view.next_key((*notes)?)?])))
    }

    #[inline]
    fn judge(
        _: Applied,
        device: &mut Device,
        Move::Press(key): Move,
        _: &Scene,
        _: &mut Stream,
    ) -> Verdict {
        let view = &mut device.view;
        if view.pressed.get(key.index()) != Some(&false) {
            return Verdict::Ignored;
        }
        if view.next_key(device.order) != Some(key.index()) {
            return Verdict::Strike;
        }
        view.pressed[key.index()] = true;
        Verdict::solved_if(view.pressed == [true; KEYS])
    }

    fn solution(_: Applied, device: &Device, _: Option<Move>, _: &Scene) -> Option<Solution> {
        let order =
            device.order.map(usize::from).map(|key| (Ordinal::ALL[key], device.view.keys[key]));
        Some(Solution { column: device.column + 1, order })
    }

    fn rule_id(solution: &Solution) -> String {
        format!("glyph-keypad-{}", solution.column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check_flaws_at;

    /// Replaces each sign, given its index among them.
    fn redraw(rules: &mut Rules, change: impl Fn(usize, Sign) -> Sign) {
        let glyphs = rules.glyphs();
        for glyph in rules.columns.iter_mut().flatten() {
            let index = glyphs.iter().position(|other| other == glyph).unwrap();
            *glyph = Glyph::Sign(change(index, glyph.sign().unwrap()));
        }
    }

    /// Balanced signs of which any two differ in two features.
    fn far_apart(index: usize) -> Sign {
        let ends = [End::Ball, End::Bar, End::HookLeft, End::Fork, End::Arrow, End::Ring];
        let (axis, start) = (index / 6, index % 6);
        let end = ends[(start + axis) % 6];
        Sign { axis: Axis::ALL[axis], start: ends[start], middle: Middle::Bar, end }
    }

    #[test]
    fn every_flaw_is_caught() {
        check_flaws_at::<GlyphKeypad>(&[
            (
                Level::Standard,
                &[
                    (Flaw::RepeatedGlyph, |r| r.columns[0][0] = r.columns[0][1]),
                    (Flaw::Overlap, |r| r.columns[0] = r.columns[1].clone()),
                    (Flaw::LoneGlyph, |r| {
                        let mut all = Picture::ALL.map(Glyph::Picture).into_iter();
                        r.columns[0][0] = all.find(|glyph| !r.glyphs().contains(glyph)).unwrap();
                    }),
                ],
            ),
            (
                Level::Master,
                &[
                    (Flaw::Unbalanced, |r| {
                        redraw(r, |index, sign| match index {
                            0 => Sign { start: End::Bare, middle: Middle::Plain, ..sign },
                            _ => sign,
                        });
                    }),
                    (Flaw::Unbalanced, |r| {
                        redraw(r, |index, sign| match index {
                            0 => Sign {
                                start: End::Trident,
                                middle: Middle::Cross,
                                end: End::Cap,
                                ..sign
                            },
                            _ => sign,
                        });
                    }),
                    (Flaw::TooAlike, |r| {
                        redraw(r, |index, _| match index {
                            0 => Sign { middle: Middle::TwoBars, ..far_apart(1) },
                            _ => far_apart(index),
                        });
                    }),
                    (Flaw::NoNearPairs, |r| redraw(r, |index, _| far_apart(index))),
                ],
            ),
        ]);
    }
}
