//! The solvability test: deal modules and follow the solver to the end.

use std::borrow::Borrow;

use crate::module::{Module, Scene, Step, Verdict, require};
use crate::stream::Stream;
use crate::twist::{self, Applied, Printed};
use crate::{Edgework, Timer};

/// How many activations of a needy module one play covers.
const CALLS: u32 = 3;
/// The step limit of a play, which no correct solution reaches.
const MAX_STEPS: u32 = 200;
/// How many bombs are played to see whether a twist matters.
const TWIST_PLAYS: usize = 64;

/// How a play went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PlayError {
    #[error("a strike")]
    Strike,
    #[error("a dead end")]
    DeadEnd,
}

/// The first play that went wrong.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("sample {sample} of stream {stream} ended in {mishap}")]
pub struct FailedPlay {
    stream: String,
    sample: u32,
    pub(crate) mishap: PlayError,
}

pub(crate) fn run<M: Module>(
    rules: &Printed<M>,
    plays: u32,
    mut stream: Stream,
) -> Result<(), FailedPlay> {
    (0..plays).try_for_each(|sample| {
        let edgework = Edgework::deal(&mut stream);
        let rules = rules.on(&edgework);
        play::<M>(rules, rules, edgework, &mut stream).map_err(|mishap| FailedPlay {
            stream: stream.key().to_owned(),
            sample,
            mishap,
        })
    })
}

/// Plays bombs to which a twist applies as an Expert who overlooks it. That must often go wrong.
pub(crate) fn check_twists<M: Module>(
    rules: &Printed<M>,
    stream: &Stream,
) -> Result<(), twist::Flaw> {
    (0..rules.twists.len()).try_for_each(|index| {
        let mut stream = stream.fork(format_args!("twist{index}"));
        let goes_wrong = || {
            let edgework = Edgework::deal(&mut stream);
            let rules = rules.on(&edgework);
            let play = || play::<M>(rules, rules.overlooking(index), edgework, &mut stream);
            rules.has_line(index).then(play).map(|result| result.is_err())
        };
        let plays = std::iter::repeat_with(goes_wrong).flatten().take(TWIST_PLAYS);
        require(4 * plays.filter(|&is_lost| is_lost).count() >= TWIST_PLAYS, twist::Flaw::Idle)
    })
}

/// Plays one module that follows `rules`, with a solver that follows `known`.
fn play<M: Module>(
    rules: Applied<'_, M::Rules, M::Twist>,
    known: Applied<'_, M::Rules, M::Twist>,
    edgework: Edgework,
    stream: &mut Stream,
) -> Result<(), PlayError> {
    let [strikes, minutes, seconds] = stream.roll([3, 57, 60]);
    let timer = Timer::from_seconds((3 + u32::from(minutes)) * 60 + u32::from(seconds));
    let mut scene = Scene { edgework, strikes, timer, now: 0 };
    let mut device = M::deal(rules, &edgework, stream);
    let mut notes = M::Notes::default();
    let mut calls = 0;

    for _ in 0..MAX_STEPS {
        let step = M::solve(known, M::view(&device).borrow(), &scene, &mut notes)
            .ok_or(PlayError::DeadEnd)?;
        let verdict = match step {
            Step::Make(made) => M::judge(rules, &mut device, made, &scene, stream),
            Step::Wait(span) => {
                let until = scene.now.saturating_add(span);
                let due = M::due(&device).filter(|&due| due <= until);
                scene.advance(due.unwrap_or(until));
                // Needy modules run on real time, and three calls can outlast a short timer.
                if !M::NEEDY && scene.timer.ticks() == 0 {
                    break;
                }
                due.map_or(Verdict::Progress, |now| M::elapse(&rules, &mut device, now, stream))
            }
        };
        match verdict {
            Verdict::Progress => {}
            Verdict::Handled if calls + 1 < CALLS => calls += 1,
            Verdict::Handled | Verdict::Solved => return Ok(()),
            Verdict::Strike => return Err(PlayError::Strike),
            Verdict::Ignored => break,
        }
    }
    Err(PlayError::DeadEnd)
}
