//! Arguments coming in, and results and errors going out.

use js_sys::{Array, Math, Number, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::notation::read_action;
use crate::{
    Action, BetzaError, Catalogue, EditError, Game, Kind, NoteError, ParseActionError, PerftError,
    PositionError, ReadError, Rules, RulesError, Spell, Square, VariationError,
};

/// No list of squares or codes has any use for more entries than the largest board has squares.
const MAX_LIST: u32 = 361;

js_data! {
    /// Why something was refused. A thrown `Error` has the same fields.
    pub struct Refusal {
        /// The same in every release.
        code: &'static str,
        /// In a player's words.
        message: String,
        /// The options at fault, in an error about rules.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[tsify(optional)]
        keys: Vec<String>,
        /// The squares at fault, in an error about a position.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[tsify(optional)]
        squares: Vec<String>,
        /// The line at fault, counted from 1, in an error about a record.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional, type = "number")]
        line: Option<usize>,
        /// The character at fault, counted from 1, in an error about a Betza text.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional, type = "number")]
        place: Option<usize>,
    }
}

pub type Result<T> = std::result::Result<T, Refusal>;

impl Refusal {
    pub fn new(code: &'static str, message: impl ToString) -> Refusal {
        Refusal {
            code,
            message: message.to_string(),
            keys: Vec::new(),
            squares: Vec::new(),
            line: None,
            place: None,
        }
    }

    /// An illegal action's, with the names that `catalogue` gives the pieces.
    pub fn illegal(why: impl Into<EditError>, catalogue: &Catalogue) -> Refusal {
        match why.into() {
            EditError::Illegal(why) => Refusal::new(why.code(), catalogue.spell(&why)),
            other => Refusal::new(other.code(), other),
        }
    }

    /// Says where the fault is, ahead of what it is.
    pub fn at(self, place: &str) -> Refusal {
        Refusal { message: format!("In {place}: {}", self.message), ..self }
    }

    pub fn bad_argument(name: &str, expected: &str) -> Refusal {
        Refusal::new("bad-argument", format!("“{name}” must be {expected}."))
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        Object::assign(&js_sys::Error::new(&refusal.message), to_js(&refusal).unchecked_ref())
            .into()
    }
}

macro_rules! refusal_from {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                Self::new(error.code(), error)
            }
        }
    )*};
}

refusal_from!(NoteError, ParseActionError, PerftError, VariationError);

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Refusal {
        Refusal { line: error.line(), ..Refusal::new(error.code(), &error) }
    }
}

impl From<RulesError> for Refusal {
    fn from(error: RulesError) -> Refusal {
        let place = match &error {
            RulesError::BadBetza { error, .. } => Some(error.place()),
            _ => None,
        };
        Refusal { keys: texts(error.keys()), place, ..Refusal::new(error.code(), &error) }
    }
}

impl From<BetzaError> for Refusal {
    fn from(error: BetzaError) -> Refusal {
        let message = format!("This Betza text cannot be read: {error}.");
        Refusal { place: Some(error.place()), ..Refusal::new("bad-betza", message) }
    }
}

impl From<PositionError> for Refusal {
    fn from(error: PositionError) -> Refusal {
        Refusal { squares: texts(error.squares()), ..Refusal::new(error.code(), &error) }
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

pub fn texts(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub fn codes(kinds: impl IntoIterator<Item = Kind>, catalogue: &Catalogue) -> Vec<&'static str> {
    kinds.into_iter().map(|kind| catalogue[kind].code()).collect()
}

pub fn spelled(values: &[impl Spell], catalogue: &Catalogue) -> Vec<String> {
    texts(values.iter().map(|value| catalogue.spell(value)))
}

pub fn text(value: &JsValue, name: &str) -> Result<String> {
    value.as_string().ok_or_else(|| Refusal::bad_argument(name, "a string"))
}

pub fn optional_text(value: &JsValue, name: &str) -> Result<Option<String>> {
    if value.is_null_or_undefined() { Ok(None) } else { text(value, name).map(Some) }
}

pub fn whole_number(value: &JsValue) -> Option<u32> {
    value.as_f64().filter(|&number| f64::from(number as u32) == number).map(|number| number as u32)
}

pub fn index(value: &JsValue, name: &str) -> Result<usize> {
    let number = whole_number(value);
    Ok(number.ok_or_else(|| Refusal::bad_argument(name, "a whole number, 0 or more"))? as usize)
}

/// Any safe integer, or a random seed if it is left out.
pub fn seed(value: &JsValue) -> Result<u64> {
    match value.as_f64() {
        Some(number) if Number::is_safe_integer(value) => Ok(number as i64 as u64),
        _ if value.is_null_or_undefined() => Ok(random_seed()),
        _ => Err(Refusal::bad_argument("seed", "a whole number")),
    }
}

pub fn random_seed() -> u64 {
    (Math::random() * f64::from(u32::MAX)) as u64
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn list<T>(
    value: &JsValue,
    name: &str,
    read: impl Fn(&JsValue) -> Result<T>,
) -> Result<Vec<T>> {
    let array = value.dyn_ref::<Array>().filter(|array| array.length() <= MAX_LIST);
    let array =
        array.ok_or_else(|| Refusal::bad_argument(name, "an array of at most 361 entries"))?;
    array.iter().map(|item| read(&item)).collect()
}

/// The `size` of a board.
pub fn size(board: &JsValue) -> Result<u8> {
    let size = whole_number(&field(board, "size")).filter(|size| (5..=19).contains(size));
    Ok(size.ok_or_else(|| Refusal::bad_argument("size", "a whole number from 5 to 19"))? as u8)
}

pub fn path(value: &JsValue, catalogue: &Catalogue) -> Result<Vec<Action>> {
    let array = value.dyn_ref::<Array>().filter(|path| path.length() as usize <= Game::MAX_ACTIONS);
    let array =
        array.ok_or_else(|| Refusal::bad_argument("path", "an array of a game's actions"))?;
    array.iter().map(|action| Ok(read_action(&text(&action, "action")?, catalogue)?)).collect()
}

pub fn rules(value: &JsValue) -> Result<Rules> {
    Ok(optional_text(value, "rules")?.unwrap_or_default().parse()?)
}

pub fn square(value: &JsValue) -> Result<Square> {
    Ok(text(value, "square")?.parse()?)
}

pub fn kind(value: &JsValue, catalogue: &Catalogue) -> Result<Kind> {
    catalogue
        .find(text(value, "code")?.trim())
        .ok_or_else(|| Refusal::bad_argument("code", "a code from the catalogue"))
}
