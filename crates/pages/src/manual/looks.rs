//! How a Defuser, who does not know the modules' names, describes each one.

use fusebook_engine::ModuleId;

pub(super) struct Looks {
    /// A few words for the picture index.
    pub(super) caption: &'static str,
    /// Phrases that "Find a module" matches.
    pub(super) heard_as: &'static str,
}

impl Looks {
    pub(super) fn of(module: ModuleId) -> Self {
        let (caption, heard_as) = match module {
            ModuleId::Wires => (
                "3 to 6 straight wires",
                "simple plain straight horizontal colored wires, cables, cut, three four five six",
            ),
            ModuleId::BigButton => (
                "One button with a word",
                "one large round colored button, word, strip, tap, hold, press, red blue yellow \
                 white green, bypass eject ignite launch panic",
            ),
            ModuleId::GlyphKeypad => (
                "Four symbols",
                "four 4 symbols, icons, pictures, drawings, signs, shapes, keys, buttons",
            ),
            ModuleId::ColorEcho => (
                "Four flashing colors",
                "four 4 flashing colors, colours, colored pads, blinking squares, buttons, lights, \
                 sequence, red blue green yellow",
            ),
            ModuleId::WordGrid => (
                "A word over six words",
                "six 6 words, buttons, display, screen, sound alike, homophones",
            ),
            ModuleId::Recall => (
                "A digit over four digits",
                "four 4 numbers, digits, numbered buttons, big number, display, screen, memory, \
                 stages, 1 2 3",
            ),
            ModuleId::Blinker => (
                "A flashing lamp, a tuner",
                "one flashing light, blinking light, lamp, bulb, morse code, dots, dashes, radio, \
                 frequency, tuner, MHz, send",
            ),
            ModuleId::TangledWires => (
                "Crossing wires, stars",
                "crossing crossed striped vertical messy wires, cables, stars, lights, LEDs, cut",
            ),
            ModuleId::WirePanels => (
                "Wires to A, B and C",
                "wires, cables, A B C, ABC, 1 2 3, posts, next, sequence, cut",
            ),
            ModuleId::Labyrinth => (
                "A grid with a flag",
                "maze, grid, map, dots, rings, circles, flag, four arrows, squares",
            ),
            ModuleId::Passcode => (
                "Five letter wheels",
                "five 5 letters, wheels, password, combination lock, spell a word, arrows, enter",
            ),
            ModuleId::PressureVent => {
                ("A yes-or-no question", "question, prompt, yes or no, screen, needy, countdown")
            }
            ModuleId::DischargeLever => (
                "A lever and a gauge",
                "handle, switch, gauge, meter, bar filling up, charging, pull, hold, needy",
            ),
            ModuleId::DialAlignment => (
                "A dial, twelve lights",
                "knob, pointer, arrow, twelve 12 lights, LEDs, two rows, turn, needy, countdown",
            ),
        };
        Self { caption, heard_as }
    }
}
