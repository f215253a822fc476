//! The drops of one game of self-play, and the samples that they give.

use fastrand::Rng;
use gochess::tuning::{Branch, Evaluation, Features, Leaf, Tree, gumbel, new_tree};
use gochess::{Action, Color, Kind, KindSet, Position, Rules};

use crate::selfplay::sign;

/// Sequential halving: how many actions get one more simulation, round by round.
const CONTENDERS: [usize; 4] = [8, 4, 2, 2];
pub const MEAN_LEAVES: usize = 4;
/// TD(λ): a position's lead is learned from the later evaluations and, in the end, the result.
const LAMBDA: f32 = 0.92;
/// Stones that go on being captured are cut off after this many boardfuls.
const BOARDFULS: usize = 2;

pub struct DropGame {
    tree: Tree,
    /// The only pieces that each side builds. They decide which marks it wants.
    builds: [Option<KindSet>; 2],
    /// The Gumbel noise of each branch, and the branches that are still in the running.
    noise: Vec<f32>,
    contenders: Vec<usize>,
    round: usize,
    /// White's lead by each evaluation since the last action.
    leads: Vec<f32>,
    moments: Vec<Moment>,
    end: Option<Position>,
}

struct Moment {
    features: Features,
    mover: Color,
    policy: Vec<f32>,
    /// White's lead, as the last rounds of the search saw it.
    lead: Option<f32>,
}

impl DropGame {
    pub fn new(size: u8, rng: &mut Rng) -> DropGame {
        let position = random_start(size, rng);
        let builds = [(); 2].map(|()| {
            let kinds = position.rules().buildable();
            (rng.u8(..8) == 0).then(|| kinds.iter().filter(|_| rng.u8(..5) == 0).collect())
        });
        DropGame {
            tree: new_tree(&position, builds),
            builds,
            noise: Vec::new(),
            contenders: Vec::new(),
            round: 0,
            leads: Vec::new(),
            moments: Vec::new(),
            end: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// No fewer than the next call of [`DropGame::leaves`] gives.
    pub fn next_leaf_count(&self) -> usize {
        CONTENDERS[self.round % CONTENDERS.len()]
    }

    /// Begins the next round of simulations, after playing an action if its search is done.
    pub fn leaves(&mut self, rng: &mut Rng) -> Vec<Leaf> {
        if self.round == CONTENDERS.len() {
            self.play_best();
        }
        if self.is_over() {
            return Vec::new();
        } else if let Some(root) = self.tree.root_leaf() {
            return vec![root];
        }
        let branches = self.tree.branches();
        if self.round == 0 {
            self.noise = branches.iter().map(|_| gumbel(rng)).collect();
            self.contenders = (0..branches.len()).collect();
        }
        self.keep_best(&branches, CONTENDERS[self.round]);
        if CONTENDERS[self.round] > 2 {
            self.leads.clear();
        }
        self.round += 1;
        self.contenders.iter().filter_map(|&branch| self.tree.descend(branch)).collect()
    }

    pub fn expand(&mut self, leaf: &Leaf, evaluation: &Evaluation) {
        self.leads.push(evaluation.lead);
        self.tree.expand(leaf, evaluation);
    }

    fn keep_best(&mut self, branches: &[Branch], count: usize) {
        let rank = |&index: &usize| branches[index].logit + self.noise[index];
        self.contenders.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
        self.contenders.truncate(count);
    }

    fn play_best(&mut self) {
        let branches = self.tree.branches();
        self.keep_best(&branches, 1);
        let mut position = self.tree.position().clone();
        let size = usize::from(position.board().size());
        let leads = std::mem::take(&mut self.leads);
        self.moments.push(Moment {
            features: Features::of(&position, &self.tree.prize),
            mover: position.turn(),
            policy: improved_policy(&branches, size),
            lead: (!leads.is_empty()).then(|| leads.iter().sum::<f32>() / leads.len() as f32),
        });
        position.play(&branches[self.contenders[0]].action).expect("branches are legal");
        self.round = 0;
        if !position.drops_are_open() || self.moments.len() > BOARDFULS * size * size {
            self.end = Some(position);
            return;
        }
        let mut tree = new_tree(&position, self.builds);
        tree.inherit(&self.tree);
        self.tree = tree;
    }

    /// A sample for each action. A game that was lost for want of a king has no final board to teach.
    pub fn into_samples(self) -> Vec<Vec<u32>> {
        let Some(end) = self.end else { return Vec::new() };
        if end.outcome().is_some() && end.rules().settings().get("territory").unwrap() == "filled" {
            return Vec::new();
        }
        let board = end.board();
        let mut target = Evaluation::of_final(board).lead;
        let sample = |Moment { features, mover, policy, lead }| {
            target = LAMBDA * target + (1.0 - LAMBDA) * lead.unwrap_or(target);
            let contents = board.squares().map(|square| match board.unit_at(square) {
                None => 0,
                Some(unit) => {
                    1 + 2 * u32::from(unit.color != mover)
                        + u32::from(unit.kind() == Some(Kind::Ferz))
                }
            });
            let mut words = Vec::new();
            write_position(&mut words, &features);
            words.extend(policy.into_iter().map(f32::to_bits));
            words.extend(contents);
            words.push((sign(mover) as f32 * target).to_bits());
            words
        };
        self.moments.into_iter().rev().map(sample).collect()
    }
}

pub fn write_position(words: &mut Vec<u32>, features: &Features) {
    words.extend(&features.points);
    words.extend(features.globals.map(f32::to_bits));
}

/// A probability for each point and then for a pass, or -1 where that is illegal.
fn improved_policy(branches: &[Branch], size: usize) -> Vec<f32> {
    let largest = branches.iter().map(|branch| branch.logit).fold(f32::MIN, f32::max);
    let odds = |branch: &Branch| (branch.logit - largest).exp();
    let sum: f32 = branches.iter().map(odds).sum();
    let mut policy = vec![-1.0; size * size + 1];
    for branch in branches {
        let place = match branch.action {
            Action::Drop(point) => usize::from(point.file()) * size + usize::from(point.rank()),
            _ => size * size,
        };
        policy[place] = odds(branch) / sum;
    }
    policy
}

/// Random rules, and often some random stones, so that the network meets what no good player does.
fn random_start(size: u8, rng: &mut Rng) -> Position {
    let mut position = Position::new(random_rules(size, rng));
    let points = usize::from(size).pow(2);
    let most = *rng.choice(&[0, 2, 4, points / 10, points / 4]).unwrap_or(&0);
    for _ in 0..rng.usize(..=most) {
        let mut drops = position.legal_actions();
        drops.retain(|action| matches!(action, Action::Drop(_)));
        match rng.choice(drops) {
            Some(drop) if position.stones_left().is_none_or(|left| left > 4) => {
                position.play(&drop).expect("it is legal");
            }
            _ => break,
        }
    }
    position
}

/// A preset's pieces, with drops of three sorts: for territory, a whole game of Go, or a few stones.
fn random_rules(size: u8, rng: &mut Rng) -> Rules {
    let points = u32::from(size).pow(2);
    let is_large = size > 13;
    let mut chance = |percent| rng.u8(..100) < percent;
    let fills_territory = chance(if is_large { 35 } else { 55 });
    let is_whole_game = !fills_territory && chance(if is_large { 20 } else { 60 });
    let is_paired = chance(if is_whole_game {
        8
    } else if fills_territory && !is_large {
        10
    } else {
        75
    });
    let is_closed = chance(if fills_territory {
        90
    } else if is_whole_game {
        8
    } else {
        30
    });
    let is_safe = fills_territory && is_closed && chance(45);
    let marks_any = chance(4);
    let has_handicap = chance(5);

    let stones = match (is_whole_game, fills_territory && !is_large) {
        (true, _) => "none".to_owned(),
        (_, true) => (points * rng.u32(35..80) / 100).to_string(),
        _ => (points * rng.u32(25..50) / 100).to_string(),
    };
    let pieces = ["standard", "standard", "tournament", "starter", "draft", "shogi", "balanced"];
    let word = |is_so, yes, no| if is_so { yes } else { no };
    let options = [
        pieces[rng.usize(..pieces.len())].to_owned(),
        format!("size={size},home={},stones={stones}", rng.u8((size / 4).max(2)..=(size + 1) / 3)),
        format!("drops={}", word(is_paired, "paired", "single")),
        format!("enemy-home={}", word(is_closed, "closed", "open")),
        format!("territory={}", word(fills_territory, "filled", "none")),
        format!("safe-home={}", word(is_safe, "yes", "no")),
        format!("mark={}", word(marks_any, "any", "friends")),
        format!("extra-stones={}", if has_handicap { rng.u8(1..=4) } else { 0 }),
    ];
    options.join(",").parse().expect("these options go together")
}
