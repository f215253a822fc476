//! The 37 kinds. Moves, diagrams and descriptions all derive from one table.

mod atoms;
mod gait;
mod kind;
mod table;
mod worth;

pub use atoms::Atoms;
pub(crate) use gait::Gait;
pub use gait::{Manner, Path, Vector};
pub use kind::KindSet;
pub use table::Kind;
