//! The five characters that name a room.

use std::fmt;
use std::str::FromStr;

use crate::game::token;

/// Nothing that passes for another character, and no vowels, so that a code is never a word.
const ALPHABET: &[u8; 23] = b"23456789CDFHJKMNPRTVWXY";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Code([u8; 5]);

impl Code {
    pub(super) fn random() -> Self {
        let letter = |_| ALPHABET[(token::random() % ALPHABET.len() as u128) as usize];
        Self(std::array::from_fn(letter))
    }

    /// The room's one true address.
    pub(super) fn path(self) -> String {
        format!("/room/{self}")
    }
}

/// Takes any case, spaces and hyphens, and a pasted link to the room.
impl FromStr for Code {
    type Err = ();

    fn from_str(typed: &str) -> Result<Self, ()> {
        let code = typed.trim().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let code: String = code.chars().filter(|&c| !c.is_whitespace() && c != '-').collect();
        let code: [u8; 5] = code.to_ascii_uppercase().as_bytes().try_into().or(Err(()))?;
        code.iter().all(|letter| ALPHABET.contains(letter)).then_some(Self(code)).ok_or(())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| write!(f, "{}", char::from(letter)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for typed in
            ["K7MPX", "k7mpx", " k7 m p\u{a0}X ", "K7-MPX", "https://example.org/room/K7MPX/"]
        {
            assert_eq!(typed.parse::<Code>().unwrap().to_string(), "K7MPX");
        }
        for typed in ["", "K7MP", "K7MPXX", "K0MPX", "K7MÉ", "<b>7"] {
            assert_eq!(typed.parse::<Code>(), Err(()), "{typed}");
        }
    }
}
