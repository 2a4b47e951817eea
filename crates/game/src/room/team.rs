//! A room that is a team in a race. The race says who sits in it, and starts its rounds.

use super::{Choice, Departure, Event, Room, Seat};
use crate::limits::HOST_AWAY;
use crate::race::Plan;
use crate::{Change, TokenHash};

/// A team as its race has it.
#[derive(Debug, Clone)]
pub struct Lineup {
    /// Orders a team's line-ups, so that a process that lags behind cannot bring back an old one.
    pub(crate) revision: u32,
    /// Each player's token and name.
    pub(crate) players: Vec<(TokenHash, String)>,
    pub(crate) plan: Plan,
}

impl Room {
    /// That of the line-up which it last followed, or 0 if it is no team's.
    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }
}

impl Change<'_, Room> {
    pub(super) fn line_up(&mut self, Lineup { revision, players, plan }: &Lineup) {
        if *revision <= self.revision {
            return;
        }
        self.record(Event::LinedUp(*revision));
        let is_out = |seat: &&Seat| players.iter().all(|(token, _)| *token != seat.token);
        for seat in self.seats.iter().filter(is_out).map(|seat| seat.id).collect::<Vec<_>>() {
            self.depart(seat, Departure::Displaced);
        }
        for (token, name) in players {
            if self.seat_of(*token).is_none() {
                self.record(Event::Seated(*token));
            }
            if let Some(&Seat { id, .. }) = self.seat_of(*token) {
                self.rename(id, name);
            }
        }
        match plan.mission {
            Some(mission) => self.choose(Some(Choice { mission, manual: plan.manual })),
            None => self.set_up(&plan.settings()),
        }
    }

    pub(super) fn start_heat(&mut self, revision: u32, round: TokenHash) {
        if revision != self.revision || self.round.is_some_and(|latest| latest.id == round) {
            return;
        }
        // A heat waits for nobody, so a Defuser who is gone for longer than a reload is replaced.
        let away = self.seat(self.defuser).and_then(Seat::away);
        let is_gone = away.is_some_and(|since| since + HOST_AWAY <= self.present.now);
        let stand_in = self.present_seats().next().filter(|_| is_gone);
        if let Some(seat) = stand_in {
            self.record(Event::Defuser(seat));
        }
        self.record(Event::RoundStarted(round));
    }
}
