//! The shapes around a point that make it a natural answer: hanes, cuts and edge moves.

use std::sync::LazyLock;

use super::goban::{Goban, Point, corners, sides};

/// Three rows each, around the point in the middle. `X` and `O` are the two colours, either way
/// round; `x` and `o` are anything but those; `#` is the edge, and `?` anything.
const SHAPES: [&str; 13] = [
    "XOX...???", // Bending round a stone that is flanked.
    "XO....?.?", // Bending where there is no cut.
    "XO?X..x.?", // Turning.
    ".O.X.....", // Attaching diagonally.
    "XO?O.o?o?", // Cutting.
    "XO?O.X???", // Cutting after a peep.
    "?X?O.Oooo", // Pushing through.
    "OX?o.O???", // Cutting a knight's move.
    "X.?O.?##?", // Along the edge: chasing,
    "OX?X.O###", // blocking a cut,
    "?X?x.O###", // blocking a link,
    "?XOx.x###", // descending,
    "?OXX.O###", // and cutting.
];

/// The places in a shape, clockwise from the top.
const RING: [usize; 8] = [1, 2, 5, 8, 7, 6, 3, 0];

/// Two bits for each of the eight points around one, in the order of [`RING`].
pub(super) struct Patterns(Vec<bool>);

pub(super) static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let mut patterns = Patterns(vec![false; 1 << 16]);
    for shape in SHAPES {
        for symmetry in 0..16 {
            let (turns, is_mirrored, colors) = (symmetry % 4, symmetry & 4 != 0, symmetry / 8);
            let sign = |place: usize| {
                let place = if is_mirrored { 8 - place } else { place };
                shape.as_bytes()[RING[(place + 2 * turns) % 8]]
            };
            patterns.add(&std::array::from_fn(sign), colors, 0, 0);
        }
    }
    patterns
});

impl Patterns {
    /// Adds every ring that fits `signs` and begins with `code`. `X` is the stone numbered `first`.
    fn add(&mut self, signs: &[u8; 8], first: usize, place: usize, code: usize) {
        let Some(sign) = signs.get(place) else { return self.0[code] = true };
        for stone in 0..4 {
            let fits = match sign {
                b'X' => stone == first,
                b'O' => stone == 1 - first,
                b'x' => stone != first,
                b'o' => stone != 1 - first,
                b'.' => stone == 2,
                b'#' => stone == 3,
                _ => true,
            };
            if fits {
                self.add(signs, first, place + 1, code << 2 | stone);
            }
        }
    }

    #[inline]
    pub fn fit(&self, goban: &Goban, point: Point) -> bool {
        let ([a, b, c, d], [e, f, g, h]) = (sides(point), corners(point));
        let pair = |side, corner| (goban.at(side) as usize) << 2 | goban.at(corner) as usize;
        self.0[pair(a, e) << 12 | pair(b, f) << 8 | pair(c, g) << 4 | pair(d, h)]
    }
}
