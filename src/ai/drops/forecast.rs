//! What the drops will probably end with.

use super::evaluation::Evaluation;
use super::features::Features;
use super::network::{self, Symmetry};
use super::{DropSearch, simulation_cost};
use crate::ai::search::Search;
use crate::ai::{SearchError, SearchOptions, Tuning};
use crate::board::{ByColor, Color, Square};
use crate::play::Position;

const DEFAULT_MS: f64 = 50.0;
/// The part of the budget that goes on finding the likeliest play.
const SEARCH_SHARE: f64 = 0.6;
/// The positions of that play that are averaged, the present one included.
const POSITIONS: usize = 4;

/// How long a forecast may take. With no limit it takes 50 milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ForecastOptions {
    /// The most milliseconds to take.
    pub ms: Option<f64>,
    /// The most nodes, as in [`SearchOptions`]. Without `ms`, equal options give equal forecasts.
    pub nodes: Option<u32>,
    /// Another seed gives a slightly different forecast.
    pub seed: u64,
}

/// What the drops will probably end with, territory included, if both sides play well.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// Every square in order, with its owner: from -1 if it is sure to be Black's to 1 for White.
    pub owners: Vec<(Square, f32)>,
    atoms: [f32; 2],
}

impl Forecast {
    /// How many atoms a side can expect.
    pub fn atoms(&self, color: Color) -> f32 {
        self.atoms[color as usize]
    }
}

impl Position {
    /// How the drops will probably end. `None` if they have. `clock` tells the time in milliseconds.
    ///
    /// ```
    /// # use gochess::{Color, ForecastOptions, Position};
    /// let mut options = ForecastOptions::default();
    /// options.nodes = Some(2000);
    /// let forecast = Position::new("starter".parse()?).forecast(&options, &|| 0.0)?.unwrap();
    /// assert!((24.0..40.0).contains(&forecast.atoms(Color::White)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forecast(
        &self,
        options: &ForecastOptions,
        clock: &dyn Fn() -> f64,
    ) -> Result<Option<Forecast>, SearchError> {
        let ForecastOptions { ms, nodes, seed } = *options;
        let ms = ms.or(nodes.is_none().then_some(DEFAULT_MS));
        let options = SearchOptions { ms, nodes, seed, ..SearchOptions::default() };
        options.check()?;
        if !self.drops_are_open() {
            return Ok(None);
        }
        let Search { position, mut context, .. } =
            Search::new(self, Tuning::default(), &options, clock)?;
        context.budget.allow(SEARCH_SHARE);
        let mut search = DropSearch::new(&position, &[], ByColor::default(), &mut context);
        search.advance(&mut context);
        context.budget.allow(1.0);

        let mut ahead = vec![position];
        for action in search.results(1).iter().flat_map(|best| &best.line).take(POSITIONS - 1) {
            let mut next = ahead[ahead.len() - 1].clone();
            if next.play(action).is_err() || next.outcome().is_some() {
                break;
            }
            ahead.push(next);
        }
        // Where that play ends the drops, there is nothing left to guess.
        if !ahead[ahead.len() - 1].drops_are_open() {
            ahead.drain(..ahead.len() - 1);
        }

        let prize = &search.tree.prize;
        let cost = simulation_cost(self);
        let mut opinions = Vec::new();
        for (index, position) in (0..2 * Symmetry::COUNT).zip(ahead.iter().cycle()) {
            if index > 0 && !context.budget.affords(cost) {
                break;
            }
            context.budget.spend(if index > 0 { cost } else { 0 });
            let evaluation = match position.drops_are_open() {
                true => {
                    let symmetry = Symmetry::numbered(index + index / Symmetry::COUNT);
                    network::evaluate(&Features::of(position, prize), position.turn(), symmetry)
                }
                false => Evaluation::of_final(position.board()),
            };
            let atoms = Color::ALL.map(|color| evaluation.atoms(position, color).total());
            opinions.push((evaluation.owners, atoms));
        }
        let count = opinions.len() as f32;
        let owner = |(index, square): (usize, Square)| {
            (square, opinions.iter().map(|(owners, _)| owners[index]).sum::<f32>() / count)
        };
        let atoms = |color: Color| {
            opinions.iter().map(|(_, atoms)| atoms[color as usize]).sum::<f32>() / count
        };
        Ok(Some(Forecast {
            owners: self.board().squares().enumerate().map(owner).collect(),
            atoms: Color::ALL.map(atoms),
        }))
    }
}
