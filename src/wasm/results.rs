//! Results and errors going out.

use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::arguments::ArgumentError;
use crate::{
    BetzaError, Catalogue, EditError, IllegalAction, Kind, Message, NoteError, ParseActionError,
    PerftError, PositionError, ReadError, RulesError, Spell, Square, VariationError,
};

js_data! {
    /// Why something was refused. A thrown `Error` has the same fields.
    pub struct Refusal {
        #[serde(flatten)]
        message: Box<Message>,
        /// The options at fault, in an error about rules.
        #[serde(skip_serializing_if = "Option::is_none")]
        keys: Option<Vec<String>>,
        /// The squares at fault, in an error about a position.
        #[serde(skip_serializing_if = "Option::is_none")]
        squares: Option<Vec<Square>>,
        /// The line at fault, counted from 1, in an error about a record.
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<usize>,
        /// The character at fault, counted from 1, in an error about a Betza text.
        #[serde(skip_serializing_if = "Option::is_none")]
        place: Option<usize>,
    }
}

pub type Result<T> = std::result::Result<T, Refusal>;

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        let error = js_sys::Error::new(&refusal.message.message);
        Object::assign(&error, to_js(&refusal).unchecked_ref()).into()
    }
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Refusal {
        Refusal { message: Box::new(message), keys: None, squares: None, line: None, place: None }
    }
}

macro_rules! refusal_from {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Refusal {
                error.to_message().into()
            }
        }
    )*};
}

refusal_from!(ArgumentError, EditError, IllegalAction, NoteError);
refusal_from!(ParseActionError, PerftError, VariationError);
#[cfg(feature = "computer")]
refusal_from!(crate::SearchError);

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Refusal {
        Refusal { line: error.line(), ..error.to_message().into() }
    }
}

impl From<RulesError> for Refusal {
    fn from(error: RulesError) -> Refusal {
        let keys = unless_empty(error.keys().into_iter().map(str::to_owned).collect());
        let place = match &error {
            RulesError::BadBetza { error, .. } => Some(error.place),
            _ => None,
        };
        Refusal { keys, place, ..error.to_message().into() }
    }
}

impl From<BetzaError> for Refusal {
    fn from(error: BetzaError) -> Refusal {
        Refusal { place: Some(error.place), ..error.to_message().into() }
    }
}

impl From<PositionError> for Refusal {
    fn from(error: PositionError) -> Refusal {
        Refusal { squares: unless_empty(error.squares()), ..error.to_message().into() }
    }
}

#[cfg(feature = "lab")]
impl From<crate::LabError> for Refusal {
    fn from(error: crate::LabError) -> Refusal {
        match error {
            crate::LabError::Rules(error) => error.into(),
            crate::LabError::Position(error) => error.into(),
            other => other.to_message().into(),
        }
    }
}

#[cfg(feature = "lab")]
impl From<crate::ReportError> for Refusal {
    fn from(error: crate::ReportError) -> Refusal {
        Refusal { message: Box::new(error.to_message()), ..(*error.fault).into() }
    }
}

/// Plain objects and arrays, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

pub fn unless_empty<T>(items: Vec<T>) -> Option<Vec<T>> {
    (!items.is_empty()).then_some(items)
}

pub fn codes(kinds: impl IntoIterator<Item = Kind>, catalogue: &Catalogue) -> Vec<String> {
    kinds.into_iter().map(|kind| catalogue[kind].code().to_owned()).collect()
}

pub fn spelled(values: &[impl Spell], catalogue: &Catalogue) -> Vec<String> {
    values.iter().map(|value| catalogue.spell(value).to_string()).collect()
}
