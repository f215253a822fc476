use super::text::excerpt;
use crate::board::{Color, Square};
use crate::catalogue::PieceName;
use crate::message::{Message, reasons};

/// A text that is not an action, or not a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[error("“{text}” cannot be read: {fault}.")]
pub struct ParseActionError {
    /// The text, or its beginning.
    pub text: String,
    /// What is wrong with it.
    #[serde(flatten)]
    pub fault: ActionSyntax,
}

impl ParseActionError {
    pub(super) fn new(text: &str, fault: ActionSyntax) -> ParseActionError {
        ParseActionError { text: excerpt(text.trim()), fault }
    }

    /// A name for this kind of error that stays the same in every release.
    pub fn code(&self) -> &'static str {
        "action-syntax"
    }

    /// Its code, its arguments and its English.
    pub fn to_message(&self) -> Message {
        Message::new(self.code(), self)
    }
}

reasons! {
    /// What is wrong with an action's text.
    pub enum ActionSyntax {
        #[error("it is longer than {limit} characters")]
        TooLong { limit: usize },
        #[error("{expected} is missing")]
        Missing { expected: ActionPart },
        #[error("expected {expected}, but found “{found}”")]
        Unexpected { expected: ActionPart, found: String },
        #[error("there is no square {square}, as squares run from a1 to s19")]
        NoSuchSquare { square: String },
        #[error("no piece has the code {code}")]
        NoSuchCode { code: String },
        #[error("a drop is written @{square}, and a move needs two squares")]
        LoneSquare { square: Square },

        #[error("these rules do not say castling=yes")]
        NoCastling,
        #[error("no king has room to castle that way")]
        NoRoomToCastle,
        #[error("{color} has no {piece} that reaches {to}")]
        NoMover { color: Color, piece: PieceName, to: Square },
        #[error("it may mean {one} or {other}")]
        Ambiguous { one: String, other: String },
        #[error("{letter} is this language's {piece}, and also a code, so it may mean {one} or {other}")]
        AmbiguousLetter { letter: &'static str, piece: PieceName, one: String, other: String },
        #[error("this board has no such square")]
        OffBoard,
    }
}

/// A part of an action's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text documents it")]
pub enum ActionPart {
    #[strum(to_string = "a square such as c3")]
    Square,
    #[strum(to_string = "a piece's code")]
    Code,
    #[strum(to_string = "“white” or “black”")]
    Color,
    #[strum(to_string = "“)”")]
    Parenthesis,
    #[strum(to_string = "“=” and what the units become")]
    Outputs,
    #[strum(to_string = "“@” and a square")]
    OutputSquare,
    #[strum(to_string = "the end")]
    End,
}
