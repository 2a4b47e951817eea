//! Reads a request's body within the limits, before its handler runs.

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::EXPECT;
use axum::middleware::Next;
use axum::response::Response;
use fusebook_pages::say;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tokio::sync::Semaphore;
use tower_http::timeout::{DeadlineBody, TimeoutBody, TimeoutError};

use crate::error::AppError;
use crate::limits::{
    BODY_BYTES, DISCARD_PAUSE, PATIENCE, UPLOAD_BYTES, UPLOAD_ROUTES, UPLOAD_TIME,
};

pub(super) async fn read(
    uploads: &Semaphore,
    request: Request,
    next: Next,
) -> Result<Response, AppError> {
    if request.body().is_end_stream() {
        return Ok(next.run(request).await);
    }
    let (head, mut body) = request.into_parts();
    let is_upload = UPLOAD_ROUTES.contains(&head.uri.path());
    let place = is_upload.then(|| uploads.try_acquire()).transpose();
    let whole = match place {
        Ok(_) => Box::pin(collect(&mut body, is_upload)).await,
        Err(_) => Err(AppError::Busy),
    };
    match whole {
        Ok(whole) => Ok(next.run(Request::from_parts(head, whole)).await),
        Err(error) => {
            // A client that asked first has sent nothing, and reading would tell it to.
            if !head.headers.contains_key(EXPECT) {
                tokio::spawn(discard(body));
            }
            Err(if is_upload {
                error.with_way_back(say("back-to-form"), "/runs".into())
            } else {
                error
            })
        }
    }
}

async fn collect(body: &mut Body, is_upload: bool) -> Result<Body, AppError> {
    let (limit, time) =
        if is_upload { (UPLOAD_BYTES, UPLOAD_TIME) } else { (BODY_BYTES, PATIENCE) };
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large(is_upload));
    }
    let body = DeadlineBody::new(time, TimeoutBody::new(PATIENCE, Limited::new(body, limit)));
    match body.collect().await {
        Ok(whole) => Ok(whole.to_bytes().into()),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large(is_upload)),
        Err(error) if error.is::<TimeoutError>() => {
            let message = say("too-slow-cause");
            Err(AppError::new(StatusCode::REQUEST_TIMEOUT, say("too-slow"), message))
        }
        Err(_) => {
            let message = say("broken-body");
            Err(AppError::new(StatusCode::BAD_REQUEST, say("bad-request"), message))
        }
    }
}

/// Closing on unread bytes resets the connection, and a proxy then answers 502 in place of the
/// refusal.
async fn discard(body: Body) {
    let mut body =
        std::pin::pin!(DeadlineBody::new(PATIENCE, TimeoutBody::new(DISCARD_PAUSE, body)));
    while let Some(Ok(_)) = body.frame().await {}
}

fn too_large(is_upload: bool) -> AppError {
    let message = if is_upload {
        say("too-large-run").with("size", UPLOAD_BYTES >> 20)
    } else {
        say("too-large-body").with("size", BODY_BYTES >> 10)
    };
    AppError::new(StatusCode::PAYLOAD_TOO_LARGE, say("too-large"), message)
}
