//! Divides a side's units among projects, to get the best army in the turns that are left.
//!
//! The method is large neighbourhood search, or "ruin and recreate". The planner builds a plan, then
//! again and again tears down a few neighbouring projects and builds others from their units,
//! keeping the result unless it is worse.

use std::cmp::Reverse;

use super::build_graph::{Approach, BuildGraph, BuildUnit, Method};
use super::project::{Few, Project};
use super::shelter::shelters;
use crate::ai::SearchContext;
use crate::catalogue::{Atoms, Kind};
use crate::play::{Move, Phase, Position};

/// What any plan gains by having a king.
pub(super) const KING_GAIN: i32 = 100_000;
/// What a turn costs even when there are plenty, so that nothing is done for nothing.
const TURN_PRICE: i32 = 30;
/// What each stack before the last costs, for the chance that the piece is never finished.
const PILE_RISK: i32 = 25;
/// The most hundredths that a piece loses by being one of many of its kind.
const MAX_DUPLICATE_PENALTY: i32 = 80;
/// How many projects are drafted around a unit before the best is taken.
const DRAFTS: usize = 3;
/// After so many turns of combining without a king, only the quickest one will do. A hasty plan
/// aims at another shelter on each turn, and might never arrive.
const MAX_KINGLESS_TURNS: u32 = 3;

#[derive(Clone)]
pub(super) struct Plan {
    pub projects: Vec<Project>,
    pub turns: i32,
    /// What the projects gain, less their turns and redundancy.
    pub value: i32,
    taken: Vec<bool>,
    /// How many of each kind the side will have.
    counts: [i32; Kind::COUNT],
}

pub(super) struct Planner<'a> {
    position: &'a Position,
    pub graph: BuildGraph,
    turns: i32,
    worths: [i32; Kind::COUNT],
    duplicate_penalty: i32,
    /// The pieces worth making.
    candidates: Vec<Kind>,
    /// How safe a king would be on each unit's square. Empty once there is a king.
    shelters: Vec<Option<i32>>,
    /// The most turns that a king may take.
    king_turns: i32,
    methods: Vec<Method>,
    fission: bool,
    /// For each unit, the best approach to the project being drafted.
    nearest: Vec<Approach>,
}

impl<'a> Planner<'a> {
    /// Plans `turns` turns for the side to move.
    pub fn new(position: &'a Position, turns: u32, context: &mut SearchContext) -> Planner<'a> {
        let rules = position.rules();
        let has_king = position.board().king(position.turn()).is_some();
        let max_walk =
            if has_king { u32::from(context.level.max_walk).min(turns) as u8 } else { 60 };
        let graph = BuildGraph::new(position, &context.evaluator, max_walk);
        context.budget.spend(8 * graph.units.len() as u64);

        let mut worths = context.prices[position.turn()];
        for kind in rules.buildable().iter().filter(|kind| !kind.is_atom()) {
            worths[kind as usize] -=
                worths[kind as usize] * context.rng.i32(0..=context.level.price_noise) / 100;
        }
        let duplicate_penalty = context.style.duplicate_penalty();
        let largest =
            graph.units.iter().filter(|unit| unit.kind.is_some_and(|kind| !kind.is_atom()));
        let largest = largest.map(|unit| unit.atoms.total()).max().unwrap_or(0);
        // A plan's first project is the king, if there is none yet.
        let is_unlocked = |kind| {
            rules.settings().needs(kind).is_empty()
                || position.missing_for(kind).iter().all(|need| need == Kind::King)
        };
        let pieces = rules.buildable().iter().filter(|&kind| kind != Kind::King);
        let size = |kind| rules.cost(kind).total();
        let next_rung = pieces.clone().map(size).filter(|&size| size > largest).min();
        let outclassed = |kind: Kind| {
            pieces.clone().any(|other| {
                rules.cost(other) == rules.cost(kind)
                    && rules.cap(other).is_none()
                    && duplicate_penalty < 10
                    && is_unlocked(other)
                    && worths[other as usize] * 3 > worths[kind as usize] * 4
            })
        };
        let within_reach = |kind| {
            is_unlocked(kind) && (!rules.ladder || next_rung.is_none_or(|rung| size(kind) <= rung))
        };
        let methods = [(rules.adjacency, Method::Chain), (rules.stacking, Method::Stack)];
        Planner {
            position,
            turns: turns as i32,
            candidates: pieces
                .clone()
                .filter(|&kind| {
                    worths[kind as usize] > 0 && within_reach(kind) && !outclassed(kind)
                })
                .collect(),
            worths,
            duplicate_penalty,
            shelters: if has_king {
                Vec::new()
            } else {
                shelters(position, &graph, &context.evaluator)
            },
            methods: methods.iter().filter(|(open, _)| *open).map(|&(_, method)| method).collect(),
            king_turns: i32::MAX,
            fission: rules.fission != Default::default(),
            nearest: Vec::new(),
            graph,
        }
    }

    /// The best plan found before the budget is spent. Even with no budget it has a king, if any can.
    pub fn plan(&mut self, context: &mut SearchContext) -> Plan {
        let count = self.graph.units.len();
        let mut plan = Plan {
            projects: Vec::new(),
            turns: 0,
            value: 0,
            taken: vec![false; count],
            counts: [0; _],
        };
        for kind in self.graph.units.iter().filter_map(|unit| unit.kind) {
            plan.counts[kind as usize] += 1;
        }
        let turns_used = self.position.schedule().turns[self.position.turn()];
        if !self.shelters.is_empty()
            && self.position.phase() == Phase::Combine
            && turns_used >= MAX_KINGLESS_TURNS
        {
            let kings =
                (0..count).filter_map(|seed| self.draft(&plan, seed, true, &mut context.rng));
            self.king_turns = kings.map(|king| king.turns).min().unwrap_or(i32::MAX);
        }
        let mut seeds: Vec<_> = (0..count).collect();
        for _ in 0..3 {
            self.rebuild(&mut plan, &mut seeds, context);
        }

        let (mut best, mut trial) = (plan.clone(), plan.clone());
        let (first_node, mut last_gain) = (context.budget.nodes(), 0);
        let is_loose = |unit: &&BuildUnit| self.fission || unit.kind.is_none_or(Kind::is_atom);
        let loose = self.graph.units.iter().filter(is_loose).count();
        let patience = 2 * count + 4 * loose * loose.min(40);
        for round in 0_usize.. {
            let is_settled = round > 2 * last_gain + patience;
            if count == 0
                || is_settled
                || context.budget.is_spent()
                || context.budget.nodes() - first_node >= context.level.nodes
            {
                break;
            }
            trial.clone_from(&plan);
            self.tear_down(&mut trial, &mut seeds, context);
            self.rebuild(&mut trial, &mut seeds, context);
            if trial.value + context.rng.i32(0..30) >= plan.value {
                std::mem::swap(&mut plan, &mut trial);
            }
            if plan.value > best.value {
                (best, last_gain) = (plan.clone(), round);
            }
        }
        best
    }

    /// Cancels the projects around a random unit, and perhaps one elsewhere, to free its turns.
    fn tear_down(&self, plan: &mut Plan, seeds: &mut Vec<usize>, context: &mut SearchContext) {
        let units = &self.graph.units;
        let [focus, elsewhere] = [0; 2].map(|_| context.rng.usize(..units.len()));
        let (radius, mut allowance) = (context.rng.u8(1..=3), context.rng.u8(2..=4));
        seeds.clear();
        for index in (focus..units.len()).chain(0..focus) {
            let is_near =
                context.evaluator.distance(units[focus].square, units[index].square) <= radius;
            if index != focus && !((is_near || index == elsewhere) && context.rng.bool()) {
                continue;
            } else if !plan.taken[index] {
                seeds.push(index);
            } else if allowance > 0
                && let Some(place) =
                    plan.projects.iter().position(|project| project.members.contains(&index))
            {
                let project = plan.projects.swap_remove(place);
                self.account_for(plan, &project, -1);
                seeds.extend(project.members);
                allowance -= 1;
            }
        }
    }

    fn rebuild(&mut self, plan: &mut Plan, seeds: &mut [usize], context: &mut SearchContext) {
        context.rng.shuffle(seeds);
        // Varying what turns and atoms seem to cost leads to both large pieces and small ones.
        let (turn_price, atom_price) = (context.rng.i32(0..150), context.rng.i32(0..150));
        let mut shelters = if self.shelters.is_empty() { Vec::new() } else { seeds.to_vec() };
        shelters.sort_by_key(|&seed| Reverse(self.shelters[seed]));
        // A hasty plan keeps its first king, so the safest squares come first.
        for (wants_king, seeds) in [(true, &shelters[..]), (false, seeds)] {
            for &seed in seeds {
                let lacks_king = !self.shelters.is_empty() && plan.counts[Kind::King as usize] == 0;
                if plan.taken[seed] || wants_king && !lacks_king {
                    continue;
                }
                let mut best: Option<(i32, Project)> = None;
                for _ in 0..DRAFTS {
                    context.budget.spend(1);
                    let Some(project) = self.draft(plan, seed, wants_king, &mut context.rng) else {
                        continue;
                    };
                    let before = plan.value;
                    self.account_for(plan, &project, 1);
                    let (gain, fits) = (plan.value - before, self.fits(plan, &project));
                    self.account_for(plan, &project, -1);
                    let appeal = gain
                        - turn_price * project.turns
                        - atom_price * project.members.len() as i32;
                    if gain > 0 && fits && best.as_ref().is_none_or(|(known, _)| appeal > *known) {
                        best = Some((appeal, project));
                    }
                }
                if let Some((_, project)) = best {
                    self.account_for(plan, &project, 1);
                    plan.projects.push(project);
                }
            }
        }
    }

    fn fits(&self, plan: &Plan, latest: &Project) -> bool {
        let rules = self.position.rules();
        let within_cap = |&kind: &Kind| {
            rules.cap(kind).is_none_or(|cap| plan.counts[kind as usize] <= cap.into())
        };
        latest.outputs[0] == Kind::King
            || plan.turns <= self.turns && latest.outputs.iter().all(within_cap)
    }

    /// Enters a project in a plan's accounts or, with a `sign` of -1, strikes it out.
    fn account_for(&self, plan: &mut Plan, project: &Project, sign: i32) {
        plan.turns += sign * project.turns;
        plan.value += sign * (project.gain - TURN_PRICE * project.turns);
        let mut count = |kind: Kind, change: i32| {
            let others = plan.counts[kind as usize] + change.min(0);
            let worth = if kind.is_atom() { 0 } else { self.worths[kind as usize] };
            plan.value -= change
                * (worth * (others * self.duplicate_penalty).min(MAX_DUPLICATE_PENALTY) / 100);
            plan.counts[kind as usize] += change;
        };
        for &member in &project.members {
            plan.taken[member] = sign > 0;
            self.graph.units[member].kind.inspect(|&kind| count(kind, -sign));
        }
        project.outputs.iter().for_each(|&kind| count(kind, sign));
    }

    /// A random project that has `seed` in it, and otherwise the nearest units that fit.
    fn draft(
        &mut self,
        plan: &Plan,
        seed: usize,
        is_king: bool,
        rng: &mut fastrand::Rng,
    ) -> Option<Project> {
        let (rules, held) = (self.position.rules(), self.graph.units[seed].atoms);
        let method = *rng.choice(&self.methods)?;
        if self.fission && rng.u8(..3) == 0 {
            return self.draft_fission(plan, seed, is_king, method, rng);
        }
        let kind = if is_king { Kind::King } else { self.pick_kind(plan, held, rng)? };
        let mut missing = rules.cost(kind).checked_sub(held)?;
        let mut project = self.begin(seed, method);
        if missing.total() == 0 && self.graph.units[seed].kind.is_some() {
            return None;
        }
        while missing.total() > 0 {
            missing = missing.checked_sub(self.recruit(plan, &mut project, missing, rng)?)?;
        }
        project.outputs.push(kind);
        self.finish(project)
    }

    /// Of a few random kinds that could use these atoms, the one that gives most for each atom.
    fn pick_kind(&self, plan: &Plan, held: Atoms, rng: &mut fastrand::Rng) -> Option<Kind> {
        let rules = self.position.rules();
        let units = self.graph.units.iter().zip(&plan.taken);
        let free: Atoms = units.filter(|(_, taken)| !**taken).map(|(unit, _)| unit.atoms).sum();
        let is_open = |&kind: &Kind| {
            let cap = rules.cap(kind);
            rules.cost(kind).checked_sub(held).is_some()
                && free.checked_sub(rules.cost(kind)).is_some()
                && cap.is_none_or(|cap| plan.counts[kind as usize] < cap.into())
        };
        let wanted = rng.usize(1..=4);
        let kinds = (0..12).filter_map(|_| rng.choice(&self.candidates).copied());
        self.best_worth_per_atom(kinds.filter(is_open).take(wanted))
    }

    fn best_worth_per_atom(&self, kinds: impl Iterator<Item = Kind>) -> Option<Kind> {
        let size = |kind| i32::from(self.position.rules().cost(kind).total());
        kinds.max_by_key(|&kind| self.worths[kind as usize] / size(kind))
    }

    /// Takes a few units that can combine at once, and divides their atoms at random.
    fn draft_fission(
        &mut self,
        plan: &Plan,
        seed: usize,
        is_king: bool,
        method: Method,
        rng: &mut fastrand::Rng,
    ) -> Option<Project> {
        let (position, rules) = (self.position, self.position.rules());
        let mut project = self.begin(seed, method);
        let mut pool = self.graph.units[seed].atoms;
        let most = if method == Method::Stack { 1 } else { project.members.remaining_capacity() };
        for _ in 0..rng.usize(0..=most).min(rng.usize(0..=most)) {
            pool = pool + self.recruit(plan, &mut project, Atoms::new(12, 12), rng)?;
        }
        if project.turns > i32::from(method == Method::Stack)
            || !is_king && !self.shelters.is_empty()
        {
            return None;
        }
        let choices = rng.usize(1..=6);
        for _ in 0..if is_king { 1 } else { 12 } {
            let kinds = (0..choices).filter_map(|_| rng.choice(&self.candidates).copied());
            let kind = if is_king { Kind::King } else { self.best_worth_per_atom(kinds)? };
            if let Some(rest) = pool.checked_sub(rules.cost(kind)) {
                project.outputs.push(kind);
                pool = rest;
            }
        }
        for (atom, count) in [(Kind::Wazir, pool.wazirs), (Kind::Ferz, pool.ferzes)] {
            (0..count).try_for_each(|_| project.outputs.try_push(atom)).ok()?;
        }
        let inputs =
            project.members.iter().map(|&member| self.graph.units[member].square).collect();
        let source = crate::Source::Chain { inputs, catalysts: Vec::new() };
        let project = self.finish(project).filter(|project| project.gain > 0)?;
        position.combiner().recipe(&source).check(&project.outputs).is_ok().then_some(project)
    }

    fn begin(&mut self, seed: usize, method: Method) -> Project {
        self.nearest.clear();
        self.nearest.extend(self.graph.approaches_to(method, seed));
        let members = Few::from_iter([seed]);
        Project { members, outputs: Few::new(), method, walks: Few::new(), turns: 0, gain: 0 }
    }

    /// Adds the nearest free unit that holds no more than `missing`, and returns its atoms.
    fn recruit(
        &mut self,
        plan: &Plan,
        project: &mut Project,
        missing: Atoms,
        rng: &mut fastrand::Rng,
    ) -> Option<Atoms> {
        let mut best = None;
        let mut least = u32::MAX;
        for (index, approach) in self.nearest.iter().enumerate() {
            if u32::from(approach.turns) <= least >> 8
                && approach.turns != Approach::NONE
                && !plan.taken[index]
            {
                let cost = u32::from(approach.turns) << 8 | u32::from(rng.u8(..));
                let fits = missing.checked_sub(self.graph.units[index].atoms).is_some();
                if cost < least && fits && !project.members.contains(&index) {
                    (best, least) = (Some(index), cost);
                }
            }
        }
        let (index, Approach { turns, first }) = (best?, self.nearest[best?]);
        project.members.try_push(index).ok()?;
        project.turns += i32::from(turns);
        if turns > 0 {
            project.walks.push(Move::new(self.graph.units[index].square, first));
        } else {
            // It stands still, so the others may join the chain through it.
            for (known, approach) in
                self.nearest.iter_mut().zip(self.graph.approaches_to(Method::Chain, index))
            {
                if approach.turns < known.turns {
                    *known = *approach;
                }
            }
        }
        Some(self.graph.units[index].atoms)
    }

    fn finish(&self, mut project: Project) -> Option<Project> {
        project.turns += i32::from(project.method == Method::Chain || project.members.len() == 1);
        // In shogi a piece may be barred from every square that its atoms offer.
        let (chess, board) = (self.position.chess(), self.position.board());
        let has_site = |&kind: &Kind| {
            project.members.iter().any(|&member| {
                chess.check_site(board, kind, self.graph.units[member].square).is_ok()
            })
        };
        if self.position.board().hands().is_some() && !project.outputs.iter().all(has_site) {
            return None;
        }
        let made: i32 = project.outputs.iter().map(|&kind| self.worths[kind as usize]).sum();
        let used: i32 = project.members.iter().map(|&member| self.graph.units[member].worth).sum();
        project.gain = made - used;
        if project.method == Method::Stack {
            project.gain -= PILE_RISK * (project.members.len() as i32 - 2).max(0);
        }
        if *project.outputs.first()? == Kind::King {
            if project.turns > self.king_turns {
                return None;
            }
            // Time lost before the king is built is also a risk, since nothing else can be.
            let late = if project.turns > self.turns { KING_GAIN / 2 } else { 0 };
            project.gain +=
                KING_GAIN + self.shelters[project.members[0]]? - 40 * project.turns - late;
        }
        Some(project)
    }
}
