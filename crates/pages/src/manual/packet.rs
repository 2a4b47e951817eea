//! Part of a manual: some of its modules, for one Expert or split among several.

use std::collections::BTreeSet;

use fusebook_engine::{ModuleId, NoSuchModule, RuleSeed};
use fusebook_game::split;

/// The most Experts among whom modules can be split.
pub(super) const MAX_EXPERTS: usize = 8;
/// The most characters of an unknown id that an error repeats.
const ECHO: usize = 40;

/// Which modules to print, and for whom. The default is the whole manual.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Packet {
    /// Whether it has each of [`ModuleId::ALL`].
    chosen: [bool; ModuleId::ALL.len()],
    /// How many share the modules. Each gets at least one.
    pub(super) experts: usize,
    /// The one whose share is wanted, from 1. Without one, every share follows the last.
    pub(super) expert: Option<usize>,
}

/// Why a request names no packet.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadPacket {
    /// This text is no module's id.
    #[error("There is no module {0:?}: {NoSuchModule}.")]
    UnknownModule(String),
    /// The list of modules is empty.
    #[error("Choose at least one module.")]
    NoModules,
    /// The number of Experts is none, or out of range.
    #[error("The number of Experts must be from 1 to {MAX_EXPERTS}.")]
    Experts,
    /// Some of these Experts would get nothing.
    #[error("Choose at least {0} modules for {0} Experts.")]
    TooFewModules(usize),
    /// The Expert is not one of so many.
    #[error("The Expert’s number must be from 1 to the number of Experts, which is {0}.")]
    Expert(usize),
}

impl Default for Packet {
    fn default() -> Self {
        Self { chosen: [true; _], experts: 1, expert: None }
    }
}

impl Packet {
    /// Reads the fields of an address or a command line. `modules` is ids between commas.
    ///
    /// # Errors
    ///
    /// If a field is not understood, or some Expert would get no module.
    pub fn read(
        modules: Option<&str>,
        experts: Option<&str>,
        expert: Option<&str>,
    ) -> Result<Self, BadPacket> {
        let up_to = |most, text: &str| text.parse().ok().filter(|count| (1..=most).contains(count));
        let modules = modules.map_or_else(|| Ok(ModuleId::ALL.into()), read_modules)?;
        let experts = experts.map_or(Some(1), |text| up_to(MAX_EXPERTS, text));
        let experts = experts.ok_or(BadPacket::Experts)?;
        if modules.len() < experts {
            return Err(BadPacket::TooFewModules(experts));
        }
        let expert = expert.map(|text| up_to(experts, text).ok_or(BadPacket::Expert(experts)));
        Ok(Self {
            chosen: ModuleId::ALL.map(|module| modules.contains(&module)),
            experts,
            expert: expert.transpose()?.filter(|_| experts > 1),
        })
    }

    pub(super) fn has(&self, module: ModuleId) -> bool {
        self.chosen[module as usize]
    }

    fn modules(&self) -> impl Iterator<Item = ModuleId> {
        ModuleId::ALL.into_iter().filter(|&module| self.has(module))
    }

    /// Whether it is simply the manual.
    pub fn is_whole(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn is_split(&self) -> bool {
        self.experts > 1
    }

    /// The name under which it is downloaded.
    pub fn file_name(&self, seed: RuleSeed) -> String {
        match self.expert {
            _ if self.is_whole() => format!("fusebook-manual-{seed}.html"),
            Some(expert) => format!("fusebook-packet-{seed}-expert-{expert}.html"),
            None => format!("fusebook-packet-{seed}.html"),
        }
    }

    /// The query that names one Expert's share of it, or everyone's.
    pub(super) fn query(&self, expert: Option<usize>) -> String {
        let ids: Vec<_> = self.modules().map(ModuleId::name).collect();
        let expert = expert.map(|expert| format!("&expert={expert}")).unwrap_or_default();
        format!("modules={}&experts={}{expert}", ids.join(","), self.experts)
    }

    /// Each Expert's modules.
    pub(super) fn shares(&self) -> Vec<BTreeSet<ModuleId>> {
        split(self.modules(), self.experts)
    }
}

fn read_modules(list: &str) -> Result<BTreeSet<ModuleId>, BadPacket> {
    let ids = list.split(',').map(str::trim).filter(|id| !id.is_empty());
    let unknown = |id: &str| BadPacket::UnknownModule(id.chars().take(ECHO).collect());
    let modules: BTreeSet<_> =
        ids.map(|id| id.parse().map_err(|_| unknown(id))).collect::<Result<_, _>>()?;
    if modules.is_empty() { Err(BadPacket::NoModules) } else { Ok(modules) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_fields_name_their_cause() {
        for (modules, experts, expert, error) in [
            (Some("wires,maze"), None, None, BadPacket::UnknownModule("maze".into())),
            (Some(&*"é".repeat(99)), None, None, BadPacket::UnknownModule("é".repeat(ECHO))),
            (Some(" ,"), None, None, BadPacket::NoModules),
            (None, Some("0"), None, BadPacket::Experts),
            (None, Some("9"), None, BadPacket::Experts),
            (None, Some("two"), None, BadPacket::Experts),
            (Some("wires,wires"), Some("2"), None, BadPacket::TooFewModules(2)),
            (None, Some("3"), Some("4"), BadPacket::Expert(3)),
            (None, None, Some("2"), BadPacket::Expert(1)),
        ] {
            assert_eq!(Packet::read(modules, experts, expert), Err(error));
        }
    }
}
