//! The page reader: Experts who have only the served HTML defuse the engine's bombs.
//!
//! The engine's own solvers read the same data as its judges, so they cannot notice a template that
//! prints "first" for "last". These Experts read what is printed. They share no code with the
//! engine or the templates, and hear of the bomb only what a Defuser could say aloud.
//!
//! `cargo test` reads manuals 1 to 500 and the last. For any other range:
//!
//! ```text
//! READER_SEEDS=1-100000 cargo test --release --test reader every_manual -- --nocapture
//! ```

mod debriefs;
mod defuser;
mod experts;
mod fault;
mod forgeries;
mod missions;
mod page;
mod rounds;
#[path = "../outside/support.rs"]
#[expect(dead_code, reason = "the reader only asks the server for pages")]
mod support;

use fusebook_engine::{ModuleId, RuleSeed};
use rayon::prelude::*;
use scraper::Html;

use self::experts::Experts;
use self::fault::Reading;
use self::page::Page;
use self::rounds::{Played, Rounds};
use self::support::Server;

/// Under each seed, how often each module is played alone, and how many whole bombs are.
const SINGLES: u32 = 4;
const WHOLE_BOMBS: u32 = 2;

fn seeds() -> Vec<RuleSeed> {
    let Ok(range) = std::env::var("READER_SEEDS") else {
        return (1..=500).filter_map(RuleSeed::new).chain([RuleSeed::MAX]).collect();
    };
    let (first, last) = range.split_once('-').unwrap_or((&range, &range));
    let seeds = first.parse().and_then(|first| Ok(first..=last.parse()?));
    let seeds: Vec<_> = seeds.iter().flat_map(RuleSeed::each).collect();
    let valid = RuleSeed::range_in_words();
    assert!(!seeds.is_empty(), "READER_SEEDS must be like 1-500, with seeds from {valid}");
    seeds
}

fn fetch(server: &Server, seed: RuleSeed) -> String {
    let answer = server.get(&format!("/manual/{seed}"));
    assert_eq!(answer.status, 200, "manual {seed}");
    answer.text()
}

fn read(html: &str) -> Reading<Experts> {
    Experts::read(&Page::open(&Html::parse_document(html))?)
}

fn play(server: &Server, seed: RuleSeed) -> Result<Played, String> {
    let experts = read(&fetch(server, seed)).map_err(|fault| format!("manual {seed}: {fault}"))?;
    let rounds = Rounds::new(experts, seed);
    let singles = ModuleId::ALL.into_iter().flat_map(|id| (0..SINGLES).map(move |n| (id, n)));
    singles
        .map(|(module, round)| rounds.single(module, round))
        .chain((0..WHOLE_BOMBS).map(|round| rounds.whole(round)))
        .try_fold(Played::default(), |sum, played| played.map(|played| sum + played))
        .map_err(|loss| format!("manual {seed}: {loss}"))
}

#[test]
fn every_manual_defuses_its_bombs() {
    let (server, seeds) = (Server::start(), seeds());
    let played = seeds.par_iter().map(|&seed| play(&server, seed));
    let played = played.try_reduce(Played::default, |a, b| Ok(a + b));
    let Played { modules, strikes_on_purpose } = played.unwrap_or_else(|why| panic!("{why}"));
    println!(
        "{} pages read, {modules} modules played, {strikes_on_purpose} strikes made on purpose \
         and none by following a page",
        seeds.len()
    );
    assert!(strikes_on_purpose >= seeds.len(), "what the pages say of strikes went untested");
}
