//! The stored rooms and rounds, and the limits on making and finding them.

mod boards;
mod draws;
mod rates;
mod visitor;

use std::sync::Arc;

use axum::http::StatusCode;
use fusebook_engine::run::SigningKey;
use fusebook_game::room::{Code, Settings};
use fusebook_game::round::{Deal, Opening};
use fusebook_game::{Game, Room, Round, Token, TokenHash};
use fusebook_pages::say;
use fusebook_store::{Store, Unavailable, Watcher};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

use self::rates::Rates;
pub(crate) use self::visitor::{Visitor, give_browser_id};
use crate::config::Config;
use crate::error::AppError;
use crate::library::Library;
use crate::limits::SHARES;
use crate::metrics::register;
use crate::random::random;

pub(crate) struct Games {
    pub(crate) key: SigningKey,
    pub(crate) store: Arc<Store>,
    draw_key: Token,
    has_public_boards: bool,
    rooms: Arc<fusebook_store::Games<Room>>,
    rounds: Arc<fusebook_store::Games<Round>>,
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
    ) -> Self {
        let rooms = fusebook_store::Games::start(Arc::clone(&store), |creator, at| {
            Box::pin(async move { Ok(Room::new(creator, at)) })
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
        Self {
            key,
            draw_key,
            has_public_boards: config.public_boards,
            rates: Rates::new(config.players_per_address, store.clock()),
            store,
            rooms,
            rounds,
            limit: config.max_games.into(),
            open_rooms: register(registry, "rooms", "Open rooms", Gauge::default()),
            open_rounds: register(registry, "rounds_running", "Rounds under way", Gauge::default()),
            refused_rounds: register(
                registry,
                "rounds_refused",
                "Rounds refused as full",
                Counter::default(),
            ),
        }
    }

    /// Stores a new round of freeplay under this id.
    pub(crate) async fn deal(
        &self,
        id: TokenHash,
        settings: Settings,
        visitor: &Visitor,
    ) -> Result<(), AppError> {
        let Settings { manual, setup } = settings;
        self.open_round(
            id,
            Deal { manual, bomb: random(), setup, mission: None, contender: None },
            visitor,
        )
        .await
    }

    /// Stores a new round under this id. Its time starts when its Defuser connects.
    pub(crate) async fn open_round(
        &self,
        id: TokenHash,
        opening: impl Into<Opening>,
        visitor: &Visitor,
    ) -> Result<(), AppError> {
        self.rates.rounds.admit(visitor)?;
        let room_left = self.has_room(&self.rounds, visitor).await?;
        room_left.inspect_err(|_| _ = self.refused_rounds.inc())?;
        self.rounds.create(&id.to_string(), &opening.into(), visitor.group()).await?;
        Ok(())
    }

    pub(crate) async fn find_round(
        &self,
        id: TokenHash,
    ) -> Result<Option<Watcher<Round>>, Unavailable> {
        self.rounds.find(&id.to_string()).await
    }

    /// Stores a new room, whose first seat is this one.
    pub(crate) async fn open_room(
        &self,
        creator: TokenHash,
        visitor: &Visitor,
    ) -> Result<Code, AppError> {
        self.rates.rooms.admit(visitor)?;
        self.has_room(&self.rooms, visitor).await??;
        loop {
            let code: Code = random();
            if self.rooms.create(&code.to_string(), &creator, visitor.group()).await? {
                return Ok(code);
            }
        }
    }

    /// The room with this code. A visitor who has guessed too often learns nothing more, but a
    /// player who has a seat is always let back in.
    pub(crate) async fn find_room(
        &self,
        code: Code,
        visitor: &Visitor,
    ) -> Result<Option<Watcher<Room>>, AppError> {
        let Some(mut room) = self.rooms.find(&code.to_string()).await? else {
            return self.rates.count_wrong_code(code, visitor).map(|()| None);
        };
        if room.current().await?.seat_of(visitor.seat.hashed()).is_none() {
            self.rates.codes.check(visitor)?;
        }
        Ok(Some(room))
    }

    /// Brings the gauges up to date. Without a database they stay as they were.
    pub(crate) async fn count(&self) -> Result<(), Unavailable> {
        self.open_rooms.set(self.rooms.census(0).await?.open);
        self.open_rounds.set(self.rounds.census(0).await?.open);
        Ok(())
    }

    /// A game to which nobody has connected counts against its own address alone, so such games
    /// cannot fill the server.
    async fn has_room<G: Game>(
        &self,
        games: &fusebook_store::Games<G>,
        visitor: &Visitor,
    ) -> Result<Result<(), AppError>, Unavailable> {
        let census = games.census(visitor.group()).await?;
        let message = if census.running >= self.limit {
            say("server-full-cause")
        } else if census.from_origin * i64::from(SHARES) >= self.limit {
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
