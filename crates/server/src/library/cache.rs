//! A cache, bounded in bytes, whose missing values are made once, by the workers.
//!
//! Once it is nearly full, it keeps a new value only if a game needs it or it has been asked for
//! before. So a crawl, which asks for each key once, evicts nothing. moka's own defense counts
//! requests too roughly for a small cache.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use moka::policy::EvictionPolicy;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::sync::watch;

use super::recent::Recent;
use super::{Queue, Workers};
use crate::error::AppError;
use crate::limits::REFUSAL_PAUSE;
use crate::metrics::register;

/// The bytes that moka and the allocator spend on an entry besides its value, rounded up.
const ENTRY_OVERHEAD: usize = 512;

type Made<V> = Result<Arc<V>, AppError>;
type Jobs<K, V> = HashMap<K, watch::Receiver<Option<Made<V>>>>;

pub(super) struct Cache<K, V> {
    ready: moka::sync::Cache<K, Arc<V>>,
    /// The size from which it is nearly full.
    nearly_full: u64,
    asked_for: Recent,
    /// The values being made. moka would also merge requests for one key, but it runs the work
    /// inside the first of them, which is dropped when its client leaves.
    jobs: Mutex<Jobs<K, V>>,
    hits: Counter,
    misses: Counter,
    bytes: Gauge,
}

impl<K, V> Cache<K, V>
where
    K: Copy + Eq + Hash + Send + Sync + 'static,
    V: Send + Sync + 'static,
{
    pub(super) fn new(
        name: &'static str,
        capacity: u64,
        weigh: fn(&V) -> usize,
        registry: &mut Registry,
    ) -> Arc<Self> {
        let registry = registry.sub_registry_with_prefix(name);
        let weigher = move |_: &K, value: &Arc<V>| {
            u32::try_from(weigh(value) + ENTRY_OVERHEAD).unwrap_or(u32::MAX)
        };
        let ready = moka::sync::Cache::builder().eviction_policy(EvictionPolicy::lru());
        Arc::new(Self {
            ready: ready.max_capacity(capacity).weigher(weigher).build(),
            nearly_full: capacity - capacity / 8,
            asked_for: Recent::new(),
            jobs: Mutex::default(),
            hits: register(registry, "hits", "Requests that it could answer", Counter::default()),
            misses: register(registry, "misses", "Requests that it could not", Counter::default()),
            bytes: register(registry, "bytes", "The size of its contents", Gauge::default()),
        })
    }

    /// The value, if it is ready.
    pub(super) fn get(&self, key: K) -> Option<Arc<V>> {
        self.ready.get(&key).inspect(|_| _ = self.hits.inc())
    }

    /// A value that is not ready, from a job that is already queued or from `make` by the workers.
    pub(super) async fn queue(
        self: &Arc<Self>,
        key: K,
        (workers, queue): (&Workers, Queue),
        make: impl FnOnce() -> Result<V, AppError> + Send + 'static,
    ) -> Made<V> {
        self.misses.inc();
        if queue == Queue::Players {
            self.asked_for.insert(key);
        }
        let (done, receiver) = watch::channel(None);
        let mut queued = self.jobs().entry(key).or_insert_with(|| receiver.clone()).clone();
        if queued.same_channel(&receiver) {
            let in_flight = InFlight { cache: Arc::clone(self), key };
            let tell = done.clone();
            let job = move || {
                let result = in_flight.cache.get_or_make(key, make);
                // Whoever hears of an error and asks again must find no job for it.
                drop(in_flight);
                tell.send_replace(Some(result));
            };
            if let Err(busy) = workers.spawn(queue, job) {
                done.send_replace(Some(Err(busy)));
            }
        }
        // With this sender gone, a job that panics closes the channel.
        drop(done);
        let result = queued.wait_for(Option::is_some).await.ok().and_then(|made| made.clone());
        if queue == Queue::Readers && matches!(result, Some(Err(AppError::Busy))) {
            tokio::time::sleep(REFUSAL_PAUSE).await;
        }
        result.unwrap_or(Err(AppError::Internal))
    }

    /// The value, made on this thread if no other is making it. An error is not kept.
    pub(super) fn get_or_make(
        &self,
        key: K,
        make: impl FnOnce() -> Result<V, AppError>,
    ) -> Made<V> {
        if !self.asked_for.repeats(key) && self.ready.weighted_size() >= self.nearly_full {
            return self.ready.get(&key).map_or_else(|| make().map(Arc::new), Ok);
        }
        let result = self.ready.try_get_with(key, || make().map(Arc::new));
        // moka evicts lazily. Doing it now keeps the bound tight, and the work by the workers.
        self.ready.run_pending_tasks();
        self.bytes.set(self.ready.weighted_size().cast_signed());
        result.map_err(Arc::unwrap_or_clone)
    }
}

impl<K, V> Cache<K, V> {
    fn jobs(&self) -> MutexGuard<'_, Jobs<K, V>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A value being made. Dropping it takes it off the list, so a job that is refused or panics leaves
/// nothing behind.
struct InFlight<K: Eq + Hash, V> {
    cache: Arc<Cache<K, V>>,
    key: K,
}

impl<K: Eq + Hash, V> Drop for InFlight<K, V> {
    fn drop(&mut self) {
        self.cache.jobs().remove(&self.key);
    }
}
