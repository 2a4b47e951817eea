//! The ways of naming a seed: in a path, typed into a box, or by chance.

use axum::Extension;
use axum::Json;
use axum::extract::{FromRequestParts, Query};
use axum::http::Uri;
use axum::http::request::Parts;
use axum::response::Redirect;
use fusebook_engine::{RuleSeed, TypedSeedError, read_typed_seed};
use fusebook_pages::Site;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use crate::error::AppError;
use crate::http::headers::redirect;
use crate::random::random_seed;

/// The starts of the paths that end in a seed.
const SEED_FOLDERS: [&str; 4] = ["/manual/", "/packet/", "/download/", "/api/manual/"];

fn seed_text(uri: &Uri) -> Option<&str> {
    SEED_FOLDERS.iter().find_map(|folder| uri.path().strip_prefix(folder))
}

/// The seed at the end of a path. It is read from the raw path, since axum's `Path` would decode
/// `%34%32` and so give manual 42 a second address.
pub(super) struct SeedInPath(pub(super) RuleSeed);

impl<S: Sync> FromRequestParts<S> for SeedInPath {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, AppError> {
        let seed = seed_text(&parts.uri).and_then(|text| text.parse().ok());
        seed.map(Self).ok_or_else(|| missing(&parts.uri))
    }
}

pub(super) async fn not_found(uri: Uri) -> AppError {
    missing(&uri)
}

fn missing(uri: &Uri) -> AppError {
    seed_text(uri).map_or(AppError::NotFound, |text| {
        AppError::NoSuchManual(percent_decode_str(text).decode_utf8_lossy().into_owned())
    })
}

#[derive(Deserialize)]
pub(super) struct SeedBox {
    seed: Option<String>,
    /// The manual in which the box stood.
    from: Option<String>,
}

/// The seed box without JavaScript.
pub(super) async fn open(
    Extension(site): Extension<Site>,
    Query(form): Query<SeedBox>,
) -> Result<Redirect, AppError> {
    let Some(typed) = form.seed else { return Ok(to_manual(site, RuleSeed::STANDARD)) };
    let from = form.from.and_then(|from| from.parse().ok());
    read_typed_seed(&typed).map(|seed| to_manual(site, seed)).map_err(|cause| AppError::BadSeed {
        typed,
        cause,
        from,
    })
}

#[derive(Deserialize)]
pub(super) struct Typed {
    #[serde(default)]
    typed: String,
}

#[derive(Serialize)]
pub(super) struct Reading {
    seed: Option<RuleSeed>,
    problem: Option<String>,
    nearest: Option<RuleSeed>,
}

/// How typed text reads, so that no script needs a reading of its own.
pub(super) async fn read(
    Extension(site): Extension<Site>,
    Query(Typed { typed }): Query<Typed>,
) -> Json<Reading> {
    let reading = read_typed_seed(&typed);
    Json(Reading {
        seed: reading.ok(),
        problem: reading.err().map(|error| site.language.word(error).text()),
        nearest: reading.err().and_then(TypedSeedError::nearest),
    })
}

pub(super) async fn random(Extension(site): Extension<Site>) -> Redirect {
    to_manual(site, random_seed())
}

fn to_manual(site: Site, seed: RuleSeed) -> Redirect {
    redirect(site, format_args!("/manual/{seed}"))
}
