//! The stored races, rooms and rounds, and the limits on making and finding them.

mod boards;
mod draws;
mod races;
mod rates;
mod rooms;
mod visitor;

use std::sync::Arc;

use axum::http::StatusCode;
use fusebook_engine::run::SigningKey;
use fusebook_game::room::Code;
use fusebook_game::round::Opening;
use fusebook_game::{Game, Race, Room, Round, Token, TokenHash};
use fusebook_pages::say;
use fusebook_store::{Store, Unavailable, Watcher};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::sync::Mutex;

use self::rates::Rates;
pub(crate) use self::rooms::{Seen, WatchedRoom};
pub(crate) use self::visitor::{Visitor, give_browser_id};
use crate::config::Config;
use crate::error::AppError;
use crate::library::Library;
use crate::limits::SHARES;
use crate::metrics::register;

pub(crate) struct Games {
    pub(crate) key: SigningKey,
    pub(crate) store: Arc<Store>,
    draw_key: Token,
    has_public_boards: bool,
    races: Arc<fusebook_store::Games<Race>>,
    rooms: Arc<fusebook_store::Games<Room>>,
    rounds: Arc<fusebook_store::Games<Round>>,
    /// Held while a heat's defusals are put on a board.
    posting: Mutex<()>,
    rates: Rates,
    limit: i64,
    open_rooms: Gauge,
    open_rounds: Gauge,
    refused_rounds: Counter,
}

impl Games {
    pub(crate) fn start(
        config: &Config,
        key: SigningKey,
        draw_key: Token,
        store: Arc<Store>,
        library: Arc<Library>,
        registry: &mut Registry,
    ) -> Arc<Self> {
        let races = fusebook_store::Games::start(Arc::clone(&store), |opening, at| {
            Box::pin(async move { Ok(Race::new(opening, at)) })
        });
        let rooms = fusebook_store::Games::start(Arc::clone(&store), |opening, at| {
            Box::pin(async move { Ok(Room::new(opening, at)) })
        });
        let rounds =
            fusebook_store::Games::start(Arc::clone(&store), move |opening: Opening, at| {
                let library = Arc::clone(&library);
                Box::pin(async move {
                    let book = library.rule_book(opening.manual()).await.or(Err(Unavailable))?;
                    Ok(Round::new(opening, book, at))
                })
            });
        registry.register("rounds_finished", "Rounds ended", rounds.ended.clone());
        let games = Arc::new(Self {
            key,
            draw_key,
            has_public_boards: config.public_boards,
            rates: Rates::new(config.players_per_address, store.clock()),
            store,
            races,
            rooms,
            rounds,
            posting: Mutex::default(),
            limit: config.max_games.into(),
            open_rooms: register(registry, "rooms", "Open rooms", Gauge::default()),
            open_rounds: register(registry, "rounds_running", "Rounds under way", Gauge::default()),
            refused_rounds: register(
                registry,
                "rounds_refused",
                "Rounds refused as full",
                Counter::default(),
            ),
        });
        tokio::spawn(Arc::clone(&games).follow_unwatched_races());
        games
    }

    /// Stores a new round under this id. Its time starts when its Defuser connects.
    pub(crate) async fn open_round(
        &self,
        id: TokenHash,
        opening: impl Into<Opening>,
        visitor: &Visitor,
    ) -> Result<(), AppError> {
        self.open_rounds(&[id], &opening.into(), visitor).await
    }

    /// Stores the same new round under each of these ids. They count as one against the rates.
    async fn open_rounds(
        &self,
        ids: &[TokenHash],
        opening: &Opening,
        visitor: &Visitor,
    ) -> Result<(), AppError> {
        self.rates.rounds.admit(visitor)?;
        let capacity = self.check_capacity(&self.rounds, ids.len(), visitor).await?;
        capacity.inspect_err(|_| _ = self.refused_rounds.inc())?;
        for id in ids {
            self.rounds.create(&id.to_string(), opening, visitor.group()).await?;
        }
        Ok(())
    }

    pub(crate) async fn find_round(
        &self,
        id: TokenHash,
    ) -> Result<Option<Watcher<Round>>, Unavailable> {
        self.rounds.find(&id.to_string()).await
    }

    /// A visitor who has guessed too often learns nothing more, but one whom the game knows is
    /// always let back in.
    async fn find_by_code<G: Game>(
        &self,
        games: &Arc<fusebook_store::Games<G>>,
        code: Code,
        visitor: &Visitor,
        knows_them: impl Fn(&G) -> bool,
    ) -> Result<Option<Watcher<G>>, AppError> {
        let Some(mut game) = games.find(&code.to_string()).await? else {
            return self.rates.count_wrong_code(code, visitor).map(|()| None);
        };
        if !knows_them(&*game.current().await?) {
            self.rates.codes.check(visitor)?;
        }
        Ok(Some(game))
    }

    /// Brings the gauges up to date. Without a database they stay as they were.
    pub(crate) async fn count(&self) -> Result<(), Unavailable> {
        self.open_rooms.set(self.rooms.census(0).await?.open);
        self.open_rounds.set(self.rounds.census(0).await?.open);
        Ok(())
    }

    /// Whether so many more games fit. One to which nobody has connected counts against its own
    /// address alone, so such games cannot fill the server.
    async fn check_capacity<G: Game>(
        &self,
        games: &fusebook_store::Games<G>,
        count: usize,
        visitor: &Visitor,
    ) -> Result<Result<(), AppError>, Unavailable> {
        let census = games.census(visitor.group()).await?;
        let others = i64::try_from(count).unwrap_or(i64::MAX) - 1;
        let message = if census.running + others >= self.limit {
            say("server-full-cause")
        } else if (census.from_group + others) * i64::from(SHARES) >= self.limit {
            say("network-full-cause")
        } else {
            return Ok(Ok(()));
        };
        Ok(Err(AppError::new(
            StatusCode::SERVICE_UNAVAILABLE,
            say("server-full"),
            message.with("kind", G::KIND),
        )))
    }
}
