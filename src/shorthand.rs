//! Texts of the built-in pieces, for a caller who has no rules at hand.
//!
//! The engine itself always asks the rules' [`Catalogue`], which knows own pieces too.

use std::{fmt, str::FromStr};

use crate::notation::{Fields, read_action};
use crate::{
    Action, Catalogue, Combination, Diagram, Form, Kind, Move, ParseActionError, PositionError,
    Spell, Unit,
};

impl Kind {
    /// The name of a built-in kind. That of an own one is in its rules' [`Catalogue`].
    pub fn name(self) -> &'static str {
        Catalogue::built_in()[self].name()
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

display!(Kind, Form, Unit, Diagram, Move, Combination, Action);

/// Knows the built-in pieces only. See [`Position::parse_action`](crate::Position::parse_action).
impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Action, ParseActionError> {
        read_action(text, Catalogue::built_in())
    }
}

/// Knows the built-in pieces only. See [`Diagram::from_text`].
impl FromStr for Diagram {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Diagram, PositionError> {
        Ok(Fields::read(text, Catalogue::built_in())?.diagram)
    }
}
