//! A room: who is in it, who has which role, and what they have set up.

mod code;
mod evening;
mod experts;
mod messages;
mod rules;
mod team;
#[cfg(test)]
mod tests;

use fusebook_engine::{RuleSeed, Setup};
use serde::{Deserialize, Serialize};

pub use self::code::{Code, NotACode};
pub use self::evening::{Entry, Evening, Score};
use self::experts::Pad;
pub use self::experts::PadField;
pub use self::messages::{Command, Departure, Event, Refusal, Request};
pub(crate) use self::rules::clean;
pub use self::team::Lineup;
use crate::daily::Daily;
use crate::limits::{DEPARTURES, HOST_AWAY, ROOM_EMPTY, ROOM_QUIET, SEAT_AWAY, SEATS};
use crate::{Change, Connection, Game, Mission, Phase, Round, Time, TokenHash};

/// A seat's public number, from 1 in order of joining.
pub type SeatId = u32;

/// What a round of freeplay is dealt from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The manual.
    pub manual: RuleSeed,
    /// The bomb's size and time.
    pub setup: Setup,
}

/// A mission, with the manual for the next attempt at it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// The mission.
    pub mission: Mission,
    /// A manual that it allows.
    pub manual: RuleSeed,
}

/// A player's place in a room.
#[derive(Debug, Clone)]
pub struct Seat {
    /// Its number.
    pub id: SeatId,
    /// The name that its player chose, which may be empty.
    pub name: String,
    token: TokenHash,
    /// Oldest first.
    tabs: Vec<Connection>,
    /// When it was made, or last lost a tab.
    seen: Time,
}

impl Seat {
    /// Since when it has had no connection.
    pub fn away(&self) -> Option<Time> {
        self.tabs.is_empty().then_some(self.seen)
    }
}

/// A room's latest round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoomRound {
    /// The round's own id.
    pub id: TokenHash,
    /// Which of the room's rounds it is, from 1.
    pub number: u32,
    defuser: SeatId,
    is_called_off: bool,
    is_over: bool,
}

/// A room and its round are stored apart. This is the step that brings them into agreement, and
/// anybody who sees both may take it.
#[derive(Debug, Clone)]
pub enum FollowUp {
    /// A command for the round.
    Round(crate::round::Command),
    /// A command for the room.
    Room(Command),
}

/// A group of players.
#[derive(Debug, Clone)]
pub struct Room {
    seats: Vec<Seat>,
    departures: Vec<(TokenHash, Departure)>,
    /// How many seats there have ever been.
    seated: SeatId,
    owner: SeatId,
    host: SeatId,
    defuser: SeatId,
    /// The name of the latest round's Defuser, for the log: they may leave before it is over.
    defuser_name: String,
    /// The mission that was chosen last, to which the room comes back from freeplay.
    choice: Choice,
    is_freeplay: bool,
    /// While it is chosen, it takes the place of both.
    daily: Option<Daily>,
    settings: Settings,
    is_split: bool,
    pad: Pad,
    round: Option<RoomRound>,
    evening: Evening,
    revision: u32,
    events: u32,
    active: Time,
    was_entered: bool,
    closed: Option<Time>,
}

impl Room {
    /// A room on the first mission, whose creator is host and Defuser.
    pub fn new(creator: TokenHash, at: Time) -> Self {
        let mut room = Self {
            seats: Vec::new(),
            departures: Vec::new(),
            seated: 0,
            owner: 1,
            host: 1,
            defuser: 1,
            settings: Settings { manual: RuleSeed::STANDARD, setup: Setup::default() },
            defuser_name: String::new(),
            choice: Choice { mission: Mission::FIRST, manual: RuleSeed::STANDARD },
            is_freeplay: false,
            daily: None,
            is_split: false,
            pad: Pad::default(),
            round: None,
            evening: Evening::default(),
            revision: 0,
            events: 0,
            active: at,
            was_entered: false,
            closed: None,
        };
        room.apply(&Event::Seated(creator), at);
        room
    }

    /// The seats, in order of joining.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seat with this number.
    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    /// The seat that this token holds.
    pub fn seat_of(&self, token: TokenHash) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.token == token)
    }

    /// The seat on which this tab is open.
    pub fn seat_with(&self, tab: Connection) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.tabs.contains(&tab))
    }

    /// Why this token no longer holds a seat, if it lately did.
    pub fn departure(&self, token: TokenHash) -> Option<Departure> {
        self.departures.iter().find(|(former, _)| *former == token).map(|&(_, why)| why)
    }

    /// The seat that sets up and starts.
    pub fn host(&self) -> SeatId {
        self.host
    }

    /// The seat that has the bomb.
    pub fn defuser(&self) -> SeatId {
        self.defuser
    }

    /// Whose turn it is to have the bomb, if it is still with the player who had it last: the next
    /// in order of joining who is there.
    pub fn next_defuser(&self) -> Option<SeatId> {
        let last =
            self.round.filter(|round| round.is_over && round.defuser == self.defuser)?.defuser;
        self.present_seats().filter(|&id| id != last).min_by_key(|&id| (id < last, id))
    }

    /// The mission of the round under way or of the next, if that is one.
    pub fn mission(&self) -> Option<Mission> {
        (!self.is_freeplay && self.daily.is_none()).then_some(self.choice.mission)
    }

    /// The daily bomb of the round under way or of the next, if that is one.
    pub fn daily(&self) -> Option<&Daily> {
        self.daily.as_ref()
    }

    /// The mission that was chosen last, even if freeplay has been since.
    pub fn choice(&self) -> Choice {
        self.choice
    }

    /// The rounds so far.
    pub fn evening(&self) -> &Evening {
        &self.evening
    }

    /// What freeplay is dealt from.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The round under way, or the last one.
    pub fn round(&self) -> Option<RoomRound> {
        self.round
    }

    /// The id of the round with this number, if it is the latest and the token is the Defuser's.
    pub fn round_to_defuse(&self, token: TokenHash, number: u32) -> Option<TokenHash> {
        let is_defuser = self.seat_of(token).is_some_and(|seat| seat.id == self.defuser);
        let round = self.round.filter(|round| round.number == number && !round.is_called_off);
        round.filter(|_| is_defuser).map(|round| round.id)
    }

    /// Whether it has expired.
    pub fn is_closed(&self) -> bool {
        self.closed.is_some()
    }

    /// Whether this token has a seat, or could get one.
    pub fn has_place_for(&self, token: TokenHash, now: Time) -> bool {
        self.seat_of(token).is_some() || self.seats.len() < SEATS || self.forfeited(now).is_some()
    }

    /// What is still to be done, given the state of its [`round`](Self::round) if that is kept.
    pub fn follow_up(&self, state: Option<&Round>) -> Option<FollowUp> {
        let round = self.running().filter(|_| !self.is_closed())?;
        let score = state.and_then(|state| Score::of(state.bomb()));
        if state.is_none() || score.is_some() {
            return Some(FollowUp::Room(Command::NoteEnd(round.id, score)));
        }
        round.is_called_off.then_some(FollowUp::Round(crate::round::Command::GiveUp))
    }

    fn running(&self) -> Option<RoomRound> {
        self.round.filter(|round| !round.is_over)
    }

    /// The seat that a newcomer to a full room would take: the one that is longest away.
    fn forfeited(&self, now: Time) -> Option<SeatId> {
        let away = self.seats.iter().filter_map(|seat| Some((seat.away()?, seat.id)));
        let spare = |id| id != self.defuser || self.running().is_none();
        away.filter(|&(since, id)| since + SEAT_AWAY <= now && spare(id)).min().map(|(_, id)| id)
    }

    fn present_seats(&self) -> impl Iterator<Item = SeatId> {
        self.seats.iter().filter(|seat| seat.away().is_none()).map(|seat| seat.id)
    }

    fn is_present(&self, id: SeatId) -> bool {
        self.seat(id).is_some_and(|seat| seat.away().is_none())
    }

    /// When the host will be replaced if nothing changes, and by whom: the owner as soon as they
    /// are there, and otherwise whoever joined first.
    fn succession(&self) -> Option<(Time, SeatId)> {
        if self.is_present(self.owner) {
            return (self.host != self.owner).then_some((Time::default(), self.owner));
        }
        let heir = self.present_seats().next()?;
        match self.seat(self.host) {
            Some(host) => Some((host.away()? + HOST_AWAY, heir)),
            None => Some((Time::default(), heir)),
        }
    }

    fn expiry(&self) -> Time {
        let last_seen = self.seats.iter().map(|seat| seat.seen).fold(self.active, Time::max);
        let is_empty = self.seats.iter().all(|seat| seat.away().is_some());
        if is_empty { last_seen + ROOM_EMPTY } else { self.active + ROOM_QUIET }
    }

    fn start_round(&mut self, id: TokenHash) {
        let (number, defuser) = (self.round.map_or(1, |round| round.number + 1), self.defuser);
        self.round = Some(RoomRound { id, number, defuser, is_called_off: false, is_over: false });
        self.defuser_name = self.seat(defuser).map(|seat| seat.name.clone()).unwrap_or_default();
        self.pad = Pad::default();
    }

    fn end_round(&mut self, score: Option<Score>) {
        self.round = self.round.map(|round| RoomRound { is_over: true, ..round });
        if let Some((RoomRound { number, defuser, .. }, score)) = self.round.zip(score) {
            let name = self.seat(defuser).map_or(&self.defuser_name, |seat| &seat.name).clone();
            let (mission, is_daily) = (self.mission(), self.daily.is_some());
            self.evening.add(Entry { number, defuser, name, mission, is_daily, score });
        }
    }

    fn change_seats(&mut self, is_it: impl Fn(&Seat) -> bool, change: impl FnMut(&mut Seat)) {
        self.seats.iter_mut().filter(|seat| is_it(seat)).for_each(change);
    }
}

impl Game for Room {
    const KIND: &str = "room";

    /// The creator's seat.
    type Opening = TokenHash;
    type Event = Event;
    type Command = Command;
    type Refusal = Refusal;

    fn apply(&mut self, event: &Event, at: Time) {
        match *event {
            Event::Seated(token) => {
                self.seated += 1;
                let (id, name, tabs) = (self.seated, String::new(), Vec::new());
                self.seats.push(Seat { id, name, token, tabs, seen: at });
                self.departures.retain(|(former, _)| *former != token);
            }
            Event::Departed(id, why) => {
                let gone = self.seats.extract_if(.., |seat| seat.id == id);
                self.departures.splice(..0, gone.map(|seat| (seat.token, why)));
                self.departures.truncate(DEPARTURES);
            }
            Event::TabOpened(id, tab) => {
                self.was_entered = true;
                self.change_seats(|seat| seat.id == id, |seat| seat.tabs.push(tab));
            }
            Event::TabClosed(tab) => self.change_seats(
                |seat| seat.tabs.contains(&tab),
                |seat| {
                    seat.tabs.retain(|&open| open != tab);
                    seat.seen = at;
                },
            ),
            Event::Renamed(id, ref name) => {
                self.change_seats(|seat| seat.id == id, |seat| seat.name.clone_from(name));
                self.evening.rename(id, name);
            }
            Event::Owner(id) => self.owner = id,
            Event::Host(id) => self.host = id,
            Event::Defuser(id) => self.defuser = id,
            Event::Chosen(choice) => {
                (self.choice, self.is_freeplay) = (choice.unwrap_or(self.choice), choice.is_none());
                self.daily = None;
            }
            Event::ChoseDaily(ref daily) => self.daily = Some(daily.clone()),
            Event::SetUp(ref settings) => self.settings = settings.clone(),
            Event::Split(is_split) => self.is_split = is_split,
            Event::Noted(field, ref text) => {
                self.pad.fields.insert(field, text.clone());
                self.pad.edits += 1;
            }
            Event::RoundStarted(id) => self.start_round(id),
            Event::RoundCalledOff => {
                self.round = self.round.map(|round| RoomRound { is_called_off: true, ..round });
            }
            Event::RoundEnded(score) => self.end_round(score),
            Event::LinedUp(revision) => self.revision = revision,
            Event::Closed => self.closed = Some(at),
        }
        self.events += 1;
        if !matches!(event, Event::TabClosed(_) | Event::Host(_) | Event::RoundEnded(_)) {
            self.active = at;
        }
    }

    fn settle(room: &mut Change<Self>) {
        room.settle();
    }

    fn decide(room: &mut Change<Self>, command: &Command) -> Result<(), Refusal> {
        room.decide(command)
    }

    fn deadline(&self) -> Option<Time> {
        let next = self.succession().map_or(self.expiry(), |(time, _)| time.min(self.expiry()));
        (!self.is_closed()).then_some(next)
    }

    fn phase(&self) -> Phase {
        match self.closed {
            Some(at) => Phase::Ended { at, how: "expired" },
            None if self.was_entered => Phase::Running,
            None => Phase::Waiting,
        }
    }
}
