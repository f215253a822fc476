//! What a pool of atoms may become, wherever the results go.

use super::Combiner;
use crate::board::Form;
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::illegal::{IllegalAction, Shape, require};
use crate::play::{Combination, Phase, Source};
use crate::rules::{AtomFate, Fission, Rules};

/// The rules on outputs, for one set of inputs.
pub(crate) struct Recipe<'a> {
    rules: &'a Rules,
    pub pool: Atoms,
    inputs: Vec<Form>,
    fission: Fission,
    /// Whether `fission` is suspended because this is the chess phase.
    fusion_only: bool,
    has_king: bool,
    atoms_have_left: bool,
    /// How many of each kind count against its cap, the inputs aside.
    kept: [u16; Kind::COUNT],
    /// How many pieces the side's camp has room for, besides those that are not among the inputs.
    pub camp_room: usize,
    /// The kinds that the side has, the inputs included.
    owned: KindSet,
    /// The size of the side's largest piece, the king aside.
    largest: u16,
}

impl Combiner<'_> {
    pub fn recipe(&self, source: &Source) -> Recipe<'_> {
        let us = self.schedule.turn;
        let squares = source.inputs();
        let mut kept = [0; _];
        let mut largest = 0;
        for &square in self.board.occupied(us) {
            let Some(kind) = self.board.unit_at(square).and_then(|unit| unit.kind()) else {
                continue;
            };
            if !kind.is_atom() {
                kept[kind.plain() as usize] += u16::from(!squares.contains(&square));
                if kind != Kind::King {
                    largest = largest.max(self.rules.cost(kind).total());
                }
            }
        }
        for square in self.board.pieces(!us).filter(|_| self.rules.shared_caps) {
            if let Some(kind) = self.board.cell(square).kind() {
                kept[kind.plain() as usize] += 1;
            }
        }
        let in_camp = self.board.pieces(us).filter(|square| !squares.contains(square)).count();
        let fusion_only = self.schedule.phase == Phase::Chess && !self.rules.chess_fission;
        Recipe {
            rules: self.rules,
            pool: self.atoms_on(&squares),
            inputs: squares
                .iter()
                .filter_map(|&square| Some(self.board.unit_at(square)?.form))
                .collect(),
            fission: if fusion_only { Fission::default() } else { self.rules.fission },
            fusion_only: fusion_only && self.rules.fission != Fission::default(),
            has_king: self.board.king(us).is_some(),
            atoms_have_left: self.atoms_have_left(),
            kept,
            camp_room: self.rules.camp().map_or(usize::MAX, |camp| camp.saturating_sub(in_camp)),
            owned: self.board.kinds(us),
            largest,
        }
    }

    /// See [`Position::missing_for`](crate::Position::missing_for).
    pub fn missing_for(&self, kind: Kind) -> KindSet {
        self.rules.settings().needs(kind).without(self.board.kinds(self.schedule.turn))
    }

    pub(super) fn atoms_have_left(&self) -> bool {
        self.schedule.phase == Phase::Chess && self.rules.atoms == AtomFate::Removed
    }
}

impl Recipe<'_> {
    pub fn check(&self, outputs: &[Kind]) -> Result<(), IllegalAction> {
        require((1..=Combination::MAX_UNITS).contains(&outputs.len()), IllegalAction::UnitCount)?;
        let needed = self.cost_of(outputs);
        require(needed == self.pool, IllegalAction::AtomsMismatch { held: self.pool, needed })?;
        self.check_shape(outputs)?;
        outputs.iter().try_for_each(|&kind| self.check_kind(kind, count(outputs, kind)))?;
        self.check_camp(outputs.iter().filter(|kind| !kind.is_atom()).count())
    }

    fn check_camp(&self, new_pieces: usize) -> Result<(), IllegalAction> {
        match self.rules.camp() {
            Some(squares) if new_pieces > self.camp_room => {
                Err(IllegalAction::CampFull { squares })
            }
            _ => Ok(()),
        }
    }

    /// Whether fusion or some sort of fission covers these outputs.
    pub fn check_shape(&self, outputs: &[Kind]) -> Result<(), IllegalAction> {
        require(!self.repeats_inputs(outputs), IllegalAction::NothingChanges)?;
        let pieces = outputs.iter().filter(|kind| !kind.is_atom()).count();
        match (self.most_pieces(outputs.len()), outputs.len()) {
            (Some(most), length) if most == length || most == pieces => Ok(()),
            (_, 1) => Err(IllegalAction::PieceToPiece),
            _ => Err(self.forbidden_fission()),
        }
    }

    fn forbidden_fission(&self) -> IllegalAction {
        let shapes = [
            (Shape::Fusion, true),
            (Shape::Spill, self.fission.spill),
            (Shape::Exchange, self.fission.exchange),
            (Shape::Regroup, self.fission.regroup),
            (Shape::Split, self.fission.split),
        ];
        IllegalAction::FissionForbidden {
            phase: self.fusion_only.then_some(Phase::Chess),
            allowed: shapes
                .into_iter()
                .filter_map(|(shape, is_allowed)| is_allowed.then_some(shape))
                .collect(),
        }
    }

    pub fn cost_of(&self, outputs: &[Kind]) -> Atoms {
        outputs.iter().map(|&kind| self.rules.cost(kind)).sum()
    }

    fn repeats_inputs(&self, outputs: &[Kind]) -> bool {
        let among_inputs =
            |kind| self.inputs.iter().filter(|&&form| form == Form::Kind(kind)).count();
        outputs.len() == self.inputs.len()
            && outputs.iter().all(|&kind| among_inputs(kind) == count(outputs, kind))
    }

    /// How many of so many outputs may be pieces: all of them, or in a spill exactly one.
    /// `None` if no rule allows so many outputs.
    pub fn most_pieces(&self, outputs: usize) -> Option<usize> {
        let inputs = self.inputs.len();
        let fission = self.fission;
        let any_mixture = match (inputs, outputs) {
            (1, 1) => matches!(self.inputs[0], Form::Pile(_)),
            (_, 1) => true,
            (1, _) => fission.split,
            (2, 2) => fission.exchange,
            (3.., 3..) => fission.regroup,
            _ => fission.free,
        };
        if any_mixture { Some(outputs) } else { (fission.spill && inputs > 1).then_some(1) }
    }

    /// Whether the side may make `copies` of a kind in one action.
    pub fn check_kind(&self, kind: Kind, copies: usize) -> Result<(), IllegalAction> {
        if kind.is_atom() {
            return require(!self.atoms_have_left, IllegalAction::AtomsRemoved);
        }
        if kind == Kind::King {
            require(!self.has_king && copies == 1, IllegalAction::SecondKing)?;
            return self.check_camp(copies);
        }
        require(!(self.rules.lines_up && kind == self.rules.pawn()), IllegalAction::PawnsLineUp)?;
        let piece = || self.rules.name_of(kind);
        if !self.rules.buildable().contains(kind) {
            return Err(IllegalAction::NotInThisGame { piece: piece() });
        }
        require(self.has_king, IllegalAction::KingFirst { cost: self.rules.cost(Kind::King) })?;
        if let Some(cap) = self.rules.cap(kind)
            && usize::from(self.kept[kind as usize]) + copies > cap.into()
        {
            let shared = self.rules.shared_caps;
            return Err(IllegalAction::CapReached { piece: piece(), cap, shared });
        }
        self.check_camp(copies)?;
        let missing = self.rules.settings().needs(kind).without(self.owned);
        if !missing.is_empty() {
            let needs = missing.iter().map(|need| self.rules.name_of(need)).collect();
            return Err(IllegalAction::MissingPrerequisite { piece: piece(), needs });
        }
        match self.rung_below(kind) {
            Some(size) if self.largest < size => {
                Err(IllegalAction::Ladder { piece: piece(), size })
            }
            _ => Ok(()),
        }
    }

    fn rung_below(&self, kind: Kind) -> Option<u16> {
        let size_of = |kind| self.rules.cost(kind).total();
        let kinds = self.rules.ladder.then(|| self.rules.buildable())?;
        kinds
            .iter()
            .filter(|&other| other != Kind::King)
            .map(size_of)
            .filter(|&size| size < size_of(kind))
            .max()
    }

    /// Every kind of this game.
    pub fn kinds(&self) -> KindSet {
        self.rules.catalogue().kinds()
    }

    /// The kinds of which the side may make one.
    pub fn makeable(&self) -> KindSet {
        self.kinds().iter().filter(|&kind| self.check_kind(kind, 1).is_ok()).collect()
    }

    pub fn allows_fission(&self) -> bool {
        (2..=Combination::MAX_UNITS).any(|outputs| self.most_pieces(outputs).is_some())
    }
}

pub(super) fn count(kinds: &[Kind], kind: Kind) -> usize {
    kinds.iter().filter(|&&other| other == kind).count()
}
