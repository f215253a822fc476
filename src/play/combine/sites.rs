//! Where a given piece can be built.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::Combiner;
use super::StepLimit;
use crate::board::{Form, Square};
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::{Combination, Source};

/// The steps that a search may spend on each unit, round by round, so that hard cases do not
/// starve easy ones; and the steps that it may spend in all.
const ROUNDS: [u32; 4] = [50, 400, 3_000, 20_000];
const STEPS_PER_SEARCH: u32 = 40_000;
/// Judging a source costs about as much as this many steps.
const STEPS_PER_TRIAL: u32 = 40;
/// And finding each of its catalysts as much as this many.
const STEPS_PER_CATALYST: u32 = 100;

impl Combiner<'_> {
    /// See [`Position::sites`](crate::Position::sites).
    pub fn sites(&self, piece: Kind) -> Vec<Source> {
        if !self.pieces_open().contains(piece) {
            return Vec::new();
        }
        Search::new(self, &self.graph(), piece, usize::MAX).run().sites
    }

    /// See [`Position::buildable_now`](crate::Position::buildable_now).
    pub fn buildable_now(&self) -> KindSet {
        let graph = self.graph();
        let mut costs_not_met = Vec::new();
        let has_site = |&piece: &Kind| {
            let cost = self.rules.cost(piece);
            if costs_not_met.contains(&cost) {
                return false;
            }
            let search = Search::new(self, &graph, piece, 1).run();
            if !search.cost_was_met {
                costs_not_met.push(cost);
            }
            !search.sites.is_empty()
        };
        self.pieces_open().iter().filter(has_site).collect()
    }

    /// The pieces that the side to move could make if it had the atoms in the right place.
    fn pieces_open(&self) -> KindSet {
        if self.check_is_open().is_err() {
            return KindSet::NONE;
        }
        let nothing = Source::Chain { inputs: Vec::new(), catalysts: Vec::new() };
        let mut recipe = self.recipe(&nothing);
        // Even a full camp has room for a piece that is made of others.
        recipe.camp_room = usize::MAX;
        recipe.makeable().without(KindSet::ATOMS)
    }

    /// The units that may combine, and which of them touch.
    fn graph(&self) -> Vec<Node> {
        let squares = self.combinable_units();
        let node = |&square: &Square| Node {
            square,
            atoms: self.atoms_on(&[square]),
            is_pile: self
                .board
                .unit_at(square)
                .is_some_and(|unit| matches!(unit.form, Form::Pile(_))),
            links: self
                .touching(square)
                .filter_map(|next| squares.binary_search(&next).ok())
                .collect(),
        };
        squares.iter().map(node).collect()
    }
}

/// A unit that may combine. The search knows units by their places in a list of these.
struct Node {
    square: Square,
    atoms: Atoms,
    is_pile: bool,
    /// The units that touch it.
    links: ArrayVec<usize, 8>,
}

struct Search<'a> {
    combiner: &'a Combiner<'a>,
    graph: &'a [Node],
    piece: Kind,
    cost: Atoms,
    wanted: usize,
    /// The units that are small enough to go into the piece, those with the scarcer atom first.
    usable: Vec<usize>,
    is_scarce: Vec<bool>,
    /// The units that may not join the inputs: unusable, ruled out, or already considered.
    is_closed: Vec<bool>,
    inputs: Vec<usize>,
    /// A stack of the units that may join next, a stretch for each input.
    fringe: Vec<usize>,
    /// What is left for this unit in this round, and for the whole search.
    limit: StepLimit,
    whole_limit: StepLimit,
    /// How many sets of units have had the right atoms.
    trials: u32,
    /// Whether any of them could come together, and so might make another piece of this cost.
    cost_was_met: bool,
    is_in_site: Vec<bool>,
    sites: Vec<Source>,
}

impl<'a> Search<'a> {
    fn new(
        combiner: &'a Combiner<'a>,
        graph: &'a [Node],
        piece: Kind,
        wanted: usize,
    ) -> Search<'a> {
        let cost = combiner.rules.cost(piece);
        let fits = |&unit: &usize| {
            let Node { atoms, is_pile, .. } = graph[unit];
            cost.checked_sub(atoms).is_some() && (atoms != cost || is_pile)
        };
        let held: Atoms = (0..graph.len()).filter(fits).map(|unit| graph[unit].atoms).sum();
        let lacks_wazirs = u32::from(held.wazirs) * u32::from(cost.ferzes)
            < u32::from(held.ferzes) * u32::from(cost.wazirs);
        let scarce = |atoms: Atoms| if lacks_wazirs { atoms.wazirs } else { atoms.ferzes };
        let is_scarce: Vec<_> = graph.iter().map(|node| scarce(node.atoms) > 0).collect();
        let (mut usable, rest): (Vec<_>, Vec<_>) =
            (0..graph.len()).filter(fits).partition(|&unit| is_scarce[unit]);
        usable.extend(rest);
        Search {
            combiner,
            graph,
            piece,
            cost,
            wanted,
            usable,
            is_scarce,
            is_closed: Vec::new(),
            inputs: Vec::new(),
            fringe: Vec::new(),
            limit: StepLimit(0),
            whole_limit: StepLimit(0),
            trials: 0,
            cost_was_met: false,
            is_in_site: vec![false; graph.len()],
            sites: Vec::new(),
        }
    }

    fn run(mut self) -> Search<'a> {
        let rules = &self.combiner.rules;
        for unit in self.usable.clone() {
            if self.graph[unit].atoms == self.cost && self.needs_site(unit) {
                self.try_inputs(&[unit]);
            }
        }
        if rules.adjacency {
            self.in_rounds(false, |search, seed| search.grow(seed, 0..0, search.cost));
        }
        if rules.stacking {
            self.stack_pairs();
        }
        if rules.catalysts {
            self.in_rounds(true, Search::gather);
        }
        self
    }

    fn spend(&mut self, steps: u32) -> bool {
        self.whole_limit.spend(steps);
        self.limit.spend(steps)
    }

    fn needs_site(&self, unit: usize) -> bool {
        !self.is_in_site[unit] && self.sites.len() < self.wanted
    }

    /// Looks for a site for each unit with `find`, which tells whether it found one.
    fn in_rounds(&mut self, with_catalysts: bool, find: fn(&mut Search<'a>, usize) -> bool) {
        self.is_closed = vec![true; self.graph.len()];
        for &unit in &self.usable {
            self.is_closed[unit] = self.graph[unit].atoms == self.cost;
        }
        self.whole_limit = StepLimit(STEPS_PER_SEARCH);
        for allowance in ROUNDS {
            self.close_poor_groups(with_catalysts);
            for seed in self.usable.clone() {
                if self.is_closed[seed] || !self.needs_site(seed) || self.whole_limit.is_spent() {
                    continue;
                }
                self.limit = StepLimit(allowance.min(self.whole_limit.0));
                self.is_closed[seed] = true;
                // A unit whose every way has been tried is in no site, and stays closed.
                self.is_closed[seed] = !find(self, seed) && !self.limit.is_spent();
            }
        }
    }

    /// Rules out the units of every touching group that lacks the atoms for the piece.
    fn close_poor_groups(&mut self, with_catalysts: bool) {
        let mut is_reached = vec![false; self.graph.len()];
        for start in 0..self.graph.len() {
            if !is_reached[start] && !self.is_closed[start] {
                let group = self.open_group(start, with_catalysts, &mut is_reached);
                if self.atoms_in(&group).checked_sub(self.cost).is_none() {
                    group.into_iter().for_each(|unit| self.is_closed[unit] = true);
                }
            }
        }
    }

    /// The open units that can be linked to `start`, nearest first.
    fn open_group(
        &self,
        start: usize,
        with_catalysts: bool,
        is_reached: &mut [bool],
    ) -> Vec<usize> {
        let mut group = vec![start];
        let mut explored = 0;
        is_reached[start] = true;
        while let Some(&unit) = group.get(explored) {
            explored += 1;
            for &next in &self.graph[unit].links {
                if !is_reached[next] && (with_catalysts || !self.is_closed[next]) {
                    is_reached[next] = true;
                    group.push(next);
                }
            }
        }
        group.retain(|&unit| !self.is_closed[unit]);
        group
    }

    fn atoms_in(&self, units: &[usize]) -> Atoms {
        units.iter().map(|&unit| self.graph[unit].atoms).sum()
    }

    /// Adds a unit to the inputs, and tries once each chain that begins so (Redelmeier's method).
    /// `waiting` is the stretch of the fringe that touches the earlier inputs.
    fn grow(&mut self, unit: usize, waiting: Range<usize>, missing: Atoms) -> bool {
        let graph = self.graph;
        let missing = graph[unit].atoms.shortfall(missing);
        self.inputs.push(unit);
        let found = if missing.total() == 0 {
            self.try_inputs(&self.inputs.clone())
        } else {
            let fresh: ArrayVec<_, 8> =
                graph[unit].links.iter().copied().filter(|&next| !self.is_closed[next]).collect();
            fresh.iter().for_each(|&next| self.is_closed[next] = true);
            let start = self.fringe.len();
            for scarce in [true, false] {
                for place in 0..waiting.len() + fresh.len() {
                    let next = match place.checked_sub(waiting.len()) {
                        Some(place) => fresh[place],
                        None => self.fringe[waiting.start + place],
                    };
                    if self.is_scarce[next] == scarce
                        && missing.checked_sub(graph[next].atoms).is_some()
                    {
                        self.fringe.push(next);
                    }
                }
            }
            let end = self.fringe.len();
            let found = (start..end).any(|place| {
                self.spend(1) && self.grow(self.fringe[place], place + 1..end, missing)
            });
            self.fringe.truncate(start);
            fresh.iter().for_each(|&next| self.is_closed[next] = false);
            found
        };
        self.inputs.pop();
        found
    }

    /// Tries each set of inputs that catalysts could link to `seed`, the nearest units first.
    fn gather(&mut self, seed: usize) -> bool {
        let group = self.open_group(seed, true, &mut vec![false; self.graph.len()]);
        self.whole_limit.spend(self.graph.len() as u32 / 2);
        self.pick(seed, &group, self.cost)
    }

    /// Adds a unit to the inputs, and makes up what is missing from among `others`.
    fn pick(&mut self, unit: usize, others: &[usize], missing: Atoms) -> bool {
        let missing = self.graph[unit].atoms.shortfall(missing);
        self.inputs.push(unit);
        let mut found = missing.total() == 0 && self.try_inputs(&self.inputs.clone());
        // Looking through the others takes time too.
        self.whole_limit.spend(others.len() as u32 / 16);
        // Where the sums fail for one unit, they fail for every later one with the same atoms.
        let mut in_vain = Vec::new();
        for (place, &next) in others.iter().enumerate() {
            let atoms = self.graph[next].atoms;
            let trials = self.trials;
            if missing.checked_sub(atoms).is_none() || in_vain.contains(&atoms) {
                continue;
            }
            if found || !self.spend(2) {
                break;
            }
            found = self.pick(next, &others[place + 1..], missing);
            if self.trials == trials {
                in_vain.push(atoms);
            }
        }
        self.inputs.pop();
        found
    }

    fn stack_pairs(&mut self) {
        let graph = self.graph;
        let usable = self.usable.clone();
        for &unit in &usable {
            for &partner in &usable {
                if !self.needs_site(unit) {
                    break;
                }
                if graph[unit].atoms + graph[partner].atoms == self.cost {
                    let _found = self.try_stack(unit, partner) || self.try_stack(partner, unit);
                }
            }
        }
    }

    fn try_stack(&mut self, mover: usize, target: usize) -> bool {
        let (from, to) = (self.graph[mover].square, self.graph[target].square);
        self.combiner.check_stacking_move(from, to).is_ok()
            && self.try_source(&[mover, target], |_| Source::Stack { from, to })
    }

    fn try_inputs(&mut self, units: &[usize]) -> bool {
        let combiner = self.combiner;
        self.try_source(units, |squares| combiner.chain_of(squares))
    }

    fn try_source(&mut self, units: &[usize], source: impl Fn(&[Square]) -> Source) -> bool {
        let combiner = self.combiner;
        let squares: Vec<_> = units.iter().map(|&unit| self.graph[unit].square).collect();
        self.trials += 1;
        // Half the board may be closed to pawns, which is not worth a whole trial each time.
        let is_out_of_zone = |&square: &Square| combiner.chess.check_pawn_zone(square).is_err();
        if KindSet::PAWNS.contains(self.piece) && squares.iter().all(is_out_of_zone) {
            self.cost_was_met = true;
            return false;
        }
        let source = source(&squares);
        self.spend(STEPS_PER_TRIAL + STEPS_PER_CATALYST * source.catalysts().len() as u32);
        if source.catalysts().len() > Combination::MAX_UNITS {
            return false;
        }
        self.cost_was_met = true;
        let is_site = combiner.can_make(&source, self.piece);
        if is_site {
            units.iter().for_each(|&unit| self.is_in_site[unit] = true);
            self.sites.push(source);
        } else {
            // It has been judged once for each of its squares.
            self.spend(STEPS_PER_TRIAL * (units.len() as u32 - 1));
        }
        is_site
    }
}
