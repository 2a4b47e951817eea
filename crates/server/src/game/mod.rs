//! Playing: freeplay rounds, rooms built on those same rounds, and run files.
//!
//! A round and a room are each plain state that is told the time, kept in a `watch` channel. Every
//! connection waits for a change and sends its own client what is new to it, so a slow client
//! skips states and delays nobody.

mod clock;
mod limits;
mod link;
mod play;
mod rate;
mod room;
mod round;
mod runs;
mod token;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
use fusebook_engine::run::SigningKey;
use prometheus_client::registry::Registry;

use self::clock::Clock;
use self::room::Rooms;
use self::round::Rounds;
pub(crate) use self::token::random;
use crate::app::App;

pub(crate) struct Game {
    clock: Clock,
    key: SigningKey,
    rounds: Rounds,
    rooms: Rooms,
}

impl Game {
    /// With no key, runs are signed with one that lasts as long as the process.
    pub(crate) fn new(key: Option<SigningKey>, registry: &mut Registry) -> Self {
        Self {
            clock: Clock::start(),
            key: key.unwrap_or_else(|| SigningKey::new(&random().to_be_bytes())),
            rounds: Rounds::new(registry),
            rooms: Rooms::new(registry),
        }
    }
}

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/play", get(play::form).post(play::arm))
        .route("/play/check", get(play::check))
        .route("/round/{token}", get(play::round))
        .route("/round/{token}/run", get(runs::download))
        .route("/ws/round/{token}", get(round::connect))
        .route("/rooms", post(room::create))
        .route("/room", get(room::find))
        .route("/room/{code}", get(room::page))
        .route("/room/{code}/", get(room::page))
        .route("/room/{code}/ws", get(room::connect))
        .route("/runs", get(runs::form).post(runs::upload))
        .route("/api/runs/verify", post(runs::verify))
}

impl crate::Server {
    /// Adds `POST /test/skip?ms=`, which jumps the game's clock forward. This is for the browser
    /// tests' own server: nothing in the `fusebook` binary calls it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_time_control(mut self) -> Self {
        self.routes = self.routes.route("/test/skip", post(clock::skip));
        self
    }
}
