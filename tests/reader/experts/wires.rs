//! Wires: four lists of sentences.

use std::ops::RangeInclusive;

use super::basics::Question;
use super::lines::Lines;
use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, only, puzzling, witness};
use crate::page::{Section, fit, nth, number, ordinal};

pub(super) struct Wires {
    lists: Vec<(usize, Lines<Condition, Target>)>,
}

enum Condition {
    LastIs(String),
    Count(RangeInclusive<usize>, String),
    Edgework(Question),
}

/// One among all wires, or among those of one color.
struct Target {
    place: Place,
    color: Option<String>,
}

enum Place {
    Nth(usize),
    Last,
    Only,
}

fn condition(words: &str, known: &Known) -> Reading<Condition> {
    if let Some([color]) = fit("the last wire is {}", words) {
        return Ok(Condition::LastIs(color.into()));
    }
    let counted = fit("there is {} wire", words).or_else(|| fit("there are {} wires", words));
    let Some((amount, color)) = counted.and_then(|[wires]| wires.rsplit_once(' ')) else {
        return known.basics.question(words).map(Condition::Edgework);
    };
    let range = match amount.rsplit_once(' ') {
        None if amount == "no" => 0..=0,
        Some(("exactly", count)) => number(count)?..=number(count)?,
        Some(("at least", count)) => number(count)?..=usize::MAX,
        _ => return Err(puzzling(words)),
    };
    Ok(Condition::Count(range, color.into()))
}

fn target(words: &str) -> Reading<Target> {
    let [wire] = fit("cut the {} wire", words).ok_or_else(|| puzzling(words))?;
    let place = |word| if word == "last" { Ok(Place::Last) } else { ordinal(word).map(Place::Nth) };
    Ok(match (wire.split_once(' '), place(wire)) {
        (Some((word, color)), _) => Target { place: place(word)?, color: Some(color.into()) },
        (None, Ok(place)) => Target { place, color: None },
        (None, Err(_)) => Target { place: Place::Only, color: Some(wire.into()) },
    })
}

impl Expert for Wires {
    fn read(section: &mut Section, known: &Known) -> Reading<Self> {
        let [fewest, most] = section.says(
            "{} to {} colored wires run from left to right. Exactly one must be cut.
             Ask for the colors in order. The first wire is at the top.
             Find the list for that number of wires.
             Follow the first line that is true, and no other.",
        )?;
        let mut lists = Vec::new();
        for _ in number(&fewest)?..=number(&most)? {
            let [wires] = section.says("{} wires")?;
            let lines = Lines::read(section, |words| condition(words, known), target)?;
            lists.push((number(&wires)?, lines));
        }
        let [] = section.says(
            "Strike A wrong cut is a strike. The wire stays cut, and still counts as a wire.
             The answer does not change.",
        )?;
        Ok(Self { lists })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        defuser.talk()?;
        let wires = defuser.wires();
        let (_, list) = only(self.lists.iter().filter(|(size, _)| *size == wires.len()), "list")?;
        let line = list.first_true(|condition| match condition {
            Condition::LastIs(color) => wires.last().is_some_and(|wire| wire.color == color),
            Condition::Count(range, color) => {
                range.contains(&wires.iter().filter(|wire| wire.color == color).count())
            }
            Condition::Edgework(question) => question.ask(defuser),
        });
        let Target { place, color } = &line.answer;
        let mut among =
            (0..wires.len()).filter(|&wire| color.as_ref().is_none_or(|c| c == wires[wire].color));
        let right = match place {
            Place::Nth(place) => only(among.nth(*place), "wire"),
            Place::Last => only(among.next_back(), "wire"),
            Place::Only => only(among, "wire"),
        }?;
        let cut = |wire: usize| format!("Cut the {} wire ({}).", nth(wire), wires[wire].color);
        let reason = format!("With {} wires, the first true line is {}", wires.len(), line.words);
        defuser.check_answer(&line.anchor, format!("{reason} {}", cut(right)))?;

        for wrong in (0..wires.len()).filter(|&wire| wire != right) {
            if defuser.may_slip(6) {
                defuser.slip(Order::Cut(wrong), &line.anchor)?;
                defuser.check_strike(&cut(wrong))?;
                witness!(defuser.wires()[wrong].cut, "the wire did not stay cut");
            }
        }
        defuser.obey(Order::Cut(right))
    }
}
