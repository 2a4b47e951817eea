//! Some or all of a manual's modules: the page that chooses them, and the file to keep.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Query, State};
use axum::http::header::CONTENT_DISPOSITION;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use fusebook_engine::RuleSeed;
use fusebook_pages::{Fields, Packet, Site, ToPhrase, say};

use super::manual::generated;
use super::seed::SeedInPath;
use crate::error::AppError;
use crate::library::{Format, Library};

pub(super) async fn page(
    Extension(site): Extension<Site>,
    State(library): State<Arc<Library>>,
    SeedInPath(seed): SeedInPath,
    Query(fields): Query<Fields>,
    headers: HeaderMap,
) -> Result<Response, AppError> {
    generated(&library, seed, Format::Packet(site.language, read(seed, &fields)?), &headers).await
}

pub(super) async fn download(
    Extension(site): Extension<Site>,
    State(library): State<Arc<Library>>,
    SeedInPath(seed): SeedInPath,
    Query(fields): Query<Fields>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, AppError> {
    let packet = read(seed, &fields)?;
    let file = generated(&library, seed, Format::Export(site.language, packet), &headers).await?;
    let name = format!("attachment; filename=\"{}\"", packet.file_name(seed, site.language));
    Ok(([(CONTENT_DISPOSITION, name)], file))
}

fn read(seed: RuleSeed, fields: &Fields) -> Result<Packet, AppError> {
    let [modules, experts, expert] = ["modules", "experts", "expert"].map(|wanted| {
        let values = fields.iter().filter(|(name, _)| name == wanted).map(|(_, value)| &**value);
        Some(values.collect::<Vec<_>>()).filter(|all| !all.is_empty()).map(|all| all.join(","))
    });
    Packet::read(modules.as_deref(), experts.as_deref(), expert.as_deref()).map_err(|cause| {
        AppError::new(StatusCode::BAD_REQUEST, say("no-such-packet"), cause.to_phrase())
            .with_way_back(say("make-packet"), format!("/packet/{seed}"))
    })
}
