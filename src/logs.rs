//! The server's log, on standard error.

use std::io::{self, IsTerminal};

use clap::ValueEnum;
use tracing::Level;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Layer, SubscriberExt};

#[derive(Debug, Clone, Copy, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

pub(crate) fn start(format: LogFormat, access_log: bool) {
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text if io::stderr().is_terminal() => lines.boxed(),
        LogFormat::Text => lines.with_ansi(false).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    let setting = std::env::var("RUST_LOG").ok().filter(|setting| !setting.is_empty());
    let levels = setting.as_deref().unwrap_or("info").parse::<Targets>();
    let filter =
        levels.as_ref().map_or_else(|_| Targets::new().with_default(Level::INFO), Clone::clone);
    // sqlx's own lines can quote a URL's parameters or a password file.
    let filter = filter.with_target("sqlx", LevelFilter::OFF);
    let filter = if access_log { filter.with_target("access", Level::INFO) } else { filter };
    _ = tracing::subscriber::set_global_default(
        tracing_subscriber::registry().with(lines).with(filter),
    );

    if let Err(error) = levels {
        tracing::warn!(%error, "RUST_LOG is ignored");
    }
    // The default hook would put plain lines among the JSON.
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a panic ended one task")));
}
