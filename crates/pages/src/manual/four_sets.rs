//! Where Tangled Wires' 16 cells stand, in its diagram and in its table.

use fusebook_engine::modules::tangled_wires::{Fact, Facts, Letter};

/// One of the diagram's four ellipses, which are all one size.
pub(super) struct Oval {
    pub(super) fact: Fact,
    pub(super) label: &'static str,
    pub(super) label_at: (u16, u16),
    pub(super) center: (u16, u16),
    /// Degrees clockwise.
    pub(super) tilt: i8,
}

pub(super) const OVALS: [Oval; 4] = [
    Oval { fact: Fact::Red, label: "Red", label_at: (36, 68), center: (146, 200), tilt: 42 },
    Oval { fact: Fact::Blue, label: "Blue", label_at: (130, 22), center: (200, 156), tilt: 42 },
    Oval { fact: Fact::Star, label: "Star", label_at: (270, 22), center: (200, 156), tilt: -42 },
    Oval { fact: Fact::Light, label: "Lit", label_at: (364, 68), center: (254, 200), tilt: -42 },
];

/// Where a cell's word goes: the point of its region that is farthest from any outline.
pub(super) fn place(facts: Facts) -> (u16, u16) {
    #[rustfmt::skip]
    const PLACES: [(u16, u16); 16] = [
        (44, 296),  (56, 156),  (136, 64),  (98, 106),
        (264, 64),  (104, 222), (200, 92),  (142, 146),
        (344, 156), (200, 290), (296, 222), (250, 252),
        (302, 106), (150, 252), (258, 146), (200, 204),
    ];
    PLACES[facts.index()]
}

/// A row or column of the table: its heading, and the facts that it stands for.
type Heading = (&'static str, &'static [Fact]);

pub(super) const ROWS: [Heading; 4] = [
    ("White (W)", &[]),
    ("Red (R)", &[Fact::Red]),
    ("Blue (B)", &[Fact::Blue]),
    ("Red and blue (RB)", &[Fact::Red, Fact::Blue]),
];

pub(super) const COLUMNS: [Heading; 4] = [
    ("No star, unlit", &[]),
    ("Star, unlit", &[Fact::Star]),
    ("No star, lit", &[Fact::Light]),
    ("Star, lit", &[Fact::Star, Fact::Light]),
];

/// The cell where a row and a column meet.
pub(super) fn cell(row: &[Fact], column: &[Fact]) -> Facts {
    Facts::of(&[row, column].concat())
}

/// What a cell prints. The engine's letters would mislead: B is blue on the bomb, and L looks like
/// "lit".
pub(super) fn word(letter: Letter) -> &'static str {
    match letter {
        Letter::Cut => "Cut",
        Letter::Leave => "Leave",
        Letter::Serial => "Serial",
        Letter::Port => "Port",
        Letter::Batteries => "Battery",
    }
}
