//! Freeplay's pages: the set-up form, and the page on which a round is played.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::{Form, Json};
use fusebook_pages::game::{Checked, ManualCard, Reach, SetupForm};

use super::round;
use crate::BaseUrl;
use crate::app::App;
use crate::error::AppError;
use crate::http::client::ClientAddress;

/// A form's fields, among which `pool` may come many times.
pub(super) type Fields = Vec<(String, String)>;

/// Whether the Experts' phones could follow a link from this page.
pub(super) fn reach(app: &App, base: &BaseUrl) -> Reach {
    let url = base.to_string();
    let host = url.split_once("://").map_or("", |(_, host)| host);
    let is_local =
        ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|own| host.starts_with(own));
    match (is_local, app.config.address.ip().is_loopback()) {
        (false, _) => Reach::Open(url),
        (true, true) => Reach::LoopbackOnly(url),
        (true, false) => Reach::LocalName(url),
    }
}

/// The manual that the form names. While its seed is no number, there is none.
async fn card(app: &App, base: &BaseUrl, form: &SetupForm) -> Result<ManualCard, AppError> {
    let book = match form.seed() {
        Some(seed) => Some(app.library.rule_book(seed).await?),
        None => None,
    };
    Ok(ManualCard::new(app.site, book.as_deref(), reach(app, base)))
}

pub(super) async fn form(
    State(app): State<Arc<App>>,
    base: BaseUrl,
    Query(fields): Query<Fields>,
) -> Result<Html<String>, AppError> {
    let form = SetupForm::read(&fields);
    Ok(Html(app.site.play(&form, &card(&app, &base, &form).await?, None)))
}

/// What the form's script asks when a field is left, so that it needs no reading of its own.
pub(super) async fn check(
    State(app): State<Arc<App>>,
    base: BaseUrl,
    Query(fields): Query<Fields>,
) -> Result<Json<Checked>, AppError> {
    let form = SetupForm::read(&fields);
    Ok(Json(form.checked(&card(&app, &base, &form).await?)))
}

/// Deals a bomb. Whatever keeps it from being dealt, the settings are not lost.
pub(super) async fn arm(
    State(app): State<Arc<App>>,
    base: BaseUrl,
    client: ClientAddress,
    Form(fields): Form<Fields>,
) -> Result<Response, AppError> {
    let form = SetupForm::read(&fields);
    let Some((seed, setup)) = form.settings() else {
        let page = app.site.play(&form, &card(&app, &base, &form).await?, None);
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, Html(page)).into_response());
    };
    let dealt = async { round::deal(&app, client, app.library.rule_book(seed).await?, setup) };
    let back = format!("/play?{}", form.query());
    let round = dealt.await.map_err(|error| error.with_way_back("Back to your settings", back))?;
    // The settings ride along, so that even a round that is lost can offer them again.
    let address = format!("/round/{}?{}", round.token, form.query_before_pull_back());
    Ok(Redirect::to(&address).into_response())
}

pub(super) async fn round(
    State(app): State<Arc<App>>,
    base: BaseUrl,
    Path(token): Path<String>,
    Query(fields): Query<Fields>,
) -> Result<Response, AppError> {
    let form = SetupForm::read(&fields);
    if let Some(round) = app.game.rounds.find(&token) {
        let page = app.site.round(&token, round.state.borrow().bomb(), &form);
        return Ok(Html(page).into_response());
    }
    let news = "The server no longer has that round: it has expired, or the server has restarted. \
                Here are the same settings for a new bomb.";
    let page = app.site.play(&form, &card(&app, &base, &form).await?, Some(news));
    Ok((StatusCode::GONE, Html(page)).into_response())
}
