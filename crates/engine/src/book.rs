//! A manual's rules for every module, and the check code that distinguishes manuals.

use std::fmt;

use serde::Serialize;
use serde::ser::SerializeMap;
use sha2::{Digest, Sha256};

use crate::generate::{GenerateError, Try};
use crate::{EDITION, Level, ManualId, Modules, RuleSeed};

/// Everything that one manual prints. Its serialized form is the API's JSON response.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct RuleBook {
    #[serde(flatten, serialize_with = "as_fields")]
    id: ManualId,
    edition: u32,
    check: CheckCode,
    modules: Modules,
    #[serde(skip)]
    pub(crate) digest: [u8; 32],
}

impl RuleBook {
    /// An upper bound on a rule book's memory use in bytes, for cache accounting.
    pub const FOOTPRINT: usize = size_of::<Self>() + 1024;

    /// Generates a manual's rule book, which takes 1 to 3 ms. Fails if a module runs out of tries.
    pub fn generate(manual: ManualId) -> Result<Self, GenerateError> {
        Self::traced(manual, |_| {})
    }

    /// Generates a seed's rule book at the Standard level.
    pub fn for_seed(seed: RuleSeed) -> Result<Self, GenerateError> {
        Self::generate(seed.into())
    }

    /// Like [`Self::generate`], but calls `observe` for each try. The standard manual has no tries.
    pub(crate) fn traced(
        manual: ManualId,
        mut observe: impl FnMut(Try),
    ) -> Result<Self, GenerateError> {
        Ok(Self::bind(manual, Modules::generate(manual, &mut observe)?))
    }

    /// The standard manual's rule book, from the data files.
    pub fn standard() -> Self {
        Self::generate(ManualId::STANDARD).expect("stored rules need no tries")
    }

    fn bind(id: ManualId, modules: Modules) -> Self {
        // The canonical encoding is the compact JSON. It leaves out the seed, so that two seeds
        // with the same rules would have the same digest.
        let encoding = serde_json::to_vec(&modules).expect("rules are plain data");
        let digest = Sha256::digest(encoding).into();
        Self { id, edition: EDITION, check: CheckCode::of(&digest), modules, digest }
    }

    /// Which manual this is.
    pub fn id(&self) -> ManualId {
        self.id
    }

    /// The manual's seed.
    pub fn seed(&self) -> RuleSeed {
        self.id.seed
    }

    /// The manual's level.
    pub fn level(&self) -> Level {
        self.id.level
    }

    /// The code that players compare to confirm that they have the same rules.
    pub fn check(&self) -> CheckCode {
        self.check
    }

    /// The rules of each module.
    pub fn modules(&self) -> &Modules {
        &self.modules
    }
}

/// Serializes the seed, and the other fields where they are not the defaults.
fn as_fields<S: serde::Serializer>(id: &ManualId, to: S) -> Result<S::Ok, S::Error> {
    let mut fields = to.serialize_map(None)?;
    fields.serialize_entry("seed", &id.seed)?;
    id.fields().try_for_each(|(name, value)| fields.serialize_entry(name, value))?;
    fields.end()
}

/// Four distinct letters derived from a rule book's digest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
