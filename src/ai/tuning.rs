//! What the programs in `tools/` vary and measure. None of it is part of the API.

pub use super::Style;
pub use super::chess::Technique;
use super::eval::{self, Cover};
pub use super::eval::{FITTED, Term, Weights};
use crate::{Advice, Color, Kind, Position, SearchError, SearchOptions};

impl Style<'_> {
    pub fn with_weights(weights: &Weights) -> Style<'_> {
        Style { weights, ..Style::default() }
    }

    pub fn switch_off(&mut self, technique: Technique) {
        self.handicap.add(technique);
    }

    pub fn search(
        self,
        position: &Position,
        options: &SearchOptions,
        clock: &dyn Fn() -> f64,
    ) -> Result<Advice, SearchError> {
        position.search_with(self, options, clock)
    }
}

/// The evaluation under some weights, for the rules of one position.
pub struct Evaluator(eval::Evaluator);

impl Evaluator {
    pub fn new(position: &Position, weights: &Weights) -> Evaluator {
        Evaluator(eval::Evaluator::new(position, weights))
    }

    pub fn kind_worth(&self, kind: Kind) -> i32 {
        self.0.kind_worth(kind)
    }

    /// Both sides' together.
    pub fn material(&self, position: &Position) -> i32 {
        Color::ALL.map(|color| self.0.material(position.board(), color)).iter().sum()
    }

    pub fn evaluate(&self, position: &Position) -> i32 {
        self.0.evaluate(position, &mut { Cover::NONE })
    }

    /// The part of the score that the weights decide.
    pub fn weighted_sum(&self, position: &Position) -> i32 {
        self.0.weighted_sum(position, &mut { Cover::NONE })
    }
}
