//! The attributes that make a part of a face something to press.

use std::fmt;

use askama::filters::{Html, HtmlSafe, escape};
use fusebook_engine::Move;

/// A control that is pressed several times in a row. On any other, the script takes a quick second
/// press for a double tap, and drops it.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// It changes a setting and is never a strike, so every press counts.
    Adjust,
    /// It may rightly come twice but can be a strike, so only the quickest second press is dropped.
    Step,
}

/// Prints as attributes, or as nothing on a face that takes no moves.
pub(super) struct Control {
    /// What a screen reader says. There is none unless the face is live.
    label: Option<String>,
    press: Option<Move>,
    release: Option<Move>,
    kind: Option<Kind>,
}

impl Control {
    pub(super) fn new(press: Move, label: Option<String>) -> Self {
        Self { label, press: Some(press), release: None, kind: None }
    }

    pub(super) fn kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Makes it a control that is held, and that makes another move when it is let go.
    pub(super) fn until(self, release: impl Into<Move>) -> Self {
        Self { release: Some(release.into()), ..self }
    }

    /// Takes its moves away. It stays in the tab order, so that cutting a wire keeps the focus.
    pub(super) fn unless(self, disabled: bool) -> Self {
        if disabled { Self { press: None, release: None, ..self } } else { self }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(label) = &self.label else { return Ok(()) };
        let Ok(label) = escape(label, Html);
        write!(f, r#" role="button" tabindex="0" aria-label="{label}""#)?;
        if self.press.is_none() {
            f.write_str(r#" aria-disabled="true""#)?;
        }
        f.write_str(match self.kind {
            Some(Kind::Adjust) => r#" data-kind="adjust""#,
            Some(Kind::Step) => r#" data-kind="step""#,
            None => "",
        })?;
        for (name, made) in [("move", self.press), ("release", self.release)] {
            if let Some(made) = made {
                let Ok(json) = escape(serde_json::to_string(&made).map_err(|_| fmt::Error)?, Html);
                write!(f, r#" data-{name}="{json}""#)?;
            }
        }
        Ok(())
    }
}

impl HtmlSafe for Control {}
