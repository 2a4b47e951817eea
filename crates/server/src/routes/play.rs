//! Freeplay: the set-up form, the page on which a round is played, and its socket.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::{Form, Json};
use fusebook_game::Token;
use fusebook_game::room::Settings;
use fusebook_pages::game::{Checked, ManualCard, Reach, SetupForm};
use fusebook_pages::{Site, say};

use super::{daily, missions};
use crate::error::AppError;
use crate::games::{Games, Visitor};
use crate::http::client::Client;
use crate::http::headers::redirect;
use crate::library::Library;
use crate::random::random;
use crate::sockets::{Upgrade, defuser, page_key};

/// A form's fields, among which `pool` may come many times.
pub(super) type Fields = Vec<(String, String)>;

/// The longest query that a redirect repeats as it was typed. A proxy refuses a long `Location`.
const ECHO: usize = 500;

/// The manual that the form names. While its seed is no number, there is none.
pub(super) async fn card(
    site: Site,
    library: &Library,
    reach: Reach,
    form: &SetupForm,
) -> Result<ManualCard, AppError> {
    let book = match form.seed() {
        Some(seed) => Some(library.rule_book(seed).await?),
        None => None,
    };
    Ok(ManualCard::new(site, book.as_deref(), reach))
}

pub(super) async fn form(
    Extension(site): Extension<Site>,
    State(library): State<Arc<Library>>,
    client: Client,
    Query(fields): Query<Fields>,
) -> Result<Html<String>, AppError> {
    let form = SetupForm::read(&fields);
    Ok(Html(site.play(&form, &card(site, &library, client.reach(None), &form).await?, None)))
}

/// What the form's script asks when a field is left, so that it needs no reading of its own.
pub(super) async fn check(
    Extension(site): Extension<Site>,
    State(library): State<Arc<Library>>,
    client: Client,
    Query(fields): Query<Fields>,
) -> Result<Json<Checked>, AppError> {
    let form = SetupForm::read(&fields);
    let page =
        fields.iter().find(|(name, _)| name == "origin").and_then(|(_, text)| text.parse().ok());
    Ok(Json(form.checked(&card(site, &library, client.reach(page.as_ref()), &form).await?)))
}

/// Deals a bomb. Whatever keeps it from being dealt, the settings are not lost.
pub(super) async fn arm(
    Extension(site): Extension<Site>,
    State(library): State<Arc<Library>>,
    State(games): State<Arc<Games>>,
    visitor: Visitor,
    Form(fields): Form<Fields>,
) -> Result<Response, AppError> {
    let form = SetupForm::read(&fields);
    let Some((manual, setup)) = form.settings() else {
        let card = card(site, &library, visitor.client.reach(None), &form).await?;
        return Ok(
            (StatusCode::UNPROCESSABLE_ENTITY, Html(site.play(&form, &card, None))).into_response()
        );
    };
    let token: Token = random();
    let dealt = games.deal(token.hashed(), Settings { manual, setup }, &visitor).await;
    let back = format!("/play?{}", form.query());
    dealt.map_err(|error| error.with_way_back(say("back-to-settings"), back))?;
    // The settings ride along, so that even a round that is gone can offer them again.
    let query = Some(form.query_before_pull_back()).filter(|query| query.len() <= ECHO);
    let query = query.unwrap_or_else(|| form.query());
    Ok(redirect(site, format_args!("/round/{token}?{query}")).into_response())
}

pub(super) async fn round(
    Extension(site): Extension<Site>,
    State(library): State<Arc<Library>>,
    State(games): State<Arc<Games>>,
    client: Client,
    Path(token): Path<String>,
    Query(fields): Query<Fields>,
) -> Result<Response, AppError> {
    let form = SetupForm::read(&fields);
    if let Ok(token) = token.parse::<Token>()
        && let Some(mut round) = games.find_round(token.hashed()).await?
    {
        let round = round.current().await?;
        // On this page it would pass for a bomb that counts.
        if round.bomb().is_practice() {
            return Err(AppError::NotFound);
        }
        let socket = format!("/round/{token}/ws?key={}", page_key(token));
        let page = site.round(&format!("/round/{token}?{}", form.query()), &socket, &round, &form);
        return Ok(Html(page).into_response());
    }
    let mission = fields.iter().find(|(name, _)| name == "mission");
    if let Some(mission) = mission.and_then(|(_, id)| id.parse().ok()) {
        return Err(missions::gone(mission));
    }
    if fields.iter().any(|(name, _)| name == "daily") {
        return Err(daily::gone());
    }
    let news = say("round-gone-settings");
    let page =
        site.play(&form, &card(site, &library, client.reach(None), &form).await?, Some(news));
    Ok((StatusCode::GONE, Html(page)).into_response())
}

pub(super) async fn socket(
    Extension(site): Extension<Site>,
    State(games): State<Arc<Games>>,
    Path(token): Path<String>,
    upgrade: Upgrade,
) -> Result<Response, AppError> {
    let token: Token = token.parse().or(Err(AppError::NotFound))?;
    upgrade.accept(token, move |mut link| async move {
        let Err(end) = defuser::play(&mut link, site, &games, token.hashed()).await;
        (link, end)
    })
}
