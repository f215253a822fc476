//! Chooses the units for a player who has only named a piece.

use std::cmp::Reverse;

use crate::board::{Square, SquareSet};
use crate::catalogue::Kind;
use crate::play::{Action, Combination, Position, Source};

impl Position {
    /// Legal ways to fuse a piece, one for each square that it could take, the best first.
    ///
    /// The best leaves the other atoms touching, so that they can still become large pieces.
    /// Finished pieces are used up only where loose atoms will not do.
    ///
    /// ```
    /// # use gochess::{Kind, Position};
    /// let position = Position::from_text("size=5".parse()?, "k4/5/5/WWWWW/K4 w combine")?;
    /// let best = &position.ways_to_build(Kind::Dabbabah)[0];
    /// assert_eq!(best.source().inputs(), ["a2".parse()?, "b2".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ways_to_build(&self, piece: Kind) -> Vec<Combination> {
        let from_atoms = self.ways_among(self.without_pieces().sites(piece), piece);
        if from_atoms.is_empty() { self.ways_among(self.sites(piece), piece) } else { from_atoms }
    }

    /// A board to search for sites on, where the side to move has only its king and its atoms.
    fn without_pieces(&self) -> Position {
        let mut position = self.clone();
        for square in self.board.pieces(self.turn()) {
            if !self.board.cell(square).is(Kind::King) {
                position.board.take(square);
            }
        }
        position
    }

    fn ways_among(&self, mut sites: Vec<Source>, piece: Kind) -> Vec<Combination> {
        let depth = |square: Square| self.board.depth(self.turn(), square);
        let is_piece = |square: &Square| !self.board.cell(*square).is_atom_or_pile();
        let needs_shelter = piece == Kind::King && !self.rules.lines_up;
        sites.sort_by_cached_key(|site| {
            let inputs = site.inputs();
            let pieces_used = inputs.iter().copied().filter(is_piece).count();
            let exposure = inputs.iter().copied().map(depth).min().filter(|_| needs_shelter);
            (pieces_used, exposure, Reverse(self.cohesion_without(&inputs)))
        });

        let mut ways = Vec::new();
        let mut covered = Vec::new();
        for site in sites {
            let mut squares = site.inputs();
            squares.retain(|square| !covered.contains(square));
            squares.sort_by_key(|&square| depth(square));
            for square in squares {
                let way = Combination::new(site.clone(), vec![(square, piece)]);
                if self.check(&Action::Combine(way.clone())).is_ok() {
                    covered.push(square);
                    ways.push(way);
                }
            }
        }
        ways
    }

    /// How well the loose atoms hang together once some are gone: the squared sizes of their groups,
    /// summed. Groups of one mark count as well, since a rook or a bishop needs such a group.
    fn cohesion_without(&self, gone: &[Square]) -> usize {
        let groups: [&[Kind]; 3] = [&[Kind::Wazir, Kind::Ferz], &[Kind::Wazir], &[Kind::Ferz]];
        let sizes = groups.into_iter().flat_map(|marks| self.group_sizes(marks, gone));
        sizes.map(|size| size * size).sum()
    }

    fn group_sizes(&self, marks: &[Kind], gone: &[Square]) -> Vec<usize> {
        let mut seen = SquareSet::from_iter(gone.iter().copied());
        let mut is_new_member = |square: Square| {
            let cell = self.board.cell(square);
            cell.belongs_to(self.turn())
                && marks.iter().any(|&mark| cell.is(mark))
                && seen.insert(square)
        };
        let mut sizes = Vec::new();
        for &start in self.board.occupied(self.turn()) {
            if !is_new_member(start) {
                continue;
            }
            let mut size = 0;
            let mut waiting = vec![start];
            while let Some(square) = waiting.pop() {
                size += 1;
                let touching = self.rules.touch.iter().map(|&step| square + step);
                waiting.extend(touching.filter(|&next| is_new_member(next)));
            }
            sizes.push(size);
        }
        sizes
    }
}
