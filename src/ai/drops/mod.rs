//! The player of the drops: a tree search, guided by a network that learned from self-play.

mod evaluation;
mod features;
mod forecast;
mod groups;
mod ladder;
mod layer;
mod network;
mod preference;
mod prize;
mod tree;

pub use forecast::{Forecast, ForecastOptions};
pub use groups::capturing_drops;
pub use prize::Prize;
pub use tree::{EarlyBuild, Tree};
#[cfg(feature = "fit")]
pub use {
    evaluation::{Evaluation, Marks},
    features::Features,
    groups::is_eye,
    preference::gumbel,
    tree::{Branch, Leaf},
};

use super::{Part, SearchContext, SearchResult, final_score};
use crate::ai::rank::{best_first, logit_score};
use crate::board::ByColor;
use crate::play::{Action, Position};
use network::Symmetry;

/// Sequential halving begins with at most so many actions, and with this many simulations for each.
const MOST_CONTENDERS: usize = 16;
const SIMULATIONS_PER_CONTENDER: f64 = 6.0;
/// The tree stops growing when its nodes times the board's points come to this, at some 30 MB.
const MOST_EDGES: usize = 2_000_000;

/// The nodes that one simulation counts as. It takes the time of two or three times as many in chess.
fn simulation_cost(position: &Position) -> u64 {
    2 * u64::from(position.board().size()).pow(2)
}

pub(super) struct DropSearch {
    pub tree: Tree,
    /// For each branch, what the player adds to its logit. `None` where it may not be chosen.
    preferences: Vec<Option<f32>>,
    /// The actions that the caller has named, and that the tree lacks.
    others: Vec<Action>,
    is_forced: bool,
    simulations: u32,
}

impl DropSearch {
    /// A search that chooses among `only`, or among all that the tree has if that is empty.
    pub fn new(
        position: &Position,
        only: &[Action],
        builds: ByColor<Option<EarlyBuild>>,
        context: &mut SearchContext,
    ) -> DropSearch {
        let mut tree = Tree::new(position, Prize::new(position, &context.prices));
        tree.builds = builds;
        if let Some(earlier) = context.memory.tree.take() {
            tree.inherit(&earlier);
        }
        if let Some(root) = tree.root_leaf() {
            expand(&mut tree, &root, &mut context.rng);
        }
        let preferences = preference::preferences(&tree, only, context);
        let branches = tree.branches();
        let mut others = only.to_vec();
        others.retain(|action| branches.iter().all(|branch| branch.action != *action));
        let is_forced = only.is_empty() && preferences.iter().flatten().count() == 1;
        DropSearch {
            tree,
            preferences,
            others,
            is_forced: is_forced && context.part == Part::WHOLE,
            simulations: 0,
        }
    }

    /// Searches until the budget is spent or pauses, and returns whether it has finished.
    pub fn advance(&mut self, context: &mut SearchContext) -> bool {
        let cost = simulation_cost(self.tree.position());
        let points = usize::from(self.tree.position().board().size()).pow(2);
        loop {
            let ranking = self.ranking();
            if self.is_forced && self.simulations > 0
                || self.simulations >= context.level.simulations
                || self.tree.size() * points >= MOST_EDGES
            {
                return true;
            } else if !context.budget.affords(cost) {
                return !context.budget.is_paused();
            }
            let contenders = ranking.iter().take(self.contender_count(context));
            let Some(branch) = contenders.min_by_key(|branch| branch.visits) else { return true };
            if let Some(leaf) = self.tree.descend(branch.index) {
                expand(&mut self.tree, &leaf, &mut context.rng);
            }
            self.simulations += 1;
            context.budget.spend(cost);
        }
    }

    /// Sequential halving: the first contenders are many, and the last are two.
    fn contender_count(&self, context: &SearchContext) -> usize {
        let done = f64::from(self.simulations);
        let progress =
            context.budget.share_of_stage().max(done / f64::from(context.level.simulations));
        let expected = if progress > 0.0 { done / progress } else { 0.0 };
        let first = ((expected / SIMULATIONS_PER_CONTENDER) as usize).clamp(2, MOST_CONTENDERS);
        let halvings = (progress.min(1.0) * f64::from(first.ilog2())) as u32;
        (first >> halvings).max(context.lines.unwrap_or(0)).max(2)
    }

    /// The branches that may be chosen, best first.
    fn ranking(&self) -> Vec<tree::Branch> {
        let mut branches = self.tree.branches();
        branches.retain_mut(|branch| {
            self.preferences[branch.index]
                .inspect(|preference| branch.logit += preference)
                .is_some()
        });
        best_first(&mut branches, |branch| logit_score(branch.logit));
        branches
    }

    /// The best `count` actions, best first.
    pub fn results(&self, count: usize) -> Vec<SearchResult> {
        let position = self.tree.position();
        let mut ranking = self.ranking();
        // An action that has been tried comes before one that has only been guessed at.
        best_first(&mut ranking, |branch| (branch.visits > 0).into());
        let in_chess_units = |lead: f32| (lead * self.tree.prize.atom_worth) as i32;
        let result = |branch: &tree::Branch| {
            let mut after = position.clone();
            let ending =
                after.play(&branch.action).ok().and(final_score(&after, position.turn(), 1));
            let line = self.tree.line(branch.index);
            SearchResult {
                depth: line.len() as u32,
                line,
                score: ending.unwrap_or(in_chess_units(branch.value)),
            }
        };
        // Any other action is taken to give up a stone.
        let score = in_chess_units(self.tree.value() - 1.0);
        let other = |action: &Action| SearchResult { line: vec![action.clone()], score, depth: 0 };
        ranking.iter().map(result).chain(self.others.iter().map(other)).take(count).collect()
    }
}

fn expand(tree: &mut Tree, leaf: &tree::Leaf, rng: &mut fastrand::Rng) {
    let symmetry = Symmetry::numbered(rng.u8(..));
    tree.expand(leaf, &network::evaluate(&leaf.features, leaf.position.turn(), symmetry));
}
