//! Somebody who asks for a game, and the cookies by which they are known.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{FromRef, FromRequestParts, Request};
use axum::http::header::SET_COOKIE;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, IntoResponseParts, Response};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use fusebook_game::Token;
use fusebook_game::board::Team;
use fusebook_pages::game::Venue;
use fusebook_pages::{Language, Site};
use sha2::{Digest, Sha256};

use crate::config::Config;
use crate::http::client::Client;
use crate::random::random;

/// Holds a seat. Each room or race has its own, which is sent to its path alone.
const SEAT: &str = "seat";
/// Tells the browsers behind one address apart for rate limits, and is their team on a board.
const BROWSER: &str = "fusebook-browser";

/// It counts from the last visit to the page, and other players can keep a race going long after.
const SEAT_LIFE: Duration = Duration::from_hours(30 * 24);
/// The most that browsers allow.
const TEAM_LIFE: Duration = Duration::from_hours(400 * 24);

/// The id that the answer to this request gives its browser.
#[derive(Clone, Copy)]
struct NewBrowser(Token);

#[derive(Clone)]
pub(crate) struct Visitor {
    pub(crate) client: Client,
    /// The token in their cookie, or a new one.
    pub(crate) seat: Token,
    /// Whether it was in their cookie.
    pub(crate) had_seat: bool,
    /// The id in their cookie.
    pub(super) browser: Option<Token>,
    /// That, or the one that they are being given.
    id: Token,
}

impl Visitor {
    /// The cookies that hold their seat in this room or race: one for its address in each
    /// language, so that the language switch keeps the seat.
    pub(crate) fn seat_cookie(&self, site: Site, venue: Venue) -> impl IntoResponseParts + use<> {
        let cookies = Language::served().iter().map(|&language| {
            let path = site.in_language(language).link(venue);
            let mut cookie = cookie(SEAT, self.seat, path);
            cookie.set_max_age(SEAT_LIFE.try_into().ok());
            cookie.set_secure(self.client.is_secure());
            (SET_COOKIE, cookie.to_string())
        });
        AppendHeaders(cookies.collect::<Vec<_>>())
    }

    /// Whose rounds those are that they arm.
    pub(crate) fn team(&self) -> Team {
        self.id.into()
    }

    /// Makes their id outlast the browser's closing, once a row may depend on it.
    pub(crate) fn team_cookie(&self, site: Site) -> CookieJar {
        let mut cookie = browser_cookie(site, self.id);
        cookie.set_max_age(TEAM_LIFE.try_into().ok());
        cookie.set_secure(self.client.is_secure());
        CookieJar::new().add(cookie)
    }

    /// Stands for their address in the database. Two addresses rarely share one, but each is
    /// shared by too many to say who was there.
    pub(super) fn group(&self) -> u16 {
        let hash = Sha256::digest(self.client.network().0.to_string());
        u16::from_be_bytes([hash[0], hash[1]])
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor
where
    Arc<Config>: FromRef<S>,
{
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Infallible> {
        let client = Client::from_request_parts(parts, state).await?;
        let cookies = CookieJar::from_headers(&parts.headers);
        let (seat, browser) = (token(&cookies, SEAT), token(&cookies, BROWSER));
        let new = parts.extensions.get().map(|&NewBrowser(id)| id);
        let id = browser.or(new).unwrap_or_else(random);
        Ok(Self {
            client,
            seat: seat.unwrap_or_else(random),
            had_seat: seat.is_some(),
            browser,
            id,
        })
    }
}

/// Gives a browser its cookie, if it has none. This goes on routes that no cache may keep.
pub(crate) async fn give_browser_id(
    Extension(site): Extension<Site>,
    mut request: Request,
    next: Next,
) -> Response {
    let is_new = token(&CookieJar::from_headers(request.headers()), BROWSER).is_none();
    let cookie = is_new.then(random).map(|id| {
        request.extensions_mut().insert(NewBrowser(id));
        CookieJar::new().add(browser_cookie(site, id))
    });
    (cookie, next.run(request).await).into_response()
}

fn browser_cookie(site: Site, id: Token) -> Cookie<'static> {
    cookie(BROWSER, id, if site.base.is_empty() { "/" } else { site.base }.to_owned())
}

/// A cookie that scripts and other sites cannot use.
fn cookie(name: &'static str, token: Token, path: String) -> Cookie<'static> {
    Cookie::build((name, token.to_string()))
        .path(path)
        .http_only(true)
        .same_site(SameSite::Lax)
        .build()
}

fn token(cookies: &CookieJar, name: &str) -> Option<Token> {
    cookies.get(name)?.value().parse().ok()
}
