//! Everything that a room tells its players. Until a round is over, an Expert learns nothing of
//! the bomb but [`Status`].

use std::time::Duration;

use fusebook_engine::{CheckCode, RuleSeed, Slot};
use fusebook_pages::Site;
use fusebook_pages::game::SetupForm;
use serde::Serialize;

use super::state::{Room, Seat, SeatId};
use crate::game::round::Round;

#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Report {
    Seats {
        you: SeatId,
        host: SeatId,
        defuser: SeatId,
        seats: Vec<Player>,
    },
    Setup {
        seed: RuleSeed,
        check: CheckCode,
        query: String,
    },
    /// To the Defuser alone: the way into the round.
    Defuse {
        token: String,
    },
    /// To an Expert, with the timer in quarter milliseconds as it stands now.
    Advise {
        round: u32,
        seed: RuleSeed,
        check: CheckCode,
        ticks: u32,
        status: Status,
    },
    Debrief {
        html: String,
    },
    Refused {
        message: String,
    },
    Pong,
}

#[derive(Clone, PartialEq, Serialize)]
pub(super) struct Player {
    id: SeatId,
    name: String,
    away: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Status {
    running: bool,
    strikes: u8,
    strike_limit: u8,
    solved: usize,
    modules: u8,
    alarm: bool,
}

impl Status {
    fn of(round: &Round) -> Self {
        let bomb = round.bomb();
        Self {
            running: round.is_armed(),
            strikes: bomb.strikes().len().try_into().unwrap_or(u8::MAX),
            strike_limit: bomb.setup().strikes.get(),
            solved: bomb.solved(),
            modules: bomb.setup().modules.get(),
            alarm: bomb.slots().iter().any(Slot::alarm),
        }
    }
}

/// A player's part in a round.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Defusing,
    Advising(Status),
    Over,
}

/// What one connection has been told, so that it is told only what is new.
#[derive(Default)]
pub(super) struct Told {
    seats: Option<Report>,
    setup: Option<Report>,
    round: Option<(u32, Part)>,
}

impl Told {
    pub(super) fn news(
        &mut self,
        site: Site,
        room: &Room,
        you: SeatId,
        now: Duration,
    ) -> Vec<Report> {
        let player = |seat: &Seat| Player {
            id: seat.id,
            name: seat.name.clone(),
            away: seat.away().is_some(),
        };
        let seats = room.seats.iter().map(player).collect();
        let seats = Report::Seats { you, host: room.host, defuser: room.defuser, seats };
        let (seed, check) = (room.book.seed(), room.book.check());
        let setup = Report::Setup { seed, check, query: SetupForm::of(seed, &room.setup).query() };

        let mut news = Vec::new();
        for (told, report) in [(&mut self.seats, seats), (&mut self.setup, setup)] {
            if told.as_ref() != Some(&report) {
                news.push(told.insert(report).clone());
            }
        }
        news.extend(self.round_news(site, room, you, now));
        news
    }

    fn round_news(
        &mut self,
        site: Site,
        room: &Room,
        you: SeatId,
        now: Duration,
    ) -> Option<Report> {
        let live = room.round.as_ref()?;
        let round = live.state.borrow();
        let bomb = round.bomb();
        let part = match bomb.outcome() {
            Some(_) => Part::Over,
            None if you == room.defuser => Part::Defusing,
            None => Part::Advising(Status::of(&round)),
        };
        if self.round.replace((room.rounds, part)) == Some((room.rounds, part)) {
            return None;
        }
        Some(match part {
            Part::Defusing => Report::Defuse { token: live.token.to_string() },
            Part::Advising(status) => Report::Advise {
                round: room.rounds,
                seed: bomb.book().seed(),
                check: bomb.book().check(),
                ticks: bomb
                    .timer()
                    .after(round.time(now).saturating_sub(bomb.now()), status.strikes)
                    .ticks(),
                status,
            },
            Part::Over => Report::Debrief { html: site.debrief(bomb, Some(&live.run_address())) },
        })
    }
}
