//! Where a given piece can be built.

use super::Budget;
use crate::board::{Square, SquareSet};
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::{Position, Source};

/// The steps that the search for a chain may spend on one unit, and on one piece in all.
const STEPS_PER_UNIT: u32 = 1_500;
const STEPS_PER_PIECE: u32 = 20_000;
/// Judging a finished chain costs about as much as this many steps.
const STEPS_PER_TRIAL: u32 = 40;

impl Position {
    /// Sources from which a piece can be fused now. Each adds a unit that no earlier one has,
    /// so together they show where it can be built without listing every way.
    ///
    /// The search is bounded: among very many touching units it may miss a site.
    pub fn sites(&self, piece: Kind) -> Vec<Source> {
        self.find_sites(piece, usize::MAX)
    }

    /// The pieces for which [`Position::sites`] finds a site.
    pub fn buildable_now(&self) -> KindSet {
        self.rules
            .buildable()
            .iter()
            .filter(|&piece| !self.find_sites(piece, 1).is_empty())
            .collect()
    }

    /// The friendly units onto which the unit on `from` can stack.
    pub fn stack_targets(&self, from: Square) -> Vec<Square> {
        let can_stack = |&to: &Square| {
            let source = Source::Stack { from, to };
            self.check_stacking_move(from, to).is_ok() && self.offers(&source).is_ok()
        };
        self.combinable_units().into_iter().filter(can_stack).collect()
    }

    fn combinable_units(&self) -> Vec<Square> {
        let mut units = self.board.occupied(self.turn()).to_vec();
        units.retain(|&square| self.is_combinable(square));
        units.sort_unstable();
        units
    }

    fn find_sites(&self, piece: Kind, wanted: usize) -> Vec<Source> {
        let cost = self.rules.cost(piece);
        let mut units = self.combinable_units();
        units.retain(|&square| cost.checked_sub(self.atoms_on(&[square])).is_some());
        // Any of these might be an input, and so not count towards a cap.
        let everything = Source::Chain { inputs: units.clone(), catalysts: Vec::new() };
        let recipe = self.recipe(&everything);
        if piece.is_atom()
            || self.check_combining_is_open().is_err()
            || recipe.check_kind(piece, 1).is_err()
            || recipe.pool.checked_sub(cost).is_none()
        {
            return Vec::new();
        }

        // Starting from the scarcer atom finds a site soonest.
        let held = recipe.pool;
        let scarce = if u32::from(held.wazirs) * u32::from(cost.ferzes)
            < u32::from(held.ferzes) * u32::from(cost.wazirs)
        {
            Kind::Wazir
        } else {
            Kind::Ferz
        };
        let (mut seeds, rest): (Vec<_>, Vec<_>) =
            units.iter().partition(|&&square| self.board.cell(square).is(scarce));
        seeds.extend(rest);

        let mut search = Search {
            position: self,
            piece,
            scarce,
            usable: units.iter().copied().collect(),
            budget: Budget(0),
        };
        let (mut sites, mut covered, mut steps_left) =
            (Vec::new(), SquareSet::default(), STEPS_PER_PIECE);
        for seed in seeds {
            if covered.contains(seed) || sites.len() == wanted {
                continue;
            }
            let allowance = steps_left.min(STEPS_PER_UNIT);
            search.budget = Budget(allowance);
            let site = search.site_with(seed, &units);
            steps_left -= allowance - search.budget.0;
            if let Some(site) = site {
                for square in site.inputs() {
                    covered.insert(square);
                }
                sites.push(site);
            }
        }
        sites
    }
}

struct Search<'a> {
    position: &'a Position,
    piece: Kind,
    scarce: Kind,
    /// The units that are small enough to go into the piece.
    usable: SquareSet,
    budget: Budget,
}

impl Search<'_> {
    fn site_with(&mut self, seed: Square, units: &[Square]) -> Option<Source> {
        let position = self.position;
        let missing = position.rules.cost(self.piece).checked_sub(position.atoms_on(&[seed]))?;
        let mut site = None;
        if missing.total() == 0 || position.rules.adjacency && self.has_enough_nearby(seed) {
            site = self.grow(&mut vec![seed], &[], SquareSet::from_iter([seed]), missing);
        }
        if site.is_none() && position.rules.stacking {
            site = self.stack_with(seed, missing, units);
        }
        if site.is_none() && position.rules.catalysts {
            site = self.nearest_units(seed, missing);
        }
        site
    }

    fn has_enough_nearby(&self, seed: Square) -> bool {
        let position = self.position;
        let cost = position.rules.cost(self.piece);
        let in_range = |square: Square| {
            let distance =
                seed.file().abs_diff(square.file()).max(seed.rank().abs_diff(square.rank()));
            self.usable.contains(square) && u16::from(distance) < cost.total()
        };
        let nearby = position.spread(&[seed], in_range);
        let held: Atoms = nearby.iter().map(|&(square, _)| position.atoms_on(&[square])).sum();
        held.checked_sub(cost).is_some()
    }

    /// Tries each chain that contains `chain` once. `fringe` may still join; `seen` has had its chance.
    fn grow(
        &mut self,
        chain: &mut Vec<Square>,
        fringe: &[Square],
        mut seen: SquareSet,
        missing: Atoms,
    ) -> Option<Source> {
        let position = self.position;
        if missing.total() == 0 {
            return self.try_source(Source::Chain { inputs: chain.clone(), catalysts: Vec::new() });
        }
        let mut fringe = fringe.to_vec();
        for square in position.touching(*chain.last()?) {
            if self.usable.contains(square) && seen.insert(square) {
                let place =
                    if position.board.cell(square).is(self.scarce) { 0 } else { fringe.len() };
                fringe.insert(place, square);
            }
        }
        for (index, &square) in fringe.iter().enumerate() {
            let Some(missing) = missing.checked_sub(position.atoms_on(&[square])) else { continue };
            if !self.budget.spend() {
                return None;
            }
            chain.push(square);
            let site = self.grow(chain, &fringe[index + 1..], seen, missing);
            chain.pop();
            if site.is_some() {
                return site;
            }
        }
        None
    }

    fn stack_with(&mut self, seed: Square, missing: Atoms, units: &[Square]) -> Option<Source> {
        let position = self.position;
        let partners = units.iter().filter(|&&square| position.atoms_on(&[square]) == missing);
        partners
            .flat_map(|&partner| [(seed, partner), (partner, seed)])
            .filter(|&(from, to)| position.check_stacking_move(from, to).is_ok())
            .find_map(|(from, to)| self.try_source(Source::Stack { from, to }))
    }

    /// The nearest units that fit, with catalysts to link them.
    fn nearest_units(&mut self, seed: Square, mut missing: Atoms) -> Option<Source> {
        let position = self.position;
        let mut inputs = vec![seed];
        for (square, _) in
            position.spread(&[seed], |square| position.is_combinable(square)).into_iter().skip(1)
        {
            if let Some(rest) = missing.checked_sub(position.atoms_on(&[square])) {
                inputs.push(square);
                missing = rest;
            }
        }
        if missing.total() == 0 { self.try_source(position.chain_of(&inputs)) } else { None }
    }

    fn try_source(&mut self, source: Source) -> Option<Source> {
        self.budget.0 = self.budget.0.saturating_sub(STEPS_PER_TRIAL);
        self.position.can_make(&source, self.piece).then_some(source)
    }
}
