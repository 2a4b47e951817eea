//! Hears from PostgreSQL which games other processes have changed.

use std::convert::Infallible;
use std::time::Duration;

use sqlx::PgPool;
use sqlx::pool::PoolOptions;
use sqlx::postgres::PgListener;
use tokio::sync::broadcast::Sender;
use tokio::time::{sleep, timeout};

/// Notices that may wait to be read. A reader that falls further behind checks every game.
pub(crate) const QUEUE: usize = 4096;

/// Every heartbeat makes a notice, so a listener that hears nothing for this long is cut off.
const SILENCE: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_millis(250);

/// A hint to read the database. It carries no state, so one that comes twice does no harm.
#[derive(Debug, Clone)]
pub(crate) enum Notice {
    /// This game has a change with this number.
    Changed(String, i64),
    /// Notices may have been lost.
    Missed,
}

/// Passes notices on until the pool is closed.
pub(crate) async fn relay(pool: PgPool, notices: Sender<Notice>) {
    while !pool.is_closed() {
        let Err(error) = listen(&pool, &notices).await;
        tracing::debug!(%error, "listening for changes again");
        sleep(RETRY).await;
    }
}

async fn listen(
    pool: &PgPool,
    notices: &Sender<Notice>,
) -> Result<Infallible, Box<dyn std::error::Error + Send + Sync>> {
    // With a pool of its own, a connection that hangs takes no place from the queries.
    let own =
        PoolOptions::new().max_connections(1).connect_lazy_with((*pool.connect_options()).clone());
    let mut listener = timeout(SILENCE, PgListener::connect_with(&own)).await??;
    listener.eager_reconnect(false);
    timeout(SILENCE, listener.listen("fusebook")).await??;
    _ = notices.send(Notice::Missed);
    loop {
        let notice =
            timeout(SILENCE, listener.try_recv()).await??.ok_or("the connection was lost")?;
        if let Some((game, number)) = notice.payload().split_once(' ') {
            _ = notices.send(Notice::Changed(game.to_owned(), number.parse()?));
        }
    }
}
