//! Rule books and finished pages: made on first request, off the async threads, and cached.

mod cache;
mod recent;
#[cfg(test)]
mod tests;
mod workers;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use fusebook_engine::{GenerateError, RuleBook, RuleSeed};
use fusebook_pages::{Language, Packet, Site};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use self::cache::Cache;
use self::recent::Recent;
pub(crate) use self::workers::{Queue, Workers};
use crate::embedded::Embedded;
use crate::error::AppError;
use crate::http::coding::Coding;
use crate::http::stored::{HTML, JSON, Prebuilt, Stored};
use crate::metrics::{register, timings};

/// The ways in which a rule book is written out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Format {
    Manual(Language),
    Packet(Language, Packet),
    Export(Language, Packet),
    Json,
}

/// Names one finished page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PageKey {
    pub(crate) seed: RuleSeed,
    pub(crate) format: Format,
    pub(crate) coding: Coding,
}

/// The pages of one language that are ready from the start.
pub(crate) struct Ready {
    pub(crate) home: Prebuilt,
    pub(crate) standard_manual: Prebuilt,
}

pub(crate) struct Library {
    ready: HashMap<Language, Ready>,
    books: Arc<Cache<RuleSeed, RuleBook>>,
    pages: Arc<Cache<PageKey, Stored>>,
    /// The seeds that games have asked for. Their pages are an Expert's, and not a crawler's.
    in_play: Recent,
    /// Kept apart, so that the standard game never waits in a queue or is evicted.
    standard: Arc<RuleBook>,
    generator: Generator,
    site: Site,
    embedded: &'static Embedded,
    workers: Workers,
}

impl Library {
    pub(crate) fn new(
        bytes: u64,
        site: Site,
        embedded: &'static Embedded,
        workers: Workers,
        registry: &mut Registry,
    ) -> Self {
        // A rule book is several times smaller than its compressed page.
        let for_books = bytes / 8;
        let times = register(registry, "generation_seconds", "Time to make a rule book", timings());
        let standard = Arc::new(RuleBook::standard());
        let ready = |&language: &Language| {
            let built = embedded.pages.iter().find(|pages| pages.language == language.code());
            let site = site.in_language(language);
            let [home, standard_manual] = match built {
                Some(built) if site.base.is_empty() && site.origin.is_empty() => {
                    [&built.home, &built.standard_manual].map(Prebuilt::Embedded)
                }
                _ => [site.home(), site.manual(&standard)].map(|page| Prebuilt::rendered(&page)),
            };
            (language, Ready { home, standard_manual })
        };
        Self {
            ready: Language::served().iter().map(ready).collect(),
            books: Cache::new("book_cache", for_books, |_| RuleBook::FOOTPRINT, registry),
            pages: Cache::new("page_cache", bytes - for_books, Stored::footprint, registry),
            in_play: Recent::new(),
            standard,
            generator: Generator { write: RuleBook::for_seed, times },
            site,
            embedded,
            workers,
        }
    }

    pub(crate) fn prebuilt(&self, language: Language) -> &Ready {
        &self.ready[&language]
    }

    /// A seed's rule book, for a game.
    pub(crate) async fn rule_book(&self, seed: RuleSeed) -> Result<Arc<RuleBook>, AppError> {
        self.in_play.insert(seed);
        if seed == RuleSeed::STANDARD {
            return Ok(Arc::clone(&self.standard));
        }
        if let Some(book) = self.books.get(seed) {
            return Ok(book);
        }
        let generator = self.generator.clone();
        self.books.queue(seed, (&self.workers, Queue::Players), move || generator.run(seed)).await
    }

    /// A page. One job generates, renders and compresses, so a request takes one place in the queue.
    pub(crate) async fn page(&self, key: PageKey) -> Result<Arc<Stored>, AppError> {
        if let Some(page) = self.pages.get(key) {
            return Ok(page);
        }
        let queue = if self.in_play.contains(key.seed) { Queue::Players } else { Queue::Readers };
        let (books, generator, site, embedded) =
            (Arc::clone(&self.books), self.generator.clone(), self.site, self.embedded);
        let make = move || {
            let book = books.get_or_make(key.seed, || generator.run(key.seed))?;
            let (content_type, text) = match key.format {
                Format::Manual(language) => (HTML, site.in_language(language).manual(&book)),
                Format::Packet(language, packet) => {
                    (HTML, site.in_language(language).packet(&book, &packet))
                }
                Format::Export(language, packet) => {
                    (HTML, fusebook_pages::export(&book, &packet, language, embedded.export_css))
                }
                Format::Json => (JSON, serde_json::to_string(&*book).expect("rules are data")),
            };
            Ok(Stored::new(content_type, key.coding, text.as_bytes()))
        };
        self.pages.queue(key, (&self.workers, queue), make).await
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
