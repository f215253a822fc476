//! Boards that need not be possible, for editors and still pictures.

use js_sys::JsString;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::arguments::{self, List, check_board_size, find_kind};
use super::results::{Result, to_js, unless_empty};
use super::view::{Held, Unit, held, units};
use crate::notation::{Fields, fitted_rules};
use crate::{Atoms, Catalogue, Color, Form, Phase, Square};

js_data! {
    /// Units on a board, a side and a phase, possible or not.
    pub struct Diagram {
        size: u8,
        units: Vec<Unit>,
        turn: Color,
        phase: Phase,
        /// Whether the text was a FEN with castling rights, which only `castling=yes` keeps.
        #[tsify(optional)]
        castling: Option<bool>,
        /// The pieces in hand, if there are any.
        #[serde(skip_serializing_if = "Option::is_none")]
        hands: Option<Vec<Held>>,
    }
}

/// Reads the board, side and phase of a position text or a FEN, without judging them.
/// `rules` give the codes of own pieces, and all costs.
#[wasm_bindgen(js_name = readDiagram, unchecked_return_type = "Diagram")]
pub fn read_diagram(text: &JsString, rules: Option<JsString>) -> Result<JsValue> {
    let rules = arguments::rules(rules)?;
    let fields = Fields::read(&arguments::text(text, "text")?, rules.catalogue())?;
    let diagram = &fields.diagram;
    Ok(to_js(&Diagram {
        size: diagram.size,
        units: units(&diagram.units, &rules),
        turn: diagram.turn,
        phase: diagram.phase,
        castling: Some(fields.has_castling()),
        hands: unless_empty(held(&fields.hands(rules.catalogue()).unwrap_or_default(), &rules)),
    }))
}

/// Where the unit on a square of a diagram could go in chess.
#[wasm_bindgen(js_name = diagramReach, unchecked_return_type = "Reach")]
pub fn diagram_reach(
    text: &JsString,
    square: &JsString,
    rules: Option<JsString>,
) -> Result<JsValue> {
    let rules = arguments::rules(rules)?;
    let diagram = Fields::read(&arguments::text(text, "text")?, rules.catalogue())?.diagram;
    let rules = fitted_rules(&rules, diagram.size, Phase::Chess)?;
    Ok(to_js(&diagram.reach(&rules, arguments::square(square)?)?))
}

/// Writes a diagram as a position text. `new Game` tells whether it is possible.
/// `rules` give the codes of own pieces. With castling, it writes every right to castle that the board allows.
#[wasm_bindgen(js_name = writeDiagram)]
pub fn write_diagram(
    #[wasm_bindgen(unchecked_param_type = "Diagram")] diagram: JsValue,
    rules: Option<JsString>,
) -> Result<String> {
    let rules = arguments::rules(rules)?;
    let catalogue = rules.catalogue();
    let given: GivenDiagram = arguments::read(&diagram, "diagram")?;
    let units = given.units.iter().map(|unit| unit.resolve(catalogue)).collect::<Result<_>>()?;
    let hands = given.hands.iter().flatten().map(|held| held.resolve(catalogue));
    let hands = hands.collect::<Result<Vec<_>>>()?;
    let size = check_board_size(given.size)?;
    let diagram = crate::Diagram { size, units, turn: given.turn, phase: given.phase };
    Ok(diagram.to_text(&rules, &hands)?)
}

/// `rules` for a board of this size in this phase. Whatever cannot go with those is put back to
/// its default.
#[wasm_bindgen(js_name = fitRules)]
pub fn fit_rules(
    rules: Option<JsString>,
    #[wasm_bindgen(unchecked_param_type = "Pick<Diagram, 'size' | 'phase'>")] board: JsValue,
) -> Result<String> {
    let rules = arguments::rules(rules)?;
    let GivenBoard { size, phase } = arguments::read(&board, "board")?;
    Ok(fitted_rules(&rules, check_board_size(size)?, phase)?.to_string())
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct GivenBoard {
    size: u8,
    phase: Phase,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct GivenDiagram {
    size: u8,
    units: List<GivenUnit>,
    turn: Color,
    phase: Phase,
    hands: Option<List<GivenHeld>>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct GivenUnit {
    square: String,
    color: Color,
    code: String,
    /// Only a pile needs these.
    wazirs: Option<u16>,
    ferzes: Option<u16>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct GivenHeld {
    color: Color,
    code: String,
    count: u32,
}

impl GivenUnit {
    fn resolve(&self, catalogue: &Catalogue) -> Result<(Square, crate::Unit)> {
        let form = match (self.code.as_str(), self.wazirs, self.ferzes) {
            ("pile", Some(wazirs), Some(ferzes)) => Form::Pile(Atoms::new(wazirs, ferzes)),
            ("pile", ..) => {
                return Err(arguments::bad_argument("units", "a pile's wazirs and ferzes").into());
            }
            (code, ..) => Form::Kind(find_kind(code, catalogue)?),
        };
        Ok((self.square.parse()?, crate::Unit { color: self.color, form }))
    }
}

impl GivenHeld {
    fn resolve(&self, catalogue: &Catalogue) -> Result<crate::play::Held> {
        let kind = find_kind(&self.code, catalogue)?;
        Ok(crate::play::Held { color: self.color, kind, count: self.count })
    }
}
