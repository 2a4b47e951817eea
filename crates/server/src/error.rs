//! Every way in which a request can fail, and what the client is told.

use axum::Extension;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use fusebook_engine::{RuleSeed, TypedSeedError, read_typed_seed};
use fusebook_pages::Problem;

/// The most characters of a client's text that a page repeats in its seed box.
const ECHO: usize = 100;

#[derive(Debug, Clone)]
pub(crate) enum AppError {
    /// An address that is no route.
    NotFound,
    /// An address with this text where a seed belongs.
    NoSuchManual(String),
    /// Text from the seed box of the manual `from`, which names no manual.
    BadSeed { typed: String, cause: TypedSeedError, from: Option<RuleSeed> },
    /// A bounded queue is full.
    Busy,
    /// A fault of the server's, which was logged where it happened.
    Internal,
    /// Anything else.
    Other(StatusCode, Box<Problem>),
}

impl AppError {
    /// An error whose page has a heading and a message, and nothing more.
    pub(crate) fn new(status: StatusCode, title: &str, message: impl Into<String>) -> Self {
        Self::Other(status, Box::new(plain(title, message)))
    }

    /// The same error, whose page also links to this address.
    pub(crate) fn with_way_back(self, label: &str, address: String) -> Self {
        let (status, problem) = self.explain();
        Self::Other(
            status,
            Box::new(Problem { back: Some((label.to_owned(), address)), ..problem }),
        )
    }

    pub(crate) fn explain(self) -> (StatusCode, Problem) {
        let echo = |text: &str| Some(text.chars().take(ECHO).collect());
        match self {
            Self::NotFound => {
                (StatusCode::NOT_FOUND, plain("No such page", "There is nothing at this address."))
            }
            Self::NoSuchManual(text) => {
                let range = RuleSeed::range_in_words();
                let message = format!("This address names no manual. Manuals run from {range}.");
                let text = text.trim_matches('/');
                let problem = Problem {
                    seed_box: echo(text),
                    likely: read_typed_seed(text).ok(),
                    ..plain("No such manual", message)
                };
                (StatusCode::NOT_FOUND, problem)
            }
            Self::BadSeed { typed, cause, from } => {
                let from = from.unwrap_or(RuleSeed::STANDARD);
                let problem = Problem {
                    seed_box: echo(&typed),
                    back: Some((format!("Back to manual {from}"), format!("/manual/{from}"))),
                    ..plain("No such manual", cause.to_string())
                };
                (StatusCode::BAD_REQUEST, problem)
            }
            Self::Busy => (
                StatusCode::SERVICE_UNAVAILABLE,
                plain("Too busy", "The server has too much work waiting. Try again in a moment."),
            ),
            Self::Internal => (
                StatusCode::INTERNAL_SERVER_ERROR,
                plain("Something broke", "The fault is the server's, and it has been logged."),
            ),
            Self::Other(status, problem) => (status, *problem),
        }
    }
}

fn plain(title: &str, message: impl Into<String>) -> Problem {
    Problem { title: title.to_owned(), message: message.into(), ..Problem::default() }
}

/// The response has no body yet: [`crate::http::finish`] knows whether a page or JSON is wanted.
impl IntoResponse for AppError {
    fn into_response(self) -> Response {
        let (status, problem) = self.explain();
        let passing =
            matches!(status, StatusCode::SERVICE_UNAVAILABLE | StatusCode::TOO_MANY_REQUESTS);
        (status, passing.then_some([(RETRY_AFTER, "2")]), Extension(problem), ()).into_response()
    }
}
