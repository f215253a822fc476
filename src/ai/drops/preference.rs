//! Which first drops a player leans to, apart from how good they are: by its style, by its level's
//! chance, and by a few rules that keep a game from going wrong.

use super::features::stones_left;
use super::groups::Groups;
use super::ladder::LadderReader;
use super::tree::{Branch, Tree};
use crate::ai::SearchContext;
use crate::ai::rank::{best_first, logit_score};
use crate::board::{Offset, Square};
use crate::catalogue::Kind;
use crate::play::{Action, Position};

/// A weak level chooses among so many drops, the policy's favourites, so that its drops are natural.
const NATURAL_DROPS: usize = 10;
/// In logits: what an aggressive style gives for leaning on the enemy, and for crossing the middle.
const CONTACT: f32 = 3.0;
const ADVANCE: f32 = 7.0;
/// The same for a ferz, to a player that builds from nothing else.
const FERZ: f32 = 13.0;
/// What it costs to run with a group that is caught in a ladder. The network is slow to learn this.
const LOST_LADDER: f32 = 8.0;
/// After this many boardfuls of stones the fights are going round in circles. It then answers a pass
/// with a pass, and offers one every so many stones. Always passing would give up its groups.
const BOARDFULS: u32 = 3;
const PASS_EVERY: u32 = 32;

/// What to add to the logit of each branch. `None` for one that may not be chosen.
pub(super) fn preferences(
    tree: &Tree,
    only: &[Action],
    context: &mut SearchContext,
) -> Vec<Option<f32>> {
    let position = tree.position();
    let branches = tree.branches();
    let mut allowed = Vec::from_iter(&branches);
    allowed.retain(|branch| only.is_empty() || only.contains(&branch.action));
    if only.is_empty() {
        narrow(&mut allowed, |branch| serves_king(position, &branch.action));
        if is_time_to_stop(position) {
            narrow(&mut allowed, |branch| branch.action == Action::Pass);
        }
    }
    // Each part of a search has planned a build of its own, so only the stones are shared out.
    let is_stone = |branch: &&Branch| matches!(branch.action, Action::Drop(_) | Action::Pass);
    let (mut allowed, build): (Vec<_>, Vec<_>) = allowed.into_iter().partition(is_stone);
    context.part.keep_own(&mut allowed, |branch| &branch.action);
    allowed.extend(build);

    let aggression = context.styles[position.turn()].aggression();
    let for_ferz = FERZ * tree.prize.taste_for_ferzes(position.turn());
    let lost_ladders = lost_ladders(position);
    let liking = |branch: &Branch| match branch.action {
        Action::Drop(point) => {
            let is_ferz = position.mark_at(point) == Kind::Ferz;
            stance(position, point, aggression) + f32::from(is_ferz) * for_ferz
                - f32::from(lost_ladders.contains(&point)) * LOST_LADDER
        }
        _ => 0.0,
    };
    best_first(&mut allowed, |branch| logit_score(branch.prior + liking(branch)));
    let mut preferences = vec![None; branches.len()];
    for (rank, branch) in allowed.into_iter().enumerate() {
        // With Gumbel noise, taking the largest logit is the same as sampling from the policy.
        let is_natural = rank < NATURAL_DROPS && (rank == 0 || branch.action != Action::Pass);
        let noise = if is_natural { gumbel(&mut context.rng) } else { LEAST_GUMBEL };
        preferences[branch.index] = Some(liking(branch) + context.level.temperature * noise);
    }
    preferences
}

/// Gumbel noise is below this about once in 500 million draws.
const LEAST_GUMBEL: f32 = -3.0;

pub fn gumbel(rng: &mut fastrand::Rng) -> f32 {
    -(-rng.f32().max(f32::MIN_POSITIVE).ln()).ln()
}

/// Keeps the branches that pass a test, unless none does.
fn narrow(branches: &mut Vec<&Branch>, test: impl Fn(&Branch) -> bool) {
    if branches.iter().any(|branch| test(branch)) {
        branches.retain(|branch| test(branch));
    }
}

/// False for an action that risks ending the drops without the atoms for a king.
fn serves_king(position: &Position, action: &Action) -> bool {
    let rules = position.rules();
    let lacking = position.king_shortfall(position.turn());
    let is_urgent =
        stones_left(position).is_some_and(|left| left <= 4 * u32::from(lacking.total()) + 4);
    match action {
        _ if lacking.total() == 0 => true,
        Action::Drop(point) => {
            !is_urgent || lacking.checked_sub(rules.cost(position.mark_at(*point))).is_some()
        }
        _ => false,
    }
}

fn is_time_to_stop(position: &Position) -> bool {
    let schedule = position.schedule();
    position.rules().stones.is_none()
        && schedule.stones > BOARDFULS * u32::from(position.board().size()).pow(2)
        && (schedule.passes > 0 || schedule.stones % PASS_EVERY < 2)
}

/// The last liberty of each group of the side to move that cannot get away.
fn lost_ladders(position: &Position) -> Vec<Square> {
    let mut ladders = LadderReader::new(position);
    let groups = Groups::of(position.board()).list.into_iter();
    let in_atari =
        groups.filter(|group| group.color == position.turn() && group.liberties.len() == 1);
    in_atari.filter(|group| ladders.is_in_ladder(group)).map(|group| group.liberties[0]).collect()
}

/// What a style that seeks the enemy, or shuns it, thinks of a drop, in logits. Even a bold one stops
/// just past the middle and keeps off the sides, since a stone that goes further would only be lost.
fn stance(position: &Position, point: Square, aggression: i32) -> f32 {
    let board = position.board();
    let us = position.turn();
    let depth = board.depth(us, point);
    if aggression <= 0 {
        return 2.0 * ADVANCE * aggression as f32 * f32::from(depth >= board.size() / 2);
    }
    let touches =
        |color| Offset::STEPS.iter().any(|&step| board.cell(point + step).belongs_to(color));
    let is_central = (2..board.size() - 2).contains(&point.file());
    let is_abroad = is_central && depth == board.size() / 2 + 1;
    CONTACT * f32::from(touches(us) && touches(!us)) + ADVANCE * f32::from(is_abroad)
}
