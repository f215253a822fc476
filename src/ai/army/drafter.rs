//! Drafts single projects at random, from the units that a plan leaves free.

use fastrand::Rng;

use super::build_graph::{Approach, BuildGraph, Method};
use super::model::Army;
use super::plan::Plan;
use super::project::{Few, Project, Sketch};
use super::shelter::shelters;
use crate::ai::SearchContext;
use crate::ai::rank::best_first;
use crate::ai::style::Prices;
use crate::board::{Color, Form};
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::{Move, Phase, Position, Source};

/// What any plan gains by having a king.
pub(super) const KING_GAIN: i32 = 100_000;
/// Time lost before the king is built is also a risk, since nothing else can be.
const KING_TURN_PRICE: i32 = 40;
/// What each stack before the last costs, for the chance that the piece is never finished.
const PILE_RISK: i32 = 25;
/// After so many turns of combining without a king, only the quickest one will do. A hasty plan
/// aims at another shelter on each turn, and might never arrive.
const MAX_KINGLESS_TURNS: u32 = 3;
/// A king is worth walking across the board for.
const MAX_KING_WALK: u8 = 60;

pub(super) struct Drafter {
    /// With the side that builds to move.
    pub position: Position,
    pub graph: BuildGraph,
    pub turns: i32,
    /// What the player would pay for each kind, and how much more that is than the kind deserves.
    pub prices: Prices,
    tastes: Prices,
    enemy: Army,
    /// The pieces worth making.
    candidates: Vec<Kind>,
    /// How safe a king would be on each unit's square. Empty once there is a king.
    shelters: Vec<Option<i32>>,
    /// The most turns that a king may take.
    king_turns: i32,
    methods: Vec<Method>,
    has_fission: bool,
    /// For each unit, the best approach to the project being drafted.
    nearest: Vec<Approach>,
}

impl Drafter {
    pub fn new(
        position: &Position,
        color: Color,
        turns: u32,
        context: &mut SearchContext,
    ) -> Drafter {
        let mut position = position.clone();
        if position.turn() != color {
            position.make_null_move();
        }
        let rules = position.rules();
        let has_king = position.board().king(color).is_some();
        let max_walk = if has_king {
            u32::from(context.level.max_walk).min(turns) as u8
        } else {
            MAX_KING_WALK
        };
        let graph = BuildGraph::new(&position, max_walk);

        let mut prices = context.prices[color];
        let mut tastes = [0; _];
        for kind in rules.buildable().iter() {
            let price = &mut prices[kind as usize];
            *price -= *price * context.rng.i32(0..=context.level.price_noise) / 100;
            tastes[kind as usize] = *price - context.armies.price(kind);
        }
        let methods = [(rules.adjacency, Method::Chain), (rules.stacking, Method::Stack)];
        let mut drafter = Drafter {
            turns: turns as i32,
            prices,
            tastes,
            enemy: Army::of(&position, !color),
            candidates: Vec::new(),
            shelters: if has_king {
                Vec::new()
            } else {
                shelters(&position, &graph, &context.evaluator)
            },
            king_turns: i32::MAX,
            methods: methods.iter().filter(|(open, _)| *open).map(|&(_, method)| method).collect(),
            has_fission: rules.fission != Default::default(),
            nearest: Vec::new(),
            graph,
            position,
        };
        drafter.candidates = drafter.worth_making(context.styles[color].duplicate_penalty() >= 10);
        drafter.hurry_king(&mut context.rng);
        drafter
    }

    /// The pieces that it may build next, but for those that another of the same cost outclasses.
    fn worth_making(&self, wants_variety: bool) -> Vec<Kind> {
        let rules = self.position.rules();
        let size = |kind| rules.cost(kind).total();
        let pieces = rules.buildable().iter().filter(|&kind| kind != Kind::King);
        let built = self.graph.units.iter().filter(|unit| !unit.is_loose());
        let largest = built.map(|unit| unit.atoms.total()).max().unwrap_or(0);
        let next_rung = pieces.clone().map(size).filter(|&size| size > largest).min();
        // A plan's first project is the king, if there is none yet.
        let is_open = |kind| {
            self.prices[kind as usize] > 0
                && self.limit(kind) != Some(0)
                && self.position.missing_for(kind).iter().all(|need| need == Kind::King)
                && (!rules.ladder || next_rung.is_none_or(|rung| size(kind) <= rung))
        };
        let open = Vec::from_iter(pieces.filter(|&kind| is_open(kind)));
        let outclasses = |better: Kind, kind: Kind| {
            rules.cost(better) == rules.cost(kind)
                && rules.cap(better).is_none()
                && self.prices[better as usize] * 3 > self.prices[kind as usize] * 4
        };
        let is_outclassed =
            |kind| !wants_variety && open.iter().any(|&other| outclasses(other, kind));
        open.iter().copied().filter(|&kind| !is_outclassed(kind)).collect()
    }

    /// The pieces that it may build next and has room for, or the king if there is none yet.
    pub fn next_pieces(&self) -> Vec<Kind> {
        let army = Army::of(&self.position, self.position.turn());
        if army.count(Kind::King) == 0 {
            return vec![Kind::King];
        }
        let has_room = |&kind: &Kind| self.limit(kind).is_none_or(|limit| army.count(kind) < limit);
        self.candidates.iter().copied().filter(has_room).collect()
    }

    fn hurry_king(&mut self, rng: &mut Rng) {
        let position = &self.position;
        let turns_used = position.schedule().turns[position.turn()];
        if position.phase() == Phase::Combine && turns_used >= MAX_KINGLESS_TURNS {
            let none_taken = vec![false; self.graph.units.len()];
            let mut quickest = i32::MAX;
            for seed in 0..self.shelters.len() {
                for method in self.methods.clone() {
                    let king = self.draft_piece(&none_taken, seed, Kind::King, method, rng);
                    quickest = king.map_or(quickest, |king| quickest.min(king.turns));
                }
            }
            self.king_turns = quickest;
        }
    }

    /// The most of a kind that the side may have, given what the enemy has now.
    pub fn limit(&self, kind: Kind) -> Option<u16> {
        let rules = self.position.rules();
        let enemy = if rules.shared_caps { self.enemy.count(kind) } else { 0 };
        Some(u16::from(rules.cap(kind)?).saturating_sub(enemy))
    }

    /// How many units may become something else.
    pub fn loose_units(&self) -> usize {
        self.graph.units.iter().filter(|unit| self.has_fission || unit.is_loose()).count()
    }

    /// The units in the order in which to try them for the king. None, once there is a king.
    pub fn safest_first(&self, seeds: &[usize]) -> Vec<usize> {
        let mut seeds = if self.shelters.is_empty() { Vec::new() } else { seeds.to_vec() };
        best_first(&mut seeds, |&seed| self.shelters[seed].unwrap_or(-KING_GAIN));
        seeds
    }

    /// A random project that has `seed` in it, and otherwise the nearest units that fit.
    pub fn draft(
        &mut self,
        plan: &Plan,
        seed: usize,
        is_king: bool,
        rng: &mut Rng,
    ) -> Option<Project> {
        let method = *rng.choice(&self.methods)?;
        if self.has_fission && rng.u8(..3) == 0 {
            return self.draft_fission(&plan.taken, seed, is_king, method, rng);
        }
        let held = self.graph.units[seed].atoms;
        let kind = if is_king { Kind::King } else { self.pick_kind(plan, held, rng)? };
        self.draft_piece(&plan.taken, seed, kind, method, rng)
    }

    fn draft_piece(
        &mut self,
        taken: &[bool],
        seed: usize,
        kind: Kind,
        method: Method,
        rng: &mut Rng,
    ) -> Option<Project> {
        let unit = self.graph.units[seed];
        let mut missing = self.position.rules().cost(kind).checked_sub(unit.atoms)?;
        if missing.total() == 0 && matches!(unit.form, Form::Kind(_)) {
            return None;
        }
        let mut project = self.begin(seed, method);
        while missing.total() > 0 {
            missing = missing.checked_sub(self.recruit(taken, &mut project, missing, rng)?)?;
        }
        project.outputs.push(kind);
        self.finish(project)
    }

    /// The project of an earlier plan, if its units are still there and can still come together.
    pub fn revive(&mut self, sketch: &Sketch, rng: &mut Rng) -> Option<Project> {
        let mut others = vec![true; self.graph.units.len()];
        for &square in &sketch.squares {
            others[self.graph.place_of(square)?] = false;
        }
        let mut project = self.begin(self.graph.place_of(sketch.squares[0])?, sketch.method);
        while project.members.len() < sketch.squares.len() {
            self.recruit(&others, &mut project, Atoms::new(12, 12), rng)?;
        }
        project.outputs.clone_from(&sketch.outputs);
        let project = self.finish(project)?;
        self.is_allowed(&project).then_some(project)
    }

    /// Whether the rules let these units become these outputs, once they have come together.
    fn is_allowed(&self, project: &Project) -> bool {
        let source =
            Source::Chain { inputs: project.squares(&self.graph).to_vec(), catalysts: Vec::new() };
        self.position.combiner().recipe(&source).check(&project.outputs).is_ok()
    }

    /// Of a few random kinds that could use these atoms, the one that gives most for each atom.
    fn pick_kind(&self, plan: &Plan, held: Atoms, rng: &mut Rng) -> Option<Kind> {
        let rules = self.position.rules();
        let units = self.graph.units.iter().zip(&plan.taken);
        let free: Atoms = units.filter(|(_, taken)| !**taken).map(|(unit, _)| unit.atoms).sum();
        let is_open = |&kind: &Kind| {
            rules.cost(kind).checked_sub(held).is_some()
                && free.checked_sub(rules.cost(kind)).is_some()
                && self.limit(kind).is_none_or(|most| plan.army.count(kind) < most)
        };
        let wanted = rng.usize(1..=4);
        let kinds = (0..12).filter_map(|_| rng.choice(&self.candidates).copied());
        self.best_price_per_atom(kinds.filter(is_open).take(wanted))
    }

    fn best_price_per_atom(&self, kinds: impl Iterator<Item = Kind>) -> Option<Kind> {
        let size = |kind| i32::from(self.position.rules().cost(kind).total());
        kinds.max_by_key(|&kind| self.prices[kind as usize] / size(kind))
    }

    /// Takes a few units that can combine at once, and divides their atoms at random.
    fn draft_fission(
        &mut self,
        taken: &[bool],
        seed: usize,
        is_king: bool,
        method: Method,
        rng: &mut Rng,
    ) -> Option<Project> {
        let mut project = self.begin(seed, method);
        let mut pool = self.graph.units[seed].atoms;
        let most = if method == Method::Stack { 1 } else { project.members.remaining_capacity() };
        for _ in 0..rng.usize(0..=most).min(rng.usize(0..=most)) {
            pool = pool + self.recruit(taken, &mut project, Atoms::new(12, 12), rng)?;
        }
        let must_walk = project.turns > i32::from(method == Method::Stack);
        if must_walk || !is_king && !self.shelters.is_empty() {
            return None;
        }
        let choices = rng.usize(1..=6);
        for _ in 0..if is_king { 1 } else { 12 } {
            let kinds = (0..choices).filter_map(|_| rng.choice(&self.candidates).copied());
            let kind = if is_king { Kind::King } else { self.best_price_per_atom(kinds)? };
            if let Some(rest) = pool.checked_sub(self.position.rules().cost(kind)) {
                project.outputs.push(kind);
                pool = rest;
            }
        }
        for (atom, count) in [(Kind::Wazir, pool.wazirs), (Kind::Ferz, pool.ferzes)] {
            (0..count).try_for_each(|_| project.outputs.try_push(atom)).ok()?;
        }
        self.finish(project).filter(|project| project.gain > 0 && self.is_allowed(project))
    }

    fn begin(&mut self, seed: usize, method: Method) -> Project {
        self.nearest.clear();
        self.nearest.extend(self.graph.approaches_to(method, seed));
        Project {
            members: Few::from_iter([seed]),
            inputs: Few::new(),
            outputs: Few::new(),
            method,
            walks: Few::new(),
            turns: 0,
            gain: 0,
            liking: 0,
        }
    }

    /// Adds the nearest free unit that holds no more than `missing`, and returns its atoms.
    fn recruit(
        &mut self,
        taken: &[bool],
        project: &mut Project,
        missing: Atoms,
        rng: &mut Rng,
    ) -> Option<Atoms> {
        let mut best = None;
        let mut least = u32::MAX;
        for (index, approach) in self.nearest.iter().enumerate() {
            if u32::from(approach.turns) <= least >> 8
                && approach.turns != Approach::NONE
                && !taken[index]
            {
                // The low byte breaks ties at random.
                let cost = u32::from(approach.turns) << 8 | u32::from(rng.u8(..));
                let fits = missing.checked_sub(self.graph.units[index].atoms).is_some();
                if cost < least && fits && !project.members.contains(&index) {
                    best = Some(index);
                    least = cost;
                }
            }
        }
        let index = best?;
        let Approach { turns, first } = self.nearest[index];
        project.members.try_push(index).ok()?;
        project.turns += i32::from(turns);
        if turns > 0 {
            project.walks.push(Move::new(self.graph.units[index].square, first));
        } else {
            // It stands still, so the others may join the chain through it.
            let through_it = self.graph.approaches_to(Method::Chain, index);
            for (known, approach) in self.nearest.iter_mut().zip(through_it) {
                if approach.turns < known.turns {
                    *known = *approach;
                }
            }
        }
        Some(self.graph.units[index].atoms)
    }

    fn finish(&self, mut project: Project) -> Option<Project> {
        project.turns += i32::from(project.method == Method::Chain || project.members.len() == 1);
        project.inputs =
            project.members.iter().map(|&member| self.graph.units[member].form).collect();
        // A pawn, or in shogi a lance or a knight, may be barred from every square of its atoms.
        let board = self.position.board();
        let has_site = |kind: Kind| {
            let is_site =
                |&square: &_| self.position.chess().check_site(board, kind, square).is_ok();
            project.squares(&self.graph).iter().any(is_site)
        };
        let is_fussy = |kind: &Kind| KindSet::PAWNS.union(KindSet::FORWARD_ONLY).contains(*kind);
        if !project.outputs.iter().copied().filter(is_fussy).all(has_site) {
            return None;
        }

        let price =
            |form: &Form| if let Form::Kind(kind) = form { self.prices[*kind as usize] } else { 0 };
        let made: i32 = project.outputs.iter().map(|&kind| self.prices[kind as usize]).sum();
        project.gain = made - project.inputs.iter().map(price).sum::<i32>();
        project.liking = project.outputs.iter().map(|&kind| self.tastes[kind as usize]).sum();
        if project.method == Method::Stack {
            project.liking -= PILE_RISK * (project.members.len() as i32 - 2).max(0);
        }
        if *project.outputs.first()? == Kind::King {
            if project.turns > self.king_turns {
                return None;
            }
            let shelter = (*self.shelters.get(project.members[0])?)?;
            let if_late = if project.turns > self.turns { KING_GAIN / 2 } else { 0 };
            project.gain += KING_GAIN;
            project.liking += KING_GAIN + shelter - KING_TURN_PRICE * project.turns - if_late;
        }
        Some(project)
    }
}
