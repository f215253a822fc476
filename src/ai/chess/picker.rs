//! Lists moves in stages, since one of the first few usually ends the node.

use arrayvec::ArrayVec;

use super::exchange::exchange;
use super::ordering::{KILLER, LOSING, REMEMBERED, Ranked, promotes};
use super::{Searcher, Technique};
use crate::board::{Board, Offset, Square};
use crate::catalogue::Kind;
use crate::play::Move;
use crate::routes::each_where;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    Captures,
    Killer,
    Rest,
}

/// The moves of one node, best first: the table's, good captures, the killer, quiet moves, losing captures.
pub(super) struct MovePicker {
    /// Once this is off, only captures and promotions come, and safe checks if they are wanted.
    pub wants_quiet: bool,
    pub wants_checks: bool,
    /// Captures of units worth this or less are left out.
    pub needed: i32,
    remembered: Option<Move>,
    killer: Option<Move>,
    in_check: bool,
    stage: Stage,
    next: usize,
}

impl MovePicker {
    #[inline]
    pub fn new(searcher: &mut Searcher, remembered: Option<Move>, in_check: bool) -> MovePicker {
        let (board, us) = (searcher.position.board(), searcher.position.turn());
        // It was legal where the key was the same. Should two keys ever clash, this keeps the board sound.
        let remembered = remembered.filter(|&action| match action {
            Move::Put { kind, to } => board.is_empty(to) && board.kinds_in_hand(us).contains(kind),
            Move::Normal { from, to, .. } => {
                board.cell(from).belongs_to(us)
                    && !board.cell(to).belongs_to(us)
                    && !board.cell(to).is(Kind::King)
            }
        });
        let next = searcher.moves.len();
        if let Some(action) = remembered {
            searcher.moves.push(Ranked { action, rank: REMEMBERED });
        }
        MovePicker {
            wants_quiet: true,
            wants_checks: true,
            needed: -1,
            remembered,
            killer: None,
            in_check,
            stage: Stage::Remembered,
            next,
        }
    }

    #[inline]
    pub fn next(&mut self, searcher: &mut Searcher, ply: usize) -> Option<Ranked> {
        loop {
            let best = searcher.pick(self.next);
            match best.filter(|best| self.stage == Stage::Rest || best.rank > LOSING) {
                Some(best)
                    if self.stage == Stage::Rest
                        && !self.wants_quiet
                        && best.rank < KILLER
                        && searcher.is_quiet(best.action) =>
                {
                    searcher.forget_quiet_moves(self.next, self.wants_checks, ply);
                }
                Some(best) => {
                    if searcher.uses(Technique::LosingCapturesLast)
                        && (KILLER + 1..REMEMBERED).contains(&best.rank)
                        && let Some(loss) = searcher.loss_by(best.action, ply)
                    {
                        searcher.moves[self.next].rank = LOSING - loss;
                        continue;
                    }
                    self.next += 1;
                    let is_repeat = self.stage != Stage::Remembered
                        && Some(best.action) == self.remembered
                        || self.stage == Stage::Rest && Some(best.action) == self.killer;
                    if !is_repeat {
                        return Some(best);
                    }
                }
                None if self.stage == Stage::Rest => return None,
                None if self.stage == Stage::Remembered && !self.in_check => {
                    searcher.list_captures(self.needed, None, ply);
                    self.stage = Stage::Captures;
                }
                None if self.stage == Stage::Captures && self.wants_quiet => {
                    self.killer = searcher.frames[ply]
                        .killer
                        .filter(|&killer| searcher.position.chess().is_plain_move(killer));
                    if let Some(action) = self.killer {
                        searcher.moves.push(Ranked { action, rank: KILLER });
                    }
                    self.stage = Stage::Killer;
                }
                None => {
                    if self.wants_quiet || self.in_check {
                        searcher.list_moves(self.in_check, ply);
                    } else {
                        searcher.list_promotions();
                        if self.wants_checks {
                            searcher.list_checks();
                        }
                    }
                    self.stage = Stage::Rest;
                }
            }
        }
    }
}

impl Searcher<'_, '_> {
    /// Pushes the legal moves, with or without the captures.
    pub(super) fn list_moves(&mut self, with_captures: bool, ply: usize) {
        self.need_cover(ply);
        let mut moves = std::mem::take(&mut self.moves);
        let (first, board) = (moves.len(), self.position.board());
        self.position.chess().each_move(|action| {
            if with_captures || board.is_empty(action.to()) {
                moves.push(Ranked { action, rank: 0 });
            }
        });
        // En passant ends on an empty square too, and is generated last.
        while !with_captures
            && moves[first..].last().is_some_and(|last| self.is_capture(last.action))
        {
            moves.pop();
        }
        for Ranked { action, rank } in &mut moves[first..] {
            *rank = if promotes(*action) || with_captures && self.is_capture(*action) {
                self.rank_capture(*action)
            } else {
                self.rank_quiet(*action, ply)
            };
        }
        self.moves = moves;
    }

    /// Pushes the captures of units worth more than `needed`, on the square `only` if there is one.
    pub(super) fn list_captures(&mut self, needed: i32, only: Option<Square>, ply: usize) {
        let (board, us, frame) = (self.position.board(), self.position.turn(), &self.frames[ply]);
        if self.truce_ply == Some(ply) {
            return;
        }
        let mut targets = ArrayVec::<Square, { Board::MAX_SQUARES }>::new();
        let is_target = |square| {
            (frame.cover.by(us, square) | !frame.is_surveyed)
                & (self.context.evaluator.worth(board.cell(square)) > needed)
                & only.is_none_or(|only| only == square)
                & !board.cell(square).is(Kind::King)
        };
        each_where(board.occupied(!us), is_target, |square| {
            let _ = targets.try_push(square);
        });
        let mut moves = std::mem::take(&mut self.moves);
        self.position.chess().each_capture(&targets, &mut |action| {
            moves.push(Ranked { action, rank: self.rank_capture(action) });
        });
        self.moves = moves;
    }

    /// Pushes the best promotion of each pawn that can step onto its last rank.
    pub(super) fn list_promotions(&mut self) {
        let (board, us) = (self.position.board(), self.position.turn());
        let forward = Offset::new((0, us.forward()));
        for &from in board.occupied(us) {
            let to = from + forward;
            if board.cell(from).is(Kind::Pawn) & !board.contains(to + forward) & board.is_empty(to)
            {
                let kinds = self.position.promotions(us).iter();
                let promotion = kinds.max_by_key(|&kind| self.context.evaluator.kind_worth(kind));
                let action = Move::Normal { from, to, promotion };
                if self.position.chess().check(action).is_ok() {
                    self.moves.push(Ranked { action, rank: self.rank_capture(action) });
                }
            }
        }
    }

    /// Pushes the quiet checks that give nothing away, and in shogi the promotions. A side far behind may still have a mate.
    fn list_checks(&mut self) {
        let mut moves = std::mem::take(&mut self.moves);
        self.position.chess().each_move(|action| {
            if self.is_shogi() && promotes(action) && !self.is_capture(action) {
                moves.push(Ranked { action, rank: self.rank_capture(action) });
            } else if self.gives_check(action)
                && self.is_quiet(action)
                && exchange(&self.position, &self.context.evaluator, action) >= 0
            {
                moves.push(Ranked { action, rank: KILLER });
            }
        });
        self.moves = moves;
    }

    fn forget_quiet_moves(&mut self, first: usize, keep_checks: bool, ply: usize) {
        let mut kept = first;
        for place in first..self.moves.len() {
            let Ranked { action, rank } = self.moves[place];
            let is_quiet = self.is_quiet(action);
            if !is_quiet
                || keep_checks && self.gives_check(action) && !self.seems_unsafe(action, ply)
            {
                self.moves[kept] = Ranked { action, rank: if is_quiet { KILLER } else { rank } };
                kept += 1;
            }
        }
        self.moves.truncate(kept);
    }
}
