//! The stored races, rooms and rounds, and the limits on making and finding them.

mod boards;
mod draws;
mod races;
mod rates;
mod visitor;

use std::sync::Arc;

use axum::http::StatusCode;
use fusebook_engine::run::SigningKey;
use fusebook_game::race::TeamId;
use fusebook_game::room::{Code, Settings};
use fusebook_game::round::{Deal, Opening};
use fusebook_game::{Game, Race, Room, Round, Token, TokenHash};
use fusebook_pages::game::Venue;
use fusebook_pages::say;
use fusebook_store::{Store, Unavailable, Watcher};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::sync::Mutex;

pub(crate) use self::races::WatchedRace;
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
    ) -> Self {
        let races = fusebook_store::Games::start(Arc::clone(&store), |opening, at| {
            Box::pin(async move { Ok(Race::new(opening, at)) })
        });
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
        let room_left = self.has_room(&self.rounds, ids.len(), visitor).await?;
        room_left.inspect_err(|_| _ = self.refused_rounds.inc())?;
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

    /// Stores a new room, whose first seat is this one.
    pub(crate) async fn open_room(
        &self,
        creator: TokenHash,
        visitor: &Visitor,
    ) -> Result<Code, AppError> {
        self.rates.rooms.admit(visitor)?;
        self.has_room(&self.rooms, 1, visitor).await??;
        loop {
            let code: Code = random();
            if self.rooms.create(&code.to_string(), &creator, visitor.group()).await? {
                return Ok(code);
            }
        }
    }

    /// The room with this code.
    pub(crate) async fn find_room(
        &self,
        code: Code,
        visitor: &Visitor,
    ) -> Result<Option<Watcher<Room>>, AppError> {
        let has_seat = |room: &Room| room.seat_of(visitor.seat.hashed()).is_some();
        self.find_by_code(&self.rooms, code, visitor, has_seat).await
    }

    /// The room that an address is for this visitor. In a race, that is their team's.
    pub(crate) async fn find_venue(
        self: &Arc<Self>,
        venue: Venue,
        visitor: &Visitor,
    ) -> Result<Option<(Watcher<Room>, Option<(WatchedRace, TeamId)>)>, AppError> {
        let Venue::Race(code) = venue else {
            return Ok(self.find_room(venue.code(), visitor).await?.map(|room| (room, None)));
        };
        let Some(mut race) = self.find_race(code, visitor).await? else { return Ok(None) };
        Ok(race.room_of(visitor).await?.map(|(team, room)| (room, Some((race, team)))))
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
    async fn has_room<G: Game>(
        &self,
        games: &fusebook_store::Games<G>,
        count: usize,
        visitor: &Visitor,
    ) -> Result<Result<(), AppError>, Unavailable> {
        let census = games.census(visitor.group()).await?;
        let others = i64::try_from(count).unwrap_or(i64::MAX) - 1;
        let message = if census.running + others >= self.limit {
            say("server-full-cause")
        } else if (census.from_origin + others) * i64::from(SHARES) >= self.limit {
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
