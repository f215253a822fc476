//! Pawn structure and passed pawns, a whole file at a time.

use super::terms::{ONE, Pair, Term};
use super::weighing::{Tally, own_edge};
use super::{Cover, Evaluator, cover};
use crate::board::{Color, Offset, Square};
use crate::play::Position;

/// What a pawn's prospects count for, in sixteenths, by the steps that it still has to make.
#[inline]
fn prospects(steps_left: u8) -> i32 {
    [0_u8, 16, 10, 6, 3, 2, 2, 1, 1, 1, 1, 1].get(usize::from(steps_left)).map_or(0, |&n| n.into())
}

/// A bit for each rank beyond `rank`, as `color` advances.
#[inline(always)]
fn beyond(color: Color, rank: u8) -> u32 {
    if color == Color::White { !1 << rank } else { (1 << rank) - 1 }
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

    #[inline]
    pub fn leave_open(&self, color: Color, file: u8) -> bool {
        self.files[color as usize] >> file & 1 == 0
    }

    /// The ranks of a side's pawns on a file, and on the two beside it.
    #[inline(always)]
    fn at(&self, color: Color, file: u8) -> (u32, u32) {
        let ranks = &self.ranks[color as usize];
        let file = usize::from(file).min(ranks.len() - 3);
        (ranks[file + 1], ranks[file] | ranks[file + 2])
    }

    /// Whether a pawn of `color` could come to attack a square by advancing.
    #[inline(always)]
    pub fn may_attack(&self, color: Color, file: u8, rank: u8) -> bool {
        self.at(color, file).1 & beyond(!color, rank) != 0
    }

    /// How many ranks from `rank` the nearest pawn of `owner` stands, as `color` advances.
    #[inline(always)]
    pub fn gap_ahead(&self, owner: Color, color: Color, file: u8, rank: u8) -> usize {
        let pawns = self.at(owner, file).0;
        (match color {
            Color::White => (pawns >> rank).trailing_zeros(),
            Color::Black => (pawns << (31 - rank)).leading_zeros(),
        }) as usize
    }
}

impl Evaluator {
    /// Of the pawns on one file, only the foremost is looked at closely.
    pub(super) fn pawn_structure(
        &self,
        position: &Position,
        color: Color,
        enemy: &Tally,
        cover: &Cover,
    ) -> Pair {
        let (board, mut files) = (position.board(), cover.pawns.files[color as usize]);
        let (goal, forward) = (own_edge(board, !color), Offset::new((0, color.forward())));
        let (mut score, mut supported, mut abreast, mut doubled) = (Pair::default(), 0, 0, 0);
        let (mut isolated, mut backward, mut exposed, mut blocked, mut loose) = (0, 0, 0, 0, 0);
        let (mut advance, mut linked_advance) = (0, 0);
        while files != 0 {
            let file = files.trailing_zeros() as u8;
            files &= files - 1;
            let ((pawns, beside), (facing, flanking)) =
                (cover.pawns.at(color, file), cover.pawns.at(!color, file));
            let (front, guarded) = match color {
                Color::White => (31 - pawns.leading_zeros() as u8, beside << 1),
                Color::Black => (pawns.trailing_zeros() as u8, beside >> 1),
            };
            let Some(square) = Square::new(file, front) else { continue };
            let (ahead, steps_left) = (beyond(color, front), front.abs_diff(goal));
            let is_backward = (beside != 0)
                & (beside & !ahead == 0)
                & (cover.at(!color, square + forward) & cover::PAWN != 0);
            supported += (pawns & guarded).count_ones() as i32;
            abreast += (pawns & beside).count_ones() as i32;
            doubled += pawns.count_ones() as i32 - 1;
            isolated += i32::from(beside == 0);
            backward += i32::from(is_backward);
            exposed += i32::from(((beside == 0) | is_backward) & (facing & ahead == 0));
            blocked += i32::from(!board.is_empty(square + forward));
            loose += i32::from(cover.by(!color, square) & !cover.by(color, square));
            advance += prospects(steps_left);
            linked_advance += prospects(steps_left) * ((beside | guarded) >> front & 1) as i32;
            if (facing | flanking) & ahead == 0 && !position.promotions(color).is_empty() {
                score += self.passed(position, color, square + forward, steps_left, enemy, cover);
            }
        }
        score
            + self.term(Term::PawnAdvance, advance)
            + self.term(Term::PawnLinkedAndAdvanced, linked_advance)
            + self.term(Term::PawnSupported, supported * ONE)
            + self.term(Term::PawnAbreast, abreast * ONE)
            + self.term(Term::PawnIsolated, isolated * ONE)
            + self.term(Term::PawnBackward, backward * ONE)
            + self.term(Term::PawnWeakOnOpenFile, exposed * ONE)
            + self.term(Term::PawnDoubled, doubled * ONE)
            + self.term(Term::PawnBlocked, blocked * ONE)
            + self.entry(Term::PawnLoose, (color == position.turn()).into(), loose * ONE)
    }

    /// For a passed pawn whose next square is `next`.
    #[inline(always)]
    fn passed(
        &self,
        position: &Position,
        color: Color,
        next: Square,
        steps_left: u8,
        enemy: &Tally,
        cover: &Cover,
    ) -> Pair {
        let (board, prospects) = (position.board(), prospects(steps_left));
        let far = |color, square| board.king(color).map_or(0, |king| self.distance(king, square));
        let last = next + Offset::new((0, color.forward())) * (steps_left as i8 - 1);
        let head_start = u8::from(color != position.turn());
        let is_out_of_reach = enemy.pieces == 0 && far(!color, last) > steps_left + head_start;
        let when = |term, applies: bool| self.term(term, prospects * i32::from(applies));
        self.entry(Term::Passed, usize::from(steps_left.clamp(1, 6)) - 1, ONE)
            + when(Term::PassedAndFree, board.is_empty(next) & !cover.by(!color, next))
            + when(Term::PassedAndBlocked, board.cell(next).belongs_to(!color))
            + when(Term::PassedAndEscorted, cover.by(color, next))
            + self
                .term(Term::PassedFarFromEnemyKing, prospects * i32::from(far(!color, next).min(5)))
            + self.term(Term::PassedFarFromOwnKing, prospects * i32::from(far(color, next).min(5)))
            + self.flag(Term::PassedOutOfReach, is_out_of_reach)
    }
}
