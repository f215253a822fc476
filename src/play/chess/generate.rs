//! Lists legal moves without playing them. `legality.rs` judges one move and says why.

use super::Chess;
use super::threats::Threats;
use crate::board::{Cell, Color, Obstacles, Offset, Square};
use crate::catalogue::{Kind, KindSet, Mode};
use crate::play::{Attacks, Move};
use crate::routes::{Routes, each_where};

impl Chess<'_> {
    /// Calls `emit` once for each legal move, taking for granted that moving is open. Fleeting
    /// captures come last.
    #[inline]
    pub fn each_move(&self, mut emit: impl FnMut(Move)) {
        let king = self.board.king(self.schedule.turn).filter(|_| !self.schedule.forbids_check());
        match (king, self.shogi()) {
            (Some(king), None) => self.each_move_by_threats(king, &mut emit),
            (Some(king), Some(shogi)) => shogi.each_normal_move(king, &mut emit),
            (None, _) => self.each_move_by_trial(&|_| true, &mut emit),
        }
        if let Some(shogi) = self.shogi() {
            shogi.each_put(&mut emit);
        }
        if self.state.castling.has_rook(self.schedule.turn) {
            self.each_castling(&mut emit);
        }
        if self.may_have_fleeting_capture() {
            self.fleeting_captures().for_each(|(from, to)| emit(Move::new(from, to)));
        }
    }

    pub fn count_moves(&self) -> u32 {
        let mut count = 0;
        self.each_move(|_| count += 1);
        count
    }

    /// Calls `emit` for each legal capture of a unit on one of `targets`, and for each fleeting one.
    pub fn each_capture(&self, targets: &[Square], emit: &mut dyn FnMut(Move)) {
        if self.may_have_fleeting_capture() {
            self.fleeting_captures().for_each(|(from, to)| emit(Move::new(from, to)));
        }
        let routes = &*self.rules.routes;
        let board = self.board;
        let us = self.schedule.turn;
        let capturing = self.attacks().armed_kinds(us);
        if targets.is_empty() || capturing.is_empty() {
            return;
        }
        let Some(king) = board.king(us).filter(|_| !self.schedule.forbids_check()) else {
            return self.each_move_by_trial(&|to| targets.contains(&to), emit);
        };
        // Most positions have no such capture, so the threats are scanned only once there is one.
        let mut threats = Threats::new(board, routes, king, !us);
        let mut is_scanned = false;

        let mut try_capture = |unit: Cell, from: Square, to: Square| {
            if !routes.covers(board, unit, from, to) {
                return;
            }
            if !is_scanned {
                threats.scan(self.attacks().armed_kinds(!us));
                is_scanned = true;
            }
            let is_safe = if from == king {
                threats.allows_king(to) && self.avenger_of(to).is_none()
            } else {
                !threats.restrains(from) || threats.allows(from, to)
            };
            if !is_safe {
                return;
            }
            if unit.is(Kind::Pawn) && board.is_last_rank(us, to) {
                self.each_promotion(us, from, to, emit);
            } else {
                self.each_arrival(Move::new(from, to), emit);
            }
        };
        // Half of an army may be pawns, and most have nothing to take.
        let may_capture = |from: Square| {
            let unit = board.cell(from);
            let faces = |side| board.cell(from + Offset::new((side, us.forward()))).belongs_to(!us);
            unit.is_in(capturing) & (!unit.is(Kind::Pawn) | faces(-1) | faces(1))
        };
        each_where(board.occupied(us), may_capture, |from| {
            let unit = board.cell(from);
            let is_in_aim = |to| routes.aims_at(unit, us, from, to);
            each_where(targets, is_in_aim, |to| try_capture(unit, from, to));
        });
    }

    /// Whether a move is legal, captures nothing and promotes nothing. It may say no where it
    /// cannot tell quickly.
    pub fn is_plain_move(&self, candidate: Move) -> bool {
        let Move::Normal { from, to, promotion: None } = candidate else { return false };
        let routes = &*self.rules.routes;
        let board = self.board;
        let us = self.schedule.turn;
        let unit = board.cell(from);
        let Some(king) = board.king(us) else { return false };
        let is_open = board.is_empty(to) && !super::is_dead_end(board, unit, to);
        if !unit.belongs_to(us) || !is_open || self.schedule.forbids_check() {
            return false;
        }
        let reaches = if unit.is(Kind::Pawn) {
            to == from + Offset::new((0, us.forward())) && !board.is_last_rank(us, to)
        } else {
            let route = routes.route_for(Mode::MOVE, unit, from, to);
            route.is_some_and(|route| route.is_open(from, to, |square| board.is_empty(square)))
        };
        reaches && {
            let mut threats = Threats::new(board, routes, king, !us);
            threats.scan(self.attacks().armed_kinds(!us));
            if from == king {
                threats.allows_king(to)
            } else {
                !threats.restrains(from) || threats.allows(from, to)
            }
        }
    }

    #[inline]
    pub(super) fn each_move_by_threats(&self, king: Square, emit: &mut impl FnMut(Move)) {
        let routes = &*self.rules.routes;
        let us = self.schedule.turn;
        let mut threats = Threats::new(self.board, routes, king, !us);
        threats.scan(self.attacks().armed_kinds(!us));
        let capturing = self.attacks().armed_kinds(us);

        for &from in self.board.occupied(us) {
            if from == king {
                for to in Offset::STEPS.iter().map(|&step| king + step) {
                    if self.board.cell(to).is_clear_of(Obstacles::own(us))
                        && threats.allows_king(to)
                        && self.avenger_of(to).is_none()
                    {
                        emit(Move::new(king, to));
                    }
                }
            } else if threats.restrains(from) {
                self.each_restrained_move(from, capturing, &threats, emit);
            } else {
                self.each_candidate(routes, us, from, capturing, emit);
            }
        }
    }

    fn each_restrained_move(
        &self,
        from: Square,
        capturing: KindSet,
        threats: &Threats,
        emit: &mut dyn FnMut(Move),
    ) {
        self.each_candidate(
            &self.rules.routes,
            self.schedule.turn,
            from,
            capturing,
            &mut |candidate| {
                if threats.allows(from, candidate.to()) {
                    emit(candidate);
                }
            },
        );
    }

    /// Under the truce and in grace both kings matter, so each move is tried on a spare board.
    /// That is slow, so a move is left out, untried, unless `is_wanted` accepts the square it ends on.
    fn each_move_by_trial(&self, is_wanted: &dyn Fn(Square) -> bool, emit: &mut dyn FnMut(Move)) {
        let us = self.schedule.turn;
        let before_chess = self.schedule.phase.is_before_chess();
        let capturing = if before_chess { KindSet::NONE } else { self.attacks().armed_kinds(us) };
        let mut spare = self.board.clone();

        for &from in self.board.occupied(us) {
            let is_king = self.board.cell(from).is(Kind::King);
            if is_king && before_chess {
                continue;
            }
            let mut try_move = |candidate: Move| {
                let change = self.change_of(candidate);
                if before_chess && !self.may_march(change.mover, candidate.to()) {
                    return;
                }
                // Where an atom stands makes no difference to the line-up.
                if before_chess && self.rules.lines_up && change.mover.is_atom_or_pile() {
                    return emit(candidate);
                }
                change.apply(&mut spare);
                let safe =
                    Attacks { rules: self.rules, board: &spare }.check_kings(self.schedule).is_ok();
                change.revert(&mut spare);
                if safe && !(is_king && self.avenger_of(candidate.to()).is_some()) {
                    emit(candidate);
                }
            };
            // A promoted piece may give a check that the plain one does not, and the reverse.
            self.each_candidate(&self.rules.routes, us, from, capturing, &mut |candidate| {
                if is_wanted(candidate.to()) {
                    self.each_arrival(candidate, &mut try_move);
                }
            });
        }
    }

    /// A move as it is or, in shogi, with and without promotion.
    #[inline]
    fn each_arrival(&self, plain: Move, emit: &mut dyn FnMut(Move)) {
        match self.shogi() {
            Some(shogi) => shogi.each_arrival(plain, emit),
            None => emit(plain),
        }
    }

    /// The moves of one unit, whatever they do to the kings. Only `capturing` kinds capture.
    #[inline]
    pub(in crate::play) fn each_candidate(
        &self,
        routes: &Routes,
        color: Color,
        from: Square,
        capturing: KindSet,
        emit: &mut impl FnMut(Move),
    ) {
        let board = self.board;
        let unit = board.cell(from);
        if unit.is(Kind::Pawn) {
            return self.each_pawn_candidate(color, from, capturing.contains(Kind::Pawn), emit);
        }
        let obstacles =
            if unit.is_in(capturing) { Obstacles::own(color) } else { Obstacles::ANY_UNIT };
        routes.moves(unit).each_move(board, from, obstacles, |to| emit(Move::new(from, to)));
    }

    #[inline]
    fn each_pawn_candidate(
        &self,
        color: Color,
        from: Square,
        captures: bool,
        emit: &mut impl FnMut(Move),
    ) {
        let board = self.board;
        let forward = Offset::new((0, color.forward()));
        let depth = board.depth(color, from);
        if self.schedule.phase.is_before_chess() {
            if depth + 1 < self.rules.pawn_zone && board.is_empty(from + forward) {
                emit(Move::new(from, from + forward));
            }
            return;
        }
        let mut arrive = |to: Square, steps: u8| {
            if depth + steps + 1 < board.size() {
                emit(Move::new(from, to));
            } else {
                self.each_promotion(color, from, to, emit);
            }
        };
        let mut to = from;
        for steps in 1..=self.pawn_range(depth) {
            to = to + forward;
            if !board.is_empty(to) {
                break;
            }
            arrive(to, steps);
        }
        for side in [-1, 1] {
            let to = from + Offset::new((side, color.forward()));
            if captures && board.cell(to).belongs_to(!color) {
                arrive(to, 1);
            }
        }
    }

    #[cold]
    fn each_promotion(&self, color: Color, from: Square, to: Square, emit: &mut dyn FnMut(Move)) {
        for kind in self.promotions(color).iter() {
            emit(Move::Normal { from, to, promotion: Some(kind) });
        }
    }

    /// A quick test that spares [`Self::fleeting_captures`] after most long pawn advances.
    #[inline]
    pub fn may_have_fleeting_capture(&self) -> bool {
        let us = self.schedule.turn;
        let pawn = Cell::of(us, Kind::Pawn);
        let behind = Offset::new((0, us.forward()));
        let is_flanked = |at: Square| {
            (self.board.cell(at + Offset::new((-1, 0))) == pawn)
                | (self.board.cell(at + Offset::new((1, 0))) == pawn)
        };
        self.state.retaliation.is_some()
            || self
                .state
                .long_advance
                .is_some_and(|(_, to)| is_flanked(to) || is_flanked(to + behind))
    }

    /// The two squares of each legal capture that lapses after one action: en passant and retaliation.
    pub fn fleeting_captures(&self) -> impl Iterator<Item = (Square, Square)> {
        let us = self.schedule.turn;
        let en_passant = self.passed_squares().flat_map(move |to| {
            [-1, 1]
                .into_iter()
                .map(move |side| (to + Offset::new((side, -us.forward())), to))
                .filter(move |&(from, _)| self.board.cell(from) == Cell::of(us, Kind::Pawn))
        });
        let retaliations = self
            .state
            .retaliation
            .into_iter()
            .flat_map(move |to| self.atoms_reaching(to, us).map(move |from| (from, to)));
        en_passant.chain(retaliations).filter(|&(from, to)| self.check(Move::new(from, to)).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Position;

    /// The search's short cuts must agree with the full list.
    #[test]
    fn captures_and_plain_moves_agree_with_the_legal_moves() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut captures = 0;
        let mut plain_moves = 0;
        let own = "size=7,piece.X=mRcpR,piece.Y=gQcnN,piece.Z=mNNc[F?R],cost.X=2W,cost.Y=2W,cost.Z=2W\t\
            xyzkzyx/7/1p1p1p1/7/1P1P1P1/7/XYZKZYX w chess";
        let shogi = "size=9,home=3,set=shogi\tl6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";
        let own = [own, shogi].repeat(30);
        for line in include_str!("../../../tests/vectors/perft.tsv").lines().chain(own) {
            let fields: Vec<_> = line.split('\t').collect();
            let mut position = Position::from_text(fields[0].parse().unwrap(), fields[1]).unwrap();
            for _ in 0..20 {
                let board = position.board();
                let us = position.turn();
                let mut legal = Vec::new();
                position.chess().each_move(|found| legal.push(found));
                legal.sort_unstable();
                let takes = |&found: &Move| !position.chess().change_of(found).victim.is_empty();

                let mut listed = Vec::new();
                position.chess().each_capture(board.occupied(!us), &mut |found| listed.push(found));
                listed.sort_unstable();
                assert_eq!(
                    listed,
                    legal.iter().copied().filter(takes).collect::<Vec<_>>(),
                    "{line}"
                );
                captures += listed.len();

                for &from in board.occupied(us) {
                    for candidate in board.squares().map(|to| Move::new(from, to)) {
                        if position.chess().is_plain_move(candidate) {
                            assert!(legal.contains(&candidate) && !takes(&candidate), "{line}");
                            plain_moves += 1;
                        }
                    }
                }
                let Some(next) = rng.choice(legal) else { break };
                let before = position.clone();
                let undo = position.make(next);
                position.undo(&undo);
                assert_eq!(position, before);
                position.make(next);
            }
        }
        assert!(captures > 1000 && plain_moves > 1000);
    }
}
