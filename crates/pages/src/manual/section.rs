//! The sections of a manual, and their order.

use fusebook_engine::ModuleId;

use super::looks::Looks;

/// One section. On paper it is one sheet.
#[derive(Clone, Copy)]
pub(super) enum Section {
    Introduction,
    Module(ModuleId),
    Edgework,
    Glossary,
}

impl Section {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let modules = ModuleId::ALL.map(Self::Module);
        [Self::Introduction].into_iter().chain(modules).chain([Self::Edgework, Self::Glossary])
    }

    /// Its place in the manual, from 1.
    pub(super) fn number(self) -> usize {
        Self::all().take_while(|section| section.id() != self.id()).count() + 1
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Introduction => "introduction",
            Self::Module(module) => module.name(),
            Self::Edgework => "edgework",
            Self::Glossary => "glossary",
        }
    }

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Introduction => "Introduction",
            Self::Module(module) => module.title(),
            Self::Edgework => "Edgework",
            Self::Glossary => "Glossary",
        }
    }

    pub(super) fn is_needy(self) -> bool {
        matches!(self, Self::Module(module) if module.is_needy())
    }

    /// The words by which "Find a module" knows it, besides its title.
    pub(super) fn heard_as(self) -> &'static str {
        match self {
            Self::Introduction => "help, how to play, start, pictures, index, timer, strikes",
            Self::Module(module) => Looks::of(module).heard_as,
            Self::Edgework => {
                "serial number, vowel, battery, batteries, indicators, ports, plugs, sockets, case"
            }
            Self::Glossary => "terms, meaning, definitions",
        }
    }
}
