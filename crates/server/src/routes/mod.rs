//! The table of routes. `docs/http.md` describes each.

pub(crate) mod manual;
mod seed;
mod site;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;

pub(crate) use self::seed::random_seed;
use crate::app::App;

pub(crate) fn all() -> Router<Arc<App>> {
    Router::new()
        .route("/", get(site::home))
        .route("/manual", get(seed::open))
        .route(manual::ROUTE, get(manual::page))
        .route("/download/{seed}", get(manual::download))
        .route("/random", get(seed::random))
        .route("/api/manual/{seed}", get(manual::json))
        .route("/api/seed", get(seed::read))
        .route("/static/{*file}", get(site::static_file))
        .route("/robots.txt", get(site::robots))
        .route("/healthz", get(site::health))
        .route("/metrics", get(site::metrics))
        .merge(crate::game::routes())
        .fallback(seed::not_found)
}
