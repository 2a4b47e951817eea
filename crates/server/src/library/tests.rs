//! One generation a seed, whoever asks, leaves or fails.

use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::task::{Context, Waker};

use fusebook_engine::ModuleId;

use super::*;
use crate::testing::EMBEDDED;

const SEED: RuleSeed = RuleSeed::MAX;

fn library(write: fn(RuleSeed) -> Result<RuleBook, GenerateError>) -> Library {
    let registry = &mut Registry::default();
    let mut library =
        Library::new(8 << 20, Site::bare(), &EMBEDDED, Workers::start(registry).unwrap(), registry);
    library.generator.write = write;
    library
}

/// Runs a request as far as its wait for the pool.
fn begin(request: Pin<&mut impl Future>) {
    assert!(request.poll(&mut Context::from_waker(Waker::noop())).is_pending());
}

#[tokio::test]
async fn the_cache_hands_back_the_same_rule_book() {
    let library = library(RuleBook::for_seed);
    for seed in [RuleSeed::STANDARD, SEED] {
        let first = library.rule_book(seed).await.unwrap();
        assert_eq!(first.seed(), seed);
        assert!(Arc::ptr_eq(&first, &library.rule_book(seed).await.unwrap()));
    }
}

#[tokio::test]
async fn clients_that_leave_neither_restart_the_work_nor_fill_the_queue() {
    static RUNS: AtomicU32 = AtomicU32::new(0);
    let library = library(|seed| {
        RUNS.fetch_add(1, Ordering::Relaxed);
        RuleBook::for_seed(seed)
    });
    let hold = library.workers.occupy();
    for _ in 0..2 * crate::limits::QUEUE {
        begin(pin!(library.rule_book(SEED)));
    }
    let mut staying = pin!(library.rule_book(SEED));
    begin(staying.as_mut());
    drop(hold);
    assert_eq!(staying.await.unwrap().seed(), SEED);
    assert_eq!(RUNS.load(Ordering::Relaxed), 1);
}

#[tokio::test]
async fn an_error_is_not_cached() {
    static FAILED: AtomicBool = AtomicBool::new(false);
    let library = library(|seed| {
        if FAILED.swap(true, Ordering::Relaxed) {
            return RuleBook::for_seed(seed);
        }
        Err(GenerateError { seed, module: ModuleId::Wires })
    });
    let key = manual(SEED);
    assert!(matches!(library.page(key).await, Err(AppError::Internal)));
    assert!(library.page(key).await.is_ok());
}

#[tokio::test]
async fn a_panic_costs_its_request_and_no_thread() {
    let library = library(|seed| {
        assert_ne!(seed, SEED, "on purpose");
        RuleBook::for_seed(seed)
    });
    for _ in 0..=Workers::threads() {
        assert!(matches!(library.rule_book(SEED).await, Err(AppError::Internal)));
        assert!(matches!(
            library.workers.run(Queue::Players, || panic!("on purpose")).await,
            Err(AppError::Internal)
        ));
    }
    assert!(library.rule_book(RuleSeed::new(2).unwrap()).await.is_ok());
}

fn manual(seed: RuleSeed) -> PageKey {
    PageKey { seed, format: Format::Manual(Language::english()), coding: Coding::Gzip }
}

#[tokio::test]
async fn a_full_queue_refuses_a_reader_after_a_pause_and_never_an_expert() {
    let library = library(RuleBook::for_seed);
    library.rule_book(SEED).await.unwrap();
    let hold = library.workers.occupy();
    while library.workers.spawn(Queue::Readers, || {}).is_ok() {}

    let start = Instant::now();
    assert!(matches!(library.page(manual(RuleSeed::new(2).unwrap())).await, Err(AppError::Busy)));
    assert!(start.elapsed() >= crate::limits::REFUSAL_PAUSE);
    let mut experts = pin!(library.page(manual(SEED)));
    begin(experts.as_mut());
    drop(hold);
    assert!(experts.await.is_ok());
}

#[test]
fn a_crawl_evicts_nothing_and_a_full_cache_takes_what_is_asked_for_twice() {
    let cache = Cache::new("test", 8 << 20, |()| 23_000, &mut Registry::default());
    let read = |key: u32| _ = cache.get_or_make(key, || Ok(()));
    (0..5000).for_each(read);
    assert!((0..20).all(|key| cache.get(key).is_some()));
    assert!(cache.get(4999).is_none());
    [9000, 9000].into_iter().for_each(read);
    assert!(cache.get(9000).is_some());
}
