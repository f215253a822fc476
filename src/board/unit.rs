use std::fmt;

use super::Color;
use crate::catalogue::{Atoms, Catalogue, Kind, KindSet, Spell};

/// What a unit is, whoever owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// An atom or a piece.
    Kind(Kind),
    /// Two to twelve atoms that are not a piece. A pile never moves.
    Pile(Atoms),
}

impl Spell for Form {
    fn spell(&self, catalogue: &Catalogue, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Form::Kind(kind) => kind.spell(catalogue, f),
            Form::Pile(_) => f.write_str("pile"),
        }
    }
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    /// Its owner.
    pub color: Color,
    /// What it is.
    pub form: Form,
}

impl Unit {
    /// An atom or a piece.
    pub const fn new(color: Color, kind: Kind) -> Unit {
        Unit { color, form: Form::Kind(kind) }
    }

    /// Its kind, unless it is a pile.
    pub const fn kind(self) -> Option<Kind> {
        match self.form {
            Form::Kind(kind) => Some(kind),
            Form::Pile(_) => None,
        }
    }
}

/// A square's contents in 16 bits: six for the kind, one for each colour, eight for a pile's atoms.
/// Padding has both colours, so that it stops either side like a unit of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u16);

/// The colours that a mover may not land on.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles(u16);

const KIND_BITS: u16 = 0x3f;
const PILE: u16 = 62;
const BOTH_COLORS: u16 = 0xc0;
const _: () = assert!(Kind::COUNT <= PILE as usize);

const fn color_bit(color: Color) -> u16 {
    0x40 << color as u16
}

impl Obstacles {
    pub const ANY_UNIT: Obstacles = Obstacles(BOTH_COLORS);

    pub const fn own(color: Color) -> Obstacles {
        Obstacles(color_bit(color))
    }
}

impl Cell {
    pub const EMPTY: Cell = Cell(KIND_BITS);
    pub const PADDING: Cell = Cell(KIND_BITS | BOTH_COLORS);

    pub const fn of(color: Color, kind: Kind) -> Cell {
        Cell(color_bit(color) | kind as u16)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == Cell::EMPTY.0
    }

    pub const fn belongs_to(self, color: Color) -> bool {
        self.0 & BOTH_COLORS == color_bit(color)
    }

    pub const fn is_clear_of(self, obstacles: Obstacles) -> bool {
        self.0 & obstacles.0 == 0
    }

    /// The kind's place in the catalogue; past its end, and below 64, for anything else.
    pub const fn kind_index(self) -> u8 {
        (self.0 & KIND_BITS) as u8
    }

    /// The same, and 64 more for White.
    pub const fn unit_index(self) -> usize {
        (self.0 & (KIND_BITS | color_bit(Color::White))) as usize
    }

    pub const fn is(self, kind: Kind) -> bool {
        self.kind_index() == kind as u8
    }

    pub const fn is_in(self, kinds: KindSet) -> bool {
        kinds.contains_index(self.kind_index())
    }

    pub const fn is_atom_or_pile(self) -> bool {
        self.is_in(KindSet::ATOMS) || self.0 & KIND_BITS == PILE
    }

    /// The owner of a cell that is known to hold a unit.
    pub const fn owner(self) -> Color {
        if self.belongs_to(Color::White) { Color::White } else { Color::Black }
    }

    pub fn unit(self) -> Option<Unit> {
        let form = match self.0 & KIND_BITS {
            PILE => Form::Pile(Atoms::new(self.0 >> 12, self.0 >> 8 & 0xf)),
            _ => Form::Kind(self.kind()?),
        };
        Some(Unit { color: self.owner(), form })
    }

    /// `None` for a pile, and where there is no unit.
    #[inline]
    pub fn kind(self) -> Option<Kind> {
        Kind::ALL.get(usize::from(self.kind_index())).copied()
    }

    /// What its capturer gets in hand in shogi: the plain piece, and nothing for an atom or a pile.
    #[inline]
    pub fn prize(self) -> Option<Kind> {
        self.kind().map(Kind::plain).filter(|kind| !kind.is_atom())
    }

    pub(super) const fn bits(self) -> u16 {
        self.0
    }
}

impl From<Unit> for Cell {
    fn from(Unit { color, form }: Unit) -> Cell {
        match form {
            Form::Kind(kind) => Cell::of(color, kind),
            Form::Pile(atoms) => {
                Cell(atoms.wazirs << 12 | atoms.ferzes << 8 | color_bit(color) | PILE)
            }
        }
    }
}
