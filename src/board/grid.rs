use std::fmt;

use arrayvec::ArrayVec;

use super::square::CELLS;
use super::{ByColor, Cell, Color, Hands, Square, Unit};
use crate::catalogue::{Kind, KindSet};

/// The units on a square board, and in hand. Only this type changes cells, unit lists and the hash.
#[derive(Clone)]
pub struct Board {
    size: u8,
    cells: [Cell; CELLS],
    occupied: ByColor<ArrayVec<Square, { Board::MAX_SQUARES }>>,
    /// Where each occupied square stands in its owner's list.
    slots: [u16; CELLS],
    kings: ByColor<Option<Square>>,
    /// Only in shogi.
    hands: Option<Hands>,
    hash: u64,
    /// The parts of the hash that come from White's pieces, from Black's, and from all pawns.
    partial_hashes: [u64; 3],
}

impl Board {
    pub(crate) const MAX_SQUARES: usize = (Square::MAX_SIDE as usize).pow(2);

    pub(crate) fn empty(size: u8) -> Board {
        let mut board = Board {
            size,
            cells: [Cell::PADDING; CELLS],
            occupied: ByColor::default(),
            slots: [0; CELLS],
            kings: ByColor::default(),
            hands: None,
            hash: 0,
            partial_hashes: [0; 3],
        };
        for square in board.squares() {
            board.cells[square.index()] = Cell::EMPTY;
        }
        board
    }

    /// The same board with two empty hands, to which whatever is captured goes.
    pub(crate) fn with_hands(self) -> Board {
        Board { hands: Some(Hands::default()), ..self }
    }

    /// The number of files, and of ranks.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Whether the board is large enough to have this square.
    pub fn contains(&self, square: Square) -> bool {
        self.cell(square) != Cell::PADDING
    }

    /// Every square, in order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        (0..size).flat_map(move |file| (0..size).filter_map(move |rank| Square::new(file, rank)))
    }

    /// What stands on a square.
    pub fn unit_at(&self, square: Square) -> Option<Unit> {
        self.cell(square).unit()
    }

    /// Every unit with its square, in the order of the squares.
    pub fn units(&self) -> impl Iterator<Item = (Square, Unit)> {
        self.squares().filter_map(|square| Some((square, self.unit_at(square)?)))
    }

    /// Where a side's king stands, once it has one.
    pub fn king(&self, color: Color) -> Option<Square> {
        self.kings[color]
    }

    /// The pieces in hand, if the rules are shogi's.
    #[inline]
    pub fn hands(&self) -> Option<&Hands> {
        self.hands.as_ref()
    }

    #[inline]
    pub(crate) fn kinds_in_hand(&self, color: Color) -> KindSet {
        self.hands().map_or(KindSet::NONE, |hands| hands.kinds(color))
    }

    /// Adds so many of a unit's plain kind to a hand, or takes them from it. Atoms and piles are
    /// never held.
    pub(crate) fn change_hand(&mut self, color: Color, unit: Cell, by: i16) {
        let (Some(hands), Some(kind)) = (&mut self.hands, unit.prize()) else { return };
        let before = hands.count(color, kind);
        let after = before.wrapping_add_signed(by);
        hands.set(color, kind, after);
        self.hash ^= hand_key(color, kind, before) ^ hand_key(color, kind, after);
    }

    #[inline]
    pub(crate) fn cell(&self, square: Square) -> Cell {
        self.cells[square.index()]
    }

    #[inline]
    pub(crate) fn is_empty(&self, square: Square) -> bool {
        self.cell(square).is_empty()
    }

    /// A side's squares, in an order that depends on how the board came about.
    #[inline]
    pub(crate) fn occupied(&self, color: Color) -> &[Square] {
        &self.occupied[color]
    }

    /// The squares of a side's units that are neither atoms nor piles.
    pub(crate) fn pieces(&self, color: Color) -> impl Iterator<Item = Square> {
        self.occupied(color).iter().copied().filter(|&square| !self.cell(square).is_atom_or_pile())
    }

    /// A promoted piece counts as its plain kind.
    pub(crate) fn kinds(&self, color: Color) -> KindSet {
        let kinds = self.occupied(color).iter().filter_map(|&square| self.unit_at(square)?.kind());
        kinds.map(Kind::plain).collect()
    }

    /// How many ranks lie between a side's edge and this square.
    #[inline]
    pub(crate) fn depth(&self, color: Color, square: Square) -> u8 {
        match color {
            Color::White => square.rank(),
            Color::Black => self.size - 1 - square.rank(),
        }
    }

    /// The squares that lie so many ranks from a side's edge, from file a onward.
    pub(crate) fn rank(&self, color: Color, depth: u8) -> impl Iterator<Item = Square> + use<> {
        let rank = if color == Color::White { depth } else { self.size - 1 - depth };
        (0..self.size).filter_map(move |file| Square::new(file, rank))
    }

    pub(crate) fn is_last_rank(&self, color: Color, square: Square) -> bool {
        self.depth(!color, square) == 0
    }

    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// Hashes of White's units but its pawns, of Black's, and of all pawns.
    #[cfg(feature = "computer")]
    pub(crate) fn partial_hashes(&self) -> [u64; 3] {
        self.partial_hashes
    }

    /// Adds a unit to the hashes, or takes it out again.
    #[inline]
    fn toggle_hashes(&mut self, square: Square, cell: Cell) {
        let key = key(square, cell);
        let part = if cell.is_in(KindSet::PAWNS) { 2 } else { cell.owner() as usize };
        self.hash ^= key;
        self.partial_hashes[part] ^= key;
    }

    /// A 48-bit digest of the colours alone. Position texts store these, so it must never change.
    pub(crate) fn color_fingerprint(&self) -> u64 {
        let stone = |color: Color, square: &Square| {
            scramble(
                (color as u64 + 1) << 16 | u64::from(square.file()) << 8 | u64::from(square.rank()),
            )
        };
        let side =
            |color| self.occupied(color).iter().fold(0, |sum, square| sum ^ stone(color, square));
        (side(Color::White) ^ side(Color::Black)) >> 16
    }

    /// Lists the units in the order of their squares, however the board came about.
    pub(crate) fn sort_units(&mut self) {
        let unsorted = std::mem::replace(self, Board::empty(self.size));
        for (square, unit) in unsorted.units() {
            self.put(square, unit.into());
        }
        self.hands = unsorted.hands;
        self.hash = unsorted.hash;
    }

    /// Puts a unit on an empty square.
    #[inline]
    pub(crate) fn put(&mut self, square: Square, cell: Cell) {
        let owner = cell.owner();
        self.cells[square.index()] = cell;
        self.slots[square.index()] = self.occupied[owner].len() as u16;
        self.occupied[owner].push(square);
        self.toggle_hashes(square, cell);
        if cell.is(Kind::King) {
            self.kings[owner] = Some(square);
        }
    }

    /// Empties a square, and returns what it held.
    #[inline]
    pub(crate) fn take(&mut self, square: Square) -> Cell {
        let cell = self.cell(square);
        if cell.is_empty() {
            return cell;
        }
        let owner = cell.owner();
        let slot = self.slots[square.index()];
        self.occupied[owner].swap_remove(slot.into());
        if let Some(swapped) = self.occupied[owner].get(usize::from(slot)) {
            self.slots[swapped.index()] = slot;
        }
        self.cells[square.index()] = Cell::EMPTY;
        self.toggle_hashes(square, cell);
        if cell.is(Kind::King) {
            self.kings[owner] = None;
        }
        cell
    }

    /// Takes a captured unit off the board. In shogi its capturer gets it in hand.
    #[inline]
    pub(crate) fn capture(&mut self, square: Square) {
        let victim = self.take(square);
        if self.hands.is_some() {
            self.change_hand(!victim.owner(), victim, 1);
        }
    }

    /// Takes back [`Board::capture`].
    #[inline]
    pub(crate) fn uncapture(&mut self, square: Square, victim: Cell) {
        self.put(square, victim);
        if self.hands.is_some() {
            self.change_hand(!victim.owner(), victim, -1);
        }
    }

    /// Puts a unit or nothing on a square, and returns what it held.
    pub(crate) fn replace(&mut self, square: Square, cell: Cell) -> Cell {
        let before = self.take(square);
        if !cell.is_empty() {
            self.put(square, cell);
        }
        before
    }

    /// Moves a unit to an empty square, where it arrives as `arrival`.
    #[inline]
    pub(crate) fn relocate(&mut self, from: Square, to: Square, arrival: Cell) {
        let owner = arrival.owner();
        let slot = self.slots[from.index()];
        self.toggle_hashes(from, self.cell(from));
        self.toggle_hashes(to, arrival);
        self.cells[from.index()] = Cell::EMPTY;
        self.cells[to.index()] = arrival;
        self.slots[to.index()] = slot;
        self.occupied[owner][usize::from(slot)] = to;
        if arrival.is(Kind::King) {
            self.kings[owner] = Some(to);
        }
    }
}

/// A Zobrist key. It is computed rather than looked up: a table for all units on all squares would not fit the cache.
#[inline]
fn key(square: Square, cell: Cell) -> u64 {
    scramble(u64::from(cell.bits()) << 16 | square.index() as u64)
}

fn hand_key(color: Color, kind: Kind, count: u16) -> u64 {
    match count {
        0 => 0,
        _ => scramble(u64::from(count) << 48 | u64::from(Cell::of(color, kind).bits()) << 32),
    }
}

/// The output function of SplitMix64, by Steele, Lea and Flood.
#[inline]
fn scramble(seed: u64) -> u64 {
    let mixed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.hash == other.hash
            && self.kings == other.kings
            && self.hands == other.hands
            && self.cells == other.cells
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.units()).finish()
    }
}
