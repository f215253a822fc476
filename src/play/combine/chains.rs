//! Which units touch, and which would link them.

use crate::board::{Square, SquareSet};
use crate::catalogue::Kind;
use crate::play::{Position, Source};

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

    /// The squares reached from `starts` through those that pass a test, nearest first.
    /// Each comes with the place in the list of the square that it was reached from.
    pub(super) fn spread(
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

    /// These inputs as a chain. Where the rules have catalysts, it takes those that it needs,
    /// linking each input by a shortest way.
    pub fn chain_of(&self, inputs: &[Square]) -> Source {
        let catalysts = if self.rules.catalysts { self.links_between(inputs) } else { Vec::new() };
        Source::Chain { inputs: inputs.to_vec(), catalysts }
    }

    fn links_between(&self, inputs: &[Square]) -> Vec<Square> {
        let mut linked: Vec<_> = inputs.iter().copied().take(1).collect();
        loop {
            // Inputs that already touch the chain must join it before any catalyst does.
            let joined = self.spread(&linked, |square| inputs.contains(&square));
            linked = joined.into_iter().map(|(square, _)| square).collect();
            let reached = self.spread(&linked, |square| self.is_combinable(square));
            let Some(mut link) =
                reached[linked.len()..].iter().find(|(square, _)| inputs.contains(square))
            else {
                break;
            };
            while let &(square, Some(previous)) = link {
                linked.push(square);
                link = &reached[previous];
            }
        }
        linked.retain(|square| !inputs.contains(square));
        linked.sort_unstable();
        linked
    }
}
