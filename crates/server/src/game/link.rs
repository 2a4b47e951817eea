//! A WebSocket that carries JSON, within the limits on origin, size, rate and silence.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::{HOST, ORIGIN};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep_until, timeout};

use super::limits::{HEARTBEAT, MESSAGE_BYTES, MESSAGES};
use super::rate::Usage;
use crate::BaseUrl;
use crate::app::App;
use crate::error::AppError;

/// How long a closing link waits for the client's reply.
const LINGER: Duration = Duration::from_secs(1);

/// A request for a WebSocket from one of this server's own pages, or from no browser at all.
pub(super) struct Upgrade(WebSocketUpgrade);

impl FromRequestParts<Arc<App>> for Upgrade {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Response> {
        let Ok(base) = BaseUrl::from_request_parts(parts, app).await;
        let header = |name| parts.headers.get(name).map(|value| value.to_str().unwrap_or_default());
        // A proxy that is not trusted hides the scheme, but still passes on the host.
        let is_ours = |origin: &str| {
            origin == base.to_string()
                || origin.split_once("://").is_some_and(|(_, host)| Some(host) == header(HOST))
        };
        if !header(ORIGIN).is_none_or(is_ours) {
            let message = "Only this server's own pages may connect.";
            return Err(AppError::new(StatusCode::FORBIDDEN, "Forbidden", message).into_response());
        }
        let upgrade = WebSocketUpgrade::from_request_parts(parts, app).await;
        upgrade.map(Self).map_err(IntoResponse::into_response)
    }
}

impl Upgrade {
    /// Runs `talk` on the new link.
    pub(super) fn accept<F>(
        self,
        app: Arc<App>,
        talk: impl FnOnce(Link) -> F + Send + 'static,
    ) -> Response
    where
        F: Future<Output = Result<(), Closed>> + Send,
    {
        let upgrade = self.0.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
        // The default is 128 KB for each connection.
        upgrade.read_buffer_size(MESSAGE_BYTES).on_upgrade(|socket| async move {
            let now = Instant::now();
            let link = Link {
                socket,
                app,
                opened: now,
                heard: now,
                pinged: false,
                usage: Usage::default(),
            };
            _ = talk(link).await;
        })
    }
}

/// The link has ended.
pub(super) struct Closed;

pub(super) struct Link {
    socket: WebSocket,
    app: Arc<App>,
    opened: Instant,
    heard: Instant,
    pinged: bool,
    usage: Usage,
}

/// A last word, after which the link closes.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Farewell {
    /// The round or room is not here, or has no place for this client.
    Gone,
    /// Another tab has taken over.
    Elsewhere,
    Stopping,
}

impl Link {
    pub(super) async fn send(&mut self, message: &impl Serialize) -> Result<(), Closed> {
        let text = serde_json::to_string(message).expect("messages are plain data");
        self.socket.send(Message::text(text)).await.or(Err(Closed))
    }

    /// Sends a last word and closes.
    pub(super) async fn leave<T>(&mut self, farewell: Farewell) -> Result<T, Closed> {
        self.send(&farewell).await?;
        self.finish().await
    }

    /// Closes, with all said. This is always an error, to end the caller's loop.
    pub(super) async fn finish<T>(&mut self) -> Result<T, Closed> {
        self.close(close_code::NORMAL, "").await
    }

    async fn close<T>(&mut self, code: u16, reason: &'static str) -> Result<T, Closed> {
        let frame = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        self.socket.send(frame).await.or(Err(Closed))?;
        // Dropping a socket with unread bytes resets it, which can lose what was just sent.
        _ = timeout(LINGER, async { while let Some(Ok(_)) = self.socket.recv().await {} }).await;
        Err(Closed)
    }

    /// The client's next message, or `None` as soon as `other` ends.
    pub(super) async fn receive<T: DeserializeOwned>(
        &mut self,
        other: impl Future<Output = ()>,
    ) -> Result<Option<T>, Closed> {
        let mut other = std::pin::pin!(other);
        loop {
            let allowed = self.opened + self.usage.next(MESSAGES);
            let frame = async {
                // Even a sleep that is already over waits for the timer's next tick.
                if allowed > Instant::now() {
                    sleep_until(allowed).await;
                }
                self.socket.recv().await
            };
            let frame = tokio::select! {
                frame = frame => frame,
                () = &mut other => return Ok(None),
                () = self.app.stopping() => return self.leave(Farewell::Stopping).await,
                () = sleep_until(self.heard + HEARTBEAT * (1 + u32::from(self.pinged))) => {
                    if std::mem::replace(&mut self.pinged, true) {
                        return Err(Closed);
                    }
                    self.socket.send(Message::Ping(<_>::default())).await.or(Err(Closed))?;
                    continue;
                }
            };
            (self.heard, self.pinged) = (Instant::now(), false);
            self.usage = self.usage.and_one(MESSAGES, self.heard - self.opened);
            match frame {
                Some(Ok(Message::Text(text))) if let Ok(message) = serde_json::from_str(&text) => {
                    return Ok(Some(message));
                }
                // Reading on after a close lets its reply go out.
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => {}
                Some(Ok(_)) => return self.close(close_code::POLICY, "unknown message").await,
                Some(Err(_)) => return self.close(close_code::SIZE, "broken or too long").await,
                None => return Err(Closed),
            }
        }
    }
}
