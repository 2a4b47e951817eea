//! What a player's browser does: forms, cookies and WebSockets.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use fusebook_game::{RoundId, Token};
use scraper::{Html, Selector};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::support::{Answer, Server, TIMEOUT};

pub(crate) type Headers<'a> = &'a [(&'static str, &'a str)];

/// Settings under which [`Socket::submit`] is a strike.
pub(crate) const PASSCODE: &str = "seed=42&modules=1&pool=passcode";

/// A query as the fields that a room's page sends.
pub(crate) fn fields(query: &str) -> Value {
    json!(query.split('&').map(|pair| pair.split_once('=').unwrap()).collect::<Vec<_>>())
}

/// The address of the run file, from a round's last message or a room's debrief.
pub(crate) fn run_address(message: &Value) -> String {
    let mut parts = message["debrief"].as_str().or(message["html"].as_str()).unwrap().split('"');
    parts.find(|part| part.contains("/runs/")).unwrap().to_owned()
}

/// The address of the leaderboard form, from a round's last message or a room's debrief.
pub(crate) fn entry_address(message: &Value) -> String {
    let html = message["debrief"].as_str().or(message["html"].as_str()).unwrap();
    html.split("data-address=\"").nth(1).unwrap().split('"').next().unwrap().to_owned()
}

/// The text of each element of some HTML that matches a CSS selector.
pub(crate) fn texts(html: &Value, selector: &str) -> Vec<String> {
    let (html, selector) =
        (Html::parse_fragment(html.as_str().unwrap()), Selector::parse(selector));
    html.select(&selector.unwrap()).map(|element| element.text().collect()).collect()
}

/// The players' names in a room's `players` part.
pub(crate) fn labels(players: &Value) -> Vec<String> {
    texts(&players["html"], "bdi")
}

/// A stream that retries an interrupted read, which tungstenite does not. When a read has a timeout,
/// the `SIGCHLD` of another test's process can interrupt it.
struct Retrying(TcpStream);

impl Read for Retrying {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

impl Write for Retrying {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub(crate) struct Socket {
    wire: WebSocket<Retrying>,
    /// Every message so far.
    pub(crate) heard: Vec<Value>,
}

impl Socket {
    /// Ignores errors: a failed connection shows up at the next read.
    pub(crate) fn send(&mut self, message: &Value) {
        _ = self.wire.send(Message::text(message.to_string()));
    }

    /// Makes a move on the first module, which must have one stage. `strikes` is the count seen.
    pub(crate) fn act(&mut self, id: u32, made: &Value, strikes: u32) {
        let timed = json!({ "at": u32::MAX, "slot": 0, "move": made });
        self.send(&json!({ "act": { "id": id, "timed": timed, "stage": 0, "strikes": strikes } }));
    }

    /// Submits a Passcode, which never starts out showing its word.
    pub(crate) fn submit(&mut self, strikes: u32) {
        self.act(0, &json!({ "passcode": "submit" }), strikes);
    }

    /// The next message with this type, scene name or part id. `None` after a disconnect or timeout.
    pub(crate) fn next(&mut self, kind: &str) -> Option<Value> {
        // The server's pings keep a read from ever timing out.
        let start = Instant::now();
        while start.elapsed() < TIMEOUT {
            if let Message::Text(text) = self.wire.read().ok()? {
                let message: Value = serde_json::from_str(&text).unwrap();
                self.heard.push(message.clone());
                if ["type", "name", "id"].iter().any(|&key| message[key] == kind) {
                    return Some(message);
                }
            }
        }
        None
    }

    /// The next message of this type for which `is_it` holds.
    #[track_caller]
    pub(crate) fn await_where(&mut self, kind: &str, is_it: impl Fn(&Value) -> bool) -> Value {
        let found = std::iter::from_fn(|| self.next(kind)).find(is_it);
        let Some(found) = found else {
            let latest: Vec<_> = self.heard.iter().rev().collect();
            panic!("no {kind}; latest first: {:.3000}", json!(latest).to_string())
        };
        found
    }

    #[track_caller]
    pub(crate) fn await_any(&mut self, kind: &str) -> Value {
        self.await_where(kind, |_| true)
    }

    /// Waits for a room's next debrief.
    #[track_caller]
    pub(crate) fn await_debrief(&mut self) -> Value {
        self.await_where("debrief", |debrief| debrief["html"] != "")
    }

    /// Waits until a room's lobby names a manual, and returns its seed.
    #[track_caller]
    pub(crate) fn await_manual(&mut self) -> u64 {
        let name = texts(&self.await_any("next-bomb")["html"], "#chosen-manual").concat();
        name.trim_start_matches("Manual ").parse().unwrap()
    }

    /// The code with which the server closes.
    pub(crate) fn await_close(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.wire.read().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }
}

fn cookie_from(answer: &Answer) -> String {
    let cookie = answer.header("set-cookie").split(';').next().unwrap();
    assert!(cookie.starts_with("fusebook-browser="), "{answer:?}");
    cookie.to_owned()
}

/// A round outside a room, and the cookie of the browser that owns it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Armed {
    pub(crate) token: String,
    pub(crate) cookie: String,
}

impl Armed {
    /// `address` is that of the round's page or socket.
    pub(crate) fn at(address: &str, answer: &Answer) -> Self {
        let token = address.split(['/', '?']).nth(2).unwrap().to_owned();
        Self { token, cookie: cookie_from(answer) }
    }

    pub(crate) fn by(answer: &Answer) -> Self {
        Self::at(answer.header("location"), answer)
    }

    pub(crate) fn page(&self) -> String {
        format!("/round/{}", self.token)
    }

    pub(crate) fn id(&self) -> RoundId {
        self.token.parse::<Token>().unwrap().into()
    }

    pub(crate) fn open(&self, server: &Server, headers: Headers) -> Result<Socket, u16> {
        let cookie = [("cookie", &*self.cookie)];
        server.socket(&format!("{}/ws", self.page()), &[&cookie, headers].concat())
    }
}

/// A seat in a room or a race.
pub(crate) struct Seat {
    pub(crate) room: String,
    pub(crate) cookie: String,
}

impl Seat {
    pub(crate) fn given_by(answer: &Answer, room: &str) -> Self {
        Self { room: room.to_owned(), cookie: cookie_from(answer) }
    }

    pub(crate) fn connect(&self, server: &Server) -> Socket {
        self.open(server, &format!("{}/ws", self.room))
    }

    /// A socket to this address, with the seat's cookie.
    pub(crate) fn open(&self, server: &Server, path: &str) -> Socket {
        self.try_open(server, path).unwrap()
    }

    pub(crate) fn try_open(&self, server: &Server, path: &str) -> Option<Socket> {
        server.socket(path, &[("cookie", &self.cookie)]).ok()
    }

    /// Waits until the room gives this seat a bomb, and connects to it.
    pub(crate) fn defuse(&self, server: &Server, room: &mut Socket) -> Socket {
        self.open(server, room.await_any("stage")["socket"].as_str().unwrap())
    }
}

impl Server {
    /// A WebSocket, or the status with which it was refused, which is 0 if there was no answer.
    pub(crate) fn socket(&self, path: &str, headers: Headers) -> Result<Socket, u16> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let stream = TcpStream::connect(self.address).or(Err(0u16))?;
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        match tungstenite::client::client_with_config(request, Retrying(stream), Some(config)) {
            Ok((wire, _)) => Ok(Socket { wire, heard: Vec::new() }),
            Err(HandshakeError::Failure(Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(_) => Err(0),
        }
    }

    pub(crate) fn post(&self, path: &str, form: &str, headers: Headers) -> Answer {
        let kind = [("content-type", "application/x-www-form-urlencoded")];
        self.send("POST", path, &[&kind, headers].concat(), form.as_bytes())
    }

    /// Arms a freeplay bomb in a new browser.
    pub(crate) fn arm(&self, settings: &str) -> Armed {
        Armed::by(&self.post("/play", settings, &[]))
    }

    pub(crate) fn defuser(&self, round: &Armed) -> Socket {
        round.open(self, &[]).unwrap()
    }

    pub(crate) fn create_room(&self, headers: Headers) -> Seat {
        let answer = self.post("/rooms", "", headers);
        Seat::given_by(&answer, answer.header("location"))
    }

    /// Opens the link to somebody's room.
    pub(crate) fn visit(&self, host: &Seat) -> Seat {
        Seat::given_by(&self.get(&host.room), &host.room)
    }
}
