//! A player's WebSocket to a room. No move can be made on it: the Defuser plays over a socket to
//! the round, just as in freeplay.

use std::convert::Infallible;
use std::sync::Arc;

use fusebook_engine::RuleSeed;
use fusebook_game::race::{self, TeamId};
use fusebook_game::room::{self, Choice, Command, FollowUp, PadField, Refusal, SeatId, Settings};
use fusebook_game::round::Deal;
use fusebook_game::{Mission, Room, Round, Token, TokenHash};
use fusebook_pages::game::{self, SetupForm, Venue};
use fusebook_pages::{Site, say};
use fusebook_store::{Unavailable, Watcher};
use serde::Deserialize;

use super::link::{End, Farewell, Link};
use super::report::{LastSent, Pick, Report, Seen, corrected_invite};
use crate::config::Origin;
use crate::error::AppError;
use crate::games::{Games, Visitor, WatchedRace};
use crate::library::Library;
use crate::random::{mission_manual, random, random_seed};

/// The set-up form's fields.
type Fields = Vec<(String, String)>;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Name(String),
    NameTeam(String),
    HandBomb(SeatId),
    HandOver(SeatId),
    Remove(SeatId),
    Mission(Pick),
    StartMission(Pick),
    Freeplay,
    SetUp(Fields),
    Start(Fields),
    StartWithNewManual(Fields),
    Split(bool),
    Note { round: u32, field: PadField, text: String },
    EndRound,
    Leave,
    Ping(serde_json::Number),
}

impl Request {
    /// What a team's player asks of the race, which keeps the names and the line-ups.
    fn for_race(&self, team: TeamId) -> Option<race::Request> {
        match self {
            Self::Name(name) => Some(race::Request::Name(name.clone())),
            Self::NameTeam(name) => Some(race::Request::NameTeam(team, name.clone())),
            Self::Leave => Some(race::Request::Join(None)),
            _ => None,
        }
    }
}

/// Why a request was not met.
enum Unmet {
    Refused(Refusal),
    RefusedByRace(race::Refusal),
    BadSettings,
    Failed(AppError),
}

impl From<Refusal> for Unmet {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl<E: Into<AppError>> From<E> for Unmet {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// Somebody's tab on a room.
pub(crate) struct Member {
    pub(crate) site: Site,
    pub(crate) games: Arc<Games>,
    pub(crate) library: Arc<Library>,
    pub(crate) visitor: Visitor,
    /// Where the tab's page is.
    pub(crate) page: Option<Origin>,
    pub(crate) venue: Venue,
}

/// A room, its latest round if that is still kept, and its race if it is a team.
struct Watched {
    room: Watcher<Room>,
    round_id: Option<TokenHash>,
    round: Option<Watcher<Round>>,
    team: Option<(WatchedRace, TeamId)>,
}

impl Watched {
    /// All as they are now, once they agree.
    async fn current(&mut self, games: &Games) -> Result<Seen, Unavailable> {
        loop {
            let team = match &mut self.team {
                Some((race, team)) => Some((Box::pin(race.current(Some(*team))).await?.0, *team)),
                None => None,
            };
            let room = self.room.current().await?;
            if let Some(command) =
                team.as_ref().and_then(|(race, team)| race.follow_up(*team, &room))
            {
                _ = self.room.command(&command).await?;
                continue;
            }
            if let Some(id) =
                room.round().map(|round| round.id).filter(|&id| Some(id) != self.round_id)
            {
                (self.round_id, self.round) = (Some(id), games.find_round(id).await?);
            }
            let round = match &mut self.round {
                Some(round) => Some(round.current().await?),
                None => None,
            };
            match (room.follow_up(round.as_deref()), &self.round) {
                (Some(FollowUp::Room(command)), _) => _ = self.room.command(&command).await?,
                (Some(FollowUp::Round(command)), Some(round)) => {
                    _ = round.command(&command).await?;
                }
                _ => return Ok(Seen { room, round, team }),
            }
        }
    }

    async fn wait(&mut self) {
        let Self { room, round, team, .. } = self;
        // A branch that gives `None` is left out.
        tokio::select! {
            () = room.wait() => {}
            Some(()) = async { round.as_mut()?.wait().await; Some(()) } => {}
            Some(()) = async { Box::pin(team.as_mut()?.0.wait()).await; Some(()) } => {}
        }
    }
}

impl Member {
    /// Holds the seat until it or the link ends.
    pub(crate) async fn attend(&self, link: &mut Link) -> Result<Infallible, End> {
        let found = Box::pin(self.games.find_venue(self.venue, &self.visitor)).await?;
        let (room, team) = found.ok_or(Farewell::Gone)?;
        let tab = room.connection();
        // A refusal leaves the tab without a seat, which the first report finds.
        _ = room.command(&Command::Join(self.visitor.seat.hashed(), tab)).await?;
        let mut watched = Watched { room, round_id: None, round: None, team };
        let end = self.talk(link, &mut watched).await;
        // If this fails, the process has lost its id, and with it all its connections.
        _ = watched.room.command(&Command::Disconnect(tab)).await;
        end
    }

    async fn talk(&self, link: &mut Link, watched: &mut Watched) -> Result<Infallible, End> {
        let mut last_sent = LastSent::new(self.site, self.venue);
        let mut invite = corrected_invite(self.site, self.venue, &self.visitor, self.page.as_ref());
        loop {
            let seen = watched.current(&self.games).await?;
            let room = &seen.room;
            // The page that they load again shows where the race has them now.
            if let Some((race, team)) = &seen.team
                && race.team_of(self.visitor.seat.hashed()).is_none_or(|own| own.id != *team)
            {
                return Err(Farewell::Gone.into());
            }
            let seat = room.seat_with(watched.room.connection()).filter(|_| !room.is_closed());
            let me = seat.ok_or_else(|| self.farewell(room))?.id;
            let now = self.games.store.clock().now();
            let news = last_sent.news(&self.library, &seen, me, now).await?;
            for report in news.into_iter().chain(invite.take()) {
                link.send(&report).await?;
            }
            let Some(request) = link.receive(watched.wait()).await? else { continue };
            let message = match Box::pin(self.meet(link, watched, me, request)).await {
                Ok(()) => continue,
                Err(Unmet::Failed(AppError::Unavailable)) => return Err(End::Unavailable),
                Err(Unmet::Failed(error)) => error.explain().1.message,
                Err(Unmet::BadSettings) => say("mend-settings"),
                Err(Unmet::Refused(refusal)) => game::refusal(self.site.language, room, refusal),
                Err(Unmet::RefusedByRace(refusal)) => game::race_refusal(refusal),
            };
            link.send(&Report::Refused { message: self.site.language.word(message).text() })
                .await?;
        }
    }

    fn farewell(&self, room: &Room) -> Farewell {
        let token = self.visitor.seat.hashed();
        match room.departure(token) {
            _ if room.is_closed() => Farewell::Gone,
            Some(_) if matches!(self.venue, Venue::Race(_)) => Farewell::Gone,
            Some(why) => Farewell::Departed { why },
            None if room.seat_of(token).is_some() => Farewell::Elsewhere,
            None => Farewell::Gone,
        }
    }

    /// Meets a request. Its answer is the change that everybody sees.
    async fn meet(
        &self,
        link: &mut Link,
        Watched { room, team, .. }: &mut Watched,
        me: SeatId,
        request: Request,
    ) -> Result<(), Unmet> {
        if let Some((race, team)) = team
            && let Some(request) = request.for_race(*team)
        {
            return race.ask(&self.visitor, request).await?.map_err(Unmet::RefusedByRace);
        }
        let request = match request {
            Request::Ping(echo) => {
                // A link that has failed ends at its next use.
                _ = link.send(&Report::Pong { echo }).await;
                return Ok(());
            }
            Request::Name(name) => room::Request::Rename(name),
            Request::NameTeam(_) => return Ok(()),
            Request::HandBomb(to) => room::Request::HandBomb(to),
            Request::HandOver(to) => room::Request::HandOver(to),
            Request::Remove(seat) => room::Request::Remove(seat),
            Request::EndRound => room::Request::EndRound,
            Request::Leave => room::Request::Leave,
            Request::Split(is_split) => room::Request::Split(is_split),
            Request::Note { round, field, text } => room::Request::Note(round, field, text),
            Request::Mission(Pick::Daily) => room::Request::ChooseDaily(self.games.daily().await?),
            Request::StartMission(Pick::Daily) => {
                let daily = self.games.daily().await?;
                let deal = daily.deal(random(), self.visitor.team());
                self.deal(room, me, deal, |id| room::Request::StartDaily(daily, id)).await?
            }
            Request::Mission(Pick::Mission(mission)) => {
                room::Request::Choose(Some(choose(mission)))
            }
            Request::StartMission(Pick::Mission(mission)) => {
                let shown = Some(room.current().await?.choice()).filter(|it| it.mission == mission);
                let manual = shown.unwrap_or_else(|| choose(mission)).manual;
                let deal = mission.deal(manual, random(), Some(self.visitor.team()));
                self.deal(room, me, deal, |id| room::Request::StartMission(choose(mission), id))
                    .await?
            }
            Request::Freeplay => room::Request::Choose(None),
            Request::SetUp(fields) => room::Request::SetUp(read(&fields)?),
            Request::Start(fields) => self.deal_freeplay(room, me, read(&fields)?).await?,
            Request::StartWithNewManual(fields) => {
                let Settings { manual, setup } = read(&fields)?;
                self.deal_freeplay(room, me, Settings { manual: other_seed(manual), setup }).await?
            }
        };
        Ok(room.command(&Command::By(me, request)).await??)
    }

    async fn deal_freeplay(
        &self,
        room: &Watcher<Room>,
        me: SeatId,
        settings: Settings,
    ) -> Result<room::Request, Unmet> {
        let Settings { manual, setup } = settings.clone();
        let deal = Deal { manual, bomb: random(), setup, mission: None, contender: None };
        self.deal(room, me, deal, |id| room::Request::Start(settings, id)).await
    }

    /// Stores a round, if the room would start it. Its id is no token's hash, so the only way in is
    /// by the Defuser's seat.
    async fn deal(
        &self,
        room: &Watcher<Room>,
        me: SeatId,
        deal: Deal,
        start: impl FnOnce(TokenHash) -> room::Request,
    ) -> Result<room::Request, Unmet> {
        let id = random::<Token>().hashed();
        let start = start(id);
        room.try_out(&Command::By(me, start.clone()))??;
        self.games.open_round(id, deal, &self.visitor).await?;
        Ok(start)
    }
}

fn read(fields: &Fields) -> Result<Settings, Unmet> {
    let (manual, setup) = SetupForm::read(fields).settings().ok_or(Unmet::BadSettings)?;
    Ok(Settings { manual, setup })
}

fn choose(mission: Mission) -> Choice {
    Choice { mission, manual: mission_manual(mission) }
}

fn other_seed(than: RuleSeed) -> RuleSeed {
    std::iter::repeat_with(random_seed).find(|&seed| seed != than).unwrap_or(than)
}
