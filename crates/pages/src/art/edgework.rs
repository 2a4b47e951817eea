//! What is on the bomb's case. The manual's appendix shows the same pieces.

use askama::Template;
use fusebook_engine::{Edgework, Indicator, Port};

use super::{render, spelled};
use crate::Language;

#[derive(Template)]
#[template(path = "art/edgework/serial.svg")]
struct SerialTag<'a> {
    language: Language,
    serial: &'a str,
}

#[derive(Template)]
#[template(path = "art/edgework/holder.svg")]
struct Holder {
    language: Language,
    batteries: u8,
}

#[derive(Template)]
#[template(path = "art/edgework/indicator.svg")]
struct Lamp {
    language: Language,
    indicator: Indicator,
}

#[derive(Template)]
#[template(path = "art/edgework/port.svg")]
struct Socket {
    language: Language,
    port: Port,
}

#[derive(Template)]
#[template(path = "art/edgework/all.html")]
struct Case<'a> {
    language: Language,
    edgework: &'a Edgework,
}

/// A serial number's tag, as a labeled `<svg>`.
pub(crate) fn serial(language: Language, serial: &str) -> String {
    render(&SerialTag { language, serial })
}

/// A holder with one battery or two, as a labeled `<svg>`.
pub(crate) fn holder(language: Language, batteries: u8) -> String {
    render(&Holder { language, batteries })
}

/// An indicator, as a labeled `<svg>`.
pub(crate) fn indicator(language: Language, indicator: Indicator) -> String {
    render(&Lamp { language, indicator })
}

/// A port, as a labeled `<svg>`.
pub(crate) fn port(language: Language, port: Port) -> String {
    render(&Socket { language, port })
}

/// A bomb's whole edgework, as an HTML list.
pub(crate) fn edgework(language: Language, edgework: &Edgework) -> String {
    render(&Case { language, edgework })
}
