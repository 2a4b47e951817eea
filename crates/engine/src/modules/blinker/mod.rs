//! Blinker: read a flashed word, and transmit on its frequency.

mod code;

use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use self::code::Rhythm;
pub use self::code::{Code, Flash};
use crate::module::{Module, Scene, Step, Verdict, flaws, require};
use crate::stream::Stream;
use crate::twist::{self, CHOICES};
use crate::vocabulary::all_differ;
use crate::{Edgework, Level, UpTo, Word, WordSet};

const STATIONS: usize = 16;

/// The code of each letter of a word.
pub type Flashes = UpTo<Code, 5>;

/// A frequency on the dial, in kilohertz. It displays as megahertz: "88.1".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Frequency(pub u32);

impl Frequency {
    /// The bottom of the dial.
    pub const LOWEST: Self = Self(88_100);
    /// The top of the dial.
    pub const HIGHEST: Self = Self(107_900);
    const STEP: usize = 200;
}

impl fmt::Display for Frequency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 1000, self.0 % 1000 / 100)
    }
}

/// One row of the word table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Station {
    /// The word that the lamp spells.
    pub word: Word,
    /// Where to transmit.
    #[serde(rename = "khz")]
    pub frequency: Frequency,
}

/// The rules of Blinker.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The code of each letter that the words use.
    pub alphabet: BTreeMap<char, Code>,
    /// The words, in alphabetical order.
    pub stations: ArrayVec<Station, STATIONS>,
}

impl Rules {
    fn flashes(&self, word: Word) -> Flashes {
        UpTo::of(
            &word.name().chars().map(|letter| self.alphabet[&letter]).collect::<ArrayVec<_, 5>>(),
        )
    }
}

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// Every short flash stands for a long one, and the reverse.
    Inverted,
    /// Each letter's flashes come in reverse order.
    LettersReversed,
    /// The word is spelled from its last letter to its first.
    Backward,
    /// Send on the frequency of the next word in the table. After the last comes the first.
    NextWord,
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

impl Applied<'_> {
    /// Turns a word's codes into what the lamp shows, and that back into the codes.
    fn distort(self, mut flashes: Flashes) -> Flashes {
        if self.has(Twist::Inverted) {
            flashes = flashes.map(Code::inverted);
        }
        if self.has(Twist::LettersReversed) {
            flashes = flashes.map(Code::reversed);
        }
        if self.has(Twist::Backward) {
            flashes.reverse();
        }
        flashes
    }

    /// Where to send when the lamp spells the word at this index.
    fn frequency(self, word: usize) -> Frequency {
        let next = usize::from(self.has(Twist::NextWord));
        self.stations[(word + next) % self.stations.len()].frequency
    }
}

fn initial(word: Word) -> Option<char> {
    word.name().chars().next()
}

fn letters_in(stations: &[Station]) -> BTreeSet<char> {
    stations.iter().flat_map(|station| station.word.name().chars()).collect()
}

flaws! {
    Disordered = "the words are not in alphabetical order",
    BadAlphabet =  "the alphabet is not one code for each letter in use",
    RepeatedFrequency = "two words have one frequency",
    LoneInitial = "a word shares its first letter with no other",
    Lookalikes = "two words flash alike when the gaps or the start are missed",
}

/// What the Defuser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// What the lamp flashes, letter by letter.
    pub flashes: Flashes,
    /// The frequency currently selected.
    pub tuned: Frequency,
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Tune to the next higher listed frequency.
    TuneUp,
    /// Tune to the next lower listed frequency.
    TuneDown,
    /// Transmit on the selected frequency.
    Transmit,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    view: View,
    /// The index of the word that the lamp spells.
    word: usize,
}

/// Where to transmit, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The word that the lamp spells.
    pub word: Word,
    /// Where to send.
    pub frequency: Frequency,
}

pub(crate) struct Blinker;

impl Module for Blinker {
    const PLAYS: u32 = 200;
    const HAS_WORDS: bool = true;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    /// The frequency, once the word has been read.
    type Notes = Option<Frequency>;

    fn propose(level: Level, set: WordSet, stream: &mut Stream) -> Rules {
        // How many words to pick for each of some initial letters.
        let sizes: &[usize] = level.sized(&[2, 2, 2][..], &[4, 3, 3, 3, 3]);
        let groups: Vec<_> =
            set.pools(level).blinker.chunk_by(|&a, &b| initial(a) == initial(b)).collect();
        let mut words = Vec::with_capacity(STATIONS);
        for (group, &size) in stream.choose(sizes.len(), &groups).into_iter().zip(sizes) {
            let mut group = group.to_vec();
            stream.shuffle(&mut group);
            words.extend_from_slice(&group[..size]);
        }
        words.sort_unstable();

        let dial = (Frequency::LOWEST.0..=Frequency::HIGHEST.0).step_by(Frequency::STEP);
        let frequencies = stream.choose(words.len(), &dial.map(Frequency).collect::<Vec<_>>());
        let rows = words.into_iter().zip(frequencies);
        let stations: ArrayVec<_, _> =
            rows.map(|(word, frequency)| Station { word, frequency }).collect();

        // Junior's letters have at most three flashes.
        let mut codes: Vec<_> = Code::all().take(level.sized(14, 30)).collect();
        stream.shuffle(&mut codes);
        Rules { alphabet: letters_in(&stations).into_iter().zip(codes).collect(), stations }
    }

    fn twists(_: &mut Stream) -> Option<[Twist; CHOICES]> {
        Some([Twist::Inverted, Twist::LettersReversed, Twist::Backward, Twist::NextWord])
    }

    fn filter(rules: &Rules, level: Level) -> Result<(), Flaw> {
        fn each<T>(rules: &Rules, of: impl FnMut(&Station) -> T) -> Vec<T> {
            rules.stations.iter().map(of).collect()
        }

        require(rules.stations.is_sorted_by_key(|station| station.word), Flaw::Disordered)?;
        let codes: Vec<_> = rules.alphabet.values().collect();
        let complete = rules.alphabet.keys().eq(&letters_in(&rules.stations));
        require(complete && all_differ(&codes), Flaw::BadAlphabet)?;
        require(all_differ(&each(rules, |it| it.frequency)), Flaw::RepeatedFrequency)?;
        let initials = each(rules, |station| initial(station.word));
        let shared = |own| initials.iter().filter(|&other| other == own).count() > 1;
        require(initials.iter().all(shared), Flaw::LoneInitial)?;
        let stay_apart = |change: fn(Code) -> Code| {
            all_differ(&each(rules, |it| Rhythm::of(&rules.flashes(it.word).map(change))))
        };
        // Any twists leave the same rhythms alike as one of these two does.
        let are_apart =
            stay_apart(|code| code) && (level != Level::Master || stay_apart(Code::reversed));
        require(are_apart, Flaw::Lookalikes)
    }

    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        let word = stream.index(rules.stations.len());
        let tuned = stream.pick(&rules.stations).frequency;
        let flashes = rules.distort(rules.flashes(rules.stations[word].word));
        Device { view: View { flashes, tuned }, word }
    }

    fn view(device: &Device) -> impl Borrow<View> {
        &device.view
    }

    fn solve(
        rules: Applied,
        view: &View,
        _: &Scene,
        notes: &mut Option<Frequency>,
    ) -> Option<Step<Move>> {
        if notes.is_none() {
            let decode =
                |seen| rules.alphabet.iter().find(|&(_, &code)| code == seen).map(|(&l, _)| l);
            let letters = rules.distort(view.flashes).map(decode);
            let is_spelled =
                |it: &Station| it.word.name().chars().map(Some).eq(letters.iter().copied());
            *notes = Some(rules.frequency(rules.stations.iter().position(is_spelled)?));
        }
        Some(Step::Make(match view.tuned.cmp(&(*notes)?) {
            std::cmp::Ordering::Less => Move::TuneUp,
            std::cmp::Ordering::Greater => Move::TuneDown,
            std::cmp::Ordering::Equal => Move::Transmit,
        }))
    }

    fn judge(
        rules: Applied,
        device: &mut Device,
        made: Move,
        _: &Scene,
        _: &mut Stream,
    ) -> Verdict {
        let tuned = device.view.tuned;
        let dial = rules.stations.iter().map(|station| station.frequency);
        let next = match made {
            Move::TuneUp => dial.filter(|&frequency| frequency > tuned).min(),
            Move::TuneDown => dial.filter(|&frequency| frequency < tuned).max(),
            Move::Transmit => {
                return Verdict::Solved.or_strike(tuned == rules.frequency(device.word));
            }
        };
        let Some(next) = next else { return Verdict::Ignored };
        device.view.tuned = next;
        Verdict::Progress
    }

    fn solution(rules: Applied, device: &Device, _: Option<Move>, _: &Scene) -> Option<Solution> {
        Some(Solution {
            word: rules.stations[device.word].word,
            frequency: rules.frequency(device.word),
        })
    }

    fn rule_id(solution: &Solution) -> String {
        format!("blinker-{}", solution.word.name().to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check_flaws;

    /// Replaces the first word, and rebuilds the alphabet to cover its letters.
    fn first_word(rules: &mut Rules, word: Word) {
        rules.stations[0].word = word;
        rules.stations.sort_by_key(|station| station.word);
        rules.alphabet = letters_in(&rules.stations).into_iter().zip(Code::all()).collect();
    }

    #[test]
    fn every_flaw_is_caught() {
        check_flaws::<Blinker>(&[
            (Flaw::Disordered, |r| r.stations.swap(0, 1)),
            (Flaw::BadAlphabet, |r| _ = r.alphabet.pop_last()),
            (Flaw::BadAlphabet, |r| _ = r.alphabet.insert('A', r.alphabet[&'E'])),
            (Flaw::RepeatedFrequency, |r| r.stations[0].frequency = r.stations[1].frequency),
            (Flaw::LoneInitial, |r| {
                let is_new =
                    |word: &Word| r.stations.iter().all(|it| initial(it.word) != initial(*word));
                let lone =
                    WordSet::English.pools(Level::Standard).blinker.iter().copied().find(is_new);
                first_word(r, lone.unwrap());
            }),
            (Flaw::Lookalikes, |r| first_word(r, r.stations[1].word)),
        ]);
    }
}
