//! What every request passes through on its way to a handler and back.

mod body;
mod finish;

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{DefaultBodyLimit, MatchedPath, Request};
use axum::http::header::{
    CACHE_CONTROL, CONNECTION, CONTENT_LENGTH, CONTENT_SECURITY_POLICY, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use fusebook_pages::{Language, Site};
use hyper::body::Incoming;
use tokio::sync::Semaphore;
use tower::{ServiceBuilder, ServiceExt};
use tower_http::catch_panic::CatchPanicLayer;

use crate::config::Config;
use crate::error::AppError;
use crate::http::client::{Client, Peer};
use crate::http::headers::{CONTENT_POLICY, CachePolicy, NO_SNIFFING, OWN_REFERRERS};
use crate::limits;
use crate::metrics::{Metrics, Route};
use crate::state::AppState;
use crate::stopping::Stopping;

/// The routes that have no words, and so no address in another language.
const WORDLESS: [&str; 5] = ["healthz", "metrics", "readyz", "robots.txt", "static"];

/// The routes, with all that surrounds them.
pub(crate) struct Service {
    pub(crate) config: Arc<Config>,
    pub(crate) metrics: Metrics,
    pub(crate) stopping: Stopping,
    site: Site,
    router: Router,
}

impl Service {
    pub(crate) fn new(
        routes: Router<AppState>,
        state: AppState,
        site: Site,
        metrics: Metrics,
        stopping: Stopping,
    ) -> Self {
        let config = Arc::clone(&state.0.config);
        let layers = ServiceBuilder::new()
            .layer(from_fn_with_state(Arc::new(Semaphore::new(limits::UPLOADS)), finish::finish))
            .layer(CatchPanicLayer::custom(|_| AppError::Internal.into_response()))
            // `finish` has had the body read, within the limit that fits the route.
            .layer(DefaultBodyLimit::disable());
        Self { config, metrics, stopping, site, router: routes.layer(layers).with_state(state) }
    }

    pub(crate) async fn answer(&self, mut request: Request<Incoming>, peer: Peer) -> Response {
        let start = Instant::now();
        let access = self.config.access_log.then(|| {
            let client = Client::of(peer, request.headers(), Arc::clone(&self.config));
            (request.method().clone(), client.address)
        });
        if let Some(uri) = without_root(request.uri(), self.site.base) {
            *request.uri_mut() = uri;
        }
        let mut site = self.site;
        if let Some((language, uri)) = without_language(request.uri()) {
            (site.language, *request.uri_mut()) = (language, uri);
        }
        request.extensions_mut().insert(site);
        request.extensions_mut().insert(peer);
        let Ok(mut response) = self.router.clone().oneshot(request).await;

        let headers = response.headers_mut();
        headers.entry(CACHE_CONTROL).or_insert(CachePolicy::NoStore.header());
        headers.entry(REFERRER_POLICY).or_insert(OWN_REFERRERS);
        headers.insert(CONTENT_SECURITY_POLICY, CONTENT_POLICY);
        headers.insert(X_CONTENT_TYPE_OPTIONS, NO_SNIFFING);

        let status = response.status();
        if status == StatusCode::NOT_MODIFIED {
            // axum gives the length of the empty body, which a cache would take for the page's.
            response.headers_mut().remove(CONTENT_LENGTH);
        }
        if self.stopping.has_begun() && status != StatusCode::SWITCHING_PROTOCOLS {
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        }

        let (route, took) =
            (Route(response.extensions_mut().remove::<MatchedPath>()), start.elapsed());
        if let Some((method, client)) = access {
            let (route, status, seconds) = (route.name(), status.as_u16(), took.as_secs_f64());
            tracing::info!(target: "access", %client, %method, route, status, seconds);
        }
        self.metrics.answered(route, status, took);
        response
    }
}

/// The address within the site, if a proxy has left the site's own path on it.
fn without_root(uri: &Uri, root: &str) -> Option<Uri> {
    let rest = uri.path_and_query().filter(|_| !root.is_empty())?.as_str().strip_prefix(root)?;
    match rest.chars().next() {
        Some('/') => rest.parse().ok(),
        None | Some('?') => format!("/{rest}").parse().ok(),
        Some(_) => None,
    }
}

/// The language that an address starts with, and the rest of it. English has no code there.
fn without_language(uri: &Uri) -> Option<(Language, Uri)> {
    let mut names = uri.path().split('/').skip(1);
    let code = names.next()?;
    let language = Language::with_code(code).filter(|language| !language.is_english())?;
    if names.next().is_some_and(|route| WORDLESS.contains(&route)) {
        return None;
    }
    Some((language, without_root(uri, &uri.path()[..=code.len()])?))
}
