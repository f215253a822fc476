//! Divides a side's units among projects, to get the best army in the turns that are left.
//!
//! The method is large neighbourhood search, or "ruin and recreate". The planner builds a plan, then
//! again and again tears down a few neighbouring projects and builds others from their units,
//! keeping the result unless it fares worse against the opponent's plans.

use super::drafter::Drafter;
use super::model::Army;
use super::plan::{Plan, Referee};
use super::project::{Project, Sketch};
use crate::ai::SearchContext;
use crate::ai::rank::best_first;
use crate::board::Color;
use crate::catalogue::Kind;
use crate::play::Position;

/// What a turn costs even when there are plenty, so that nothing is done for nothing.
const TURN_PRICE: i32 = 30;
/// The most hundredths that a piece loses, to a style, by being one of many of its kind.
const MAX_DUPLICATE_PENALTY: i32 = 80;
/// How many projects are drafted around a unit before the best is taken.
const DRAFTS: usize = 3;
/// A plan that is worse by up to this much may be kept, to get out of a rut.
const TOLERANCE: i32 = 30;
/// Under shared caps, one round in so many only changes which project comes first.
const REORDER_ONE_IN: u8 = 4;
/// How many different armies are remembered.
const MOST_KEPT: usize = 8;

pub(super) struct Planner {
    pub drafter: Drafter,
    /// Whether this side has the turn, and so finishes its pieces ahead of the other.
    is_first: bool,
    enemy_start: Army,
    duplicate_penalty: i32,
    /// The plan that is being varied, and its value.
    current: (i32, Plan),
    /// The best plan for each of the best armies, best first. Never empty.
    kept: Vec<(i32, Plan)>,
    /// The opponent's plans, against all of which a plan is valued.
    replies: Vec<Plan>,
    /// Whether the only one is the opponent's first, hasty plan. That would flatter every other.
    is_reply_hasty: bool,
    rounds: usize,
    last_gain: usize,
    nodes: u64,
}

impl Planner {
    /// Plans `turns` turns for a side. Its first plan is a quick one, made from what still holds of
    /// an `earlier` plan. Even that has a king, if any can.
    pub fn new(
        position: &Position,
        color: Color,
        turns: u32,
        earlier: &[Sketch],
        context: &mut SearchContext,
    ) -> Planner {
        let drafter = Drafter::new(position, color, turns, context);
        let start = Army::of(position, color);
        let taken = vec![false; drafter.graph.units.len()];
        let mut plan =
            Plan { projects: Vec::new(), turns: 0, liking: 0, taken, start, army: start };
        let mut planner = Planner {
            drafter,
            is_first: color == position.turn(),
            enemy_start: Army::of(position, !color),
            duplicate_penalty: context.styles[color].duplicate_penalty(),
            current: (0, plan.clone()),
            kept: Vec::new(),
            replies: Vec::new(),
            is_reply_hasty: false,
            rounds: 0,
            last_gain: 0,
            nodes: 0,
        };
        // The king's square depends on what the enemy has done since, so it is always chosen anew.
        for sketch in earlier.iter().filter(|_| start.count(Kind::King) > 0) {
            if let Some(project) = planner.drafter.revive(sketch, &mut context.rng)
                && planner.gain_by(&mut plan, &project, context).is_some()
            {
                planner.add(&mut plan, project);
            }
        }
        let mut seeds = Vec::from_iter(0..plan.taken.len());
        for _ in 0..3 {
            planner.rebuild(&mut plan, &mut seeds, context);
        }
        planner.current = (planner.value(&plan, context), plan);
        planner.kept.push(planner.current.clone());
        planner
    }

    pub fn best(&self) -> &Plan {
        &self.kept[0].1
    }

    /// The best plans, each for another army, best first.
    pub fn plans(&self) -> impl Iterator<Item = &Plan> {
        self.kept.iter().map(|(_, plan)| plan)
    }

    /// From now on, plans must do well against this one too.
    pub fn expect(&mut self, reply: &Plan, context: &SearchContext) {
        let is_first_reply = self.replies.is_empty();
        if self.is_reply_hasty {
            self.replies.clear();
        }
        self.is_reply_hasty = is_first_reply;
        self.replies.push(reply.clone());
        let mut kept = std::mem::take(&mut self.kept);
        kept.iter_mut().for_each(|(value, plan)| *value = self.value(plan, context));
        best_first(&mut kept, |&(value, _)| value);
        self.current = kept[0].clone();
        self.kept = kept;
        self.rounds = 0;
        self.last_gain = 0;
    }

    /// How far this side is ahead once a plan is done, on average over the opponent's plans.
    pub fn lead(&self, plan: &Plan, context: &SearchContext) -> i32 {
        let rules = self.drafter.position.rules();
        let prices = &self.drafter.prices;
        let referee = Referee { rules, model: &context.armies, prices };
        let against = |reply| match self.is_first {
            true => referee.lead(plan, reply),
            false => -referee.lead(reply, plan),
        };
        match self.replies.len() {
            0 => context.armies.lead(&plan.army, &self.enemy_start),
            count => self.replies.iter().map(against).sum::<i32>() / count as i32,
        }
    }

    fn value(&self, plan: &Plan, context: &SearchContext) -> i32 {
        plan.liking + self.lead(plan, context)
    }

    /// Improves its plans until the budget is spent, or gains have long since stopped.
    pub fn improve(&mut self, context: &mut SearchContext) {
        let count = self.current.1.taken.len();
        let loose = self.drafter.loose_units();
        let patience = 2 * count + 4 * loose * loose.min(40);
        let mut trial = self.current.1.clone();
        let mut seeds = Vec::new();
        while count > 0
            && self.rounds <= 2 * self.last_gain + patience
            && self.nodes < context.level.nodes
            && !context.budget.is_spent()
        {
            trial.clone_from(&self.current.1);
            let may_reorder = self.drafter.position.rules().shared_caps && trial.projects.len() > 1;
            if may_reorder && context.rng.u8(..REORDER_ONE_IN) == 0 {
                seeds.clear();
                trial.reorder(&mut context.rng);
            } else {
                self.tear_down(&mut trial, &mut seeds, context);
            }
            let cost = (1 + DRAFTS * seeds.len() / 2) as u64;
            if !context.budget.affords(cost) {
                return;
            }
            context.budget.spend(cost);
            self.nodes += cost;
            self.rounds += 1;
            self.rebuild(&mut trial, &mut seeds, context);
            let value = self.value(&trial, context);
            self.keep(value, &trial);
            if value + context.rng.i32(0..TOLERANCE) >= self.current.0 {
                self.current.0 = value;
                std::mem::swap(&mut self.current.1, &mut trial);
            }
        }
    }

    fn keep(&mut self, value: i32, plan: &Plan) {
        let place = self.kept.partition_point(|&(better, _)| better >= value);
        if place < MOST_KEPT && self.kept[..place].iter().all(|(_, kept)| kept.army != plan.army) {
            self.kept.retain(|(_, kept)| kept.army != plan.army);
            self.kept.insert(place, (value, plan.clone()));
            self.kept.truncate(MOST_KEPT);
            if place == 0 {
                self.last_gain = self.rounds;
            }
        }
    }

    /// Cancels the projects around a random unit, and perhaps one elsewhere, to free its turns.
    fn tear_down(&self, plan: &mut Plan, seeds: &mut Vec<usize>, context: &mut SearchContext) {
        let units = &self.drafter.graph.units;
        let [focus, elsewhere] = [0; 2].map(|_| context.rng.usize(..units.len()));
        let radius = context.rng.u8(1..=3);
        let mut allowance = context.rng.u8(2..=4);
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
                let project = plan.projects.remove(place);
                self.account_for(plan, &project, -1);
                seeds.extend(project.members);
                allowance -= 1;
            }
        }
    }

    fn rebuild(&mut self, plan: &mut Plan, seeds: &mut [usize], context: &mut SearchContext) {
        context.rng.shuffle(seeds);
        // Varying what turns and atoms seem to cost leads to both large pieces and small ones.
        let turn_price = context.rng.i32(0..150);
        let atom_price = context.rng.i32(0..150);
        // A hasty plan keeps its first king, so the safest squares come first.
        let for_king = self.drafter.safest_first(seeds);
        for (wants_king, seeds) in [(true, &for_king[..]), (false, seeds)] {
            for &seed in seeds {
                if plan.taken[seed] || wants_king && plan.army.count(Kind::King) > 0 {
                    continue;
                }
                let mut best: Option<(i32, Project)> = None;
                for _ in 0..DRAFTS {
                    let draft = self.drafter.draft(plan, seed, wants_king, &mut context.rng);
                    let Some(project) = draft else { continue };
                    let Some(gain) = self.gain_by(plan, &project, context) else { continue };
                    let appeal = gain
                        - turn_price * project.turns
                        - atom_price * project.members.len() as i32;
                    if best.as_ref().is_none_or(|(known, _)| appeal > *known) {
                        best = Some((appeal, project));
                    }
                }
                if let Some((_, project)) = best {
                    self.add(plan, project);
                }
            }
        }
    }

    /// What a project would add to a plan, if it fits and adds anything.
    fn gain_by(&self, plan: &mut Plan, project: &Project, context: &SearchContext) -> Option<i32> {
        let enemy = self.replies.last().map_or(&self.enemy_start, |reply| &reply.army);
        let worth = |plan: &Plan| plan.liking + context.armies.lead(&plan.army, enemy);
        self.account_for(plan, project, 1);
        let with_it = self.fits(plan, project).then(|| worth(plan));
        self.account_for(plan, project, -1);
        Some(with_it? - worth(plan)).filter(|&gain| gain > 0)
    }

    fn add(&self, plan: &mut Plan, project: Project) {
        self.account_for(plan, &project, 1);
        let is_more_urgent = |other: &Project| other.urgency() >= project.urgency();
        let place = plan.projects.iter().take_while(|other| is_more_urgent(other)).count();
        plan.projects.insert(place, project);
    }

    fn fits(&self, plan: &Plan, latest: &Project) -> bool {
        let rules = self.drafter.position.rules();
        let within_cap = |&kind: &Kind| {
            self.drafter.limit(kind).is_none_or(|most| plan.army.count(kind) <= most)
        };
        latest.is_for_king()
            || plan.turns <= self.drafter.turns
                && latest.outputs.iter().all(within_cap)
                && rules.camp().is_none_or(|camp| plan.army.pieces() <= camp)
    }

    /// Enters a project in a plan's accounts or, with a `sign` of -1, strikes it out.
    fn account_for(&self, plan: &mut Plan, project: &Project, sign: i16) {
        let before = self.duplicate_cost(plan, project);
        project.apply(self.drafter.position.rules(), &mut plan.army, sign);
        plan.turns += i32::from(sign) * project.turns;
        plan.liking += i32::from(sign) * (project.liking - TURN_PRICE * project.turns);
        plan.liking -= self.duplicate_cost(plan, project) - before;
        project.members.iter().for_each(|&member| plan.taken[member] = sign > 0);
    }

    /// What a style dislikes in having many of the kinds that a project takes or makes.
    fn duplicate_cost(&self, plan: &Plan, project: &Project) -> i32 {
        if self.duplicate_penalty == 0 {
            return 0;
        }
        let cost = |kind: Kind| {
            let penalty =
                |others: i32| (others * self.duplicate_penalty).min(MAX_DUPLICATE_PENALTY);
            let hundredths: i32 = (0..i32::from(plan.army.count(kind))).map(penalty).sum();
            self.drafter.prices[kind as usize] * hundredths / 100
        };
        project.pieces().iter().map(cost).sum()
    }
}
