//! A type-erased module instance on a bomb.

use std::any::Any;
use std::borrow::Borrow;
use std::fmt::Debug;

use crate::module::{BombEvent, Explanation, Scene, Verdict};
use crate::registry::{Registered, Visitor};
use crate::stream::Stream;
use crate::{Edgework, Millis, ModuleId, Modules, Move, Timer, View};

/// One module on a bomb.
#[derive(Debug, Clone)]
pub struct Slot {
    module: ModuleId,
    pub(super) solved_at: Option<Timer>,
    pub(super) device: Box<dyn AnyDevice>,
}

impl Slot {
    pub(super) fn deal(
        module: ModuleId,
        all: &Modules,
        edgework: &Edgework,
        stream: Stream,
    ) -> Self {
        struct Deal<'a>(&'a Modules, &'a Edgework, Stream);

        impl Visitor for Deal<'_> {
            type Output = Box<dyn AnyDevice>;

            fn visit<M: Registered>(self) -> Self::Output {
                let Self(all, edgework, mut stream) = self;
                let device = M::deal(M::rules(all).on(edgework), edgework, &mut stream);
                Box::new(Mounted::<M> { device, stream })
            }
        }

        Self { module, solved_at: None, device: module.accept(Deal(all, edgework, stream)) }
    }

    /// Which kind of module the slot holds.
    pub fn module(&self) -> ModuleId {
        self.module
    }

    /// The module's state as visible to the Defuser.
    pub fn view(&self) -> View {
        self.device.view()
    }

    /// Whether it is solved. A needy module never is, except in practice.
    pub fn is_solved(&self) -> bool {
        self.solved_at.is_some()
    }

    /// What the timer showed when it was solved.
    pub fn solved_at(&self) -> Option<Timer> {
        self.solved_at
    }

    /// Whether this is a needy module that currently needs attention.
    pub fn alarm(&self) -> bool {
        self.device.alarm()
    }
}

/// A verdict, with the explanation of a strike.
pub(super) type Ruling = (Verdict, Option<Explanation>);

/// The part of a module that a running bomb needs, with its types erased.
pub(super) trait AnyDevice: Any + Send + Sync {
    fn view(&self) -> View;
    fn alarm(&self) -> bool;
    fn due(&self) -> Option<Millis>;
    fn accepts(&self, made: Move) -> bool;
    /// Judges a move or, if `made` is `None`, runs the device's scheduled event.
    fn rule(&mut self, all: &Modules, made: Option<Move>, scene: &Scene) -> Ruling;
    fn explain(&self, all: &Modules, scene: &Scene) -> Option<Explanation>;
    fn skip_waits(&mut self, verdict: Verdict, was_move: bool, now: Millis) -> Verdict;
    fn on_event(&mut self, by: BombEvent, now: Millis);
    fn boxed_clone(&self) -> Box<dyn AnyDevice>;
    fn equals(&self, other: &dyn AnyDevice) -> bool;
}

impl Clone for Box<dyn AnyDevice> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

impl Debug for dyn AnyDevice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.view().fmt(f)
    }
}

/// A device with its own random stream, so that its draws do not depend on other slots.
struct Mounted<M: Registered> {
    device: M::Device,
    stream: Stream,
}

impl<M: Registered> AnyDevice for Mounted<M> {
    fn view(&self) -> View {
        M::into_any(M::view(&self.device).borrow().clone())
    }

    fn alarm(&self) -> bool {
        M::alarm(&self.device)
    }

    fn due(&self) -> Option<Millis> {
        M::due(&self.device)
    }

    fn accepts(&self, made: Move) -> bool {
        M::from_any(made).is_some()
    }

    fn rule(&mut self, all: &Modules, any: Option<Move>, scene: &Scene) -> Ruling {
        let rules = M::rules(all).on(&scene.edgework);
        let (before, made) = (self.device.clone(), any.and_then(M::from_any));
        let verdict = match made {
            Some(made) => M::judge(rules, &mut self.device, made, scene, &mut self.stream),
            None => M::elapse(&rules, &mut self.device, scene.now, &mut self.stream),
        };
        let strike = (verdict == Verdict::Strike).then(|| {
            let solution = M::solution(rules, &before, made, scene);
            let solution = solution.expect("only a module that has an answer gives a strike");
            Explanation { made: any, ..explanation::<M>(all, &before, solution, scene) }
        });
        (verdict, strike)
    }

    fn explain(&self, all: &Modules, scene: &Scene) -> Option<Explanation> {
        let solution = M::solution(M::rules(all).on(&scene.edgework), &self.device, None, scene)?;
        Some(explanation::<M>(all, &self.device, solution, scene))
    }

    fn skip_waits(&mut self, verdict: Verdict, was_move: bool, now: Millis) -> Verdict {
        M::skip_waits(&mut self.device, verdict, was_move, now)
    }

    fn on_event(&mut self, by: BombEvent, now: Millis) {
        M::on_event(&mut self.device, by, now);
    }

    fn boxed_clone(&self) -> Box<dyn AnyDevice> {
        Box::new(Self { device: self.device.clone(), stream: self.stream.clone() })
    }

    fn equals(&self, other: &dyn AnyDevice) -> bool {
        (other as &dyn Any).downcast_ref::<Self>().is_some_and(|other| other.device == self.device)
    }
}

fn explanation<M: Registered>(
    all: &Modules,
    device: &M::Device,
    solution: M::Solution,
    scene: &Scene,
) -> Explanation {
    Explanation {
        at: scene.now,
        view: M::into_any(M::view(device).borrow().clone()),
        made: None,
        twists: M::rules(all).applying(&scene.edgework),
        rule: M::rule_id(&solution),
        solution: M::any_solution(solution),
    }
}
