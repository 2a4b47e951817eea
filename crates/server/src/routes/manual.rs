//! A seed's rule book as a page, as a file to keep, and as JSON.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::CONTENT_DISPOSITION;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, Request};
use axum::response::{IntoResponse, Response};
use fusebook_engine::RuleSeed;

use super::seed::SeedInPath;
use crate::app::App;
use crate::error::AppError;
use crate::http::coding::Coding;
use crate::http::headers::CachePolicy;
use crate::http::stored::Stored;
use crate::library::{Format, PageKey};

pub(crate) const ROUTE: &str = "/manual/{seed}";

const ROBOTS: HeaderName = HeaderName::from_static("x-robots-tag");
const NO_INDEX: HeaderValue = HeaderValue::from_static("noindex");

/// What [`page`] would answer, if this is a request for a manual that is ready to send.
pub(crate) fn shortcut<B>(app: &App, request: &Request<B>) -> Option<Response> {
    if request.method() != Method::GET {
        return None;
    }
    let seed = request.uri().path().strip_prefix("/manual/")?.parse().ok()?;
    let headers = request.headers();
    standard(app, seed, headers).or_else(|| {
        let page = app.library.cached_page(key(seed, Format::Manual, headers))?;
        Some(unlisted(&page, headers))
    })
}

pub(super) async fn page(
    State(app): State<Arc<App>>,
    SeedInPath(seed): SeedInPath,
    headers: HeaderMap,
) -> Result<Response, AppError> {
    match standard(&app, seed, &headers) {
        Some(response) => Ok(response),
        None => generated(&app, seed, Format::Manual, &headers).await,
    }
}

pub(super) async fn download(
    State(app): State<Arc<App>>,
    SeedInPath(seed): SeedInPath,
    headers: HeaderMap,
) -> Result<impl IntoResponse, AppError> {
    let file = generated(&app, seed, Format::Export, &headers).await?;
    let name = format!("attachment; filename=\"fusebook-manual-{seed}.html\"");
    Ok(([(CONTENT_DISPOSITION, name)], file))
}

pub(super) async fn json(
    State(app): State<Arc<App>>,
    SeedInPath(seed): SeedInPath,
    headers: HeaderMap,
) -> Result<Response, AppError> {
    generated(&app, seed, Format::Json, &headers).await
}

/// Manual 1 was rendered at build time.
fn standard(app: &App, seed: RuleSeed, headers: &HeaderMap) -> Option<Response> {
    (seed == RuleSeed::STANDARD).then(|| {
        Stored::prebuilt(&app.embedded.standard_manual, headers)
            .answer(headers, CachePolicy::Revalidate)
    })
}

async fn generated(
    app: &App,
    seed: RuleSeed,
    format: Format,
    headers: &HeaderMap,
) -> Result<Response, AppError> {
    let page = app.library.page(key(seed, format, headers)).await?;
    Ok(unlisted(&page, headers))
}

fn key(seed: RuleSeed, format: Format, headers: &HeaderMap) -> PageKey {
    PageKey { seed, format, coding: Coding::negotiate(headers, Coding::LIVE) }
}

/// An answer that search engines are asked to leave out.
fn unlisted(page: &Stored, headers: &HeaderMap) -> Response {
    let mut response = page.answer(headers, CachePolicy::Revalidate);
    response.headers_mut().insert(ROBOTS, NO_INDEX);
    response
}
