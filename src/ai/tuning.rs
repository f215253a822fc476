//! What the programs in `tools/` vary and measure. None of it is part of the API.

use std::cell::{Ref, RefCell};

pub use super::Tuning;
use super::army::{Army, ArmyModel};
use super::attack_map::AttackMap;
pub use super::chess::Technique;
use super::drops::Prize;
pub use super::drops::{Branch, Evaluation, Features, Leaf, Marks, Tree, gumbel, is_eye};
use super::eval;
pub use super::eval::{FITTED, Term, Weights, largeness};
use crate::board::ByColor;
use crate::{Color, Engine, Kind, KindSet, Position, Style};

impl<'a> Tuning<'a> {
    pub fn with_weights(weights: &Weights) -> Tuning<'_> {
        Tuning { weights, ..Tuning::default() }
    }

    pub fn switch_off(&mut self, technique: Technique) {
        self.disabled.insert(technique);
    }

    pub fn engine(self, clock: &'a dyn Fn() -> f64) -> Engine<'a> {
        Engine::tuned(self, clock)
    }
}

/// A tree for the drops of two players who build only these pieces, White's first.
pub fn new_tree(position: &Position, builds: [Option<KindSet>; 2]) -> Tree {
    let evaluator = eval::Evaluator::new(position, &FITTED);
    let armies = ArmyModel::new(position, &evaluator);
    let prices = ByColor::from_fn(|color| {
        let builds = builds[color as usize].unwrap_or(KindSet::ALL);
        Style::Classic.prices(position.rules(), &evaluator, &armies, builds)
    });
    Tree::new(position, Prize::new(position, &prices))
}

/// The evaluation under some weights, for the rules of one position.
pub struct Evaluator {
    inner: eval::Evaluator,
    attacks: RefCell<AttackMap>,
}

impl Evaluator {
    pub fn new(position: &Position, weights: &Weights) -> Evaluator {
        Evaluator { inner: eval::Evaluator::new(position, weights), attacks: RefCell::default() }
    }

    pub fn kind_worth(&self, kind: Kind) -> i32 {
        self.inner.kind_worth(kind)
    }

    /// What the computer pays for a piece when it builds.
    pub fn price(&self, kind: Kind, position: &Position) -> i32 {
        ArmyModel::new(position, &self.inner).price(kind)
    }

    /// White's lead in material. `visit` gets each weight of the model of armies that applies, by
    /// its place, with what a hundred of it add to that lead.
    pub fn each_army_term(&self, position: &Position, visit: impl FnMut(usize, f32)) -> f32 {
        let [white, black] = Color::ALL.map(|color| Army::of(position, color));
        ArmyModel::new(position, &self.inner).each_term(&white, &black, visit)
    }

    /// The lead at which a side's odds are e to 1.
    pub fn scale(&self, position: &Position) -> f64 {
        self.inner.scale(position).into()
    }

    /// The part of the score that the weights decide.
    pub fn weighted_sum(&self, position: &Position) -> f32 {
        self.sums(position).iter().map(|(sum, share)| sum * share).sum()
    }

    /// Whether the weights decide the score. Where the rules for endings take over, they do not.
    pub fn is_weighed(&self, position: &Position) -> bool {
        let sum = self.weighted_sum(position) as i32;
        let score = self.inner.evaluate(position, &self.attacks_in(position));
        (score - sum).abs() <= 20 + sum.abs() / 4
    }

    /// The sums of the terms for the middlegame and for the endgame, each with how much it counts.
    pub fn sums(&self, position: &Position) -> [(f32, f32); 2] {
        self.inner.sums(position, &self.attacks_in(position))
    }

    fn attacks_in(&self, position: &Position) -> Ref<'_, AttackMap> {
        self.inner.map_attacks(position, &mut self.attacks.borrow_mut());
        self.attacks.borrow()
    }
}
