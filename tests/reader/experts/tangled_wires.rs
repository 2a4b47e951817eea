//! Tangled Wires: the same letters in a table and in a diagram, and a legend.

use std::collections::{BTreeMap, BTreeSet};

use super::basics::Question;
use super::{Expert, Known};
use crate::defuser::{Defuser, Order, TangledWire, Word};
use crate::fault::{Reading, insist, only, puzzling, witness};
use crate::page::{Anchor, Drawing, Section, fit};

/// What a wire has, of "red", "blue", "star" and "light".
type Has = BTreeSet<Word>;

pub(super) struct TangledWires {
    cells: BTreeMap<Has, (String, Anchor)>,
    legend: Vec<(String, Instruction)>,
}

enum Instruction {
    Cut,
    Leave,
    CutIf(Question),
}

fn heading(words: &str) -> Reading<&'static [Word]> {
    Ok(match words {
        "White" | "No star, light off" => &[],
        "Red" => &["red"],
        "Blue" => &["blue"],
        "Red and blue" => &["red", "blue"],
        "Star, light off" => &["star"],
        "No star, light on" => &["light"],
        "Star, light on" => &["star", "light"],
        _ => return Err(puzzling(words)),
    })
}

/// The letter in each region of the diagram.
fn regions(diagram: Drawing) -> Reading<BTreeMap<Has, String>> {
    let ovals = diagram.made_of(&["g", "ellipse", "text"])?.ovals()?;
    let (letters, names): (Vec<_>, Vec<_>) =
        diagram.labels()?.into_iter().partition(|(label, _)| label.len() == 1);
    let mut sets = Vec::new();
    for (name, at) in names {
        let fact =
            ["red", "blue", "star", "light"].into_iter().find(|f| name.eq_ignore_ascii_case(f));
        let nearest = ovals.iter().min_by(|a, b| a.reach(at).total_cmp(&b.reach(at)));
        sets.push(fact.zip(nearest).ok_or_else(|| puzzling(&name))?);
    }
    let mut regions = BTreeMap::new();
    for (letter, at) in letters {
        let clear = ovals.iter().all(|oval| (oval.reach(at) - 1.0).abs() > 0.05);
        insist!(clear, "the {letter} at {at:?} is on an outline");
        let inside = sets.iter().filter(|(_, oval)| oval.reach(at) < 1.0).map(|&(fact, _)| fact);
        insist!(regions.insert(inside.collect(), letter).is_none(), "two letters share {at:?}");
    }
    Ok(regions)
}

impl Expert for TangledWires {
    fn read(section: &mut Section, known: &Known) -> Reading<Self> {
        let [] = section.says(
            "Four to six wires cross from top to bottom.
             Each has a light at its top end and a box for a star at its bottom end.
             For each wire, ask for its colors, its star and its light.
             A striped wire is both red and blue. A white wire is neither.
             Find the wire’s letter in the table or in the diagram. They agree.
             Cut every wire whose letter says so, in any order. There is always at least one.",
        )?;
        let table = section.table()?.captioned("Letters as a table")?;
        let mut cells = BTreeMap::new();
        for row in &table.rows {
            for (column, cell) in table.headings.iter().zip(row).skip(1) {
                let has: Has =
                    heading(&row[0].text)?.iter().chain(heading(column)?).copied().collect();
                cells.insert(has, (cell.text.clone(), cell.anchor()));
            }
        }

        let mut legend = Vec::new();
        let table = section.table()?.captioned("What the letters mean")?;
        for [letter, words] in table.under(["Letter", "Instruction"])? {
            let instruction = match (&*words.text, fit("Cut only if {}.", &words.text)) {
                ("Cut the wire.", _) => Instruction::Cut,
                ("Leave the wire.", _) => Instruction::Leave,
                (_, Some([question])) => Instruction::CutIf(known.basics.question(question)?),
                (words, None) => return Err(puzzling(words)),
            };
            legend.push((letter.text, instruction));
        }

        let [] = section.says("Letters as a diagram")?;
        let regions = regions(section.drawing()?)?;
        let agree = regions.iter().eq(cells.iter().map(|(has, (letter, _))| (has, letter)));
        insist!(agree && cells.len() == 16, "the diagram has {regions:?}, unlike the table");
        let [] = section.says(
            "A wire’s letter is inside the ovals for what it has, and outside the others.
             Light means that its light is on.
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
            let (due, anchor) = self.is_due(wire, defuser)?;
            if defuser.is_solved() {
                witness!(!due, "it was solved with a wire still to cut");
                continue;
            }
            defuser.talk()?;
            if due {
                defuser.obey(Order::Cut(place))?;
            } else if defuser.may_slip(4) {
                defuser.slip(Order::Cut(place), anchor)?;
                witness!(defuser.tangled_wires()[place].cut, "the wire did not stay cut");
            }
        }
        Ok(())
    }
}

impl TangledWires {
    fn is_due(&self, wire: &TangledWire, defuser: &Defuser) -> Reading<(bool, &Anchor)> {
        let (letter, anchor) = only(self.cells.get(&wire.has), "cell")?;
        let due = match &only(self.legend.iter().filter(|row| row.0 == *letter), "letter")?.1 {
            Instruction::Cut => true,
            Instruction::Leave => false,
            Instruction::CutIf(question) => question.ask(defuser),
        };
        Ok((due, anchor))
    }
}
