//! Pawn structure and passed pawns.

use arrayvec::ArrayVec;

use super::terms::{ONE, Pair, Term};
use super::{Cover, Evaluator, cover};
use crate::board::{Board, ByColor, Cell, Color, Offset, Square};
use crate::catalogue::Kind;
use crate::play::Position;

/// What a pawn's prospects count for, in sixteenths, by the steps that it still has to make.
const PROSPECTS: [i32; 20] = [0, 16, 10, 6, 3, 2, 2, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0];

pub(super) struct Pawns {
    squares: ByColor<ArrayVec<Square, { Board::MAX_SQUARES }>>,
    /// For each file, from the one left of the board on, a bit for each rank that has a pawn.
    files: ByColor<[u32; 32]>,
}

impl Pawns {
    /// Finds the pawns, and adds what they attack to `cover`.
    #[inline(always)]
    pub fn survey(evaluator: &Evaluator, position: &Position, cover: &mut Cover) -> Pawns {
        let board = position.board();
        let mut pawns = Pawns { squares: ByColor::default(), files: ByColor::default() };
        for color in Color::ALL {
            if !position.armed_kinds(board, color).contains(Kind::Pawn) {
                continue;
            }
            for &square in board.occupied(color) {
                if board.cell(square).is(Kind::Pawn) {
                    let spot = evaluator.spot(square);
                    pawns.squares[color].push(square);
                    pawns.files[color][usize::from(spot.file + 1) % 32] |= 1 << spot.rank;
                    for side in [-1, 1] {
                        cover.add(
                            color,
                            square + Offset::new((side, color.forward())),
                            cover::PAWN,
                        );
                    }
                }
            }
        }
        pawns
    }

    pub fn count(&self, color: Color) -> i32 {
        self.squares[color].len() as i32
    }

    /// Whether a side has pawns, but none on this file.
    #[inline]
    pub fn leave_open(&self, color: Color, file: u8) -> bool {
        self.on_file(color, file + 1) == 0 && self.count(color) > 0
    }

    #[inline]
    fn on_file(&self, color: Color, padded_file: u8) -> u32 {
        self.files[color][usize::from(padded_file) % 32]
    }

    #[inline]
    pub fn score(
        &self,
        eval: &Evaluator,
        position: &Position,
        color: Color,
        cover: &Cover,
    ) -> Pair {
        let board = position.board();
        let mut score = Pair::default();
        for &square in &self.squares[color] {
            let spot = eval.spot(square);
            let (ahead, steps_left) = match color {
                Color::White => (!1 << spot.rank, board.size() - 1 - spot.rank),
                Color::Black => ((1 << spot.rank) - 1, spot.rank),
            };
            let beside =
                |color| self.on_file(color, spot.file) | self.on_file(color, spot.file + 2);
            let prospects = PROSPECTS[usize::from(steps_left) % PROSPECTS.len()];
            let doubled = self.on_file(color, spot.file + 1) & ahead != 0;
            score += eval.term(Term::PawnAdvance, prospects)
                + eval.term(Term::PawnCentre, i32::from(spot.centre).pow(3) / (ONE * ONE))
                + eval.flag(Term::PawnSupported, cover.at(color, square) & cover::PAWN != 0)
                + eval.flag(Term::PawnAbreast, beside(color) >> spot.rank & 1 != 0)
                + eval.flag(Term::PawnIsolated, beside(color) == 0)
                + eval.flag(Term::PawnDoubled, doubled);

            let opposed = (beside(!color) | self.on_file(!color, spot.file + 1)) & ahead != 0;
            if !opposed && !doubled && !position.promotions(color).is_empty() {
                let next = square + Offset::new((0, color.forward()));
                let free = board.cell(next) == Cell::EMPTY && !cover.by(!color, next);
                let far =
                    |color| board.king(color).map_or(0, |king| eval.distance(king, next).min(5));
                score += eval.term(Term::Passed, prospects)
                    + eval.term(Term::PassedAndFree, prospects * i32::from(free))
                    + eval.term(Term::PassedFarFromEnemyKing, prospects * i32::from(far(!color)))
                    + eval.term(Term::PassedFarFromOwnKing, prospects * i32::from(far(color)));
            }
        }
        score
    }
}
