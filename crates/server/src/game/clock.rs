//! The one clock of rounds and rooms. A time is the span since the server started.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Query, State};
use serde::Deserialize;
use tokio::sync::watch;
use tokio::time::{Instant, sleep};

use crate::app::App;

pub(super) struct Clock {
    started: Instant,
    /// Zero, except under test.
    skipped: watch::Sender<Duration>,
}

impl Clock {
    pub(super) fn start() -> Self {
        Self { started: Instant::now(), skipped: watch::Sender::default() }
    }

    pub(super) fn now(&self) -> Duration {
        self.started.elapsed() + *self.skipped.borrow()
    }

    /// Ends at that time, or sooner if the clock jumps.
    pub(super) async fn sleep_until(&self, time: Duration) {
        let mut jumps = self.skipped.subscribe();
        tokio::select! {
            () = sleep(time.saturating_sub(self.now())) => {}
            _ = jumps.changed() => {}
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Skip {
    ms: u32,
}

pub(super) async fn skip(State(app): State<Arc<App>>, Query(Skip { ms }): Query<Skip>) {
    app.game.clock.skipped.send_modify(|skipped| *skipped += Duration::from_millis(ms.into()));
}
