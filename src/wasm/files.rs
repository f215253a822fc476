//! Links, records and files.

use js_sys::{JsString, Number, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::arguments::{self, File, bytes, long_text};
use super::game::Game;
use super::results::{Result, to_js};
use crate::{Identity, Message, SgfNote};

js_data! {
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
        /// The same notes, with their codes and arguments.
        notes_data: Vec<Message>,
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

    /// Replays a game of Go, or its first `moves` moves, and starts from the result at the
    /// beginning of the combination phase. `rules` are fitted to its board. Of several games in a
    /// file, `game` chooses one, counted from 0.
    #[wasm_bindgen(js_name = fromSgf)]
    pub fn from_sgf(
        file: &File,
        rules: Option<JsString>,
        moves: Option<Number>,
        game: Option<Number>,
    ) -> Result<Game> {
        let moves = arguments::optional(moves, "moves")?;
        let index = arguments::optional(game, "game")?.unwrap_or(0);
        Ok(Game(crate::Game::from_sgf(&bytes(file)?, index, &arguments::rules(rules)?, moves)?))
    }

    /// Opens a link, a record, an SGF file, a position or a FEN. `rules` are for SGF files and
    /// positions, and are fitted to their size and phase. An 8×8 FEN gets orthodox chess instead,
    /// with castling if `rules` have it.
    pub fn open(file: &File, rules: Option<JsString>) -> Result<Game> {
        Ok(Game(crate::Game::open(&bytes(file)?, &arguments::rules(rules)?)?))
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

/// Tells what `Game.open` takes a text or a file for, and throws if it is none of them.
#[wasm_bindgen(unchecked_return_type = "Identity")]
pub fn identify(file: &File) -> Result<JsValue> {
    Ok(to_js(&Identity::of(&bytes(file)?)?))
}

/// Looks through a game of an SGF file: the first, or the one that `game` counts from 0.
#[wasm_bindgen(js_name = describeSgf, unchecked_return_type = "SgfGame")]
pub fn describe_sgf(file: &File, game: Option<Number>) -> Result<JsValue> {
    let index = arguments::optional(game, "game")?.unwrap_or(0);
    let crate::SgfGame { games, moves, playable, notes } =
        crate::SgfGame::of(&bytes(file)?, index)?;
    let notes_data = notes.iter().map(SgfNote::to_message).collect();
    let notes = notes.iter().map(SgfNote::to_string).collect();
    Ok(to_js(&SgfGame { games, moves, playable, notes, notes_data }))
}

/// The text of a file's bytes, in whichever usual encoding they are.
#[wasm_bindgen(js_name = decodeText)]
pub fn decode_text(bytes: &Uint8Array) -> Result<String> {
    if !bytes.is_instance_of::<Uint8Array>() {
        return Err(arguments::bad_argument("bytes", "a Uint8Array").into());
    }
    Ok(crate::decode_text(&bytes.to_vec()))
}
