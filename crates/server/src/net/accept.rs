//! Takes connections within the limits, and serves each until it ends or the server stops.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::peers::{Peers, Ticket};
use super::socket::Socket;
use crate::http::client::Peer;
use crate::limits;
use crate::service::Service;

/// The wait after a failure to accept, which would otherwise repeat at once.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// How long a stopping server keeps an idle connection. A request may be on its way, and a proxy
/// will not send a POST a second time.
const LAST_CALL: Duration = Duration::from_millis(250);

pub(super) struct Acceptor {
    service: Arc<Service>,
    /// One for each connection, WebSockets included.
    places: Arc<Semaphore>,
    peers: Arc<Peers>,
}

impl Acceptor {
    pub(super) fn new(service: Service) -> Self {
        let limit = service.config.max_connections as usize;
        let peers = Arc::new(Peers::new(limit / limits::PLAIN_SHARES));
        Self { service: Arc::new(service), places: Arc::new(Semaphore::new(limit)), peers }
    }

    pub(super) async fn accept_until(&self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let accept_all = async {
            loop {
                self.accept(&listener).await;
            }
        };
        tokio::select! {
            () = accept_all => {}
            () = stop => {}
        }
        // Closing the listener would reset the connections that the system has already accepted.
        let accept_waiting =
            async { while timeout(Duration::ZERO, self.accept(&listener)).await.is_ok() {} };
        _ = timeout(LAST_CALL, accept_waiting).await;
    }

    /// Ends when only WebSockets are left.
    pub(super) async fn requests_finished(&self) {
        self.peers.all_gone().await;
    }

    pub(super) async fn all_closed(&self) {
        _ = self.places.acquire_many(self.service.config.max_connections).await;
    }

    async fn accept(&self, listener: &TcpListener) {
        let Ok(place) = Arc::clone(&self.places).acquire_owned().await else { return };
        let (stream, from) = self.next_stream(listener).await;
        let socket = Socket::new(stream, place, self.service.metrics.connections.clone());
        let peer = from.ip().to_canonical();
        let ticket = self.peers.admit((!self.service.config.trusts(peer)).then(|| peer.into()));
        tokio::spawn(serve(socket, Peer(peer), ticket, Arc::clone(&self.service)));
    }

    /// A want of descriptors or memory passes, so no error is the end.
    async fn next_stream(&self, listener: &TcpListener) -> (TcpStream, SocketAddr) {
        loop {
            match listener.accept().await {
                Ok(connection) => return connection,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    // One line in 200 is one every ten seconds while the want lasts.
                    if self.service.metrics.accept_errors.inc().is_multiple_of(200) {
                        tracing::warn!(%error, "cannot accept a connection");
                    }
                    sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }
}

async fn serve(socket: Socket, peer: Peer, mut ticket: Ticket, service: Arc<Service>) {
    let service = &*service;
    let answer =
        service_fn(
            |request| async move { Ok::<_, Infallible>(service.answer(request, peer).await) },
        );
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(service.config.idle_timeout)
        .max_header_size(limits::HEAD_BYTES)
        .serve_connection(TokioIo::new(socket), answer)
        .with_upgrades();
    let mut connection = pin!(connection);
    let last_call = async {
        service.stopping.begun().await;
        sleep(LAST_CALL).await;
    };
    // A connection's error is a client that left, stalled or spoke no HTTP: nothing to log.
    tokio::select! {
        biased;
        _ = connection.as_mut() => return,
        () = ticket.evicted() => return,
        () = last_call => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
