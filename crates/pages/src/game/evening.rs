//! A room's rounds so far.

use askama::Template;
use fusebook_engine::Outcome;
use fusebook_game::Room;
use fusebook_game::room::{Entry, Evening};

use super::room::unnamed;
use super::{player_label, time_left};
use crate::language::{Phrase, ToPhrase, say};
use crate::{Site, render};

#[derive(Template)]
#[template(path = "game/evening.html")]
struct Log<'a> {
    site: Site,
    room: &'a Room,
    evening: &'a Evening,
}

impl Log<'_> {
    fn defuser(&self, entry: &Entry) -> String {
        match self.room.seat(entry.defuser) {
            Some(seat) => player_label(self.site.language, self.room, seat.id),
            None if entry.name.is_empty() => unnamed(self.site.language, entry.defuser),
            None => entry.name.clone(),
        }
    }
}

/// The tally, the streak and the log, as HTML.
pub fn evening(site: Site, room: &Room) -> String {
    render(&Log { site, room, evening: room.evening() })
}

fn bomb(entry: &Entry) -> Phrase {
    let other = if entry.is_daily { say("daily-bomb") } else { say("freeplay") };
    entry.mission.map_or(other, |mission| mission.to_phrase())
}

fn outcome(entry: &Entry) -> Phrase {
    match entry.score.outcome {
        Outcome::Defused => say("defused"),
        Outcome::OutOfTime => say("out-of-time"),
        Outcome::StruckOut => say("struck-out"),
        Outcome::Abandoned => say("abandoned"),
    }
}
