//! Checks one seed from outside its generator, and keeps count of how hard it was to write.

use std::collections::BTreeMap;

use crate::registry::{Registered, Visitor};
use crate::stream::Stream;
use crate::{FailedPlay, Fate, GenerateError, ModuleId, RuleBook, RuleSeed, Try, trial};

/// How many times a sweep plays each module under each seed.
pub const PLAYS: u32 = 100;

/// The SHA-256 of a rule book's canonical encoding.
pub type Digest = [u8; 32];

/// A seed that a sweep found wanting.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// It has no rule book.
    #[error(transparent)]
    Generate(#[from] GenerateError),
    /// Its rule book has a module that could not be played.
    #[error("seed {0}, module {1}: {2}")]
    Play(RuleSeed, ModuleId, FailedPlay),
}

/// Generates a seed's rule book, and plays every module on a stream that the generator never saw.
///
/// # Errors
///
/// On the first module that fails.
pub fn check(seed: RuleSeed, tally: &mut Tally) -> Result<Digest, Failure> {
    struct Play<'a>(&'a RuleBook);

    impl Visitor for Play<'_> {
        type Output = Result<(), FailedPlay>;

        fn visit<M: Registered>(self) -> Self::Output {
            let stream = Stream::new(format!("sweep:{}/{}", self.0.seed(), M::ID));
            trial::run::<M>(M::rules(self.0.modules()), PLAYS, stream)
        }
    }

    let mut tries = 0;
    let book = RuleBook::traced(seed, |Try { module, fate, .. }| {
        let effort = tally.0.entry(module).or_default();
        tries += 1;
        match fate {
            Fate::Filtered(reason) => effort.reject(reason, 1),
            Fate::Unsolvable(_) => effort.reject("the solvability test failed", 1),
            Fate::Accepted(_) => {
                effort.seeds += 1;
                effort.worst = effort.worst.max(Some((std::mem::take(&mut tries), seed)));
            }
        }
    })?;
    for module in ModuleId::ALL {
        module.accept(Play(&book)).map_err(|play| Failure::Play(seed, module, play))?;
    }
    Ok(book.digest)
}

/// How hard each module's rules were to find, over some seeds.
#[derive(Debug, Clone, Default)]
pub struct Tally(pub BTreeMap<ModuleId, Effort>);

impl Tally {
    /// Adds the tally of other seeds.
    pub fn merge(&mut self, other: Self) {
        for (module, more) in other.0 {
            let effort = self.0.entry(module).or_default();
            effort.seeds += more.seeds;
            effort.worst = effort.worst.max(more.worst);
            more.rejections.into_iter().for_each(|(reason, count)| effort.reject(reason, count));
        }
    }
}

/// How hard one module's rules were to find.
#[derive(Debug, Clone, Default)]
pub struct Effort {
    /// The seeds under which they were found.
    pub seeds: u32,
    /// The most tries under any one seed, and the last seed that took so many.
    pub worst: Option<(u32, RuleSeed)>,
    /// The tries that were rejected, by reason.
    pub rejections: BTreeMap<&'static str, u32>,
}

impl Effort {
    fn reject(&mut self, reason: &'static str, count: u32) {
        *self.rejections.entry(reason).or_default() += count;
    }

    /// All the tries, accepted or not.
    pub fn tries(&self) -> u32 {
        self.seeds + self.rejections.values().sum::<u32>()
    }
}
