//! Ends the games that nobody is watching when their time comes, and deletes old ones.

use std::sync::Arc;
use std::time::Duration;

use fusebook_game::{Game, Phase, Time};

use crate::{Games, Unavailable};

/// How often each open game is looked at.
pub(crate) const EVERY: Duration = Duration::from_mins(1);
/// The reviewed games that may wait for a receiver.
pub(crate) const QUEUE: usize = 1024;
/// The pause between one batch of work and the next.
const PAUSE: Duration = Duration::from_secs(2);
/// How long the heartbeat of a process that is gone is kept. Every game that names the process
/// has taken note of it long before.
const HEARTBEATS_KEPT_MS: i64 = 60 * 60 * 1000;

pub(crate) async fn keep_reviewing<G: Game>(games: Arc<Games<G>>) {
    let (clock, mut since) = (games.store.clock(), games.store.clock().now());
    while !games.store.is_stopped() {
        clock.sleep_until(clock.now() + PAUSE).await;
        if review(&games, since).await.is_err() {
            since = clock.now();
        }
    }
}

/// `since` is the time from which reviews have gone on without a break.
async fn review<G: Game>(games: &Arc<Games<G>>, since: Time) -> Result<(), Unavailable> {
    let (store, database) = (&games.store, &games.store.database);
    let now = store.present()?.now;
    while let Some(id) = store.run(database.claim_review(G::KIND, now, now + EVERY)).await? {
        // One game that cannot be opened must not hold up the others.
        let Ok(Some(mut game)) = games.find(&id).await else { continue };
        match game.current().await?.phase() {
            ended @ Phase::Ended { .. } => store.run(database.set_phase(&id, ended)).await?,
            Phase::Waiting | Phase::Running => _ = games.reviewed.send(id),
        }
    }
    while store.run(database.delete_game(G::KIND, now)).await? {}

    // After a long outage, games still need the old heartbeats until each has had its review.
    if since + 5 * EVERY < now {
        store.run(database.delete_processes(HEARTBEATS_KEPT_MS)).await?;
    }
    Ok(())
}
