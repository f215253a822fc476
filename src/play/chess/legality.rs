//! Judging one move, and saying why it is illegal.

use super::Chess;
use super::castling::is_castling_shaped;
use crate::board::{Board, Cell, Color, Offset, Square};
use crate::catalogue::{Kind, KindSet, Mode};
use crate::play::illegal::{IllegalAction, own_unit, require};
use crate::play::{Attacks, Move};
use crate::routes::{Passing, between};
use crate::rules::{AtomFate, Promotion};

impl Chess<'_> {
    pub fn check(&self, candidate: Move) -> Result<(), IllegalAction> {
        match candidate {
            Move::Normal { from, to, promotion } => self.check_normal(from, to, promotion),
            Move::Put { kind, to } => match self.shogi() {
                Some(shogi) if self.board.kinds_in_hand(self.schedule.turn).contains(kind) => {
                    shogi.check_put(kind, to)
                }
                _ => Err(IllegalAction::NotInHand { piece: self.rules.name_of(kind) }),
            },
        }
    }

    fn check_normal(
        &self,
        from: Square,
        to: Square,
        promotion: Option<Kind>,
    ) -> Result<(), IllegalAction> {
        let kind = own_unit(self.board, self.schedule.turn, from)?
            .kind()
            .ok_or(IllegalAction::PileCannotMove)?;
        require(self.board.contains(to), IllegalAction::OffBoard { square: to })?;
        require(
            kind != Kind::King || !self.schedule.phase.is_before_chess(),
            IllegalAction::KingMustWait,
        )?;

        if self.schedule.phase.is_before_chess() && !self.may_march(self.board.cell(from), to) {
            let may_move = self.rules.march_zone > 0;
            return Err(if may_move {
                IllegalAction::MarchZone
            } else {
                IllegalAction::PieceMustWait
            });
        }

        if kind == Kind::Pawn {
            self.check_pawn_route(from, to)?;
        } else if kind == Kind::King && self.rules.castling && is_castling_shaped(from, to) {
            self.check_castling(from, to)?;
        } else {
            self.check_route(kind, from, to, self.mode_on(to))?;
        }
        require(
            !self.board.cell(to).belongs_to(self.schedule.turn),
            IllegalAction::Occupied { square: to },
        )?;
        let change = self.change_of(Move::Normal { from, to, promotion });
        if !change.victim.is_empty() {
            self.check_capture(kind, to)?;
        }
        if kind == Kind::Pawn {
            self.check_pawn_arrival(to)?;
        }
        match self.shogi() {
            Some(shogi) => shogi.check_arrival(kind, from, to, promotion)?,
            None => self.check_promotion(kind, to, promotion)?,
        }

        let mut after = self.board.clone();
        change.apply(&mut after);
        Attacks { rules: self.rules, board: &after }.check_kings(self.schedule)
    }

    /// Whether a move of a chess piece names a promotion exactly when it must, and a possible one.
    fn check_promotion(
        &self,
        kind: Kind,
        to: Square,
        promotion: Option<Kind>,
    ) -> Result<(), IllegalAction> {
        let us = self.schedule.turn;
        let promotes = kind == Kind::Pawn && self.board.is_last_rank(us, to);
        match promotion {
            None => require(!promotes, IllegalAction::PromotionNeeded),
            Some(_) if !promotes => Err(IllegalAction::NotAPromotion),
            Some(kind) if self.promotions(us).contains(kind) => Ok(()),
            Some(kind) => Err(IllegalAction::BadPromotion { piece: self.rules.name_of(kind) }),
        }
    }

    /// Whether `march` lets a unit end a move on a square before chess.
    pub fn may_march(&self, unit: Cell, to: Square) -> bool {
        unit.is_atom_or_pile() || self.board.depth(unit.owner(), to) < self.rules.march_zone
    }

    /// What a move of the side to move would do on a square.
    pub(in crate::play) fn mode_on(&self, square: Square) -> Mode {
        if self.board.cell(square).belongs_to(!self.schedule.turn) {
            Mode::CAPTURE
        } else {
            Mode::MOVE
        }
    }

    /// Whether the unit on `from` could move to `to` or capture there, whatever stands there.
    pub(in crate::play) fn check_route(
        &self,
        kind: Kind,
        from: Square,
        to: Square,
        mode: Mode,
    ) -> Result<(), IllegalAction> {
        let route = |mode| self.rules.routes.route_for(mode, self.board.cell(from), from, to);
        let is_empty = |square| self.board.is_empty(square);
        let Some(route) = route(mode) else {
            let piece = self.rules.name_of(kind);
            return Err(match (route(Mode::MOVE), route(Mode::CAPTURE)) {
                (Some(_), _) => IllegalAction::MoveOnly { piece, to },
                (_, Some(_)) => IllegalAction::CaptureOnly { piece, to },
                _ => IllegalAction::OutOfReach { piece, from, to },
            });
        };
        let lacks_screen =
            |passing: &Passing| passing.needs_screen() && passing.squares(from).all(is_empty);
        match route.is_open(from, to, is_empty) {
            true => Ok(()),
            false if route.passings().iter().any(lacks_screen) => {
                Err(IllegalAction::NoScreen { piece: self.rules.name_of(kind), to })
            }
            false => Err(IllegalAction::Blocked { from, to }),
        }
    }

    /// The empty squares through which the unit on `from` reaches `to` in two legs.
    pub(in crate::play) fn open_gates(
        self,
        from: Square,
        to: Square,
        mode: Mode,
    ) -> impl Iterator<Item = Square> {
        let route = self.rules.routes.route_for(mode, self.board.cell(from), from, to);
        let open =
            move |passing: &&Passing| passing.is_open(from, |square| self.board.is_empty(square));
        let passings = route.map_or(&[][..], |route| route.passings());
        passings.iter().filter(open).filter_map(move |passing| Some(from + passing.via?))
    }

    fn check_pawn_route(&self, from: Square, to: Square) -> Result<(), IllegalAction> {
        let us = self.schedule.turn;
        if from.file() != to.file() {
            self.check_route(Kind::Pawn, from, to, Mode::CAPTURE)?;
            let has_victim =
                !self.board.is_empty(to) || self.passed_squares().any(|square| square == to);
            return require(has_victim, IllegalAction::PawnNeedsVictim);
        }
        let depth = self.board.depth(us, from);
        let range = if self.schedule.phase.is_before_chess() { 1 } else { self.pawn_range(depth) };
        let in_range = (depth + 1..=depth + range).contains(&self.board.depth(us, to));
        if !in_range {
            return Err(IllegalAction::OutOfReach {
                piece: self.rules.name_of(Kind::Pawn),
                from,
                to,
            });
        }
        let mut path = between(from, to, Offset::new((0, us.forward()))).chain([to]);
        require(path.all(|square| self.board.is_empty(square)), IllegalAction::Blocked { from, to })
    }

    /// Whether a pawn may end a move, or a stack, on this rank.
    pub(in crate::play) fn check_pawn_arrival(&self, to: Square) -> Result<(), IllegalAction> {
        let us = self.schedule.turn;
        if self.schedule.phase.is_before_chess() {
            self.check_pawn_zone(to)
        } else {
            let stuck = self.board.is_last_rank(us, to) && self.promotions(us).is_empty();
            require(!stuck, IllegalAction::NothingToPromoteTo)
        }
    }

    pub(in crate::play) fn check_pawn_zone(&self, square: Square) -> Result<(), IllegalAction> {
        require(
            !self.board.is_last_rank(self.schedule.turn, square),
            IllegalAction::PawnOnLastRank,
        )?;
        require(
            self.board.depth(self.schedule.turn, square) < self.rules.pawn_zone,
            IllegalAction::PawnZone,
        )
    }

    /// Whether a piece may be built on a square of `board`, the kings aside.
    pub fn check_site(
        &self,
        board: &Board,
        kind: Kind,
        square: Square,
    ) -> Result<(), IllegalAction> {
        super::check_standing(self.rules, board, self.schedule.turn, kind, square)?;
        if KindSet::PAWNS.contains(kind) { self.check_pawn_zone(square) } else { Ok(()) }
    }

    fn check_capture(&self, kind: Kind, to: Square) -> Result<(), IllegalAction> {
        require(!self.schedule.phase.is_before_chess(), IllegalAction::NoCaptureYet)?;
        let is_armed = !self.attacks().armed_kinds(self.schedule.turn).is_empty();
        require(is_armed, IllegalAction::KinglessCapture)?;
        match self.rules.atoms {
            AtomFate::Capture => Ok(()),
            AtomFate::Retaliate if kind.is_atom() => {
                require(self.state.retaliation == Some(to), IllegalAction::NoRetaliation)
            }
            _ if kind == Kind::King => match self.avenger_of(to) {
                Some(atom) => Err(IllegalAction::KingOpenToRetaliation { square: atom }),
                None => Ok(()),
            },
            _ => require(!kind.is_atom(), IllegalAction::PassiveAtom),
        }
    }

    /// An enemy atom that could retaliate if the side to move captured on `square`.
    #[inline]
    pub(super) fn avenger_of(&self, square: Square) -> Option<Square> {
        let enemy = !self.schedule.turn;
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
        let forward = Offset::new((0, (!self.schedule.turn).forward()));
        self.state.long_advance.into_iter().flat_map(move |(from, to)| between(from, to, forward))
    }

    /// How far a pawn at this depth may advance in chess.
    #[inline]
    pub(super) fn pawn_range(&self, depth: u8) -> u8 {
        if depth < self.rules.home() { self.rules.pawn_steps } else { 1 }
    }

    pub fn promotions(&self, color: Color) -> KindSet {
        let kinds = match self.rules.promotion {
            Promotion::Army => self.state.armies[color],
            Promotion::Any => self.rules.buildable(),
            Promotion::Zone => KindSet::NONE,
        };
        kinds.intersection(KindSet::PROMOTIONS).without(self.rules.banned)
    }
}
