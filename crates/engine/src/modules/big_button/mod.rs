//! Big Button: tap it, or hold it and let go on the right digit.

mod filter;
mod propose;
mod worlds;

use std::borrow::Borrow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::module::{BombEvent, Module, Scene, Step, Verdict};
use crate::stream::Stream;
use crate::twist::{self, CHOICES};
use crate::vocabulary::named;
use crate::{Edgework, Level, Line, Millis, RuleList, Swap, Word, WordSet, edgework};

/// A press of this length or more is a hold; a shorter one is a tap.
pub const HOLD_TIME: Millis = 500;

named! {
    /// The color of the button or of its strip.
    pub enum Color {
        Red = "red",
        Blue = "blue",
        Yellow = "yellow",
        White = "white",
        Green = "green",
    }
}

named! {
    /// What a line says to do.
    pub enum Action {
        Tap = "tap",
        Hold = "hold",
    }
}

/// The condition of an if-line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    /// The button has this color.
    ButtonIs(Color),
    /// The button has this word on it.
    ButtonSays(Word),
    /// The button has any other color.
    ButtonIsNot(Color),
    /// Something is true of the bomb's case.
    #[serde(untagged)]
    Edgework(edgework::Condition),
}

/// The lines that choose between tap and hold.
pub type List = RuleList<Condition, Action>;

/// What some lines ask about the edgework.
fn questions(lines: &[Line<Condition, Action>]) -> impl Iterator<Item = edgework::Condition> {
    lines.iter().flat_map(Line::conditions).filter_map(|condition| match condition {
        Condition::Edgework(question) => Some(question),
        _ => None,
    })
}

/// One row of the strip table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Release {
    /// The strip's color.
    pub strip: Color,
    /// The digit that the timer must show.
    pub digit: u8,
}

/// The rules of Big Button.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Whether to tap or hold.
    pub list: List,
    /// When to let go, for each color that the strip can show, in the order of [`Color::ALL`].
    pub releases: ArrayVec<Release, 5>,
    /// The word set whose labels the button can have.
    #[serde(skip)]
    pub words: WordSet,
}

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// Treat each of two colors as the other, on the button and on the strip.
    Swap(Swap<Color>),
    /// Follow the last true if-line.
    LastTrueLine,
    /// Hold where the line says to tap, and tap where it says to hold.
    Opposite,
    /// Let go on the digit after the table's. After 9 comes 0.
    NextDigit,
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

impl Applied<'_> {
    /// The color that the rules take a color for.
    #[inline]
    fn color(self, shown: Color) -> Color {
        let swap = self.find(|it| if let Twist::Swap(it) = it { Some(it) } else { None });
        swap.map_or(shown, |swap| swap.of(shown))
    }

    #[inline]
    fn decide(self, view: &View, case: &Edgework) -> (usize, Action) {
        let holds = |condition| match condition {
            Condition::ButtonIs(color) => self.color(view.color) == color,
            Condition::ButtonIsNot(color) => self.color(view.color) != color,
            Condition::ButtonSays(word) => view.word == word,
            Condition::Edgework(condition) => condition.holds(case),
        };
        let (line, action) = self.list.decide(self.has(Twist::LastTrueLine), holds);
        let taps = (action == Action::Tap) != self.has(Twist::Opposite);
        (line, if taps { Action::Tap } else { Action::Hold })
    }

    #[inline]
    fn digit(self, strip: Color) -> u8 {
        let digit = self.releases[self.color(strip) as usize].digit;
        if self.has(Twist::NextDigit) { (digit + 1) % 10 } else { digit }
    }
}

/// A button press in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Held {
    /// When the press began.
    pub since: Millis,
    /// The color that the strip shows, starting [`HOLD_TIME`] after the press began.
    pub strip: Color,
}

impl Held {
    fn action(self, now: Millis) -> Action {
        if now - self.since < HOLD_TIME { Action::Tap } else { Action::Hold }
    }
}

/// What the Defuser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// The button's color.
    pub color: Color,
    /// The button's word.
    pub word: Word,
    /// The press under way, if any.
    pub held: Option<Held>,
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Push the button down.
    Press,
    /// Release the button.
    Release,
}

/// What to do with the button, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The line that decides, from 1. The otherwise line is last.
    pub line: usize,
    /// What to do.
    pub action: Action,
    /// When to let go on this bomb, for each color of strip.
    pub releases: Vec<Release>,
    /// When to let go, if holding is correct and the strip is lit.
    pub release: Option<Release>,
    /// The row of the table that gives `release`.
    row: Option<Color>,
}

pub(crate) struct BigButton;

impl Module for BigButton {
    const PLAYS: u32 = 1000;
    const HAS_WORDS: bool = true;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = filter::Flaw;
    type Device = View;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    /// The action, cached after the first lookup.
    type Notes = Option<Action>;

    fn propose(level: Level, set: WordSet, stream: &mut Stream) -> Rules {
        propose::rules(level, set, stream)
    }

    fn twists(stream: &mut Stream) -> Option<[Twist; CHOICES]> {
        let swap = Twist::Swap(Swap::draw(Color::ALL, stream));
        Some([swap, Twist::LastTrueLine, Twist::Opposite, Twist::NextDigit])
    }

    fn conditions(rules: &Rules) -> Vec<edgework::Condition> {
        questions(&rules.list.lines).collect()
    }

    fn filter(rules: &Rules, level: Level) -> Result<(), Self::Flaw> {
        filter::check(rules, level)
    }

    #[inline]
    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> View {
        View {
            color: stream.pick(&Color::ALL),
            word: stream.pick(rules.words.labels()),
            held: None,
        }
    }

    fn view(device: &View) -> impl Borrow<View> {
        device
    }

    #[inline]
    fn solve(
        rules: Applied,
        view: &View,
        scene: &Scene,
        notes: &mut Option<Action>,
    ) -> Option<Step<Move>> {
        let action = *notes.get_or_insert_with(|| rules.decide(view, &scene.edgework).1);
        Some(match view.held {
            None => Step::Make(Move::Press),
            Some(_) if action == Action::Tap => Step::Make(Move::Release),
            Some(held) if held.action(scene.now) == Action::Tap => Step::Wait(HOLD_TIME),
            Some(held) if scene.timer.shows(rules.digit(held.strip)) => Step::Make(Move::Release),
            Some(_) => Step::Wait(scene.timer.until_change(scene.strikes)),
        })
    }

    #[inline]
    fn judge(
        rules: Applied,
        device: &mut View,
        made: Move,
        scene: &Scene,
        stream: &mut Stream,
    ) -> Verdict {
        match (made, device.held) {
            (Move::Press, None) => {
                let strip = stream.pick(&rules.releases).strip;
                device.held = Some(Held { since: scene.now, strip });
                Verdict::Progress
            }
            (Move::Release, Some(held)) => {
                device.held = None;
                let (_, action) = rules.decide(device, &scene.edgework);
                let timely = action == Action::Tap || scene.timer.shows(rules.digit(held.strip));
                Verdict::Solved.or_strike(held.action(scene.now) == action && timely)
            }
            (Move::Press, Some(_)) | (Move::Release, None) => Verdict::Ignored,
        }
    }

    fn solution(rules: Applied, device: &View, _: Option<Move>, scene: &Scene) -> Option<Solution> {
        let (line, action) = rules.decide(device, &scene.edgework);
        let hold = device.held.filter(|held| [action, held.action(scene.now)] == [Action::Hold; 2]);
        let release = |strip| Release { strip, digit: rules.digit(strip) };
        Some(Solution {
            line,
            action,
            releases: rules.releases.iter().map(|row| release(row.strip)).collect(),
            release: hold.map(|held| release(held.strip)),
            row: hold.map(|held| rules.color(held.strip)),
        })
    }

    fn rule_id(solution: &Solution) -> String {
        match solution.row {
            Some(strip) => format!("big-button-{strip}"),
            None => format!("big-button-{}", solution.line),
        }
    }

    fn on_event(device: &mut View, by: BombEvent, _: Millis) {
        if by == BombEvent::HandsOff {
            device.held = None;
        }
    }
}
