//! A manual as one page: 17 sections in a fixed order, around one rule book.

mod edgework;
mod four_sets;
mod looks;
mod maze;
mod prose;
mod rules;
mod section;

use askama::Template;
use fusebook_engine::modules::glyph_keypad::Glyph;
use fusebook_engine::{EDITION, ModuleId, RuleBook, RuleSeed};

use self::rules::ModuleRules;
use self::section::Section;
use crate::{Site, art};

/// How a manual reaches its reader.
#[derive(Clone, Copy)]
pub(crate) enum Delivery<'a> {
    /// From a server, with scripts and links to the rest of the site.
    Served(Site),
    /// As one file, with these styles inside it.
    Exported { css: &'a str },
}

#[derive(Template)]
#[template(path = "manual/page.html")]
pub(crate) struct Manual<'a> {
    pub(crate) book: &'a RuleBook,
    pub(crate) delivery: Delivery<'a>,
}

impl Manual<'_> {
    /// The site that a served manual links to.
    fn site(&self) -> Option<Site> {
        match self.delivery {
            Delivery::Served(site) => Some(site),
            Delivery::Exported { .. } => None,
        }
    }

    fn is_served(&self) -> bool {
        self.site().is_some()
    }

    fn is_standard(&self) -> bool {
        self.book.seed() == RuleSeed::STANDARD
    }

    fn rules_of(&self, module: ModuleId) -> ModuleRules<'_> {
        ModuleRules { module, modules: self.book.modules() }
    }

    /// The glyphs that need a drawing, each once.
    fn printed_glyphs(&self) -> impl Iterator<Item = Glyph> {
        let printed = self.book.modules().glyph_keypad.columns.as_flattened();
        Glyph::ALL.into_iter().filter(|glyph| printed.contains(glyph))
    }
}
