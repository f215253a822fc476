//! Links, records and files.

use js_sys::{ArrayBuffer, JsString, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, index, to_js};
use super::game::Game;
use crate::notation::{check_size, foreign_charset};

js_data! {
    /// What a text or a file is, which does not yet say that it will open.
    pub struct Identity {
        #[tsify(type = r#""link" | "record" | "sgf" | "position""#)]
        kind: &'static str,
        /// How many moves an SGF file's main line has, passes included.
        moves: Option<usize>,
        /// Whether it has a FEN with castling rights, which opening it drops. A bare FEN keeps
        /// them under rules with `castling=yes`.
        castling: bool,
    }

    /// One game of an SGF file, before it is opened.
    pub struct SgfGame {
        /// A title for each game of the file, up to 1,000.
        games: Vec<String>,
        /// How many moves its main line has, passes included.
        moves: usize,
        /// How many of them can be replayed.
        playable: usize,
        /// What a player should know: why the replay stops early, and what was left out.
        notes: Vec<String>,
    }

    /// How a link's line stands to a game's.
    pub struct LinkComparison {
        /// How many actions both begin with.
        shared: usize,
        /// How many the link has.
        length: usize,
    }
}

#[wasm_bindgen]
extern "C" {
    /// The host knows the East Asian character sets, whose tables would double our size.
    type TextDecoder;

    #[wasm_bindgen(constructor, catch)]
    fn new(label: &str) -> std::result::Result<TextDecoder, JsValue>;

    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &Uint8Array) -> String;
}

#[wasm_bindgen]
impl Game {
    /// The rules, the start and the line, without variations, as a URL fragment, without "#".
    pub fn link(&self) -> String {
        self.0.link()
    }

    /// Opens a fragment or a whole URL: one from `link`, or `#rules=…&position=…&actions=…`.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
    ) -> Result<Game> {
        Ok(Game(crate::Game::from_link(&bounded_text(&link, "link")?)?))
    }

    /// Compares the line with that of a fragment from `link`, without replaying it.
    /// Null if that has other rules or another start, or is no such fragment.
    #[wasm_bindgen(js_name = compareLink, unchecked_return_type = "LinkComparison | null")]
    pub fn compare_link(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
    ) -> Result<JsValue> {
        let comparison = self.0.compare_link(&bounded_text(&link, "link")?);
        Ok(to_js(&comparison.map(|(shared, length)| LinkComparison { shared, length })))
    }

    /// The whole game as PGN-like text, with its tags, comments and variations.
    pub fn record(&self) -> String {
        self.0.record()
    }

    /// Opens a record, written by `record` or by hand. An error has the `line` at fault.
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<Game> {
        Ok(Game(crate::Game::from_record(&bounded_text(&text, "text")?)?))
    }

    /// Replays a game of Go, or its first `moves` moves, and starts from the result at the
    /// beginning of the combination phase. `rules` are fitted to its board. Of several games in a
    /// file, `game` chooses one, counted from 0.
    #[wasm_bindgen(js_name = fromSgf)]
    pub fn from_sgf(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer | string")] file: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rules: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number | null")] moves: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number | null")] game: JsValue,
    ) -> Result<Game> {
        let (moves, game) = (optional_index(&moves, "moves")?, optional_index(&game, "game")?);
        let (bytes, rules) = (bytes(&file)?, convert::rules(&rules)?);
        Ok(Game(crate::Game::from_sgf(&bytes, game.unwrap_or(0), &rules, moves)?))
    }

    /// Opens a link, a record, an SGF file, a position or a FEN. `rules` are for SGF files and
    /// positions, and are fitted to their size and phase. An 8×8 FEN gets orthodox chess instead,
    /// with castling if `rules` have it.
    pub fn open(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer | string")] file: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rules: JsValue,
    ) -> Result<Game> {
        Ok(Game(crate::Game::open(&bytes(&file)?, &convert::rules(&rules)?)?))
    }

    /// A copy of the tags, such as White, Black, Date and Event.
    #[wasm_bindgen(getter, unchecked_return_type = "Record<string, string>")]
    pub fn tags(&self) -> JsValue {
        let tags = Object::new();
        for (name, value) in self.0.tags() {
            Reflect::set(&tags, &name.into(), &value.into()).unwrap_or_default();
        }
        tags.into()
    }

    /// Sets a tag, or with null removes it.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string | null")] value: JsValue,
    ) -> Result<()> {
        let value = convert::optional_text(&value, "value")?;
        Ok(self.0.set_tag(&convert::text(&name, "name")?, value.as_deref())?)
    }

    /// The comment before the first action, then the one after each action; "" where there is none.
    #[wasm_bindgen(getter)]
    pub fn comments(&self) -> Vec<String> {
        self.0.comments().to_vec()
    }

    /// Replaces one of `comments`. The text is trimmed.
    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<()> {
        Ok(self.0.set_comment(self::index(&index, "index")?, &bounded_text(&text, "text")?)?)
    }
}

/// Tells what `Game.open` takes a text or a file for, and throws if it is none of them.
#[wasm_bindgen(unchecked_return_type = "Identity")]
pub fn identify(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer | string")] file: JsValue,
) -> Result<JsValue> {
    let crate::Identity { format, moves, castling } = crate::Identity::of(&bytes(&file)?)?;
    Ok(to_js(&Identity { kind: format.into(), moves, castling }))
}

/// Looks through a game of an SGF file: the first, or the one that `game` counts from 0.
#[wasm_bindgen(js_name = describeSgf, unchecked_return_type = "SgfGame")]
pub fn describe_sgf(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer | string")] file: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number | null")] game: JsValue,
) -> Result<JsValue> {
    let index = optional_index(&game, "game")?.unwrap_or(0);
    let crate::SgfGame { games, moves, playable, notes } =
        crate::SgfGame::of(&bytes(&file)?, index)?;
    Ok(to_js(&SgfGame { games, moves, playable, notes }))
}

fn optional_index(value: &JsValue, name: &str) -> Result<Option<usize>> {
    (!value.is_null_or_undefined()).then(|| index(value, name)).transpose()
}

/// Refuses a huge string before copying it: the engine's memory never shrinks.
fn bounded_text(value: &JsValue, name: &str) -> Result<String> {
    check_size(value.dyn_ref().map_or(0, JsString::length) as usize)?;
    convert::text(value, name)
}

fn bytes(file: &JsValue) -> Result<Vec<u8>> {
    if file.is_string() {
        return Ok(bounded_text(file, "file")?.into_bytes());
    }
    let array = match file.dyn_ref::<Uint8Array>() {
        Some(array) => array.clone(),
        None if file.is_instance_of::<ArrayBuffer>() => Uint8Array::new(file),
        None => return Err(Refusal::bad_argument("file", "a Uint8Array or a string")),
    };
    check_size(array.length() as usize)?;
    let bytes = array.to_vec();
    let decoder = foreign_charset(&bytes).and_then(|charset| TextDecoder::new(&charset).ok());
    Ok(decoder.map_or(bytes, |decoder| decoder.decode(&array).into_bytes()))
}
