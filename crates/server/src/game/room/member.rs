//! A player's WebSocket to a room. No move can be made on it: the Defuser plays over the round's
//! own WebSocket, just as in freeplay.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;
use fusebook_engine::RuleSeed;
use fusebook_pages::game::SetupForm;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::report::{Report, Told};
use super::state::{Refusal, Room, SeatId};
use super::{LiveRoom, Visitor};
use crate::app::App;
use crate::error::AppError;
use crate::game::link::{Closed, Farewell, Link, Upgrade};
use crate::game::play::Fields;
use crate::game::round;
use crate::http::client::ClientAddress;
use crate::routes::random_seed;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Name(String),
    HandBomb(SeatId),
    SetUp(Fields),
    Start(Fields),
    StartWithNewManual(Fields),
    EndRound,
    Leave,
    Ping(IgnoredAny),
}

/// Why a request was not met, in words for the player.
struct Unmet(String);

impl From<Refusal> for Unmet {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.to_string())
    }
}

impl From<AppError> for Unmet {
    fn from(error: AppError) -> Self {
        Self(error.explain().1.message)
    }
}

struct Member {
    app: Arc<App>,
    room: LiveRoom,
    id: SeatId,
    client: ClientAddress,
}

pub(crate) async fn connect(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Path(code): Path<String>,
    upgrade: Upgrade,
) -> Result<Response, AppError> {
    let found = visitor.knock(&app, &code)?;
    Ok(upgrade.accept(Arc::clone(&app), move |mut link| async move {
        let now = app.game.clock.now();
        let seated = found.ok().and_then(|(_, room)| {
            Some((change(&room, |room| room.join(visitor.token, now))?, room))
        });
        match seated {
            Some((id, room)) => Member { app, room, id, client: visitor.client }.talk(link).await,
            None => link.leave(Farewell::Gone).await,
        }
    }))
}

/// Changes a room, wakes all who watch it, and gives the result.
fn change<T>(room: &LiveRoom, change: impl FnOnce(&mut Room) -> T) -> T {
    let mut result = None;
    room.send_modify(|room| result = Some(change(room)));
    result.expect("`send_modify` calls its closure")
}

impl Drop for Member {
    fn drop(&mut self) {
        self.room.send_modify(|room| room.drop_tab(self.id, self.app.game.clock.now()));
    }
}

impl Member {
    async fn talk(self, mut link: Link) -> Result<(), Closed> {
        let mut changes = self.room.subscribe();
        let mut told = Told::default();
        loop {
            let (news, moves) = {
                let room = changes.borrow_and_update();
                // Subscribing before reporting means that no change can fall between the two.
                let moves = room.round.as_ref().map(|round| round.state.subscribe());
                let is_in = !room.closed && room.seat(self.id).is_some();
                (
                    is_in.then(|| {
                        told.news(self.app.site, &room, self.id, self.app.game.clock.now())
                    }),
                    moves,
                )
            };
            let Some(news) = news else { return link.leave(Farewell::Gone).await };
            for report in news {
                link.send(&report).await?;
            }
            let change = async {
                match moves {
                    Some(mut moves) => {
                        tokio::select! { _ = changes.changed() => {} _ = moves.changed() => {} }
                    }
                    None => _ = changes.changed().await,
                }
            };
            if let Some(request) = link.receive(change).await?
                && let Some(answer) = self.answer(request).await
            {
                link.send(&answer).await?;
            }
        }
    }

    /// Meets a request. Most have no answer but the change that everybody sees.
    async fn answer(&self, request: Request) -> Option<Report> {
        let (me, now) = (self.id, self.app.game.clock.now());
        let met = match request {
            Request::Ping(_) => return Some(Report::Pong),
            Request::Name(name) => self.try_change(|room| {
                room.rename(me, &name);
                Ok(())
            }),
            Request::Leave => self.try_change(|room| {
                room.leave(me, now);
                Ok(())
            }),
            Request::HandBomb(to) => self.try_change(|room| Ok(room.hand_bomb(me, to)?)),
            Request::EndRound => {
                self.try_change(|room| Ok(room.require_host(me).map(|()| room.end_round(now))?))
            }
            Request::SetUp(fields) => self.set_up(&fields, |seed| seed, false).await,
            Request::Start(fields) => self.set_up(&fields, |seed| seed, true).await,
            Request::StartWithNewManual(fields) => self.set_up(&fields, other_seed, true).await,
        };
        met.err().map(|Unmet(message)| Report::Refused { message })
    }

    async fn set_up(
        &self,
        fields: &Fields,
        manual: fn(RuleSeed) -> RuleSeed,
        start: bool,
    ) -> Result<(), Unmet> {
        // Only the host may make the server write a rule book.
        self.room.borrow().require_host(self.id)?;
        let settings = SetupForm::read(fields).settings();
        let (seed, setup) =
            settings.ok_or_else(|| Unmet("Mend the marked settings first.".into()))?;
        let book = self.app.library.rule_book(manual(seed)).await?;
        self.try_change(|room| {
            room.require_host(self.id)?;
            room.require_pause()?;
            if start {
                room.require_present(room.defuser)?;
                let round = round::deal(&self.app, self.client, Arc::clone(&book), setup.clone())?;
                (room.round, room.rounds) = (Some(round), room.rounds + 1);
            }
            (room.book, room.setup) = (book, setup);
            Ok(())
        })
    }

    fn try_change(
        &self,
        attempt: impl FnOnce(&mut Room) -> Result<(), Unmet>,
    ) -> Result<(), Unmet> {
        change(&self.room, |room| {
            room.stir(self.app.game.clock.now());
            attempt(room)
        })
    }
}

fn other_seed(than: RuleSeed) -> RuleSeed {
    std::iter::repeat_with(random_seed).find(|&seed| seed != than).unwrap_or(than)
}
