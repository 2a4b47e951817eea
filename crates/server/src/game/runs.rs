//! Run files: saving a finished round, and replaying one that is handed in.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Multipart, Path, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use fusebook_engine::run::{InvalidRun, Run};
use fusebook_engine::{Bomb, EDITION, Outcome, Strike};
use fusebook_pages::game::{Replayed, rule_address};
use serde_json::{Value, json};

use crate::app::App;
use crate::error::AppError;
use crate::http::stored::JSON;

pub(super) async fn download(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
) -> Result<Response, AppError> {
    let missing = |message| AppError::new(StatusCode::NOT_FOUND, "No run file", message);
    let round = app.game.rounds.find(&token);
    let round = round.ok_or_else(|| missing("The server no longer has that round."))?;
    let state = round.state.borrow();
    // The file holds the bomb's seed, which gives away every answer.
    let outcome = state.bomb().outcome().ok_or_else(|| missing("That round is not over yet."))?;
    let name =
        format!("attachment; filename=\"fusebook-{}-{outcome}.json\"", state.bomb().book().seed());
    let file = Run::record(state.bomb(), &app.game.key).to_json();
    Ok(([(CONTENT_TYPE, JSON)], [(CONTENT_DISPOSITION, name)], file).into_response())
}

/// The finished bomb and whether this server signed its run, or why the file is no run.
async fn replay(app: &App, file: Bytes) -> Result<Result<(Bomb, bool), InvalidRun>, AppError> {
    let run = match app.pool.run(move || Run::read(&file)).await? {
        Ok(run) => run,
        Err(invalid) => return Ok(Err(invalid)),
    };
    let (book, key) = (app.library.rule_book(run.seed()).await?, app.game.key.clone());
    app.pool.run(move || Ok((run.replay(book)?, run.is_signed_by(&key)))).await
}

fn status(invalid: &InvalidRun) -> StatusCode {
    match invalid {
        InvalidRun::TooLarge | InvalidRun::TooManyMoves(_) => StatusCode::PAYLOAD_TOO_LARGE,
        InvalidRun::Empty | InvalidRun::NotText | InvalidRun::TooDeep | InvalidRun::NotJson(_) => {
            StatusCode::BAD_REQUEST
        }
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

pub(super) async fn form(State(app): State<Arc<App>>) -> Html<String> {
    Html(app.site.runs(None))
}

pub(super) async fn upload(
    State(app): State<Arc<App>>,
    mut form: Multipart,
) -> Result<(StatusCode, Html<String>), AppError> {
    let broken = |_| AppError::new(StatusCode::BAD_REQUEST, "Bad upload", "The form is broken.");
    let file = match form.next_field().await.map_err(broken)? {
        Some(field) => field.bytes().await.map_err(broken)?,
        None => Bytes::new(),
    };
    let result = replay(&app, file).await?;
    let (status, replayed) = match &result {
        Ok((bomb, true)) => (StatusCode::OK, Replayed::Verified(bomb)),
        Ok((bomb, false)) => (StatusCode::OK, Replayed::Unverified(bomb)),
        Err(invalid) => (status(invalid), Replayed::Invalid(invalid)),
    };
    Ok((status, Html(app.site.runs(Some(replayed)))))
}

pub(super) async fn verify(
    State(app): State<Arc<App>>,
    file: Bytes,
) -> Result<Json<Value>, AppError> {
    let (bomb, verified) = replay(&app, file).await?.map_err(|invalid| {
        AppError::new(status(&invalid), "Not a valid run", format!("Not a valid run: {invalid}."))
    })?;
    let seed = bomb.book().seed();
    let strike = |strike: &Strike| {
        json!({
            "module": strike.module,
            "timer": strike.timer.to_string(),
            "done": strike.correction.done,
            "right": strike.correction.right,
            "rule": rule_address(seed, strike),
        })
    };
    Ok(Json(json!({
        "verified": verified,
        "edition": EDITION,
        "seed": seed,
        "check": bomb.book().check(),
        "setup": bomb.setup(),
        "outcome": bomb.outcome().map(Outcome::name),
        "ms": bomb.now(),
        "timer": bomb.timer().to_string(),
        "solved": bomb.solved(),
        "strikes": bomb.strikes().iter().map(strike).collect::<Vec<_>>(),
    })))
}
