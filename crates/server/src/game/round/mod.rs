//! The rounds that this server holds.

mod defuser;
mod state;

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::StatusCode;
use fusebook_engine::{Bomb, RuleBook, Setup};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::sync::{oneshot, watch};

pub(super) use self::defuser::connect;
pub(super) use self::state::Round;
use super::limits::{NEW_ROUNDS, ROUND_KEPT, ROUNDS};
use super::rate::Limiter;
use super::token::{self, Token};
use crate::app::App;
use crate::error::AppError;
use crate::http::client::ClientAddress;
use crate::metrics::register;

/// A round, and the token that lets its Defuser in.
#[derive(Clone)]
pub(super) struct LiveRound {
    pub(super) token: Token,
    pub(super) state: watch::Sender<Round>,
}

impl LiveRound {
    /// Where its run file is, once it is over.
    pub(super) fn run_address(&self) -> String {
        format!("/round/{}/run", self.token)
    }
}

/// A round, and a line to its keeper, who lets it go when the line is dropped.
type Entry = (LiveRound, oneshot::Sender<Infallible>);

pub(super) struct Rounds {
    all: Mutex<HashMap<Token, Entry>>,
    new: Limiter,
    running: Gauge,
    finished: Family<[(&'static str, &'static str); 1], Counter>,
    refused: Counter,
}

impl Rounds {
    pub(super) fn new(registry: &mut Registry) -> Self {
        Self {
            all: Mutex::default(),
            new: Limiter::new(NEW_ROUNDS, "new rounds"),
            running: register(registry, "rounds_running", "Rounds under way", Gauge::default()),
            finished: register(registry, "rounds_finished", "Rounds ended", Family::default()),
            refused: register(
                registry,
                "rounds_refused",
                "Rounds refused as full",
                Counter::default(),
            ),
        }
    }

    fn all(&self) -> MutexGuard<'_, HashMap<Token, Entry>> {
        self.all.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn find(&self, token: &str) -> Option<LiveRound> {
        self.all().get(&token.parse().ok()?).map(|(round, _)| round.clone())
    }
}

/// Deals a bomb from a fresh seed. Its time starts when its Defuser connects.
pub(super) fn deal(
    app: &Arc<App>,
    client: ClientAddress,
    book: Arc<RuleBook>,
    setup: Setup,
) -> Result<LiveRound, AppError> {
    let (rounds, now) = (&app.game.rounds, app.game.clock.now());
    rounds.new.admit(client, now)?;
    let bomb = Bomb::deal(book, token::random().into(), setup);
    let round = LiveRound { token: Token::new(), state: watch::Sender::new(Round::new(bomb, now)) };

    let mut all = rounds.all();
    if all.len() >= ROUNDS {
        let ended =
            all.values().filter_map(|(old, _)| Some((old.state.borrow().ended()?, old.token)));
        let oldest =
            ended.min_by_key(|&(ended, _)| ended).and_then(|(_, token)| all.remove(&token));
        if oldest.is_none() {
            rounds.refused.inc();
            let message = "This server is running as many rounds as it can. Try again shortly.";
            return Err(AppError::new(StatusCode::SERVICE_UNAVAILABLE, "Server full", message));
        }
    }
    rounds.running.inc();
    let (line, evicted) = oneshot::channel();
    tokio::spawn(keep(Arc::clone(app), round.clone(), evicted));
    all.insert(round.token, (round.clone(), line));
    Ok(round)
}

/// Makes a round's timed events happen, and drops it when it has been over for long enough.
async fn keep(app: Arc<App>, round: LiveRound, evicted: oneshot::Receiver<Infallible>) {
    let (rounds, clock) = (&app.game.rounds, &app.game.clock);
    let mut changes = round.state.subscribe();
    let (outcome, mut expiry) = loop {
        let (outcome, deadline) = {
            let state = changes.borrow_and_update();
            (state.bomb().outcome(), state.deadline())
        };
        if let Some(outcome) = outcome {
            break (outcome, deadline);
        }
        tokio::select! {
            () = clock.sleep_until(deadline) => round.state.send_modify(|state| state.commit(clock.now())),
            _ = changes.changed() => {}
        }
    };
    rounds.running.dec();
    rounds.finished.get_or_create(&[("outcome", outcome.name())]).inc();
    let expired = async {
        loop {
            while clock.now() < expiry {
                clock.sleep_until(expiry).await;
            }
            // Besides the table and this task, only a room that still shows the debrief holds it.
            if round.state.sender_count() <= 2 {
                break;
            }
            expiry = clock.now() + ROUND_KEPT;
        }
    };
    tokio::select! {
        () = expired => drop(rounds.all().remove(&round.token)),
        _ = evicted => {}
    }
}
