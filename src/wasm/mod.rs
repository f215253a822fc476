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
#[cfg(feature = "computer")]
mod collection;
mod combining;
mod diagram;
mod files;
mod game;
#[cfg(feature = "lab")]
mod lab;
mod outline;
mod pieces;
mod records;
mod results;
mod rules;
#[cfg(feature = "computer")]
mod search;
mod variations;
mod view;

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
