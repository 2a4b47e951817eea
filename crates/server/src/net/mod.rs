//! Listening, accepting and stopping.
//!
//! `axum::serve` has no deadline for a request's head, none for shutdown and no limit on
//! connections, so this drives hyper itself.

mod accept;
mod peers;
mod socket;
#[cfg(test)]
mod tests;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Query, State};
use axum::routing::post;
use fusebook_engine::run::SigningKey;
use fusebook_game::Token;
use fusebook_pages::{Language, Site};
use fusebook_store::{Database, OpenError, Store};
use prometheus_client::registry::Registry;
use serde::Deserialize;
use tokio::net::{TcpListener, TcpSocket};
use tokio::time::timeout;

use self::accept::Acceptor;
use crate::config::Config;
use crate::embedded::Embedded;
use crate::games::Games;
use crate::library::{Library, Workers};
use crate::metrics::Metrics;
use crate::random::random;
use crate::service::Service;
use crate::sockets::Sockets;
use crate::state::{AppState, Parts};
use crate::stopping::Stopping;
use crate::{limits, routes};

/// Connections that the system may hold until they are accepted.
const BACKLOG: u32 = 4096;

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The address is taken, forbidden or not this machine's.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// The database cannot be written.
    #[error("cannot write to the database: {0}")]
    Database(#[from] OpenError),
    /// The system refused a thread.
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
}

/// An address that has been taken for a server.
pub struct Listener {
    socket: TcpListener,
    address: SocketAddr,
}

impl Listener {
    /// Takes the address. This must be called within a tokio runtime.
    ///
    /// # Errors
    ///
    /// When the system refuses it.
    pub fn bind(address: SocketAddr) -> Result<Self, StartError> {
        let bind = || {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // On Unix this lets a restart take the port at once. On Windows it would let two
            // servers share it.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(address)?;
            Ok(Self { address: socket.local_addr()?, socket: socket.listen(BACKLOG)? })
        };
        bind().map_err(|error| StartError::Listen(address, error))
    }
}

/// A server that is listening, and will answer once it is run.
pub struct Server {
    listener: TcpListener,
    state: AppState,
    site: Site,
    routes: Router<AppState>,
    metrics: Metrics,
    stopping: Stopping,
}

impl Server {
    /// Makes a server ready.
    ///
    /// # Errors
    ///
    /// When the database cannot be written, or the system refuses a thread.
    pub async fn start(
        listener: Listener,
        config: Config,
        database: Database,
        embedded: &'static Embedded,
    ) -> Result<Self, StartError> {
        let max_connections = allowed_connections(config.max_connections);
        let config = Arc::new(Config { address: listener.address, max_connections, ..config });
        let root = config.public_url.as_ref().map_or("", |url| &url.root);
        // These strings are made once, and last as long as the process.
        let site = Site {
            base: root.to_owned().leak(),
            language: Language::english(),
            assets: format!("{root}{}", embedded.assets).leak(),
            origin: config.public_url.as_ref().map_or("", |url| url.origin.to_string().leak()),
        };
        let key = if let Some(key) = config.signing_key.clone() {
            key
        } else {
            let new = format!("{}{}", random::<Token>(), random::<Token>());
            SigningKey::new(database.secret_or(&new).await?.as_bytes())
        };
        let draw_key = database.draw_key_or(random()).await?;

        let (mut registry, stopping) = (Registry::with_prefix("fusebook"), Stopping::default());
        let store = Store::start(database, &mut registry).await?;
        let workers = Workers::start(&mut registry).map_err(StartError::Thread)?;
        let library = Arc::new(Library::new(
            config.cache_bytes,
            site,
            embedded,
            workers.clone(),
            &mut registry,
        ));
        let games = Games::start(
            &config,
            key,
            draw_key,
            Arc::clone(&store),
            Arc::clone(&library),
            &mut registry,
        );
        let metrics = Metrics::new(&mut registry);
        let state = AppState(Arc::new(Parts {
            sockets: Arc::new(Sockets::new(stopping.clone(), max_connections)),
            games,
            registry: Arc::new(registry),
            config,
            embedded,
            workers,
            library,
            store,
        }));
        Ok(Self {
            listener: listener.socket,
            state,
            site,
            routes: routes::all(),
            metrics,
            stopping,
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.state.0.config.address
    }

    /// Adds `POST /test/skip?ms=`, which jumps the games' clock forward. This is for the tests'
    /// own server: nothing in the `fusebook` binary calls it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_time_control(self) -> Self {
        #[derive(Deserialize)]
        struct Skip {
            ms: u64,
        }

        let skip = |State::<Arc<Store>>(store), Query(Skip { ms })| async move {
            store.clock().skip(Duration::from_millis(ms));
        };
        Self { routes: self.routes.route("/test/skip", post(skip)), ..self }
    }

    /// Serves until `stop` ends. Then requests in flight finish, timers stand and players are told.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        tracing::info!(address = %self.address(), "listening");
        let Self { listener, state, site, routes, metrics, stopping } = self;
        let store = Arc::clone(&state.0.store);
        let acceptor = Acceptor::new(Service::new(routes, state, site, metrics, stopping.clone()));
        acceptor.accept_until(listener, stop).await;

        tracing::info!("stopping");
        stopping.begin();
        // Games go on meanwhile, so that no request in flight is refused.
        let finished = timeout(limits::SHUTDOWN_TIME, acceptor.requests_finished()).await;
        store.stop().await;
        if finished.and(timeout(limits::FAREWELL_TIME, acceptor.all_closed()).await).is_err() {
            tracing::warn!("some connections did not finish in time");
        }
        store.close().await;
    }
}

/// Raises the limit on file descriptors to fit so many connections, and gives the number that do fit.
#[cfg(unix)]
fn allowed_connections(wanted: u32) -> u32 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    /// For the database, the logs and the runtime.
    const SPARE: u64 = 64;

    let needed = u64::from(wanted) + SPARE;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let raised = maximum.map_or(needed, |maximum| maximum.min(needed));
    let Some(current) = current.filter(|&current| current < needed) else { return wanted };
    let result = setrlimit(Resource::Nofile, Rlimit { current: Some(raised), maximum });
    let fit = result.map_or(current, |()| raised).saturating_sub(SPARE).max(16);
    let fit = fit.try_into().unwrap_or(wanted).min(wanted);
    if fit < wanted {
        tracing::info!(connections = fit, "the limit on file descriptors lowers --max-connections");
    }
    fit
}

#[cfg(not(unix))]
fn allowed_connections(wanted: u32) -> u32 {
    wanted
}
