//! Run files: a finished round written down, so that anyone can play it again.

mod read;

use std::sync::Arc;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

pub use self::read::{InvalidRun, MAX_BYTES, MAX_MOVES};
use crate::{Bomb, BombSeed, EDITION, Millis, RuleBook, RuleSeed, Setup, Timed};

/// The version of the format that is written.
const VERSION: u32 = 1;

/// The key with which a server signs its runs.
#[derive(Clone)]
pub struct SigningKey(Hmac<Sha256>);

impl SigningKey {
    /// The key for a secret of any length.
    #[expect(clippy::missing_panics_doc, reason = "HMAC takes keys of any length")]
    pub fn new(secret: &[u8]) -> Self {
        Self(Hmac::new_from_slice(secret).expect("HMAC takes keys of any length"))
    }
}

impl std::fmt::Debug for SigningKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SigningKey").finish_non_exhaustive()
    }
}

/// The seeds, the set-up and the moves of one round. It holds no outcome: a replay works that out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    version: u32,
    edition: u32,
    seed: RuleSeed,
    bomb: Issue,
    moves: Vec<Timed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    signature: Option<String>,
}

/// The bomb as it was issued.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Issue {
    seed: BombSeed,
    setup: Setup,
}

impl Run {
    /// Writes down a bomb's round, and signs it unless it was practice.
    pub fn record(bomb: &Bomb, key: &SigningKey) -> Self {
        let mut run = Self {
            version: VERSION,
            edition: EDITION,
            seed: bomb.book().seed(),
            bomb: Issue { seed: bomb.seed(), setup: bomb.setup().clone() },
            moves: bomb.acts().to_vec(),
            signature: None,
        };
        if !bomb.is_practice() {
            run.signature = Some(hex::encode(run.mac(key).finalize().into_bytes()));
        }
        run
    }

    /// The file's text.
    #[expect(clippy::missing_panics_doc, reason = "plain data always has a JSON form")]
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a run is plain data")
    }

    /// The manual that the round was played under.
    pub fn seed(&self) -> RuleSeed {
        self.seed
    }

    /// Whether this key signed the run as it now stands.
    pub fn is_signed_by(&self, key: &SigningKey) -> bool {
        let signature = self.signature.as_ref().and_then(|text| hex::decode(text).ok());
        signature.is_some_and(|signature| self.mac(key).verify_slice(&signature).is_ok())
    }

    /// Signs what the file says, not how it is laid out, so that reformatting it is harmless.
    fn mac(&self, key: &SigningKey) -> Hmac<Sha256> {
        key.0.clone().chain_update(Self { signature: None, ..self.clone() }.to_json())
    }

    /// Deals the bomb again under `book`, which is that of [`seed`](Self::seed), makes the moves,
    /// and lets time run until the round ends.
    ///
    /// # Errors
    ///
    /// When a move could not have been made.
    pub fn replay(&self, book: Arc<RuleBook>) -> Result<Bomb, InvalidRun> {
        let mut bomb = Bomb::deal(book, self.bomb.seed, self.bomb.setup.clone());
        for (number, &timed) in (1..).zip(&self.moves) {
            bomb.act(timed).map_err(|cause| InvalidRun::BadMove { number, cause })?;
        }
        bomb.advance(Millis::MAX);
        Ok(bomb)
    }
}
