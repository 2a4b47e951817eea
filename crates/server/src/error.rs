//! Every way in which a request can fail, and what the client is told.

use axum::Extension;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use fusebook_engine::{RuleSeed, TypedSeedError, read_typed_seed};
use fusebook_pages::Problem;
use fusebook_store::Unavailable;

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
    /// The database cannot be used just now.
    Unavailable,
    /// A rate limit is used up for so many seconds.
    TooMany { what: &'static str, from: &'static str, seconds: u64 },
    /// Another error, with the label of a way back and its address from the site's root.
    WithWayBack(Box<Self>, &'static str, String),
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
    pub(crate) fn with_way_back(self, label: &'static str, address: String) -> Self {
        Self::WithWayBack(Box::new(self), label, address)
    }

    /// The seconds after which a request that was refused for now is worth making again.
    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::TooMany { seconds, .. } => Some(*seconds),
            Self::WithWayBack(error, ..) => error.retry_after(),
            Self::Busy | Self::Unavailable | Self::Other(StatusCode::SERVICE_UNAVAILABLE, _) => {
                Some(2)
            }
            _ => None,
        }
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
                let problem = Problem {
                    seed_box: echo(&typed),
                    from,
                    back: from
                        .map(|from| (format!("Back to manual {from}"), format!("/manual/{from}"))),
                    ..plain("No such manual", cause.to_string())
                };
                (StatusCode::BAD_REQUEST, problem)
            }
            Self::Busy => (
                StatusCode::SERVICE_UNAVAILABLE,
                plain("Too busy", "The server has too much work waiting. Try again in a moment."),
            ),
            Self::Unavailable => {
                let message = "The server cannot use its database just now. Games under way are \
                               kept, with their timers stopped, and manuals still work.";
                (StatusCode::SERVICE_UNAVAILABLE, plain("Games are paused", message))
            }
            Self::TooMany { what, from, seconds } => {
                let message = format!(
                    "There have been too many {what} from {from}. Try again in {seconds} s."
                );
                (StatusCode::TOO_MANY_REQUESTS, plain("Too many tries", message))
            }
            Self::WithWayBack(error, label, address) => {
                let (status, problem) = error.explain();
                (status, Problem { back: Some((label.to_owned(), address)), ..problem })
            }
            Self::Internal => (
                StatusCode::INTERNAL_SERVER_ERROR,
                plain("Something broke", "The fault is the server's, and it has been logged."),
            ),
            Self::Other(status, problem) => (status, *problem),
        }
    }
}

impl From<Unavailable> for AppError {
    fn from(_: Unavailable) -> Self {
        Self::Unavailable
    }
}

fn plain(title: &str, message: impl Into<String>) -> Problem {
    Problem { title: title.to_owned(), message: message.into(), ..Problem::default() }
}

/// The response has no body yet: a later layer knows whether a page or JSON is wanted.
impl IntoResponse for AppError {
    fn into_response(self) -> Response {
        let retry_after = self.retry_after().map(|seconds| [(RETRY_AFTER, seconds)]);
        let (status, problem) = self.explain();
        (status, retry_after, Extension(problem), ()).into_response()
    }
}
