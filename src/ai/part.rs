//! Sharing one search among several threads that have no memory in common: root splitting.

use crate::board::Square;
use crate::play::Action;

/// One of several searches of a position, each of which looks at its own share of the actions.
/// The advice with the best score is that of them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// Which one it is, from 0.
    pub index: u8,
    /// How many there are.
    pub count: u8,
}

impl Part {
    /// A search that has no others beside it.
    pub const WHOLE: Part = Part::new(0, 1);

    /// The search numbered `index` of `count`.
    pub const fn new(index: u8, count: u8) -> Part {
        Part { index, count }
    }

    /// Keeps the items whose actions are this part's, or all of them if it has none. The shares
    /// depend on the actions alone, since the threads may list them in different orders.
    pub(super) fn keep_own<T>(self, items: &mut Vec<T>, action_of: impl Fn(&T) -> &Action) {
        let number = |square: Square| u32::from(square.file()) + 3 * u32::from(square.rank());
        let is_own = |item: &T| {
            let number = match action_of(item) {
                Action::Drop(point) => number(*point),
                Action::Move(mv) => {
                    number(mv.to()) + mv.from().map_or(0, |from| from.file().into())
                }
                // Each thread has plans of its own.
                _ => return true,
            };
            number % u32::from(self.count) == u32::from(self.index)
        };
        if items.iter().any(is_own) {
            items.retain(is_own);
        }
    }
}
