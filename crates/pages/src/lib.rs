//! Fusebook's pages: engine data in, HTML out.
//!
//! Templates lay out and view types decide. Nothing here knows HTTP, a clock or a file.

mod art;
pub mod game;
mod language;
mod manual;

use std::fmt;

use askama::Template;
use fusebook_engine::{ModuleId, RuleBook, RuleSeed};

pub use self::language::{Language, Phrase, ToPhrase, say};
pub use self::manual::{BadPacket, Packet, module_ids};
use self::manual::{Delivery, Manual};

/// Gives a page the method `path`: its address from the site's root, which is where the language
/// switch leads.
macro_rules! page_at {
    ($type:ty, |$page:ident| $path:expr) => {
        impl $type {
            fn path(&self) -> String {
                let $page = self;
                $path
            }
        }
    };
}

pub(crate) use page_at;

/// The files of `static/` that style a manual, in order. Joined, they are the static file
/// `manual-styles.css`, and an exported manual carries them inside it.
pub const EXPORT_STYLES: &[&str] = &[
    "base.css",
    "art.css",
    "manual.css",
    "sidebar.css",
    "rules.css",
    "print.css",
    "tables-only.css",
];

/// A query or a form's body as it came, since a form repeats a name for each tick.
pub type Fields = Vec<(String, String)>;

/// Where the site's pages and files are, and in which language. Every link starts with
/// [`root`](Self::root) or with `assets`.
#[derive(Debug, Clone, Copy)]
pub struct Site {
    /// The path under which the site is served: empty, or such as `/games/fusebook`.
    pub base: &'static str,
    /// The whole path under which `static/` is served, such as `/static/1a2b3c4d`.
    pub assets: &'static str,
    /// The scheme and host that the operator has set, or empty. Only a link's preview uses it,
    /// since most chats want its picture at a whole address.
    pub origin: &'static str,
    /// The language of its pages.
    pub language: Language,
}

/// A page that says what went wrong, and offers a way on.
#[derive(Debug, Clone)]
pub struct Problem {
    /// The heading.
    pub title: Phrase,
    /// One or two sentences on the cause.
    pub message: Phrase,
    /// The text to put in a seed box, if the page should have one.
    pub seed_box: Option<String>,
    /// The manual that the seed box has come from, so that a second bad seed still leads back.
    pub from: Option<RuleSeed>,
    /// The manual that was probably meant.
    pub likely: Option<RuleSeed>,
    /// The label and the address, from the site's root, of a way back, besides the home page.
    pub back: Option<(Phrase, String)>,
}

impl Problem {
    /// One with a heading and a message, and nothing more.
    pub fn new(title: Phrase, message: Phrase) -> Self {
        Self { title, message, seed_box: None, from: None, likely: None, back: None }
    }
}

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    site: Site,
}

impl HomePage {
    /// The modules on its picture of a bomb.
    const SHOWN: [ModuleId; 6] = [
        ModuleId::Wires,
        ModuleId::BigButton,
        ModuleId::GlyphKeypad,
        ModuleId::Labyrinth,
        ModuleId::ColorEcho,
        ModuleId::TangledWires,
    ];
}

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    site: Site,
    problem: &'a Problem,
    path: &'a str,
}

page_at!(HomePage, |_page| "/".into());
page_at!(ProblemPage<'_>, |page| page.path.into());

/// What a seed box outside a manual has come from.
const NO_MANUAL: Option<RuleSeed> = None;

fn render(page: &impl Template) -> String {
    page.render().expect("no view fails to format")
}

impl Site {
    /// The site in English, under no path and with no files.
    pub fn bare() -> Self {
        Self { base: "", assets: "", origin: "", language: Language::english() }
    }

    /// The same site in another language.
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The path under which this language's pages are served: empty, or such as `/games/de`.
    pub fn root(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            f.write_str(self.base)?;
            if self.language.is_english() { Ok(()) } else { write!(f, "/{}", self.language.code()) }
        })
    }

    /// The whole path of an address that is given from the root.
    pub fn link(self, address: impl fmt::Display) -> String {
        format!("{}{address}", self.root())
    }

    /// The message with this id.
    fn say(self, id: &'static str) -> Phrase {
        self.language.say(id)
    }

    /// A color, a module, a phrase or the like, in this site's language.
    fn word(self, thing: impl ToPhrase) -> Phrase {
        self.language.word(thing)
    }

    /// The home page.
    pub fn home(self) -> String {
        render(&HomePage { site: self })
    }

    /// A manual.
    pub fn manual(self, book: &RuleBook) -> String {
        Manual::new(self, book, &Packet::default(), Delivery::Served).html()
    }

    /// A packet, under the form that chooses it.
    pub fn packet(self, book: &RuleBook, packet: &Packet) -> String {
        Manual::new(self, book, packet, Delivery::WithPacketForm).html()
    }

    /// An error page, at this address from the root.
    pub fn problem(self, problem: &Problem, path: &str) -> String {
        render(&ProblemPage { site: self, problem, path })
    }
}

/// A manual or a packet as one file that needs nothing else. `css` is [`EXPORT_STYLES`], joined.
pub fn export(book: &RuleBook, packet: &Packet, language: Language, css: &str) -> String {
    let site = Site::bare().in_language(language);
    Manual::new(site, book, packet, Delivery::Exported { css }).html()
}
