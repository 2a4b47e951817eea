//! Fault-injection tests for the generator and the solvability test.

use std::borrow::Borrow;

use super::*;
use crate::edgework::Condition;
use crate::module::{Scene, Step, Verdict};
use crate::modules::color_echo::{self, ColorEcho};
use crate::modules::wires::{Color, Move, Rules, Solution, Target, Twist, View, Wires};
use crate::trial::PlayError;
use crate::{Edgework, Ordinal, RuleBook, RuleSeed, TwistLine, Twisted, WordSet};

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

const WRONG_SOLVER: u8 = 0;
const GAP_PAST_THE_FILTER: u8 = 1;

/// The Wires module with one injected fault.
struct Faulty<const FAULT: u8>;

impl<const FAULT: u8> Module for Faulty<FAULT> {
    const PLAYS: u32 = Wires::PLAYS;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = <Wires as Module>::Flaw;
    type Device = View;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = ();

    fn propose(_: Level, _: WordSet, _: &mut Stream) -> Rules {
        let mut rules = Wires::stored();
        if FAULT == GAP_PAST_THE_FILTER {
            rules.lists[3].otherwise = Target::FirstOf(Color::Black);
        }
        rules
    }

    fn filter(_: &Rules, _: Level) -> Result<(), Self::Flaw> {
        Ok(())
    }

    fn deal(rules: Applied, edgework: &Edgework, stream: &mut Stream) -> View {
        Wires::deal(rules, edgework, stream)
    }

    fn view(device: &View) -> impl Borrow<View> {
        Wires::view(device)
    }

    fn solve(rules: Applied, view: &View, scene: &Scene, (): &mut ()) -> Option<Step<Move>> {
        if FAULT == WRONG_SOLVER && view.wires.len() == 5 && view.wires[0] == Color::Red {
            return Some(Step::Make(Move::Cut(Ordinal::First)));
        }
        Wires::solve(rules, view, scene, &mut ())
    }

    fn judge(rules: Applied, on: &mut View, made: Move, scene: &Scene, s: &mut Stream) -> Verdict {
        Wires::judge(rules, on, made, scene, s)
    }

    fn solution(rules: Applied, on: &View, made: Option<Move>, scene: &Scene) -> Option<Solution> {
        Wires::solution(rules, on, made, scene)
    }

    fn rule_id(solution: &Solution) -> String {
        Wires::rule_id(solution)
    }
}

fn seed(number: u32) -> ManualId {
    RuleSeed::new(number).unwrap().into()
}

#[track_caller]
fn check_never_passes<M: Module<Rules = Rules>>(mishap: PlayError) {
    let mut tries = Vec::new();
    let error = rules::<M>(seed(42), ModuleId::Wires, &mut |t| tries.push(t)).unwrap_err();
    assert_eq!(error.to_string(), "seed 42: no rules for wires passed in 200 tries");
    assert_eq!(tries.len(), 200);
    for (number, Try { key, fate, .. }) in tries.into_iter().enumerate() {
        assert_eq!(key, format!("rules:42/wires/try{number}"));
        assert!(matches!(fate, Fate::Unsolvable(play) if play.mishap == mishap));
    }
}

#[test]
fn a_faulty_solver_earns_a_strike_on_every_try() {
    check_never_passes::<Faulty<WRONG_SOLVER>>(PlayError::Strike);
}

#[test]
fn rules_with_a_gap_are_a_dead_end_on_every_try() {
    check_never_passes::<Faulty<GAP_PAST_THE_FILTER>>(PlayError::DeadEnd);
}

#[test]
fn the_standard_manual_passes_the_same_filters_and_plays() {
    struct Examine;

    impl Visitor for Examine {
        type Output = ();

        fn visit<M: Registered>(self) {
            let fate = examine::<M>(
                &M::stored().into(),
                Level::Standard,
                &Stream::new(format!("rules:1/{}", M::ID)),
            );
            assert_eq!(fate, Fate::Accepted(M::PLAYS), "{}", M::ID);
        }
    }

    for module in ModuleId::ALL {
        module.accept(Examine);
    }
}

#[test]
fn the_standard_manual_never_runs_a_generator() {
    let book = RuleBook::traced(seed(1), |attempt| panic!("{attempt:?}")).unwrap();
    assert_eq!(book, RuleBook::standard());
}

/// The fate of Color Echo's rules under one twist.
fn fate_with(rules: color_echo::Rules, when: Condition, then: color_echo::Twist) -> Fate {
    let twists = [TwistLine { when, then }].into_iter().collect();
    examine::<ColorEcho>(&Twisted { rules, twists }, Level::Master, &Stream::new("twist".into()))
}

#[test]
fn a_twist_that_hides_rules_or_changes_nothing_is_filtered() {
    let (rules, other_table) = (ColorEcho::stored, color_echo::Twist::OtherTable);
    assert_eq!(fate_with(rules(), Condition::AnyUnlit, other_table), Fate::Accepted(1000));
    let related = Fate::Filtered(twist::Flaw::Related.reason());
    assert_eq!(fate_with(rules(), Condition::Vowel(false), other_table), related);

    let mut always = color_echo::Color::ALL;
    always.reverse();
    let idle = Fate::Filtered(twist::Flaw::Idle.reason());
    assert_eq!(
        fate_with(color_echo::Rules::Single { always }, Condition::AnyUnlit, other_table),
        idle
    );
}

#[test]
fn each_level_has_its_own_streams() {
    let key = |level| tries(seed(42).at(level), ModuleId::Wires).remove(0).key;
    let keys = ["rules:42:junior/wires/try0", "rules:42/wires/try0", "rules:42:master/wires/try0"];
    assert_eq!(Level::ALL.map(key), keys);
}
