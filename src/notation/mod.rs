//! Text forms. Readers are forgiving; writers give one form each.

mod action;
mod diagram;
mod encoding;
mod error;
mod fen;
mod fit;
mod link;
mod open;
mod position;
mod record;
mod rules;
mod san;
mod scan;
mod sfen;
mod sgf;
mod text;

pub use action::ParseActionError;
pub(crate) use action::read_action;
pub(crate) use diagram::Fields;
#[cfg(target_arch = "wasm32")]
pub(crate) use diagram::write_hands;
#[cfg(target_arch = "wasm32")]
pub(crate) use encoding::check_size;
pub use error::ReadError;
#[cfg(target_arch = "wasm32")]
pub(crate) use fit::fitted_rules;
pub use open::{Format, Identity};
#[cfg(target_arch = "wasm32")]
pub(crate) use san::Written;
pub use sgf::SgfGame;
#[cfg(target_arch = "wasm32")]
pub(crate) use sgf::foreign_charset;
pub(crate) use text::{excerpt, plain};
