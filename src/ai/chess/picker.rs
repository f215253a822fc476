//! Staged move generation, since one of the first few moves usually ends the node.

use arrayvec::ArrayVec;

use super::ordering::{KILLER, LOSING_CAPTURE, RankedMove, TT_MOVE};
use super::{Searcher, Technique, see};
use crate::board::{Board, Offset, Square};
use crate::catalogue::Kind;
use crate::play::{Move, Position};
use crate::routes::each_where;

/// A `futile_worth` that leaves out no capture.
pub(super) const NONE_FUTILE: i32 = -1;

/// The last group of moves that has been generated.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TtMove,
    Captures,
    Killer,
    Rest,
}

/// The moves of one node, best first: the table's move, good captures, the killer, quiet moves, and
/// losing captures.
pub(super) struct MovePicker {
    /// Once this is off, only captures and promotions come, and safe checks if they are wanted.
    pub wants_quiets: bool,
    pub wants_checks: bool,
    /// Captures of units worth this or less are left out.
    pub futile_worth: i32,
    tt_move: Option<Move>,
    killer: Option<Move>,
    in_check: bool,
    stage: Stage,
    /// Where the untried moves begin in the searcher's list.
    next: usize,
}

impl MovePicker {
    #[inline]
    pub fn new(searcher: &mut Searcher, tt_move: Option<Move>, in_check: bool) -> MovePicker {
        let tt_move = tt_move.filter(|&mv| keeps_board_sound(&searcher.position, mv));
        let next = searcher.moves.len();
        if let Some(mv) = tt_move {
            searcher.moves.push(RankedMove { mv, rank: TT_MOVE });
        }
        MovePicker {
            wants_quiets: true,
            wants_checks: true,
            futile_worth: NONE_FUTILE,
            tt_move,
            killer: None,
            in_check,
            stage: Stage::TtMove,
            next,
        }
    }

    #[inline]
    pub fn next(&mut self, searcher: &mut Searcher, ply: usize) -> Option<RankedMove> {
        loop {
            let is_last_stage = self.stage == Stage::Rest;
            let best = searcher.select_best(self.next);
            // Losing captures wait for the last stage.
            let Some(best) = best.filter(|best| is_last_stage || best.rank > LOSING_CAPTURE) else {
                if is_last_stage {
                    return None;
                }
                self.generate_next_stage(searcher, ply);
                continue;
            };
            let RankedMove { mv, rank } = best;
            if is_last_stage && !self.wants_quiets && rank < KILLER && searcher.is_quiet(mv) {
                searcher.prune_quiets(self.next, self.wants_checks, ply);
                continue;
            }
            if searcher.uses(Technique::LosingCapturesLast)
                && (KILLER + 1..TT_MOVE).contains(&rank)
                && let Some(loss) = searcher.see_loss(mv, ply)
            {
                searcher.moves[self.next].rank = LOSING_CAPTURE - loss;
                continue;
            }
            self.next += 1;
            let came_as_tt_move = self.stage != Stage::TtMove && Some(mv) == self.tt_move;
            let came_as_killer = is_last_stage && Some(mv) == self.killer;
            if !came_as_tt_move && !came_as_killer {
                return Some(best);
            }
        }
    }

    fn generate_next_stage(&mut self, searcher: &mut Searcher, ply: usize) {
        match self.stage {
            Stage::TtMove if !self.in_check => {
                searcher.list_captures(self.futile_worth, None, ply);
                self.stage = Stage::Captures;
            }
            Stage::Captures if self.wants_quiets => {
                let killer = searcher.frames[ply].killer;
                self.killer = killer.filter(|&mv| searcher.position.chess().is_plain_move(mv));
                if let Some(mv) = self.killer {
                    searcher.moves.push(RankedMove { mv, rank: KILLER });
                }
                self.stage = Stage::Killer;
            }
            _ if self.wants_quiets || self.in_check => {
                searcher.list_moves(self.in_check, ply);
                self.stage = Stage::Rest;
            }
            _ => {
                searcher.list_promotions();
                if self.wants_checks {
                    searcher.list_safe_checks();
                }
                self.stage = Stage::Rest;
            }
        }
    }
}

/// The table's move was legal where the key was the same. Should two keys ever clash, this test
/// keeps it from corrupting the board.
fn keeps_board_sound(position: &Position, mv: Move) -> bool {
    let board = position.board();
    let us = position.turn();
    match mv {
        Move::Put { kind, to } => board.is_empty(to) && board.kinds_in_hand(us).contains(kind),
        Move::Normal { from, to, .. } => {
            board.cell(from).belongs_to(us)
                && !board.cell(to).belongs_to(us)
                && !board.cell(to).is(Kind::King)
        }
    }
}

impl Searcher<'_, '_> {
    /// Pushes the legal moves, with or without the captures.
    pub(super) fn list_moves(&mut self, with_captures: bool, ply: usize) {
        self.ensure_attacks(ply);
        let mut moves = std::mem::take(&mut self.moves);
        let first = moves.len();
        let board = self.position.board();
        self.position.chess().each_move(|mv| {
            if with_captures || board.is_empty(mv.to()) {
                moves.push(RankedMove { mv, rank: 0 });
            }
        });
        // En passant ends on an empty square too, and is generated last.
        while !with_captures && moves[first..].last().is_some_and(|last| self.is_capture(last.mv)) {
            moves.pop();
        }
        for RankedMove { mv, rank } in &mut moves[first..] {
            let is_tactical = mv.promotion().is_some() || (with_captures && self.is_capture(*mv));
            *rank = if is_tactical { self.rank_capture(*mv) } else { self.rank_quiet(*mv, ply) };
        }
        self.moves = moves;
    }

    /// Pushes the captures of units worth more than `futile_worth`, on the square `only` if there
    /// is one.
    pub(super) fn list_captures(&mut self, futile_worth: i32, only: Option<Square>, ply: usize) {
        if self.combine_phase_ply == Some(ply) {
            return;
        }
        let board = self.position.board();
        let us = self.position.turn();
        let frame = &self.frames[ply];
        let is_target = |square| {
            (frame.attacks.by(us, square) | !frame.has_attacks)
                & (self.context.evaluator.worth(board.cell(square)) > futile_worth)
                & only.is_none_or(|only| only == square)
                & !board.cell(square).is(Kind::King)
        };
        let mut targets = ArrayVec::<Square, { Board::MAX_SQUARES }>::new();
        each_where(board.occupied(!us), is_target, |square| {
            let _ = targets.try_push(square);
        });
        let mut moves = std::mem::take(&mut self.moves);
        self.position.chess().each_capture(&targets, &mut |mv| {
            moves.push(RankedMove { mv, rank: self.rank_capture(mv) });
        });
        self.moves = moves;
    }

    /// Pushes the best promotion of each pawn that can step onto its last rank.
    pub(super) fn list_promotions(&mut self) {
        let board = self.position.board();
        let us = self.position.turn();
        let forward = Offset::new((0, us.forward()));
        for &from in board.occupied(us) {
            let to = from + forward;
            let is_last_rank = !board.contains(to + forward);
            if board.cell(from).is(Kind::Pawn) & is_last_rank & board.is_empty(to) {
                let kinds = self.position.promotions(us).iter();
                let promotion = kinds.max_by_key(|&kind| self.context.evaluator.kind_worth(kind));
                let mv = Move::Normal { from, to, promotion };
                if self.position.chess().check(mv).is_ok() {
                    self.moves.push(RankedMove { mv, rank: self.rank_capture(mv) });
                }
            }
        }
    }

    /// Pushes the quiet checks that give nothing away, since a side far behind may still have a
    /// mate. The same pass finds shogi's promotions.
    fn list_safe_checks(&mut self) {
        let mut moves = std::mem::take(&mut self.moves);
        self.position.chess().each_move(|mv| {
            if self.is_plain_shogi_promotion(mv) {
                moves.push(RankedMove { mv, rank: self.rank_capture(mv) });
            } else if self.gives_check(mv)
                && self.is_quiet(mv)
                && see(&self.position, &self.context.evaluator, mv) >= 0
            {
                moves.push(RankedMove { mv, rank: KILLER });
            }
        });
        self.moves = moves;
    }

    /// Removes the quiet moves from `first` on. Safe checks may stay, with a killer's rank.
    fn prune_quiets(&mut self, first: usize, keep_checks: bool, ply: usize) {
        let mut kept = first;
        for index in first..self.moves.len() {
            let RankedMove { mv, mut rank } = self.moves[index];
            if self.is_quiet(mv) {
                if !keep_checks || !self.gives_check(mv) || self.seems_unsafe(mv, ply) {
                    continue;
                }
                rank = KILLER;
            }
            self.moves[kept] = RankedMove { mv, rank };
            kept += 1;
        }
        self.moves.truncate(kept);
    }
}
