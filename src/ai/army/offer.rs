//! Whole plans for a player to choose from, each spelled out as actions.

use super::contest::Contest;
use super::deployment::Deployment;
use super::drafter::Drafter;
use super::plan::Plan;
use super::project::Sketch;
use super::turns_left;
use crate::ai::rank::best_first;
use crate::ai::search::Search;
use crate::ai::{SearchContext, SearchError, SearchOptions, Tuning};
use crate::board::Color;
use crate::catalogue::Kind;
use crate::play::{Action, Phase, Position, Source};

const DEFAULT_COUNT: usize = 3;
/// The share of the budget for planning. Spelling the plans out takes the rest.
const PLANNING_SHARE: f64 = 0.8;

/// An army that the side to move can build, and the way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ArmyPlan {
    /// The pieces with which the side would begin chess, in the catalogue's order. Pawns that come
    /// from a line-up are among them.
    pub army: Vec<Kind>,
    /// One for each turn. All are legal if the opponent stays out of the way.
    pub actions: Vec<Action>,
    /// How well the side then stands against the opponent's likeliest armies, as in
    /// [`Advice::score`](crate::Advice::score).
    pub score: i32,
}

impl Position {
    /// The best few armies for the side to move, best first: as many as `options.lines`, or three.
    /// There are fewer if it has little choice, and none outside the combination phase.
    pub fn plans(
        &self,
        options: &SearchOptions,
        clock: &dyn Fn() -> f64,
    ) -> Result<Vec<ArmyPlan>, SearchError> {
        let Search { position, mut context, .. } =
            Search::new(self, Tuning::default(), options, clock)?;
        if position.phase() != Phase::Combine {
            return Ok(Vec::new());
        }
        let mut contest = Contest::new(&position, turns_left(&position), &mut context);
        contest.advance(0.0, PLANNING_SHARE, &mut context);
        context.budget.allow(1.0);

        let mut offers: Vec<ArmyPlan> = Vec::new();
        for plan in contest.ours.plans() {
            if offers.len() == context.lines.unwrap_or(DEFAULT_COUNT) {
                break;
            }
            let (end, actions) = carry_out(plan, &contest.ours.drafter, &mut context);
            let army = army_of(end, position.turn());
            if army.contains(&Kind::King) && offers.iter().all(|known| known.army != army) {
                offers.push(ArmyPlan { army, actions, score: contest.ours.lead(plan, &context) });
            }
        }
        best_first(&mut offers, |offer| offer.score);
        Ok(offers)
    }
}

/// Plays a plan while the opponent stands still. A project that comes to a halt is given up.
fn carry_out(
    plan: &Plan,
    drafter: &Drafter,
    context: &mut SearchContext,
) -> (Position, Vec<Action>) {
    let mut position = drafter.position.clone();
    let mut actions = Vec::new();
    for project in &plan.projects {
        let mut sketch = project.sketch(&drafter.graph);
        while actions.len() < drafter.turns as usize
            && let Some((action, is_last)) = next_action(&position, &sketch, context)
            && position.make_action(&action).is_some()
        {
            position.make_null_move();
            follow(&mut sketch, &action);
            actions.push(action);
            if is_last {
                break;
            }
        }
    }
    (position, actions)
}

/// The step that leaves the pieces best placed, and whether it finishes the project.
fn next_action(
    position: &Position,
    sketch: &Sketch,
    context: &mut SearchContext,
) -> Option<(Action, bool)> {
    let mut drafter = Drafter::new(position, position.turn(), u32::from(u8::MAX), context);
    let project = drafter.revive(sketch, &mut context.rng)?;
    let squares = project.squares(&drafter.graph);
    let mut actions = project.steps(&squares, position, &context.evaluator, &mut context.rng);
    actions.retain(|action| position.check(action).is_ok());
    let mut deployment = Deployment::new(position, context);
    let best = actions
        .into_iter()
        .max_by_key(|action| deployment.positional_gain(position, action, context));
    Some((best?, project.turns == 1))
}

/// Notes where a project's units are after one of its steps.
fn follow(sketch: &mut Sketch, action: &Action) {
    match action {
        Action::Move(walk) => {
            let walker = sketch.squares.iter_mut().find(|square| Some(**square) == walk.from());
            walker.into_iter().for_each(|square| *square = walk.to());
        }
        Action::Combine(combination) => {
            if let Source::Stack { from, .. } = combination.source() {
                sketch.squares.retain(|square| square != from);
            }
        }
        _ => {}
    }
}

fn army_of(mut position: Position, color: Color) -> Vec<Kind> {
    position.rehearse_chess(Color::White);
    let board = position.board();
    let mut army =
        Vec::from_iter(board.pieces(color).filter_map(|square| board.cell(square).kind()));
    best_first(&mut army, |&kind| -(kind as i32));
    army
}
