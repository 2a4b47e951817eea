//! Glyph Keypad: columns of drawings, each with its name.

use std::collections::BTreeMap;

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, insist, only, witness};
use crate::page::{Anchor, Section};

pub(super) struct GlyphKeypad {
    columns: Vec<(Vec<String>, Anchor)>,
    /// The outline that goes with each name.
    outlines: BTreeMap<String, String>,
}

impl Expert for GlyphKeypad {
    fn read(section: &mut Section, _: &Known) -> Reading<Self> {
        let [] = section.says(
            "Four keys, two by two, each show a glyph.
             Exactly one column below holds all four glyphs.
             Find the column that holds all four glyphs.
             Press the four keys in that column’s order, from the top down.",
        )?;
        let (mut columns, mut outlines) = (Vec::new(), BTreeMap::<String, String>::new());
        while section.is_at("Column {}") {
            let (mut names, anchor) = (Vec::new(), section.anchor());
            let [] = section.says(&format!("Column {}", columns.len() + 1))?;
            while let Ok(drawing) = section.drawing() {
                let ([name], outline) = (section.says("{}")?, drawing.outline()?);
                for (other, its_outline) in &outlines {
                    let agree = (*other == name) == (*its_outline == outline);
                    insist!(agree, "the names {name} and {other} disagree with their drawings");
                }
                outlines.insert(name.clone(), outline.into());
                names.push(name);
            }
            columns.push((names, anchor));
        }
        let [] = section.says(
            "Strike A wrong key is a strike. Keys already pressed stay pressed.
             Go on with the next key.",
        )?;
        Ok(Self { columns, outlines })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        let mut keys = Vec::new();
        for (key, outline) in defuser.keys().iter().zip(defuser.outlines()) {
            let (name, _) =
                only(self.outlines.iter().filter(|(_, it)| **it == outline), "drawing")?;
            witness!(name == key.glyph, "the bomb calls the {name} a {}", key.glyph);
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
                let keys = defuser.keys();
                witness!(order[..done].iter().all(|&key| keys[key].lit), "a pressed key came up");
            }
            defuser.obey(Order::Press(key))?;
        }
        Ok(())
    }
}
