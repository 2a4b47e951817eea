//! Rule books and finished pages: made on first request, off the async threads, and cached.

mod pool;
mod shelf;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Instant;

use fusebook_engine::{GenerateError, RuleBook, RuleSeed};
use fusebook_pages::Site;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

pub(crate) use self::pool::Pool;
use self::shelf::Shelf;
use crate::Embedded;
use crate::error::AppError;
use crate::http::coding::Coding;
use crate::http::stored::{HTML, JSON, Stored};
use crate::metrics::{register, timings};

/// The ways in which a rule book is written out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Format {
    Manual,
    Export,
    Json,
}

/// Names one finished page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PageKey {
    pub(crate) seed: RuleSeed,
    pub(crate) format: Format,
    pub(crate) coding: Coding,
}

pub(crate) struct Library {
    books: Arc<Shelf<RuleSeed, RuleBook>>,
    pages: Arc<Shelf<PageKey, Stored>>,
    /// Kept apart, so that the standard game never waits in a queue or is evicted.
    standard: Arc<RuleBook>,
    generator: Generator,
    embedded: &'static Embedded,
    pool: Pool,
}

impl Library {
    pub(crate) fn new(
        bytes: u64,
        embedded: &'static Embedded,
        pool: Pool,
        registry: &mut Registry,
    ) -> Self {
        // A rule book is several times smaller than its compressed page.
        let for_books = bytes / 8;
        let times = register(registry, "generation_seconds", "Time to make a rule book", timings());
        Self {
            books: Shelf::new("book_cache", for_books, |_| RuleBook::FOOTPRINT, registry),
            pages: Shelf::new("page_cache", bytes - for_books, Stored::footprint, registry),
            standard: Arc::new(RuleBook::standard()),
            generator: Generator { write: RuleBook::for_seed, times },
            embedded,
            pool,
        }
    }

    /// A seed's rule book.
    pub(crate) async fn rule_book(&self, seed: RuleSeed) -> Result<Arc<RuleBook>, AppError> {
        if seed == RuleSeed::STANDARD {
            return Ok(Arc::clone(&self.standard));
        }
        let generator = self.generator.clone();
        self.books.get_or_order(seed, &self.pool, move || generator.run(seed)).await
    }

    /// A page, if it is cached.
    pub(crate) fn cached_page(&self, key: PageKey) -> Option<Arc<Stored>> {
        self.pages.get(key)
    }

    /// A page. One job generates, renders and compresses, so a request takes one place in the queue.
    pub(crate) async fn page(&self, key: PageKey) -> Result<Arc<Stored>, AppError> {
        let (books, generator, embedded) =
            (Arc::clone(&self.books), self.generator.clone(), self.embedded);
        let make = move || {
            let book = books.get_or_make(key.seed, || generator.run(key.seed))?;
            let (content_type, text) = match key.format {
                Format::Manual => (HTML, Site { root: "", assets: embedded.assets }.manual(&book)),
                Format::Export => (HTML, fusebook_pages::export(&book, embedded.export_css)),
                Format::Json => (JSON, serde_json::to_string(&*book).expect("rules are data")),
            };
            Ok(Stored::new(content_type, key.coding, text.as_bytes()))
        };
        self.pages.get_or_order(key, &self.pool, make).await
    }
}

/// The engine's generator, timed and logged.
#[derive(Clone)]
struct Generator {
    write: fn(RuleSeed) -> Result<RuleBook, GenerateError>,
    times: Histogram,
}

impl Generator {
    fn run(&self, seed: RuleSeed) -> Result<RuleBook, AppError> {
        let start = Instant::now();
        let book = (self.write)(seed);
        self.times.observe(start.elapsed().as_secs_f64());
        book.map_err(|error| {
            tracing::error!(%error, "a rule book could not be generated");
            AppError::Internal
        })
    }
}
