//! A set of the keys that came up lately, in fixed memory and with no lock.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};

/// A key is forgotten when another takes its slot: on average, after this many others.
const SLOTS: u64 = 1 << 16;

pub(super) struct Recent {
    hasher: RandomState,
    /// The hash of the latest key in each.
    slots: Box<[AtomicU64]>,
}

impl Recent {
    pub(super) fn new() -> Self {
        Self { hasher: RandomState::new(), slots: (0..SLOTS).map(|_| AtomicU64::new(0)).collect() }
    }

    /// Adds a key, and says whether it was there already.
    pub(super) fn repeats(&self, key: impl Hash) -> bool {
        let (slot, hash) = self.slot(key);
        slot.swap(hash, Ordering::Relaxed) == hash
    }

    pub(super) fn insert(&self, key: impl Hash) {
        self.repeats(key);
    }

    pub(super) fn contains(&self, key: impl Hash) -> bool {
        let (slot, hash) = self.slot(key);
        slot.load(Ordering::Relaxed) == hash
    }

    fn slot(&self, key: impl Hash) -> (&AtomicU64, u64) {
        let hash = self.hasher.hash_one(key);
        (&self.slots[(hash % SLOTS) as usize], hash)
    }
}
