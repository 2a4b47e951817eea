//! A seed's rule book as a page and as JSON.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use axum::response::Response;
use fusebook_engine::RuleSeed;
use fusebook_pages::Site;

use super::seed::SeedInPath;
use crate::error::AppError;
use crate::http::coding::Coding;
use crate::http::headers::CachePolicy;
use crate::library::{Format, Library, PageKey};

const ROBOTS: HeaderName = HeaderName::from_static("x-robots-tag");
const NO_INDEX: HeaderValue = HeaderValue::from_static("noindex");

/// Most requests come here, so it borrows their headers where other handlers take a copy.
pub(super) async fn page(
    Extension(site): Extension<Site>,
    State(library): State<Arc<Library>>,
    SeedInPath(seed): SeedInPath,
    request: Request,
) -> Result<Response, AppError> {
    let headers = &request.into_parts().0.headers;
    if seed == RuleSeed::STANDARD {
        return Ok(library
            .prebuilt(site.language)
            .standard_manual
            .answer(headers, CachePolicy::Revalidate));
    }
    generated(&library, seed, Format::Manual(site.language), headers).await
}

pub(super) async fn json(
    State(library): State<Arc<Library>>,
    SeedInPath(seed): SeedInPath,
    headers: HeaderMap,
) -> Result<Response, AppError> {
    generated(&library, seed, Format::Json, &headers).await
}

/// An answer that search engines are asked to leave out.
pub(super) async fn generated(
    library: &Library,
    seed: RuleSeed,
    format: Format,
    headers: &HeaderMap,
) -> Result<Response, AppError> {
    let key = PageKey { seed, format, coding: Coding::negotiate(headers, Coding::LIVE) };
    let mut response = library.page(key).await?.answer(headers, CachePolicy::Revalidate);
    response.headers_mut().insert(ROBOTS, NO_INDEX);
    Ok(response)
}
