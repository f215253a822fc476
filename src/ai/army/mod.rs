//! The player of the combination phase. It searches over whole plans for what to build, and then
//! lets the chess search choose where: see `placement.rs`.

mod build_graph;
mod contest;
mod deployment;
mod drafter;
mod ideal;
mod model;
mod offer;
mod placement;
mod plan;
mod planner;
mod project;
mod shelter;
mod supply;

pub(super) use ideal::IdealArmies;
pub(super) use model::{Army, ArmyModel};
pub use offer::ArmyPlan;
pub(super) use placement::Step;
pub(super) use project::Sketch;

use super::chess::{Root, Searcher};
use super::{MOST_UNPROVEN, SearchContext, SearchResult};
use crate::board::ByColor;
use crate::play::{Action, Phase, Position};
use contest::Contest;

/// The share of the budget that planning may take. The rehearsals get what it leaves.
const PLANNING_SHARE: f64 = 0.65;
/// The most nodes for the plans after an action that the caller names, so that steps stay short.
const NODES_PER_NAMED_ACTION: u64 = 60_000;
/// How many turns ahead combinations are planned while other things go on.
const TURNS_AMID_PLAY: u32 = 12;

pub(super) struct ArmySearch {
    position: Position,
    contest: Contest,
    /// The only actions to choose among, if any are named.
    only: Vec<Action>,
    /// Each action that is in question, with how far ahead the side would be in the end.
    leads: Vec<(Action, i32)>,
    /// The rehearsals, once the plans are made.
    root: Option<Root>,
}

impl ArmySearch {
    pub fn new(position: &Position, only: &[Action], context: &mut SearchContext) -> ArmySearch {
        ArmySearch {
            position: position.clone(),
            contest: Contest::new(position, turns_left(position), context),
            only: only.to_vec(),
            leads: Vec::new(),
            root: None,
        }
    }

    /// Searches until the budget is spent or pauses, and returns whether it has finished.
    pub fn advance(&mut self, context: &mut SearchContext) -> bool {
        if self.root.is_none() {
            let is_planned = match self.only.is_empty() {
                true => self.contest.advance(0.0, PLANNING_SHARE, context),
                false => self.judge_named_actions(context),
            };
            if !is_planned {
                return false;
            }
            // The choice of options could not go on from where it stopped.
            self.root = Some(context.without_pause(|context| self.choose_options(context)));
        }
        self.root.as_mut().is_none_or(|root| Searcher::new(&self.position, context).deepen(root))
    }

    /// Finds the actions to rehearse, and notes their leads.
    fn choose_options(&mut self, context: &mut SearchContext) -> Root {
        let options = match self.only.is_empty() {
            true => placement::options(&self.position, &self.contest, context),
            false => placement::named(&self.position, &self.leads, context),
        };
        self.leads =
            options.iter().map(|(candidate, lead)| (candidate.action.clone(), *lead)).collect();
        let candidates = options.into_iter().map(|(candidate, _)| candidate).collect();
        Searcher::new(&self.position, context).root(candidates)
    }

    /// Plans anew after each named action. Returns whether it has come to the end of them.
    fn judge_named_actions(&mut self, context: &mut SearchContext) -> bool {
        while let Some(action) = self.only.get(self.leads.len()) {
            if context.budget.is_paused() {
                return false;
            }
            let parts = (self.only.len() - self.leads.len()) as f64 / PLANNING_SHARE;
            let mut after = self.position.clone();
            let is_played = after.play(action).is_ok();
            let lead = context.within(parts, NODES_PER_NAMED_ACTION, |context| {
                let mut contest = Contest::new(&after, turns_left(&after), context);
                contest.advance(0.0, 1.0, context);
                contest.lead(context)
            });
            let is_our_turn = is_played && after.turn() == self.position.turn();
            self.leads.push((action.clone(), if is_our_turn { lead } else { -lead }));
        }
        true
    }

    /// The best actions so far, best first.
    pub fn results(&self, context: &SearchContext) -> Vec<SearchResult> {
        let Some(root) = &self.root else {
            let step = || placement::steps(&self.contest.ours, context).into_iter().next();
            let action = self.only.first().cloned().or(step().map(|step| step.action));
            let score = self.contest.lead(context);
            return vec![SearchResult {
                line: vec![action.unwrap_or(Action::Pass)],
                score,
                depth: 0,
            }];
        };
        let is_built = [&self.contest.ours, &self.contest.theirs]
            .iter()
            .all(|side| side.best().projects.is_empty());
        let mut results = root.results.clone();
        for result in &mut results {
            let mut after = self.position.clone();
            let goes_on = after
                .play(&result.line[0])
                .is_ok_and(|played| played.outcome.is_none() && played.new_phase.is_none());
            // Chess between half-built armies shows where a piece is safe, but not who will win.
            let planned = self.leads.iter().find(|(action, _)| *action == result.line[0]);
            result.score = match planned {
                Some(&(_, lead)) if goes_on && !is_built => lead,
                _ if goes_on => result.score.clamp(-MOST_UNPROVEN, MOST_UNPROVEN),
                _ => result.score,
            };
        }
        results
    }
}

/// None for either side once chess has begun.
fn turns_left(position: &Position) -> ByColor<u32> {
    let is_building = position.phase().is_before_chess();
    ByColor::from_fn(|color| position.turns_left(color).filter(|_| is_building).unwrap_or(0))
}

/// The next steps of each side's plan, in a phase where combining is one thing among others.
/// Where all phases are played at once, the drops that supply its next piece follow them.
/// It plans until the budget has gone from the share `from` to the share `to`.
pub(super) fn steps_amid_play(
    position: &Position,
    from: f64,
    to: f64,
    context: &mut SearchContext,
) -> ByColor<Vec<Step>> {
    let may_combine = |color| position.schedule().may_combine(position.rules(), color);
    let turns = ByColor::from_fn(|color| if may_combine(color) { TURNS_AMID_PLAY } else { 0 });
    let mut contest = Contest::new(position, turns, context);
    contest.advance(from, to, context);
    ByColor::from_fn(|color| {
        let planner = if color == position.turn() { &contest.ours } else { &contest.theirs };
        let mut steps = placement::steps(planner, context);
        let can_make_king = steps.iter().any(|step| step.is_for_king);
        if position.phase() == Phase::Together && !can_make_king {
            steps.extend(supply::drops(&planner.drafter, context));
        }
        steps
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::search::Search;
    use crate::ai::{SearchOptions, Tuning};

    #[test]
    fn a_pause_does_not_cut_the_options_short() {
        // With nothing left to build, all the work is in choosing a move.
        let text = "k8/9/9/9/9/9/9/9/K2N3R1 w combine";
        let position = Position::from_text("size=9".parse().unwrap(), text).unwrap();
        let options = SearchOptions { nodes: Some(20_000), ..SearchOptions::default() };
        let leads = |nodes_until_pause| {
            let mut search = Search::new(&position, Tuning::default(), &options, &|| 0.0).unwrap();
            let context = &mut search.context;
            let mut army = ArmySearch::new(&position, &[], context);
            assert!(army.contest.advance(0.0, PLANNING_SHARE, context));
            context.budget.pause_after(nodes_until_pause);
            (army.advance(context), army.leads)
        };
        let (_, unpaused) = leads(20_000);
        assert!(unpaused.len() > 1);
        assert_eq!(leads(1), (false, unpaused));
    }
}
