//! Numbers as a sentence writes them.

use std::fmt;

use fusebook_engine::Millis;

/// A small number as a word, and any other in digits.
pub(super) fn in_words(number: u8) -> impl fmt::Display {
    const WORDS: [&str; 6] = ["zero", "one", "two", "three", "four", "five"];
    fmt::from_fn(move |f| match WORDS.get(usize::from(number)) {
        Some(word) => f.write_str(word),
        None => write!(f, "{number}"),
    })
}

/// A span of time: "1 second", "2.5 seconds".
pub(super) struct Seconds(pub(super) Millis);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = if self.0 == 1000 { "second" } else { "seconds" };
        write!(f, "{} {unit}", f64::from(self.0) / 1000.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_have_no_needless_digits() {
        for (millis, text) in [(250, "0.25 seconds"), (1000, "1 second"), (40_000, "40 seconds")] {
            assert_eq!(Seconds(millis).to_string(), text);
        }
    }

    #[test]
    fn only_small_numbers_are_words() {
        for (number, text) in [(2, "two"), (5, "five"), (6, "6")] {
            assert_eq!(in_words(number).to_string(), text);
        }
    }
}
