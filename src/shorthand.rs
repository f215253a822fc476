//! Texts and facts of the built-in pieces, for a caller who has no rules at hand.
//!
//! The engine itself always asks the rules' [`Catalogue`], which knows own pieces too.

use std::{fmt, str::FromStr};

use crate::notation::{Fields, read_action, read_ply};
use crate::{
    Action, Catalogue, Combination, Diagram, Form, Kind, Move, ParseActionError, Path, Ply,
    PositionError, Spell, Unit,
};

/// An own kind has a meaning only in its rules' [`Catalogue`]: here it has no code, name or move.
impl Kind {
    /// The built-in kind with this code, in either letter case.
    ///
    /// ```
    /// # use gochess::Kind;
    /// assert_eq!(Kind::from_code("zg"), Some(Kind::ZigzagGeneral));
    /// ```
    pub fn from_code(code: &str) -> Option<Kind> {
        Catalogue::built_in().find(code)
    }

    /// See [`Piece::code`](crate::Piece::code).
    pub fn code(self) -> &'static str {
        Catalogue::built_in()[self].code()
    }

    /// See [`Piece::name`](crate::Piece::name).
    pub fn name(self) -> &'static str {
        Catalogue::built_in()[self].name()
    }

    /// See [`Piece::paths`](crate::Piece::paths).
    pub fn paths(self) -> Vec<Path> {
        Catalogue::built_in()[self].paths()
    }

    /// See [`Piece::description`](crate::Piece::description).
    pub fn description(self) -> String {
        Catalogue::built_in()[self].description()
    }

    /// See [`Piece::worth`](crate::Piece::worth).
    pub fn worth(self) -> Option<f64> {
        Catalogue::built_in()[self].worth()
    }
}

macro_rules! display {
    ($($type:ty),*) => {$(
        /// Knows the built-in pieces only. See [`Catalogue::spell`].
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.spell(Catalogue::built_in(), f)
            }
        }
    )*};
}

display!(Kind, Form, Unit, Diagram, Move, Combination, Action, Ply);

/// Knows the built-in pieces only. See [`Position::parse_action`](crate::Position::parse_action).
impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Action, ParseActionError> {
        read_action(text, Catalogue::built_in())
    }
}

/// Knows the built-in pieces only.
impl FromStr for Ply {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Ply, ParseActionError> {
        read_ply(text, Catalogue::built_in())
    }
}

/// Knows the built-in pieces only. See [`Diagram::from_text`].
impl FromStr for Diagram {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Diagram, PositionError> {
        Ok(Fields::read(text, Catalogue::built_in())?.diagram)
    }
}
