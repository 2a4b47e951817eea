//! Practice bombs: one module, no waiting, and no signature.

use fusebook_engine::modules::dial_alignment::{self, PRACTICE_TIME};
use fusebook_engine::modules::discharge_lever::{self, ALARM, DRAIN_RATE, FULL};
use fusebook_engine::modules::pressure_vent::{self, Answer};
use fusebook_engine::run::{Run, SigningKey};
use fusebook_engine::{Bomb, ModuleId, Outcome, Slot, Solution, View};

use crate::{BOOK, make};

fn practice(module: ModuleId, seed: u128) -> Bomb {
    Bomb::practice(BOOK.clone(), seed.into(), module)
}

fn solution(bomb: &Bomb) -> Solution {
    bomb.explain_slot(0).unwrap().solution
}

#[test]
fn a_module_is_alone_and_has_a_question_at_once() {
    for module in ModuleId::ALL {
        let bomb = practice(module, 7);
        assert!(bomb.slots().iter().map(Slot::module).eq([module]));
        assert_eq!(bomb.slots()[0].alarm(), module.is_needy());
        assert!(bomb.explain_slot(0).is_some(), "{module}");
    }
}

#[test]
fn its_run_is_not_signed() {
    let (key, mut bomb) = (SigningKey::new(b"secret"), practice(ModuleId::Wires, 7));
    bomb.advance(u32::MAX);
    assert!(!Run::record(&bomb, &key).to_json().contains("signature"));
}

#[test]
fn the_vent_asks_again_after_a_strike_and_a_right_answer_solves_it() {
    let mut bomb = practice(ModuleId::PressureVent, 7);
    for (at, is_right) in [(1000, false), (1001, true)] {
        bomb.advance(at);
        let Solution::PressureVent(right) = solution(&bomb) else { unreachable!() };
        let answer = Answer::ALL.into_iter().find(|&it| (it == right.row.answer) == is_right);
        make(&mut bomb, at, ModuleId::PressureVent, pressure_vent::Move::Answer(answer.unwrap()));
    }
    assert_eq!((bomb.strikes().len(), bomb.outcome()), (1, Some(Outcome::Defused)));
}

#[test]
fn the_dial_needs_turning_and_is_judged_soon_after_its_last_turn() {
    for seed in 0..40 {
        let mut bomb = practice(ModuleId::DialAlignment, seed);
        let Solution::DialAlignment(right) = solution(&bomb) else { unreachable!() };
        let mut at = 0;
        while !matches!(bomb.slots()[0].view(), View::DialAlignment(it) if it.dial == right.points)
        {
            at += PRACTICE_TIME - 1;
            make(&mut bomb, at, ModuleId::DialAlignment, dial_alignment::Move::Turn);
        }
        bomb.advance(u32::MAX);
        assert_eq!((bomb.outcome(), bomb.now()), (Some(Outcome::Defused), at + PRACTICE_TIME));
        assert!(bomb.strikes().is_empty());
    }
}

#[test]
fn the_lever_calls_again_after_a_strike_and_is_solved_only_by_draining_it() {
    let mut bomb = practice(ModuleId::DischargeLever, 7);
    let struck = FULL - ALARM;
    bomb.advance(struck);
    assert!(bomb.strikes().len() == 1 && bomb.slots()[0].alarm());
    for (from, span, outcome) in [(0, 100, None), (100, ALARM / DRAIN_RATE, Some(Outcome::Defused))]
    {
        let (lever, at) = (ModuleId::DischargeLever, struck + from);
        make(&mut bomb, at, lever, discharge_lever::Move::Hold);
        make(&mut bomb, at + span, lever, discharge_lever::Move::Release);
        assert_eq!(bomb.outcome(), outcome);
    }
}
