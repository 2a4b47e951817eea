//! Blinker: codes that are both drawn and spoken, and a list of frequencies.

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, insist, only, puzzling, witness};
use crate::page::{Anchor, Cell, Section, fit, millis, number};

pub(super) struct Blinker {
    short: u32,
    word_gap: u32,
    letter_gap: u32,
    send: String,
    /// The length of each flash of a letter, and the letter.
    letters: Vec<(Vec<u32>, String)>,
    stations: Vec<Station>,
}

struct Station {
    word: String,
    frequency: (usize, usize),
    anchor: Anchor,
}

/// "89.9", as numbers that sort.
fn frequency(words: &str) -> Reading<(usize, usize)> {
    let [whole, tenths] = fit("{}.{}", words).ok_or_else(|| puzzling(words))?;
    Ok((number(whole)?, number(tenths)?))
}

/// The flashes of a code, as drawn and as a screen reader says them.
fn code(cell: &Cell, short: u32, long: u32) -> Reading<Vec<u32>> {
    let mut drawn = Vec::new();
    for drawing in cell.drawings() {
        drawn.push(match (&drawing.circles()?[..], &drawing.bars()?[..]) {
            ([_dot], []) => "short",
            ([], [bar]) if bar.x >= 2.0 * bar.y => "long",
            _ => return Err(puzzling(&cell.text)),
        });
    }
    insist!(drawn.join(" ") == cell.text, "{drawn:?} is drawn, and {:?} is said", cell.text);
    Ok(drawn.into_iter().map(|flash| if flash == "short" { short } else { long }).collect())
}

impl Expert for Blinker {
    fn read(section: &mut Section, known: &Known) -> Reading<Self> {
        let [word_gap, letter_gap, send, short, long] = section.says(
            "A lamp spells a five-letter word in short and long flashes, over and over.
             The code is this manual’s own: it is not Morse.
             Wait for the longest pause, {}. The word starts after it.
             Call out the flashes. A pause of {} ends a letter.
             Look up letters until only one word fits.
             Tune to that word’s frequency.
             Press {}.
             Letters
             A dot is a short flash, {}. A bar is a long flash, {}. Read from the left.",
        )?;
        let (short, long) = (millis(&short)?, millis(&long)?);
        let letters = section.lookup()?.into_iter();
        let letters =
            letters.map(|[flashes, letter]| Ok((code(&flashes, short, long)?, letter.text)));
        let [] = section.says("Words")?;
        let stations = section.lookup()?.into_iter().map(|[word, tune]| {
            let [megahertz] = fit("{} MHz", &tune.text).ok_or_else(|| puzzling(&tune.text))?;
            Ok(Station { anchor: word.anchor(), word: word.text, frequency: frequency(megahertz)? })
        });
        let [] = section.says(
            "Strike Sending on a wrong frequency is a strike. The word stays the same.
             The tuner stays where it is.",
        )?;
        Ok(Self {
            short,
            word_gap: millis(&word_gap)?,
            letter_gap: millis(&letter_gap)?,
            send: known.button(send)?,
            letters: letters.collect::<Reading<_>>()?,
            stations: stations.collect::<Reading<_>>()?,
        })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        // The Defuser looks up at any point of the word.
        let mut flashes = defuser.lamp().flashes;
        let glance = defuser.roll(flashes.len());
        flashes.rotate_left(glance);
        let start = only((0..flashes.len()).filter(|&n| flashes[n].0 == self.word_gap), "pause")?;
        flashes.rotate_left(start);

        let (mut word, mut spelling) = (String::new(), Vec::new());
        for letter in flashes.chunk_by(|_, &(dark, _)| dark != self.letter_gap) {
            let lengths = || letter.iter().map(|(_, light)| light);
            let found = self.letters.iter().filter(|(code, _)| code.iter().eq(lengths()));
            let (_, name) = only(found, "letter")?;
            word += name;
            let said = lengths().map(|&light| if light == self.short { "short" } else { "long" });
            spelling.push(format!("{name} is {}", said.collect::<Vec<_>>().join(" ")));
        }
        let station = only(self.stations.iter().filter(|station| station.word == word), "word")?;
        let (spelling, (whole, tenths)) = (spelling.join(", "), station.frequency);
        let answer = format!("The lamp spelled {word}: {spelling}. Send on {whole}.{tenths} MHz.");
        defuser.check_answer(&station.anchor, answer)?;

        loop {
            defuser.talk()?;
            let lamp = defuser.lamp();
            let tuned = frequency(&lamp.tuned)?;
            if tuned == station.frequency {
                return defuser.obey(Order::Push(&self.send));
            }
            if defuser.may_slip(10) {
                defuser.slip(Order::Push(&self.send), &station.anchor)?;
                defuser.check_strike(&format!("Sent on {} MHz.", lamp.tuned))?;
                witness!(defuser.lamp() == lamp, "the word or the tuner changed");
            }
            defuser.obey(Order::Push(if tuned < station.frequency {
                "higher"
            } else {
                "lower"
            }))?;
        }
    }
}
