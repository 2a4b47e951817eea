//! Tangled Wires: the same instructions in a table and in a diagram, and a legend.

use std::collections::{BTreeMap, BTreeSet};

use super::basics::Question;
use super::{Expert, Known};
use crate::defuser::{Defuser, Order, TangledWire, Word};
use crate::fault::{Reading, insist, only, puzzling, witness};
use crate::page::{Anchor, Drawing, Section, fit, nth};

/// What a wire has, of "red", "blue", "star" and "light".
type Has = BTreeSet<Word>;

pub(super) struct TangledWires {
    cells: BTreeMap<Has, (String, Anchor)>,
    legend: Vec<(String, Instruction)>,
}

enum Instruction {
    Cut,
    Leave,
    /// The question, and its words.
    CutIf(Question, String),
}

fn heading(words: &str) -> Reading<&'static [Word]> {
    Ok(match words {
        "White (W)" | "No star, unlit" => &[],
        "Red (R)" => &["red"],
        "Blue (B)" => &["blue"],
        "Red and blue (RB)" => &["red", "blue"],
        "Star, unlit" => &["star"],
        "No star, lit" => &["light"],
        "Star, lit" => &["star", "light"],
        _ => return Err(puzzling(words)),
    })
}

/// The keyword in each region of the diagram.
fn regions(diagram: Drawing) -> Reading<BTreeMap<Has, String>> {
    let ovals = diagram.made_of(&["g", "ellipse", "text"])?.ovals()?;
    let fact = |name: &str| {
        let facts = [("Red", "red"), ("Blue", "blue"), ("Star", "star"), ("Lit", "light")];
        facts.into_iter().find_map(|(label, fact)| (label == name).then_some(fact))
    };
    let (names, keywords): (Vec<_>, Vec<_>) =
        diagram.labels()?.into_iter().partition(|(label, _)| fact(label).is_some());
    let mut sets = Vec::new();
    for (name, at) in names {
        let nearest = ovals.iter().min_by(|a, b| a.reach(at).total_cmp(&b.reach(at)));
        sets.push(fact(&name).zip(nearest).ok_or_else(|| puzzling(&name))?);
    }
    let mut regions = BTreeMap::new();
    for (keyword, at) in keywords {
        let clear = ovals.iter().all(|oval| (oval.reach(at) - 1.0).abs() > 0.05);
        insist!(clear, "the {keyword} at {at:?} is on an outline");
        let inside = sets.iter().filter(|(_, oval)| oval.reach(at) < 1.0).map(|&(fact, _)| fact);
        insist!(regions.insert(inside.collect(), keyword).is_none(), "two keywords share {at:?}");
    }
    Ok(regions)
}

impl Expert for TangledWires {
    fn read(section: &mut Section, known: &Known) -> Reading<Self> {
        let [] = section.says(
            "Four to six wires cross from top to bottom.
             Each has a light at its top end and a box for a star at its bottom end.
             For each wire, ask for its colors, its star and its light.
             The tag at its top gives its colors: W is white, R is red, B is blue, and RB is striped red and blue.
             Find the wire’s instruction in the table or in the diagram. They agree.
             Cut every wire whose instruction says so, in any order. There is always at least one.",
        )?;
        let table = section.table()?.captioned("Instructions as a table")?;
        let mut cells = BTreeMap::new();
        for row in &table.rows {
            for (column, cell) in table.headings.iter().zip(row).skip(1) {
                let has: Has =
                    heading(&row[0].text)?.iter().chain(heading(column)?).copied().collect();
                cells.insert(has, (cell.text.clone(), cell.anchor()));
            }
        }

        let mut legend = Vec::new();
        let table = section.table()?.captioned("What the instructions mean")?;
        for [keyword, words] in table.under(["Instruction", "Meaning"])? {
            let instruction = match (&*words.text, fit("Cut only if {}.", &words.text)) {
                ("Cut the wire.", _) => Instruction::Cut,
                ("Leave the wire.", _) => Instruction::Leave,
                (_, Some([question])) => {
                    Instruction::CutIf(known.basics.question(question)?, question.into())
                }
                (words, None) => return Err(puzzling(words)),
            };
            legend.push((keyword.text, instruction));
        }

        let [] = section.says("Instructions as a diagram")?;
        let regions = regions(section.drawing()?)?;
        let agree = regions.iter().eq(cells.iter().map(|(has, (keyword, _))| (has, keyword)));
        insist!(agree && cells.len() == 16, "the diagram has {regions:?}, unlike the table");
        let [] = section.says(
            "A wire’s instruction is inside the ovals for what it has, and outside the others.
             Lit means that its light is lit.
             Strike A wrong cut is a strike. The wire stays cut. Right cuts still count.",
        )?;
        Ok(Self { cells, legend })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        let wires = defuser.tangled_wires();
        witness!((4..=6).contains(&wires.len()), "there are {} wires", wires.len());
        let mut order: Vec<_> = wires.iter().enumerate().collect();
        order.rotate_left(defuser.roll(wires.len()));
        for (place, wire) in order {
            let (due, anchor, reason) = self.is_due(wire, defuser)?;
            if defuser.is_solved() {
                witness!(!due, "it was solved with a wire still to cut");
                continue;
            }
            defuser.talk()?;
            let colors: Vec<_> =
                ["red", "blue"].into_iter().filter(|c| wire.has.contains(c)).collect();
            let color = if colors.is_empty() { "white".to_owned() } else { colors.join(" and ") };
            let [star, a_star] =
                if wire.has.contains("star") { ["star", "a star"] } else { ["no star"; 2] };
            let [lit, a_lit] =
                if wire.has.contains("light") { ["lit", "a lit"] } else { ["unlit", "an unlit"] };
            let (which, order) = (nth(place), if due { "Cut" } else { "Leave" });
            defuser.check_answer(
                anchor,
                format!("The {which} wire ({color}, {star}, {lit}) {reason}. {order} it."),
            )?;
            if due {
                defuser.obey(Order::Cut(place))?;
            } else if defuser.may_slip(4) {
                defuser.slip(Order::Cut(place), anchor)?;
                defuser.check_strike(&format!(
                    "Cut the {which} wire: {color}, with {a_star} and {a_lit} light."
                ))?;
                witness!(defuser.tangled_wires()[place].cut, "the wire did not stay cut");
            }
        }
        Ok(())
    }
}

impl TangledWires {
    /// Whether to cut a wire, by which cell, and why.
    fn is_due(&self, wire: &TangledWire, defuser: &Defuser) -> Reading<(bool, &Anchor, String)> {
        let (keyword, anchor) = only(self.cells.get(&wire.has), "cell")?;
        let (_, instruction) = only(self.legend.iter().filter(|row| row.0 == *keyword), "keyword")?;
        let (due, fact) = match instruction {
            Instruction::Cut => (true, String::new()),
            Instruction::Leave => (false, String::new()),
            Instruction::CutIf(question, words) if question.ask(defuser) => {
                (true, format!(", and {words}"))
            }
            Instruction::CutIf(_, words) => {
                let denied = words.replace("ends", "does not end").replace("has a", "has no");
                (false, format!(", and {}", denied.replace("at least", "fewer than")))
            }
        };
        Ok((due, anchor, format!("has the instruction {keyword}{fact}")))
    }
}
