//! Twists: the lines of a Master manual that say "If *condition*, do the module differently".

use std::ops::Deref;

use arrayvec::ArrayVec;
use serde::Serialize;

use crate::edgework::sample::are_unrelated;
use crate::edgework::{Condition, Topic};
use crate::module::{Module, flaws, require};
use crate::stream::Stream;
use crate::vocabulary::{pairs, which};
use crate::{Edgework, Level, ManualId};

/// How many twists a Master manual prints for each regular module.
const PRINTED: usize = 2;
/// How many twists each regular module has to choose from.
pub(crate) const CHOICES: usize = 4;

/// One printed twist.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct TwistLine<T> {
    /// The bombs to which it applies.
    #[serde(rename = "if")]
    pub when: Condition,
    /// What it changes.
    pub then: T,
}

/// A module's rules, to which it dereferences, and their twists.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Twisted<R, T> {
    #[serde(flatten)]
    pub(crate) rules: R,
    /// In the order in which an Expert needs them. Empty below Master.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub twists: ArrayVec<TwistLine<T>, PRINTED>,
}

/// The rules and twists of the module `M`.
pub(crate) type Printed<M> = Twisted<<M as Module>::Rules, <M as Module>::Twist>;

/// The twists of a module that has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum NoTwist {}

/// Two colors that trade places.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Swap<C>(pub C, pub C);

impl<C: Copy + PartialEq> Swap<C> {
    pub(crate) fn draw(colors: impl AsMut<[C]>, stream: &mut Stream) -> Self {
        let [one, other] = stream.sample(colors);
        Self(one, other)
    }

    /// The color that this one counts as.
    pub(crate) fn of(self, color: C) -> C {
        match color {
            one if one == self.0 => self.1,
            other if other == self.1 => self.0,
            unchanged => unchanged,
        }
    }
}

/// A module's rules, to which it dereferences, with the twists that apply to one bomb.
///
/// Every step of a play takes one, so it is small enough to be passed in two registers.
#[derive(Debug)]
pub(crate) struct Applied<'a, R, T> {
    printed: &'a Twisted<R, T>,
    /// The bit set of the printed twists that apply.
    lines: u64,
}

impl<R, T> Clone for Applied<'_, R, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R, T> Copy for Applied<'_, R, T> {}

impl<R, T: Copy + PartialEq> Applied<'_, R, T> {
    #[inline]
    pub(crate) fn has(self, twist: T) -> bool {
        self.find(|it| (it == twist).then_some(())).is_some()
    }

    /// The parameter of a twist that applies. `parameter` extracts it from that one kind of twist.
    #[inline]
    pub(crate) fn find<P>(self, parameter: impl Fn(T) -> Option<P>) -> Option<P> {
        // No twist applies below Master, and this test is much cheaper than the search.
        if self.lines == 0 {
            return None;
        }
        let mut printed = self.printed.twists.iter().enumerate();
        let (index, found) =
            printed.find_map(|(index, line)| Some((index, parameter(line.then)?)))?;
        self.has_line(index).then_some(found)
    }

    /// Whether the twist that is printed at this index applies.
    #[inline]
    pub(crate) fn has_line(self, index: usize) -> bool {
        self.lines >> index & 1 == 1
    }

    /// The rules as an Expert follows them who overlooks the twist at this index.
    pub(crate) fn overlooking(self, index: usize) -> Self {
        Self { lines: self.lines & !(1 << index), ..self }
    }
}

impl<R, T> Twisted<R, T> {
    #[inline]
    pub(crate) fn on(&self, edgework: &Edgework) -> Applied<'_, R, T> {
        let lines = which(self.twists.iter().map(|line| line.when.holds(edgework)));
        Applied { printed: self, lines }
    }

    /// Whether each printed twist applies to a bomb.
    pub(crate) fn applying(&self, edgework: &Edgework) -> Vec<bool> {
        self.twists.iter().map(|line| line.when.holds(edgework)).collect()
    }
}

impl<R, T> From<R> for Twisted<R, T> {
    fn from(rules: R) -> Self {
        Self { rules, twists: ArrayVec::new() }
    }
}

impl<R, T> Deref for Twisted<R, T> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.rules
    }
}

impl<R, T> Deref for Applied<'_, R, T> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.printed.rules
    }
}

flaws! {
    Related = "a twist's condition says much about another of the module's",
    Idle = "a twist changes the answer on under a quarter of the bombs that it applies to",
}

/// Generates a module's candidate rules, with twists if the level has them.
pub(crate) fn propose<M: Module>(manual: ManualId, stream: &mut Stream) -> Printed<M> {
    let mut printed = Twisted::from(M::propose(manual.level, manual.words, stream));
    if manual.level == Level::Master
        && let Some(choices) = M::twists(stream)
    {
        let mut chosen: [usize; PRINTED] = stream.sample([0, 1, 2, 3]);
        chosen.sort_unstable();
        let mut asked = M::conditions(&printed);
        let topics: [Topic; PRINTED] = stream.sample(Topic::ALL);
        for (choice, topic) in chosen.into_iter().zip(topics) {
            let is_free = |&new: &Condition| asked.iter().all(|&old| are_unrelated(old, new));
            let when = match stream.redraw(6, |stream| topic.draw(stream), is_free) {
                free if is_free(&free) => free,
                // The module's own rules may have used up the topic. The serial number has the most.
                _ => stream.redraw(6, |stream| Topic::Serial.draw(stream), is_free),
            };
            asked.push(when);
            printed.twists.push(TwistLine { when, then: choices[choice] });
        }
    }
    printed
}

/// Rejects a twist that would hide part of the rules, as "If the serial number has a vowel, use the
/// other table" would hide the table for a vowel.
pub(crate) fn check_conditions<M: Module>(printed: &Printed<M>) -> Result<(), Flaw> {
    if printed.twists.is_empty() {
        return Ok(());
    }
    let own = M::conditions(printed);
    let is_free = |line: &TwistLine<_>| own.iter().all(|&other| are_unrelated(line.when, other));
    let are_apart = pairs(&printed.twists).all(|(a, b)| are_unrelated(a.when, b.when));
    require(are_apart && printed.twists.iter().all(is_free), Flaw::Related)
}
