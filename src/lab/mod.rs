//! Self-play and its statistics. docs/lab.md describes what is measured.

mod csv;
pub(crate) mod error;
mod estimate;
mod figures;
mod measures;
mod players;
mod playtest;
mod report;
mod stored;
mod sweep;
mod trial;

pub use error::{LabError, ReportError};
pub use estimate::Estimate;
pub use figures::{Figure, PieceFigures};
pub use measures::{Measures, SideMeasures};
pub use players::{Challenger, Players};
pub use playtest::{Playtest, PlaytestOptions};
pub use trial::{GameId, Trial};
