//! Combinations: judging one, and proposing a bounded number.

mod chains;
mod judge;
mod offers;
mod placement;
mod recipe;
mod sites;

pub use offers::{Extension, Offer, Workbench};

/// A count of steps that keeps a search bounded on any board.
struct Budget(u32);

impl Budget {
    /// Takes one step, if one is left.
    fn spend(&mut self) -> bool {
        let left = !self.is_spent();
        self.0 = self.0.saturating_sub(1);
        left
    }

    fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
