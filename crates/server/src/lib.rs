//! Fusebook's HTTP server.
//!
//! A request passes through `net` (the connection), `http` (what all answers share) and `routes`
//! (the handlers), which take rule books and finished pages from the `library`. No rule is decided
//! here and no HTML is written here.

mod app;
mod config;
mod embedded;
mod error;
mod game;
mod http;
mod library;
mod limits;
mod metrics;
mod net;
mod routes;
#[cfg(test)]
mod testing;

pub use config::Config;
pub use embedded::{Embedded, File, Variant};
pub use http::client::{BaseUrl, SettingError, TrustedProxy};
pub use net::{Server, StartError};
