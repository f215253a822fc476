//! Why a link, a record or a file could not be opened.

use std::fmt;

use super::ParseActionError;
use crate::board::Color;
use crate::game::NoteError;
use crate::message::{Message, coded_error, reasons};
use crate::play::{IllegalAction, Outcome, PositionError};
use crate::rules::RulesError;

/// Why a link, a record or a file could not be opened, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// What is wrong.
    pub fault: Box<ReadFault>,
    /// Where, if that can be told.
    pub place: Option<Place>,
}

impl ReadError {
    /// A name for this kind of error that stays the same in every release.
    /// Bad rules, positions and tags keep the codes of their own errors.
    pub fn code(&self) -> &'static str {
        self.fault.code()
    }

    /// Its code, its arguments and its English.
    pub fn to_message(&self) -> Message {
        match &self.place {
            Some(place) => self.fault.to_message().at(place),
            None => self.fault.to_message(),
        }
    }

    /// The line of a record that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        match self.place {
            Some(Place::Line { number }) => Some(number),
            _ => None,
        }
    }

    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError { place: Some(place), ..self }
    }

    pub(super) fn on_line(self, number: usize) -> ReadError {
        self.at(Place::Line { number })
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

impl<Fault: Into<ReadFault>> From<Fault> for ReadError {
    fn from(fault: Fault) -> ReadError {
        ReadError { fault: Box::new(fault.into()), place: None }
    }
}

/// Where a text is at fault. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(tag = "place", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text documents it")]
pub enum Place {
    #[strum(to_string = "Line {number}")]
    Line { number: usize },
    #[strum(to_string = "Action {number}")]
    Action { number: usize },
    #[strum(to_string = "Move {number}")]
    Move { number: usize },
    #[strum(to_string = "After move {number}")]
    AfterMove { number: usize },
    #[strum(to_string = "Move {number} ({color})")]
    GoMove { number: usize, color: Color },
    #[strum(to_string = "Set-up")]
    SetUp,
}

coded_error! {
    /// What is wrong with a link, a record or a file.
    pub enum ReadFault {
        #[error("{0}")]
        #[strum(transparent)]
        Rules(#[from] RulesError),
        #[error("{0}")]
        #[strum(transparent)]
        Position(#[from] PositionError),
        #[error("{0}")]
        #[strum(transparent)]
        Note(#[from] NoteError),
        #[error("{0}")]
        ActionSyntax(#[from] ParseActionError),
        #[error("{0}")]
        IllegalAction(#[from] Unplayable),
        #[error("{0}")]
        UnknownFormat(#[from] UnknownFormat),
        #[error("{0}")]
        InputTooLong(#[from] TooLong),

        #[error("This file has {games} games, numbered from 0.")]
        NoSuchGame { games: usize },

        #[error("{0}")]
        LinkSyntax(#[from] LinkSyntax),
        #[error("This link is damaged: it was cut short or changed on its way. Ask for it again.")]
        LinkDamaged,
        #[error("This link comes from a later version of goChess. Update goChess to open it.")]
        LinkVersion,

        #[error("{0}")]
        RecordSyntax(#[from] RecordSyntax),
        #[error(
            "The record is cut short: it does not end in a result. If you shortened it yourself, put * at its end."
        )]
        RecordTruncated,
        #[error("This record is in version {version} of the format. Update goChess to open it.")]
        RecordVersion { version: String },
        #[error("This is a game of {variant}, which goChess does not play.")]
        UnknownVariant { variant: String },
        #[error("Variations may be nested {limit} deep at most.")]
        VariationTooDeep { limit: usize },

        #[error("{0}")]
        SgfSyntax(#[from] SgfSyntax),
        #[error("This SGF file is not of Go: it says GM[{game}].")]
        SgfNotGo { game: String },
        #[error("{0}")]
        SgfSize(#[from] SgfSize),
        #[error("[{point}] is not a point of a {size}×{size} board.")]
        SgfPoint { point: String, size: u8 },
        #[error("The drops cannot end after move {number}: the game has {moves}.")]
        SgfNoSuchMove { number: usize, moves: usize },
        #[error("This SGF file does not have so many games.")]
        SgfNoSuchGame,
    }
}

reasons! {
    /// Why an action of a stored game cannot be played.
    pub enum Unplayable {
        #[error("{action} is illegal. {why}")]
        Illegal { action: String, #[serde(serialize_with = "as_message")] why: IllegalAction },
        #[error("Action {number} of this link, {action}, is illegal. {why}")]
        IllegalInLink {
            number: usize,
            action: String,
            #[serde(serialize_with = "as_message")]
            why: IllegalAction,
        },
        #[error("{action} comes after the end: {outcome}.")]
        AfterDraw { action: String, outcome: Outcome },
    }
}

fn as_message<S: serde::Serializer>(why: &IllegalAction, serializer: S) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&why.to_message(), serializer)
}

reasons! {
    /// Why a text is in none of the formats.
    pub enum UnknownFormat {
        #[error("There is nothing to open: the text is empty.")]
        Empty,
        #[error("This is not a text file, so it is no link, record, SGF file or position.")]
        NotText,
        #[error("This is a game of shogi in {format}. Save it as SFEN or USI to open it here.")]
        Shogi { format: &'static str },
        #[error("“{text}” does not begin a link, a record, an SGF file or a position.")]
        OtherText { text: String },
    }
}

reasons! {
    /// The limit that an input is past.
    pub enum TooLong {
        #[error("This is too large to be a game: the limit is {limit} bytes.")]
        Bytes { limit: usize },
        #[error("This file is too large: the limit is {limit} bytes. Split it.")]
        FileBytes { limit: usize },
        #[error("This file has more than {limit} games. Split it.")]
        Games { limit: usize },
        #[error("This is too long for a game: the limit is {limit} words.")]
        Words { limit: usize },
        #[error("This link is longer than {limit} characters.")]
        LinkCharacters { limit: usize },
        #[error("This link has more than {limit} plus signs.")]
        PlusSigns { limit: usize },
        #[error("This SGF file has more than {limit} moves and set-up stones.")]
        SgfSteps { limit: usize },
        #[error("This SGF file's game has over {limit} values.")]
        SgfValues { limit: usize },
    }
}

reasons! {
    /// Why a link cannot be read.
    pub enum LinkSyntax {
        #[error(
            "This link holds no game. After its “#” should come “v1”, “rules=” or “position=”."
        )]
        NoGame,
        #[error("This link's “{text}” is not rules=, position= or actions=.")]
        UnknownKey { text: String },
        #[error("This link's “{text}” repeats a key.")]
        RepeatedKey { text: String },
    }
}

reasons! {
    /// Why a record cannot be read.
    pub enum RecordSyntax {
        #[error("This record is empty: it has no tag and no action.")]
        Empty,
        #[error("A comment begins with “{{”, but no “}}” ends it.")]
        UnclosedComment,
        #[error("A variation begins with “(”, but no “)” ends it.")]
        UnclosedVariation,
        #[error("A “)” ends a variation, but no “(” began one.")]
        UnopenedVariation,
        #[error("A variation must have an action or a comment.")]
        EmptyVariation,
        #[error("A variation must follow the action that it replaces.")]
        MisplacedVariation,
        #[error("A variation comes after the result.")]
        VariationAfterResult,
        #[error("“--” stands only before a variation. A pass is written pass.")]
        StrayDashes,
        #[error("The main line has a null move, which no game of chess can have.")]
        NullMove,
        #[error(
            "“{text}” seems to have the piece letters of another language, such as German. \
             Only the English K, Q, R, B and N, or figurines, are read."
        )]
        ForeignLetters { text: String },
        #[error(
            "“{text}” is legal with English piece letters and with this language's, as two \
             different moves. Write it with both of its squares."
        )]
        AmbiguousLetters { text: String },
        #[error("The numbers jump from {from} to {to}, so a line seems to be lost.")]
        LostLine { from: u32, to: u32 },
        #[error("{} comes after the result.", .action.as_deref().unwrap_or("A move"))]
        ActionAfterResult { action: Option<String> },
        #[error("“{text}” is not a tag such as [White \"Name\"].")]
        BadTag { text: String },
        #[error("The tag {name} has two values.")]
        RepeatedTag { name: String },
        #[error("The tag {name} comes too late. A record holds one game, and its tags come first.")]
        LateTag { name: String },
    }
}

reasons! {
    /// Why an SGF file cannot be read.
    pub enum SgfSyntax {
        #[error("This is not an SGF file: it has no game that begins with “(;”.")]
        NoGame,
        #[error("This SGF file is cut short: no “)” ends its game.")]
        CutShort,
        #[error("This SGF file has a “)” in the middle of its moves.")]
        EarlyEnd,
        #[error("This SGF file gives two board sizes.")]
        TwoSizes,
        #[error("This SGF file has no “]” to end {name}[{text}.")]
        UnclosedValue { name: String, text: String },
        #[error("This SGF file has “{text}” in place of a property.")]
        NotAProperty { text: String },
    }
}

reasons! {
    /// Why an SGF file's board cannot be played on.
    pub enum SgfSize {
        #[error("This SGF file's board, SZ[{size}], is not square.")]
        NotSquare { size: String },
        #[error("This SGF file's board, SZ[{size}], is not of a size from 5 to 19.")]
        OutOfRange { size: String },
    }
}
