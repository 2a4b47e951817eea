//! Wires: three to six wires, of which one must be cut.

mod cases;
mod filter;
mod propose;

use std::borrow::Borrow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::module::{Module, Scene, Step, Verdict};
use crate::stream::{Stream, side};
use crate::twist::{self, CHOICES};
use crate::vocabulary::named;
use crate::{Edgework, Level, Line, Ordinal, RuleList, Swap, UpTo, WordSet, edgework};

/// The fewest wires on a module.
pub const MIN_WIRES: usize = 3;
/// The most wires on a module.
pub const MAX_WIRES: usize = 6;

named! {
    /// The color of a wire.
    pub enum Color {
        Red = "red",
        Blue = "blue",
        Yellow = "yellow",
        White = "white",
        Black = "black",
    }
}

named! {
    /// How many wires have some color.
    pub enum Quantity {
        None = "none",
        ExactlyOne = "exactly-one",
        ExactlyTwo = "exactly-two",
        AtLeastOne = "at-least-one",
        AtLeastTwo = "at-least-two",
        AtLeastThree = "at-least-three",
    }
}

impl Quantity {
    fn admits(self, count: usize) -> bool {
        let (fewest, most) = match self {
            Self::None => (0, 0),
            Self::ExactlyOne => (1, 1),
            Self::ExactlyTwo => (2, 2),
            Self::AtLeastOne => (1, MAX_WIRES),
            Self::AtLeastTwo => (2, MAX_WIRES),
            Self::AtLeastThree => (3, MAX_WIRES),
        };
        (fewest..=most).contains(&count)
    }
}

/// The condition of an if-line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    /// The last wire has this color.
    LastWireIs(Color),
    /// The number of wires with this color matches the quantity.
    Count(Quantity, Color),
    /// The first wire has this color.
    FirstWireIs(Color),
    /// More wires have the first color than the second.
    MoreThan(Color, Color),
    /// The first and the last wire have the same color.
    SameEnds,
    /// Two wires in a row have the same color.
    SameNeighbors,
    /// Something is true of the bomb's case.
    #[serde(untagged)]
    Edgework(edgework::Condition),
}

impl Condition {
    #[inline]
    fn holds(self, wires: &[Color], case: impl Fn(edgework::Condition) -> bool) -> bool {
        let count = |color| wires.iter().filter(|&&wire| wire == color).count();
        match self {
            Self::LastWireIs(color) => wires.last() == Some(&color),
            Self::Count(quantity, color) => quantity.admits(count(color)),
            Self::FirstWireIs(color) => wires.first() == Some(&color),
            Self::MoreThan(more, fewer) => count(more) > count(fewer),
            Self::SameEnds => wires.first() == wires.last(),
            Self::SameNeighbors => wires.array_windows().any(|[a, b]| a == b),
            Self::Edgework(condition) => case(condition),
        }
    }

    fn names(self, color: Color) -> bool {
        match self {
            Self::LastWireIs(own) | Self::Count(_, own) | Self::FirstWireIs(own) => own == color,
            Self::MoreThan(more, fewer) => more == color || fewer == color,
            Self::SameEnds | Self::SameNeighbors | Self::Edgework(_) => false,
        }
    }
}

/// The wire that a line says to cut.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    /// The wire at this position, from the top.
    Wire(Ordinal),
    /// The bottom wire.
    LastWire,
    /// The top wire of this color.
    FirstOf(Color),
    /// The bottom wire of this color.
    LastOf(Color),
}

impl Target {
    fn find(self, wires: &[Color]) -> Option<Ordinal> {
        let index = match self {
            Self::Wire(place) => Some(place.index()).filter(|&index| index < wires.len()),
            Self::LastWire => wires.len().checked_sub(1),
            Self::FirstOf(color) => wires.iter().position(|&wire| wire == color),
            Self::LastOf(color) => wires.iter().rposition(|&wire| wire == color),
        };
        index.map(|index| Ordinal::ALL[index])
    }
}

/// The rules for one number of wires.
pub type List = RuleList<Condition, Target>;

/// What a list asks about the edgework.
fn questions(list: &List) -> impl Iterator<Item = edgework::Condition> {
    list.lines.iter().flat_map(Line::conditions).filter_map(|condition| match condition {
        Condition::Edgework(question) => Some(question),
        _ => None,
    })
}

/// The rules of Wires.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The lists for three wires, four, and so on.
    pub lists: ArrayVec<List, { MAX_WIRES - MIN_WIRES + 1 }>,
}

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// Count the wires from the bottom.
    FromBottom,
    /// Treat each of two colors as the other.
    Swap(Swap<Color>),
    /// Follow the last true if-line.
    LastTrueLine,
    /// Cut the wire below the one that the line names. After the lowest comes the top one.
    WireBelow,
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

impl Applied<'_> {
    /// The number of the line that decides, and the position of the wire to cut.
    #[inline]
    fn decide(self, view: &View, case: &Edgework) -> (usize, Option<Ordinal>) {
        let (mut wires, count) = (view.wires, view.wires.len());
        if self.has(Twist::FromBottom) {
            wires.reverse();
        }
        if let Some(swap) = self.find(|it| if let Twist::Swap(it) = it { Some(it) } else { None }) {
            wires = wires.map(|color| swap.of(color));
        }
        let holds = |condition: Condition| condition.holds(&wires, |it| it.holds(case));
        let list = &self.lists[count - MIN_WIRES];
        let (line, target) = list.decide(self.has(Twist::LastTrueLine), holds);
        let from_top = |place: Ordinal| {
            let index =
                if self.has(Twist::FromBottom) { count - place.number() } else { place.index() };
            Ordinal::ALL[if self.has(Twist::WireBelow) { (index + 1) % count } else { index }]
        };
        (line, target.find(&wires).map(from_top))
    }
}

/// What the Defuser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// The wires, from the top.
    pub wires: UpTo<Color, MAX_WIRES>,
    /// Which of them are cut.
    pub cut: [bool; MAX_WIRES],
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Cut the wire at this position.
    Cut(Ordinal),
}

/// The wire to cut, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many wires there are.
    pub wires: usize,
    /// The line that decides, from 1. The otherwise line is last.
    pub line: usize,
    /// The position of the wire to cut.
    pub cut: Ordinal,
    /// The color of the wire to cut.
    pub color: Color,
}

pub(crate) struct Wires;

impl Module for Wires {
    const PLAYS: u32 = 1000;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = filter::Flaw;
    type Device = View;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = ();

    fn propose(level: Level, _: WordSet, stream: &mut Stream) -> Rules {
        propose::rules(level, stream)
    }

    fn twists(stream: &mut Stream) -> Option<[Twist; CHOICES]> {
        let swap = Twist::Swap(Swap::draw(Color::ALL, stream));
        Some([Twist::FromBottom, swap, Twist::LastTrueLine, Twist::WireBelow])
    }

    fn conditions(rules: &Rules) -> Vec<edgework::Condition> {
        rules.lists.iter().flat_map(questions).collect()
    }

    fn filter(rules: &Rules, level: Level) -> Result<(), Self::Flaw> {
        filter::check(rules, level)
    }

    #[inline]
    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> View {
        let [extra, colors @ ..] = stream.roll([side(&rules.lists), 5, 5, 5, 5, 5, 5]);
        let items = colors.map(|color| Color::ALL[usize::from(color)]);
        View { wires: UpTo { items, count: 3 + extra }, cut: [false; MAX_WIRES] }
    }

    fn view(device: &View) -> impl Borrow<View> {
        device
    }

    #[inline]
    fn solve(rules: Applied, view: &View, scene: &Scene, (): &mut ()) -> Option<Step<Move>> {
        let (_, wire) = rules.decide(view, &scene.edgework);
        Some(Step::Make(Move::Cut(wire?)))
    }

    #[inline]
    fn judge(
        rules: Applied,
        device: &mut View,
        Move::Cut(wire): Move,
        scene: &Scene,
        _: &mut Stream,
    ) -> Verdict {
        if wire.index() >= device.wires.len() || device.cut[wire.index()] {
            return Verdict::Ignored;
        }
        device.cut[wire.index()] = true;
        let (_, right) = rules.decide(device, &scene.edgework);
        Verdict::Solved.or_strike(right == Some(wire))
    }

    fn solution(rules: Applied, device: &View, _: Option<Move>, scene: &Scene) -> Option<Solution> {
        let (line, cut) = rules.decide(device, &scene.edgework);
        Some(Solution {
            wires: device.wires.len(),
            line,
            cut: cut?,
            color: device.wires[cut?.index()],
        })
    }

    fn rule_id(Solution { wires, line, .. }: &Solution) -> String {
        format!("wires-{wires}-{line}")
    }
}
