//! The state that all requests share.

use std::io;

use fusebook_pages::Site;
use prometheus_client::registry::Registry;
use tokio::sync::{Semaphore, watch};

use crate::game::Game;
use crate::library::{Library, Pool};
use crate::metrics::Metrics;
use crate::{Config, Embedded, limits};

pub(crate) struct App {
    /// The settings, with the address that was really bound.
    pub(crate) config: Config,
    pub(crate) embedded: &'static Embedded,
    pub(crate) site: Site,
    pub(crate) pool: Pool,
    pub(crate) library: Library,
    pub(crate) game: Game,
    pub(crate) uploads: Semaphore,
    pub(crate) metrics: Metrics,
    pub(crate) registry: Registry,
    stop: watch::Sender<bool>,
}

impl App {
    pub(crate) fn new(config: Config, embedded: &'static Embedded) -> io::Result<Self> {
        let mut registry = Registry::with_prefix("fusebook");
        let pool = Pool::start(&mut registry)?;
        Ok(Self {
            embedded,
            site: Site { root: "", assets: embedded.assets },
            library: Library::new(config.cache_bytes, embedded, pool.clone(), &mut registry),
            pool,
            game: Game::new(config.signing_key.clone(), &mut registry),
            uploads: Semaphore::new(limits::UPLOADS),
            metrics: Metrics::new(&mut registry),
            registry,
            config,
            stop: watch::Sender::new(false),
        })
    }

    /// Ends once the server has been told to stop.
    ///
    /// The server then waits up to [`limits::SHUTDOWN_TIME`] for every socket to be dropped, so
    /// a task that holds a WebSocket has that long to say goodbye.
    pub(crate) async fn stopping(&self) {
        _ = self.stop.subscribe().wait_for(|&stop| stop).await;
    }

    pub(crate) fn stop(&self) {
        self.stop.send_replace(true);
    }
}
