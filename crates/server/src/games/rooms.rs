//! Stored rooms, and the work that keeps a room, its round and its race in agreement.

use std::sync::Arc;

use fusebook_game::race::TeamId;
use fusebook_game::room::{Code, FollowUp};
use fusebook_game::{Race, Room, Round, TokenHash};
use fusebook_pages::game::Venue;
use fusebook_store::{Unavailable, Watcher};

use super::races::WatchedRace;
use super::{Games, Visitor};
use crate::error::AppError;
use crate::random::random;

impl Games {
    /// Stores a new room, whose first seat is this one.
    pub(crate) async fn open_room(
        &self,
        creator: TokenHash,
        visitor: &Visitor,
    ) -> Result<Code, AppError> {
        self.rates.rooms.admit(visitor)?;
        self.check_capacity(&self.rooms, 1, visitor).await??;
        loop {
            let code: Code = random();
            if self.rooms.create(&code.to_string(), &creator.into(), visitor.group()).await? {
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
    ) -> Result<Option<WatchedRoom>, AppError> {
        let watch = |room, team| WatchedRoom { room, round_id: None, round: None, team };
        let Venue::Race(code) = venue else {
            return Ok(self.find_room(venue.code(), visitor).await?.map(|room| watch(room, None)));
        };
        let Some(mut race) = self.find_race(code, visitor).await? else { return Ok(None) };
        Ok(race.room_of(visitor).await?.map(|(team, room)| watch(room, Some((race, team)))))
    }
}

/// A room as one of its players sees it.
pub(crate) struct Seen {
    pub(crate) room: Arc<Room>,
    /// Its latest round, if that is still kept.
    pub(crate) round: Option<Arc<Round>>,
    /// Its race, and which team it is there.
    pub(crate) team: Option<(Arc<Race>, TeamId)>,
}

/// A hold on a room, on its latest round if that is still kept, and on its race if it is a team.
pub(crate) struct WatchedRoom {
    pub(crate) room: Watcher<Room>,
    round_id: Option<TokenHash>,
    round: Option<Watcher<Round>>,
    pub(crate) team: Option<(WatchedRace, TeamId)>,
}

impl WatchedRoom {
    /// All as they are now, once they agree.
    pub(crate) async fn current(&mut self, games: &Games) -> Result<Seen, Unavailable> {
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

    /// Ends when any of them may have something new.
    pub(crate) async fn wait(&mut self) {
        let Self { room, round, team, .. } = self;
        // A branch that gives `None` is left out.
        tokio::select! {
            () = room.wait() => {}
            Some(()) = async { round.as_mut()?.wait().await; Some(()) } => {}
            Some(()) = async { Box::pin(team.as_mut()?.0.wait()).await; Some(()) } => {}
        }
    }
}
