//! A moka cache, bounded in bytes, with single-flight loading and a doorkeeper.
//!
//! The doorkeeper resists crawlers: a nearly full cache does not admit a key on its first request.
//! moka's own admission policy is not enough in a small cache, as `docs/performance.md` shows.

use std::hash::Hash;
use std::sync::Arc;

use moka::future::Cache;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

use super::recent::RecentKeys;
use crate::error::AppError;
use crate::metrics::register;
use crate::workers::Queue;

/// The memory that a value of this size costs. moka's own records take up to 512 bytes an entry, and
/// the holes between entries make the heap about a twelfth larger, as `benches/memory` shows.
fn cost(size: usize) -> u32 {
    u32::try_from(size + size / 12 + 512).unwrap_or(u32::MAX)
}

pub(super) struct BoundedCache<K, V> {
    entries: Cache<K, Arc<V>>,
    nearly_full_bytes: u64,
    doorkeeper: RecentKeys,
    hits: Counter,
    misses: Counter,
    bytes: Gauge,
}

impl<K, V> BoundedCache<K, V>
where
    K: Copy + Eq + Hash + Send + Sync + 'static,
    V: Send + Sync + 'static,
{
    pub(super) fn new(
        name: &'static str,
        capacity: u64,
        weigh: fn(&V) -> usize,
        registry: &mut Registry,
    ) -> Self {
        let registry = registry.sub_registry_with_prefix(name);
        let weigher = move |_: &K, value: &Arc<V>| cost(weigh(value));
        Self {
            entries: Cache::builder().max_capacity(capacity).weigher(weigher).build(),
            nearly_full_bytes: capacity - capacity / 8,
            doorkeeper: RecentKeys::new(),
            hits: register(registry, "hits", "Requests that it could answer", Counter::default()),
            misses: register(registry, "misses", "Requests that it could not", Counter::default()),
            bytes: register(registry, "bytes", "The size of its contents", Gauge::default()),
        }
    }

    /// Looks a value up, and counts a hit or a miss.
    pub(super) async fn get(&self, key: K) -> Option<Arc<V>> {
        let value = self.peek(key).await;
        if value.is_some() { &self.hits } else { &self.misses }.inc();
        value
    }

    /// Looks a value up without changing the metrics.
    pub(super) async fn peek(&self, key: K) -> Option<Arc<V>> {
        self.entries.get(&key).await
    }

    /// Loads a missing value. Concurrent calls share one `load`, and errors are not cached.
    pub(super) async fn load(
        &'static self,
        key: K,
        queue: Queue,
        load: impl Future<Output = Result<V, AppError>> + Send + 'static,
    ) -> Result<Arc<V>, AppError> {
        let load = async { load.await.map(Arc::new) };
        let is_candidate = self.doorkeeper.insert(key) || queue == Queue::Players;
        if !is_candidate && self.entries.weighted_size() >= self.nearly_full_bytes {
            return load.await;
        }
        // A task of its own finishes the load even if every client disconnects.
        let task = tokio::spawn(async move {
            let result = self.entries.try_get_with(key, load).await;
            // moka evicts lazily, which would let a burst exceed the bound.
            self.entries.run_pending_tasks().await;
            self.bytes.set(self.entries.weighted_size().cast_signed());
            result.map_err(Arc::unwrap_or_clone)
        });
        task.await.unwrap_or(Err(AppError::Internal))
    }
}
