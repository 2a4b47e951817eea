//! The set-up form of freeplay and of rooms: what was typed, what it means, and what is wrong.

use std::collections::{BTreeMap, BTreeSet};

use fusebook_engine::{Bounded, ModuleId, Pool, RuleSeed, Setup, TypedSeedError, read_typed_seed};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use super::ManualCard;
use super::card::ReachNote;
use crate::render;

/// What a query escapes. A list of modules stays readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b',');

/// A ready-made bomb. Choosing it fills in every field but the seed.
pub(super) struct Preset {
    pub(super) name: &'static str,
    pub(super) hint: &'static str,
    /// Its fields, as [`SetupForm::query`] writes them.
    pub(super) query: &'static str,
}

/// The form, as it was filled in.
#[derive(Debug)]
pub struct SetupForm {
    typed_seed: String,
    reading: Result<RuleSeed, TypedSeedError>,
    pub(super) counts: Vec<Count>,
    pub(super) pool: BTreeSet<ModuleId>,
    pub(super) pool_error: Option<&'static str>,
    setup: Option<Setup>,
}

/// A field for a number.
#[derive(Debug)]
pub(super) struct Count {
    pub(super) name: &'static str,
    pub(super) label: &'static str,
    pub(super) min: u8,
    pub(super) max: u8,
    pub(super) text: String,
    pub(super) error: Option<String>,
}

/// What the form's script is told about its fields.
#[derive(Debug, Serialize)]
pub struct Checked {
    query: String,
    seed: String,
    notice: Option<String>,
    errors: BTreeMap<&'static str, String>,
    card: String,
    reach: String,
    packet: Option<String>,
    preset: Option<&'static str>,
}

/// Reads fields one by one, and keeps each number's field as it goes.
struct Reader<'a> {
    fields: &'a [(String, String)],
    counts: Vec<Count>,
}

impl<'a> Reader<'a> {
    fn all(&self, name: &'static str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.fields.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    fn count<const MIN: u8, const MAX: u8>(
        &mut self,
        name: &'static str,
        label: &'static str,
        default: Bounded<MIN, MAX>,
    ) -> Option<Bounded<MIN, MAX>> {
        let typed = self.all(name).last();
        let count = typed.map_or(Some(default), |typed| typed.parse().ok());
        let text = count.map_or_else(|| typed.unwrap_or_default().to_owned(), |n| n.to_string());
        let error = count.is_none().then(|| format!("Use a whole number from {MIN} to {MAX}."));
        self.counts.push(Count { name, label, min: MIN, max: MAX, text, error });
        count
    }
}

impl SetupForm {
    pub(super) const PRESETS: [Preset; 3] = [
        Preset {
            name: "Easy",
            hint: "3 quick modules",
            query: "modules=3&needy=0&minutes=6&strikes=3\
                    &pool=wires,big-button,glyph-keypad,color-echo",
        },
        Preset {
            name: "Medium",
            hint: "5 of any kind",
            query: "modules=5&needy=0&minutes=8&strikes=3",
        },
        Preset {
            name: "Hard",
            hint: "8, and 1 needy",
            query: "modules=8&needy=1&minutes=10&strikes=3",
        },
    ];

    /// Reads a query or a form's body. A field that is missing has its default.
    pub fn read(fields: &[(String, String)]) -> Self {
        Self::over(RuleSeed::STANDARD, &Setup::default(), fields)
    }

    /// The form that asks for just this.
    pub fn of(seed: RuleSeed, setup: &Setup) -> Self {
        Self::over(seed, setup, &[])
    }

    fn over(seed: RuleSeed, defaults: &Setup, fields: &[(String, String)]) -> Self {
        let mut reader = Reader { fields, counts: Vec::new() };
        let modules = reader.count("modules", "Modules", defaults.modules);
        let needy = reader.count("needy", "Needy modules", defaults.needy);
        let minutes = reader.count("minutes", "Minutes", defaults.minutes);
        let strikes = reader.count("strikes", "Strikes", defaults.strikes);

        // A link has one `pool` with commas, and a form has one for each tick.
        let names = reader.all("pool").flat_map(|list| list.split(',')).map(str::trim);
        let ids: Vec<_> = names.filter(|name| !name.is_empty()).map(str::parse).collect();
        let ticked: BTreeSet<_> = match reader.all("pool").next() {
            Some(_) => ids.iter().flatten().copied().collect(),
            None => defaults.pool.modules().clone(),
        };
        let pool = if ids.iter().all(Result::is_ok) {
            Pool::try_from(ticked.clone()).or(Err("Tick at least one regular module."))
        } else {
            Err("The link names a module that does not exist. Tick the ones that you want.")
        };

        let typed_seed = reader.all("seed").last().map_or_else(|| seed.to_string(), str::to_owned);
        let pool_error = pool.as_ref().err().copied();
        let setup = || {
            let (modules, needy, minutes, strikes) = (modules?, needy?, minutes?, strikes?);
            Some(Setup { modules, needy, minutes, strikes, pool: pool.ok()? })
        };
        Self {
            reading: read_typed_seed(&typed_seed),
            typed_seed,
            counts: reader.counts,
            pool: ticked,
            pool_error,
            setup: setup(),
        }
    }

    /// The seed in use, pulled back into range if need be. Text that is no number has none.
    pub fn seed(&self) -> Option<RuleSeed> {
        self.reading.map_or_else(TypedSeedError::nearest, Some)
    }

    /// What to deal, unless a field is wrong.
    pub fn settings(&self) -> Option<(RuleSeed, Setup)> {
        self.seed().zip(self.setup.clone())
    }

    /// What stands in the seed's field.
    pub(super) fn seed_text(&self) -> String {
        self.seed().map_or_else(|| self.typed_seed.clone(), |seed| seed.to_string())
    }

    /// Says that the seed was pulled back, if it was.
    pub(super) fn pull_back(&self) -> Option<String> {
        let cause = self.reading.err()?;
        Some(format!("{cause} Changed to manual {}.", cause.nearest()?.grouped()))
    }

    pub(super) fn seed_error(&self) -> Option<String> {
        self.reading.err().filter(|_| self.seed().is_none()).map(|cause| cause.to_string())
    }

    /// The path of the packet with every module that these settings can deal, unless one is wrong.
    pub(super) fn packet(&self) -> Option<String> {
        let (seed, setup) = self.settings()?;
        let ids: Vec<_> = setup.dealable().into_iter().map(ModuleId::name).collect();
        Some(format!("/packet/{seed}?modules={}", ids.join(",")))
    }

    /// The name of the preset that the fields match.
    pub(super) fn preset(&self) -> Option<&'static str> {
        let query = self.query_with("");
        let fields = query.strip_prefix("seed=&")?;
        Self::PRESETS.iter().find(|preset| preset.query == fields).map(|preset| preset.name)
    }

    /// The settings as the query of a link.
    pub fn query(&self) -> String {
        self.query_with(&self.seed_text())
    }

    /// The same with the seed as it was typed, for a page that must still say it was pulled back.
    pub fn query_before_pull_back(&self) -> String {
        self.pull_back().map_or_else(|| self.query(), |_| self.query_with(&self.typed_seed))
    }

    /// The fields that ask for these settings, but for the seed. A full pool is left out.
    pub(super) fn fields(&self) -> Vec<(&'static str, String)> {
        let pool: Vec<_> = self.pool.iter().map(|id| id.name()).collect();
        let pool = (pool.len() < ModuleId::ALL.len()).then(|| ("pool", pool.join(",")));
        self.counts.iter().map(|count| (count.name, count.text.clone())).chain(pool).collect()
    }

    fn query_with(&self, seed: &str) -> String {
        let fields = [("seed", seed.to_owned())].into_iter().chain(self.fields());
        let pairs =
            fields.map(|(name, text)| format!("{name}={}", utf8_percent_encode(&text, ESCAPED)));
        pairs.collect::<Vec<_>>().join("&")
    }

    /// What the form's script needs to show these fields as a fresh page would.
    pub fn checked(&self, card: &ManualCard) -> Checked {
        let counts = self.counts.iter().map(|count| (count.name, count.error.clone()));
        let others = [("seed", self.seed_error()), ("pool", self.pool_error.map(str::to_owned))];
        Checked {
            query: self.query(),
            seed: self.seed_text(),
            notice: self.pull_back(),
            errors: counts.chain(others).filter_map(|(name, error)| Some((name, error?))).collect(),
            card: render(card),
            reach: render(&ReachNote { reach: &card.reach }),
            packet: self.packet(),
            preset: self.preset(),
        }
    }
}
