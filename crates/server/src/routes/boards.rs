//! Boards as JSON, and their run files.

use std::num::NonZero;
use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use fusebook_game::board::{Board, Contender, Listing, Row};
use fusebook_game::limits::BOARD_PAGE;
use fusebook_pages::Site;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::AppError;
use crate::games::{Games, Visitor};
use crate::http::stored::JSON;

#[derive(Deserialize)]
pub(super) struct Paged {
    page: Option<NonZero<u32>>,
}

async fn find(games: &Games, id: &str, visitor: &Visitor) -> Result<Board, AppError> {
    games.find_board(id, visitor).await?.ok_or(AppError::NotFound)
}

async fn read(
    games: &Games,
    id: &str,
    Paged { page }: Paged,
    visitor: &Visitor,
) -> Result<Listing, AppError> {
    let reader = Contender { board: find(games, id, visitor).await?, team: visitor.team() };
    let after = page.map_or(0, |page| i64::from(page.get() - 1) * BOARD_PAGE);
    Ok(games.store.boards().listing(&reader, after, BOARD_PAGE).await?)
}

pub(super) async fn json(
    Extension(site): Extension<Site>,
    State(games): State<Arc<Games>>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(paged): Query<Paged>,
) -> Result<Json<Value>, AppError> {
    let listing = read(&games, &id, paged, &visitor).await?;
    let (root, board) = (site.root(), listing.board);
    let row = |row: &Row| {
        json!({
            "rank": row.rank,
            "team": row.name,
            "seconds_left": row.seconds_left,
            "strikes": row.strikes,
            "run": format!("{root}/boards/{board}/runs/{}", row.run),
        })
    };
    Ok(Json(json!({
        "rows": listing.rows.iter().map(row).collect::<Vec<_>>(),
        "teams": listing.teams,
        "own": listing.own.as_ref().map(row),
        "next": listing.next_page().map(|page| format!("{root}/api/boards/{board}?page={page}")),
    })))
}

pub(super) async fn run_file(
    State(games): State<Arc<Games>>,
    visitor: Visitor,
    Path((id, run)): Path<(String, String)>,
) -> Result<impl IntoResponse, AppError> {
    let board = find(&games, &id, &visitor).await?;
    let file = games.store.boards().run_file(board, &run).await?.ok_or(AppError::NotFound)?;
    let name = format!("attachment; filename=\"fusebook-{board}-{run}.json\"");
    Ok(([(CONTENT_TYPE, JSON)], [(CONTENT_DISPOSITION, name)], file))
}
