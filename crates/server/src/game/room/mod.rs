//! The rooms that this server holds, and the ways into them.

mod code;
mod member;
mod report;
mod state;

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderName, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use fusebook_engine::RuleSeed;
use fusebook_pages::game::{Door, ManualCard, SetupForm};
use moka::sync::Cache;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use serde::Deserialize;
use tokio::sync::watch;

use self::code::Code;
pub(super) use self::member::connect;
use self::state::Room;
use super::limits::{NEW_ROOMS, ROOMS, WRONG_CODES};
use super::play::reach;
use super::rate::Limiter;
use super::token::Token;
use crate::BaseUrl;
use crate::app::App;
use crate::error::AppError;
use crate::http::client::ClientAddress;
use crate::metrics::register;

/// How many expired rooms can be told from unknown ones.
const REMEMBERED: u64 = 20_000;

type LiveRoom = watch::Sender<Room>;

pub(super) struct Rooms {
    all: Mutex<HashMap<Code, LiveRoom>>,
    expired: Cache<Code, ()>,
    new: Limiter,
    wrong_codes: Limiter,
    open: Gauge,
}

impl Rooms {
    pub(super) fn new(registry: &mut Registry) -> Self {
        let expired = Cache::builder().eviction_policy(moka::policy::EvictionPolicy::lru());
        Self {
            all: Mutex::default(),
            expired: expired.max_capacity(REMEMBERED).build(),
            new: Limiter::new(NEW_ROOMS, "new rooms"),
            wrong_codes: Limiter::new(WRONG_CODES, "wrong room codes"),
            open: register(registry, "rooms", "Open rooms", Gauge::default()),
        }
    }

    fn all(&self) -> MutexGuard<'_, HashMap<Code, LiveRoom>> {
        self.all.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Somebody at a room's door: their address, and the seat token in their cookie or a new one.
pub(super) struct Visitor {
    client: ClientAddress,
    token: Token,
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let client = ClientAddress::from_request_parts(parts, app).await?;
        let headers = parts.headers.get_all(COOKIE).iter();
        let mut cookies = headers.flat_map(|header| header.as_bytes().split(|&byte| byte == b';'));
        let seat = |cookie| str::from_utf8(cookie).ok()?.trim().strip_prefix("seat=")?.parse().ok();
        Ok(Self { client, token: cookies.find_map(seat).unwrap_or_else(Token::new) })
    }
}

impl Visitor {
    /// The room with this code, or why it cannot be entered. An address that has guessed too often
    /// learns nothing more, but a player who has a seat is always let back in.
    fn knock(&self, app: &App, typed: &str) -> Result<Result<(Code, LiveRoom), Door>, AppError> {
        let (rooms, now) = (&app.game.rooms, app.game.clock.now());
        let code = typed.parse().ok();
        let found = code.and_then(|code| Some((code, rooms.all().get(&code)?.clone())));
        if !found.as_ref().is_some_and(|(_, room)| room.borrow().is_seated(self.token)) {
            rooms.wrong_codes.check(self.client, now)?;
        }
        Ok(match found {
            Some((_, room)) if !room.borrow().has_place_for(self.token, now) => Err(Door::Full),
            Some(found) => Ok(found),
            None if code.is_some_and(|code| rooms.expired.contains_key(&code)) => {
                Err(Door::Expired)
            }
            None => {
                rooms.wrong_codes.count(self.client, now);
                Err(Door::Unknown)
            }
        })
    }

    /// Each room has its own cookie, which scripts and other sites cannot use.
    fn cookie(&self, code: Code, base: &BaseUrl) -> [(HeaderName, String); 1] {
        let secure = if base.to_string().starts_with("https:") { "; Secure" } else { "" };
        let scope = format!("Path={}; Max-Age=86400; HttpOnly; SameSite=Lax{secure}", code.path());
        [(SET_COOKIE, format!("seat={}; {scope}", self.token))]
    }
}

pub(super) async fn create(
    State(app): State<Arc<App>>,
    base: BaseUrl,
    visitor: Visitor,
) -> Result<Response, AppError> {
    let (rooms, now) = (&app.game.rooms, app.game.clock.now());
    rooms.new.admit(visitor.client, now)?;
    let book = app.library.rule_book(RuleSeed::STANDARD).await?;
    let room = watch::Sender::new(Room::new(visitor.token, book, now));

    let mut all = rooms.all();
    let code = std::iter::repeat_with(Code::random).find(|code| !all.contains_key(code));
    let Some(code) = code.filter(|_| all.len() < ROOMS) else {
        let message = "This server has as many rooms as it can hold. Try again shortly.";
        return Err(AppError::new(StatusCode::SERVICE_UNAVAILABLE, "Server full", message));
    };
    all.insert(code, room.clone());
    rooms.open.inc();
    tokio::spawn(keep(Arc::clone(&app), code, room));
    Ok((visitor.cookie(code, &base), Redirect::to(&code.path())).into_response())
}

/// Replaces an absent host in time, and drops the room when it expires.
async fn keep(app: Arc<App>, code: Code, room: LiveRoom) {
    let (rooms, clock) = (&app.game.rooms, &app.game.clock);
    let mut changes = room.subscribe();
    while !changes.borrow_and_update().closed {
        let deadline = room.borrow().deadline();
        tokio::select! {
            () = clock.sleep_until(deadline) => room.send_modify(|room| room.settle(clock.now())),
            _ = changes.changed() => {}
        }
    }
    rooms.expired.insert(code, ());
    rooms.all().remove(&code);
    rooms.open.dec();
}

#[derive(Deserialize)]
pub(super) struct Typed {
    #[serde(default)]
    code: String,
}

/// The home page's box for a room code.
pub(super) async fn find(
    State(app): State<Arc<App>>,
    Query(Typed { code }): Query<Typed>,
) -> Response {
    match code.parse::<Code>() {
        Ok(code) => Redirect::to(&code.path()).into_response(),
        Err(()) => shut(&app, Door::Unknown, &code),
    }
}

/// The seat is taken by the page's WebSocket, so a chat's link preview does not take one.
pub(super) async fn page(
    State(app): State<Arc<App>>,
    base: BaseUrl,
    visitor: Visitor,
    uri: Uri,
    Path(typed): Path<String>,
) -> Result<Response, AppError> {
    // The seat's cookie is sent to that path alone.
    if let Ok(path) = typed.parse().map(Code::path)
        && path != uri.path()
    {
        return Ok(Redirect::to(&path).into_response());
    }
    let (code, room) = match visitor.knock(&app, &typed)? {
        Ok(found) => found,
        Err(door) => return Ok(shut(&app, door, &typed)),
    };
    let room = room.borrow();
    let form = SetupForm::of(room.book.seed(), &room.setup);
    let page = app.site.room(
        &typed,
        &form,
        &ManualCard::new(app.site, Some(&room.book), reach(&app, &base)),
    );
    Ok((visitor.cookie(code, &base), Html(page)).into_response())
}

fn shut(app: &App, door: Door, typed: &str) -> Response {
    let status = match door {
        Door::Unknown => StatusCode::NOT_FOUND,
        Door::Expired => StatusCode::GONE,
        Door::Full => StatusCode::CONFLICT,
    };
    (status, Html(app.site.shut_room(door, typed))).into_response()
}
