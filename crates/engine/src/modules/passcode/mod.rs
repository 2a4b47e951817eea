//! Passcode: wheels of letters spell exactly one word of the list.

mod wheel;

use std::borrow::Borrow;
use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use self::wheel::Index;
pub use self::wheel::Wheel;
use crate::module::{Module, Scene, Step, Verdict, flaws, require};
use crate::stream::{Stream, side};
use crate::twist::{self, CHOICES};
use crate::vocabulary::{ascends, which};
use crate::{Edgework, Level, Ordinal, Size, UpTo, Word, WordSet};

/// The most wheels, which is the longest word.
const WHEELS: usize = 5;

/// A letter for each place of a word, or for each wheel.
type Letters = UpTo<u8, WHEELS>;

/// The rules of Passcode.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "List")]
pub struct Rules {
    words: Vec<Word>,
    /// The letters on each wheel.
    #[serde(skip_serializing_if = "Size::is_usual")]
    pub letters: Size<6>,
    #[serde(skip)]
    set: WordSet,
    #[serde(skip)]
    spellings: Vec<Letters>,
    /// For each place of a word.
    #[serde(skip)]
    index: [Index; WHEELS],
}

#[derive(Deserialize)]
struct List {
    words: Vec<Word>,
    #[serde(default)]
    letters: Size<6>,
}

impl From<List> for Rules {
    fn from(List { words, letters }: List) -> Self {
        let set = words[0].set();
        let spell = |word: &Word| UpTo::of(&wheel::spell(word.name(), set).collect::<Vec<_>>());
        let spellings: Vec<Letters> = words.iter().map(spell).collect();
        let mut index = [[0; _]; WHEELS];
        for (bit, spelling) in (0..u64::BITS).zip(&spellings) {
            for (place, &letter) in index.iter_mut().zip(spelling.iter()) {
                place[usize::from(letter)] |= 1 << bit;
            }
        }
        Self { words, letters, set, spellings, index }
    }
}

impl Rules {
    /// The words, in alphabetical order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The number of wheels, which is the length of every word.
    pub fn wheels(&self) -> usize {
        self.spellings[0].len()
    }
}

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// The word starts on this wheel, and wraps around.
    StartsOn(Ordinal),
    /// The word runs from right to left.
    Backward,
    /// The wheels can spell two words, of which the later one counts.
    TwoWords,
    /// This wheel must be one letter past the word's.
    Nudge(Ordinal),
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

impl Applied<'_> {
    /// The index of the wheel that has the letter in a place of the word.
    #[inline]
    fn wheel(self, place: usize) -> usize {
        let start =
            self.find(|it| if let Twist::StartsOn(it) = it { Some(it.index()) } else { None });
        let count = self.wheels();
        match (start, self.has(Twist::Backward)) {
            (None, false) => place,
            (Some(start), false) => (start + place) % count,
            (start, true) => (start.unwrap_or(count - 1) + count - place) % count,
        }
    }

    /// How many words the wheels can spell.
    #[inline]
    fn spellable(self) -> u32 {
        1 + u32::from(self.has(Twist::TwoWords))
    }

    /// The index of the word that counts, if the wheels spell as many as they should.
    #[inline]
    fn word(self, view: &View) -> Option<usize> {
        let fitting = |place: usize| view.wheels[self.wheel(place)].words(&self.index[place]);
        let spelled = (0..view.wheels.len()).fold(u64::MAX, |words, place| words & fitting(place));
        (spelled.count_ones() == self.spellable()).then(|| spelled.ilog2() as usize)
    }

    /// What the wheels must show to enter a word.
    #[inline]
    fn entry(self, word: usize, view: &View) -> Letters {
        let (spelling, mut entry) = (self.spellings[word], self.spellings[word]);
        for (place, &letter) in spelling.iter().enumerate() {
            entry[self.wheel(place)] = letter;
        }
        if let Some(nudged) =
            self.find(|it| if let Twist::Nudge(it) = it { Some(it.index()) } else { None })
        {
            entry[nudged] = view.wheels[nudged].with(entry[nudged].into()).forward().showing;
        }
        entry
    }
}

flaws! {
    BadList = "the list is not as many different words as its level has, in order",
}

/// How often a deal tries to put decoys on the wheels.
const DECOY_TRIES: u32 = 2000;

fn word_count(level: Level) -> usize {
    level.sized(12, 35)
}

/// What the Defuser can see, including the letters found by turning each wheel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// The wheels, from the left.
    pub wheels: UpTo<Wheel, WHEELS>,
}

impl View {
    /// The letters in the windows.
    pub fn showing(&self) -> String {
        self.wheels.iter().map(|wheel| wheel.showing()).collect()
    }

    /// The bit set of wheels that do not show their letter of an entry.
    #[inline]
    fn differences(&self, entry: Letters) -> u64 {
        let pairs = self.wheels.items.iter().zip(entry.items);
        which(pairs.map(|(wheel, letter)| wheel.showing != letter)) & ((1 << entry.count) - 1)
    }
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Turn this wheel to its next letter.
    Forward(Ordinal),
    /// Turn this wheel to its previous letter.
    Back(Ordinal),
    /// Enter the word that is showing.
    Submit,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    view: View,
    word: usize,
    entry: Letters,
}

/// The word to enter, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The wheels to ask about, in the word's order, until no more words can be ruled out.
    pub wheels: Vec<Clue>,
    /// The word that counts.
    pub word: Word,
    /// What the wheels must show, from the left.
    pub entry: String,
}

/// What one wheel tells an Expert.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// The wheel, from the left.
    pub wheel: Ordinal,
    /// Its letters.
    pub letters: Vec<char>,
    /// How many words are left after it.
    pub left: u32,
}

pub(crate) struct Passcode;

impl Module for Passcode {
    const PLAYS: u32 = 1000;
    const HAS_WORDS: bool = true;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    /// What to enter, once the word has been found.
    type Notes = Option<Letters>;

    fn propose(level: Level, set: WordSet, stream: &mut Stream) -> Rules {
        let mut words = stream.choose(word_count(level), &set.pools(level).passcode);
        words.sort_unstable();
        List { words, letters: Size::at(level, 4) }.into()
    }

    fn twists(stream: &mut Stream) -> Option<[Twist; CHOICES]> {
        let [start, nudged] = [1..4, 0..4].map(|wheels| stream.pick(&Ordinal::ALL[wheels]));
        Some([Twist::StartsOn(start), Twist::Backward, Twist::TwoWords, Twist::Nudge(nudged)])
    }

    fn filter(rules: &Rules, level: Level) -> Result<(), Flaw> {
        require(rules.words.len() == word_count(level) && ascends(&rules.words), Flaw::BadList)
    }

    #[inline]
    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        let (spellings, others) = (&rules.spellings, side(&rules.words) - 1);
        let answer = stream.index(spellings.len());
        let other = |offset: u8| {
            let index = answer + 1 + usize::from(offset);
            &spellings[index.checked_sub(spellings.len()).unwrap_or(index)]
        };
        let (blank, alphabet) = (Wheel::of("", rules.set), side(rules.set.letters()));
        let mut view = View { wheels: UpTo { items: [blank; _], count: spellings[0].count } };
        // Each wheel also gets a letter from two decoy words, so the first wheel leaves at least
        // three candidates. Most deals spell no further word, so this loop ends quickly. On a
        // list where any two decoys would spell one, the deal does without them in the end.
        let mut tries = 0;
        loop {
            tries += 1;
            let partner = rules.has(Twist::TwoWords).then(|| stream.roll([others])[0]);
            for place in 0..view.wheels.len() {
                let [near, far] = stream.roll([others, others - 1]);
                let near = partner.unwrap_or(near);
                let words = [&spellings[answer], other(near), other(far + u8::from(far >= near))];
                let mut needed = words.map(|word| word.items[place]);
                if tries > DECOY_TRIES {
                    let own = needed[0];
                    needed[1 + usize::from(partner.is_some())..].fill(own);
                }
                view.wheels[rules.wheel(place)] =
                    blank.deal(needed, rules.letters.0, alphabet, stream);
            }
            if let Some(word) = rules.word(&view)
                && let entry = rules.entry(word, &view)
                && view.differences(entry) != 0
            {
                return Device { view, word, entry };
            }
        }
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
            *notes = Some(rules.entry(rules.word(view)?, view));
        }
        let entry = (*notes)?;
        let wrong = view.differences(entry).trailing_zeros() as usize;
        let Some(wheel) = view.wheels.items.get(wrong) else {
            return Some(Step::Make(Move::Submit));
        };
        let (early, place) = (wheel.showing < entry.items[wrong], Ordinal::ALL[wrong]);
        // Both directions are equally likely, so a branch here would often be mispredicted.
        Some(Step::Make(select_unpredictable(early, Move::Forward(place), Move::Back(place))))
    }

    #[inline]
    fn judge(_: Applied, device: &mut Device, made: Move, _: &Scene, _: &mut Stream) -> Verdict {
        let (Move::Forward(place) | Move::Back(place)) = made else {
            return Verdict::Solved.or_strike(device.view.differences(device.entry) == 0);
        };
        let Some(wheel) = device.view.wheels.get_mut(place.index()) else {
            return Verdict::Ignored;
        };
        let [next, previous] = [wheel.forward(), wheel.back()].map(|turned| turned.showing);
        wheel.showing = select_unpredictable(made == Move::Forward(place), next, previous);
        Verdict::Progress
    }

    fn solution(rules: Applied, device: &Device, _: Option<Move>, _: &Scene) -> Option<Solution> {
        let (mut wheels, mut left) = (Vec::new(), u64::MAX);
        for (place, index) in rules.index.iter().enumerate().take(rules.wheels()) {
            if left.count_ones() > rules.spellable() {
                let (position, wheel) =
                    (rules.wheel(place), device.view.wheels[rules.wheel(place)]);
                left &= wheel.words(index);
                wheels.push(Clue {
                    wheel: Ordinal::ALL[position],
                    letters: wheel.letters(),
                    left: left.count_ones(),
                });
            }
        }
        let shown = device.view.wheels.iter().zip(device.entry.iter());
        let entry = shown.map(|(wheel, &letter)| wheel.with(letter.into()).showing()).collect();
        Some(Solution { wheels, word: rules.words[device.word], entry })
    }

    fn rule_id(solution: &Solution) -> String {
        format!("passcode-{}", solution.word.name().to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check_flaws;

    #[test]
    fn a_list_on_which_any_decoys_spell_a_second_word_can_still_be_dealt() {
        let manual = crate::read_typed_manual("12188J-PT", crate::ManualId::STANDARD).unwrap();
        assert!(crate::sweep::check(manual, &mut crate::sweep::Tally::default()).is_ok());
    }

    #[test]
    fn every_flaw_is_caught() {
        check_flaws::<Passcode>(&[
            (Flaw::BadList, |r| r.words[0] = r.words[1]),
            (Flaw::BadList, |r| r.words.truncate(34)),
        ]);
    }
}
