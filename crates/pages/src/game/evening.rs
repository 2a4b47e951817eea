//! A room's rounds so far.

use askama::Template;
use fusebook_engine::Outcome;
use fusebook_game::Room;
use fusebook_game::room::{Entry, Evening};

use super::room::unnamed;
use super::{mission_name, player_label};
use crate::render;

#[derive(Template)]
#[template(path = "game/evening.html")]
struct Log<'a> {
    room: &'a Room,
    evening: &'a Evening,
}

impl Log<'_> {
    fn defuser(&self, entry: &Entry) -> String {
        match self.room.seat(entry.defuser) {
            Some(seat) => player_label(self.room, seat.id),
            None if entry.name.is_empty() => unnamed(entry.defuser),
            None => entry.name.clone(),
        }
    }
}

/// The tally, the streak and the log, as HTML.
pub fn evening(room: &Room) -> String {
    render(&Log { room, evening: room.evening() })
}

fn bomb(entry: &Entry) -> &'static str {
    entry.mission.map_or("Freeplay", mission_name)
}

fn outcome(entry: &Entry) -> &'static str {
    match entry.score.outcome {
        Outcome::Defused => "Defused",
        Outcome::OutOfTime => "Out of time",
        Outcome::StruckOut => "Struck out",
        Outcome::Abandoned => "Abandoned",
    }
}

fn time_left(entry: &Entry) -> String {
    format!("{}:{:02}", entry.score.seconds_left / 60, entry.score.seconds_left % 60)
}
