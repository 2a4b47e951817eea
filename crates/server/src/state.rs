//! All that requests share. A handler names the part that it needs, and never the whole.
//!
//! The `Site` is not here but among a request's extensions, since it has the request's language.

use std::sync::Arc;

use axum::extract::FromRef;
use fusebook_store::Store;
use prometheus_client::registry::Registry;

use crate::config::Config;
use crate::embedded::Embedded;
use crate::games::Games;
use crate::library::{Library, Workers};
use crate::sockets::Sockets;

/// The router clones this for each request, so it is one pointer.
#[derive(Clone)]
pub(crate) struct AppState(pub(crate) Arc<Parts>);

macro_rules! parts {
    ($($name:ident: $type:ty,)+) => {
        pub(crate) struct Parts { $(pub(crate) $name: $type,)+ }

        $(impl FromRef<AppState> for $type {
            fn from_ref(state: &AppState) -> Self {
                state.0.$name.clone()
            }
        })+
    };
}

parts! {
    config: Arc<Config>,
    embedded: &'static Embedded,
    workers: Workers,
    library: Arc<Library>,
    store: Arc<Store>,
    games: Arc<Games>,
    sockets: Arc<Sockets>,
    registry: Arc<Registry>,
}
