//! The database's clock, carried on by a monotonic one, so that all processes agree on the time.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant};

use fusebook_game::Time;
use tokio::sync::watch;

/// The time of all games.
pub struct Clock {
    started: Instant,
    /// The database's time at `started`.
    offset: AtomicI64,
    /// Zero, except under test.
    skipped: watch::Sender<Duration>,
}

impl Clock {
    pub(crate) fn new() -> Self {
        Self {
            started: Instant::now(),
            offset: AtomicI64::new(0),
            skipped: watch::Sender::default(),
        }
    }

    /// The time.
    pub fn now(&self) -> Time {
        self.game_time(self.offset.load(Ordering::Relaxed)) + self.started.elapsed()
    }

    /// Jumps forward. This is for tests, which cannot wait for a timer to run out.
    pub fn skip(&self, span: Duration) {
        self.skipped.send_modify(|skipped| *skipped += span);
    }

    /// Ends at that time, or sooner if the clock skips.
    pub(crate) async fn sleep_until(&self, time: Time) {
        let mut skips = self.skipped.subscribe();
        tokio::select! {
            () = tokio::time::sleep(time.since(self.now())) => {}
            _ = skips.changed() => {}
        }
    }

    /// A reading of the database's clock, as games count it.
    pub(crate) fn game_time(&self, reading: i64) -> Time {
        Time(reading) + *self.skipped.borrow()
    }

    /// Takes a reading as it is.
    pub(crate) fn set(&self, reading: i64) {
        self.offset.store(self.offset_for(reading), Ordering::Relaxed);
    }

    /// Takes a reading into account. A slow answer is an old one, so the clock follows forward at
    /// once, but back by only a millisecond, which is enough for any drift.
    pub(crate) fn adjust(&self, reading: i64) {
        let least = self.offset.load(Ordering::Relaxed) - 1;
        self.offset.store(self.offset_for(reading).max(least), Ordering::Relaxed);
    }

    fn offset_for(&self, reading: i64) -> i64 {
        reading - (Time(0) + self.started.elapsed()).0
    }
}
