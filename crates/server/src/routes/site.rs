//! The routes that need no seed: the home page, static files, and those for machines.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};

use crate::app::App;
use crate::error::AppError;
use crate::http::headers::CachePolicy;
use crate::http::stored::Stored;

/// The longest rule that matches wins, so crawlers may have the home page and manual 1.
const ROBOTS: &str = "\
User-agent: *
Allow: /manual/1$
Disallow: /manual
Disallow: /download/
Disallow: /random
Disallow: /api/
Disallow: /play
Disallow: /round/
Disallow: /room
Disallow: /runs
Disallow: /metrics
";

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(super) async fn home(State(app): State<Arc<App>>, headers: HeaderMap) -> Response {
    Stored::prebuilt(&app.embedded.home, &headers).answer(&headers, CachePolicy::Revalidate)
}

pub(super) async fn static_file(
    State(app): State<Arc<App>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, AppError> {
    let file = app.embedded.file_at(uri.path()).ok_or(AppError::NotFound)?;
    Ok(Stored::prebuilt(file, &headers).answer(&headers, CachePolicy::Immutable))
}

pub(super) async fn robots() -> impl IntoResponse {
    ([(CACHE_CONTROL, CachePolicy::Revalidate.header())], ROBOTS)
}

pub(super) async fn health() -> &'static str {
    "ok\n"
}

pub(super) async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &app.registry)
        .expect("a string takes any write");
    ([(CONTENT_TYPE, OPEN_METRICS)], text)
}
