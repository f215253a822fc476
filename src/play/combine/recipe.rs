//! What a pool of atoms may become, wherever the results go.

use std::ops::ControlFlow;

use super::Budget;
use crate::board::Form;
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::illegal::{IllegalAction, require};
use crate::play::{Combination, Phase, Position, Source};
use crate::rules::{AtomFate, Fission, Rules};

/// The rules on outputs, for one set of inputs.
pub(crate) struct Recipe<'a> {
    rules: &'a Rules,
    pub pool: Atoms,
    inputs: Vec<Form>,
    fission: Fission,
    has_king: bool,
    atoms_have_left: bool,
    /// How many of each kind the side has besides the inputs.
    kept: [u16; Kind::ALL.len()],
    /// The size of the side's largest piece, the king aside.
    largest: u16,
}

impl Position {
    pub(crate) fn recipe(&self, source: &Source) -> Recipe<'_> {
        let (us, squares) = (self.turn(), source.inputs());
        let (mut kept, mut largest) = ([0; _], 0);
        for &square in self.board.occupied(us) {
            let Some(kind) = self.board.unit_at(square).and_then(|unit| unit.kind()) else {
                continue;
            };
            if !kind.is_atom() {
                kept[kind as usize] += u16::from(!squares.contains(&square));
                if kind != Kind::King {
                    largest = largest.max(self.rules.cost(kind).total());
                }
            }
        }
        let fusion_only = self.phase() == Phase::Chess && !self.rules.chess_fission;
        Recipe {
            rules: &self.rules,
            pool: self.atoms_on(&squares),
            inputs: squares
                .iter()
                .filter_map(|&square| Some(self.board.unit_at(square)?.form))
                .collect(),
            fission: if fusion_only { Fission::default() } else { self.rules.fission },
            has_king: self.board.king(us).is_some(),
            atoms_have_left: self.atoms_have_left(),
            kept,
            largest,
        }
    }

    pub(super) fn atoms_have_left(&self) -> bool {
        self.phase() == Phase::Chess && self.rules.atoms == AtomFate::Removed
    }
}

impl Recipe<'_> {
    pub fn check(&self, outputs: &[Kind]) -> Result<(), IllegalAction> {
        require((1..=Combination::MAX_UNITS).contains(&outputs.len()), IllegalAction::UnitCount)?;
        let needed = self.cost_of(outputs);
        require(needed == self.pool, IllegalAction::AtomsMismatch { held: self.pool, needed })?;
        require(!self.repeats_inputs(outputs), IllegalAction::NothingChanges)?;
        if self.most_pieces(outputs.len()).is_none_or(|most| {
            let pieces = outputs.iter().filter(|kind| !kind.is_atom()).count();
            pieces > most || pieces == 0 && most < outputs.len()
        }) {
            return Err(match outputs.len() {
                1 => IllegalAction::PieceToPiece,
                count => {
                    IllegalAction::FissionForbidden { inputs: self.inputs.len(), outputs: count }
                }
            });
        }
        outputs.iter().try_for_each(|&kind| self.check_kind(kind, count(outputs, kind)))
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

    /// How many of so many outputs may be pieces, or `None` if no rule allows so many outputs.
    fn most_pieces(&self, outputs: usize) -> Option<usize> {
        let (inputs, fission) = (self.inputs.len(), self.fission);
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
            return require(!self.has_king && copies == 1, IllegalAction::SecondKing);
        }
        require(self.rules.buildable().contains(kind), IllegalAction::NotInThisGame(kind))?;
        require(self.has_king, IllegalAction::KingFirst(self.rules.cost(Kind::King)))?;
        if let Some(cap) = self.rules.settings().cap(kind) {
            require(
                usize::from(self.kept[kind as usize]) + copies <= cap.into(),
                IllegalAction::CapReached(kind, cap),
            )?;
        }
        match self.rung_below(kind) {
            Some(size) => require(self.largest >= size, IllegalAction::Ladder(kind, size)),
            None => Ok(()),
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

    /// The kinds of which the side may make one.
    pub fn makeable(&self) -> KindSet {
        Kind::ALL.into_iter().filter(|&kind| self.check_kind(kind, 1).is_ok()).collect()
    }

    pub fn allows_fission(&self) -> bool {
        (2..=Combination::MAX_UNITS).any(|outputs| self.most_pieces(outputs).is_some())
    }
}

fn count(kinds: &[Kind], kind: Kind) -> usize {
    kinds.iter().filter(|&&other| other == kind).count()
}

/// Finds the lists of outputs that use up a recipe's pool.
pub(super) struct Divider<'a> {
    recipe: &'a Recipe<'a>,
    /// Largest first, so that the strongest results are found first.
    kinds: Vec<Kind>,
    /// For every part of the pool, bit `n` is set if exactly `n` outputs can use it up.
    counts: Vec<u16>,
}

type Visit<'v> = dyn FnMut(&[Kind]) -> ControlFlow<()> + 'v;

impl<'a> Divider<'a> {
    pub fn new(recipe: &'a Recipe<'a>) -> Divider<'a> {
        let Recipe { rules, pool, .. } = *recipe;
        let mut kinds = Vec::new();
        for size in (1..=*Atoms::PER_UNIT.end()).rev() {
            let fits = |cost: Atoms| cost.total() == size && pool.checked_sub(cost).is_some();
            kinds.extend(recipe.makeable().iter().filter(|&kind| fits(rules.cost(kind))));
        }
        let mut divider = Divider { recipe, kinds, counts: vec![1] };
        let parts = (0..=pool.wazirs)
            .flat_map(|wazirs| (0..=pool.ferzes).map(move |ferzes| Atoms::new(wazirs, ferzes)));
        for part in parts.skip(1) {
            let rests = divider.kinds.iter().filter_map(|&kind| part.checked_sub(rules.cost(kind)));
            let counts = rests.fold(0, |counts, rest| counts | divider.counts_for(rest) << 1);
            divider.counts.push(counts);
        }
        divider
    }

    fn counts_for(&self, part: Atoms) -> u16 {
        self.counts[usize::from(part.wazirs) * usize::from(self.recipe.pool.ferzes + 1)
            + usize::from(part.ferzes)]
    }

    /// Visits each allowed list of exactly `length` outputs that begins with `chosen`.
    pub fn complete(
        &self,
        chosen: &[Kind],
        length: usize,
        budget: &mut Budget,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        let Recipe { pool, has_king, .. } = *self.recipe;
        match (pool.checked_sub(self.recipe.cost_of(chosen)), self.recipe.most_pieces(length)) {
            (Some(rest), Some(most)) if length >= chosen.len() => {
                let shape = Shape { length, most_pieces: if has_king { most } else { 1 } };
                self.extend(&mut chosen.to_vec(), rest, &self.kinds, shape, budget, visit)
            }
            _ => ControlFlow::Continue(()),
        }
    }

    fn extend(
        &self,
        outputs: &mut Vec<Kind>,
        rest: Atoms,
        kinds: &[Kind],
        shape: Shape,
        budget: &mut Budget,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        let slots = shape.length - outputs.len();
        let pieces = outputs.iter().filter(|kind| !kind.is_atom()).count();
        let only_atoms_fit = pieces == shape.most_pieces;
        if self.counts_for(rest) >> slots & 1 == 0
            || pieces > shape.most_pieces
            || only_atoms_fit && usize::from(rest.total()) != slots
        {
            return ControlFlow::Continue(());
        }
        if !budget.spend() {
            return ControlFlow::Break(());
        }
        if slots == 0 {
            return if self.recipe.check(outputs).is_ok() {
                visit(outputs)
            } else {
                ControlFlow::Continue(())
            };
        }
        for (index, &kind) in kinds.iter().enumerate() {
            let cost = self.recipe.rules.cost(kind);
            if usize::from(cost.total()) * slots < rest.total().into() {
                break;
            }
            let Some(rest) = rest.checked_sub(cost) else { continue };
            if self.recipe.check_kind(kind, count(outputs, kind) + 1).is_ok() {
                outputs.push(kind);
                self.extend(outputs, rest, &kinds[index..], shape, budget, visit)?;
                outputs.pop();
            }
        }
        ControlFlow::Continue(())
    }
}

#[derive(Clone, Copy)]
struct Shape {
    length: usize,
    most_pieces: usize,
}
