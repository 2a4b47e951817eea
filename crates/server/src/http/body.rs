//! Reads a request's body within the limits, before its handler runs.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tower_http::timeout::{DeadlineBody, TimeoutBody, TimeoutError};

use crate::app::App;
use crate::error::AppError;
use crate::limits::{BODY_BYTES, PATIENCE, UPLOAD_BYTES, UPLOAD_ROUTES, UPLOAD_TIME};

pub(super) async fn read(
    State(app): State<Arc<App>>,
    request: Request,
    next: Next,
) -> Result<Response, AppError> {
    if request.body().is_end_stream() {
        return Ok(next.run(request).await);
    }
    let is_upload = UPLOAD_ROUTES.contains(&request.uri().path());
    let (limit, time) =
        if is_upload { (UPLOAD_BYTES, UPLOAD_TIME) } else { (BODY_BYTES, PATIENCE) };
    let (head, body) = request.into_parts();
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large(is_upload));
    }
    let _place =
        is_upload.then(|| app.uploads.try_acquire()).transpose().or(Err(AppError::Busy))?;

    let body = DeadlineBody::new(time, TimeoutBody::new(PATIENCE, Limited::new(body, limit)));
    let bytes: Bytes = match body.collect().await {
        Ok(whole) => whole.to_bytes(),
        Err(error) if error.is::<LengthLimitError>() => return Err(too_large(is_upload)),
        Err(error) if error.is::<TimeoutError>() => {
            let message = "The request took too long to arrive.";
            return Err(AppError::new(StatusCode::REQUEST_TIMEOUT, "Too slow", message));
        }
        Err(_) => {
            let message = "The request's body is broken or was cut short.";
            return Err(AppError::new(StatusCode::BAD_REQUEST, "Bad request", message));
        }
    };
    Ok(next.run(Request::from_parts(head, Body::from(bytes))).await)
}

fn too_large(is_upload: bool) -> AppError {
    let message = if is_upload {
        format!("That is too large: a run file is at most {} MB.", UPLOAD_BYTES >> 20)
    } else {
        format!("That is too large: this address takes at most {} KB.", BODY_BYTES >> 10)
    };
    AppError::new(StatusCode::PAYLOAD_TOO_LARGE, "Too large", message)
}
