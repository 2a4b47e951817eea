//! Glyph Keypad: columns of drawings, each with its name.

use std::collections::BTreeMap;

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, insist, only, witness};
use crate::page::{Anchor, Section};
use crate::phrasebook::{Says, number};

pub(super) struct GlyphKeypad {
    columns: Vec<(Vec<String>, Anchor)>,
    /// The outline that goes with each name.
    outlines: BTreeMap<String, String>,
}

impl Expert for GlyphKeypad {
    fn read(section: &mut Section, _: &Known) -> Reading<Self> {
        let headings = section.take("h3", "glyph-keypad.heading");
        let lists = section.groups("ol", "li", "glyph");
        let says = section.end()?;
        insist!(headings.len() == lists.len(), "a column has no heading");
        let (mut columns, mut outlines) = (Vec::new(), BTreeMap::<String, String>::new());
        for (heading, mut glyphs) in headings.iter().zip(lists) {
            insist!(number(&heading.means)? == columns.len() + 1, "{} is astray", heading.text);
            for glyph in &glyphs {
                let outline = section.shown(only(glyph.drawings(), "drawing")?).outline()?;
                for (other, its_outline) in &outlines {
                    let agree = (*other == glyph.means) == (*its_outline == outline);
                    insist!(agree, "the name {} disagrees with its drawing", glyph.text);
                }
                outlines.insert(glyph.means.clone(), outline.into());
            }
            if says.that("order bottom-up") {
                glyphs.reverse();
            }
            columns.push((glyphs.into_iter().map(|glyph| glyph.means).collect(), heading.anchor()));
        }
        Ok(Self { columns, outlines })
    }

    fn guide(&self, says: &Says, defuser: &mut Defuser) -> Reading {
        let mut keys = Vec::new();
        for (key, outline) in defuser.keys().iter().zip(defuser.outlines()) {
            let (name, _) =
                only(self.outlines.iter().filter(|(_, it)| **it == outline), "drawing")?;
            witness!(name == key.glyph, "what the page draws for {name} is something else");
            keys.push(name);
        }
        let key_with = |name: &String| keys.iter().position(|&key| key == name);
        let orders = (1..).zip(&self.columns).map(|(number, (names, anchor))| {
            (names.iter().filter_map(key_with).collect::<Vec<_>>(), number, anchor)
        });
        let (order, number, anchor) =
            only(orders.filter(|(order, ..)| order.len() == 4), "column")?;
        let names = order.iter().map(|&key| &**keys[key]).collect::<Vec<_>>().join(", then ");
        defuser.check_answer(
            anchor,
            format!("Only column {number} has all four glyphs. Press {names}."),
        )?;
        for (done, &key) in order.iter().enumerate() {
            defuser.talk()?;
            if done < 3 && defuser.may_slip(6) {
                let wrong = order[done + 1 + defuser.roll(3 - done)];
                defuser.slip(Order::Press(wrong), anchor)?;
                defuser.check_strike(&format!("Pressed the {} too soon.", keys[wrong]))?;
                if done > 0 {
                    let keys = defuser.keys();
                    says.witness("keys stay", order[..done].iter().all(|&key| keys[key].lit))?;
                }
            }
            defuser.obey(Order::Press(key))?;
        }
        Ok(())
    }
}
