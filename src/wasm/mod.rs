//! The JavaScript API. The only code that knows JavaScript; it holds no rule of the game.
//! Arguments come in through serde in `arguments`, and results go out through it in `results`.

/// Declares data for JavaScript, with its TypeScript type.
macro_rules! js_data {
    ($($item:item)*) => {$(
        #[derive(serde::Serialize, tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

mod arguments;
mod diagram;
mod files;
mod game;
mod outline;
mod records;
mod results;
mod rules;
mod variations;
mod view;

// The engine without a computer only shows games, so it needs none of these either.
#[cfg(feature = "computer")]
mod choices;
#[cfg(feature = "computer")]
mod collection;
#[cfg(feature = "computer")]
mod combining;
#[cfg(feature = "computer")]
mod forecast;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "computer")]
mod pieces;
#[cfg(feature = "computer")]
mod search;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = r#"
/** A square's name, such as "e4". */
export type Square = string;
/** Files to the right and ranks forward, as White sees them. */
export type Vector = [number, number];
"#;

#[wasm_bindgen(start, skip_typescript)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
