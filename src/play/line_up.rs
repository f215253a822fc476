//! The line-up: as chess begins, pieces fall back to their camp, and loose atoms become pawns.

use crate::board::{Board, Color, Square, Unit};
use crate::catalogue::Kind;
use crate::rules::Rules;

/// Where both armies would stand if chess began on some board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineUp {
    /// Every piece, even one that stays where it is.
    pub pieces: Vec<LinedUp>,
    /// The pawns that the loose atoms become.
    pub pawns: Vec<(Square, Unit)>,
}

/// One piece's way to its camp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinedUp {
    /// The piece.
    pub unit: Unit,
    /// Where it stood.
    pub from: Square,
    /// Where it begins chess.
    pub to: Square,
}

impl LineUp {
    pub(crate) fn of(rules: &Rules, board: &Board) -> LineUp {
        let mut line_up = LineUp::default();
        for color in Color::ALL {
            line_up.place_pieces(rules, board, color);
            line_up.place_pawns(rules, board, color);
        }
        line_up
    }

    /// Every unit of the board on which chess would begin.
    pub(crate) fn units(&self) -> impl Iterator<Item = (Square, Unit)> {
        let pieces = self.pieces.iter().map(|piece| (piece.to, piece.unit));
        pieces.chain(self.pawns.iter().copied())
    }

    pub(crate) fn board(&self, rules: &Rules) -> Board {
        let mut board = rules.empty_board();
        self.units().for_each(|(square, unit)| board.put(square, unit.into()));
        board
    }

    /// Where the piece comes from that lines up on a square. `None` for a pawn.
    pub(crate) fn origin(&self, square: Square) -> Option<Square> {
        self.pieces.iter().find(|piece| piece.to == square).map(|piece| piece.from)
    }

    fn place_pieces(&mut self, rules: &Rules, board: &Board, color: Color) {
        let mut pieces = Vec::from_iter(board.pieces(color));
        pieces.sort_unstable_by_key(|&from| {
            (!board.cell(from).is(Kind::King), board.depth(color, from), from.file())
        });
        let camp = (0..rules.home() - 1).flat_map(|depth| board.rank(color, depth));
        let mut free = Vec::from_iter(camp);
        for from in pieces {
            let nearest = free.iter().copied().min_by_key(|&to| {
                let files = to.file().abs_diff(from.file());
                (files, board.depth(color, to), off_centre(board, to), to.file())
            });
            if let (Some(to), Some(unit)) = (nearest, board.unit_at(from)) {
                free.retain(|&square| square != to);
                self.pieces.push(LinedUp { unit, from, to });
            }
        }
    }

    fn place_pawns(&mut self, rules: &Rules, board: &Board, color: Color) {
        let loose = board.occupied(color).iter().filter(|&&at| board.cell(at).is_atom_or_pile());
        let atoms = loose.filter_map(|&at| board.unit_at(at)).map(|unit| rules.atoms_in(unit.form));
        let count: u16 = atoms.map(|atoms| atoms.total()).sum();

        let king = self.pieces.iter().find(|piece| piece.unit == Unit::new(color, Kind::King));
        let mut front = Vec::from_iter(board.rank(color, rules.home() - 1));
        front.sort_unstable_by_key(|&square| {
            let from_king = king.map(|king| king.to.file().abs_diff(square.file()));
            (from_king, off_centre(board, square), square.file())
        });
        let pawn = Unit::new(color, rules.pawn());
        self.pawns.extend(front.into_iter().take(count.into()).map(|square| (square, pawn)));
    }
}

/// The distance from the middle file, in half files, since an even board has none.
fn off_centre(board: &Board, square: Square) -> u8 {
    (2 * square.file()).abs_diff(board.size() - 1)
}
