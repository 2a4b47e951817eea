//! The solvability test: deal modules and follow the solver to the end.

use crate::module::{Module, Scene, Step, Verdict};
use crate::stream::Stream;
use crate::{Edgework, Timer};

/// The calls of a needy module that one play follows.
const CALLS: u32 = 3;
/// More steps than any right solution takes.
const MAX_STEPS: u32 = 200;

/// How a play went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Mishap {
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
    pub(crate) mishap: Mishap,
}

pub(crate) fn run<M: Module>(
    rules: &M::Rules,
    plays: u32,
    mut stream: Stream,
) -> Result<(), FailedPlay> {
    (0..plays).try_for_each(|sample| {
        play::<M>(rules, &mut stream).map_err(|mishap| FailedPlay {
            stream: stream.key().to_owned(),
            sample,
            mishap,
        })
    })
}

fn play<M: Module>(rules: &M::Rules, stream: &mut Stream) -> Result<(), Mishap> {
    let edgework = Edgework::deal(stream);
    let [strikes, minutes, seconds] = stream.roll([3, 57, 60]);
    let timer = Timer::from_seconds((3 + u32::from(minutes)) * 60 + u32::from(seconds));
    let mut scene = Scene { edgework, strikes, timer, now: 0 };
    let mut device = M::deal(rules, &edgework, stream);
    let mut notes = M::Notes::default();
    let mut calls = 0;

    for _ in 0..MAX_STEPS {
        let step = M::solve(rules, &M::view(&device), &scene, &mut notes).ok_or(Mishap::DeadEnd)?;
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
                due.map_or(Verdict::Progress, |now| M::elapse(rules, &mut device, now, stream))
            }
        };
        match verdict {
            Verdict::Progress => {}
            Verdict::Tended if calls + 1 < CALLS => calls += 1,
            Verdict::Tended | Verdict::Solved => return Ok(()),
            Verdict::Strike => return Err(Mishap::Strike),
            Verdict::Ignored => break,
        }
    }
    Err(Mishap::DeadEnd)
}
