//! Passcode.
//!
//! Counted: the list is 35 different five-letter words in order.
//!
//! Sampled, since only dealing makes wheels: every word is dealt. Against all 35 words, each deal's
//! wheels of six letters spell exactly one, which is not showing, and the first wheel leaves at
//! least three. The word passes, and a word that is one letter off is a strike.

use fusebook_engine::modules::passcode::{Move, Wheel, Word};
use fusebook_engine::{ModuleId, Ordinal};

use crate::bench::{check_all_dealt, view};
use crate::books::{count, sample};
use crate::tally::distinct;

#[test]
fn counted() {
    assert!(distinct(Word::ALL.map(Word::name)) >= 200);
    count(|rules| {
        let words: Vec<_> = rules.passcode.words().iter().map(|word| word.name()).collect();
        assert!(words.len() == 35 && words.is_sorted_by(|a, b| a < b), "{words:?}");
        assert!(words.iter().all(|word| word.len() == 5), "{words:?}");
    });
}

fn letters(wheel: Wheel) -> Vec<char> {
    let turns = std::iter::successors(Some(wheel), |wheel| Some(wheel.forward()));
    let letters: Vec<_> = turns.map(Wheel::showing).take(7).collect();
    assert!(distinct(&letters) == 6 && letters[0] == letters[6], "{letters:?}");
    letters
}

#[test]
fn sampled() {
    sample(|book| {
        let words = book.modules().passcode.words();
        check_all_dealt(book, ModuleId::Passcode, words.iter().copied(), |bench| {
            let wheels = view!(bench, Passcode).wheels.map(letters);
            let fitting = |wheels: &[Vec<char>]| -> Vec<Word> {
                let fits =
                    |w: &Word| wheels.iter().zip(w.name().chars()).all(|(on, l)| on.contains(&l));
                words.iter().copied().filter(fits).collect()
            };
            assert!(fitting(&wheels[..1]).len() >= 3);
            let [word] = fitting(&wheels)[..] else { panic!("{:?} fit", fitting(&wheels)) };
            assert!(!bench.copy().passes(Move::Submit), "{word} is showing");

            for (place, letter) in Ordinal::ALL.into_iter().zip(word.name().chars()) {
                while view!(bench, Passcode).wheels[place.index()].showing() != letter {
                    bench.make(Move::Forward(place));
                }
            }
            for place in Ordinal::ALL.into_iter().take(5) {
                let mut slip = bench.copy();
                slip.make(Move::Back(place));
                assert!(!slip.passes(Move::Submit));
            }
            bench.make(Move::Submit);
            assert!(bench.is_solved());
            [word]
        });
    });
}
