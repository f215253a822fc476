//! The computer's styles: what it likes to build, and how near the enemy it likes to be.

use super::{ArmyModel, Evaluator};
use crate::catalogue::{Kind, KindSet};
use crate::rules::Rules;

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

/// What a side would pay for a new piece of each kind.
pub(super) type Prices = [i32; Kind::COUNT];

impl Style {
    /// What a side of this style would pay for each kind: nothing for one that is not among `builds`.
    pub(super) fn prices(
        self,
        rules: &Rules,
        evaluator: &Evaluator,
        armies: &ArmyModel,
        builds: KindSet,
    ) -> Prices {
        let size = |kind| i32::from(rules.cost(kind).total());
        let wanted = rules.buildable().intersection(builds);
        let largest = wanted.iter().map(size).max().unwrap_or(1);
        let mut prices = [0; _];
        for kind in wanted.iter() {
            let hundredths = match self {
                Style::Cavalry if evaluator.slides(kind) => 20,
                Style::Giants if 4 * size(kind) < 3 * largest => 45,
                _ => 100,
            };
            prices[kind as usize] = armies.price(kind) * hundredths / 100;
        }
        if rules.lines_up {
            prices[rules.pawn() as usize] = armies.price(rules.pawn());
        }
        for atom in KindSet::ATOMS.iter() {
            prices[atom as usize] = evaluator.kind_worth(atom);
        }
        prices
    }

    /// By how many hundredths each further piece of a kind is priced lower.
    pub(super) fn duplicate_penalty(self) -> i32 {
        match self {
            Style::Classic | Style::Fighter => 0,
            Style::Builder => 45,
            _ => 4,
        }
    }

    /// How much the style seeks the enemy: above 0 more than pays, and below 0 less.
    pub(super) fn aggression(self) -> i32 {
        match self {
            Style::Fighter => 1,
            Style::Builder => -1,
            _ => 0,
        }
    }
}
