//! A seed's rules for every module, and the code that tells one manual from another.

use std::fmt;

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::generate::{GenerateError, Try};
use crate::{EDITION, Modules, RuleSeed};

/// Everything that one manual prints. Its JSON is the API's.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct RuleBook {
    seed: RuleSeed,
    edition: u32,
    check: CheckCode,
    modules: Modules,
    #[serde(skip)]
    pub(crate) digest: [u8; 32],
}

impl RuleBook {
    /// More than the bytes that one rule book keeps in memory, for a cache to count.
    pub const FOOTPRINT: usize = size_of::<Self>() + 512;

    /// The rule book of a seed. This is a millisecond or two of work.
    ///
    /// # Errors
    ///
    /// When a module runs out of tries.
    pub fn for_seed(seed: RuleSeed) -> Result<Self, GenerateError> {
        Self::traced(seed, |_| {})
    }

    /// The same, telling `observe` of every try. The standard manual has none.
    pub(crate) fn traced(
        seed: RuleSeed,
        mut observe: impl FnMut(Try),
    ) -> Result<Self, GenerateError> {
        if seed == RuleSeed::STANDARD {
            return Ok(Self::standard());
        }
        Ok(Self::bind(seed, Modules::generate(seed, &mut observe)?))
    }

    /// The standard manual's rule book, from the data files.
    pub fn standard() -> Self {
        Self::bind(RuleSeed::STANDARD, Modules::stored())
    }

    fn bind(seed: RuleSeed, modules: Modules) -> Self {
        // The canonical encoding is the compact JSON. It leaves out the seed, so that two seeds
        // with the same rules would have the same digest.
        let encoding = serde_json::to_vec(&modules).expect("rules are plain data");
        let digest = Sha256::digest(encoding).into();
        Self { seed, edition: EDITION, check: CheckCode::of(&digest), modules, digest }
    }

    /// The seed.
    pub fn seed(&self) -> RuleSeed {
        self.seed
    }

    /// The check code.
    pub fn check(&self) -> CheckCode {
        self.check
    }

    /// The rules of each module.
    pub fn modules(&self) -> &Modules {
        &self.modules
    }
}

/// Four different letters that follow from a rule book's contents.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CheckCode([char; 4]);

impl CheckCode {
    /// No vowels, so that a code is never a word, and no two whose names rhyme.
    const LETTERS: [char; 10] = ['H', 'J', 'L', 'M', 'Q', 'R', 'S', 'W', 'X', 'Z'];

    fn of(digest: &[u8; 32]) -> Self {
        let mut letters = Self::LETTERS.to_vec();
        Self(std::array::from_fn(|place| {
            let number = u16::from_be_bytes([digest[2 * place], digest[2 * place + 1]]);
            letters.remove(usize::from(number) % letters.len())
        }))
    }
}

impl fmt::Display for CheckCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| write!(f, "{letter}"))
    }
}

impl Serialize for CheckCode {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
