//! What every request passes through on its way to a handler and back.

mod body;
pub(crate) mod client;
pub(crate) mod coding;
mod finish;
pub(crate) mod headers;
pub(crate) mod stored;

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::Body;
use axum::extract::{DefaultBodyLimit, MatchedPath, Request};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use tower::{ServiceBuilder, ServiceExt};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::trace::TraceLayer;

use self::client::{ClientAddress, Peer};
use crate::app::App;
use crate::error::AppError;
use crate::metrics::Route;
use crate::routes::manual;

/// The route of a request that matched none.
const UNMATCHED: &str = "unmatched";

/// The routes, with all that surrounds them.
pub(crate) struct Front {
    pub(crate) app: Arc<App>,
    router: Router,
}

impl Front {
    pub(crate) fn new(app: Arc<App>, routes: Router<Arc<App>>) -> Self {
        let layers = ServiceBuilder::new()
            .layer(TraceLayer::new_for_http().make_span_with(span).on_failure(()))
            .layer(from_fn_with_state(Arc::clone(&app), finish::finish))
            .layer(CatchPanicLayer::custom(|_| AppError::Internal.into_response()))
            .layer(from_fn_with_state(Arc::clone(&app), body::read))
            // The layer above has applied the limit that fits the route.
            .layer(DefaultBodyLimit::disable());
        Self { router: routes.layer(layers).with_state(Arc::clone(&app)), app }
    }

    pub(crate) async fn answer(&self, request: Request<Incoming>, peer: Peer) -> Response {
        let start = Instant::now();
        let config = &self.app.config;
        let access = config.access_log.then(|| {
            (request.method().clone(), ClientAddress::of(peer, request.headers(), config).0)
        });

        // Most requests are for a manual that is ready. They need no routing and no layer.
        let (route, mut response) = match manual::shortcut(&self.app, &request) {
            Some(response) => (manual::ROUTE.into(), response),
            None => Box::pin(self.route(request, peer)).await,
        };
        headers::add_common(response.headers_mut());

        let (status, took) = (response.status(), start.elapsed());
        if let Some((method, client)) = access {
            let (route, status, seconds) = (&*route, status.as_u16(), took.as_secs_f64());
            tracing::info!(target: "access", %client, %method, route, status, seconds);
        }
        self.app.metrics.answered(route, status, took);
        response
    }

    async fn route(&self, mut request: Request<Incoming>, peer: Peer) -> (Route, Response) {
        request.extensions_mut().insert(peer);
        let Ok(response) = self.router.clone().oneshot(request).await;
        let route = response.extensions().get::<MatchedPath>();
        (route.map_or(UNMATCHED.into(), |route| route.as_str().to_owned().into()), response)
    }
}

/// Whatever a handler logs is marked with its route, and never with the path or the query.
fn span(request: &Request<Body>) -> tracing::Span {
    let route = request.extensions().get().map_or(UNMATCHED, MatchedPath::as_str);
    tracing::info_span!("request", method = %request.method(), route)
}
