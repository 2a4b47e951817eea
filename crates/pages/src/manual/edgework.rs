//! The edgework appendix.

use std::sync::LazyLock;

use askama::Template;
use fusebook_engine::{Indicator, IndicatorLabel, Port, Serial};

use crate::{art, render};

#[derive(Template)]
#[template(path = "manual/edgework.html")]
struct Appendix;

impl Appendix {
    const INDICATORS: [Indicator; 2] = [
        Indicator { label: IndicatorLabel::Fog, lit: true },
        Indicator { label: IndicatorLabel::Jet, lit: false },
    ];
}

/// It is the same under every seed, so its drawings are made once.
pub(super) fn appendix() -> &'static str {
    static APPENDIX: LazyLock<String> = LazyLock::new(|| render(&Appendix));
    &APPENDIX
}
