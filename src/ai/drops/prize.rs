//! What the drops are played for: the worth of the armies that their atoms can become.

use super::evaluation::{Evaluation, Marks};
use super::features::stones_left;
use crate::ai::army::IdealArmies;
use crate::ai::style::Prices;
use crate::board::{ByColor, Color};
use crate::catalogue::{Atoms, Kind};
use crate::play::Position;
use crate::rules::Rules;

/// Mixes of wazirs and ferzes are judged on an army of the expected size, within these limits.
const SAMPLE_SIZES: (usize, usize) = (12, 48);
/// An atom that no piece needs is still one that the opponent lacks, and may yet be useful.
const LEAST_YIELD: f32 = 0.4;
/// What it costs to end the drops without the atoms for a king, in armies.
const KINGLESS_PENALTY: f32 = 3.0;
/// The share of ferzes among the atoms that are still to come, as a guess.
const USUAL_FERZES: f32 = 0.25;

/// Its scores are in atoms.
pub struct Prize {
    sides: ByColor<SidePrize>,
    army_size: f32,
    /// What an atom is worth in the units of chess.
    pub(super) atom_worth: f32,
}

struct SidePrize {
    /// What an atom yields, as a share of the best yield, by the ferzes in the sample.
    yields: Vec<f32>,
    best_yield: f32,
    ferz_premium: f32,
}

impl Prize {
    pub(in crate::ai) fn new(position: &Position, prices: &ByColor<Prices>) -> Prize {
        let army_size = expected_army_size(position.rules());
        let sides =
            ByColor::from_fn(|color| SidePrize::new(position, color, &prices[color], army_size));
        // The side to move may have a style, which lowers its prices.
        let atom_worth = sides[!position.turn()].best_yield.max(30.0);
        Prize { sides, army_size: army_size as f32, atom_worth }
    }

    /// Whether scores under the two can be mixed. They cannot if a side wants other marks.
    pub(super) fn is_like(&self, other: &Prize) -> bool {
        let is_close = |(one, other): (&f32, &f32)| (one - other).abs() < 0.05;
        let yields = |color| self.sides[color].yields.iter().zip(&other.sides[color].yields);
        Color::ALL.into_iter().flat_map(yields).all(is_close)
    }

    /// White's lead in a position, by its evaluation.
    pub(super) fn score(&self, evaluation: &Evaluation, position: &Position) -> f32 {
        let beyond_count = |color: Color| {
            let atoms = evaluation.atoms(position, color);
            let has_king = position.board().king(color).is_some();
            let king = if has_king { Atoms::default() } else { position.rules().cost(Kind::King) };
            let lacking = (f32::from(king.wazirs) - atoms.wazirs).max(0.0)
                + (f32::from(king.ferzes) - atoms.ferzes).max(0.0);
            let counted = evaluation.marks[color as usize].total();
            self.sides[color].worth(atoms) - counted - lacking.min(1.0) * self.loss()
        };
        evaluation.lead + beyond_count(Color::White) - beyond_count(Color::Black)
    }

    /// What losing for want of a king costs.
    pub(super) fn loss(&self) -> f32 {
        KINGLESS_PENALTY * self.army_size
    }

    /// How much more than a wazir one more ferz would be worth to a side, from -1 to 1.
    pub(super) fn ferz_premium(&self, color: Color) -> f32 {
        self.sides[color].ferz_premium
    }

    /// How much more a side's style and choice of pieces favour an army of ferzes than its opponent's
    /// do, from 0 to 1. Between two classic players it is 0.
    pub(super) fn taste_for_ferzes(&self, color: Color) -> f32 {
        let slope = |yields: &[f32]| yields[yields.len() - 1] - yields[0];
        (slope(&self.sides[color].yields) - slope(&self.sides[!color].yields).max(0.0)).max(0.0)
    }
}

impl SidePrize {
    fn new(position: &Position, color: Color, prices: &Prices, army_size: usize) -> SidePrize {
        let rules = position.rules();
        let worths =
            worths_by_ferzes(rules, prices, army_size.clamp(SAMPLE_SIZES.0, SAMPLE_SIZES.1));
        let best = worths.iter().copied().fold(1.0, f32::max);
        let atoms = position.atoms(color);
        let mut side = SidePrize {
            yields: worths.iter().map(|worth| (worth / best).max(LEAST_YIELD)).collect(),
            best_yield: best / (worths.len() - 1) as f32,
            ferz_premium: 0.0,
        };

        let room = (army_size as f32 - f32::from(atoms.total())).max(0.0);
        let own_stones = stones_left(position).map_or(room, |left| left as f32 / 2.0);
        let to_come = if rules.fills_territory { room } else { room.min(own_stones) };
        let wazirs = f32::from(atoms.wazirs) + to_come * (1.0 - USUAL_FERZES);
        let ferzes = f32::from(atoms.ferzes) + to_come * USUAL_FERZES;
        let with_ferzes = side.worth(Marks { wazirs, ferzes: ferzes + 2.0 });
        let with_wazirs = side.worth(Marks { wazirs: wazirs + 2.0, ferzes });
        side.ferz_premium = ((with_ferzes - with_wazirs) / 2.0).clamp(-1.0, 1.0);
        side
    }

    fn worth(&self, marks: Marks) -> f32 {
        let last = self.yields.len() - 1;
        let place = (marks.ferzes / marks.total().max(1.0)).clamp(0.0, 1.0) * last as f32;
        let below = self.yields[place as usize];
        let above = self.yields[(place as usize + 1).min(last)];
        marks.total() * (below + (above - below) * place.fract())
    }
}

/// The worth of the best army from `size` atoms, for each number of ferzes among them.
fn worths_by_ferzes(rules: &Rules, prices: &Prices, size: usize) -> Vec<f32> {
    // A large piece needs its atoms in just the right places.
    let worth = |kind| prices[kind as usize] * (102 - i32::from(rules.cost(kind).total())) / 100;
    let ideal = IdealArmies::new(rules, Atoms::new(size as u16, size as u16), worth);
    let exact = Vec::from_iter((0..=size).map(|ferzes| ideal.worth(size - ferzes, ferzes) as f32));
    // No forecast is exact enough to aim at a mix that divides evenly, so the dips are bridged.
    let bridged = |ferzes: usize| {
        let chord = |(low, high): (usize, usize)| {
            let along = (ferzes - low) as f32 / (high - low) as f32;
            exact[low] + (exact[high] - exact[low]) * along
        };
        let ends = (0..ferzes).flat_map(|low| (ferzes..=size).map(move |high| (low, high)));
        ends.map(chord).fold(exact[ferzes], f32::max)
    };
    (0..=size).map(bridged).collect()
}

/// About how many atoms a side ends the drops with.
fn expected_army_size(rules: &Rules) -> usize {
    let full_board = usize::from(rules.size()).pow(2) * 9 / 20;
    let per_turn = if rules.paired_drops { 2 } else { 1 };
    let limits =
        [rules.stones.map(|stones| stones / 2), rules.drop_turns.map(|turns| turns * per_turn)];
    match limits.into_iter().flatten().min() {
        Some(stones) if !rules.fills_territory => full_board.min(stones as usize).max(1),
        _ => full_board,
    }
}
