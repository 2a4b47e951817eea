//! The phrases that this thread has lately put into words.
//!
//! Fluent is slow to fill in arguments, and most of a manual's were in the manual before it.

use std::cell::RefCell;
use std::ptr;

use rustc_hash::FxHashMap;

use super::phrase::Output;
use super::{Catalog, Language, Phrase};

/// The phrases after which a memo starts afresh. A manual has a few hundred.
const PHRASES: usize = 1024;

/// Two catalogs may have one code, so an address tells them apart.
type Memos = FxHashMap<(*const Catalog, Output), FxHashMap<Phrase, String>>;

thread_local! {
    static MEMOS: RefCell<Memos> = RefCell::default();
}

/// A phrase's words, from the memo or else from `format`, which may recall others.
#[expect(clippy::mutable_key_type, reason = "a language is hashed by its code, which is fixed")]
pub(super) fn recall(
    phrase: &Phrase,
    language: Language,
    output: Output,
    format: impl FnOnce() -> String,
) -> String {
    let key = (ptr::from_ref(language.0), output);
    MEMOS.with_borrow(|memos| memos.get(&key)?.get(phrase).cloned()).unwrap_or_else(|| {
        let words = format();
        MEMOS.with_borrow_mut(|memos| {
            let memo = memos.entry(key).or_default();
            if memo.len() == PHRASES {
                memo.clear();
            }
            memo.insert(phrase.clone(), words.clone());
        });
        words
    })
}
