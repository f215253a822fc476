//! Arguments coming in. A parameter's type only names it for TypeScript: any value may arrive.

use arrayvec::ArrayVec;
use js_sys::{Array, JsString, Math, Number};
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{Deserializer, Error};
use wasm_bindgen::prelude::*;

use super::results::Result;
use crate::message::coded_error;
use crate::notation::{check_size, read_action};
use crate::{Action, Board, Catalogue, Game, Kind, Letters, Rules, Square};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "readonly string[]")]
    pub type Texts;
}

/// No list of squares or codes has any use for more entries than the largest board has squares.
pub type List<T> = ArrayVec<T, { Board::MAX_SQUARES }>;

coded_error! {
    /// An argument has the wrong type or shape. This is for programmers, so `detail` is English.
    pub enum ArgumentError {
        #[error("“{argument}” cannot be used: {detail}.")]
        BadArgument { argument: String, detail: String },
    }
}

pub fn bad_argument(argument: &str, expected: &str) -> ArgumentError {
    ArgumentError::BadArgument {
        argument: argument.to_owned(),
        detail: format!("expected {expected}"),
    }
}

/// Names the part of an argument that serde could not read, as in `diagram.units[3].color`.
pub fn unreadable(name: &str, error: &Unreadable) -> ArgumentError {
    let argument = match error.path().to_string() {
        path if path == "." => name.to_owned(),
        path if path.starts_with('[') => format!("{name}{path}"),
        path => format!("{name}.{path}"),
    };
    let detail = match error.inner().to_string().strip_prefix("Error: ") {
        Some(detail) => detail.to_owned(),
        // Trying to iterate over a string or a number throws a `TypeError` that explains nothing.
        None => "expected an array".to_owned(),
    };
    ArgumentError::BadArgument { argument, detail }
}

pub fn read<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T> {
    let read = serde_path_to_error::deserialize(Deserializer::from(value.clone()));
    Ok(read.map_err(|error| unreadable(name, &error))?)
}

pub fn optional<T: DeserializeOwned>(
    value: Option<impl AsRef<JsValue>>,
    name: &str,
) -> Result<Option<T>> {
    value.map(|value| read(value.as_ref(), name)).transpose()
}

/// Reads an object of options key by key, so that serde sees a misspelt key too.
/// A key whose value is null counts as left out.
#[cfg(feature = "computer")]
pub fn options<T: DeserializeOwned>(value: &JsValue) -> std::result::Result<T, Unreadable> {
    let entries = match value.is_object() {
        true => js_sys::Object::entries(value.unchecked_ref::<js_sys::Object>()),
        false if value.is_null_or_undefined() => Array::new(),
        false => return serde_path_to_error::deserialize(Deserializer::from(value.clone())),
    };
    let pairs = entries.iter().map(Array::unchecked_from_js);
    let pairs = pairs.filter(|pair: &Array| !pair.get(1).is_null_or_undefined());
    let pairs = pairs
        .map(|pair| (pair.get(0).as_string().unwrap_or_default(), Deserializer::from(pair.get(1))));
    serde_path_to_error::deserialize(serde::de::value::MapDeserializer::new(pairs))
}

pub fn text(value: &JsValue, name: &str) -> Result<String> {
    read(value, name)
}

/// Refuses a huge string before copying it: the engine's memory never shrinks.
pub fn long_text(value: &JsValue, name: &str) -> Result<String> {
    check_size(value.dyn_ref().map_or(0, JsString::length) as usize)?;
    text(value, name)
}

pub fn rules(value: Option<JsString>) -> Result<Rules> {
    Ok(optional::<String>(value, "rules")?.unwrap_or_default().parse()?)
}

pub fn letters(language: Option<JsString>) -> Result<Letters> {
    Ok(Letters::of(&optional::<String>(language, "language")?.unwrap_or_default()))
}

pub fn square(value: &JsString) -> Result<Square> {
    Ok(text(value, "square")?.parse()?)
}

pub fn parse_squares(names: &[String]) -> Result<Vec<Square>> {
    names.iter().map(|name| Ok(name.parse()?)).collect()
}

pub fn squares(value: &Texts) -> Result<Vec<Square>> {
    parse_squares(&read::<List<String>>(value, "squares")?)
}

pub fn find_kind(code: &str, catalogue: &Catalogue) -> Result<Kind> {
    Ok(catalogue
        .find(code.trim())
        .ok_or_else(|| bad_argument("code", "a code from the catalogue"))?)
}

pub fn kind(value: &JsString, catalogue: &Catalogue) -> Result<Kind> {
    find_kind(&text(value, "code")?, catalogue)
}

/// The actions that lead to a point of a game's tree.
pub fn path(value: &Texts, catalogue: &Catalogue) -> Result<Vec<Action>> {
    if value.dyn_ref::<Array>().is_none_or(|path| path.length() as usize > Game::MAX_ACTIONS) {
        return Err(bad_argument("path", "an array of a game's actions").into());
    }
    let actions: Vec<String> = read(value, "path")?;
    actions.iter().map(|action| Ok(read_action(action, catalogue)?)).collect()
}

pub fn check_board_size(size: u8) -> Result<u8> {
    match size {
        5..=Square::MAX_SIDE => Ok(size),
        _ => Err(bad_argument("size", "a whole number from 5 to 19").into()),
    }
}

/// A seed that was left out is random.
pub fn seed_or_random(seed: Option<i64>) -> u64 {
    seed.map_or_else(|| (Math::random() * f64::from(u32::MAX)) as u64, i64::cast_unsigned)
}

pub fn index(value: &Number, name: &str) -> Result<usize> {
    Ok(read::<u32>(value, name)? as usize)
}

/// Why a value could not be read, and where in it.
pub type Unreadable = serde_path_to_error::Error<Error>;
