use std::fmt::Display;

use crate::game::NoteError;
use crate::play::PositionError;
use crate::rules::RulesError;

/// Why a link, a record or a file could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    code: &'static str,
    message: String,
    line: Option<usize>,
}

impl ReadError {
    /// A name for this kind of error that stays the same in every release.
    /// Bad rules, positions and tags keep the codes of their own errors.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The line of a record that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(super) fn new(code: &'static str, message: impl Into<String>) -> ReadError {
        ReadError { code, message: message.into(), line: None }
    }

    /// Says where the fault is, ahead of what it is.
    pub(super) fn at(self, place: impl Display) -> ReadError {
        ReadError { message: format!("{place}: {}", self.message), ..self }
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), ..self.at(format_args!("Line {line}")) }
    }
}

macro_rules! read_error_from {
    ($($error:ty),*) => {$(
        impl From<$error> for ReadError {
            fn from(error: $error) -> Self {
                Self::new(error.code(), error.to_string())
            }
        }
    )*};
}

read_error_from!(NoteError, PositionError, RulesError, super::ParseActionError);
