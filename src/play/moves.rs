//! Judging and making one move.

use super::castling::is_castling_shaped;
use super::illegal::{IllegalAction, require};
use super::{Ko, Move, Position};
use crate::board::{Board, Cell, Color, Offset, Square};
use crate::catalogue::{Kind, KindSet, Mode};
use crate::routes::{Passing, between};
use crate::rules::AtomFate;

/// What a move does to the board.
#[derive(Clone, Copy)]
pub(super) struct Change {
    from: Square,
    to: Square,
    mover: Cell,
    pub arrival: Cell,
    /// Differs from `to` only en passant.
    pub victim_square: Square,
    pub victim: Cell,
    /// The Rook's part in castling.
    pub rook: Option<Move>,
}

impl Change {
    #[inline(always)]
    pub fn apply(&self, board: &mut Board) {
        if !self.victim.is_empty() {
            board.take(self.victim_square);
        }
        board.relocate(self.from, self.to, self.arrival);
        if let Some(Move { from, to, .. }) = self.rook {
            board.relocate(from, to, board.cell(from));
        }
    }

    #[inline(always)]
    pub fn revert(&self, board: &mut Board) {
        if let Some(Move { from, to, .. }) = self.rook {
            board.relocate(to, from, board.cell(to));
        }
        board.relocate(self.to, self.from, self.mover);
        if !self.victim.is_empty() {
            board.put(self.victim_square, self.victim);
        }
    }
}

/// What [`Position::unmake`] needs to take a move back: all that handing the turn over forgets.
/// Copying the whole state would take longer than making the move.
pub(crate) struct Made {
    pub(super) change: Change,
    quiet: u32,
    passes: u8,
    grace: u8,
    kos: [Option<Ko>; 2],
    long_advance: Option<(Square, Square)>,
    retaliation: Option<Square>,
    /// Whether the units on the move's two squares had not moved.
    were_unmoved: [bool; 2],
}

impl Position {
    /// Plays a legal move and hands the turn over, without judging any ending. Allocates nothing.
    #[inline]
    pub(crate) fn make(&mut self, legal: Move) -> Made {
        let state = &self.state;
        let mut made = Made {
            change: self.change_of(legal),
            quiet: state.quiet,
            passes: state.passes,
            grace: state.grace[state.turn],
            kos: state.kos,
            long_advance: state.long_advance,
            retaliation: state.retaliation,
            were_unmoved: [false; 2],
        };
        let Change { from, to, mover, victim, .. } = made.change;
        made.change.apply(&mut self.board);
        if self.rules.castling {
            made.were_unmoved = [from, to].map(|square| self.state.unmoved.remove(square));
        }

        let pawn_move = mover.is(Kind::Pawn) && !self.phase().is_before_chess();
        self.hand_over(pawn_move || !victim.is_empty());
        if pawn_move && from.rank().abs_diff(to.rank()) > 1 {
            self.state.long_advance = Some((from, to));
        }
        if self.rules.atoms == AtomFate::Retaliate && victim.is_in(KindSet::ATOMS) {
            self.state.retaliation = Some(to);
        }
        made
    }

    #[inline]
    pub(crate) fn unmake(&mut self, made: &Made) {
        made.change.revert(&mut self.board);
        let state = &mut self.state;
        state.turn = !state.turn;
        state.turns[state.turn] -= 1;
        state.grace[state.turn] = made.grace;
        (state.quiet, state.passes, state.kos) = (made.quiet, made.passes, made.kos);
        (state.long_advance, state.retaliation) = (made.long_advance, made.retaliation);
        for (square, was) in [made.change.from, made.change.to].into_iter().zip(made.were_unmoved) {
            if was {
                state.unmoved.insert(square);
            }
        }
    }

    #[inline]
    pub(super) fn change_of(&self, chosen @ Move { from, to, promotion }: Move) -> Change {
        let mover = self.board.cell(from);
        let victim_square = match self.state.long_advance {
            Some((_, pawn))
                if mover.is(Kind::Pawn) && from.file() != to.file() && self.board.is_empty(to) =>
            {
                pawn
            }
            _ => to,
        };
        let arrival = promotion.map_or(mover, |kind| Cell::of(mover.owner(), kind));
        let (victim, castles) = (self.board.cell(victim_square), self.rules.castling);
        let rook = if castles && mover.is(Kind::King) { self.castling_rook(chosen) } else { None };
        Change { from, to, mover, arrival, victim_square, victim, rook }
    }

    pub(crate) fn check_move(&self, candidate: Move) -> Result<(), IllegalAction> {
        let Move { from, to, promotion } = candidate;
        let kind = self.own_unit(from)?.kind().ok_or(IllegalAction::PileCannotMove)?;
        require(self.board.contains(to), IllegalAction::OffBoard(to))?;
        require(
            kind != Kind::King || !self.phase().is_before_chess(),
            IllegalAction::KingMustWait,
        )?;

        if kind == Kind::Pawn {
            self.check_pawn_route(from, to)?;
        } else if kind == Kind::King && self.rules.castling && is_castling_shaped(candidate) {
            self.check_castling(candidate)?;
        } else {
            self.check_route(kind, from, to, self.mode_on(to))?;
        }
        require(!self.board.cell(to).belongs_to(self.turn()), IllegalAction::Occupied(to))?;
        let change = self.change_of(candidate);
        if !change.victim.is_empty() {
            self.check_capture(kind, to)?;
        }
        if kind == Kind::Pawn {
            self.check_pawn_arrival(to)?;
        }
        let promotes = kind == Kind::Pawn && self.board.is_last_rank(self.turn(), to);
        match promotion {
            None => require(!promotes, IllegalAction::PromotionNeeded)?,
            Some(_) if !promotes => return Err(IllegalAction::NotAPromotion),
            Some(kind) => require(
                self.promotions(self.turn()).contains(kind),
                IllegalAction::BadPromotion(kind),
            )?,
        }

        let mut after = self.board.clone();
        change.apply(&mut after);
        self.check_kings(&after)
    }

    /// What a move of the side to move would do on a square.
    pub(super) fn mode_on(&self, square: Square) -> Mode {
        if self.board.cell(square).belongs_to(!self.turn()) { Mode::CAPTURE } else { Mode::MOVE }
    }

    /// Whether the unit on `from` could move to `to` or capture there, whatever stands there.
    pub(super) fn check_route(
        &self,
        kind: Kind,
        from: Square,
        to: Square,
        mode: Mode,
    ) -> Result<(), IllegalAction> {
        let route = |mode| self.rules.routes.route_for(mode, self.board.cell(from), from, to);
        let is_empty = |square| self.board.is_empty(square);
        let Some(route) = route(mode) else {
            return Err(match (route(Mode::MOVE), route(Mode::CAPTURE)) {
                (Some(_), _) => IllegalAction::MoveOnly(kind, to),
                (_, Some(_)) => IllegalAction::CaptureOnly(kind, to),
                _ => IllegalAction::OutOfReach(kind, from, to),
            });
        };
        let lacks_screen = |way: &Passing| way.needs_screen() && way.squares(from).all(is_empty);
        match route.is_open(from, to, is_empty) {
            true => Ok(()),
            false if route.passings().iter().any(lacks_screen) => {
                Err(IllegalAction::NoScreen(kind, to))
            }
            false => Err(IllegalAction::Blocked(from, to)),
        }
    }

    fn check_pawn_route(&self, from: Square, to: Square) -> Result<(), IllegalAction> {
        let us = self.turn();
        if from.file() != to.file() {
            self.check_route(Kind::Pawn, from, to, Mode::CAPTURE)?;
            let has_victim =
                !self.board.is_empty(to) || self.passed_squares().any(|square| square == to);
            return require(has_victim, IllegalAction::PawnNeedsVictim);
        }
        let depth = self.board.depth(us, from);
        let range = if self.phase().is_before_chess() { 1 } else { self.pawn_range(depth) };
        let in_range = (depth + 1..=depth + range).contains(&self.board.depth(us, to));
        require(in_range, IllegalAction::OutOfReach(Kind::Pawn, from, to))?;
        let mut way = between(from, to, Offset::new((0, us.forward()))).chain([to]);
        require(way.all(|square| self.board.is_empty(square)), IllegalAction::Blocked(from, to))
    }

    /// Whether a pawn may end a move, or a stack, on this rank.
    pub(super) fn check_pawn_arrival(&self, to: Square) -> Result<(), IllegalAction> {
        let us = self.turn();
        if self.phase().is_before_chess() {
            self.check_pawn_zone(to)
        } else {
            let stuck = self.board.is_last_rank(us, to) && self.promotions(us).is_empty();
            require(!stuck, IllegalAction::NothingToPromoteTo)
        }
    }

    pub(super) fn check_pawn_zone(&self, square: Square) -> Result<(), IllegalAction> {
        require(!self.board.is_last_rank(self.turn(), square), IllegalAction::PawnOnLastRank)?;
        require(
            self.board.depth(self.turn(), square) < self.rules.pawn_zone,
            IllegalAction::PawnZone,
        )
    }

    fn check_capture(&self, kind: Kind, to: Square) -> Result<(), IllegalAction> {
        require(!self.phase().is_before_chess(), IllegalAction::NoCaptureYet)?;
        require(self.board.king(self.turn()).is_some(), IllegalAction::KinglessCapture)?;
        match self.rules.atoms {
            AtomFate::Capture => Ok(()),
            AtomFate::Retaliate if kind.is_atom() => {
                require(self.state.retaliation == Some(to), IllegalAction::NoRetaliation)
            }
            _ if kind == Kind::King => {
                self.avenger_of(to).map(IllegalAction::KingOpenToRetaliation).map_or(Ok(()), Err)
            }
            _ => require(!kind.is_atom(), IllegalAction::PassiveAtom),
        }
    }

    /// An enemy atom that could retaliate if the side to move captured on `square`.
    #[inline]
    pub(super) fn avenger_of(&self, square: Square) -> Option<Square> {
        let enemy = !self.turn();
        let provokes = self.rules.atoms == AtomFate::Retaliate
            && self.board.cell(square).is_in(KindSet::ATOMS)
            && self.board.king(enemy).is_some();
        if provokes { self.atoms_reaching(square, enemy).next() } else { None }
    }

    pub(super) fn atoms_reaching(
        &self,
        square: Square,
        color: Color,
    ) -> impl Iterator<Item = Square> {
        Offset::STEPS.map(|step| square + step).into_iter().filter(move |&from| {
            let unit = self.board.cell(from);
            unit.belongs_to(color)
                && unit.is_in(KindSet::ATOMS)
                && self.rules.routes.aims_at(unit, color, from, square)
        })
    }

    /// The squares that the last long pawn advance passed over.
    pub(super) fn passed_squares(&self) -> impl Iterator<Item = Square> {
        let forward = Offset::new((0, (!self.turn()).forward()));
        self.state.long_advance.into_iter().flat_map(move |(from, to)| between(from, to, forward))
    }

    /// How far a pawn at this depth may advance in chess.
    #[inline]
    pub(super) fn pawn_range(&self, depth: u8) -> u8 {
        if depth < self.rules.home() { self.rules.pawn_steps } else { 1 }
    }

    /// The kinds to which a side's pawns may promote.
    pub fn promotions(&self, color: Color) -> KindSet {
        let kinds = if self.rules.promote_to_any {
            self.rules.buildable()
        } else {
            self.state.armies[color]
        };
        kinds.intersection(KindSet::PROMOTIONS).without(self.rules.banned)
    }
}
