//! What a player's browser does: forms, cookies and WebSockets.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::support::{Answer, Server};

pub(crate) type Headers<'a> = &'a [(&'static str, &'a str)];

/// Settings under which [`wrong_word`] is a strike.
pub(crate) const PASSCODE: &str = "seed=42&modules=1&pool=passcode";

/// A Passcode never starts out showing its word.
pub(crate) fn wrong_word() -> Value {
    json!({ "act": { "at": 0, "slot": 0, "move": { "passcode": "submit" } } })
}

/// A query as the fields that a room's page sends.
pub(crate) fn fields(query: &str) -> Value {
    json!(query.split('&').map(|pair| pair.split_once('=').unwrap()).collect::<Vec<_>>())
}

pub(crate) struct Socket {
    pub(crate) wire: WebSocket<TcpStream>,
    /// Every message so far.
    pub(crate) heard: Vec<Value>,
}

impl Socket {
    pub(crate) fn send(&mut self, message: &Value) {
        self.wire.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message of this type for which `is_it` holds.
    #[track_caller]
    pub(crate) fn await_where(&mut self, kind: &str, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            let read = self.wire.read();
            let message =
                read.unwrap_or_else(|error| panic!("no {kind}: {error}, {:?}", self.heard));
            if let Message::Text(text) = message {
                let message: Value = serde_json::from_str(&text).unwrap();
                self.heard.push(message.clone());
                if message["type"] == kind && is_it(&message) {
                    return message;
                }
            }
        }
    }

    #[track_caller]
    pub(crate) fn await_any(&mut self, kind: &str) -> Value {
        self.await_where(kind, |_| true)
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

/// A seat in a room.
pub(crate) struct Seat {
    pub(crate) room: String,
    pub(crate) cookie: String,
}

impl Seat {
    fn given_by(answer: &Answer, room: &str) -> Self {
        let cookie = answer.header("set-cookie").split(';').next().unwrap();
        assert!(cookie.starts_with("seat="), "{answer:?}");
        Self { room: room.to_owned(), cookie: cookie.to_owned() }
    }

    pub(crate) fn connect(&self, server: &Server) -> Socket {
        server.socket(&format!("{}/ws", self.room), &[("cookie", &self.cookie)]).unwrap()
    }
}

impl Server {
    /// A WebSocket, or the status with which it was refused.
    pub(crate) fn socket(&self, path: &str, headers: Headers) -> Result<Socket, u16> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        match tungstenite::client::client_with_config(request, self.open(""), Some(config)) {
            Ok((wire, _)) => Ok(Socket { wire, heard: Vec::new() }),
            Err(HandshakeError::Failure(Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub(crate) fn post(&self, path: &str, form: &str, headers: Headers) -> Answer {
        let kind = [("content-type", "application/x-www-form-urlencoded")];
        self.send("POST", path, &[&kind, headers].concat(), form.as_bytes())
    }

    /// Arms a freeplay bomb, and gives its round's token.
    pub(crate) fn arm(&self, settings: &str) -> String {
        let answer = self.post("/play", settings, &[]);
        answer.header("location").split(['/', '?']).nth(2).unwrap().to_owned()
    }

    pub(crate) fn defuser(&self, token: &str) -> Socket {
        self.socket(&format!("/ws/round/{token}"), &[]).unwrap()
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
