//! Who is in a room, who may do what, and what they have set up.

use std::sync::Arc;
use std::time::Duration;

use fusebook_engine::{RuleBook, Setup};
use fusebook_pages::game::MAX_NAME;

use crate::game::limits::{HOST_AWAY, ROOM_EMPTY, ROOM_QUIET, SEAT_AWAY, SEATS, TABS};
use crate::game::round::LiveRound;
use crate::game::token::Token;

/// A seat's public number, from 1 in order of joining.
pub(super) type SeatId = u32;

pub(super) struct Seat {
    pub(super) id: SeatId,
    token: Token,
    pub(super) name: String,
    tabs: usize,
    /// When it last gained or lost a tab.
    seen: Duration,
}

impl Seat {
    /// Since when it has had no connection.
    pub(super) fn away(&self) -> Option<Duration> {
        (self.tabs == 0).then_some(self.seen)
    }
}

/// Why a player may not do something. The message is for that player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    #[error("Only the host can do that.")]
    NotHost,
    #[error("That has to wait until the round is over.")]
    MidRound,
    #[error("That player is not here. Hand the bomb to somebody who is.")]
    Absent,
}

pub(super) struct Room {
    pub(super) seats: Vec<Seat>,
    pub(super) host: SeatId,
    pub(super) defuser: SeatId,
    pub(super) book: Arc<RuleBook>,
    pub(super) setup: Setup,
    /// The round under way, or the last one.
    pub(super) round: Option<LiveRound>,
    /// How many there have been.
    pub(super) rounds: u32,
    joined: SeatId,
    active: Duration,
    pub(super) closed: bool,
}

impl Room {
    /// A room whose creator is host and Defuser.
    pub(super) fn new(creator: Token, book: Arc<RuleBook>, now: Duration) -> Self {
        let seat = Seat { id: 1, token: creator, name: String::new(), tabs: 0, seen: now };
        Self {
            seats: vec![seat],
            host: 1,
            defuser: 1,
            book,
            setup: Setup::default(),
            round: None,
            rounds: 0,
            joined: 1,
            active: now,
            closed: false,
        }
    }

    pub(super) fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    fn seat_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.id == id)
    }

    pub(super) fn is_seated(&self, token: Token) -> bool {
        self.seats.iter().any(|seat| seat.token == token)
    }

    fn running(&self) -> Option<&LiveRound> {
        self.round.as_ref().filter(|round| round.state.borrow().ended().is_none())
    }

    /// The seat that a newcomer to a full room would take: the one that is longest away.
    fn forfeited(&self, now: Duration) -> Option<SeatId> {
        let away = self.seats.iter().filter_map(|seat| Some((seat.away()?, seat.id)));
        let spare = |id| id != self.defuser || self.running().is_none();
        away.filter(|&(since, id)| since + SEAT_AWAY <= now && spare(id)).min().map(|(_, id)| id)
    }

    pub(super) fn has_place_for(&self, token: Token, now: Duration) -> bool {
        self.is_seated(token) || self.seats.len() < SEATS || self.forfeited(now).is_some()
    }

    /// Opens a tab on the token's seat, which is a new Expert's if it has none.
    pub(super) fn join(&mut self, token: Token, now: Duration) -> Option<SeatId> {
        if !self.is_seated(token) {
            if self.seats.len() == SEATS {
                self.leave(self.forfeited(now)?, now);
            }
            self.joined += 1;
            self.seats.push(Seat {
                id: self.joined,
                token,
                name: String::new(),
                tabs: 0,
                seen: now,
            });
        }
        let seat = self.seats.iter_mut().find(|seat| seat.token == token && seat.tabs < TABS)?;
        (seat.tabs, seat.seen) = (seat.tabs + 1, now);
        let id = seat.id;
        self.stir(now);
        self.settle(now);
        Some(id)
    }

    /// Closes a tab. The seat stays.
    pub(super) fn drop_tab(&mut self, id: SeatId, now: Duration) {
        if let Some(seat) = self.seat_mut(id) {
            (seat.tabs, seat.seen) = (seat.tabs - 1, now);
        }
    }

    /// Gives up a seat for good. A Defuser who does so abandons the bomb.
    pub(super) fn leave(&mut self, id: SeatId, now: Duration) {
        self.seats.retain(|seat| seat.id != id);
        if id == self.defuser {
            self.end_round(now);
        }
        self.settle(now);
    }

    pub(super) fn end_round(&self, now: Duration) {
        if let Some(round) = &self.round {
            round.state.send_modify(|state| state.give_up(now));
        }
    }

    /// Fills the roles that have fallen empty, and closes the room if it has expired.
    pub(super) fn settle(&mut self, now: Duration) {
        if let Some((_, heir)) = self.succession().filter(|&(time, _)| time <= now) {
            self.host = heir;
        }
        if self.seat(self.defuser).is_none() {
            self.defuser = self.host;
        }
        self.closed |= self.expiry() <= now;
    }

    /// When the host will be replaced if nothing changes, and by whom: whoever joined first.
    fn succession(&self) -> Option<(Duration, SeatId)> {
        let heir = self.seats.iter().find(|seat| seat.away().is_none())?.id;
        match self.seat(self.host) {
            Some(host) => Some((host.away()? + HOST_AWAY, heir)),
            None => Some((Duration::ZERO, heir)),
        }
    }

    fn expiry(&self) -> Duration {
        let last_seen = self.seats.iter().map(|seat| seat.seen).fold(self.active, Duration::max);
        let is_empty = self.seats.iter().all(|seat| seat.away().is_some());
        if is_empty { last_seen + ROOM_EMPTY } else { self.active + ROOM_QUIET }
    }

    /// When [`settle`](Self::settle) next has work to do.
    pub(super) fn deadline(&self) -> Duration {
        self.succession().map_or(self.expiry(), |(time, _)| time.min(self.expiry()))
    }

    /// Notes that a player did something.
    pub(super) fn stir(&mut self, now: Duration) {
        self.active = now;
    }

    /// A name is any text, less what could disturb the text around it.
    pub(super) fn rename(&mut self, id: SeatId, typed: &str) {
        let is_safe = |c: &char| {
            !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name: String = typed.trim().chars().filter(is_safe).take(MAX_NAME).collect();
        if let Some(seat) = self.seat_mut(id) {
            seat.name = name;
        }
    }

    pub(super) fn require_host(&self, by: SeatId) -> Result<(), Refusal> {
        if by == self.host { Ok(()) } else { Err(Refusal::NotHost) }
    }

    pub(super) fn require_pause(&self) -> Result<(), Refusal> {
        if self.running().is_none() { Ok(()) } else { Err(Refusal::MidRound) }
    }

    pub(super) fn require_present(&self, id: SeatId) -> Result<(), Refusal> {
        self.seat(id).filter(|seat| seat.away().is_none()).map(|_| ()).ok_or(Refusal::Absent)
    }

    /// Anybody may take the bomb, and the host may hand it to anybody. The old Defuser becomes an
    /// Expert, so this needs no free seat.
    pub(super) fn hand_bomb(&mut self, by: SeatId, to: SeatId) -> Result<(), Refusal> {
        if by != to {
            self.require_host(by)?;
        }
        self.require_pause()?;
        self.require_present(to)?;
        self.defuser = to;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Duration = Duration::from_hours(100);

    /// A room with so many players connected, and their tokens.
    fn room(players: usize) -> (Room, Vec<Token>) {
        let tokens: Vec<_> = (0..players).map(|_| Token::new()).collect();
        let mut room = Room::new(tokens[0], Arc::new(RuleBook::standard()), START);
        for (id, &token) in (1..).zip(&tokens) {
            assert_eq!(room.join(token, START), Some(id));
        }
        (room, tokens)
    }

    #[test]
    fn a_reload_keeps_the_host_and_a_longer_absence_does_not() {
        let (mut room, tokens) = room(3);
        room.drop_tab(1, START);
        assert_eq!(room.join(tokens[0], START + HOST_AWAY / 2), Some(1));
        assert_eq!(room.host, 1);

        room.drop_tab(1, START + HOST_AWAY);
        room.drop_tab(2, START + HOST_AWAY);
        assert_eq!(room.deadline(), START + HOST_AWAY * 2);
        room.settle(room.deadline());
        assert_eq!((room.host, room.defuser), (3, 1));
    }

    #[test]
    fn whoever_joins_a_deserted_room_gets_both_roles() {
        let (mut room, _) = room(1);
        room.leave(1, START);
        assert_eq!(room.join(Token::new(), START), Some(2));
        assert_eq!((room.host, room.defuser), (2, 2));
    }

    #[test]
    fn a_full_room_keeps_a_sleepers_seat_for_a_while_and_can_swap_roles() {
        let (mut room, tokens) = room(SEATS);
        assert_eq!(room.hand_bomb(5, 6), Err(Refusal::NotHost));
        assert_eq!((room.hand_bomb(5, 5), room.defuser), (Ok(()), 5));
        room.drop_tab(7, START);
        assert_eq!(room.hand_bomb(1, 7), Err(Refusal::Absent));

        let (newcomer, soon) = (Token::new(), START + SEAT_AWAY / 2);
        assert!(!room.has_place_for(newcomer, soon) && room.has_place_for(tokens[6], soon));
        assert_eq!(room.join(newcomer, soon), None);
        assert_eq!(room.join(newcomer, START + SEAT_AWAY), Some(10));
        assert!(!room.is_seated(tokens[6]));
    }

    #[test]
    fn a_room_expires_when_quiet_and_sooner_when_empty() {
        let (mut room, _) = room(1);
        assert_eq!(room.deadline(), START + ROOM_QUIET);
        room.drop_tab(1, START + SEAT_AWAY);
        assert_eq!(room.deadline(), START + SEAT_AWAY + ROOM_EMPTY);
        room.settle(START + ROOM_EMPTY);
        assert!(!room.closed);
        room.settle(room.deadline());
        assert!(room.closed);
    }

    #[test]
    fn joining_a_room_that_has_long_been_quiet_does_not_close_it() {
        let (mut room, tokens) = room(1);
        room.drop_tab(1, START + ROOM_QUIET);
        assert_eq!(room.join(tokens[0], START + ROOM_QUIET + SEAT_AWAY), Some(1));
        assert!(!room.closed);
    }

    #[test]
    fn a_name_is_cut_to_length_and_loses_only_control_characters() {
        let (mut room, _) = room(1);
        let long = "é".repeat(30);
        for (typed, name) in
            [(" <b>Zoë</b>\n", "<b>Zoë</b>"), ("a\u{202e}\0b", "ab"), (&long, &long[..48])]
        {
            room.rename(1, typed);
            assert_eq!(room.seats[0].name, name);
        }
    }
}
