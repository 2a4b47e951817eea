//! The connections that still speak HTTP, by the network that they come from.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::{oneshot, watch};

use crate::http::client::Network;

/// One network's connections, oldest first. Dropping a sender ends its connection.
type Connections = BTreeMap<u64, oneshot::Sender<Infallible>>;

/// A network at its limit loses its oldest connection to its newest. So a client that hoards
/// idle ones shuts out neither the world nor its own neighbors.
pub(super) struct Peers {
    limit: usize,
    /// Trusted proxies have no limit, and are listed under `None`.
    open: watch::Sender<HashMap<Option<Network>, Connections>>,
    admitted: AtomicU64,
}

impl Peers {
    pub(super) fn new(limit: usize) -> Self {
        Self { limit: limit.max(1), open: watch::Sender::default(), admitted: AtomicU64::new(0) }
    }

    pub(super) fn admit(self: &Arc<Self>, network: Option<Network>) -> Ticket {
        let (number, (keep, evicted)) =
            (self.admitted.fetch_add(1, Ordering::Relaxed), oneshot::channel());
        self.open.send_modify(|open| {
            let own = open.entry(network).or_default();
            if network.is_some() && own.len() >= self.limit {
                own.pop_first();
            }
            own.insert(number, keep);
        });
        Ticket { peers: Arc::clone(self), network, number, evicted }
    }

    pub(super) async fn all_gone(&self) {
        _ = self.open.subscribe().wait_for(HashMap::is_empty).await;
    }
}

/// A connection's place in the list, which it gives up when this is dropped.
pub(super) struct Ticket {
    peers: Arc<Peers>,
    network: Option<Network>,
    number: u64,
    evicted: oneshot::Receiver<Infallible>,
}

impl Ticket {
    pub(super) async fn evicted(&mut self) {
        _ = (&mut self.evicted).await;
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.peers.open.send_modify(|open| {
            if let Some(own) = open.get_mut(&self.network)
                && own.remove(&self.number).is_some()
                && own.is_empty()
            {
                open.remove(&self.network);
            }
        });
    }
}
