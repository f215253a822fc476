//! Pawn structure and passed pawns, a whole file at a time.

use super::terms::{ONE, Pair, Term};
use super::{Cover, Evaluator};
use crate::board::{Color, Square};
use crate::play::Position;

/// What a pawn's prospects count for, in sixteenths, by the steps that it still has to make.
pub(super) fn prospects(steps_left: u8) -> i32 {
    [0, 16, 10, 6, 3, 2, 2, 1, 1, 1, 1, 1].get(usize::from(steps_left)).copied().unwrap_or(0)
}

#[derive(Clone)]
pub(super) struct Pawns {
    /// For each colour and file, from the one left of the board on, a bit for each rank with a pawn.
    ranks: [[u32; Square::MAX_SIDE as usize + 2]; 2],
    /// For each colour, a bit for each file with a pawn.
    files: [u32; 2],
}

impl Pawns {
    pub const NONE: Pawns = Pawns { ranks: [[0; _]; _], files: [0; _] };

    #[inline]
    pub fn clear(&mut self, file: u8) {
        for color in [0, 1] {
            self.ranks[color][usize::from(file) + 1] = 0;
            self.files[color] &= !(1 << file);
        }
    }

    #[inline]
    pub fn add(&mut self, color: Color, file: u8, rank: u8) {
        self.ranks[color as usize][usize::from(file) + 1] |= 1 << rank;
        self.files[color as usize] |= 1 << file;
    }

    #[inline]
    pub fn any(&self, color: Color) -> bool {
        self.files[color as usize] != 0
    }

    /// Whether a side has pawns, but none on this file.
    #[inline]
    pub fn leave_open(&self, color: Color, file: u8) -> bool {
        self.any(color) & (self.files[color as usize] >> file & 1 == 0)
    }

    #[inline(always)]
    pub fn score(
        &self,
        eval: &Evaluator,
        position: &Position,
        color: Color,
        cover: &Cover,
    ) -> Pair {
        let (ours, theirs, mut files) =
            (&self.ranks[color as usize], &self.ranks[!color as usize], self.files[color as usize]);
        let isolated = (files & !(files << 1 | files >> 1)).count_ones();
        let (mut score, mut supported, mut abreast, mut doubled) = (Pair::default(), 0, 0, 0);
        while files != 0 {
            let file = (files.trailing_zeros() as usize).min(ours.len() - 3);
            files &= files - 1;
            let (pawns, beside) = (ours[file + 1], ours[file] | ours[file + 2]);
            let (front, guarded) = match color {
                Color::White => (31 - pawns.leading_zeros(), beside << 1),
                Color::Black => (pawns.trailing_zeros(), beside >> 1),
            };
            supported += (pawns & guarded).count_ones();
            abreast += (pawns & beside).count_ones();
            doubled += pawns.count_ones() - 1;
            let ahead = if color == Color::White { !1 << front } else { (1 << front) - 1 };
            if (theirs[file] | theirs[file + 1] | theirs[file + 2]) & ahead == 0 {
                score += passed(eval, position, color, file as u8, front as u8, cover);
            }
        }
        score
            + eval.term(Term::PawnSupported, supported as i32 * ONE)
            + eval.term(Term::PawnAbreast, abreast as i32 * ONE)
            + eval.term(Term::PawnIsolated, isolated as i32 * ONE)
            + eval.term(Term::PawnDoubled, doubled as i32 * ONE)
    }
}

fn passed(
    eval: &Evaluator,
    position: &Position,
    color: Color,
    file: u8,
    rank: u8,
    cover: &Cover,
) -> Pair {
    let board = position.board();
    let next = Square::new(file, rank.wrapping_add_signed(color.forward()));
    let Some(next) =
        next.filter(|&next| board.contains(next) && !position.promotions(color).is_empty())
    else {
        return Pair::default();
    };
    let prospects = prospects(board.depth(!color, next) + 1);
    let free = board.is_empty(next) & !cover.by(!color, next);
    let far =
        |color| board.king(color).map_or(0, |king| i32::from(eval.distance(king, next).min(5)));
    eval.term(Term::Passed, prospects)
        + eval.term(Term::PassedAndFree, prospects * i32::from(free))
        + eval.term(Term::PassedFarFromEnemyKing, prospects * far(!color))
        + eval.term(Term::PassedFarFromOwnKing, prospects * far(color))
}
