//! The computer's styles: what it likes to build, and how near the enemy it likes to be.

use super::Evaluator;
use crate::board::Color;
use crate::catalogue::{Kind, KindSet};
use crate::play::Position;

/// A way of playing. All but the first give up some strength to show it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Style {
    /// Whatever wins most.
    #[default]
    Classic,
    /// Drops against the enemy's stones, and marches on the enemy king.
    Fighter,
    /// Stays at home, and builds many different kinds.
    Builder,
    /// Builds pieces that leap, and none that slide.
    Cavalry,
    /// Builds the largest pieces that the rules allow.
    Giants,
}

/// What a side would pay for a new piece of each kind. Never more than its worth, so that none is
/// remade for ever.
pub(super) type Prices = [i32; Kind::COUNT];

impl Style {
    /// Nothing for a piece that is not among `builds`.
    pub(super) fn prices(
        self,
        position: &Position,
        color: Color,
        evaluator: &Evaluator,
        builds: KindSet,
    ) -> Prices {
        let rules = position.rules();
        let size = |kind| i32::from(rules.cost(kind).total());
        let wanted = rules.buildable().intersection(builds).without(KindSet::ATOMS);
        let largest = wanted.iter().map(size).max().unwrap_or(1);
        let (mut prices, mut dearest) = ([0; _], 100);
        for kind in wanted.iter() {
            let hundredths = match self {
                Style::Cavalry if evaluator.slides(kind) => 20,
                Style::Giants if 4 * size(kind) < 3 * largest => 45,
                _ => 100,
            };
            let price = evaluator.potential(kind, position.board(), color) * hundredths / 100;
            dearest = dearest.max(price * 100 / evaluator.kind_worth(kind).max(1) + 1);
            prices[kind as usize] = price;
        }
        prices.iter_mut().for_each(|price| *price = *price * 100 / dearest);
        KindSet::ATOMS.iter().for_each(|atom| prices[atom as usize] = evaluator.kind_worth(atom));
        prices
    }

    /// By how many hundredths each further piece of a kind is liked less.
    pub(super) fn boredom(self) -> i32 {
        match self {
            Style::Classic | Style::Fighter => 0,
            Style::Builder => 30,
            _ => 4,
        }
    }

    /// How much it seeks the enemy: above 0 more than it pays to, and below 0 less.
    pub(super) fn daring(self) -> i32 {
        match self {
            Style::Fighter => 1,
            Style::Builder => -1,
            _ => 0,
        }
    }
}
