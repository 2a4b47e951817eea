//! Keyed streams of random numbers.
//!
//! Only raw words come from `rand_chacha`. Range sampling and shuffling are implemented here,
//! because `rand`'s results vary by version and with features that any dependency can turn on.

use std::fmt::Display;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// A deterministic generator for a text key: `ChaCha8`, seeded with the key's SHA-256.
#[derive(Debug, Clone)]
pub(crate) struct Stream {
    key: String,
    words: ChaCha8Rng,
}

impl Stream {
    pub(crate) fn new(key: String) -> Self {
        let words = ChaCha8Rng::from_seed(Sha256::digest(&key).into());
        Self { key, words }
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// Derives the stream `<key>/<name>`, which is independent of this stream's position.
    pub(crate) fn fork(&self, name: impl Display) -> Self {
        Self::new(format!("{}/{name}", self.key))
    }

    /// Rolls fair dice with these numbers of sides, each counted from 0.
    ///
    /// All dice come from one 64-bit word, by applying Lemire's multiply-and-reject method once per
    /// die, so the product of the sides must fit in 64 bits.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "splits a product into its halves")]
    pub(crate) fn roll<const N: usize>(&mut self, sides: [u8; N]) -> [u8; N] {
        let outcomes: u64 = sides.iter().map(|&side| u64::from(side)).product();
        loop {
            let mut rest = self.words.next_u64();
            let mut faces = sides;
            for face in &mut faces {
                let product = u128::from(rest) * u128::from(*face);
                (*face, rest) = ((product >> 64) as u8, product as u64);
            }
            if rest >= outcomes || rest >= outcomes.wrapping_neg() % outcomes {
                return faces;
            }
        }
    }

    /// A number from 0 up to, but not including, `bound`.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "splits a product into its halves")]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.words.next_u32()) * u64::from(bound);
            let rest = product as u32;
            if rest >= bound || rest >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A random index in `0..len`.
    #[inline]
    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(u32::try_from(len).expect("pools are small")) as usize
    }

    /// Returns true with probability `times / out_of`.
    pub(crate) fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    #[inline]
    pub(crate) fn pick<T: Copy>(&mut self, pool: &[T]) -> T {
        pool[self.index(pool.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        self.partial_shuffle(items.len().saturating_sub(1), items);
    }

    /// `N` different members of the pool, in random order.
    #[expect(clippy::inline_always, reason = "the sizes are then constants, and the loops unroll")]
    #[inline(always)]
    pub(crate) fn sample<T: Copy, const N: usize>(&mut self, mut pool: impl AsMut<[T]>) -> [T; N] {
        let pool = pool.as_mut();
        self.partial_shuffle(N, pool);
        std::array::from_fn(|place| pool[place])
    }

    /// Like [`Self::sample`], for a count that is not a constant.
    pub(crate) fn choose<T: Copy>(&mut self, count: usize, pool: &[T]) -> Vec<T> {
        let mut pool = pool.to_vec();
        self.partial_shuffle(count, &mut pool);
        pool.truncate(count);
        pool
    }

    /// The first `count` steps of a Fisher–Yates shuffle, using one random word per four steps.
    #[expect(clippy::inline_always, reason = "as for `sample`")]
    #[inline(always)]
    pub(crate) fn partial_shuffle<T>(&mut self, count: usize, items: &mut [T]) {
        for start in (0..count).step_by(4) {
            let left = side(&items[start..]);
            let offsets = self.roll([0, 1, 2, 3].map(|n| left.saturating_sub(n).max(1)));
            for (place, offset) in (start..count).zip(offsets) {
                items.swap(place, place + usize::from(offset));
            }
        }
    }

    /// Retries `draw` until `good` accepts, at most `cap` times. The last draw is returned
    /// unchecked, and the filter rejects it if it is bad.
    pub(crate) fn redraw<T>(
        &mut self,
        cap: u32,
        mut draw: impl FnMut(&mut Self) -> T,
        mut good: impl FnMut(&T) -> bool,
    ) -> T {
        for _ in 1..cap {
            let drawn = draw(self);
            if good(&drawn) {
                return drawn;
            }
        }
        draw(self)
    }
}

/// The number of sides of a die that picks one of these items, for [`Stream::roll`].
#[inline]
pub(crate) fn side<T>(items: &[T]) -> u8 {
    u8::try_from(items.len()).expect("pools are small")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    fn stream(key: &str) -> Stream {
        Stream::new(key.to_owned())
    }

    #[test]
    fn a_fork_does_not_depend_on_its_parents_draws() {
        let mut parent = stream("rules:42");
        parent.below(10);
        let mut fork = parent.fork("wires").fork("try0");
        assert_eq!(fork.key(), "rules:42/wires/try0");
        assert_eq!(fork.roll([200; 8]), stream("rules:42/wires/try0").roll([200; 8]));
    }

    #[test]
    fn draws_are_pinned() {
        let mut stream = stream("rules:42");
        let mut shuffled = [0, 1, 2, 3, 4, 5];
        stream.shuffle(&mut shuffled);
        let drawn = (shuffled, stream.below(1_000_000), stream.roll([6, 34, 255]));
        assert_eq!(drawn, ([5, 3, 0, 4, 2, 1], 917_146, [4, 8, 137]));
    }

    #[track_caller]
    fn check_even<T: Ord>(outcomes: usize, mut draw: impl FnMut(&mut Stream) -> T) {
        let mut stream = stream("even");
        let mut counts = BTreeMap::new();
        for _ in 0..outcomes * 10_000 {
            *counts.entry(draw(&mut stream)).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), outcomes);
        assert!(counts.values().all(|count| (9_600..10_400).contains(count)));
    }

    #[test]
    fn draws_are_even() {
        check_even(7, |stream| stream.below(7));
        check_even(30, |stream| stream.roll([2, 3, 5]));
        check_even(20, |stream| stream.sample::<_, 2>([1, 2, 3, 4, 5]));
        // Without rejection, a third of these would be twice as likely as the rest.
        check_even(3, |stream| stream.below(3 << 30) % 3);
    }
}
