//! Text forms. Readers are forgiving; writers give one form each.

mod action;
mod action_error;
mod collection;
mod diagram;
mod encoding;
pub(crate) mod error;
mod fen;
mod fit;
mod letters;
mod link;
mod open;
mod position;
mod position_lines;
mod record;
mod rules;
mod san;
mod sfen;
mod sgf;
mod text;

pub(crate) use action::read_action;
pub use action_error::{ActionPart, ActionSyntax, ParseActionError};
pub use collection::Collection;
pub(crate) use diagram::Fields;
#[cfg(target_arch = "wasm32")]
pub(crate) use encoding::check_size;
pub use encoding::decode_text;
pub use error::{ReadError, ReadFault};
#[cfg(target_arch = "wasm32")]
pub(crate) use fit::fitted_rules;
pub use letters::Letters;
pub use open::{Format, Identity};
pub use sgf::{SgfGame, SgfNote};
pub(crate) use text::{excerpt, plain};
