//! Which units touch, and which would link them.

use std::ops::RangeInclusive;

use super::Combiner;
use crate::board::{Square, SquareSet};
use crate::catalogue::Kind;
use crate::play::{Combination, Source};

/// So many catalysts are too many, but a second look may save enough of them.
const NEAR_MISSES: RangeInclusive<usize> = Combination::MAX_UNITS + 1..=Combination::MAX_UNITS + 3;

impl Combiner<'_> {
    /// The squares that touch this one, padding included.
    pub(super) fn touching(&self, square: Square) -> impl Iterator<Item = Square> + use<> {
        self.rules.touch.iter().map(move |&step| square + step)
    }

    /// Whether the side to move has a unit here that may take part in a combination.
    pub(super) fn is_combinable(&self, square: Square) -> bool {
        let unit = self.board.cell(square);
        unit.belongs_to(self.schedule.turn) && !unit.is(Kind::King)
    }

    /// The squares of all such units, in order.
    pub(super) fn combinable_units(&self) -> Vec<Square> {
        let mut units = self.board.occupied(self.schedule.turn).to_vec();
        units.retain(|&square| self.is_combinable(square));
        units.sort_unstable();
        units
    }

    /// The squares reached from `starts` through those that pass a test, nearest first, up to
    /// the first that is a goal. Each comes with the place in the list that it was reached from.
    fn spread(
        &self,
        starts: &[Square],
        is_passable: impl Fn(Square) -> bool,
        is_goal: impl Fn(Square) -> bool,
    ) -> Vec<(Square, Option<usize>)> {
        let mut seen = SquareSet::from_iter(starts.iter().copied());
        let mut reached: Vec<_> = starts.iter().map(|&start| (start, None)).collect();
        let mut explored = 0;
        while let Some(&(square, _)) = reached.get(explored) {
            for next in self.touching(square).filter(|&next| is_passable(next) && seen.insert(next))
            {
                reached.push((next, Some(explored)));
                if is_goal(next) {
                    return reached;
                }
            }
            explored += 1;
        }
        reached
    }

    /// Whether the inputs, of which there is at least one, touch each other or through `links`.
    pub(super) fn are_linked(&self, inputs: &[Square], links: &[Square]) -> bool {
        let members: SquareSet = inputs.iter().chain(links).copied().collect();
        let reached = self.spread(&inputs[..1], |square| members.contains(square), |_| false);
        let reached: SquareSet = reached.into_iter().map(|(square, _)| square).collect();
        inputs.iter().all(|&input| reached.contains(input))
    }

    /// See [`Position::chain_of`](crate::Position::chain_of).
    pub fn chain_of(&self, inputs: &[Square]) -> Source {
        let mut inputs = inputs.to_vec();
        inputs.sort_unstable();
        let mut catalysts = Vec::new();
        if self.rules.catalysts && inputs.len() <= Combination::MAX_UNITS {
            for &start in &inputs {
                catalysts = self.links_from(start, &inputs).unwrap_or_default();
                if !NEAR_MISSES.contains(&catalysts.len()) {
                    break;
                }
            }
        }
        Source::Chain { inputs, catalysts }
    }

    /// Catalysts that link every input to `start`, if any can.
    fn links_from(&self, start: Square, inputs: &[Square]) -> Option<Vec<Square>> {
        let is_input = SquareSet::from_iter(inputs.iter().copied());
        let is_input = |square| is_input.contains(square);
        let mut linked = vec![start];
        let mut catalysts = Vec::new();
        while inputs.iter().any(|input| !linked.contains(input)) {
            let reached = self.spread(&linked, |square| self.is_combinable(square), is_input);
            let mut link =
                reached[linked.len()..].last().filter(|&&(square, _)| is_input(square))?;
            while let &(square, Some(previous)) = link {
                linked.push(square);
                if !is_input(square) {
                    catalysts.push(square);
                }
                link = &reached[previous];
            }
        }
        if catalysts.len() > *NEAR_MISSES.end() {
            return Some(catalysts);
        }
        // A later way may have made an earlier one needless.
        for place in (0..catalysts.len()).rev() {
            let catalyst = catalysts.swap_remove(place);
            if !self.are_linked(inputs, &catalysts) {
                catalysts.push(catalyst);
            }
        }
        catalysts.sort_unstable();
        Some(catalysts)
    }
}
