//! Wire Panels: a table of posts for each color.

use super::{Expert, Known};
use crate::defuser::{Defuser, Order};
use crate::fault::{Reading, insist, only, puzzling, witness};
use crate::page::{Anchor, Section, fit, listed, nth, number, ordinal};

pub(super) struct WirePanels {
    panels: usize,
    next: String,
    rows: Vec<Row>,
}

struct Row {
    color: String,
    /// How many wires of the color came before.
    earlier: usize,
    posts: Vec<String>,
    anchor: Anchor,
}

impl Expert for WirePanels {
    fn read(section: &mut Section, known: &Known) -> Reading<Self> {
        let [panels, next] = section.says(
            "{} panels show one after another.
             On each, two or three wires run from numbers on the left to posts A, B and C on the \
             right.
             Take a panel’s wires in the order of their numbers, from the top.
             Count each color separately. Keep counting from one panel to the next.
             Cut a wire only if its row names the post where it ends.
             Check off the row, whether or not the wire is cut.
             Press {} when a panel is done, the fourth too.",
        )?;
        let mut rows = Vec::new();
        for _ in 0..3 {
            let table = section.table()?;
            let [color] =
                fit("{} wires", &table.caption).ok_or_else(|| puzzling(&table.caption))?;
            let color = color.to_owned();
            for [wire, posts, seen] in table.under(["Wire", "Cut if it ends at", "Seen"])? {
                let said = seen.spoken();
                insist!(
                    said == format!("Seen the {} {color} wire", wire.text),
                    "{said:?} is astray"
                );
                let (earlier, anchor) = (ordinal(&wire.text)?, wire.anchor());
                rows.push(Row {
                    color: color.clone(),
                    earlier,
                    posts: listed(&posts.text),
                    anchor,
                });
            }
        }
        let [] = section.says(&format!(
            "Strike A wrong cut is a strike. The wire stays cut, and still counts.
             Pressing {next} while a wire still needs cutting is a strike too.
             The panel and the counts stay as they are."
        ))?;
        Ok(Self { panels: number(&panels)?, next: known.button(next)?, rows })
    }

    fn guide(&self, defuser: &mut Defuser) -> Reading {
        let mut seen = Vec::new();
        for number in 1..=self.panels {
            for (place, (wire, post)) in defuser.panel().wires.into_iter().enumerate() {
                defuser.talk()?;
                let earlier = seen.iter().filter(|&&color| color == wire.color).count();
                seen.push(wire.color);
                let rows =
                    self.rows.iter().filter(|r| r.color == wire.color && r.earlier == earlier);
                let row = only(rows, "row")?;
                let due = row.posts.iter().any(|named| named == post);
                let (color, posts) = (wire.color, row.posts.join(" or "));
                let answer = format!(
                    "The {} {color} wire is cut only if it ends at {posts}, and this one ends at \
                     {post}. {} it.",
                    nth(earlier),
                    if due { "Cut" } else { "Leave" },
                );
                defuser.check_answer(&row.anchor, answer)?;
                let slip = defuser.may_slip(12);
                if slip {
                    let wrong = if due { Order::Push(&self.next) } else { Order::Cut(place) };
                    defuser.slip(wrong, &row.anchor)?;
                    let did = if due { "Pressed NEXT without cutting" } else { "Cut" };
                    defuser.check_strike(&format!(
                        "{did} the {color} wire to {post} on panel {number}."
                    ))?;
                }
                if due {
                    defuser.obey(Order::Cut(place))?;
                }
                let panel = defuser.panel();
                witness!(panel.number == number, "panel {number} did not stay");
                witness!(panel.wires[place].0.cut == (due || slip), "the wire did not stay cut");
            }
            defuser.obey(Order::Push(&self.next))?;
        }
        Ok(())
    }
}
