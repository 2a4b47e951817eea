//! The Experts, who have the page and have never seen the bomb. They know nothing of the engine.
//!
//! Each reads a module's section from its heading to its end, and refuses any sentence that it does
//! not know. So whoever rewords a section rewords its Expert too, and sees there whether the Expert
//! still does what the sentence says.

mod basics;
mod big_button;
mod blinker;
mod color_echo;
mod dial_alignment;
mod discharge_lever;
mod glyph_keypad;
mod labyrinth;
mod lines;
mod passcode;
mod pressure_vent;
mod recall;
mod tangled_wires;
mod wire_panels;
mod wires;
mod word_grid;

use self::basics::Basics;
use crate::defuser::Defuser;
use crate::fault::{Fault, Reading, insist, only, witness};
use crate::page::{Drawing, Page, Section};

trait Expert {
    /// Reads what follows the heading and the picture.
    fn read(section: &mut Section, known: &Known) -> Reading<Self>
    where
        Self: Sized;

    /// Talks the Defuser through a regular module, or through one call of a needy one.
    fn guide(&self, defuser: &mut Defuser) -> Reading;

    /// Holds a needy module to the page's timings, to the millisecond, while nothing else happens.
    fn time(&self, _defuser: &mut Defuser) -> Reading {
        Ok(())
    }
}

/// What an Expert knows before reading a module's rules.
struct Known<'a> {
    basics: &'a Basics,
    picture: Drawing<'a>,
}

impl Known<'_> {
    /// The name of a button, which the module's picture must show too.
    fn button(&self, name: String) -> Reading<String> {
        insist!(self.picture.shows(&name), "the picture has no button {name}");
        Ok(name)
    }
}

type Hire = fn(&mut Section, &Known) -> Reading<Box<dyn Expert>>;

fn hire<E: Expert + 'static>(section: &mut Section, known: &Known) -> Reading<Box<dyn Expert>> {
    Ok(Box::new(E::read(section, known)?))
}

/// Each module's heading, the tag beside it, and its Expert.
const SECTIONS: [(&str, &str, Hire); 14] = [
    ("Wires", "", hire::<wires::Wires>),
    ("Big Button", "", hire::<big_button::BigButton>),
    ("Glyph Keypad", "", hire::<glyph_keypad::GlyphKeypad>),
    ("Color Echo", "", hire::<color_echo::ColorEcho>),
    ("Word Grid", "", hire::<word_grid::WordGrid>),
    ("Recall", "", hire::<recall::Recall>),
    ("Blinker", "", hire::<blinker::Blinker>),
    ("Tangled Wires", "", hire::<tangled_wires::TangledWires>),
    ("Wire Panels", "", hire::<wire_panels::WirePanels>),
    ("Labyrinth", "", hire::<labyrinth::Labyrinth>),
    ("Passcode", "", hire::<passcode::Passcode>),
    ("Pressure Vent", "Needy", hire::<pressure_vent::PressureVent>),
    ("Discharge Lever", "Needy", hire::<discharge_lever::DischargeLever>),
    ("Dial Alignment", "Needy", hire::<dial_alignment::DialAlignment>),
];

pub(crate) struct Experts {
    basics: Basics,
    team: Vec<(&'static str, Box<dyn Expert>)>,
}

impl Experts {
    pub(crate) fn read(page: &Page) -> Reading<Self> {
        let basics = Basics::read(page)?;
        let mut team = Vec::new();
        for (number, (title, tag, hire)) in (2..).zip(SECTIONS) {
            let read = || {
                let mut section = page.section(title)?;
                let [] = section.says(&format!("{number}\n{title}\n{tag} {}", basics.stamp))?;
                let known = Known { basics: &basics, picture: section.drawing()? };
                let expert = hire(&mut section, &known)?;
                if section.is_at("Practice {}") {
                    let [_link] = section.says("Practice {}")?;
                }
                section.end().map(|()| expert)
            };
            let name_section = |fault| match fault {
                Fault::Refused(why) | Fault::Misled(why) => {
                    Fault::Refused(format!("{title}: {why}"))
                }
                strike @ Fault::Strike(_) => strike,
            };
            team.push((title, read().map_err(name_section)?));
        }
        Ok(Self { basics, team })
    }

    fn expert(&self, defuser: &Defuser) -> Reading<&dyn Expert> {
        let found = self.team.iter().filter(|(title, _)| *title == defuser.module());
        only(found.map(|(_, expert)| &**expert), "section")
    }

    /// Solves the regular module that the Defuser has turned to.
    pub(crate) fn solve(&self, defuser: &mut Defuser) -> Reading {
        self.basics.compare(defuser)?;
        self.expert(defuser)?.guide(defuser)?;
        witness!(defuser.is_solved(), "all is done, but the module is not solved");
        Ok(())
    }

    pub(crate) fn tend(&self, defuser: &mut Defuser) -> Reading {
        self.expert(defuser)?.guide(defuser)
    }

    pub(crate) fn time(&self, defuser: &mut Defuser) -> Reading {
        self.expert(defuser)?.time(defuser)
    }
}
