//! What the shogi set adds to moving: hands, the promotion zone and the two pawn rules.

use super::threats::Threats;
use super::{Change, Chess};
use crate::board::{Board, Cell, Color, Offset, Square};
use crate::catalogue::{Kind, KindSet};
use crate::play::illegal::{IllegalAction, require};
use crate::play::{Attacks, Move};

/// Whether a unit could never move from a square.
#[inline]
pub(in crate::play) fn is_dead_end(board: &Board, unit: Cell, square: Square) -> bool {
    unit.is_in(KindSet::FORWARD_ONLY)
        && board.depth(!unit.owner(), square) <= u8::from(unit.is(Kind::ShogiKnight))
}

fn pawns(board: &Board, color: Color) -> impl Iterator<Item = Square> {
    board.occupied(color).iter().copied().filter(|&at| board.cell(at).is(Kind::ShogiPawn))
}

/// Whether a piece may stand on a square of a board, as far as shogi's own rules go.
pub(in crate::play) fn check_standing(
    board: &Board,
    color: Color,
    kind: Kind,
    square: Square,
) -> Result<(), IllegalAction> {
    require(
        !is_dead_end(board, Cell::of(color, kind), square),
        IllegalAction::DeadEnd(kind, square),
    )?;
    let shares_file = |&other: &Square| other.file() == square.file() && other != square;
    match (kind == Kind::ShogiPawn).then(|| pawns(board, color).filter(shares_file).min()) {
        Some(Some(other)) => Err(IllegalAction::TwoPawns(other)),
        _ => Ok(()),
    }
}

impl Chess<'_> {
    pub(super) fn each_shogi_move(&self, king: Square, emit: &mut dyn FnMut(Move)) {
        self.each_move_by_threats(king, &mut |plain| self.each_arrival(plain, emit));
    }

    /// A move with and without promotion, as far as each is allowed.
    #[inline]
    pub(super) fn each_arrival(
        &self,
        plain @ Move { from, to, .. }: Move,
        emit: &mut dyn FnMut(Move),
    ) {
        let unit = self.board.cell(from);
        if unit.is_in(KindSet::PROMOTABLE) && self.touches_zone(plain) {
            emit(Move { promotion: unit.prize().and_then(Kind::promoted), ..plain });
        }
        if !is_dead_end(self.board, unit, to) && !self.leaves_pawn_zone(unit, to) {
            emit(plain);
        }
    }

    #[inline]
    pub fn touches_zone(&self, Move { from, to, .. }: Move) -> bool {
        let depth = |square| self.board.depth(!self.schedule.turn, square);
        depth(from).min(depth(to)) < self.rules.home() && !self.schedule.phase.is_before_chess()
    }

    #[inline]
    fn leaves_pawn_zone(&self, unit: Cell, to: Square) -> bool {
        self.schedule.phase.is_before_chess()
            && unit.is(Kind::ShogiPawn)
            && self.check_pawn_zone(to).is_err()
    }

    pub(super) fn each_drop(&self, emit: &mut dyn FnMut(Move)) {
        let (board, us) = (self.board, self.schedule.turn);
        let hand = board.kinds_in_hand(us);
        if hand.is_empty() {
            return;
        }
        let mut threats =
            board.king(us).map(|king| (king, Threats::new(board, &self.rules.routes, king, !us)));
        if let Some((_, threats)) = &mut threats {
            threats.scan(self.attacks().armed_kinds(!us));
        }
        let pawn_files = pawns(board, us).fold(0_u32, |files, pawn| files | 1 << pawn.file());
        let before_king = board.king(!us).map(|king| king + Offset::new((0, -us.forward())));
        // Otherwise only a pawn before the king can be a check that matters.
        let needs_trial = self.schedule.forbids_check() || self.rules.routes.has_hoppers;
        let mut spare = needs_trial.then(|| Box::new(board.clone()));

        for to in board.squares().filter(|&to| board.is_empty(to)) {
            // The king's square stands in for the one that a drop does not leave.
            if threats.as_ref().is_some_and(|(king, threats)| {
                threats.restrains(*king) && !threats.allows(Move::new(*king, to))
            }) {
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
                let drop = Move::from_hand(kind, to);
                let is_tried = needs_trial || Some(to) == before_king && kind == Kind::ShogiPawn;
                if !is_tried
                    || self
                        .try_drop(drop, spare.get_or_insert_with(|| Box::new(board.clone())))
                        .is_ok()
                {
                    emit(drop);
                }
            }
        }
    }

    pub(super) fn check_drop(&self, kind: Kind, to: Square) -> Result<(), IllegalAction> {
        let (board, us) = (self.board, self.schedule.turn);
        require(board.kinds_in_hand(us).contains(kind), IllegalAction::NotInHand(kind))?;
        require(board.contains(to), IllegalAction::OffBoard(to))?;
        require(board.is_empty(to), IllegalAction::Occupied(to))?;
        check_standing(board, us, kind, to)?;
        self.try_drop(Move::from_hand(kind, to), &mut board.clone())
    }

    /// Judges what a drop does to the kings, on a copy of the board that it leaves as it was.
    fn try_drop(&self, drop: Move, spare: &mut Board) -> Result<(), IllegalAction> {
        let change = self.change_of(drop);
        change.apply(spare);
        let (attacks, mut schedule) = (Attacks { rules: self.rules, board: spare }, *self.schedule);
        let verdict = attacks.check_kings(self.schedule).and_then(|()| {
            schedule.hand_over(true);
            let reply =
                Chess { board: spare, schedule: &schedule, state: &Default::default(), ..*self };
            let mates = change.arrival.is(Kind::ShogiPawn)
                && attacks.is_in_check(schedule.turn)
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
        candidate @ Move { to, promotion, .. }: Move,
    ) -> Result<(), IllegalAction> {
        let unit = Cell::of(self.schedule.turn, kind);
        if promotion.is_some() {
            require(promotion == kind.promoted(), IllegalAction::WrongPromotion(kind))?;
            require(!self.schedule.phase.is_before_chess(), IllegalAction::NoPromotionYet)?;
            return require(self.touches_zone(candidate), IllegalAction::OutsideZone);
        }
        require(!is_dead_end(self.board, unit, to), IllegalAction::DeadEnd(kind, to))?;
        require(!self.leaves_pawn_zone(unit, to), IllegalAction::PawnZone)
    }
}

/// The hands' part in a move.
impl Change {
    pub(super) fn apply_with_hands(&self, board: &mut Board) {
        let us = self.arrival.owner();
        if self.mover.is_empty() {
            self.arrival.prize().inspect(|&kind| board.change_hand(us, kind, -1));
            return board.put(self.to, self.arrival);
        }
        board.take(self.to).prize().inspect(|&kind| board.change_hand(us, kind, 1));
        board.relocate(self.from, self.to, self.arrival);
    }

    pub(super) fn revert_with_hands(&self, board: &mut Board) {
        let us = self.arrival.owner();
        if self.mover.is_empty() {
            board.take(self.to).prize().inspect(|&kind| board.change_hand(us, kind, 1));
            return;
        }
        board.relocate(self.to, self.from, self.mover);
        if !self.victim.is_empty() {
            self.victim.prize().inspect(|&kind| board.change_hand(us, kind, -1));
            board.put(self.to, self.victim);
        }
    }
}
