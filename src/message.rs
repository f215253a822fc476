//! Sentences as data, so that a page can say them in any language.

use std::fmt;

use serde::Serialize;
use serde_json::{Map, Value};

/// An error, a refusal or a description: what it says, and the same in English.
///
/// ```
/// # use gochess::Game;
/// let mut game = Game::from_record("@k17")?;
/// let refusal = game.play(&"@k17".parse()?).unwrap_err().to_message();
/// assert_eq!(refusal.code, "occupied");
/// assert_eq!(refusal.args["square"], "k17");
/// assert_eq!(refusal.message, "There is already a unit on k17.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Message {
    /// Which sentence it is. It stays the same in every release.
    pub code: &'static str,
    /// The values in the sentence. Where a code has several sentences, `reason` tells which.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, unknown>"))]
    pub args: Map<String, Value>,
    /// The sentence in English, which a later release may reword.
    pub message: String,
}

impl Message {
    /// The fields of `value` are the arguments, and its text is the English.
    pub(crate) fn new(code: &'static str, value: &(impl Serialize + fmt::Display)) -> Message {
        let args = match serde_json::to_value(value) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        Message { code, args, message: value.to_string() }
    }

    /// Says where a fault is: as the argument `at`, and ahead of the English.
    pub(crate) fn at(mut self, place: &(impl Serialize + fmt::Display)) -> Message {
        self.args.insert("at".to_owned(), serde_json::to_value(place).unwrap_or_default());
        self.message = format!("{place}: {}", self.message);
        self
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Declares an error. A variant's name is its code, and its fields are its arguments.
macro_rules! coded_error {
    ($(#[$attribute:meta])* pub enum $name:ident { $($variants:tt)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
        #[derive(strum::IntoStaticStr, strum::VariantNames)]
        #[serde(untagged)]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's message documents it")]
        pub enum $name { $($variants)* }

        impl $name {
            /// A name for this kind of error that stays the same in every release.
            pub fn code(&self) -> &'static str {
                self.into()
            }

            /// Its code, its arguments and its English.
            pub fn to_message(&self) -> $crate::Message {
                $crate::Message::new(self.code(), self)
            }
        }
    };
}

/// Declares the sentences that share one code. A variant's name is the argument `reason`.
macro_rules! reasons {
    ($(#[$attribute:meta])* pub enum $name:ident { $($variants:tt)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
        #[serde(tag = "reason", rename_all = "kebab-case")]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's message documents it")]
        pub enum $name { $($variants)* }
    };
}

pub(crate) use {coded_error, reasons};
