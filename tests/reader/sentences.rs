//! No two different rules print the same sentence, in any language. This needs no phrasebook.

use std::collections::HashMap;
use std::fmt::Debug;

use fusebook_engine::modules::wires::{Condition, Quantity, Target};
use fusebook_engine::{Line, Modules, RuleBook};
use rayon::prelude::*;
use scraper::{Html, Selector};

use crate::page::plain;
use crate::support::Server;
use crate::{fetch_in, languages, seeds};

/// The first red wire is the last too, if the line has counted exactly one.
fn wires_line(line: &Line<Condition, Target>) -> String {
    let conditions: Vec<_> = line.conditions().collect();
    match line.then {
        Target::FirstOf(color) | Target::LastOf(color)
            if conditions.contains(&Condition::Count(Quantity::ExactlyOne, color)) =>
        {
            name((conditions, color))
        }
        target => name((conditions, target)),
    }
}

fn name(rule: impl Debug) -> String {
    format!("{rule:?}")
}

/// Where each kind of rule is printed in words, and those rules in the page's order.
fn rules(modules: &Modules) -> [(&'static str, Vec<String>); 7] {
    let Modules { wires, big_button, recall, word_grid, tangled_wires: tangled, .. } = modules;
    let wires = wires.lists.iter();
    let wires = wires.flat_map(|it| it.lines.iter().map(wires_line).chain([name(it.otherwise)]));
    let button = big_button.list.lines.iter().map(name).chain([name(big_button.list.otherwise)]);
    let legend = [name(tangled.serial_ends), name(tangled.port), name(tangled.batteries_at_least)];
    [
        ("#wires ol li", wires.collect()),
        ("#big-button ol li", button.collect()),
        ("#big-button tbody th", big_button.releases.iter().map(|it| name(it.strip)).collect()),
        ("#glyph-keypad ol li", modules.glyph_keypad.columns.iter().flatten().map(name).collect()),
        ("#word-grid dd", word_grid.displays.iter().map(|it| name(it.read)).collect()),
        ("#recall td", recall.stages.iter().flatten().map(name).collect()),
        (
            "#tangled-wires .legend td",
            ["cut", "leave"].map(name).into_iter().chain(legend).collect(),
        ),
    ]
}

#[test]
fn no_two_rules_print_the_same_sentence() {
    let server = Server::start();
    for language in languages() {
        let printed = seeds(language).into_par_iter().flat_map_iter(|seed| {
            let page = Html::parse_document(&fetch_in(&server, language, seed));
            let mut printed = Vec::new();
            for (place, rules) in rules(RuleBook::for_seed(seed).unwrap().modules()) {
                let selector = Selector::parse(place).unwrap();
                let texts = page.select(&selector).map(|it| plain(&it.text().collect::<String>()));
                let texts: Vec<_> = texts.collect();
                assert_eq!(texts.len(), rules.len(), "{language}, manual {seed}: {place}");
                printed.extend(texts.into_iter().map(|text| (place, text)).zip(rules));
            }
            printed
        });
        let mut known = HashMap::new();
        for (sentence, rule) in &printed.collect::<Vec<_>>() {
            assert_eq!(*known.entry(sentence).or_insert(rule), rule, "{language}: {sentence:?}");
        }
    }
}
