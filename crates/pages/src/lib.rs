//! Fusebook's pages: engine data in, HTML out.
//!
//! Templates lay out and view types decide. Nothing here knows HTTP, a clock or a file.

mod art;
pub mod game;
mod manual;

use askama::Template;
use fusebook_engine::{ModuleId, RuleBook, RuleSeed};

pub use self::manual::{BadPacket, Packet};
use self::manual::{Delivery, Manual};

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

/// Where the site's pages and files are. Every link starts with one of these two addresses.
#[derive(Debug, Clone, Copy)]
pub struct Site {
    /// The path under which the site is served: empty, or such as `/games/fusebook`.
    pub root: &'static str,
    /// The whole path under which `static/` is served, such as `/static/1a2b3c4d`.
    pub assets: &'static str,
    /// The scheme and host that the operator has set, or empty. Only a link's preview uses it,
    /// since most chats want its picture at a whole address.
    pub origin: &'static str,
}

/// A page that says what went wrong, and offers a way on.
#[derive(Debug, Clone, Default)]
pub struct Problem {
    /// The heading.
    pub title: String,
    /// One or two sentences on the cause.
    pub message: String,
    /// The text to put in a seed box, if the page should have one.
    pub seed_box: Option<String>,
    /// The manual that the seed box has come from, so that a second bad seed still leads back.
    pub from: Option<RuleSeed>,
    /// The manual that was probably meant.
    pub likely: Option<RuleSeed>,
    /// The label and the address, from the site's root, of a way back, besides the home page.
    pub back: Option<(String, String)>,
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
}

/// What a seed box outside a manual has come from.
const NO_MANUAL: Option<RuleSeed> = None;

fn render(page: &impl Template) -> String {
    page.render().expect("no view fails to format")
}

impl Site {
    /// The home page.
    pub fn home(self) -> String {
        render(&HomePage { site: self })
    }

    /// A manual.
    pub fn manual(self, book: &RuleBook) -> String {
        render(&Manual::new(book, &Packet::default(), Delivery::Served(self)))
    }

    /// A packet, under the form that chooses it.
    pub fn packet(self, book: &RuleBook, packet: &Packet) -> String {
        render(&Manual::new(book, packet, Delivery::WithPacketForm(self)))
    }

    /// An error page.
    pub fn problem(self, problem: &Problem) -> String {
        render(&ProblemPage { site: self, problem })
    }
}

/// A manual or a packet as one file that needs nothing else. `css` is [`EXPORT_STYLES`], joined.
pub fn export(book: &RuleBook, packet: &Packet, css: &str) -> String {
    render(&Manual::new(book, packet, Delivery::Exported { css }))
}
