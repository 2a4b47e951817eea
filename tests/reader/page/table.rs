//! Tables, by their captions and headings.

use scraper::ElementRef;

use super::{Anchor, Drawing, all, attribute, is_hidden, text};
use crate::fault::{Fault, Reading, insist};

pub(crate) struct Table<'a> {
    pub(crate) caption: String,
    pub(crate) headings: Vec<String>,
    /// The rows under the headings, each as wide as they are.
    pub(crate) rows: Vec<Vec<Cell<'a>>>,
}

pub(crate) struct Cell<'a> {
    pub(crate) text: String,
    element: ElementRef<'a>,
}

impl<'a> Table<'a> {
    pub(super) fn of(table: ElementRef<'a>) -> Reading<Self> {
        let caption = all(table, "caption").next().map(text).unwrap_or_default();
        let rows = all(table, "tr").filter(|&row| !is_hidden(row));
        let mut rows = rows.map(|row| row.child_elements().map(Cell::of).collect::<Vec<_>>());
        let headings: Vec<_> = rows.next().into_iter().flatten().map(|cell| cell.text).collect();
        let rows: Vec<_> = rows.collect();
        insist!(
            rows.iter().all(|row| row.len() == headings.len()),
            "{headings:?} has a ragged row"
        );
        Ok(Self { caption, headings, rows })
    }

    /// The rows of a table that must have just these headings.
    pub(crate) fn under<const N: usize>(self, headings: [&str; N]) -> Reading<Vec<[Cell<'a>; N]>> {
        if self.headings != headings {
            return Err(Fault::Refused(format!("{:?} should be {headings:?}", self.headings)));
        }
        Ok(self.rows.into_iter().filter_map(|row| row.try_into().ok()).collect())
    }

    /// The table, which must have this caption.
    pub(crate) fn captioned(self, caption: &str) -> Reading<Self> {
        insist!(self.caption == caption, "{:?} should be {caption:?}", self.caption);
        Ok(self)
    }
}

impl<'a> Cell<'a> {
    pub(super) fn of(element: ElementRef<'a>) -> Self {
        Self { text: text(element), element }
    }

    pub(crate) fn anchor(&self) -> Anchor {
        Anchor::of(self.element)
    }

    pub(crate) fn drawings(&self) -> impl Iterator<Item = Drawing<'a>> + use<'a> {
        all(self.element, "svg").map(Drawing::of)
    }

    /// What a screen reader calls the drawing or check box in the cell.
    pub(crate) fn spoken(&self) -> &'a str {
        let mut inside = self.element.descendent_elements();
        inside.find_map(|element| attribute(element, "aria-label")).unwrap_or_default()
    }

    /// Which way the arrow points that the style sheet draws in the cell.
    pub(crate) fn arrow(&self) -> Option<&'a str> {
        attribute(self.element, "class")?.split(' ').find_map(|class| class.strip_prefix("point-"))
    }
}
