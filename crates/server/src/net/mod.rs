//! Listening, accepting and stopping.
//!
//! `axum::serve` has no deadline for a request's head, none for shutdown and no limit on
//! connections, so this drives hyper itself.

mod socket;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use self::socket::Socket;
use crate::app::App;
use crate::http::Front;
use crate::http::client::Peer;
use crate::{Config, Embedded, limits, routes};

/// Connections that the system may hold until they are accepted.
const BACKLOG: u32 = 4096;

/// The wait after a failure to accept, which would otherwise repeat at once.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The address is taken, forbidden or not this machine's.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// The system refused a thread.
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
}

/// A server that is listening, and will answer once it is run.
pub struct Server {
    listener: TcpListener,
    connection_limit: u32,
    pub(crate) app: Arc<App>,
    pub(crate) routes: Router<Arc<App>>,
}

impl Server {
    /// Takes the address. This must be called within a tokio runtime.
    ///
    /// # Errors
    ///
    /// When the system refuses the address or a thread.
    pub fn bind(config: Config, embedded: &'static Embedded) -> Result<Self, StartError> {
        #[cfg(unix)]
        raise_descriptor_limit();
        let refused = |error| StartError::Listen(config.address, error);
        let listener = listen(config.address).map_err(refused)?;
        let address = listener.local_addr().map_err(refused)?;
        let app = App::new(Config { address, ..config }, embedded).map_err(StartError::Thread)?;
        Ok(Self {
            listener,
            connection_limit: limits::CONNECTIONS,
            app: Arc::new(app),
            routes: routes::all(),
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.app.config.address
    }

    /// Serves until `stop` ends, and then gives open connections a few seconds to finish.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, connection_limit, app, routes } = self;
        let front = Arc::new(Front::new(Arc::clone(&app), routes));
        let places = Arc::new(Semaphore::new(connection_limit as usize));
        tracing::info!(address = %app.config.address, "listening");
        tokio::select! {
            () = accept_all(listener, &front, &places) => {}
            () = stop => {}
        }

        tracing::info!("stopping");
        app.stop();
        let all_closed = places.acquire_many(connection_limit);
        if timeout(limits::SHUTDOWN_TIME, all_closed).await.is_err() {
            let connections = app.metrics.connections.get();
            tracing::warn!(connections, "some connections did not finish in time");
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this lets a restart take the port at once. On Windows it would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// The usual soft limit of 1,024 is far below the limit on connections.
#[cfg(unix)]
fn raise_descriptor_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let wanted = u64::from(limits::CONNECTIONS) + 64;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let allowed = maximum.map_or(wanted, |maximum| maximum.min(wanted));
    if current.is_some_and(|current| current < allowed)
        && let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: Some(allowed), maximum })
    {
        tracing::warn!(%error, "cannot raise the limit on file descriptors");
    }
}

async fn accept_all(listener: TcpListener, front: &Arc<Front>, places: &Arc<Semaphore>) {
    while let Ok(place) = Arc::clone(places).acquire_owned().await {
        let (stream, from) = accept(&listener, &front.app).await;
        let socket = Socket::new(stream, place, front.app.metrics.connections.clone());
        tokio::spawn(serve(socket, Peer(from.ip().to_canonical()), Arc::clone(front)));
    }
}

/// The next connection. A want of descriptors or memory passes, so no error is the end.
async fn accept(listener: &TcpListener, app: &App) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(connection) => return connection,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                // One line in 200 is one every ten seconds while the want lasts.
                if app.metrics.accept_errors.inc().is_multiple_of(200) {
                    tracing::warn!(%error, "cannot accept a connection");
                }
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

async fn serve(socket: Socket, peer: Peer, front: Arc<Front>) {
    let front = &*front;
    let service =
        service_fn(|request| async move { Ok::<_, Infallible>(front.answer(request, peer).await) });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::PATIENCE)
        .max_header_size(limits::HEAD_BYTES)
        .serve_connection(TokioIo::new(socket), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    // A connection's error is a client that left, stalled or spoke no HTTP: nothing to log.
    tokio::select! {
        biased;
        _ = connection.as_mut() => return,
        () = front.app.stopping() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
