//! The words for missions: the ladder, a mission's page, and the card that rooms show too.

use askama::Template;
use fusebook_engine::{ModuleId, RuleSeed};
use fusebook_game::Mission;
use fusebook_game::missions::Chapter;

use super::{ManualCard, Reach, SetupForm};
use crate::{Site, art, render};

/// What people call a mission.
pub fn mission_name(mission: Mission) -> &'static str {
    words(mission).0
}

/// A mission's name, and what to know before arming it.
fn words(mission: Mission) -> (&'static str, &'static str) {
    use Mission as M;
    match mission {
        M::FirstCut => (
            "First Cut",
            "Say how many wires you see, and their colors from the top. The Experts may ask for the serial number, which is near the timer. When they name a wire, tap or click it to cut it.",
        ),
        M::TapOrHold => (
            "Tap or Hold",
            "Describe the button before you press it, and the batteries and lit labels near the timer. If you are told to hold it, keep holding: a strip lights up, and its color tells the Experts when you must let go.",
        ),
        M::StrangeSigns => (
            "Strange Signs",
            "Say what the sign on each of the four keys looks like, and the Experts will tell you in which order to press them.",
        ),
        M::ThreeInARow => (
            "Three in a Row",
            "Nothing is new, but there is more to do in less time. Solve the modules in any order.",
        ),
        M::AnswerBack => (
            "Answer Back",
            "Call out the colors that flash, and the Experts tell you which to press in return. A strike changes the answers, so tell them of it.",
        ),
        M::HiddenWalls => (
            "Hidden Walls",
            "Only the Experts can see the walls. Agree on how to count rows and columns before you take a step.",
        ),
        M::SpellItOut => (
            "Spell It Out",
            "Read out every letter of a wheel or two, until only one of the Experts’ words can be spelled.",
        ),
        M::FourCorners => (
            "Four Corners",
            "Four modules that you know. While one Expert looks something up, talk to another.",
        ),
        M::TakeNotes => (
            "Take Notes",
            "Later stages ask what you pressed before, so an Expert should write down each label and position.",
        ),
        M::SayAgain => {
            ("Say Again", "Many of these words sound alike. Spell any that could be misheard.")
        }
        M::LooseEnds => (
            "Loose Ends",
            "Each wire is a question of its own. Describe one at a time, with everything above and below it.",
        ),
        M::KeepCount => (
            "Keep Count",
            "The Experts count the wires of each color, and the count runs on from one panel to the next.",
        ),
        M::LongAndShort => (
            "Long and Short",
            "A lamp spells a word, over and over. Call out its flashes as they come, and let an Expert write them down.",
        ),
        M::HeavyReading => (
            "Heavy Reading",
            "Four long modules on one bomb. Share them out among the Experts before you arm it.",
        ),
        M::LetOffSteam => (
            "Let Off Steam",
            "A needy module is never solved. Answer it whenever it calls, and solve the rest in between.",
        ),
        M::SpareHand => (
            "Spare Hand",
            "A gauge fills by itself, and must never be full. Hold the lever while the Experts are reading.",
        ),
        M::WrongWayRound => (
            "Wrong Way Round",
            "Each time the lights come on, the dial must point the right way before its countdown ends.",
        ),
        M::NoPeace => (
            "No Peace",
            "Two needy modules call while you work on three that need your full attention.",
        ),
        M::FreshInk => {
            ("Fresh Ink", "The first three modules again, under rules that you have never read.")
        }
        M::OldHabits => {
            ("Old Habits", "Whatever you remember is now likely to be wrong. Look everything up.")
        }
        M::SmallPrint => (
            "Small Print",
            "The longest tables in the book, all of them new, and a vent that keeps asking.",
        ),
        M::ShortFuse => ("Short Fuse", "Three quick modules. Say only what the Experts need."),
        M::CleanHands => {
            ("Clean Hands", "The first strike sets it off. Repeat each order before you follow it.")
        }
        M::RushHour => (
            "Rush Hour",
            "Two needy modules take much of your time, and the second strike is the last.",
        ),
        M::CoverToCover => ("Cover to Cover", "Every regular module in the manual, on one bomb."),
    }
}

fn chapter_title(chapter: Chapter) -> &'static str {
    match chapter {
        Chapter::Basics => "The basics",
        Chapter::Harder => "Harder modules",
        Chapter::Needy => "Needy modules",
        Chapter::Unseen => "Unseen manuals",
        Chapter::Tight => "Tight clocks",
    }
}

/// A mission's size and time, in a few words.
fn size(mission: Mission) -> String {
    let setup = mission.setup();
    let modules = match (setup.modules.get(), setup.needy.get()) {
        (1, 0) => "1 module".to_owned(),
        (regular, 0) => format!("{regular} modules"),
        (regular, needy) => format!("{regular} modules and {needy} needy"),
    };
    format!("{modules}, {} minutes", setup.minutes)
}

/// The modules that stand for a mission: its new one, or else up to four of the others.
fn pictured(mission: Mission) -> Vec<ModuleId> {
    let others = || mission.modules().iter().copied().take(4).collect();
    mission.new_module().map_or_else(others, |module| vec![module])
}

#[derive(Template)]
#[template(path = "game/missions.html")]
struct LadderPage {
    site: Site,
    chapters: Vec<&'static [Mission]>,
}

#[derive(Template)]
#[template(path = "game/mission-card.html")]
struct MissionCard {
    site: Site,
    mission: Mission,
    manual: RuleSeed,
}

impl MissionCard {
    /// A module's `<symbol>` under an id of the card's own, since a room's page has them all.
    fn symbol(module: ModuleId) -> String {
        art::picture(module).replacen("picture-", "mission-picture-", 1)
    }

    fn packet(&self) -> String {
        SetupForm::of(self.manual, &self.mission.setup()).packet().unwrap_or_default()
    }
}

#[derive(Template)]
#[template(path = "game/mission.html")]
struct MissionPage<'a> {
    site: Site,
    mission: Mission,
    manual: RuleSeed,
    card: &'a ManualCard,
}

impl Site {
    /// The ladder of missions.
    pub fn missions(self) -> String {
        let chapters = Mission::ALL.chunk_by(|a, b| a.chapter() == b.chapter()).collect();
        render(&LadderPage { site: self, chapters })
    }

    /// The page on which a mission is armed. `card` is that of `manual`.
    pub fn mission(self, mission: Mission, manual: RuleSeed, card: &ManualCard) -> String {
        render(&MissionPage { site: self, mission, manual, card })
    }

    /// A mission's name, picture, set-up and packet, as HTML. The page must link `art.css` and
    /// `missions.css`, and `showProgress` in `game/progress.js` fills in the best time.
    pub fn mission_card(self, mission: Mission, manual: RuleSeed) -> String {
        render(&MissionCard { site: self, mission, manual })
    }
}
