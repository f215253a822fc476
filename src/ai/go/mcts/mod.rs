//! Monte Carlo tree search with RAVE, for drops that will fill the board. RAVE, rapid action value
//! estimation, and its schedule are from Gelly and Silver (2011).

mod goban;
mod playout;

use std::cmp::Reverse;
use std::ops::Range;

use super::eval::{ATOM, GoEvaluator, stones_left};
use crate::ai::{SearchContext, SearchResult};
use crate::board::{ByColor, Color};
use crate::catalogue::{Atoms, Kind};
use crate::play::{Action, Position};
use goban::{NOWHERE, POINTS, Point, point_of, square_of};
use playout::{DropRules, PlayoutState};

/// A leaf gets children after so many playouts, while the tree has room.
const VISITS_TO_EXPAND: u32 = 6;
const MAX_NODES: usize = 1 << 20;
/// A new node begins with so many imagined playouts, which keeps its first few from deciding its fate.
const PRIOR_PLAYOUTS: f32 = 8.0;
/// The part of those that a pass loses more than a drop, where many drops are left.
const PASS_PENALTY: f32 = 0.4;
/// The playouts after which a drop's own results count as much as those of all games that had it.
const RAVE_EQUIVALENCE: f32 = 3000.0;
/// Keeps a drop that RAVE never sees, because the opponent takes its point first, from going untried.
const EXPLORATION: f32 = 0.03;
/// The part of a reward that grows with the lead. The rest is for leading at all.
const SCORE_WEIGHT: f32 = 0.3;
/// Dynamic komi: these first playouts estimate the lead, and what lies beyond this many atoms is
/// taken as given.
const KOMI_PLAYOUTS: u32 = 300;
const EVEN_LEAD: f32 = 8.0;
/// With so few drops left, the end is near.
const FEW_DROPS: usize = 8;
/// How many drops are reported.
const MAX_RESULTS: usize = 10;

#[derive(Clone, Default)]
struct Node {
    point: u16,
    children: Range<u32>,
    playouts: u32,
    /// These two include the prior's. Rewards are for the side that made the drop.
    weight: f32,
    reward: f32,
    /// The same for playouts in which that side dropped here at any later time.
    rave_weight: f32,
    rave_reward: f32,
    /// The sum of White's leads in its playouts, in atoms.
    lead: f32,
}

impl Node {
    #[inline]
    fn selection_value(&self, exploration: f32) -> f32 {
        let (own, rave) = (self.weight, self.rave_weight);
        let share = rave / (rave + own + rave * own / RAVE_EQUIVALENCE);
        share * self.rave_reward / rave + ((1.0 - share) * self.reward + exploration) / own
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }
}

struct Tree<'a> {
    position: &'a Position,
    eval: &'a GoEvaluator,
    start: PlayoutState<'a>,
    nodes: Vec<Node>,
    /// The nodes of the playout under way, each with the side that chose it.
    path: Vec<(usize, Color)>,
    /// Its drops and passes.
    drops: Vec<(Point, Color)>,
    /// White's lead as the first playouts found it, if it is far from level.
    first_lead: f32,
}

/// Roughly the nodes' time that one playout takes.
pub(super) fn playout_cost(position: &Position) -> u64 {
    let board = position.board();
    let stones = board.occupied(Color::White).len() + board.occupied(Color::Black).len();
    20 + (usize::from(board.size()).pow(2) - stones) as u64 / 2
}

/// Legal drops and passes, best first.
pub(super) fn ranked_drops(
    position: &Position,
    eval: &GoEvaluator,
    context: &mut SearchContext,
) -> Vec<SearchResult> {
    let drop_rules = DropRules::new(position);
    let start = PlayoutState::new(position, &drop_rules, stones_left(position));
    let (nodes, path, drops) = (vec![Node::default()], Vec::new(), Vec::new());
    let mut tree = Tree { position, eval, start, nodes, path, drops, first_lead: 0.0 };
    let is_sound = |point| !start.goban.is_eye(point, start.turn) || start.is_spare_eye(point);
    let firsts = candidates(&start, |point| position.check(&action_at(point)).is_ok(), is_sound);
    // A first few playouts show what lead is at stake. Far from level, every drop would seem alike.
    tree.expand(0, &start, &firsts);
    tree.run_playouts(KOMI_PLAYOUTS, context);
    let lead = tree.nodes[0].lead / tree.nodes[0].playouts as f32;
    if lead.abs() > EVEN_LEAD && !context.budget.is_spent() {
        (tree.first_lead, tree.nodes) = (lead, vec![Node::default()]);
        tree.expand(0, &start, &firsts);
    }
    tree.run_playouts(u32::MAX, context);

    let mut firsts: Vec<_> = tree.nodes[0].children().collect();
    firsts.retain(|&first| tree.nodes[first].playouts > 0);
    firsts.sort_by_key(|&first| Reverse(tree.nodes[first].playouts));
    firsts.iter().take(MAX_RESULTS).map(|&first| tree.result(first)).collect()
}

/// The legal drops that are sound, and a legal pass. A side that owes a home stone may have to
/// spoil an eye.
fn candidates(
    state: &PlayoutState,
    is_legal: impl Fn(Point) -> bool,
    is_sound: impl Fn(Point) -> bool,
) -> Vec<Point> {
    let empty = state.goban.empty_points().iter().map(|&point| Point::from(point));
    let legal: Vec<_> = empty.filter(|&point| is_legal(point)).collect();
    let mut sound: Vec<_> = legal.iter().copied().filter(|&point| is_sound(point)).collect();
    if !state.owes_home_stone || legal.is_empty() {
        sound.push(NOWHERE);
    }
    if sound.is_empty() { legal } else { sound }
}

fn action_at(point: Point) -> Action {
    square_of(point).map_or(Action::Pass, Action::Drop)
}

impl Tree<'_> {
    fn expand(&mut self, parent: usize, state: &PlayoutState, points: &[Point]) {
        let first = self.nodes.len() as u32;
        // Priors are relative to how the side stands, or a side that leads would try nothing new.
        let Node { lead, playouts, .. } = self.nodes[parent];
        let lead = if playouts == 0 { self.first_lead } else { lead / playouts as f32 };
        let expected = self.reward(lead, state.turn);
        // Every drop may do harm, so a pass must get its trial wherever that is cheap.
        let is_pass_likely = parent == 0 || points.len() <= FEW_DROPS;
        for &point in points {
            let penalty = if point == NOWHERE && !is_pass_likely { PASS_PENALTY } else { 0.0 };
            let reward = (expected - penalty) * PRIOR_PLAYOUTS;
            self.nodes.push(Node {
                point: point as u16,
                weight: PRIOR_PLAYOUTS,
                reward,
                rave_weight: PRIOR_PLAYOUTS,
                rave_reward: reward,
                ..Node::default()
            });
        }
        self.nodes[parent].children = first..self.nodes.len() as u32;
    }

    /// Plays at least one game, and more up to `most` while it has a choice and the budget lasts.
    fn run_playouts(&mut self, most: u32, context: &mut SearchContext) {
        for _ in 0..most {
            let stones = self.play_out(&mut context.rng);
            context.budget.spend(10 + stones as u64 / 3);
            if context.budget.is_spent() || self.nodes[0].children.len() == 1 {
                break;
            }
        }
    }

    /// Plays one game from the root, and learns from it. Returns its length.
    fn play_out(&mut self, rng: &mut fastrand::Rng) -> usize {
        let (mut state, mut node) = (self.start, 0);
        self.path.clear();
        self.drops.clear();
        while !state.is_over() {
            if self.nodes[node].children.is_empty() {
                if self.nodes[node].playouts < VISITS_TO_EXPAND || self.nodes.len() > MAX_NODES {
                    break;
                }
                let is_sound = |point| !state.goban.is_eye(point, state.turn);
                self.expand(
                    node,
                    &state,
                    &candidates(&state, |point| state.is_legal(point), is_sound),
                );
            }
            node = self.select_child(node);
            let point = self.nodes[node].point.into();
            self.path.push((node, state.turn));
            self.drops.push((point, state.turn));
            state.play(point);
        }
        // A pass now may end the drops. Later ones only mean that nothing is left to fight for.
        let is_played_out = !state.is_over() || self.drops.iter().any(|drop| drop.0 != NOWHERE);
        state.passes = 0;
        let longest = self.drops.len() + 3 * self.eval.squares.len();
        while is_played_out && !state.is_over() && self.drops.len() < longest {
            let point = state.choose(rng);
            self.drops.push((point, state.turn));
            state.play(point);
        }
        self.backpropagate(self.lead(&state, is_played_out));
        self.drops.len()
    }

    fn select_child(&self, parent: usize) -> usize {
        let (mut best, mut most) = (0, f32::MIN);
        let exploration = EXPLORATION * (self.nodes[parent].playouts as f32).sqrt();
        for child in self.nodes[parent].children() {
            let selection_value = self.nodes[child].selection_value(exploration);
            if selection_value > most {
                (best, most) = (child, selection_value);
            }
        }
        best
    }

    /// White's lead in atoms, by the armies that the stones would make.
    fn lead(&self, end: &PlayoutState, may_fill_eyes: bool) -> f32 {
        let last = self.eval.squares.last().copied().map_or(NOWHERE, point_of);
        let [white, black] = Color::ALL.map(|color| {
            let spare = if may_fill_eyes { end.goban.spare_eyes(color) } else { 0 };
            let filled = spare.min((end.stones_left / 2).clamp(0, POINTS as i32) as u16);
            let atoms = end.goban.atoms(color, last) + Atoms::new(filled, 0);
            let has_king = atoms.checked_sub(self.position.rules().cost(Kind::King)).is_some();
            if has_king { self.eval.army_worth(atoms) } else { 0 }
        });
        (white - black) as f32 / ATOM as f32
    }

    /// From 0 to 1, for a game that White leads by so much.
    fn reward(&self, lead: f32, color: Color) -> f32 {
        let margin = lead - self.first_lead + self.first_lead.clamp(-EVEN_LEAD, EVEN_LEAD);
        let (won, score) = (margin / (margin.abs() + 2.0), lead / self.eval.squares.len() as f32);
        0.5 + 0.5 * ((1.0 - SCORE_WEIGHT) * won + SCORE_WEIGHT * score) * f32::from(color.forward())
    }

    fn backpropagate(&mut self, lead: f32) {
        self.nodes[0].playouts += 1;
        self.nodes[0].lead += lead;
        let rewards = ByColor::from_fn(|color| self.reward(lead, color));

        // Going backwards, each point ends up with the side that dropped there first.
        let mut first_by = [None; POINTS];
        for &(point, color) in self.drops[self.path.len()..].iter().rev() {
            first_by[point % POINTS] = Some(color);
        }
        for (depth, &(chosen, color)) in self.path.iter().enumerate().rev() {
            let node = &mut self.nodes[chosen];
            (node.playouts, node.weight) = (node.playouts + 1, node.weight + 1.0);
            node.reward += rewards[color];
            node.lead += lead;
            first_by[usize::from(node.point) % POINTS] = Some(color);
            first_by[NOWHERE] = (usize::from(node.point) == NOWHERE).then_some(color);
            let parent = depth.checked_sub(1).map_or(0, |above| self.path[above].0);
            let siblings = self.nodes[parent].children();
            for sibling in &mut self.nodes[siblings] {
                if first_by[usize::from(sibling.point) % POINTS] == Some(color) {
                    sibling.rave_weight += 1.0;
                    sibling.rave_reward += rewards[color];
                }
            }
        }
    }

    /// A first action, with the most tried line after it.
    fn result(&self, first: usize) -> SearchResult {
        let most_tried = |&node: &usize| {
            let best = self.nodes[node].children().max_by_key(|&child| self.nodes[child].playouts);
            best.filter(|&child| self.nodes[child].playouts >= VISITS_TO_EXPAND)
        };
        let nodes = std::iter::successors(Some(first), most_tried);
        let line: Vec<_> = nodes.map(|node| action_at(self.nodes[node].point.into())).collect();
        let Node { lead, playouts, .. } = self.nodes[first];
        let lead = lead / playouts as f32 * f32::from(self.start.turn.forward());
        SearchResult {
            depth: line.len() as u32,
            line,
            score: (lead * self.eval.atom_worth as f32) as i32,
        }
    }
}
