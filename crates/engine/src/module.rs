//! The trait that every module implements, and its supporting types.

use std::borrow::Borrow;
use std::fmt::Debug;

use serde::de::DeserializeOwned;

use crate::edgework::Condition;
use crate::stream::Stream;
use crate::twist::{Applied, CHOICES};
use crate::{Edgework, Level, Millis, Move, Solution, Timer, View, WordSet};

/// One kind of puzzle: how its rules are generated, and how it is dealt, solved and judged.
///
/// Everything from [`deal`](Self::deal) to [`judge`](Self::judge) runs thousands of times for each
/// new manual, so none of it allocates or formats strings.
pub(crate) trait Module: 'static {
    /// How many instances the solvability test plays.
    const PLAYS: u32;
    /// Whether the module repeatedly demands attention instead of being solved.
    const NEEDY: bool = false;
    /// Whether its rules depend on the word set.
    const HAS_WORDS: bool = false;

    /// What the manual prints.
    type Rules: DeserializeOwned;
    /// A change to the procedure, which a Master manual may print.
    type Twist: Copy + Debug + PartialEq;
    /// A reason for the filter to reject rules.
    type Flaw: Flaw;
    /// The state of one instance on a bomb, including what is hidden from the Defuser.
    type Device: Clone + PartialEq + Send + Sync;
    /// What the Defuser sees of a device. It holds no answer.
    type View: Clone;
    /// What the Defuser can do to a device.
    type Move: Copy;
    /// The right answer for a device's current state, and the steps that lead to it.
    type Solution;
    /// What an Expert remembers between moves.
    type Notes: Default;

    /// Generates random candidate rules.
    fn propose(level: Level, words: WordSet, stream: &mut Stream) -> Self::Rules;

    /// Every kind of twist, with random parameters, in the order in which an Expert needs them.
    /// Any two must combine in only one way.
    fn twists(_stream: &mut Stream) -> Option<[Self::Twist; CHOICES]> {
        None
    }

    /// What the rules ask about the edgework, which their twists must not ask again.
    fn conditions(_rules: &Self::Rules) -> Vec<Condition> {
        Vec::new()
    }

    /// Rejects dull or faulty rules.
    fn filter(rules: &Self::Rules, level: Level) -> Result<(), Self::Flaw>;

    /// Generates a random device. The rules must have passed the filter.
    fn deal(
        rules: Applied<'_, Self::Rules, Self::Twist>,
        edgework: &Edgework,
        stream: &mut Stream,
    ) -> Self::Device;

    /// A device that stores its view lends it, since a copy at every step of a play is slow.
    fn view(device: &Self::Device) -> impl Borrow<Self::View>;

    /// Returns the next step that an Expert would give, or `None` at a dead end.
    fn solve(
        rules: Applied<'_, Self::Rules, Self::Twist>,
        view: &Self::View,
        scene: &Scene,
        notes: &mut Self::Notes,
    ) -> Option<Step<Self::Move>>;

    /// Applies a move. Any move may arrive at any time: one that does not apply is ignored.
    fn judge(
        rules: Applied<'_, Self::Rules, Self::Twist>,
        device: &mut Self::Device,
        made: Self::Move,
        scene: &Scene,
        stream: &mut Stream,
    ) -> Verdict;

    /// Computes the answer to an unsolved device or, given a move `made` that is about to cause a
    /// strike, to the part that the move affects. Returns `None` for an inactive needy device.
    fn solution(
        rules: Applied<'_, Self::Rules, Self::Twist>,
        device: &Self::Device,
        made: Option<Self::Move>,
        scene: &Scene,
    ) -> Option<Self::Solution>;

    /// The HTML id, in the manual, of the rule that decides a solution.
    fn rule_id(solution: &Self::Solution) -> String;

    /// The time of the device's next scheduled event.
    fn due(_device: &Self::Device) -> Option<Millis> {
        None
    }

    /// Runs the event scheduled by [`due`](Self::due).
    fn elapse(
        _rules: &Self::Rules,
        _device: &mut Self::Device,
        _now: Millis,
        _stream: &mut Stream,
    ) -> Verdict {
        Verdict::Ignored
    }

    /// Whether a needy device currently needs attention.
    fn alarm(_device: &Self::Device) -> bool {
        false
    }

    /// Practice-mode hook, called after the deal and after each verdict. A needy device skips its
    /// sleep, and is solved by handling it once.
    fn skip_waits(
        _device: &mut Self::Device,
        verdict: Verdict,
        _was_move: bool,
        _now: Millis,
    ) -> Verdict {
        verdict
    }

    /// Reacts to something that happened elsewhere on the bomb.
    fn on_event(_device: &mut Self::Device, _by: BombEvent, _now: Millis) {}
}

/// A named reason to reject rules.
pub(crate) trait Flaw: Copy + Debug + PartialEq + 'static {
    #[cfg(test)]
    const ALL: &[Self];

    fn reason(self) -> &'static str;
}

/// Declares a module's `Flaw` enum from its reasons.
macro_rules! flaws {
    ($($variant:ident = $reason:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Flaw { $($variant,)* }

        impl $crate::module::Flaw for Flaw {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$variant),*];

            fn reason(self) -> &'static str {
                match self { $(Self::$variant => $reason,)* }
            }
        }
    };
}

pub(crate) use flaws;

/// Returns `Err(otherwise)` unless `holds`.
pub(crate) fn require<F>(holds: bool, otherwise: F) -> Result<(), F> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// A snapshot of the visible state that all modules on a bomb share.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Scene {
    pub(crate) edgework: Edgework,
    pub(crate) strikes: u8,
    pub(crate) timer: Timer,
    pub(crate) now: Millis,
}

impl Scene {
    pub(crate) fn advance(&mut self, to: Millis) {
        self.timer = self.timer.after(to - self.now, self.strikes);
        self.now = to;
    }
}

/// What a solver asks of the Defuser.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step<M> {
    Make(M),
    /// Look again after this long, or sooner if the device does something.
    Wait(Millis),
}

impl<M> Step<M> {
    pub(crate) const WAIT_FOR_DEVICE: Self = Self::Wait(Millis::MAX);
}

/// The result of a move or of a scheduled event.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Ignored,
    Progress,
    /// An active needy module was handled correctly.
    Handled,
    Solved,
    Strike,
}

impl Verdict {
    pub(crate) fn solved_if(done: bool) -> Self {
        if done { Self::Solved } else { Self::Progress }
    }

    pub(crate) fn or_strike(self, right: bool) -> Self {
        if right { self } else { Self::Strike }
    }
}

/// Something that happened elsewhere on the bomb.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum BombEvent {
    /// Any module caused a strike.
    Strike,
    /// The Defuser touched another module.
    Touch,
    /// The Defuser left, releasing any held control.
    HandsOff,
}

/// A snapshot of a module, with the right answer at that moment.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The moment, in real time since the bomb was armed.
    pub at: Millis,
    /// What the Defuser saw.
    pub view: View,
    /// The move that caused the strike. `None` for a timeout, or if there was no strike.
    pub made: Option<Move>,
    /// Whether each of the module's printed twists applies to this bomb.
    pub twists: Vec<bool>,
    /// What was right, and why.
    pub solution: Solution,
    /// The HTML id, in the manual, of the deciding rule.
    pub rule: String,
}
