//! The stress points that need a route, a limit or a full queue that the binary does not offer.

use std::io::{Read, Write};
use std::net::TcpStream;

use axum::extract::ws::WebSocketUpgrade;
use axum::http::Response;
use axum::routing::get;
use fusebook_store::Location;
use tokio::runtime::Runtime;
use tungstenite::WebSocket;

use super::*;
use crate::library::Queue;
use crate::testing::EMBEDDED;

struct Running {
    address: SocketAddr,
    workers: Workers,
    _runtime: Runtime,
}

impl Running {
    fn start(max_connections: u32) -> Self {
        let (runtime, config) =
            (Runtime::new().unwrap(), Config { max_connections, ..Config::DEFAULT });
        let server = runtime.block_on(async {
            let database = Database::open(&Location::Memory).await.unwrap();
            Server::start(Listener::bind(config.address).unwrap(), config, database, &EMBEDDED)
                .await
                .unwrap()
        });
        let (address, workers) = (server.address(), server.state.0.workers.clone());
        let routes = server.routes.route("/panic", get(panic)).route("/socket", get(socket));
        runtime.spawn(Server { routes, ..server }.run(std::future::pending()));
        Self { address, workers, _runtime: runtime }
    }

    fn get(&self, path: &str) -> Response<String> {
        let request = ureq::get(format!("http://{}{path}", self.address));
        let request = request.config().http_status_as_error(false).proxy(None).build();
        request.call().unwrap().map(|mut body| body.read_to_string().unwrap())
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(self.address).unwrap()
    }

    fn web_socket(&self) -> WebSocket<TcpStream> {
        let url = format!("ws://{}/socket", self.address);
        tungstenite::client(url, self.connect()).unwrap().0
    }
}

async fn panic() {
    panic!("an internal detail");
}

async fn socket(upgrade: WebSocketUpgrade) -> axum::response::Response {
    upgrade.on_upgrade(|mut socket| async move { _ = socket.recv().await })
}

#[test]
fn a_panic_costs_one_request_and_shows_no_internals() {
    let server = Running::start(Config::DEFAULT.max_connections);
    let page = server.get("/panic");
    assert_eq!(page.status(), 500);
    assert!(page.body().contains("Something broke") && !page.body().contains("internal detail"));
    assert!(page.headers().contains_key("content-security-policy"));
    assert_eq!(server.get("/healthz").status(), 200);
}

#[test]
fn a_full_queue_refuses_new_seeds_and_nothing_else() {
    let server = Running::start(Config::DEFAULT.max_connections);
    assert_eq!(server.get("/manual/2").status(), 200);
    let hold = server.workers.occupy();
    for _ in 0..limits::QUEUE {
        server.workers.spawn(Queue::Readers, || {}).unwrap();
    }

    let refusal = server.get("/manual/3");
    assert_eq!(refusal.status(), 503);
    assert_eq!(refusal.headers()["retry-after"], "2");
    assert!(refusal.body().contains("<h1>Too busy"));
    for path in ["/manual/1", "/manual/2", "/healthz"] {
        assert_eq!(server.get(path).status(), 200, "{path}");
    }
    assert!(server.get("/metrics").body().contains("\nfusebook_refusals_total 1\n"));

    let (done, result) = crossbeam_channel::bounded(1);
    server.workers.spawn(Queue::Players, move || done.send(()).unwrap()).unwrap();
    drop(hold);
    result.recv().unwrap();
    let mut retries = (0..1000).map(|_| server.get("/manual/3").status());
    assert!(retries.any(|status| status == 200));
}

#[test]
fn uploads_past_the_limit_are_refused() {
    let server = Running::start(Config::DEFAULT.max_connections);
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
