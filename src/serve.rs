//! `fusebook serve`: settings, logs and signals around the server.

use std::io::{self, IsTerminal, Write};

use clap::builder::BoolishValueParser;
use clap::{ValueEnum, value_parser};
use fusebook_server::{BaseUrl, Config, Server, TrustedProxy};

use crate::args::{Listen, reachable};
use crate::embedded::EMBEDDED;
use crate::{Outcome, secret};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    listen: Listen,
    /// Memory for cached rule books and pages, in MiB
    #[arg(long, env = "FUSEBOOK_CACHE_MB", value_name = "MB", default_value_t = 256)]
    #[arg(value_parser = value_parser!(u32).range(1..=1 << 20), allow_negative_numbers = true)]
    cache_mb: u32,
    /// The address that players use, for links and QR codes [default: the request's]
    #[arg(long, env = "FUSEBOOK_PUBLIC_URL", value_name = "URL")]
    public_url: Option<BaseUrl>,
    /// Addresses or CIDR ranges, with commas between, whose X-Forwarded-* headers are believed
    #[arg(long, env = "FUSEBOOK_TRUSTED_PROXY", value_name = "RANGE", value_delimiter = ',')]
    trusted_proxy: Vec<TrustedProxy>,
    /// How logs are written to standard error
    #[arg(long, env = "FUSEBOOK_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// Log every request
    #[arg(long, env = "FUSEBOOK_ACCESS_LOG", value_parser = BoolishValueParser::new())]
    access_log: bool,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub(crate) fn run(args: Args) -> Outcome {
    start_logging(args.log_format);
    let config = Config {
        address: args.listen.address(),
        cache_bytes: u64::from(args.cache_mb) << 20,
        public_url: args.public_url,
        trusted_proxies: args.trusted_proxy,
        access_log: args.access_log,
        signing_key: secret::signing_key(),
    };
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        // The handlers come first, so that whoever has read the address may send a signal.
        let stop = stop_signal()?;
        let server = Server::bind(config, &EMBEDDED)?;
        // A server whose standard output is closed can still serve.
        _ = writeln!(io::stdout(), "Fusebook is ready at http://{}/", reachable(server.address()));
        server.run(stop).await;
        Ok(())
    });
    // The server has already waited as long as it may.
    runtime.shutdown_background();
    outcome
}

fn start_logging(format: LogFormat) {
    let logs = tracing_subscriber::fmt().with_writer(io::stderr).log_internal_errors(false);
    match format {
        LogFormat::Text if io::stderr().is_terminal() => logs.init(),
        LogFormat::Text => logs.with_ansi(false).init(),
        LogFormat::Json => logs.json().flatten_event(true).with_span_list(false).init(),
    }
    // The default hook would put plain lines among the JSON.
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a panic ended one task")));
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
