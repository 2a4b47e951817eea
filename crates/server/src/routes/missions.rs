//! Missions outside a room: the ladder, a mission's page, and arming it. Their rounds are
//! freeplay's.

use std::sync::Arc;

use axum::Extension;
use axum::Form;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};
use fusebook_engine::RuleSeed;
use fusebook_game::Mission;
use fusebook_game::limits::BOARD_TOP;
use fusebook_pages::game::mission_address;
use fusebook_pages::{Site, say};
use serde::Deserialize;

use super::play::card;
use crate::error::AppError;
use crate::games::{Games, Visitor};
use crate::http::headers::redirect;
use crate::library::Library;
use crate::random::{mission_manual, random};

/// The manual that an address or a form names for a mission.
#[derive(Deserialize)]
pub(super) struct Chosen {
    seed: Option<String>,
    /// The proof that the server drew it.
    #[serde(default)]
    draw: String,
}

impl Chosen {
    /// The manual to play on, unless the mission needs an unseen one and this is none.
    fn manual(&self, mission: Mission) -> Option<RuleSeed> {
        let named = self.seed.as_ref().and_then(|seed| seed.parse().ok());
        named.filter(|&seed| mission.allows(seed)).or(mission.manual())
    }
}

pub(super) fn find(id: &str) -> Result<Mission, AppError> {
    id.parse().map_err(|_| {
        AppError::new(StatusCode::NOT_FOUND, say("no-such-mission"), say("no-such-mission-cause"))
            .with_way_back(say("all-missions"), "/missions".to_owned())
    })
}

/// An unseen manual is drawn into the address, so that a reload keeps the one that the Experts have
/// opened.
fn draw_manual(site: Site, games: &Games, visitor: &Visitor, mission: Mission) -> Redirect {
    let manual = mission_manual(mission);
    let proof = games.prove_draw(mission, manual, visitor);
    redirect(site, mission_address(mission, manual, Some(&proof)))
}

pub(super) async fn ladder(Extension(site): Extension<Site>) -> Html<String> {
    Html(site.missions())
}

pub(super) async fn page(
    Extension(site): Extension<Site>,
    State(library): State<Arc<Library>>,
    State(games): State<Arc<Games>>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(chosen): Query<Chosen>,
) -> Result<Response, AppError> {
    let mission = find(&id)?;
    let Some(manual) = chosen.manual(mission) else {
        return Ok(draw_manual(site, &games, &visitor, mission).into_response());
    };
    let card = card(site, &library, visitor.client.reach(None), Some(manual)).await?;
    let drawn = games.redeem_draw(mission, manual, &visitor, &chosen.draw).await?;
    let top = games.top(mission.board(), visitor.team(), BOARD_TOP).await?;
    let proof = drawn.map(|_| &*chosen.draw);
    Ok(Html(site.mission(mission, manual, proof, &card, top.as_ref())).into_response())
}

pub(super) async fn arm(
    Extension(site): Extension<Site>,
    State(games): State<Arc<Games>>,
    visitor: Visitor,
    Path(id): Path<String>,
    Form(chosen): Form<Chosen>,
) -> Result<Redirect, AppError> {
    let mission = find(&id)?;
    let Some(manual) = chosen.manual(mission) else {
        return Ok(draw_manual(site, &games, &visitor, mission));
    };
    let drawn = games.redeem_draw(mission, manual, &visitor, &chosen.draw).await?;
    let team = (mission.manual().is_some() || drawn.is_some()).then(|| visitor.team());
    let token = drawn.unwrap_or_else(random);
    let dealt =
        games.open_round(token.hashed(), mission.deal(manual, random(), team), &visitor).await;
    let back = mission_address(mission, manual, drawn.map(|_| &*chosen.draw));
    dealt.map_err(|error| error.with_way_back(say("back-to-mission"), back))?;
    Ok(redirect(site, format_args!("/round/{token}?mission={mission}")))
}
