//! Boards that need not be possible, for editors and still pictures.

use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, field, to_js};
use super::view::{Unit, units};
use crate::notation::fitted_rules;
use crate::{Atoms, Color, Form, Phase, Position, Rules, Square};

js_data! {
    /// Units on a board, a side and a phase, possible or not.
    pub struct Diagram {
        size: u8,
        units: Vec<Unit>,
        #[tsify(type = "Color")]
        turn: &'static str,
        #[tsify(type = "Phase")]
        phase: &'static str,
        /// Whether the text was a FEN with castling rights, which only `castling=yes` keeps.
        #[tsify(optional)]
        castling: Option<bool>,
    }
}

/// Reads the board, side and phase of a position text or a FEN, without judging them.
#[wasm_bindgen(js_name = readDiagram, unchecked_return_type = "Diagram")]
pub fn read_diagram(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<JsValue> {
    let text = convert::text(&text, "text")?;
    let diagram: crate::Diagram = text.parse()?;
    Ok(to_js(&Diagram {
        size: diagram.size,
        units: units(&diagram.units, &Rules::default()),
        turn: diagram.turn.name(),
        phase: diagram.phase.into(),
        castling: Some(Position::text_has_castling(&text)),
    }))
}

/// Writes a diagram as a position text. `new Game` tells whether it is possible.
/// Under `rules` with castling, it gives every right to castle that the board allows.
#[wasm_bindgen(js_name = writeDiagram)]
pub fn write_diagram(
    #[wasm_bindgen(unchecked_param_type = "Diagram")] diagram: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rules: JsValue,
) -> Result<String> {
    let diagram = crate::Diagram {
        size: read_size(&diagram)?,
        units: convert::list(&field(&diagram, "units"), "units", read_unit)?,
        turn: read_color(&field(&diagram, "turn"))?,
        phase: read_phase(&diagram)?,
    };
    diagram.check_squares()?;
    let position = Position::from_diagram(convert::rules(&rules)?, diagram.clone());
    let rights = convert::texts(position.map(|start| start.castling_rights()).unwrap_or_default());
    Ok(format!("{diagram}{}{}", if rights.is_empty() { "" } else { " castle=" }, rights.join(",")))
}

/// `rules` for a board of this size in this phase. Whatever cannot go with those is put back to
/// its default.
#[wasm_bindgen(js_name = fitRules)]
pub fn fit_rules(
    #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Pick<Diagram, 'size' | 'phase'>")] board: JsValue,
) -> Result<String> {
    Ok(fitted_rules(&convert::rules(&rules)?, read_size(&board)?, read_phase(&board)?)?.to_string())
}

fn read_size(diagram: &JsValue) -> Result<u8> {
    let size =
        convert::whole_number(&field(diagram, "size")).filter(|size| (5..=19).contains(size));
    Ok(size.ok_or_else(|| Refusal::bad_argument("size", "a whole number from 5 to 19"))? as u8)
}

fn read_phase(diagram: &JsValue) -> Result<Phase> {
    let phase = convert::text(&field(diagram, "phase"), "phase")?.parse();
    phase.map_err(|_| Refusal::bad_argument("phase", "drop, combine, chess or together"))
}

fn read_color(value: &JsValue) -> Result<Color> {
    let name = value.as_string();
    let color = Color::ALL.into_iter().find(|&color| name.as_deref() == Some(color.name()));
    color.ok_or_else(|| Refusal::bad_argument("color", "white or black"))
}

fn read_unit(value: &JsValue) -> Result<(Square, crate::Unit)> {
    let count = |name| {
        let count = convert::whole_number(&field(value, name)).filter(|&count| count <= 99);
        count
            .map(|count| count as u16)
            .ok_or_else(|| Refusal::bad_argument(name, "a small whole number"))
    };
    let code = field(value, "code");
    let form = match code.as_string().as_deref() {
        Some("pile") => Form::Pile(Atoms::new(count("wazirs")?, count("ferzes")?)),
        _ => Form::Kind(convert::kind(&code)?),
    };
    Ok((
        convert::square(&field(value, "square"))?,
        crate::Unit { color: read_color(&field(value, "color"))?, form },
    ))
}
