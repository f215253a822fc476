//! Which units touch, and which would link them.

use crate::board::{Square, SquareSet};
use crate::catalogue::Kind;
use crate::play::{Combination, Position, Source};

impl Position {
    /// The squares that touch this one, padding included.
    pub(super) fn touching(&self, square: Square) -> impl Iterator<Item = Square> + use<> {
        self.rules.touch.iter().map(move |&step| square + step)
    }

    /// Whether the side to move has a unit here that may take part in a combination.
    pub(super) fn is_combinable(&self, square: Square) -> bool {
        let unit = self.board.cell(square);
        unit.belongs_to(self.turn()) && !unit.is(Kind::King)
    }

    /// The squares of all such units, in order.
    pub(super) fn combinable_units(&self) -> Vec<Square> {
        let mut units = self.board.occupied(self.turn()).to_vec();
        units.retain(|&square| self.is_combinable(square));
        units.sort_unstable();
        units
    }

    /// The squares reached from `starts` through those that pass a test, nearest first.
    /// Each comes with the place in the list of the square that it was reached from.
    fn spread(
        &self,
        starts: &[Square],
        passable: impl Fn(Square) -> bool,
    ) -> Vec<(Square, Option<usize>)> {
        let mut seen = SquareSet::from_iter(starts.iter().copied());
        let mut reached: Vec<_> = starts.iter().map(|&start| (start, None)).collect();
        let mut explored = 0;
        while let Some(&(square, _)) = reached.get(explored) {
            let fresh = self.touching(square).filter(|&next| passable(next) && seen.insert(next));
            reached.extend(fresh.map(|next| (next, Some(explored))));
            explored += 1;
        }
        reached
    }

    pub(super) fn is_one_chain(&self, members: &[Square]) -> bool {
        self.spread(&members[..1], |square| members.contains(&square)).len() == members.len()
    }

    /// These inputs as a chain. Where the rules have catalysts, it takes some that link them,
    /// none of which it could do without. They are found by shortest ways, so they are few, but
    /// not always the fewest.
    pub fn chain_of(&self, inputs: &[Square]) -> Source {
        let mut inputs = inputs.to_vec();
        inputs.sort_unstable();
        let mut catalysts = Vec::new();
        if self.rules.catalysts && inputs.len() <= Combination::MAX_UNITS {
            // Another start may need fewer.
            for &start in &inputs {
                catalysts = self.links_from(start, &inputs).unwrap_or_default();
                if catalysts.len() <= Combination::MAX_UNITS {
                    break;
                }
            }
        }
        Source::Chain { inputs, catalysts }
    }

    /// Catalysts that link every input to `start`, if any can.
    fn links_from(&self, start: Square, inputs: &[Square]) -> Option<Vec<Square>> {
        let is_input = SquareSet::from_iter(inputs.iter().copied());
        let mut linked = vec![start];
        loop {
            // Inputs that already touch the chain must join it before any catalyst does.
            let joined = self.spread(&linked, |square| is_input.contains(square));
            linked = joined.into_iter().map(|(square, _)| square).collect();
            if inputs.iter().all(|input| linked.contains(input)) {
                break;
            }
            let reached = self.spread(&linked, |square| self.is_combinable(square));
            let mut link =
                reached[linked.len()..].iter().find(|&&(square, _)| is_input.contains(square))?;
            while let &(square, Some(previous)) = link {
                linked.push(square);
                link = &reached[previous];
            }
        }
        // A later way may have made an earlier one needless.
        let mut catalysts: Vec<_> =
            linked.iter().copied().filter(|&square| !is_input.contains(square)).collect();
        catalysts.sort_unstable();
        while let Some(needless) = (0..catalysts.len()).find(|&place| {
            self.are_linked(inputs, &[&catalysts[..place], &catalysts[place + 1..]].concat())
        }) {
            catalysts.remove(needless);
        }
        Some(catalysts)
    }

    fn are_linked(&self, inputs: &[Square], links: &[Square]) -> bool {
        let members: SquareSet = inputs.iter().chain(links).copied().collect();
        let reached = self.spread(&inputs[..1], |square| members.contains(square));
        inputs.iter().all(|input| reached.iter().any(|(square, _)| square == input))
    }
}
