//! What an operator may set.

use std::net::SocketAddr;

use fusebook_engine::run::SigningKey;

use crate::{BaseUrl, TrustedProxy};

/// A server's settings.
#[derive(Debug, Clone)]
pub struct Config {
    /// Where to listen. Port 0 takes a free one.
    pub address: SocketAddr,
    /// The bound on cached rule books and pages together.
    pub cache_bytes: u64,
    /// The address that players use, where a request's own headers are not to decide it.
    pub public_url: Option<BaseUrl>,
    /// The peers whose `X-Forwarded-*` headers are believed.
    pub trusted_proxies: Vec<TrustedProxy>,
    /// Whether to log every request.
    pub access_log: bool,
    /// What signs run files. Without one, a random key is used until the server stops.
    pub signing_key: Option<SigningKey>,
}
