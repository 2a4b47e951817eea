//! The little English that the reader knows.

use crate::fault::{Reading, puzzling};

/// Matches text to a pattern with `N` gaps written `{}`, and gives what stands in them.
pub(crate) fn fit<'a, const N: usize>(pattern: &str, text: &'a str) -> Option<[&'a str; N]> {
    Some(gaps(pattern, text)?.try_into().expect("the pattern has N gaps"))
}

pub(super) fn gaps<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let Some((start, pattern)) = pattern.split_once("{}") else {
        return (pattern == text).then(Vec::new);
    };
    let mut between: Vec<_> = pattern.split("{}").collect();
    let mut rest = text.strip_prefix(start)?.strip_suffix(between.pop()?)?;
    let mut found = Vec::new();
    for words in between {
        let (gap, after) = rest.split_once(words)?;
        found.push(gap);
        rest = after;
    }
    found.push(rest);
    Some(found)
}

/// "3" or "three".
pub(crate) fn number(word: &str) -> Reading<usize> {
    let names = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let spelled = names.iter().position(|name| name.eq_ignore_ascii_case(word));
    spelled.or_else(|| word.parse().ok()).ok_or_else(|| puzzling(word))
}

const PLACES: [&str; 7] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];

/// "first" for place 0.
pub(crate) fn nth(place: usize) -> &'static str {
    PLACES[place]
}

/// The place that "first" or "second" names, from 0.
pub(crate) fn ordinal(word: &str) -> Reading<usize> {
    PLACES.iter().position(|&name| name == word).ok_or_else(|| puzzling(word))
}

/// "1 second" or "0.75 seconds", in milliseconds.
pub(crate) fn millis(words: &str) -> Reading<u32> {
    let amount = words.strip_suffix(" seconds").or_else(|| (words == "1 second").then_some("1"));
    let amount = amount.ok_or_else(|| puzzling(words))?;
    let (whole, fraction) = amount.split_once('.').unwrap_or((amount, ""));
    format!("{whole}{fraction:0<3}").parse().map_err(|_| puzzling(words))
}

/// The items of "A, E or U" or "1, 3 and 5".
pub(crate) fn listed(words: &str) -> Vec<String> {
    let items = words.split([',', ' ']).filter(|item| !["", "and", "or"].contains(item));
    items.map(String::from).collect()
}
