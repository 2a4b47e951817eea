//! The pages of play: set-up, missions, rounds, debriefs, rooms and replays.

mod card;
mod debrief;
mod evening;
mod lesson;
mod missions;
mod practice;
mod room;
mod setup;

use askama::Template;
use fusebook_engine::run::InvalidRun;
use fusebook_engine::{Bomb, Edgework, View};
use fusebook_game::{Mission, Round};

pub use self::card::{ManualCard, Reach};
pub use self::debrief::{headline, rule_address, summary};
pub use self::evening::evening;
pub use self::missions::mission_name;
pub use self::room::{NoEntry, player_label, refusal, setup_in_words};
pub use self::setup::{Checked, SetupForm};
use crate::{Site, art, render};

/// A module on a live bomb: an `<svg>` whose controls carry their moves.
pub fn face(view: &View, solved: bool) -> String {
    art::face(view, solved)
}

/// Everything on a bomb's case, as HTML.
pub fn edgework(edgework: &Edgework) -> String {
    art::edgework(edgework)
}

/// What came of a file that was handed in as a run.
#[derive(Debug, Clone, Copy)]
pub enum Replayed<'a> {
    /// This server signed it as it stands.
    Verified(&'a Bomb),
    /// It replays, but is another server's or has been altered.
    Unverified(&'a Bomb),
    /// It is no run.
    Invalid(&'a InvalidRun),
}

#[derive(Template)]
#[template(path = "game/play.html")]
struct PlayPage<'a> {
    site: Site,
    form: &'a SetupForm,
    card: &'a ManualCard,
    news: Option<&'a str>,
}

#[derive(Template)]
#[template(path = "game/round.html")]
struct RoundPage<'a> {
    site: Site,
    socket: &'a str,
    bomb: &'a Bomb,
    mission: Option<Mission>,
    notice: Option<String>,
    again: SetupForm,
}

#[derive(Template)]
#[template(path = "game/runs.html")]
struct RunsPage<'a> {
    site: Site,
    replayed: Option<Replayed<'a>>,
}

impl Site {
    /// Freeplay's set-up, under a line of news if there is any.
    pub fn play(self, form: &SetupForm, card: &ManualCard, news: Option<&str>) -> String {
        render(&PlayPage { site: self, form, card, news })
    }

    /// The page on which a Defuser plays the round that `sent` asked for. `socket` is the
    /// address of its WebSocket, from the site's root.
    pub fn round(self, socket: &str, round: &Round, sent: &SetupForm) -> String {
        let bomb = round.bomb();
        let seed = bomb.book().seed();
        let notice = sent.pull_back().filter(|_| sent.seed() == Some(seed));
        render(&RoundPage {
            site: self,
            socket,
            bomb,
            mission: round.mission(),
            notice,
            again: SetupForm::of(seed, bomb.setup()),
        })
    }

    /// The form for a run file, under what came of the last one.
    pub fn runs(self, replayed: Option<Replayed>) -> String {
        render(&RunsPage { site: self, replayed })
    }
}
