//! Text forms. Readers are forgiving; writers give one form each.

mod action;
mod diagram;
mod position;
mod rules;
mod text;

pub use action::ParseActionError;
