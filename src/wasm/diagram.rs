//! Boards that need not be possible, for editors and still pictures.

use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, field, to_js};
use super::view::{Held, Reach, Unit, held, units};
use crate::notation::{Fields, fitted_rules, write_hands};
use crate::{Atoms, Catalogue, Color, Form, Phase, Position, Square};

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
        /// The pieces in hand, if there are any.
        #[tsify(optional)]
        #[serde(skip_serializing_if = "Option::is_none")]
        hands: Option<Vec<Held>>,
    }
}

/// Reads the board, side and phase of a position text or a FEN, without judging them.
/// `rules` give the codes of own pieces, and all costs.
#[wasm_bindgen(js_name = readDiagram, unchecked_return_type = "Diagram")]
pub fn read_diagram(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rules: JsValue,
) -> Result<JsValue> {
    let rules = convert::rules(&rules)?;
    let fields = Fields::read(&convert::text(&text, "text")?, rules.catalogue())?;
    let diagram = &fields.diagram;
    Ok(to_js(&Diagram {
        size: diagram.size,
        units: units(&diagram.units, &rules),
        turn: diagram.turn.name(),
        phase: diagram.phase.into(),
        castling: Some(fields.has_castling()),
        hands: fields
            .hands(rules.catalogue())
            .filter(|hands| !hands.is_empty())
            .map(|hands| held(&hands, &rules)),
    }))
}

/// Where the unit on a square of a diagram could go in chess.
#[wasm_bindgen(js_name = diagramReach, unchecked_return_type = "Reach")]
pub fn diagram_reach(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] square: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rules: JsValue,
) -> Result<JsValue> {
    let rules = convert::rules(&rules)?;
    let diagram = Fields::read(&convert::text(&text, "text")?, rules.catalogue())?.diagram;
    let rules = fitted_rules(&rules, diagram.size, Phase::Chess)?;
    Ok(to_js(&Reach::from(diagram.reach(&rules, convert::square(&square)?)?)))
}

/// Writes a diagram as a position text. `new Game` tells whether it is possible.
/// `rules` give the codes of own pieces. With castling, it writes every right to castle that the board allows.
#[wasm_bindgen(js_name = writeDiagram)]
pub fn write_diagram(
    #[wasm_bindgen(unchecked_param_type = "Diagram")] diagram: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rules: JsValue,
) -> Result<String> {
    let rules = convert::rules(&rules)?;
    let catalogue = rules.catalogue();
    let hands = Some(field(&diagram, "hands")).filter(|hands| !hands.is_null_or_undefined());
    let hands =
        hands.map(|hands| convert::list(&hands, "hands", |held| read_held(held, catalogue)));
    let hands = write_hands(&hands.transpose()?.unwrap_or_default(), catalogue);
    let diagram = crate::Diagram {
        size: convert::size(&diagram)?,
        units: convert::list(&field(&diagram, "units"), "units", |unit| {
            read_unit(unit, catalogue)
        })?,
        turn: read_color(&field(&diagram, "turn"))?,
        phase: read_phase(&diagram)?,
    };
    diagram.check_squares()?;
    let position = Position::from_diagram(rules.clone(), diagram.clone());
    let rights = convert::texts(
        position
            .map(|start| start.state().chess.castling.squares(start.board()))
            .unwrap_or_default(),
    );
    let diagram = catalogue.spell(&diagram);
    Ok(match hands {
        Some(hands) => format!("{diagram} hands={hands}"),
        None if rights.is_empty() => diagram.to_string(),
        None => format!("{diagram} castle={}", rights.join(",")),
    })
}

/// `rules` for a board of this size in this phase. Whatever cannot go with those is put back to
/// its default.
#[wasm_bindgen(js_name = fitRules)]
pub fn fit_rules(
    #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Pick<Diagram, 'size' | 'phase'>")] board: JsValue,
) -> Result<String> {
    Ok(fitted_rules(&convert::rules(&rules)?, convert::size(&board)?, read_phase(&board)?)?
        .to_string())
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

fn read_held(value: &JsValue, catalogue: &Catalogue) -> Result<crate::play::Held> {
    let count = convert::whole_number(&field(value, "count"));
    let count = count.ok_or_else(|| Refusal::bad_argument("count", "a whole number"))?;
    Ok(crate::play::Held {
        color: read_color(&field(value, "color"))?,
        kind: convert::kind(&field(value, "code"), catalogue)?,
        count,
    })
}

fn read_unit(value: &JsValue, catalogue: &Catalogue) -> Result<(Square, crate::Unit)> {
    let count = |name| {
        let count = convert::whole_number(&field(value, name)).filter(|&count| count <= 99);
        count
            .map(|count| count as u16)
            .ok_or_else(|| Refusal::bad_argument(name, "a small whole number"))
    };
    let code = field(value, "code");
    let form = match code.as_string().as_deref() {
        Some("pile") => Form::Pile(Atoms::new(count("wazirs")?, count("ferzes")?)),
        _ => Form::Kind(convert::kind(&code, catalogue)?),
    };
    Ok((
        convert::square(&field(value, "square"))?,
        crate::Unit { color: read_color(&field(value, "color"))?, form },
    ))
}
