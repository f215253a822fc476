//! Which squares each side attacks or defends, and with what. The evaluation and the move ordering
//! both read this map.

mod pawn_files;

pub(super) use pawn_files::{PawnFiles, ranks_beyond, set_bits};

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::board::{Board, ByColor, CELLS, Cell, Color, Obstacles, Offset, Square};
use crate::catalogue::{Kind, Mode};
use crate::play::Position;

/// What attacks a square, for one side. The low byte has a bit for each role of piece. The high
/// byte has one for each class of worth, from [`PAWN`] up to [`KING`], and last [`TWICE`].
pub(super) type AttackBits = u16;

pub(super) const ROLES: AttackBits = PAWN - 1;
pub(super) const PAWN: AttackBits = 1 << 8;
pub(super) const KING: AttackBits = 1 << 14;
/// More than one unit attacks the square.
pub(super) const TWICE: AttackBits = 1 << 15;
pub(super) const CLASSES: AttackBits = !ROLES & !TWICE;

/// The bit of a class of worth, counted from the pawn's 0. Units of one class are an even trade.
pub(super) const fn class_bit(class: usize) -> AttackBits {
    PAWN << class
}

/// A unit that can capture.
#[derive(Clone, Copy)]
pub(super) struct Attacker {
    pub square: Square,
    /// A count of the squares that it reaches, made while they were mapped.
    pub mobility: u32,
}

#[derive(Clone)]
pub(super) struct AttackMap {
    squares: [[AttackBits; 2]; CELLS],
    attackers: ByColor<ArrayVec<Attacker, { Board::MAX_SQUARES }>>,
    pawns: PawnFiles,
}

impl Default for AttackMap {
    fn default() -> AttackMap {
        AttackMap {
            squares: [[0; 2]; CELLS],
            attackers: ByColor::default(),
            pawns: PawnFiles::default(),
        }
    }
}

impl AttackMap {
    /// Maps a position of chess. Its [`attackers`](Self::attackers) are the units other than pawns
    /// and kings, and their mobility counts the moves to squares that no enemy pawn attacks.
    pub fn fill(&mut self, position: &Position, bits_of: impl Fn(Cell) -> AttackBits) {
        let board = position.board();
        self.clear(board.size());
        // Mobility needs the attacks of the enemy's pawns.
        for color in Color::ALL {
            self.add_pawns_and_king(position, color);
        }
        for color in Color::ALL {
            let obstacles = Obstacles::own(color);
            let count = move |map: &AttackMap, to, mode: Mode| {
                let cell = board.cell(to);
                let may_land = if cell.is_empty() { mode.moves } else { mode.captures };
                u32::from(may_land & cell.is_clear_of(obstacles) & !map.by_pawn(!color, to))
            };
            for index in 0..self.attackers[color].len() {
                let from = self.attackers[color][index].square;
                let bits = bits_of(board.cell(from));
                let mobility = self.add_piece(position, color, from, bits, count);
                self.attackers[color][index].mobility = mobility;
            }
        }
    }

    /// Maps a position with every unit among the [`attackers`](Self::attackers). Their mobility is
    /// the sum of the weights, for their side, of the squares that they attack.
    pub fn fill_weighted<Weight: Fn(Square) -> u32 + Copy>(
        &mut self,
        position: &Position,
        bits_of: impl Fn(Cell) -> AttackBits,
        weights: ByColor<Option<Weight>>,
    ) {
        let board = position.board();
        self.clear(board.size());
        for color in Color::ALL {
            let Some(weight_of) = weights[color] else { continue };
            let count = move |_: &AttackMap, to, mode: Mode| {
                weight_of(to) * u32::from(mode.captures & board.contains(to))
            };
            let armed = position.attacks().armed_kinds(color);
            for &square in board.occupied(color) {
                let unit = board.cell(square);
                if unit.is_in(armed) {
                    let mobility = self.add_piece(position, color, square, bits_of(unit), count);
                    self.attackers[color].push(Attacker { square, mobility });
                }
            }
        }
    }

    /// Takes over what another map says of each square, but not its lists of units.
    pub fn copy_squares_from(&mut self, other: &AttackMap, size: u8) {
        for cells in (0..size).filter_map(cells_of_file) {
            self.squares[cells.clone()].copy_from_slice(&other.squares[cells]);
        }
    }

    pub fn at(&self, color: Color, square: Square) -> AttackBits {
        self.squares[square.index()][color as usize]
    }

    /// Whether `color` attacks or defends a square.
    pub fn by(&self, color: Color, square: Square) -> bool {
        self.at(color, square) != 0
    }

    pub fn twice_by(&self, color: Color, square: Square) -> bool {
        self.at(color, square) & TWICE != 0
    }

    pub fn by_pawn(&self, color: Color, square: Square) -> bool {
        self.at(color, square) & PAWN != 0
    }

    /// Whether `color` attacks a square with a unit of a lower class than that of `bits`.
    pub fn by_weaker(&self, color: Color, square: Square, bits: AttackBits) -> bool {
        let lower_classes = (bits & CLASSES).saturating_sub(PAWN);
        self.at(color, square) & lower_classes != 0
    }

    pub fn is_in_check(&self, board: &Board, color: Color) -> bool {
        board.king(color).is_some_and(|king| self.by(!color, king))
    }

    pub fn attackers(&self, color: Color) -> &[Attacker] {
        &self.attackers[color]
    }

    pub fn pawns(&self) -> &PawnFiles {
        &self.pawns
    }

    /// Clears file by file, since clearing all at once is a slow call out of the wasm. What is
    /// written on the padding is never read.
    fn clear(&mut self, size: u8) {
        for file in 0..size {
            let Some(cells) = cells_of_file(file) else { break };
            self.squares[cells].fill([0; 2]);
            self.pawns.clear(file);
        }
        for color in Color::ALL {
            self.attackers[color].clear();
        }
    }

    fn add(&mut self, color: Color, square: Square, bits: AttackBits) {
        let known = &mut self.squares[square.index()][color as usize];
        // The sum carries into the top bit exactly when some bit is set already.
        let twice = known.wrapping_add(!TWICE) & TWICE;
        *known |= bits | twice;
    }

    /// Adds the attacks of a side's pawns and king, and lists its other attackers.
    fn add_pawns_and_king(&mut self, position: &Position, color: Color) {
        let board = position.board();
        let armed = position.attacks().armed_kinds(color);
        let left = Offset::new((-1, color.forward()));
        let right = Offset::new((1, color.forward()));
        for &square in board.occupied(color) {
            let unit = board.cell(square);
            if !unit.is_in(armed) {
                continue;
            }
            if unit.is(Kind::Pawn) {
                self.pawns.add(color, square.file(), square.rank());
                self.add(color, square + left, PAWN);
                self.add(color, square + right, PAWN);
            } else if unit.is(Kind::King) {
                for &step in &Offset::STEPS {
                    self.add(color, square + step, KING);
                }
            } else {
                self.attackers[color].push(Attacker { square, mobility: 0 });
            }
        }
    }

    /// Adds the attacks of the unit on `from`, and returns the sum of `count` over all that it reaches.
    fn add_piece(
        &mut self,
        position: &Position,
        color: Color,
        from: Square,
        bits: AttackBits,
        count: impl Fn(&AttackMap, Square, Mode) -> u32,
    ) -> u32 {
        let board = position.board();
        let moves = position.rules().routes.moves(board.cell(from));
        if !moves.is_plain() {
            return self.add_irregular_piece(position, color, from, bits, count);
        }
        let mut sum = 0;
        moves.each_plain_target(board, from, |to| {
            sum += count(self, to, Mode::BOTH);
            self.add(color, to, bits);
        });
        sum
    }

    /// The same for a unit that hops, or that does not capture wherever it moves.
    #[cold]
    fn add_irregular_piece(
        &mut self,
        position: &Position,
        color: Color,
        from: Square,
        bits: AttackBits,
        count: impl Fn(&AttackMap, Square, Mode) -> u32,
    ) -> u32 {
        let board = position.board();
        let moves = position.rules().routes.moves(board.cell(from));
        let mut sum = 0;
        moves.each_target(board, from, &mut |to, mode| {
            sum += count(self, to, mode);
            if mode.captures {
                self.add(color, to, bits);
            }
        });
        sum
    }
}

/// The indices of a file's squares on the largest board. A fixed length needs no loop to fill.
fn cells_of_file(file: u8) -> Option<Range<usize>> {
    let first = Square::new(file, 0)?.index();
    Some(first..first + Square::MAX_SIDE as usize + 1)
}
