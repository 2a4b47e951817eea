//! Fusebook's HTTP server.
//!
//! A request passes through `net` (the connection), `service` (what all answers share) and `routes`
//! (the handlers). Those take rule books and pages from the `library` and rooms and rounds from
//! `games`, or hand the connection to `sockets`. No rule is decided here, and no HTML or SQL is
//! written here. Each handler takes only the parts of the `state` that it needs.

mod config;
mod embedded;
mod error;
mod games;
mod http;
#[cfg(test)]
mod layout;
mod library;
mod limits;
mod metrics;
mod net;
mod random;
mod routes;
mod service;
mod sockets;
mod state;
mod stopping;
#[cfg(test)]
mod testing;

pub use config::{Config, Lan, Origin, PublicUrl, SettingError, TrustedProxy};
pub use embedded::{Embedded, File, Pages, Variant};
pub use net::{Listener, Server, StartError};
