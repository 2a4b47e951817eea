//! Freeplay: the set-up form, and arming its bomb.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::{Form, Json};
use fusebook_engine::RuleSeed;
use fusebook_game::Token;
use fusebook_pages::game::{Checked, ManualCard, Reach, SetupForm};
use fusebook_pages::{Fields, Site, say};

use crate::error::AppError;
use crate::games::{Games, Visitor};
use crate::http::client::Client;
use crate::http::headers::redirect;
use crate::library::Library;
use crate::random::random;

/// The longest query that a redirect repeats as it was typed. A proxy refuses a long `Location`.
const ECHO: usize = 500;

/// The card that leads Experts to a manual. While a form's seed is no number, there is none.
pub(super) async fn card(
    site: Site,
    library: &Library,
    reach: Reach,
    seed: Option<RuleSeed>,
) -> Result<ManualCard, AppError> {
    let book = match seed {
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
    Ok(Html(site.play(&form, &card(site, &library, client.reach(None), form.seed()).await?, None)))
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
    Ok(Json(form.checked(&card(site, &library, client.reach(page.as_ref()), form.seed()).await?)))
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
    let Some(settings) = form.settings() else {
        let card = card(site, &library, visitor.client.reach(None), form.seed()).await?;
        return Ok(
            (StatusCode::UNPROCESSABLE_ENTITY, Html(site.play(&form, &card, None))).into_response()
        );
    };
    let token: Token = random();
    let dealt = games.open_round(token.hashed(), settings.deal(random()), &visitor).await;
    let back = format!("/play?{}", form.query());
    dealt.map_err(|error| error.with_way_back(say("back-to-settings"), back))?;
    // The settings ride along, so that even a round that is gone can offer them again.
    let query = Some(form.query_before_pull_back()).filter(|query| query.len() <= ECHO);
    let query = query.unwrap_or_else(|| form.query());
    Ok(redirect(site, format_args!("/round/{token}?{query}")).into_response())
}
