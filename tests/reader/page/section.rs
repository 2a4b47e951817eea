//! One section, read from top to bottom with nothing skipped.

use std::collections::VecDeque;

use scraper::{ElementRef, Node};

use super::english::gaps;
use super::{Anchor, Cell, Drawing, Page, Table, all, append, is_hidden};
use crate::fault::{Fault, Reading, insist};

enum Block {
    /// A sentence, or a heading or label.
    Words(String),
    Table,
    Lookup,
    Drawing,
}

/// What is still unread of a section.
pub(crate) struct Section<'a> {
    page: &'a Page<'a>,
    whole: ElementRef<'a>,
    unread: VecDeque<(Block, ElementRef<'a>)>,
}

impl<'a> Section<'a> {
    pub(super) fn of(page: &'a Page<'a>, whole: ElementRef<'a>) -> Self {
        let mut section = Self { page, whole, unread: VecDeque::new() };
        section.lay_out(whole, whole, &mut String::new());
        section
    }

    /// Adds an element's blocks. `line` has the text so far of the enclosing `paragraph`.
    fn lay_out(&mut self, element: ElementRef<'a>, paragraph: ElementRef<'a>, line: &mut String) {
        for child in element.children() {
            if let Node::Text(words) = child.value() {
                append(line, words);
            }
            let Some(child) = ElementRef::wrap(child).filter(|&child| !is_hidden(child)) else {
                continue;
            };
            let name = child.value().name();
            // Jumps state no rule. The pages' own tests hold each to the heading that it names.
            if name == "nav" {
                continue;
            }
            if ["a", "b", "i", "input", "label", "small", "span", "strong"].contains(&name) {
                self.lay_out(child, paragraph, line);
                continue;
            }
            self.end_line(paragraph, line);
            match name {
                "table" => self.unread.push_back((Block::Table, child)),
                "dl" => self.unread.push_back((Block::Lookup, child)),
                "svg" => self.unread.push_back((Block::Drawing, child)),
                _ => self.lay_out(child, child, line),
            }
        }
        if element == paragraph {
            self.end_line(paragraph, line);
        }
    }

    fn end_line(&mut self, paragraph: ElementRef<'a>, line: &mut String) {
        self.unread.extend(sentences(line).map(|words| (Block::Words(words.into()), paragraph)));
        line.clear();
    }

    fn refuse(&self, wanted: &str) -> Fault {
        Fault::Refused(match self.unread.front() {
            Some((Block::Words(words), _)) => format!("{words:?} stands in place of {wanted}"),
            Some((_, element)) => format!("{element:?} stands in place of {wanted}"),
            None => format!("{wanted} is missing"),
        })
    }

    /// Reads the sentences that must come next, and gives what stands in their `{}` gaps.
    pub(crate) fn says<const N: usize>(&mut self, prose: &str) -> Reading<[String; N]> {
        let mut found = Vec::new();
        for pattern in sentences(prose) {
            let gaps = self.next_words().and_then(|words| gaps(pattern, words));
            let gaps = gaps.ok_or_else(|| self.refuse(&format!("{pattern:?}")))?;
            found.extend(gaps.into_iter().map(String::from));
            self.unread.pop_front();
        }
        Ok(found.try_into().expect("the prose has N gaps"))
    }

    /// Whether the next sentence fits a pattern.
    pub(crate) fn is_at(&self, pattern: &str) -> bool {
        self.next_words().is_some_and(|words| gaps(pattern, words).is_some())
    }

    fn next_words(&self) -> Option<&str> {
        match self.unread.front()? {
            (Block::Words(words), _) => Some(words),
            _ => None,
        }
    }

    /// Passes over whatever comes before some sentences, and reads them. Only for the sections
    /// that are no module's.
    pub(crate) fn mentions<const N: usize>(&mut self, prose: &str) -> Reading<[String; N]> {
        let first = sentences(prose).next().unwrap_or_default();
        while !self.is_at(first) && self.unread.pop_front().is_some() {}
        self.says(prose)
    }

    /// Where a link to the next sentence must lead.
    pub(crate) fn anchor(&self) -> Anchor {
        Anchor::of(self.unread.front().map_or(self.whole, |(_, element)| *element))
    }

    fn take(&mut self, kind: &Block, wanted: &str) -> Reading<ElementRef<'a>> {
        let is_kind = |(block, _): &mut (Block, _)| {
            std::mem::discriminant(block) == std::mem::discriminant(kind)
        };
        let taken = self.unread.pop_front_if(is_kind);
        taken.map(|(_, element)| element).ok_or_else(|| self.refuse(wanted))
    }

    pub(crate) fn table(&mut self) -> Reading<Table<'a>> {
        Table::of(self.take(&Block::Table, "a table")?)
    }

    /// A list of terms, each with its meaning.
    pub(crate) fn lookup(&mut self) -> Reading<Vec<[Cell<'a>; 2]>> {
        let list = self.take(&Block::Lookup, "a list to look things up in")?;
        insist!(all(list, "dt").count() == all(list, "dd").count(), "a term has no meaning");
        Ok(all(list, "dt")
            .zip(all(list, "dd"))
            .map(|pair| <[_; 2]>::from(pair).map(Cell::of))
            .collect())
    }

    /// The next drawing, or the one that it borrows from elsewhere on the page.
    pub(crate) fn drawing(&mut self) -> Reading<Drawing<'a>> {
        let drawing = Drawing::of(self.take(&Block::Drawing, "a drawing")?);
        let Some(id) = drawing.borrows() else { return Ok(drawing) };
        let symbol = self.page.ids.get(id).copied().map(Drawing::of);
        symbol.ok_or_else(|| Fault::Refused(format!("the drawing {id} is missing")))
    }

    /// Refuses a section that says more than has been understood.
    pub(crate) fn end(self) -> Reading {
        if self.unread.is_empty() { Ok(()) } else { Err(self.refuse("the section's end")) }
    }
}

/// A line break also ends a sentence, which lets a pattern hold headings.
fn sentences(prose: &str) -> impl Iterator<Item = &str> {
    prose
        .lines()
        .flat_map(|line| line.split_inclusive(". "))
        .map(str::trim)
        .filter(|s| !s.is_empty())
}
