//! Combinations: judging one, and proposing a bounded number.
//!
//! `judge` and `recipe` hold the rules. The other files search, and whatever they propose has
//! passed the judge.

mod chains;
mod divider;
mod legality;
mod offers;
mod placement;
mod recipe;
mod sites;
mod workbench;

pub use offers::{Extension, Offer};
pub use workbench::Workbench;

/// A count of steps that keeps a search bounded on any board.
struct Budget(u32);

impl Budget {
    /// Takes so many steps, and tells whether any were left.
    fn spend(&mut self, steps: u32) -> bool {
        let left = !self.is_spent();
        self.0 = self.0.saturating_sub(steps);
        left
    }

    fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
