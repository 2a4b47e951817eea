//! A database in use, and the heartbeat by which this process shows that it is alive.
//!
//! A process has an id for as long as it writes heartbeats on time and no query fails. Then the
//! id is dead for good, every game treats it as a crash, and the process takes a new one as soon
//! as it can. So a crash, a restart, a lost database and a full disk are all one case.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use fusebook_game::{Connection, Heartbeat, Heartbeats, Present, ProcessId};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::sync::{Semaphore, broadcast, watch};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::database::Pool;
use crate::notices::{self, Notice};
use crate::{Clock, Database, OpenError};

/// The pause between heartbeats.
const BEAT: Duration = Duration::from_millis(500);
/// The silence after which a process is gone. It bounds the time that an outage can cost a round.
const PATIENCE: Duration = Duration::from_secs(2);
const PATIENCE_MS: i64 = PATIENCE.as_secs().cast_signed() * 1000;
/// How long one query may take.
const QUERY_TIME: Duration = Duration::from_secs(5);

/// Games cannot be served just now. The cause has been logged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the database is not available")]
pub struct Unavailable;

/// Which processes are alive. Watchers are woken when this process loses its id or another is found gone.
#[derive(Default)]
pub(crate) struct Liveness {
    /// This process's id, and until when the others will take it for alive.
    process: Option<(ProcessId, Instant)>,
    heartbeats: Arc<Heartbeats>,
    is_stopped: bool,
}

/// A database in use.
pub struct Store {
    pub(crate) database: Database,
    pub(crate) liveness: watch::Sender<Liveness>,
    pub(crate) notices: broadcast::Sender<Notice>,
    clock: Arc<Clock>,
    /// Queries wait here and not in the pool, so that a heartbeat never queues behind a crowd.
    turns: Semaphore,
    connections: AtomicU64,
    delays: Histogram,
    errors: Counter,
}

impl Store {
    /// Enters this process in the database, and keeps it there until [`stop`](Self::stop).
    ///
    /// # Errors
    ///
    /// When the database cannot be written.
    pub async fn start(
        database: Database,
        registry: &mut Registry,
    ) -> Result<Arc<Self>, OpenError> {
        let store = Arc::new(Self {
            turns: Semaphore::new(database.connections().max(3) as usize - 1),
            database,
            liveness: watch::Sender::default(),
            notices: broadcast::Sender::new(notices::QUEUE),
            clock: Arc::new(Clock::new()),
            connections: AtomicU64::new(0),
            delays: Histogram::new(exponential_buckets(0.000_25, 4.0, 8)),
            errors: Counter::default(),
        });
        registry.register(
            "database_seconds",
            "Time for a query, with its wait",
            store.delays.clone(),
        );
        registry.register("database_errors", "Failed queries and heartbeats", store.errors.clone());

        let id = store.enter(None).await?;
        tokio::spawn(Arc::clone(&store).keep_beating(id));
        if let Pool::Postgres(pool) = &store.database.pool {
            tokio::spawn(notices::relay(pool.clone(), store.notices.clone()));
        }
        Ok(store)
    }

    /// The time of all games.
    pub fn clock(&self) -> &Arc<Clock> {
        &self.clock
    }

    /// What a game is to be told now.
    ///
    /// # Errors
    ///
    /// While this process has no id.
    pub fn present(&self) -> Result<Present, Unavailable> {
        let liveness = self.liveness.borrow();
        let alive = liveness.process.filter(|&(_, until)| Instant::now() < until);
        let (process, _) = alive.ok_or(Unavailable)?;
        Ok(Present { now: self.clock.now(), process, heartbeats: Arc::clone(&liveness.heartbeats) })
    }

    /// Reads the heartbeats now, for a player who may have come straight from a crashed process.
    ///
    /// # Errors
    ///
    /// When the database fails.
    pub async fn read_heartbeats(&self) -> Result<(), Unavailable> {
        self.run(self.fetch_heartbeats()).await
    }

    /// Writes a last heartbeat, which stops this process's timers where they stand.
    pub async fn stop(&self) {
        if let Ok(Present { process, .. }) = self.present() {
            // If this fails, the others find out from the silence.
            _ = timeout(BEAT, self.database.beat(process, PATIENCE_MS, true)).await;
        }
        self.liveness
            .send_modify(|liveness| (liveness.process, liveness.is_stopped) = (None, true));
    }

    /// Closes the database, which leaves an SQLite file whole without its log.
    pub async fn close(&self) {
        _ = timeout(BEAT, self.database.close()).await;
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.liveness.borrow().is_stopped
    }

    pub(crate) fn new_connection(&self) -> Result<Connection, Unavailable> {
        let number = self.connections.fetch_add(1, Ordering::Relaxed);
        Ok(Connection { process: self.present()?.process, number })
    }

    /// Runs a query in its turn. If it fails, this process loses its id.
    pub(crate) fn run<T>(
        &self,
        query: impl Future<Output = sqlx::Result<T>>,
    ) -> impl Future<Output = Result<T, Unavailable>> {
        // A query's future is kilobytes, which every idle socket would otherwise keep room for.
        let query = Box::pin(query);
        async {
            let start = Instant::now();
            let _turn = self.turns.acquire().await;
            let process = self.present()?.process;
            let result = timeout(QUERY_TIME, query).await;
            self.delays.observe(start.elapsed().as_secs_f64());
            let result = result.map_err(|_| self.fail(process, "a query got no answer"))?;
            result.map_err(|error| self.fail(process, error))
        }
    }

    fn fail(&self, process: ProcessId, cause: impl Display) -> Unavailable {
        self.errors.inc();
        let lose =
            |liveness: &mut Liveness| liveness.process.take_if(|(id, _)| *id == process).is_some();
        if self.liveness.send_if_modified(lose) {
            tracing::error!(%cause, "the database has failed, and games wait until it is back");
        }
        Unavailable
    }

    async fn keep_beating(self: Arc<Self>, mut id: ProcessId) {
        loop {
            sleep(BEAT).await;
            if self.is_stopped() {
                return;
            }
            let process = self.liveness.borrow().process;
            if let Some((_, until)) = process {
                match timeout_at(until, self.beat(id)).await {
                    Ok(Ok(true)) => {}
                    Ok(Ok(false)) | Err(_) => _ = self.fail(id, "a heartbeat came too late"),
                    Ok(Err(error)) => _ = self.fail(id, error),
                }
            } else if let Ok(Ok(new)) = timeout(QUERY_TIME, self.enter(Some(id))).await {
                tracing::info!("the database is back");
                id = new;
            } else {
                self.errors.inc();
            }
        }
    }

    async fn enter(&self, former: Option<ProcessId>) -> sqlx::Result<ProcessId> {
        let until = Instant::now() + PATIENCE;
        let (id, now) = self.database.add_process(former).await?;
        self.clock.set(now);
        self.fetch_heartbeats().await?;
        self.liveness.send_modify(|liveness| {
            liveness.process = (!liveness.is_stopped).then_some((ProcessId(id), until));
        });
        Ok(ProcessId(id))
    }

    /// Says whether the heartbeat was in time.
    async fn beat(&self, id: ProcessId) -> sqlx::Result<bool> {
        let next = Instant::now() + PATIENCE;
        let Some(now) = self.database.beat(id, PATIENCE_MS, false).await? else { return Ok(false) };
        self.clock.adjust(now);
        self.liveness.send_if_modified(|liveness| {
            liveness.process = liveness.process.map(|(id, _)| (id, next));
            false
        });
        self.fetch_heartbeats().await.map(|()| true)
    }

    async fn fetch_heartbeats(&self) -> sqlx::Result<()> {
        let read = |(id, at, is_last): (i64, i64, bool)| {
            (ProcessId(id), Heartbeat { at: self.clock.game_time(at), is_last })
        };
        let fresh: Heartbeats =
            self.database.heartbeats(PATIENCE_MS).await?.into_iter().map(read).collect();
        self.liveness.send_if_modified(|liveness| {
            let was_gone = |id| liveness.heartbeats.get(id).is_some_and(|old| old.is_last);
            let is_news = fresh.iter().any(|(id, heartbeat)| heartbeat.is_last && !was_gone(id));
            liveness.heartbeats = Arc::new(fresh);
            is_news
        });
        Ok(())
    }
}
