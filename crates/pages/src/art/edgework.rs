//! What is on the bomb's case. The manual's appendix shows the same pieces.

use askama::Template;
use fusebook_engine::{Edgework, Indicator, Port};

use super::{render, spelled};

#[derive(Template)]
#[template(path = "art/edgework/serial.svg")]
struct SerialTag<'a> {
    serial: &'a str,
}

#[derive(Template)]
#[template(path = "art/edgework/holder.svg")]
struct Holder {
    batteries: u8,
}

#[derive(Template)]
#[template(path = "art/edgework/indicator.svg")]
struct Lamp {
    indicator: Indicator,
}

#[derive(Template)]
#[template(path = "art/edgework/port.svg")]
struct Socket {
    port: Port,
}

#[derive(Template)]
#[template(path = "art/edgework/all.html")]
struct Case<'a> {
    edgework: &'a Edgework,
}

/// A serial number's tag, as a labeled `<svg>`.
pub(crate) fn serial(serial: &str) -> String {
    render(&SerialTag { serial })
}

/// A holder with one battery or two, as a labeled `<svg>`.
pub(crate) fn holder(batteries: u8) -> String {
    render(&Holder { batteries })
}

/// An indicator, as a labeled `<svg>`.
pub(crate) fn indicator(indicator: Indicator) -> String {
    render(&Lamp { indicator })
}

/// A port, as a labeled `<svg>`.
pub(crate) fn port(port: Port) -> String {
    render(&Socket { port })
}

/// A bomb's whole edgework, as an HTML list.
pub(crate) fn edgework(edgework: &Edgework) -> String {
    render(&Case { edgework })
}
