//! A room: who is in it, who has which role, and what they have set up.

mod code;
mod rules;
#[cfg(test)]
mod tests;

use fusebook_engine::{RuleSeed, Setup};
use serde::{Deserialize, Serialize};

pub use self::code::{Code, NotACode};
use crate::limits::{DEPARTURES, HOST_AWAY, ROOM_EMPTY, ROOM_QUIET, SEAT_AWAY, SEATS};
use crate::{Change, Connection, Game, Phase, Round, Time, TokenHash};

/// A seat's public number, from 1 in order of joining.
pub type SeatId = u32;

/// What a room's next round is dealt from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The manual.
    pub manual: RuleSeed,
    /// The bomb's size and time.
    pub setup: Setup,
}

/// What can be asked of a room.
#[derive(Debug, Clone)]
pub enum Command {
    /// Opens a tab on the token's seat, which is a new Expert's if it has none.
    Join(TokenHash, Connection),
    /// Closes a tab. The seat stays.
    Disconnect(Connection),
    /// Notes that this round is over.
    NoteEnd(TokenHash),
    /// What the player in a seat asks.
    By(SeatId, Request),
}

/// What a player can ask.
#[derive(Debug, Clone)]
pub enum Request {
    /// Takes a name, as it was typed.
    Rename(String),
    /// Anybody may take the bomb between rounds, and the host may hand it to anybody.
    HandBomb(SeatId),
    /// The host passes that role on for good.
    HandOver(SeatId),
    /// The host takes a player's seat away.
    Remove(SeatId),
    /// Gives up one's own seat.
    Leave,
    /// The host changes the settings.
    SetUp(Settings),
    /// The host starts the round with this id, which was dealt from these settings.
    Start(Settings, TokenHash),
    /// The host ends the round under way.
    EndRound,
}

/// Why a command was not carried out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// The room has expired, or the player has no seat in it.
    NoSeat,
    /// Every seat is taken.
    Full,
    /// It is for the host.
    NotHost,
    /// It must wait until the round is over.
    MidRound,
    /// It needs this player, who is not connected.
    Absent(SeatId),
}

/// Why a player no longer has a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Departure {
    /// They chose to go.
    Left,
    /// The host removed them.
    Removed,
    /// They were long away, and a newcomer to the full room took the seat.
    Displaced,
}

/// What can happen in a room.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// This token has the next seat.
    Seated(TokenHash),
    /// A seat is gone.
    Departed(SeatId, Departure),
    /// A seat has another tab.
    TabOpened(SeatId, Connection),
    /// A tab is gone.
    TabClosed(Connection),
    /// A seat has a new name.
    Renamed(SeatId, String),
    /// This seat is host whenever its player is there.
    Owner(SeatId),
    /// This seat is host.
    Host(SeatId),
    /// This seat has the bomb.
    Defuser(SeatId),
    /// These are the settings.
    SetUp(Settings),
    /// The round with this id is under way.
    RoundStarted(TokenHash),
    /// The round is to be given up.
    RoundCalledOff,
    /// The round is over.
    RoundEnded,
    /// The room has expired.
    Closed,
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
    settings: Settings,
    round: Option<RoomRound>,
    events: u32,
    active: Time,
    was_entered: bool,
    closed: Option<Time>,
}

impl Room {
    /// A room whose creator is host and Defuser.
    pub fn new(creator: TokenHash, at: Time) -> Self {
        let mut room = Self {
            seats: Vec::new(),
            departures: Vec::new(),
            seated: 0,
            owner: 1,
            host: 1,
            defuser: 1,
            settings: Settings { manual: RuleSeed::STANDARD, setup: Setup::default() },
            round: None,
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

    /// What the next round is dealt from.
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
        if state.is_none_or(|state| state.bomb().outcome().is_some()) {
            return Some(FollowUp::Room(Command::NoteEnd(round.id)));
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

    fn is_present(&self, id: SeatId) -> bool {
        self.seat(id).is_some_and(|seat| seat.away().is_none())
    }

    /// When the host will be replaced if nothing changes, and by whom: the owner as soon as they
    /// are there, and otherwise whoever joined first.
    fn succession(&self) -> Option<(Time, SeatId)> {
        if self.is_present(self.owner) {
            return (self.host != self.owner).then_some((Time::default(), self.owner));
        }
        let heir = self.seats.iter().find(|seat| seat.away().is_none())?.id;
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
            }
            Event::Owner(id) => self.owner = id,
            Event::Host(id) => self.host = id,
            Event::Defuser(id) => self.defuser = id,
            Event::SetUp(ref settings) => self.settings = settings.clone(),
            Event::RoundStarted(id) => {
                let number = self.round.map_or(1, |round| round.number + 1);
                self.round = Some(RoomRound { id, number, is_called_off: false, is_over: false });
            }
            Event::RoundCalledOff => {
                self.round = self.round.map(|round| RoomRound { is_called_off: true, ..round });
            }
            Event::RoundEnded => {
                self.round = self.round.map(|round| RoomRound { is_over: true, ..round });
            }
            Event::Closed => self.closed = Some(at),
        }
        self.events += 1;
        if !matches!(event, Event::TabClosed(_) | Event::Host(_) | Event::RoundEnded) {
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
