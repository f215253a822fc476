//! The options of the game system, its presets, and their validation.

mod checked;
mod error;
mod needs;
mod options;
mod pieces;
mod presets;
mod settings;

pub use checked::Rules;
pub(crate) use checked::{AtomFate, Fission, Promotion};
pub use error::{Conflict, Expected, RulesError};
pub use options::{Choice, Domain, OPTIONS, RuleOption, Section};
pub use presets::{PRESETS, Preset};
pub(crate) use settings::BEFORE_CHESS;
pub use settings::Settings;
