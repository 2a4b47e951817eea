//! Wire Panels: count each color across the panels; the count says which posts to cut.

use std::borrow::Borrow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::module::{Module, Scene, Step, Verdict, flaws, require};
use crate::stream::Stream;
use crate::twist::{self, CHOICES};
use crate::vocabulary::{all_differ, named};
use crate::{Edgework, Level, Ordinal, Size, Swap, WordSet};

const PANELS: usize = 4;
/// The most wires of one color, and so the rows of a table.
const ROWS: usize = 7;

named! {
    /// The color of a wire.
    pub enum Color {
        Red = "red",
        Blue = "blue",
        Black = "black",
    }
}

named! {
    /// Where a wire ends.
    pub enum Post {
        A = "A",
        B = "B",
        C = "C",
    }
}

named! {
    /// One or two posts.
    pub enum Posts {
        A = "A",
        B = "B",
        C = "C",
        AOrB = "A or B",
        AOrC = "A or C",
        BOrC = "B or C",
    }
}

impl Posts {
    fn contains(self, post: Post) -> bool {
        let bits: u8 = match self {
            Self::A => 0b001,
            Self::B => 0b010,
            Self::C => 0b100,
            Self::AOrB => 0b011,
            Self::AOrC => 0b101,
            Self::BOrC => 0b110,
        };
        bits >> post as u8 & 1 == 1
    }
}

/// The posts at which to cut the first, second … wire of one color.
pub type Table = ArrayVec<Posts, ROWS>;

/// The rules of Wire Panels.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// For red wires.
    pub red: Table,
    /// For blue wires.
    pub blue: Table,
    /// For black wires.
    pub black: Table,
    /// The panels on a module.
    #[serde(default, skip_serializing_if = "Size::is_usual")]
    pub panels: Size<4>,
}

/// How many wires of each color have been seen.
type Counts = [usize; 3];

impl Rules {
    /// The table for one color.
    pub fn table(&self, color: Color) -> &Table {
        match color {
            Color::Red => &self.red,
            Color::Blue => &self.blue,
            Color::Black => &self.black,
        }
    }
}

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// Take each panel's wires from the bottom up.
    FromBottom,
    /// Use each of two colors' tables for the other.
    Swap(Swap<Color>),
    /// Start at each table's last row, and work upward.
    TablesUpward,
    /// Cut a wire only if its row does not name its post.
    Opposite,
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

impl Applied<'_> {
    /// Decides the wire at an index of a panel. `counts` covers the earlier panels.
    fn decide(self, panel: &Panel, index: usize, counts: Counts) -> Decision {
        let wire = panel[index];
        let before =
            if self.has(Twist::FromBottom) { &panel[index + 1..] } else { &panel[..index] };
        let seen =
            counts[wire.color as usize] + before.iter().filter(|it| it.color == wire.color).count();
        let swap = self.find(|it| if let Twist::Swap(it) = it { Some(it) } else { None });
        let table = swap.map_or(wire.color, |swap| swap.of(wire.color));
        let rows = self.table(table);
        let row = if self.has(Twist::TablesUpward) { rows.len() - 1 - seen } else { seen };
        let (place, nth, posts) = (Ordinal::ALL[index], Ordinal::ALL[row], rows[row]);
        Decision {
            wire,
            place,
            table,
            nth,
            posts,
            is_due: posts.contains(wire.post) != self.has(Twist::Opposite),
        }
    }

    /// The first uncut wire on a panel that must be cut, in the order that its wires are taken.
    fn next_due(self, panel: &Panel, counts: Counts) -> Option<Decision> {
        let uncut = (0..panel.len()).filter(|&index| !panel[index].cut);
        let mut due = uncut.map(|index| self.decide(panel, index, counts)).filter(|it| it.is_due);
        if self.has(Twist::FromBottom) { due.next_back() } else { due.next() }
    }
}

fn tally(panel: &Panel, counts: &mut Counts) {
    for wire in panel {
        counts[wire.color as usize] += 1;
    }
}

flaws! {
    UnusedPost = "a table never names one of the posts",
    ConstantPost = "a table names one post in every row",
    RepeatedTable = "two tables are the same",
}

fn check_table(table: &Table) -> Result<(), Flaw> {
    Post::ALL.into_iter().try_for_each(|post| {
        require(table.iter().any(|row| row.contains(post)), Flaw::UnusedPost)?;
        require(!table.iter().all(|row| row.contains(post)), Flaw::ConstantPost)
    })
}

fn draw_table(rows: usize, stream: &mut Stream) -> Table {
    // Each row differs from the one above, so that an off-by-one count can matter.
    let mut row = stream.index(Posts::ALL.len());
    let next = |_| {
        row = (row + 1 + stream.index(Posts::ALL.len() - 1)) % Posts::ALL.len();
        Posts::ALL[row]
    };
    (0..rows).map(next).collect()
}

/// One wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wire {
    /// Its color.
    pub color: Color,
    /// Where it ends.
    pub post: Post,
    /// Whether it is cut.
    pub cut: bool,
}

/// Two or three wires, by where they start, from the top.
pub type Panel = ArrayVec<Wire, 3>;

/// What the Defuser sees.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    /// The panel that is showing.
    pub wires: Panel,
    /// The position of the visible panel among them all.
    pub panel: Ordinal,
    /// The number of panels.
    pub panels: usize,
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Cut the wire that starts at this position.
    Cut(Ordinal),
    /// Move on from this panel.
    Next,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    panels: ArrayVec<Panel, PANELS>,
    showing: usize,
    /// The number of wires of each color on earlier panels.
    counts: Counts,
}

/// Which wires to cut on the panel that is showing, and why.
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
    /// The wire's color, post and state.
    pub wire: Wire,
    /// Where it starts.
    pub place: Ordinal,
    /// The color whose table it goes by.
    pub table: Color,
    /// Its row in that table.
    pub nth: Ordinal,
    /// The posts that the row lists.
    pub posts: Posts,
    /// Whether the wire must be cut.
    pub is_due: bool,
}

pub(crate) struct WirePanels;

impl Module for WirePanels {
    const PLAYS: u32 = 200;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = Counts;

    fn propose(level: Level, _: WordSet, stream: &mut Stream) -> Rules {
        // Short tables fail more often, so each gets more draws.
        let (rows, draws) = level.sized((3, 6), (ROWS, 1));
        let [red, blue, black] = Color::ALL.map(|_| {
            stream.redraw(draws, |stream| draw_table(rows, stream), |it| check_table(it).is_ok())
        });
        Rules { red, blue, black, panels: Size::at(level, 2) }
    }

    fn twists(stream: &mut Stream) -> Option<[Twist; CHOICES]> {
        let swap = Twist::Swap(Swap::draw(Color::ALL, stream));
        Some([Twist::FromBottom, swap, Twist::TablesUpward, Twist::Opposite])
    }

    fn filter(rules: &Rules, _: Level) -> Result<(), Flaw> {
        let tables = Color::ALL.map(|color| rules.table(color));
        tables.into_iter().try_for_each(check_table)?;
        require(all_differ(&tables), Flaw::RepeatedTable)
    }

    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        let mut counts = Counts::default();
        let mut wire = |stream: &mut Stream| loop {
            let color = stream.pick(&Color::ALL);
            if counts[color as usize] < rules.table(color).len() {
                counts[color as usize] += 1;
                return Wire { color, post: stream.pick(&Post::ALL), cut: false };
            }
        };
        let panel = |_| (0..2 + stream.index(2)).map(|_| wire(stream)).collect();
        let panels = (0..rules.panels.0).map(panel).collect();
        Device { panels, showing: 0, counts: Counts::default() }
    }

    fn view(device: &Device) -> impl Borrow<View> {
        View {
            wires: device.panels[device.showing].clone(),
            panel: Ordinal::ALL[device.showing],
            panels: device.panels.len(),
        }
    }

    fn solve(rules: Applied, view: &View, _: &Scene, notes: &mut Counts) -> Option<Step<Move>> {
        if let Some(due) = rules.next_due(&view.wires, *notes) {
            return Some(Step::Make(Move::Cut(due.place)));
        }
        tally(&view.wires, notes);
        Some(Step::Make(Move::Next))
    }

    fn judge(
        rules: Applied,
        device: &mut Device,
        made: Move,
        _: &Scene,
        _: &mut Stream,
    ) -> Verdict {
        let is_last = device.showing + 1 == device.panels.len();
        let panel = &mut device.panels[device.showing];
        match made {
            Move::Cut(place) => {
                let Some(wire) = panel.get_mut(place.index()).filter(|wire| !wire.cut) else {
                    return Verdict::Ignored;
                };
                wire.cut = true;
                Verdict::Progress
                    .or_strike(rules.decide(panel, place.index(), device.counts).is_due)
            }
            Move::Next if rules.next_due(panel, device.counts).is_some() => Verdict::Strike,
            Move::Next if is_last => Verdict::Solved,
            Move::Next => {
                tally(panel, &mut device.counts);
                device.showing += 1;
                Verdict::Progress
            }
        }
    }

    fn solution(
        rules: Applied,
        device: &Device,
        made: Option<Move>,
        _: &Scene,
    ) -> Option<Solution> {
        let panel = &device.panels[device.showing];
        let mut all = (0..panel.len()).map(|index| rules.decide(panel, index, device.counts));
        let wires = match made {
            Some(Move::Cut(place)) => vec![all.nth(place.index())?],
            Some(Move::Next) => vec![rules.next_due(panel, device.counts)?],
            None => all.filter(|one| !one.wire.cut).collect(),
        };
        Some(Solution { wires })
    }

    fn rule_id(solution: &Solution) -> String {
        match &solution.wires[..] {
            [Decision { table, nth, .. }, ..] => format!("wire-panels-{table}-{}", nth.number()),
            [] => "wire-panels".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Posts::{A, AOrB, AOrC, B};
    use super::*;
    use crate::testing::check_flaws;

    #[test]
    fn every_flaw_is_caught() {
        check_flaws::<WirePanels>(&[
            (Flaw::UnusedPost, |r| r.red = [A, B, A, B, AOrB, A, B].into()),
            (Flaw::ConstantPost, |r| r.blue = [A, AOrB, A, AOrC, AOrB, A, A].into()),
            (Flaw::RepeatedTable, |r| r.black = r.red.clone()),
        ]);
    }
}
