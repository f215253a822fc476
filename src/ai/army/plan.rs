//! A whole plan, and what comes of two plans that are carried out against each other.

use super::model::{Army, ArmyModel};
use super::project::Project;
use crate::ai::style::Prices;
use crate::board::Form;
use crate::catalogue::{Atoms, Kind};
use crate::rules::Rules;

/// What a side that will have no king stands to lose. It is no mate, since plans may improve.
const KINGLESS_LOSS: i32 = 5000;

#[derive(Clone)]
pub(super) struct Plan {
    /// In the order in which they are carried out.
    pub projects: Vec<Project>,
    pub turns: i32,
    /// What the player sees in it besides its army: its own tastes, the king's safety, and haste.
    pub liking: i32,
    /// Which units of the build graph its projects use.
    pub taken: Vec<bool>,
    /// The side's army now, and once the plan is done if nothing gets in its way.
    pub start: Army,
    pub army: Army,
}

/// Carries out plans on paper.
pub(super) struct Referee<'a> {
    pub rules: &'a Rules,
    pub model: &'a ArmyModel,
    /// What a side goes by when it must take another piece than it meant to.
    pub prices: &'a Prices,
}

impl Referee<'_> {
    /// How far the side with the `first` plan, which has the turn, is ahead in the end.
    pub fn lead(&self, first: &Plan, second: &Plan) -> i32 {
        let [ours, theirs] = self.armies([first, second]);
        let king_loss = |army: &Army| if army.count(Kind::King) == 0 { KINGLESS_LOSS } else { 0 };
        self.model.lead(&ours, &theirs) - king_loss(&ours) + king_loss(&theirs)
    }

    /// Only under shared caps does it matter who finishes which piece first.
    fn armies(&self, plans: [&Plan; 2]) -> [Army; 2] {
        if !self.rules.shared_caps {
            return plans.map(|plan| plan.army);
        }
        let mut armies = plans.map(|plan| plan.start);
        let mut waiting = plans.map(|plan| plan.projects.iter().peekable());
        let mut turns_used = [0, 0];
        loop {
            let finishes =
                [0, 1].map(|side| Some((turns_used[side] + waiting[side].peek()?.turns, side)));
            let Some((turn, side)) = finishes.into_iter().flatten().min() else { return armies };
            let Some(project) = waiting[side].next() else { return armies };
            let other = armies[1 - side];
            if self.build(project, &mut armies[side], &other) {
                turns_used[side] = turn;
            }
        }
    }

    /// Builds a project's outputs or, if the opponent has taken one, the best piece that its atoms
    /// still make. Returns whether it built anything.
    fn build(&self, project: &Project, army: &mut Army, other: &Army) -> bool {
        let rules = self.rules;
        let is_open = |kind: Kind| {
            rules.cap(kind).is_none_or(|cap| army.count(kind) + other.count(kind) < cap.into())
        };
        if project.outputs.iter().all(|&kind| is_open(kind)) {
            project.apply(rules, army, 1);
            return true;
        }
        let pool: Atoms = project.outputs.iter().map(|&kind| rules.cost(kind)).sum();
        let spare = |kind| Some((kind, pool.checked_sub(rules.cost(kind))?));
        let substitutes =
            rules.buildable().iter().filter(|&kind| kind != Kind::King && is_open(kind));
        let best =
            substitutes.filter_map(spare).max_by_key(|&(kind, _)| self.prices[kind as usize]);
        let Some((kind, spare)) = best else { return false };
        project.inputs.iter().for_each(|&form| army.change(rules, form, -1));
        army.change(rules, Form::Kind(kind), 1);
        army.change(rules, Form::Pile(spare), 1);
        true
    }
}

impl Plan {
    /// Moves a project to another place in the order. The king stays first.
    pub fn reorder(&mut self, rng: &mut fastrand::Rng) {
        let first = usize::from(self.projects[0].is_for_king());
        let project = self.projects.remove(rng.usize(first..self.projects.len()));
        let latest = rng.usize(first..=self.projects.len());
        self.projects.insert(rng.usize(first..=latest), project);
    }
}
