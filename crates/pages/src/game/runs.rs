//! The page on which a run file is replayed.

use askama::Template;
use fusebook_engine::run::{InvalidRun, MAX_BYTES, MAX_MOVES};
use fusebook_engine::{ActError, Bomb};

use crate::language::{Phrase, ToPhrase, say};
use crate::{Site, page_at, render};

/// What came of a file that was handed in as a run.
#[derive(Debug, Clone, Copy)]
pub enum Replayed<'a> {
    /// This server signed it as it stands.
    Verified(&'a Bomb),
    /// It replays, but is another server's or has been altered.
    Unverified(&'a Bomb),
    /// It is no run.
    Invalid(&'a InvalidRun),
}

#[derive(Template)]
#[template(path = "game/runs.html")]
struct RunsPage<'a> {
    site: Site,
    replayed: Option<Replayed<'a>>,
}

page_at!(RunsPage<'_>, |_page| "/runs".into());

impl Site {
    /// The form for a run file, under what came of the last one.
    pub fn runs(self, replayed: Option<Replayed>) -> String {
        render(&RunsPage { site: self, replayed })
    }
}

impl ToPhrase for InvalidRun {
    fn to_phrase(&self) -> Phrase {
        // It comes from the JSON parser, which has no other language.
        let english = |detail: &String| detail.to_phrase().inside("span", r#"lang="en""#);
        match self {
            Self::TooLarge => say("run-too-large").with("size", MAX_BYTES >> 20),
            Self::Empty => say("run-empty"),
            Self::NotText => say("run-not-text"),
            Self::TooDeep => say("run-too-deep"),
            Self::NotJson(detail) => say("run-not-json").with("detail", english(detail)),
            Self::NotARun(detail) => say("run-not-a-run").with("detail", english(detail)),
            Self::UnknownVersion(version) => say("run-unknown-version").with("version", version),
            Self::UnknownEdition(edition) => say("run-unknown-edition").with("edition", edition),
            Self::TooManyMoves(count) => {
                say("run-too-many-moves").with("count", count).with("most", MAX_MOVES)
            }
            Self::BadMove { number, cause } => match cause {
                ActError::OutOfOrder => say("run-move-out-of-order"),
                ActError::Over => say("run-move-too-late"),
                ActError::WrongSlot => say("run-move-wrong-slot"),
            }
            .with("number", number),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_agrees_with_the_engine() {
        use InvalidRun as I;
        let moves = [ActError::OutOfOrder, ActError::Over, ActError::WrongSlot];
        let plain = [I::TooLarge, I::Empty, I::NotText, I::TooDeep, I::TooManyMoves(7)];
        let detailed = [
            I::NotJson("<".into()),
            I::NotARun("b".into()),
            I::UnknownVersion(7),
            I::UnknownEdition(7),
        ];
        let moves = moves.map(|cause| I::BadMove { number: 7, cause });
        for invalid in plain.iter().chain(&detailed).chain(&moves) {
            assert_eq!(invalid.to_phrase().text(), invalid.to_string());
        }
    }
}
