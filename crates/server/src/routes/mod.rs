//! The table of routes. `docs/http.md` describes each.

mod boards;
mod daily;
mod entry;
mod manual;
mod missions;
mod packet;
mod play;
mod practice;
mod races;
mod rooms;
mod round;
mod runs;
mod seed;
mod site;

use axum::Router;
use axum::http::header::REFERRER_POLICY;
use axum::middleware::from_fn;
use axum::routing::{get, post};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::games::give_browser_id;
use crate::http::headers::NO_PATH_IN_REFERRERS;
use crate::state::AppState;

pub(crate) fn all() -> Router<AppState> {
    let browser_id = from_fn(give_browser_id);
    let with_secret_addresses = Router::new()
        .route("/round/{token}", get(round::page))
        .route("/round/{token}/ws", get(round::socket))
        .route("/room", get(rooms::find))
        .route("/room/{code}", get(rooms::page).layer(browser_id.clone()))
        .route("/room/{code}/", get(rooms::page))
        .route("/room/{code}/ws", get(rooms::socket))
        .route("/room/{code}/ws/{round}", get(rooms::round_socket))
        .route("/race/{code}", get(races::page).layer(browser_id.clone()))
        .route("/race/{code}/", get(races::page))
        .route("/race/{code}/live", get(races::socket))
        .route("/race/{code}/ws", get(rooms::socket))
        .route("/race/{code}/ws/{round}", get(rooms::round_socket))
        .route("/runs/{round}", get(runs::download))
        .route("/runs/{round}/board", get(entry::show).post(entry::send))
        // A race's board has the race's code in its id.
        .route("/boards/{id}", get(boards::page).post(boards::edit))
        .route_layer(SetResponseHeaderLayer::overriding(REFERRER_POLICY, NO_PATH_IN_REFERRERS));
    Router::new()
        .route("/", get(site::home))
        .route("/manual", get(seed::open))
        .route("/manual/{seed}", get(manual::page))
        .route("/packet/{seed}", get(packet::page))
        .route("/download/{seed}", get(packet::download))
        .route("/random", get(seed::random))
        .route("/api/manual/{seed}", get(manual::json))
        .route("/api/seed", get(seed::read))
        .route("/static/{*file}", get(site::static_file))
        .route("/robots.txt", get(site::robots))
        .route("/healthz", get(site::health))
        .route("/readyz", get(site::ready))
        .route("/metrics", get(site::metrics))
        .route("/play", get(play::form).post(play::arm).layer(browser_id.clone()))
        .route("/play/check", get(play::check))
        .route("/missions", get(missions::ladder))
        .route("/missions/{id}", get(missions::page).post(missions::arm).layer(browser_id.clone()))
        .route("/daily", get(daily::page).post(daily::arm).layer(browser_id.clone()))
        .route("/daily/{day}", get(daily::day).layer(browser_id.clone()))
        .route("/boards/{id}/runs/{run}", get(boards::run_file))
        .route("/api/boards/{id}", get(boards::json))
        .route("/practice/{seed}/{module}", get(practice::page).layer(browser_id.clone()))
        .route("/api/practice/{seed}/{module}", post(practice::deal))
        .route("/race", get(races::form).post(races::create).layer(browser_id.clone()))
        .route("/rooms", post(rooms::create).layer(browser_id))
        .route("/runs", get(runs::form).post(runs::upload))
        .route("/api/runs/verify", post(runs::verify))
        .merge(with_secret_addresses)
        .fallback(seed::not_found)
}
