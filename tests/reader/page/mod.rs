//! A served page as a person takes it in: sentences, tables and drawings, one after another.
//!
//! Ids, classes and data attributes tell an Expert nothing. An id only leads from a `<use>` to its
//! drawing, and from a debrief to a rule.

mod drawing;
mod english;
mod lesson;
mod section;
mod table;

use std::collections::HashMap;

use scraper::{ElementRef, Html, Node};

pub(crate) use self::drawing::{Drawing, Point};
pub(crate) use self::english::{fit, listed, millis, nth, number, ordinal};
pub(crate) use self::lesson::Lesson;
pub(crate) use self::section::Section;
pub(crate) use self::table::{Cell, Table};
use crate::fault::{Fault, Reading, insist};

pub(crate) struct Page<'a> {
    sections: Vec<(String, ElementRef<'a>)>,
    ids: HashMap<&'a str, ElementRef<'a>>,
}

impl<'a> Page<'a> {
    pub(crate) fn open(html: &'a Html) -> Reading<Self> {
        let mut page = Self { sections: Vec::new(), ids: HashMap::new() };
        for element in html.root_element().descendent_elements() {
            if let Some(id) = attribute(element, "id") {
                insist!(page.ids.insert(id, element).is_none(), "two things have the id {id}");
            }
            if element.value().name() == "section" {
                page.sections.extend(all(element, "h2").next().map(|h2| (text(h2), element)));
            }
            // The style sheet paints a swatch beside a color's name: a second copy of that fact.
            if let Some(swatch) = attribute(element, "class").and_then(|c| c.strip_prefix("hue ")) {
                insist!(text(element) == swatch, "{} has a {swatch} swatch", text(element));
            }
        }
        Ok(page)
    }

    /// The section under this heading.
    pub(crate) fn section(&'a self, title: &str) -> Reading<Section<'a>> {
        let found = self.sections.iter().find(|(heading, _)| heading == title);
        let (_, element) = found.ok_or_else(|| Fault::Refused(format!("{title} is missing")))?;
        Ok(Section::of(self, *element))
    }
}

/// Where a link to a rule must lead: to the nearest id around it, which is within its section.
#[derive(Debug, Clone)]
pub(crate) struct Anchor(String);

impl Anchor {
    fn of(element: ElementRef) -> Self {
        let mut around =
            [element].into_iter().chain(element.ancestors().filter_map(ElementRef::wrap));
        Self(around.find_map(|element| attribute(element, "id")).unwrap_or_default().into())
    }

    pub(crate) fn is_reached_by(&self, link: &str) -> bool {
        self.0 == link
    }
}

/// Unlike `ElementRef::attr`, this does not intern the name at every call.
fn attribute<'a>(element: ElementRef<'a>, name: &str) -> Option<&'a str> {
    element.value().attrs().find(|&(key, _)| key == name).map(|(_, value)| value)
}

fn all<'a>(within: ElementRef<'a>, tag: &'static str) -> impl Iterator<Item = ElementRef<'a>> {
    within.descendent_elements().filter(move |element| element.value().name() == tag)
}

fn is_hidden(element: ElementRef) -> bool {
    attribute(element, "hidden").is_some()
}

/// What an element says, on the screen or through a screen reader.
fn text(element: ElementRef) -> String {
    fn gather(element: ElementRef, into: &mut String) {
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(words), _) => append(into, words),
                (_, Some(inner)) if !is_hidden(inner) => gather(inner, into),
                _ => {}
            }
        }
    }
    let mut words = String::new();
    gather(element, &mut words);
    words.truncate(words.trim_end().len());
    words
}

/// Adds text as a browser lays it out, with one space for each run of white space.
fn append(to: &mut String, words: &str) {
    for character in words.chars() {
        if !character.is_whitespace() {
            to.push(character);
        } else if !to.is_empty() && !to.ends_with(' ') {
            to.push(' ');
        }
    }
}
