//! What the shogi set adds to moving: hands, the promotion zone and the two pawn rules.

use super::Chess;
use super::threats::Threats;
use crate::board::{Board, Cell, Color, Hands, Offset, Square};
use crate::catalogue::{Kind, KindSet};
use crate::play::Move;
use crate::play::illegal::{IllegalAction, require};
use crate::rules::Rules;

/// Whether a unit could never move from a square.
#[inline]
pub(in crate::play) fn is_dead_end(board: &Board, unit: Cell, square: Square) -> bool {
    let ranks_needed = if unit.is(Kind::ShogiKnight) { 2 } else { 1 };
    unit.is_in(KindSet::FORWARD_ONLY) && board.depth(!unit.owner(), square) < ranks_needed
}

fn pawns(board: &Board, color: Color) -> impl Iterator<Item = Square> {
    board.occupied(color).iter().copied().filter(|&at| board.cell(at).is(Kind::ShogiPawn))
}

/// Whether a piece may stand on a square of a board, as far as shogi's own rules go.
pub(in crate::play) fn check_standing(
    rules: &Rules,
    board: &Board,
    color: Color,
    kind: Kind,
    square: Square,
) -> Result<(), IllegalAction> {
    if is_dead_end(board, Cell::of(color, kind), square) {
        return Err(IllegalAction::DeadEnd { piece: rules.name_of(kind), square });
    }
    let shares_file = |&other: &Square| other.file() == square.file() && other != square;
    if kind == Kind::ShogiPawn
        && let Some(other) = pawns(board, color).filter(shares_file).min()
    {
        return Err(IllegalAction::TwoPawns { square: other });
    }
    Ok(())
}

/// The rules of shogi, applied to a position that has hands.
#[derive(Clone, Copy)]
pub(crate) struct Shogi<'a> {
    chess: &'a Chess<'a>,
    hands: &'a Hands,
}

impl Chess<'_> {
    /// `None` unless the rules say `set=shogi`.
    #[inline]
    pub fn shogi(&self) -> Option<Shogi<'_>> {
        self.board.hands().map(|hands| Shogi { chess: self, hands })
    }
}

impl Shogi<'_> {
    /// The legal moves of the units on the board, where checks are allowed.
    pub(super) fn each_normal_move(&self, king: Square, emit: &mut dyn FnMut(Move)) {
        self.chess.each_move_by_threats(king, &mut |plain| self.each_arrival(plain, emit));
    }

    /// A normal move with and without promotion, as far as each is allowed.
    #[inline]
    pub(super) fn each_arrival(&self, plain: Move, emit: &mut dyn FnMut(Move)) {
        let Move::Normal { from, to, .. } = plain else { return };
        let unit = self.chess.board.cell(from);
        if unit.is_in(KindSet::PROMOTABLE) && self.touches_zone(from, to) {
            emit(Move::Normal { from, to, promotion: unit.prize().and_then(Kind::promoted) });
        }
        if !is_dead_end(self.chess.board, unit, to) && !self.leaves_pawn_zone(unit, to) {
            emit(plain);
        }
    }

    /// Whether a move begins or ends where pieces promote.
    #[inline]
    pub fn touches_zone(&self, from: Square, to: Square) -> bool {
        let Chess { rules, board, schedule, .. } = self.chess;
        let depth = |square| board.depth(!schedule.turn, square);
        depth(from).min(depth(to)) < rules.home() && !schedule.phase.is_before_chess()
    }

    #[inline]
    fn leaves_pawn_zone(&self, unit: Cell, to: Square) -> bool {
        self.chess.schedule.phase.is_before_chess()
            && unit.is(Kind::ShogiPawn)
            && self.chess.check_pawn_zone(to).is_err()
    }

    /// The legal moves from hand.
    pub(super) fn each_put(&self, emit: &mut dyn FnMut(Move)) {
        let Chess { rules, board, schedule, .. } = *self.chess;
        let us = schedule.turn;
        let hand = self.hands.kinds(us);
        if hand.is_empty() {
            return;
        }
        let mut threats = board.king(us).map(|king| Threats::new(board, &rules.routes, king, !us));
        if let Some(threats) = &mut threats {
            threats.scan(self.chess.attacks().armed_kinds(!us));
        }
        let pawn_files = pawns(board, us).fold(0_u32, |files, pawn| files | 1 << pawn.file());
        let before_king = board.king(!us).map(|king| king + Offset::new((0, -us.forward())));
        // Otherwise only a pawn before the king can be a check that matters.
        let tries_all = schedule.forbids_check() || rules.routes.has_hoppers;
        let mut spare = None;

        for to in board.squares().filter(|&to| board.is_empty(to)) {
            if threats.as_ref().is_some_and(|threats| !threats.allows_put(to)) {
                continue;
            }
            let mut kinds = hand.without(match board.depth(!us, to) {
                0 => KindSet::FORWARD_ONLY,
                1 => KindSet::of(&[Kind::ShogiKnight]),
                _ => KindSet::NONE,
            });
            if pawn_files >> to.file() & 1 != 0 {
                kinds = kinds.without(KindSet::of(&[Kind::ShogiPawn]));
            }
            for kind in kinds.iter() {
                let put = Move::Put { kind, to };
                if tries_all || kind == Kind::ShogiPawn && Some(to) == before_king {
                    let spare = spare.get_or_insert_with(|| Box::new(board.clone()));
                    if self.try_put(put, spare).is_err() {
                        continue;
                    }
                }
                emit(put);
            }
        }
    }

    /// Judges putting a piece that is in hand on a square.
    pub(super) fn check_put(&self, kind: Kind, to: Square) -> Result<(), IllegalAction> {
        let board = self.chess.board;
        require(board.contains(to), IllegalAction::OffBoard { square: to })?;
        require(board.is_empty(to), IllegalAction::Occupied { square: to })?;
        check_standing(self.chess.rules, board, self.chess.schedule.turn, kind, to)?;
        self.try_put(Move::Put { kind, to }, &mut board.clone())
    }

    /// Judges what a piece from hand does to the kings, on a copy of the board that it leaves as
    /// it was.
    fn try_put(&self, put: Move, spare: &mut Board) -> Result<(), IllegalAction> {
        let change = self.chess.change_of(put);
        change.apply(spare);
        let mut schedule = *self.chess.schedule;
        schedule.hand_over(true);
        let reply =
            Chess { board: spare, schedule: &schedule, state: &Default::default(), ..*self.chess };
        let verdict = reply.attacks().check_kings(self.chess.schedule).and_then(|()| {
            let mates = change.mover.is(Kind::ShogiPawn)
                && reply.attacks().is_in_check(schedule.turn)
                && reply.count_moves() == 0;
            require(!mates, IllegalAction::PawnDropMate)
        });
        change.revert(spare);
        verdict
    }

    /// Whether a unit may end a move with this promotion, or without one.
    pub(super) fn check_arrival(
        &self,
        kind: Kind,
        from: Square,
        to: Square,
        promotion: Option<Kind>,
    ) -> Result<(), IllegalAction> {
        let Chess { rules, board, schedule, .. } = self.chess;
        if promotion.is_some() {
            if promotion != kind.promoted() {
                let promoted = kind.promoted().map(|promoted| rules.name_of(promoted));
                return Err(IllegalAction::WrongPromotion { piece: rules.name_of(kind), promoted });
            }
            require(!schedule.phase.is_before_chess(), IllegalAction::NoPromotionYet)?;
            return require(self.touches_zone(from, to), IllegalAction::OutsideZone);
        }
        let unit = board.cell(from);
        if is_dead_end(board, unit, to) {
            return Err(IllegalAction::DeadEnd { piece: rules.name_of(kind), square: to });
        }
        require(!self.leaves_pawn_zone(unit, to), IllegalAction::PawnZone)
    }
}
