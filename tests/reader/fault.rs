//! The ways in which a page can let its reader down.
//!
//! A phrasebook's writer reads these, so none may tell what the page ought to have said.

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    /// The page says something that the reader does not understand, or it contradicts itself.
    #[error("the page is refused: {0}")]
    Refused(String),
    #[error("following the page earned a strike: {0}")]
    Strike(String),
    /// The page has no answer for the bomb, or the bomb did not do as the page says.
    #[error("the page misled: {0}")]
    Misled(String),
}

impl Fault {
    /// What is wrong with a section: a line for each thing, which names a list of the phrasebook.
    pub(crate) fn in_section(&self, id: &str) -> String {
        let (Self::Refused(why) | Self::Strike(why) | Self::Misled(why)) = self;
        if why.is_empty() || why.starts_with('[') { why.clone() } else { format!("[{id}] {why}") }
    }
}

pub(crate) type Reading<T = ()> = Result<T, Fault>;

/// Refuses the page unless something holds of it.
macro_rules! insist {
    ($holds:expr, $($why:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::fault::Fault::Refused(format!($($why)+)));
        }
    };
}

/// Gives up unless the bomb is seen to do as the page says.
macro_rules! witness {
    ($holds:expr, $($why:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::fault::Fault::Misled(format!($($why)+)));
        }
    };
}

pub(crate) use {insist, witness};

/// Refuses text that makes no sense to the reader.
pub(crate) fn puzzling(text: &str) -> Fault {
    Fault::Refused(format!("what does {text:?} mean?"))
}

/// The one thing that the page offers for what the Defuser has described.
pub(crate) fn only<T>(found: impl IntoIterator<Item = T>, what: &str) -> Reading<T> {
    let mut found = found.into_iter();
    match (found.next(), found.next()) {
        (Some(one), None) => Ok(one),
        (None, _) => Err(Fault::Misled(format!("no {what} fits"))),
        (Some(_), Some(_)) => Err(Fault::Misled(format!("more than one {what} fits"))),
    }
}
