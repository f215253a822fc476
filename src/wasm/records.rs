//! Links and records.

use js_sys::{JsString, Number, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::arguments::{self, long_text};
use super::game::Game;
use super::results::{Result, to_js};

js_data! {
    /// How a link's line stands to a game's.
    pub struct LinkComparison {
        /// How many actions both begin with.
        shared: usize,
        /// How many the link has.
        length: usize,
    }
}

#[wasm_bindgen]
impl Game {
    /// The rules, the start and the line, without variations, as a URL fragment, without "#".
    pub fn link(&self) -> String {
        self.0.link()
    }

    /// Opens a fragment or a whole URL: one from `link`, or `#rules=…&position=…&actions=…`.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(link: &JsString) -> Result<Game> {
        Ok(Game(crate::Game::from_link(&long_text(link, "link")?)?))
    }

    /// Compares the line with that of a fragment from `link`, without replaying it.
    /// Null if that has other rules or another start, or is no such fragment.
    #[wasm_bindgen(js_name = compareLink, unchecked_return_type = "LinkComparison | null")]
    pub fn compare_link(&self, link: &JsString) -> Result<JsValue> {
        let comparison = self.0.compare_link(&long_text(link, "link")?);
        Ok(to_js(&comparison.map(|(shared, length)| LinkComparison { shared, length })))
    }

    /// The whole game as PGN-like text, with its tags, comments and variations.
    pub fn record(&self) -> String {
        self.0.record()
    }

    /// Opens a record, written by `record` or by hand. An error has the `line` at fault.
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(text: &JsString) -> Result<Game> {
        Ok(Game(crate::Game::from_record(&long_text(text, "text")?)?))
    }

    /// A copy of the tags, such as White, Black, Date and Event.
    #[wasm_bindgen(getter, unchecked_return_type = "Record<string, string>")]
    pub fn tags(&self) -> JsValue {
        tags_to_js(self.0.tags())
    }

    /// Sets a tag, or with null removes it.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: &JsString, value: Option<JsString>) -> Result<()> {
        let value = arguments::optional::<String>(value, "value")?;
        Ok(self.0.set_tag(&arguments::text(name, "name")?, value.as_deref())?)
    }

    /// The comment before the first action, then the one after each action; "" where there is none.
    #[wasm_bindgen(getter)]
    pub fn comments(&self) -> Vec<String> {
        self.0.comments().to_vec()
    }

    /// Replaces one of `comments`. The text is trimmed.
    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, index: &Number, text: &JsString) -> Result<()> {
        Ok(self.0.set_comment(arguments::index(index, "index")?, &long_text(text, "text")?)?)
    }
}

pub fn tags_to_js<Text: AsRef<str>>(tags: impl IntoIterator<Item = (Text, Text)>) -> JsValue {
    let object = Object::new();
    for (name, value) in tags {
        Reflect::set(&object, &name.as_ref().into(), &value.as_ref().into()).unwrap_or_default();
    }
    object.into()
}
