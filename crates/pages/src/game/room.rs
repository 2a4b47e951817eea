//! A room's page, its words for players and refusals, and the page for a room that cannot be entered.

use askama::Template;
use fusebook_engine::{ModuleId, Setup};
use fusebook_game::limits::{NAME as MAX_NAME, PAD_FIELD};
use fusebook_game::room::{Code, Refusal, SeatId};
use fusebook_game::{Mission, Room, TokenHash};

use super::card::qr_code;
use super::{ManualCard, Reach, SetupForm, mission_name};
use crate::{Site, render};

/// The most characters of a mistyped code that a page repeats.
const ECHO: usize = 40;

/// Why a room cannot be entered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoEntry {
    /// No room has had that code lately.
    Unknown,
    /// It was idle for too long.
    Expired,
    /// The visitor had a seat there, but nothing is kept of it any more.
    Gone,
    /// Every seat is taken.
    Full,
}

impl NoEntry {
    fn title(self) -> &'static str {
        match self {
            Self::Unknown => "No such room",
            Self::Expired => "That room has expired",
            Self::Gone => "That room is gone",
            Self::Full => "That room is full",
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Unknown => "No room has that code. Check its five characters with your host.",
            Self::Expired => {
                "It was idle for too long, and has closed. Anybody can create a new one."
            }
            Self::Gone => {
                "Your code was right, but the server no longer has the room. Anybody can create a new one."
            }
            Self::Full => "It has a Defuser and eight Experts. You can join when somebody leaves.",
        }
    }
}

#[derive(Template)]
#[template(path = "game/room.html")]
struct RoomPage<'a> {
    site: Site,
    code: Code,
    key: TokenHash,
    form: &'a SetupForm,
    card: &'a ManualCard,
}

#[derive(Template)]
#[template(path = "game/invite.html")]
struct Invite<'a> {
    code: Code,
    link: String,
    reach: &'a Reach,
}

#[derive(Template)]
#[template(path = "game/no-entry.html")]
struct NoEntryPage {
    site: Site,
    why: NoEntry,
    typed: String,
}

impl Site {
    /// A room. Its script fills in the players and the rounds, and sends `key` with its sockets.
    pub fn room(self, code: Code, key: TokenHash, form: &SetupForm, card: &ManualCard) -> String {
        render(&RoomPage { site: self, code, key, form, card })
    }

    /// A room's link and QR code, as HTML.
    pub fn invite(self, code: Code, reach: &Reach) -> String {
        render(&Invite { code, link: reach.link(self, &format!("/room/{code}")), reach })
    }

    /// Says why the room that was typed cannot be entered.
    pub fn no_entry(self, why: NoEntry, typed: &str) -> String {
        render(&NoEntryPage { site: self, why, typed: typed.chars().take(ECHO).collect() })
    }
}

pub(super) fn unnamed(id: SeatId) -> String {
    format!("Player {id}")
}

/// What to call a player. Namesakes are told apart by the numbers of their seats.
pub fn player_label(room: &Room, id: SeatId) -> String {
    let name_of = |id| {
        let name = room.seat(id).map(|seat| seat.name.clone()).filter(|name| !name.is_empty());
        name.unwrap_or_else(|| unnamed(id))
    };
    let name = name_of(id);
    let is_namesake =
        |other: SeatId| other != id && name_of(other).to_lowercase() == name.to_lowercase();
    if room.seats().iter().any(|seat| is_namesake(seat.id)) {
        format!("{name} ({id})")
    } else {
        name
    }
}

/// A set-up in a line or two, for the players who have no form.
pub fn setup_in_words(setup: &Setup) -> String {
    let counted = |count: u8, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let modules = counted(setup.modules.get(), "module");
    let needy = match setup.needy.get() {
        0 => String::new(),
        count => format!(" and {}", counted(count, "needy one")),
    };
    let (minutes, strikes) =
        (counted(setup.minutes.get(), "minute"), counted(setup.strikes.get(), "strike"));
    let mut words = format!("{modules}{needy}, {minutes}, {strikes}.");
    if setup.pool.modules().len() < ModuleId::ALL.len() {
        let titles: Vec<_> = setup.dealable().into_iter().map(ModuleId::title).collect();
        words = format!("{words} Drawn from {}.", titles.join(", "));
    }
    words
}

/// Tells a player why the room did not do as they asked.
pub fn refusal(room: &Room, refusal: Refusal) -> String {
    match refusal {
        Refusal::NoSeat => "You have no seat in this room.".to_owned(),
        Refusal::Full => "This room is full.".to_owned(),
        Refusal::NotHost => "Only the host can do that.".to_owned(),
        Refusal::MidRound => "That has to wait until the round is over.".to_owned(),
        Refusal::PadFull => "The shared notes take no more changes in this round.".to_owned(),
        Refusal::Absent(id) if id == room.defuser() => format!(
            "{} has the bomb, but is not here. Wait, or hand it to somebody else.",
            player_label(room, id)
        ),
        Refusal::Absent(id) => format!("{} is not here.", player_label(room, id)),
    }
}
