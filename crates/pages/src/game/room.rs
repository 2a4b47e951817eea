//! A room's page, and the page for a room that cannot be entered.

use askama::Template;

use super::card::qr_code;
use super::{ManualCard, Reach, SetupForm};
use crate::{Site, render};

/// The most characters in a player's name.
pub const MAX_NAME: usize = 24;

/// The most characters of a mistyped code that a page repeats.
const ECHO: usize = 40;

/// Why a room cannot be entered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Door {
    /// No room has had that code lately.
    Unknown,
    /// It was idle for too long.
    Expired,
    /// Every seat is taken.
    Full,
}

impl Door {
    fn title(self) -> &'static str {
        match self {
            Self::Unknown => "No such room",
            Self::Expired => "That room has expired",
            Self::Full => "That room is full",
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Unknown => "No room has that code. Check its five characters with your host.",
            Self::Expired => {
                "It was idle for too long, and has closed. Anybody can create a new one."
            }
            Self::Full => "It has a Defuser and eight Experts. You can join when somebody leaves.",
        }
    }
}

#[derive(Template)]
#[template(path = "game/room.html")]
struct RoomPage<'a> {
    site: Site,
    code: &'a str,
    link: String,
    form: &'a SetupForm,
    card: &'a ManualCard,
}

#[derive(Template)]
#[template(path = "game/shut-room.html")]
struct ShutRoomPage {
    site: Site,
    door: Door,
    typed: String,
}

impl Site {
    /// A room. Its script fills in the players and the rounds.
    pub fn room(self, code: &str, form: &SetupForm, card: &ManualCard) -> String {
        let link = card.reach.link(&format!("/room/{code}"));
        render(&RoomPage { site: self, code, link, form, card })
    }

    /// Says why the room that was typed cannot be entered.
    pub fn shut_room(self, door: Door, typed: &str) -> String {
        render(&ShutRoomPage { site: self, door, typed: typed.chars().take(ECHO).collect() })
    }
}
