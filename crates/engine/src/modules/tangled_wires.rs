//! Tangled Wires: four facts about each wire say whether to cut it.

use std::borrow::Borrow;
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::edgework::Condition;
use crate::module::{Module, Scene, Step, Verdict, flaws, require};
use crate::stream::{Stream, side};
use crate::twist::{self, CHOICES};
use crate::vocabulary::named;
use crate::{Edgework, Level, Ordinal, Parity, Port, WordSet};

/// The most wires on a module.
pub const MAX_WIRES: usize = 6;

named! {
    /// Something that a wire may have.
    pub enum Fact {
        Red = "red",
        Blue = "blue",
        Star = "star",
        Light = "light",
    }
}

/// Which of the four facts a wire has: one cell of the diagram.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Facts(u8);

impl Facts {
    /// Every combination, in the order of [`Rules::cells`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// The set that contains exactly these facts.
    pub fn of(facts: &[Fact]) -> Self {
        Self(facts.iter().fold(0, |bits, &fact| bits | 1 << fact as u8))
    }

    /// Whether this fact is among them.
    pub fn has(self, fact: Fact) -> bool {
        self.0 >> fact as u8 & 1 == 1
    }

    /// The same facts, with each of two standing for the other.
    fn swapping(self, one: Fact, other: Fact) -> Self {
        if self.has(one) == self.has(other) {
            self
        } else {
            Self(self.0 ^ Self::of(&[one, other]).0)
        }
    }

    /// The index into [`Rules::cells`]: red counts 1, blue 2, a star 4 and a lit light 8.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

named! {
    /// What a cell says: cut, leave, or cut only on the serial, port or battery condition.
    pub enum Letter {
        Cut = "C",
        Leave = "L",
        Serial = "S",
        Port = "P",
        Batteries = "B",
    }
}

/// The rules of Tangled Wires.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The letter for each combination of facts, by [`Facts::index`]. With only the first eight,
    /// the module has no lights.
    pub cells: ArrayVec<Letter, 16>,
    /// What the conditional letters mean, if the cells have any.
    #[serde(flatten)]
    pub legend: Option<Legend>,
}

/// The conditions of the letters S, P and B.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Legend {
    /// S means cut if the serial number's last digit has this parity.
    pub serial_ends: Parity,
    /// P means cut if the bomb has this port.
    pub port: Port,
    /// B means cut if the bomb has at least this many batteries (two to four).
    pub batteries_at_least: u8,
}

impl Rules {
    /// Whether the wires have lights.
    pub fn has_lights(&self) -> bool {
        self.cells.is_full()
    }

    /// How many wires a module can have.
    pub fn wires(&self) -> RangeInclusive<usize> {
        if self.has_lights() { 4..=MAX_WIRES } else { 3..=4 }
    }

    /// The condition on which a letter says to cut, if it has one.
    pub fn condition(&self, letter: Letter) -> Option<Condition> {
        match letter {
            Letter::Cut | Letter::Leave => None,
            Letter::Serial => Some(Condition::SerialEnds(self.legend?.serial_ends)),
            Letter::Port => Some(Condition::HasPort(self.legend?.port)),
            Letter::Batteries => Some(Condition::BatteriesAtLeast(self.legend?.batteries_at_least)),
        }
    }
}

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// Treat red as blue, and blue as red.
    SwapColors,
    /// Treat a star as a lit light, and a lit light as a star.
    SwapMarks,
    /// Cut the wires that would be left, and leave those that would be cut.
    Opposite,
    /// Leave the first wire, whatever else is said.
    SpareFirst,
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

impl Applied<'_> {
    fn decide(self, place: Ordinal, facts: Facts, case: &Edgework) -> Decision {
        let mut cell = facts;
        if self.has(Twist::SwapColors) {
            cell = cell.swapping(Fact::Red, Fact::Blue);
        }
        if self.has(Twist::SwapMarks) {
            cell = cell.swapping(Fact::Star, Fact::Light);
        }
        let letter = self.cells[cell.index()];
        let says_cut = self.condition(letter).map_or(letter == Letter::Cut, |it| it.holds(case));
        let is_spared = self.has(Twist::SpareFirst) && place == Ordinal::First;
        let is_due = says_cut != self.has(Twist::Opposite) && !is_spared;
        Decision { place, facts, cell, letter, says_cut, is_due }
    }

    fn next_due(self, view: &View, case: &Edgework) -> Option<Ordinal> {
        let mut wires = Ordinal::ALL.into_iter().zip(&view.wires);
        let due =
            wires.find(|&(place, wire)| !wire.cut && self.decide(place, wire.facts, case).is_due);
        due.map(|(place, _)| place)
    }
}

flaws! {
    RareLetter = "an instruction has fewer than three cells",
    IdleFact = "one of a wire's facts never matters",
}

fn letters(level: Level) -> &'static [Letter] {
    &Letter::ALL[..level.sized(2, 5)]
}

/// One wire. Its light is at its top end and its star at its bottom end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wire {
    /// The wire's colors, star and light.
    pub facts: Facts,
    /// The bottom terminal where it ends, from the left.
    pub ends_at: Ordinal,
    /// Whether it is cut.
    pub cut: bool,
}

/// What the Defuser sees.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    /// The wires, by their top ends from the left.
    pub wires: ArrayVec<Wire, MAX_WIRES>,
    /// Whether each has a light.
    pub has_lights: bool,
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Cut the wire whose top end is at this position.
    Cut(Ordinal),
}

/// Which wires to cut, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The wire that caused the strike, or every uncut wire if there was no strike.
    pub wires: Vec<Decision>,
}

/// Whether to cut one wire.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The position of the wire's top end.
    pub place: Ordinal,
    /// The wire's colors, star and light.
    pub facts: Facts,
    /// The cell of the table that it goes by.
    pub cell: Facts,
    /// That cell's instruction.
    pub letter: Letter,
    /// Whether the instruction says to cut on this bomb. A twist may overrule it.
    pub says_cut: bool,
    /// Whether the wire must be cut on this bomb.
    pub is_due: bool,
}

pub(crate) struct TangledWires;

impl Module for TangledWires {
    const PLAYS: u32 = 200;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = View;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = ();

    fn propose(level: Level, _: WordSet, stream: &mut Stream) -> Rules {
        // Three cells for each letter, and the rest for any.
        let letters = letters(level);
        let mut cells: ArrayVec<_, 16> =
            letters.iter().copied().cycle().take(3 * letters.len()).collect();
        while cells.len() < level.sized(8, 16) {
            cells.push(stream.pick(letters));
        }
        stream.shuffle(&mut cells);
        let legend = (level != Level::Junior).then(|| Legend {
            serial_ends: stream.pick(&Parity::ALL),
            port: stream.pick(&Port::ALL),
            batteries_at_least: stream.pick(&[2, 3, 4]),
        });
        Rules { cells, legend }
    }

    fn twists(_: &mut Stream) -> Option<[Twist; CHOICES]> {
        Some([Twist::SwapColors, Twist::SwapMarks, Twist::Opposite, Twist::SpareFirst])
    }

    fn conditions(rules: &Rules) -> Vec<Condition> {
        Letter::ALL.into_iter().filter_map(|letter| rules.condition(letter)).collect()
    }

    fn filter(rules: &Rules, level: Level) -> Result<(), Flaw> {
        let cells = &rules.cells;
        let matters = |bit: u32| (0..cells.len()).any(|cell| cells[cell] != cells[cell ^ 1 << bit]);
        require((0..cells.len().ilog2()).all(matters), Flaw::IdleFact)?;
        let common = |letter| cells.iter().filter(|&cell| cell == letter).count() >= 3;
        require(letters(level).iter().all(common), Flaw::RareLetter)
    }

    fn deal(rules: Applied, edgework: &Edgework, stream: &mut Stream) -> View {
        let count = rules.wires().start() + stream.index(rules.wires().count());
        let mut ends: ArrayVec<_, MAX_WIRES> = Ordinal::ALL[..count].iter().copied().collect();
        while ends.is_sorted() {
            stream.shuffle(&mut ends);
        }
        // The filter guarantees three cells each for cut and for leave, so this loop ends quickly.
        loop {
            let facts = stream.roll([side(&rules.cells); MAX_WIRES]).map(Facts);
            let wire = |(&ends_at, facts)| Wire { facts, ends_at, cut: false };
            let wires = ends.iter().zip(facts).map(wire).collect();
            let view = View { wires, has_lights: rules.has_lights() };
            if rules.next_due(&view, edgework).is_some() {
                return view;
            }
        }
    }

    fn view(device: &View) -> impl Borrow<View> {
        device
    }

    fn solve(rules: Applied, view: &View, scene: &Scene, (): &mut ()) -> Option<Step<Move>> {
        Some(Step::Make(Move::Cut(rules.next_due(view, &scene.edgework)?)))
    }

    fn judge(
        rules: Applied,
        device: &mut View,
        Move::Cut(place): Move,
        scene: &Scene,
        _: &mut Stream,
    ) -> Verdict {
        let Some(wire) = device.wires.get_mut(place.index()).filter(|wire| !wire.cut) else {
            return Verdict::Ignored;
        };
        wire.cut = true;
        let right = rules.decide(place, wire.facts, &scene.edgework).is_due;
        Verdict::solved_if(rules.next_due(device, &scene.edgework).is_none()).or_strike(right)
    }

    fn solution(
        rules: Applied,
        device: &View,
        made: Option<Move>,
        scene: &Scene,
    ) -> Option<Solution> {
        let wires = Ordinal::ALL.into_iter().zip(&device.wires);
        let asked =
            wires.filter(|&(place, wire)| made.map_or(!wire.cut, |m| m == Move::Cut(place)));
        let decide = |(place, wire): (_, &Wire)| rules.decide(place, wire.facts, &scene.edgework);
        Some(Solution { wires: asked.map(decide).collect() })
    }

    fn rule_id(solution: &Solution) -> String {
        match &solution.wires[..] {
            [wire, ..] => format!("tangled-wires-{}", wire.cell.index()),
            [] => "tangled-wires".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check_flaws;

    #[test]
    fn every_flaw_is_caught() {
        check_flaws::<TangledWires>(&[
            (Flaw::IdleFact, |r| r.cells.copy_within(..8, 8)),
            (Flaw::RareLetter, |r| r.cells.iter_mut().for_each(|it| *it = Letter::Leave.max(*it))),
        ]);
    }
}
