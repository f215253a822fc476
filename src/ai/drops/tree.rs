//! Monte Carlo tree search as in Gumbel AlphaZero (Danihelka and others, 2022), which improves on
//! its policy even with very few simulations. Its values are leads in atoms, not chances.
//!
//! A simulation has two halves, [`Tree::descend`] and [`Tree::expand`], so that self-play can
//! evaluate the leaves of many games together.

use super::evaluation::Evaluation;
use super::features::Features;
use super::prize::Prize;
use crate::board::{ByColor, Color, Square};
use crate::play::{Action, Position};

/// The paper's c_visit and c_scale. Together they say how far values outweigh the policy.
const VISIT_OFFSET: f32 = 50.0;
const VALUE_SCALE: f32 = 0.1;
/// A node's values are scaled by their range, but by no less than this, which is their noise.
const LEAST_RANGE: f32 = 2.5;
/// The policy knows no builds. One gets this much more than the logit of the likeliest drop.
const BUILD_LOGIT: f32 = 2.0;
/// In atoms. No piece holds more.
const MOST_BUILD_GAIN: f32 = 12.0;
/// What is left of a build's gain for each action that comes before it. The tree has one build for
/// each side, so it cannot see that putting it off leaves less time for the next.
const BUILD_DISCOUNT: f32 = 0.7;

#[derive(Clone)]
struct Node {
    mover: Color,
    /// Empty where the drops are over.
    edges: Vec<Edge>,
    /// White's lead by the node's own evaluation.
    estimate: f32,
    visits: u32,
    /// The sum of White's leads in all its visits.
    total: f32,
}

#[derive(Clone, Copy)]
struct Edge {
    choice: Choice,
    logit: f32,
    child: Option<u32>,
}

#[derive(Clone, Copy)]
enum Choice {
    Drop(Square),
    Pass,
    /// This side's [`EarlyBuild`].
    Build(Color),
}

/// A step towards a piece, which the rules allow in place of a drop.
pub struct EarlyBuild {
    pub action: Action,
    /// The worth that there would be no turn to build later, in the units of chess.
    pub gain: i32,
}

/// What the search knows of one action at the root.
#[derive(Clone, Debug)]
pub struct Branch {
    /// Its place among [`Tree::branches`].
    pub index: usize,
    pub action: Action,
    pub visits: u32,
    /// The lead of the side that plays it. Without a visit, the search's guess for any action.
    pub value: f32,
    /// The policy's logit.
    pub prior: f32,
    /// The same as the search has improved it.
    pub logit: f32,
}

/// A position that a simulation has reached, and that needs an evaluation.
pub struct Leaf {
    pub position: Position,
    pub features: Features,
    /// The node and the edge of each step to it.
    path: Vec<(usize, usize)>,
}

pub struct Tree {
    position: Position,
    pub prize: Prize,
    pub(super) builds: ByColor<Option<EarlyBuild>>,
    /// The root is the first. Empty until it has been evaluated.
    nodes: Vec<Node>,
}

impl Tree {
    pub(in crate::ai) fn new(position: &Position, prize: Prize) -> Tree {
        Tree { position: position.clone(), prize, builds: ByColor::default(), nodes: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The lead of the side to move.
    pub(super) fn value(&self) -> f32 {
        let lead = |root: &Node| f32::from(root.mover.forward()) * root.total / root.visits as f32;
        self.nodes.first().map_or(0.0, lead)
    }

    /// How many positions it holds.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Takes over what an earlier tree knows of this one's position, if that lies in it.
    pub fn inherit(&mut self, earlier: &Tree) {
        let is_usable = self.nodes.is_empty()
            && self.prize.is_like(&earlier.prize)
            && !self.has_builds()
            && !earlier.has_builds();
        let Some(root) = earlier.find(&self.position).filter(|_| is_usable) else { return };
        self.nodes.push(earlier.nodes[root].clone());
        let mut copied = 0;
        while copied < self.nodes.len() {
            for edge in 0..self.nodes[copied].edges.len() {
                if let Some(child) = self.nodes[copied].edges[edge].child {
                    self.nodes[copied].edges[edge].child = Some(self.nodes.len() as u32);
                    self.nodes.push(earlier.nodes[child as usize].clone());
                }
            }
            copied += 1;
        }
    }

    fn has_builds(&self) -> bool {
        Color::ALL.iter().any(|&color| self.builds[color].is_some())
    }

    fn action(&self, edge: &Edge) -> Action {
        match edge.choice {
            Choice::Drop(point) => Action::Drop(point),
            Choice::Pass => Action::Pass,
            Choice::Build(color) => {
                self.builds[color].as_ref().expect("only a build has an edge").action.clone()
            }
        }
    }

    /// White's lead from the builds on a path.
    fn lead_by_builds(&self, path: &[(usize, usize)]) -> f32 {
        let lead = |(&(node, edge), delay): (&(usize, usize), i32)| {
            let Choice::Build(color) = self.nodes[node].edges[edge].choice else { return None };
            let atoms = self.builds[color].as_ref()?.gain as f32 / self.prize.atom_worth;
            Some(
                f32::from(color.forward())
                    * atoms.min(MOST_BUILD_GAIN)
                    * BUILD_DISCOUNT.powi(delay),
            )
        };
        path.iter().zip(0..).filter_map(lead).sum()
    }

    /// The node of a position that is at most two turns on.
    fn find(&self, wanted: &Position) -> Option<usize> {
        const MOST_STEPS: usize = 4;
        let mut reached = vec![(0, self.position.clone(), 0)];
        while let Some((node, position, steps)) = reached.pop() {
            let edges = &self.nodes.get(node)?.edges;
            if position == *wanted {
                return (!edges.is_empty()).then_some(node);
            }
            // Only a stone that is still on the wanted board can lead there, captures aside.
            let is_kept = |edge: &&Edge| match edge.choice {
                Choice::Drop(point) => wanted.board().cell(point).belongs_to(position.turn()),
                _ => true,
            };
            for edge in edges.iter().filter(is_kept) {
                if let Some(child) = edge.child.filter(|_| steps < MOST_STEPS) {
                    let mut next = position.clone();
                    next.play(&self.action(edge)).ok()?;
                    reached.push((child as usize, next, steps + 1));
                }
            }
        }
        None
    }

    /// The leaf with which a new tree begins.
    pub fn root_leaf(&self) -> Option<Leaf> {
        self.nodes.is_empty().then(|| self.leaf(self.position.clone(), Vec::new()))
    }

    /// Follows one branch down to a position that is not in the tree yet. `None` if the drops end
    /// on the way, since that result is known and has been counted.
    pub fn descend(&mut self, branch: usize) -> Option<Leaf> {
        let mut position = self.position.clone();
        let mut path = vec![(0, branch)];
        while let Some(&(node, edge)) = path.last() {
            let edge = self.nodes[node].edges[edge];
            let child = edge.child.map(|child| child as usize);
            if let Some(end) = child.filter(|&child| self.nodes[child].edges.is_empty()) {
                self.count(&path, self.nodes[end].estimate);
                return None;
            }
            position.play(&self.action(&edge)).expect("only legal actions have edges");
            match child {
                Some(child) => path.push((child, self.select(&self.nodes[child]))),
                None => break,
            }
        }
        if position.drops_are_open() {
            return Some(self.leaf(position, path));
        }
        let lead = match position.outcome() {
            Some(outcome) => {
                outcome.winner.map_or(0.0, |winner| f32::from(winner.forward()) * self.prize.loss())
            }
            None => self.prize.score(&Evaluation::of_final(position.board()), &position),
        };
        self.add(&path, position.turn(), Vec::new(), lead);
        None
    }

    fn leaf(&self, position: Position, path: Vec<(usize, usize)>) -> Leaf {
        Leaf { features: Features::of(&position, &self.prize), position, path }
    }

    pub fn expand(&mut self, leaf: &Leaf, evaluation: &Evaluation) {
        let Leaf { position, features, path } = leaf;
        let mover = position.turn();
        let edge = |choice, logit| Edge { choice, logit, child: None };
        let points = position.board().squares().zip(&evaluation.logits).enumerate();
        let legal = points.filter(|&(index, _)| features.is_legal(index));
        let drops = legal.map(|(_, (point, &logit))| edge(Choice::Drop(point), logit));
        let mut edges = Vec::from_iter(drops);
        if position.check(&Action::Pass).is_ok() {
            edges.extend(evaluation.logits.last().map(|&logit| edge(Choice::Pass, logit)));
        }
        if self.builds[mover].as_ref().is_some_and(|build| position.check(&build.action).is_ok()) {
            let likeliest = edges.iter().map(|edge| edge.logit).reduce(f32::max).unwrap_or(0.0);
            edges.push(edge(Choice::Build(mover), likeliest + BUILD_LOGIT));
        }
        self.add(path, mover, edges, self.prize.score(evaluation, position));
    }

    fn add(&mut self, path: &[(usize, usize)], mover: Color, edges: Vec<Edge>, lead: f32) {
        let estimate = lead + self.lead_by_builds(path);
        let index = self.nodes.len() as u32;
        self.nodes.push(Node { mover, edges, estimate, visits: 0, total: 0.0 });
        if let Some(&(parent, edge)) = path.last() {
            self.nodes[parent].edges[edge].child = Some(index);
        }
        self.count(path, estimate);
    }

    /// Backpropagation: adds a visit to the root, and to each node that the path leads to.
    fn count(&mut self, path: &[(usize, usize)], lead: f32) {
        let mut visit = Some(0);
        let mut steps = path.iter();
        while let Some(index) = visit {
            let node = &mut self.nodes[index as usize];
            node.visits += 1;
            node.total += lead;
            visit = steps.next().and_then(|&(parent, edge)| self.nodes[parent].edges[edge].child);
        }
    }

    fn child(&self, edge: &Edge) -> Option<&Node> {
        edge.child.map(|child| &self.nodes[child as usize])
    }

    fn visits(&self, edge: &Edge) -> u32 {
        self.child(edge).map_or(0, |child| child.visits)
    }

    /// The paper's completed values, for the node's mover: an edge without a visit gets a mix of the
    /// node's own estimate and of what the others have shown.
    fn values(&self, node: &Node) -> Vec<f32> {
        let mean = |child: &Node| child.total / child.visits as f32;
        let largest_logit = node.edges.iter().map(|edge| edge.logit).fold(f32::MIN, f32::max);
        let mut weights = f32::MIN_POSITIVE;
        let mut weighted_sum = 0.0;
        for (edge, child) in node.edges.iter().filter_map(|edge| Some((edge, self.child(edge)?))) {
            let weight = (edge.logit - largest_logit).exp();
            weights += weight;
            weighted_sum += weight * mean(child);
        }
        let visits = node.visits as f32;
        let mixed = (node.estimate + (visits - 1.0) * weighted_sum / weights) / visits;
        let sign = f32::from(node.mover.forward());
        node.edges.iter().map(|edge| sign * self.child(edge).map_or(mixed, mean)).collect()
    }

    /// The logits of the improved policy.
    fn improved(&self, node: &Node, values: &[f32]) -> Vec<f32> {
        let best = values.iter().copied().fold(f32::MIN, f32::max);
        let worst = values.iter().copied().fold(f32::MAX, f32::min);
        let most_visits = node.edges.iter().map(|edge| self.visits(edge)).max().unwrap_or(0);
        let weight =
            (VISIT_OFFSET + most_visits as f32) * VALUE_SCALE / (best - worst).max(LEAST_RANGE);
        node.edges
            .iter()
            .zip(values)
            .map(|(edge, value)| edge.logit + weight * (value - best))
            .collect()
    }

    /// The edge whose share of the visits lags furthest behind the improved policy.
    fn select(&self, node: &Node) -> usize {
        let mut odds = self.improved(node, &self.values(node));
        let largest = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.iter_mut().for_each(|logit| *logit = (*logit - largest).exp());
        let sum: f32 = odds.iter().sum();
        let lag = |index: usize| {
            odds[index] / sum - self.visits(&node.edges[index]) as f32 / node.visits as f32
        };
        (0..odds.len()).max_by(|&one, &other| lag(one).total_cmp(&lag(other))).unwrap_or(0)
    }

    /// Every action that the root has. None until the root has been expanded.
    pub fn branches(&self) -> Vec<Branch> {
        let Some(root) = self.nodes.first() else { return Vec::new() };
        let values = self.values(root);
        let logits = self.improved(root, &values);
        let branch = |(index, edge): (usize, &Edge)| Branch {
            index,
            action: self.action(edge),
            visits: self.visits(edge),
            value: values[index],
            prior: edge.logit,
            logit: logits[index],
        };
        root.edges.iter().enumerate().map(branch).collect()
    }

    /// The principal variation of a branch: its action, and the most visited ones after it.
    pub(super) fn line(&self, branch: usize) -> Vec<Action> {
        let most_visited = |edge: &&Edge| {
            let edges = self.child(edge)?.edges.iter().filter(|edge| edge.child.is_some());
            edges.max_by_key(|edge| self.visits(edge))
        };
        let edges = std::iter::successors(Some(&self.nodes[0].edges[branch]), most_visited);
        edges.map(|edge| self.action(edge)).collect()
    }
}
