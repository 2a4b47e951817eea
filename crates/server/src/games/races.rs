//! Stored races, and the work that keeps a race, its rounds and its board in agreement.
//!
//! No task owns a race. Whoever watches one does what is due, and doing it twice does no harm.

use std::collections::BTreeMap;
use std::sync::Arc;

use fusebook_game::board::{Board, Contender, Defusal};
use fusebook_game::limits::HEAT_COUNTDOWN;
use fusebook_game::race::{Command, FollowUp, Heat, Opening, Plan, Refusal, Request, Team, TeamId};
use fusebook_game::room::Code;
use fusebook_game::{Race, Room, Round, Token, TokenHash, round};
use fusebook_store::{Unavailable, Watcher};

use super::{Games, Visitor};
use crate::error::AppError;
use crate::random::{mission_manual, random};

/// The rounds that are under way in a heat.
pub(crate) type Rounds = BTreeMap<TeamId, Arc<Round>>;

impl Games {
    /// Stores a new race, which this visitor organises.
    pub(crate) async fn open_race(&self, plan: Plan, visitor: &Visitor) -> Result<Code, AppError> {
        self.rates.rooms.admit(visitor)?;
        self.check_capacity(&self.races, 1, visitor).await??;
        let opening = Opening { organiser: visitor.seat.hashed(), plan };
        loop {
            let code: Code = random();
            // A board outlasts its race, and must not get the rows of a later one.
            if self.store.boards().size(Board::Race(code)).await? == 0
                && self.races.create(&code.to_string(), &opening, visitor.group()).await?
            {
                return Ok(code);
            }
        }
    }

    /// The race with this code.
    pub(crate) async fn find_race(
        self: &Arc<Self>,
        code: Code,
        visitor: &Visitor,
    ) -> Result<Option<WatchedRace>, AppError> {
        let token = visitor.seat.hashed();
        let is_known = |race: &Race| race.is_organiser(token) || race.player_of(token).is_some();
        let race = self.find_by_code(&self.races, code, visitor, is_known).await?;
        Ok(race.map(|race| self.watch_race(code, race)))
    }

    /// Does what is due in each race that the store reviews. So a heat ends, and its defusals reach
    /// the board, even if everybody has left.
    pub(super) async fn follow_unwatched_races(self: Arc<Self>) {
        let mut reviewed = self.races.reviewed();
        loop {
            // Whatever is missed or fails here comes again with the race's next review.
            if let Ok(id) = reviewed.recv().await
                && let (Ok(code), Ok(Some(race))) = (id.parse(), self.races.find(&id).await)
            {
                _ = self.watch_race(code, race).current(None).await;
            }
        }
    }

    fn watch_race(self: &Arc<Self>, code: Code, race: Watcher<Race>) -> WatchedRace {
        WatchedRace { games: Arc::clone(self), code, race, rounds: BTreeMap::new() }
    }
}

/// A hold on a race, and on some of the rounds of its heat.
pub(crate) struct WatchedRace {
    games: Arc<Games>,
    code: Code,
    race: Watcher<Race>,
    /// A round that is no longer kept has no watcher.
    rounds: BTreeMap<TokenHash, Option<Watcher<Round>>>,
}

impl WatchedRace {
    /// The race as it is stored, whatever has become of its rounds.
    pub(crate) async fn stored(&mut self) -> Result<Arc<Race>, Unavailable> {
        self.race.current().await
    }

    /// The race and its heat's rounds as they are now, once they agree.
    ///
    /// For a `team` it watches one round: the team's own, and after that any that is left. So a
    /// heat ends even if neither its organiser nor its last team is there to see it.
    pub(crate) async fn current(
        &mut self,
        team: Option<TeamId>,
    ) -> Result<(Arc<Race>, Rounds), Unavailable> {
        'again: loop {
            let (race, mut rounds) = (self.race.current().await?, Rounds::new());
            if !race.unposted().is_empty() && !race.is_closed() {
                Box::pin(self.post()).await?;
                continue;
            }
            let Some(heat) = race.running().filter(|_| !race.is_closed()) else {
                self.rounds.clear();
                return Ok((race, rounds));
            };
            let wanted: Vec<_> = match team {
                Some(team) => heat.playing().min_by_key(|it| it.team != team).into_iter().collect(),
                None => heat.playing().collect(),
            };
            self.rounds.retain(|id, _| wanted.iter().any(|entry| entry.round == *id));
            for entry in wanted {
                let round = self.round(entry.round).await?;
                let step =
                    heat.follow_up(entry.round, round.as_deref(), self.games.store.clock().now());
                match (step, &self.rounds[&entry.round]) {
                    (Some(FollowUp::Race(command)), _) => _ = self.race.command(&command).await?,
                    (Some(FollowUp::Round(command)), Some(round)) => {
                        _ = round.command(&command).await?;
                    }
                    _ => {
                        rounds.extend(round.map(|round| (entry.team, round)));
                        continue;
                    }
                }
                continue 'again;
            }
            return Ok((race, rounds));
        }
    }

    /// Ends when the race, or the first round that is watched, may have something new.
    pub(crate) async fn wait(&mut self) {
        match self.rounds.values_mut().flatten().next() {
            Some(round) => tokio::select! { () = self.race.wait() => {} () = round.wait() => {} },
            None => self.race.wait().await,
        }
    }

    /// Carries out a visitor's request.
    pub(crate) async fn ask(
        &mut self,
        visitor: &Visitor,
        request: Request,
    ) -> Result<Result<(), Refusal>, AppError> {
        let renamed = if let Request::NameTeam(team, _) = request { Some(team) } else { None };
        // Each team gets a room.
        if matches!(request, Request::Form(_) | Request::Deal(_)) {
            self.games.rates.rooms.admit(visitor)?;
        }
        let result = self.race.command(&Command::By(visitor.seat.hashed(), request)).await?;
        let race = self.race.current().await?;
        if let Some(team) = renamed.filter(|_| result.is_ok()).and_then(|team| race.team(team)) {
            self.games.store.boards().rename(&self.contender(team), &team.name).await?;
        }
        Ok(result)
    }

    /// Deals one bomb, stores a round on it for each team, and starts the heat.
    pub(crate) async fn start_heat(
        &mut self,
        visitor: &Visitor,
    ) -> Result<Result<(), Refusal>, AppError> {
        let (games, race) = (&self.games, self.race.current().await?);
        let rounds: Vec<_> = race.starters().map(|it| (it, random::<Token>().hashed())).collect();
        let plan = race.plan();
        let next_manual = plan.mission.map_or(plan.manual, mission_manual);
        let present = games.store.present()?;
        let (by, start) = (visitor.seat.hashed(), present.now + HEAT_COUNTDOWN);
        let command = Command::Start { by, start, rounds: rounds.clone(), next_manual };
        if let Err(refusal) = self.race.try_out(&command)? {
            return Ok(Err(refusal));
        }
        let opening =
            round::Opening::Raced { deal: plan.deal(random()), start, starter: present.process };
        let ids: Vec<_> = rounds.into_iter().map(|(_, id)| id).collect();
        games.open_rounds(&ids, &opening, visitor).await?;
        Ok(self.race.command(&command).await?)
    }

    /// The visitor's team and its room, which is opened if need be, unless they are in no team.
    pub(super) async fn room_of(
        &mut self,
        visitor: &Visitor,
    ) -> Result<Option<(TeamId, Watcher<Room>)>, AppError> {
        let (rooms, token) = (&self.games.rooms, visitor.seat.hashed());
        loop {
            let race = self.race.current().await?;
            let Some(team) = race.team_of(token) else { return Ok(None) };
            // This is no code, so the race is the only way in.
            let id = format!("{}-{}-{}", self.code, team.id, team.expired_rooms);
            let Some(room) = rooms.find(&id).await? else {
                self.games.check_capacity(rooms, 1, visitor).await??;
                rooms.create(&id, &token.into(), visitor.group()).await?;
                continue;
            };
            if room.command(&race.line_up(team)).await?.is_ok() {
                return Ok(Some((team.id, room)));
            }
            _ = self.race.command(&Command::NoteExpiry(team.id, team.expired_rooms)).await?;
        }
    }

    async fn round(&mut self, id: TokenHash) -> Result<Option<Arc<Round>>, Unavailable> {
        if !self.rounds.contains_key(&id) {
            self.rounds.insert(id, self.games.find_round(id).await?);
        }
        match self.rounds.get_mut(&id) {
            Some(Some(round)) => round.current().await.map(Some),
            _ => Ok(None),
        }
    }

    /// Puts the defusals of finished heats on the race's board.
    async fn post(&mut self) -> Result<(), Unavailable> {
        // Hundreds of sockets learn of a heat's end at once, and all but one find the work done.
        let _turn = self.games.posting.lock().await;
        let race = self.race.current().await?;
        for entry in race.unposted().iter().flat_map(Heat::entries) {
            if entry.end.is_some_and(|(progress, _)| progress.is_defused())
                && let Some(team) = race.team(entry.team)
                && let Some(mut round) = self.games.find_round(entry.round).await?
                && let Some(defusal) = Defusal::of(&*round.current().await?, &self.games.key)
            {
                self.games
                    .store
                    .boards()
                    .record(&self.contender(team), &team.name, &defusal)
                    .await?;
            }
        }
        _ = self.race.command(&Command::NotePosted(race.finished().len())).await?;
        Ok(())
    }

    fn contender(&self, team: &Team) -> Contender {
        Contender { board: Board::Race(self.code), team: team.into() }
    }
}
