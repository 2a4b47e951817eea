//! The stress points that need a route, a limit or a full queue that the binary does not offer.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread::{self, JoinHandle};

use axum::extract::State;
use axum::extract::ws::{Message, WebSocketUpgrade};
use axum::http::Response;
use axum::routing::get;
use tokio::sync::oneshot;
use tungstenite::WebSocket;

use super::*;
use crate::testing::{EMBEDDED, config, occupy};

struct Running {
    app: Arc<App>,
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Running {
    fn start(connection_limit: u32) -> Self {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let server = runtime.block_on(async { Server::bind(config(), &EMBEDDED).unwrap() });
        let routes = server.routes.route("/panic", get(panic)).route("/goodbye", get(goodbye));
        let server = Server { connection_limit, routes, ..server };
        let app = Arc::clone(&server.app);
        let (stop, stopped) = oneshot::channel();
        let thread =
            thread::spawn(move || runtime.block_on(server.run(async { _ = stopped.await })));
        Self { app, stop, thread }
    }

    fn get(&self, path: &str) -> Response<String> {
        let request = ureq::get(format!("http://{}{path}", self.app.config.address));
        let request = request.config().http_status_as_error(false).proxy(None).build();
        request.call().unwrap().map(|mut body| body.read_to_string().unwrap())
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(self.app.config.address).unwrap()
    }

    fn web_socket(&self) -> WebSocket<TcpStream> {
        let url = format!("ws://{}/goodbye", self.app.config.address);
        tungstenite::client(url, self.connect()).unwrap().0
    }
}

async fn panic() {
    panic!("an internal detail");
}

/// A WebSocket that takes its time over a goodbye.
async fn goodbye(
    State(app): State<Arc<App>>,
    upgrade: WebSocketUpgrade,
) -> axum::response::Response {
    upgrade.on_upgrade(|mut socket| async move {
        tokio::select! {
            _ = socket.recv() => return,
            () = app.stopping() => sleep(Duration::from_millis(200)).await,
        }
        socket.send(Message::text("goodbye")).await.unwrap();
    })
}

#[test]
fn a_panic_costs_one_request_and_shows_no_internals() {
    let server = Running::start(limits::CONNECTIONS);
    let page = server.get("/panic");
    assert_eq!(page.status(), 500);
    assert!(page.body().contains("Something broke") && !page.body().contains("internal detail"));
    assert!(page.headers().contains_key("content-security-policy"));
    assert_eq!(server.get("/healthz").status(), 200);
}

#[test]
fn a_full_queue_refuses_new_seeds_and_nothing_else() {
    let server = Running::start(limits::CONNECTIONS);
    assert_eq!(server.get("/manual/2").status(), 200);
    let hold = occupy(&server.app.pool);
    for _ in 0..limits::QUEUE {
        server.app.pool.spawn(|| {}).unwrap();
    }

    let refusal = server.get("/manual/3");
    assert_eq!(refusal.status(), 503);
    assert_eq!(refusal.headers()["retry-after"], "2");
    assert!(refusal.body().contains("<h1>Too busy"));
    for path in ["/manual/1", "/manual/2", "/healthz"] {
        assert_eq!(server.get(path).status(), 200, "{path}");
    }
    assert!(server.get("/metrics").body().contains("\nfusebook_refusals_total 1\n"));

    drop(hold);
    let mut retries = (0..1000).map(|_| server.get("/manual/3").status());
    assert!(retries.any(|status| status == 200));
}

#[test]
fn uploads_past_the_limit_are_refused() {
    let server = Running::start(limits::CONNECTIONS);
    let upload = || {
        let mut stream = server.connect();
        let head = "POST /runs HTTP/1.1\r\nContent-Length: 2100000\r\nExpect: 100-continue\r\n\r\n";
        stream.write_all(head.as_bytes()).unwrap();
        let mut status = *b"HTTP/1.1 000";
        stream.read_exact(&mut status).unwrap();
        (stream, status)
    };
    let held: Vec<_> = (0..limits::UPLOADS).map(|_| upload()).collect();
    assert!(held.iter().all(|(_, status)| status == b"HTTP/1.1 100"));
    assert_eq!(&upload().1, b"HTTP/1.1 503");
}

#[test]
fn a_web_socket_keeps_its_place_under_the_connection_limit() {
    let server = Running::start(1);
    let player = server.web_socket();
    let mut next = server.connect();
    next.write_all(b"GET /healthz HTTP/1.1\r\n\r\n").unwrap();
    next.set_read_timeout(Some(Duration::from_millis(200))).unwrap();
    assert!(next.read(&mut [0]).is_err());

    drop(player);
    next.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
    assert_eq!(next.read(&mut [0]).unwrap(), 1);
}

#[test]
fn stopping_waits_for_a_goodbye() {
    let server = Running::start(limits::CONNECTIONS);
    let mut player = server.web_socket();
    server.stop.send(()).unwrap();
    server.thread.join().unwrap();
    assert_eq!(player.read().unwrap().to_text().unwrap(), "goodbye");
}
