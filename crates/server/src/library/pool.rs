//! A fixed set of threads for work that would hold up the async ones.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{io, thread};

use crossbeam_channel::{Receiver, Sender};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::sync::oneshot;

use crate::error::AppError;
use crate::limits;
use crate::metrics::register;

type Job = Box<dyn FnOnce() + Send>;

/// A handle to the pool. Its threads end when the last handle is dropped.
#[derive(Clone)]
pub(crate) struct Pool {
    queue: Sender<Job>,
    jobs: Gauge,
    refusals: Counter,
}

impl Pool {
    /// Starts one thread a core.
    pub(crate) fn start(registry: &mut Registry) -> io::Result<Self> {
        let (queue, waiting) = crossbeam_channel::bounded(limits::QUEUE);
        let jobs = register(registry, "pool_jobs", "Jobs waiting or running", Gauge::default());
        let refusals =
            register(registry, "refusals", "Jobs refused by a full queue", Counter::default());
        for _ in 0..Self::threads() {
            let (waiting, jobs) = (waiting.clone(), jobs.clone());
            thread::Builder::new().name("pool".into()).spawn(move || work(&waiting, &jobs))?;
        }
        Ok(Self { queue, jobs, refusals })
    }

    pub(crate) fn threads() -> usize {
        thread::available_parallelism().map_or(1, NonZero::get)
    }

    /// Queues a job, which then runs whatever becomes of the caller.
    pub(crate) fn spawn(&self, job: impl FnOnce() + Send + 'static) -> Result<(), AppError> {
        self.jobs.inc();
        self.queue.try_send(Box::new(job)).map_err(|_| {
            self.jobs.dec();
            self.refusals.inc();
            AppError::Busy
        })
    }

    /// Runs a job and waits for its result.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, AppError> {
        let (done, result) = oneshot::channel();
        self.spawn(move || _ = done.send(job()))?;
        result.await.map_err(|_| AppError::Internal)
    }
}

fn work(waiting: &Receiver<Job>, jobs: &Gauge) {
    give_way();
    for job in waiting {
        // The panic hook logs a panic, and whoever waits for the job sees its channel close.
        _ = catch_unwind(AssertUnwindSafe(job));
        jobs.dec();
    }
}

/// Lowers this thread's priority, so that cached pages and moves go before a crawler's new seeds.
/// Only Linux keeps a nice value for each thread.
fn give_way() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::warn!(%error, "the pool runs at normal priority");
    }
}
