//! Word Grid: the display names a button to read, and that word's list names a button to press.

use std::borrow::Borrow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::module::{Module, Scene, Step, Verdict, flaws, require};
use crate::stream::Stream;
use crate::twist::{self, CHOICES};
use crate::vocabulary::{all_differ, ascends, counting, first, named};
use crate::{Edgework, Level, Size, UpTo, Word, WordSet};

const WORDS: usize = 24;
const LIST: usize = 8;
/// The size of each family of homophones in a pool.
const FAMILY: usize = 3;

named! {
    /// The position of a button, in reading order.
    pub enum Position {
        TopLeft = "top left",
        TopRight = "top right",
        MiddleLeft = "middle left",
        MiddleRight = "middle right",
        BottomLeft = "bottom left",
        BottomRight = "bottom right",
    }
}

/// One row of the first table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DisplayRow {
    /// The word on the display.
    pub word: Word,
    /// The button to read.
    pub read: Position,
}

/// One row of the second table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ButtonRow {
    /// The word that was read.
    pub word: Word,
    /// Press the first of these that is on a button; if none is, the one that was read.
    pub list: UpTo<Word, LIST>,
}

/// The rules of Word Grid. Both tables are in alphabetical order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Which button to read.
    pub displays: ArrayVec<DisplayRow, WORDS>,
    /// Which button to press.
    pub buttons: ArrayVec<ButtonRow, WORDS>,
    /// The number of rounds needed to solve the module.
    #[serde(default, skip_serializing_if = "Size::is_usual")]
    pub rounds: Size<3>,
}

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// Read the button beside the one that the display names.
    ReadBeside,
    /// Use the list in the row below the word that was read. After the last row comes the first.
    RowBelow,
    /// Take the list's last word that is on a button.
    LastWord,
    /// Press the button below the one that was found. After the bottom one comes the top one.
    PressBelow,
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

impl Applied<'_> {
    /// The index of the button to read.
    #[inline]
    fn read(self, display: DisplayRow) -> usize {
        display.read as usize ^ usize::from(self.has(Twist::ReadBeside))
    }

    /// The list to use, given the index of the row whose word was read.
    #[inline]
    fn list(&self, read: usize) -> &ButtonRow {
        &self.buttons
            [if self.has(Twist::RowBelow) { (read + 1) % self.buttons.len() } else { read }]
    }

    /// The word that the list leads to.
    #[inline]
    fn found(self, read: usize, buttons: &[Word; 6]) -> Word {
        let bit = |word: &Word| 1u64 << word.slot(64);
        let showing = buttons.iter().fold(0, |set, word| set | bit(word));
        let list = &self.list(read).list;
        let listed = list.which(|word| showing & bit(word) != 0);
        match listed {
            0 => self.buttons[read].word,
            _ if self.has(Twist::LastWord) => list[listed.ilog2() as usize],
            _ => list[listed.trailing_zeros() as usize],
        }
    }

    /// The index of the button to press.
    #[inline]
    fn answer(self, read: usize, buttons: &[Word; 6]) -> Option<usize> {
        let found = self.found(read, buttons);
        let index = first(buttons.map(|word| word == found))?;
        Some(if self.has(Twist::PressBelow) { (index + 2) % 6 } else { index })
    }
}

flaws! {
    Disordered = "a table is not different words in alphabetical order",
    UnusedPosition = "no display word names one of the positions",
    BadList = "a list is not of different, other button words",
}

/// What the Defuser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// The word on the display.
    pub display: Word,
    /// The buttons, in the order of [`Position::ALL`].
    pub buttons: [Word; 6],
    /// The rounds done so far.
    pub rounds_done: u8,
    /// The rounds in all.
    pub rounds: u8,
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Press the button at this position.
    Press(Position),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    view: View,
    /// The index of the button to read, and that of its word in `Rules::buttons`.
    read: (usize, usize),
}

impl Device {
    #[inline]
    fn deal(rules: Applied, rounds_done: u8, stream: &mut Stream) -> Self {
        let display = stream.pick(&rules.displays);
        let rows: [u8; 6] = stream.sample(&mut counting::<WORDS>()[..rules.buttons.len()]);
        let buttons = rows.map(|row| rules.buttons[usize::from(row)].word);
        let read = rules.read(display);
        Self {
            view: View { display: display.word, buttons, rounds_done, rounds: rules.rounds.0 },
            read: (read, rows[read].into()),
        }
    }
}

/// The index of a word's row in a table. Counting the earlier rows is faster than a search.
#[inline]
fn row_of<R>(word: Word, table: &[R], word_of: impl Fn(&R) -> Word) -> Option<usize> {
    let index = table.iter().filter(|row| word_of(row) < word).count();
    (word_of(table.get(index)?) == word).then_some(index)
}

/// Picks words from a pool. Whole families of homophones stay together, except at Junior.
fn draw_words(level: Level, count: usize, pool: &[Word], stream: &mut Stream) -> Vec<Word> {
    let family = level.sized(1, FAMILY);
    stream.choose(count / family, &pool.chunks(family).collect::<Vec<_>>()).concat()
}

/// The button to press in one round, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The word on the display.
    pub display: Word,
    /// The position of the button to read.
    pub position: Position,
    /// The word on that button.
    pub read: Word,
    /// The word whose list is used.
    pub list: Word,
    /// The word of that list that decides; if none is on a button, the one that was read.
    pub found: Word,
    /// The word on the button to press.
    pub press: Word,
}

pub(crate) struct WordGrid;

impl Module for WordGrid {
    const PLAYS: u32 = 1000;
    const HAS_WORDS: bool = true;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = ();

    fn propose(level: Level, set: WordSet, stream: &mut Stream) -> Rules {
        // Each pair of families splits the six positions, so homophones never share a position.
        let (count, pools) = (level.sized(6, WORDS), set.pools(level));
        let positions: Vec<[Position; 6]> =
            (0..count / 6).map(|_| stream.sample(Position::ALL)).collect();
        let words = draw_words(level, count, &pools.displays, stream);
        let rows = words.into_iter().zip(positions.concat());
        let mut displays: ArrayVec<_, _> =
            rows.map(|(word, read)| DisplayRow { word, read }).collect();
        displays.sort_by_key(|row| row.word);

        let mut words = draw_words(level, level.sized(10, WORDS), &pools.buttons, stream);
        words.sort_unstable();
        let row = |&word| {
            let others: Vec<_> = words.iter().copied().filter(|&other| other != word).collect();
            ButtonRow { word, list: UpTo::of(&stream.choose(level.sized(3, LIST), &others)) }
        };
        Rules { displays, buttons: words.iter().map(row).collect(), rounds: Size::at(level, 2) }
    }

    fn twists(_: &mut Stream) -> Option<[Twist; CHOICES]> {
        Some([Twist::ReadBeside, Twist::RowBelow, Twist::LastWord, Twist::PressBelow])
    }

    fn filter(rules: &Rules, _: Level) -> Result<(), Flaw> {
        let words: Vec<_> = rules.buttons.iter().map(|row| row.word).collect();
        let displays: Vec<_> = rules.displays.iter().map(|row| row.word).collect();
        require(ascends(&displays) && ascends(&words), Flaw::Disordered)?;
        let used = |position| rules.displays.iter().any(|row| row.read == position);
        require(Position::ALL.into_iter().all(used), Flaw::UnusedPosition)?;
        let sound = |row: &ButtonRow| {
            all_differ(&row.list) && row.list.iter().all(|w| *w != row.word && words.contains(w))
        };
        require(rules.buttons.iter().all(sound), Flaw::BadList)
    }

    #[inline]
    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        Device::deal(rules, 0, stream)
    }

    fn view(device: &Device) -> impl Borrow<View> {
        &device.view
    }

    #[inline]
    fn solve(rules: Applied, view: &View, _: &Scene, (): &mut ()) -> Option<Step<Move>> {
        let display = rules.displays[row_of(view.display, &rules.displays, |row| row.word)?];
        let read = row_of(view.buttons[rules.read(display)], &rules.buttons, |row| row.word)?;
        let index = rules.answer(read, &view.buttons)?;
        Some(Step::Make(Move::Press(Position::ALL[index])))
    }

    #[inline]
    fn judge(
        rules: Applied,
        device: &mut Device,
        Move::Press(position): Move,
        _: &Scene,
        stream: &mut Stream,
    ) -> Verdict {
        if Some(position as usize) != rules.answer(device.read.1, &device.view.buttons) {
            return Verdict::Strike;
        }
        device.view.rounds_done += 1;
        if device.view.rounds_done == device.view.rounds {
            return Verdict::Solved;
        }
        *device = Device::deal(rules, device.view.rounds_done, stream);
        Verdict::Progress
    }

    fn solution(rules: Applied, device: &Device, _: Option<Move>, _: &Scene) -> Option<Solution> {
        let (View { display, buttons, .. }, (index, row)) = (device.view, device.read);
        Some(Solution {
            display,
            position: Position::ALL[index],
            read: buttons[index],
            list: rules.list(row).word,
            found: rules.found(row, &buttons),
            press: buttons[rules.answer(row, &buttons)?],
        })
    }

    fn rule_id(solution: &Solution) -> String {
        format!("word-grid-{}", solution.list.name().to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check_flaws;

    #[test]
    fn every_flaw_is_caught() {
        check_flaws::<WordGrid>(&[
            (Flaw::Disordered, |r| r.displays[0].word = r.displays[1].word),
            (Flaw::Disordered, |r| r.buttons.swap(3, 4)),
            (Flaw::UnusedPosition, |r| {
                r.displays.iter_mut().for_each(|row| row.read = row.read.max(Position::TopRight));
            }),
            (Flaw::BadList, |r| r.buttons[0].list[7] = r.buttons[0].word),
        ]);
    }
}
