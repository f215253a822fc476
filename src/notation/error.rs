use std::fmt::Arguments;

use crate::game::NoteError;
use crate::play::PositionError;
use crate::rules::RulesError;

/// Why a link, a record or a file could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: &'static str,
    message: String,
    line: Option<usize>,
}

impl ReadError {
    /// A name for this kind of error that stays the same in every release.
    /// Bad rules, positions and tags keep the codes of their own errors.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The line of a record that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    #[cold]
    pub(super) fn new(code: &'static str, message: impl Into<String>) -> ReadError {
        ReadError(Box::new(Details { code, message: message.into(), line: None }))
    }

    /// Says where the fault is, ahead of what it is.
    #[cold]
    pub(super) fn at(mut self, place: Arguments) -> ReadError {
        self.0.message = format!("{place}: {self}");
        self
    }

    #[cold]
    pub(super) fn on_line(mut self, line: usize) -> ReadError {
        self.0.line = Some(line);
        self.at(format_args!("Line {line}"))
    }
}

macro_rules! read_error_from {
    ($($error:ty),*) => {$(
        impl From<$error> for ReadError {
            #[cold]
            fn from(error: $error) -> Self {
                Self::new(error.code(), error.to_string())
            }
        }
    )*};
}

read_error_from!(NoteError, PositionError, RulesError, super::ParseActionError);
