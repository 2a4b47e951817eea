//! The rule books under test.

use std::sync::{Arc, LazyLock};

use fusebook_engine::{Modules, RuleBook, RuleSeed};

pub(crate) type Book = Arc<RuleBook>;

static BOOKS: LazyLock<Vec<Book>> = LazyLock::new(|| {
    let seeds: Vec<_> = match std::env::var("INK_SEEDS") {
        Ok(range) => {
            let (first, last) = range.split_once('-').expect("INK_SEEDS is like 1-20000");
            RuleSeed::each(&(first.parse().unwrap()..=last.parse().unwrap())).collect()
        }
        Err(_) => (1..=200).filter_map(RuleSeed::new).chain([RuleSeed::MAX]).collect(),
    };
    assert!(!seeds.is_empty(), "INK_SEEDS holds no seed");
    seeds.into_iter().map(|seed| Arc::new(RuleBook::for_seed(seed).unwrap())).collect()
});

/// Checks the rules of every book.
pub(crate) fn count(check: impl Fn(&Modules)) {
    for book in BOOKS.iter() {
        let _name = NameOnFailure(book);
        check(book.modules());
    }
}

/// Checks every tenth book, by dealing from it.
pub(crate) fn sample(mut check: impl FnMut(&Book)) {
    for book in BOOKS.iter().step_by(10) {
        let _name = NameOnFailure(book);
        check(book);
    }
}

struct NameOnFailure<'a>(&'a Book);

impl Drop for NameOnFailure<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("under rule seed {}", self.0.seed());
        }
    }
}
