//! The request for a WebSocket: who may have one, and what a proxy may have done to it.

use std::sync::Arc;

use axum::extract::{FromRef, FromRequestParts, Query, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::{ORIGIN, SEC_WEBSOCKET_KEY};
use axum::http::request::Parts;
use axum::response::Response;
use fusebook_game::{Token, TokenHash};
use fusebook_pages::{Site, say};
use serde::Deserialize;

use super::Sockets;
use super::link::{End, Link};
use crate::config::{Config, Origin};
use crate::error::AppError;
use crate::http::client::Client;
use crate::limits::MESSAGE_BYTES;

/// What the page for a round or a seat carries, and its sockets send back. Another site cannot read
/// the page, so this shows that a socket is ours even when a proxy hides our own address.
pub(crate) fn page_key(token: Token) -> TokenHash {
    token.hashed_for("page")
}

#[derive(Deserialize)]
struct Keyed {
    key: TokenHash,
}

/// A request for a WebSocket.
pub(crate) struct Upgrade {
    request: WebSocketUpgrade,
    sockets: Arc<Sockets>,
    client: Client,
    site: Site,
    /// Where the page is that asks, if a browser asks and that can be read.
    pub(crate) page: Option<Origin>,
    /// Whether the headers alone show that it is not from another site.
    is_ours: bool,
    key: Option<TokenHash>,
}

impl<S: Send + Sync> FromRequestParts<S> for Upgrade
where
    Arc<Config>: FromRef<S>,
    Arc<Sockets>: FromRef<S>,
{
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let sockets = Arc::<Sockets>::from_ref(state);
        let Ok(request) = WebSocketUpgrade::from_request_parts(parts, state).await else {
            if parts.headers.contains_key(SEC_WEBSOCKET_KEY) {
                sockets.warn(
                    "a proxy is not passing WebSockets, so no game can be played; in nginx, set \
                     `proxy_http_version 1.1`, `proxy_set_header Upgrade $http_upgrade` and \
                     `proxy_set_header Connection upgrade`",
                );
            }
            // A page whose socket fails asks again without one, and learns from this status that
            // the server itself is there.
            let message = say("not-a-socket-cause");
            return Err(AppError::new(StatusCode::UPGRADE_REQUIRED, say("not-a-socket"), message));
        };
        let Ok(client) = Client::from_request_parts(parts, state).await;
        let origin = parts.headers.get(ORIGIN);
        let page = origin.and_then(|origin| origin.to_str().ok()?.parse().ok());
        let is_ours = origin.is_none() || page.as_ref().is_some_and(|page| client.is_ours(page));
        let key = Query::try_from_uri(&parts.uri).ok().map(|Query(Keyed { key })| key);
        let site = *parts.extensions.get().ok_or(AppError::Internal)?;
        Ok(Self { request, sockets, client, site, page, is_ours, key })
    }
}

impl Upgrade {
    /// Runs `talk` on the new link, if the request is from this site's page for `token` or from no
    /// browser at all. A browser cannot read why an upgrade was refused, so every other refusal is
    /// made on the link.
    pub(crate) fn accept<F>(
        self,
        token: Token,
        talk: impl FnOnce(Link) -> F + Send + 'static,
    ) -> Result<Response, AppError>
    where
        F: Future<Output = (Link, End)> + Send,
    {
        let Self { request, sockets, client, site, .. } = self;
        if !self.is_ours {
            if self.key != Some(page_key(token)) {
                let message = say("forbidden-cause");
                return Err(AppError::new(StatusCode::FORBIDDEN, say("forbidden"), message));
            }
            sockets.warn(format_args!(
                "a proxy hides the address that players use, which here seems to be {}; \
                 set --public-url, or in nginx `proxy_set_header Host $http_host`",
                client.origin
            ));
        }
        let upgrade = request.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
        // The default is 128 KB for each connection.
        Ok(upgrade.read_buffer_size(MESSAGE_BYTES).on_upgrade(move |socket| async move {
            let mut link = Link::new(socket);
            let place = sockets.place(client.network());
            let (link, end) = match link.greet(site).await {
                Ok(()) if place.is_some() => talk(link).await,
                Ok(()) => (link, End::Busy(Box::new(say("no-more-players")))),
                Err(end) => (link, end),
            };
            link.finish(end, site.language, sockets.stopping.has_begun()).await;
        }))
    }
}
