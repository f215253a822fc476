//! Where a stored game starts, and the rules for a board that came without its own.

use super::ReadError;
use super::diagram::Fields;
use crate::catalogue::KindSet;
use crate::play::{Phase, Position};
use crate::rules::{Rules, RulesError, Settings};

const ORTHODOX_CHESS: &str = "size=8,home=2,pawn-steps=2";

/// Reads a position under `rules` fitted to it. An 8×8 FEN without own pieces is orthodox chess,
/// with castling only if `rules` have it.
pub(super) fn fitted_position(text: &str, rules: &Rules) -> Result<Position, ReadError> {
    let Fields { diagram, is_fen, .. } = Fields::read(text, rules.catalogue())?;
    let mut kinds = diagram.units.iter().filter_map(|(_, unit)| unit.kind());
    let is_chess = is_fen && kinds.all(|kind| KindSet::BUILT_IN.contains(kind));
    let rules = match diagram.size {
        8 if is_chess && rules.castling => format!("{ORTHODOX_CHESS},castling=yes").parse()?,
        8 if is_chess => ORTHODOX_CHESS.parse()?,
        size => fitted_rules(rules, size, diagram.phase)?,
    };
    Ok(Position::from_text(rules, text)?)
}

/// The start of an ordinary game of chess.
pub(super) fn chess_start(fen: Option<&str>) -> Result<Position, ReadError> {
    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    fitted_position(fen.unwrap_or(START), &"castling=yes".parse()?)
}

/// The start of a link or a record. Rules that it states are taken as they are.
pub(super) fn start(rules: Option<Rules>, position: Option<&str>) -> Result<Position, ReadError> {
    match (rules, position.filter(|text| !text.trim().is_empty())) {
        (rules, None) => Ok(Position::new(rules.unwrap_or_default())),
        (Some(rules), Some(text)) => Ok(Position::from_text(rules, text)?),
        (None, Some(text)) => fitted_position(text, &Rules::default()),
    }
}

/// Sets the size and the schedule, and puts back to its default whatever cannot go with them.
pub(crate) fn fitted_rules(rules: &Rules, size: u8, phase: Phase) -> Result<Rules, RulesError> {
    let together = phase == Phase::Together;
    let mut settings = Settings::default();
    for (key, value) in rules.settings().changes() {
        let fits = match (key.as_str(), value.as_str()) {
            ("schedule", _) => false,
            ("home", _) => rules.home() <= size / 2,
            ("atoms", "removed") | ("combine-from" | "combine-until", _) => !together,
            ("stones", "none") => !together || rules.drop_turns.is_some(),
            ("combine-turns", "0") => {
                together || phase != Phase::Combine && rules.combine_from.is_some()
            }
            _ => true,
        };
        if fits {
            settings.set(&key, &value)?;
        }
    }
    settings.set("size", &size.to_string())?;
    settings.set("schedule", if together { "together" } else { "phases" })?;
    Rules::new(settings)
}

impl Position {
    /// What a link or a record must say of its start: nothing, if the rules alone give it.
    pub(crate) fn text_unless_initial(&self) -> Option<String> {
        Some(self.to_string())
            .filter(|text| *text != Position::new(self.rules().clone()).to_string())
    }
}
