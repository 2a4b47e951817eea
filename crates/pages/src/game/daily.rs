//! The daily bomb: its page, the card that rooms show too, and a result to pass on.

use askama::Template;
use fusebook_engine::{Bomb, ModuleId};
use fusebook_game::Time;
use fusebook_game::board::Listing;
use fusebook_game::daily::{Daily, Day};

use super::missions::{size, symbol};
use super::{ManualCard, Reach, SetupForm, headline, summary};
use crate::language::{Phrase, list, say};
use crate::{Site, page_at, render};

#[derive(Template)]
#[template(path = "boards/daily-card.html")]
struct DailyCard<'a> {
    site: Site,
    daily: &'a Daily,
    modules: Vec<ModuleId>,
}

#[derive(Template)]
#[template(path = "boards/daily.html")]
struct DailyPage<'a> {
    site: Site,
    daily: &'a Daily,
    card: &'a ManualCard,
    top: Option<&'a Listing>,
    now: Time,
    has_turned: bool,
}

page_at!(DailyPage<'_>, |_page| "/daily".into());

impl DailyPage<'_> {
    fn time_left(&self) -> Phrase {
        let minutes = self.daily.day.end().since(self.now).as_secs().div_ceil(60);
        say("daily-time-left").with("hours", minutes / 60).with("minutes", minutes % 60)
    }
}

impl Site {
    /// The page on which today's bomb is armed. `card` is that of its manual, and `has_turned` says
    /// that the player has just tried to arm an earlier day's.
    pub fn daily(
        self,
        daily: &Daily,
        card: &ManualCard,
        top: Option<&Listing>,
        now: Time,
        has_turned: bool,
    ) -> String {
        render(&DailyPage { site: self, daily, card, top, now, has_turned })
    }

    /// Its picture, set-up and packet, in place of a [mission's card](Self::mission_card).
    pub fn daily_card(self, daily: &Daily) -> String {
        let modules = daily.setup.dealable().into_iter().collect();
        render(&DailyCard { site: self, daily, modules })
    }

    /// A few lines on a finished round, which give away nothing of the bomb or its manual.
    pub(super) fn daily_result(self, day: Day, bomb: &Bomb) -> String {
        let unsolved = usize::from(bomb.setup().modules.get()) - bomb.solved();
        let marks = [("■", bomb.solved()), ("□", unsolved), ("×", bomb.strikes().len())];
        let marks = marks.map(|(mark, count)| mark.repeat(count)).concat();
        let lines = [say("daily-result").with("day", day), headline(bomb), summary(bomb)];
        let [title, outcome, score] = lines.map(|line| self.word(line).text());
        format!("{title}\n{marks} {outcome}\n{score}\n")
    }
}
