//! Reads a run file as people save it, and refuses what is not one before doing any real work.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Run, VERSION};
use crate::{ActError, EDITION};

/// The size of the largest run file.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// The most moves in a run file.
pub const MAX_MOVES: usize = 20_000;
/// Deeper than any run file is nested.
const MAX_DEPTH: usize = 16;
/// The most characters of a parser's message that are passed on. It may quote the file.
const MAX_DETAIL: usize = 300;

/// Why some bytes are not a valid run.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum InvalidRun {
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("the file is not text")]
    NotText,
    #[error("the file is nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("the file is not JSON: {0}")]
    NotJson(String),
    #[error("the file is JSON, but not a run: {0}")]
    NotARun(String),
    #[error("the file has version {0}, and only version {VERSION} is known")]
    UnknownVersion(u64),
    #[error("the run is of edition {0}, and only edition {EDITION} is known")]
    UnknownEdition(u32),
    #[error("the run has {0} moves, and the limit is {MAX_MOVES}")]
    TooManyMoves(usize),
    #[error("move {number} {cause}")]
    BadMove { number: usize, cause: ActError },
}

impl Run {
    /// Reads a run file: JSON in UTF-8, or in UTF-16 with a byte-order mark.
    ///
    /// # Errors
    ///
    /// When the bytes are not a run of a known version, within the limits and in order.
    pub fn read(bytes: &[u8]) -> Result<Self, InvalidRun> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object")]
        struct Versioned {
            version: u64,
        }

        #[derive(Deserialize)]
        struct Counted {
            moves: Vec<IgnoredAny>,
        }

        if bytes.len() > MAX_BYTES {
            return Err(InvalidRun::TooLarge);
        }
        let text = decode(bytes).ok_or(InvalidRun::NotText)?;
        if text.trim().is_empty() {
            return Err(InvalidRun::Empty);
        }
        if depth(&text) > MAX_DEPTH {
            return Err(InvalidRun::TooDeep);
        }
        // Each pass reads a little more, so that the most telling fault is the one that is named.
        let IgnoredAny = parse(&text)?;
        let Versioned { version } = parse(&text)?;
        if version != u64::from(VERSION) {
            return Err(InvalidRun::UnknownVersion(version));
        }
        let Counted { moves } = parse(&text)?;
        if moves.len() > MAX_MOVES {
            return Err(InvalidRun::TooManyMoves(moves.len()));
        }
        let run: Self = parse(&text)?;
        if run.edition != EDITION {
            return Err(InvalidRun::UnknownEdition(run.edition));
        }
        match run.moves.windows(2).position(|pair| pair[0].at > pair[1].at) {
            Some(index) => {
                Err(InvalidRun::BadMove { number: index + 2, cause: ActError::OutOfOrder })
            }
            None => Ok(run),
        }
    }
}

fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (units, []) = bytes.as_chunks() else { return None };
        char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok).collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    }
}

/// The deepest nesting of brackets. No string in a run file holds one.
fn depth(text: &str) -> usize {
    let depths = text.bytes().scan(0usize, |depth, byte| {
        match byte {
            b'[' | b'{' => *depth += 1,
            b']' | b'}' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, InvalidRun> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let printable = message.chars().map(|c| if c.is_control() { ' ' } else { c });
        let detail = printable.take(MAX_DETAIL).collect();
        if error.is_data() { InvalidRun::NotARun(detail) } else { InvalidRun::NotJson(detail) }
    })
}
