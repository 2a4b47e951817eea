//! The edgework appendix.

use askama::Template;
use fusebook_engine::{Indicator, IndicatorLabel, Port, Serial};

use crate::language::{Phrase, list_and, list_or, on_bomb, untranslated};
use crate::{Site, art, render};

#[derive(Template)]
#[template(path = "manual/edgework.html")]
struct Appendix {
    site: Site,
}

impl Appendix {
    const INDICATORS: [Indicator; 2] = [
        Indicator { label: IndicatorLabel::Fog, lit: true },
        Indicator { label: IndicatorLabel::Jet, lit: false },
    ];
}

/// It is the same under every seed, so its drawings are made once.
pub(super) fn appendix(site: Site) -> &'static str {
    site.language.kept("edgework", || render(&Appendix { site }))
}

/// The letters that count as vowels in a serial number.
pub(super) fn vowels() -> Phrase {
    list_or(Serial::VOWELS.map(untranslated))
}

fn labels() -> Phrase {
    list_and(IndicatorLabel::ALL.map(on_bomb))
}
