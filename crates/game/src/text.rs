//! What is kept of the names and notes that players type.

use crate::limits::NAME;

/// Any text, less what could disturb the text around it.
pub(crate) fn clean(typed: &str, most: usize) -> String {
    let is_safe = |c: &char| {
        !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    typed.trim().chars().filter(is_safe).take(most).collect()
}

/// A typed name as a board or a race shows it, unless it would show as nothing.
pub fn team_name(typed: &str) -> Option<String> {
    let is_blank = |c: char| {
        c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    Some(clean(typed, NAME).trim().to_owned()).filter(|name| !name.chars().all(is_blank))
}
