//! Where a stored game starts, and the rules for a board that came without its own.

use super::ReadError;
use super::diagram::Fields;
use super::error::{ReadFault, Unplayable};
use crate::catalogue::{KindSet, PieceSet};
use crate::game::{Game, NoteError};
use crate::play::{Phase, Position};
use crate::rules::{BEFORE_CHESS, Rules, RulesError, Settings};

const ORTHODOX_CHESS: &str = "size=8,home=2,pawn-steps=2";

/// Reads a position under `rules` fitted to it. An 8×8 FEN without own pieces is orthodox chess,
/// with castling only if `rules` have it, and an SFEN is ordinary shogi.
pub(super) fn fitted_position(text: &str, given: &Rules) -> Result<Position, ReadError> {
    // A FEN is chess, whatever the rules at hand.
    let mut rules = with_set(given, PieceSet::Chess)?;
    let fields = Fields::read(text, rules.catalogue())?;
    let Fields { diagram, is_fen, is_sfen, .. } = &fields;
    let kinds: KindSet = diagram.units.iter().filter_map(|(_, unit)| unit.kind()).collect();
    let is_chess = *is_fen && kinds.without(KindSet::BUILT_IN).is_empty();
    let has_hands = fields.hands(rules.catalogue()).is_some_and(|hands| !hands.is_empty());
    let is_either = !is_fen && kinds.without(given.catalogue().kinds()).is_empty();
    if has_hands
        || !kinds.intersection(KindSet::SHOGI).is_empty()
        || is_either && given.set() == PieceSet::Shogi
    {
        rules = with_set(given, PieceSet::Shogi)?;
    }
    let rules = match diagram.size {
        size if *is_sfen => format!("size={size},home={},set=shogi", size / 3).parse()?,
        8 if is_chess && rules.castling => format!("{ORTHODOX_CHESS},castling=yes").parse()?,
        8 if is_chess => ORTHODOX_CHESS.parse()?,
        size => fitted_rules(&rules, size, diagram.phase)?,
    };
    Ok(Position::from_text(rules, text)?)
}

/// The rules with one set or the other, and without whatever cannot go with a change to it.
fn with_set(rules: &Rules, set: PieceSet) -> Result<Rules, RulesError> {
    if rules.set() == set {
        return Ok(rules.clone());
    }
    let mut settings = Settings::default();
    for (key, value) in rules.settings().changes() {
        let is_own = ["piece.", "name."].iter().any(|option| key.starts_with(option));
        let is_own_cost = key.strip_prefix("cost.").is_some_and(|code| {
            settings
                .catalogue()
                .find(code)
                .is_some_and(|kind| settings.catalogue().own_kinds().contains(kind))
        });
        let is_neutral = !key.contains('.')
            && !["set", "schedule", "castling", "sliders", "pawn-steps", "promotion"]
                .contains(&&*key);
        if is_own || is_own_cost || is_neutral {
            settings.set(&key, &value)?;
        }
    }
    settings.set("set", &set.to_string())?;
    Rules::new(settings)
}

/// The start of an ordinary game of chess.
pub(super) fn chess_start(fen: Option<&str>) -> Result<Position, ReadError> {
    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    fitted_position(fen.unwrap_or(START), &"castling=yes".parse()?)
}

/// Replays another program's game. There a draw must be claimed, so if the game goes on past one, or
/// has another result, it is replayed under rules that let it.
pub(super) fn or_playing_on(
    start: Position,
    replay: impl Fn(Position) -> Result<Game, ReadError>,
) -> Result<Game, ReadError> {
    let replayed = replay(start.clone());
    let Err(
        ReadFault::IllegalAction(Unplayable::AfterDraw { .. })
        | ReadFault::Note(NoteError::WrongResult { actual: "1/2-1/2", .. }),
    ) = replayed.as_ref().map_err(|error| &*error.fault)
    else {
        return replayed;
    };
    let rules = format!("{},draws=claimed,quiet-turns=1000", start.rules()).parse()?;
    replay(Position::from_text(rules, &start.to_string())?)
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
            ("set", _) => !together,
            ("home", _) => rules.home() <= size / 2,
            ("atoms", "removed") | ("combine-from" | "combine-until", _) => !together,
            (key, _) if BEFORE_CHESS.contains(&key) => !together,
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
    if rules.lines_up && settings.get("home").as_deref() == Some("1") && !together {
        settings.set("home", "2")?;
    }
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
