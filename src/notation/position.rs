//! A position's text: its diagram, then `key=value` for each counter that is not at its default.

use std::fmt;

use super::diagram::{Fields, read_hands, write_hands};
use super::fen;
use super::text::excerpt;
use crate::board::{ByColor, Color, Square};
use crate::catalogue::{Catalogue, KindSet, Spell};
use crate::play::{
    DEFAULT_COMBINE_TURNS, Ko, Outcome, Phase, Position, PositionError, PositionSyntax, Reason,
    Setup,
};
use crate::rules::{Promotion, Rules};

/// The `end` of a game in which time ran out against a bare king.
const TIME_DRAW: &str = "time-draw";
/// Ends the `end` of a game that the side not to move has lost.
const OUT_OF_TURN: &str = "-out-of-turn";
/// The version of the fields. A text that names none has this one.
const VERSION: &str = "1";
/// Far above any real count, and far below overflow.
const MAX_COUNT: u32 = 1_000_000;

impl Position {
    /// Under `line-up=yes`, the text of the position with which chess would begin now. `None` once
    /// it has begun. The text can be opened only if both sides have their kings.
    pub fn line_up_text(&self) -> Option<String> {
        self.line_up()?;
        let mut chess = self.clone();
        chess.rehearse_chess(Color::White);
        Some(chess.to_string())
    }

    /// Reads a position's text, an SFEN, or an ordinary chess FEN or EPD line. Their castling rights are
    /// dropped unless the rules say `castling=yes`.
    ///
    /// Like a FEN, the text does not say which positions came before, so the count of repetitions
    /// starts afresh. Everything else goes on exactly.
    pub fn from_text(rules: Rules, text: &str) -> Result<Position, PositionError> {
        let Fields { diagram, is_fen, rest, .. } = Fields::read(text, rules.catalogue())?;
        let mut setup = Setup::new(diagram, &rules);
        if is_fen {
            fen::read_fields(&mut setup, &rules, &rest)?;
        } else {
            read_fields(&mut setup, rules.catalogue(), &rest)?;
        }
        setup.into_position(rules)
    }

    /// Whether a text is a FEN that gives castling rights, which only `castling=yes` keeps.
    pub fn text_has_castling(text: &str) -> bool {
        Fields::read(text, Catalogue::built_in()).is_ok_and(|fields| fields.has_castling())
    }

    /// The value of the field `castle`, unless nobody may.
    pub(super) fn castling_field(&self) -> Option<String> {
        let squares = self.state().chess.castling.squares(self.board());
        list(squares.iter().map(Square::to_string).collect())
    }
}

fn list(items: Vec<String>) -> Option<String> {
    (!items.is_empty()).then(|| items.join(","))
}

fn read_fields(
    setup: &mut Setup,
    catalogue: &Catalogue,
    fields: &[String],
) -> Result<(), PositionSyntax> {
    let fields: Vec<_> = fields.iter().map(|field| field.to_ascii_lowercase()).collect();
    if let Some(version) = fields
        .iter()
        .find_map(|field| field.strip_prefix("v="))
        .filter(|&version| version != VERSION)
    {
        return Err(PositionSyntax::LaterVersion { version: excerpt(version) });
    }
    // Where the drop turns are known, `combine-turns=auto` follows from them.
    if setup.state.schedule.phase == Phase::Drop
        && fields.iter().any(|field| field.starts_with("turns="))
    {
        setup.state.schedule.auto_turns = None;
    }
    for field in &fields {
        let (key, value) = field.split_once('=').unwrap_or((field, ""));
        read_field(setup, catalogue, key, value)
            .ok_or_else(|| PositionSyntax::BadField { text: excerpt(field) })?;
    }
    Ok(())
}

fn read_field(setup: &mut Setup, catalogue: &Catalogue, key: &str, value: &str) -> Option<()> {
    let state = &mut setup.state;
    match key {
        "v" => {}
        "turns" => state.schedule.turns = by_color(value, count)?,
        "stones" => state.schedule.stones = count(value)?,
        "auto" => state.schedule.auto_turns = Some(count(value)?),
        "passes" => state.schedule.passes = value.parse().ok().filter(|&passes| passes <= 2)?,
        "quiet" => state.schedule.quiet = count(value)?,
        "pair" => state.schedule.first_stone = Some(value.parse().ok()?),
        "ko" => state.drops.kos = kos(value)?,
        "new-ko" => state.drops.new_kos = kos(value)?,
        "grace" => state.schedule.grace = by_color(value, |left| left.parse().ok())?,
        "ep" => state.chess.long_advance = Some(two_squares(value)?),
        "retaliate" => state.chess.retaliation = Some(value.parse().ok()?),
        "castle" => {
            setup.castling_rights =
                Some(value.split(',').map(|square| square.parse().ok()).collect::<Option<_>>()?)
        }
        "army" => state.chess.armies = by_color(value, |codes| army(codes, catalogue))?,
        "boards" => {
            setup.earlier_boards = value
                .split(',')
                .map(|hex| u64::from_str_radix(hex, 16).ok())
                .collect::<Option<_>>()?
        }
        "hands" => setup.hands = read_hands(value, catalogue)?,
        "end" if value == TIME_DRAW => state.schedule.outcome = Some(Outcome::draw(Reason::Time)),
        "end" => {
            let name = value.strip_suffix(OUT_OF_TURN);
            let turn = state.schedule.turn;
            let reason = name.unwrap_or(value).parse().ok().filter(|&reason| is_written(reason))?;
            let winner = match (reason, name) {
                (Reason::Resignation | Reason::PerpetualCheck, Some(_)) => Some(turn),
                (_, Some(_)) => return None,
                (Reason::Repetition | Reason::Agreement, _) => None,
                _ => Some(!turn),
            };
            state.schedule.outcome = Some(Outcome { winner, reason });
        }
        _ => return None,
    }
    Some(())
}

/// The endings that a position does not show by itself.
fn is_written(reason: Reason) -> bool {
    matches!(
        reason,
        Reason::Repetition
            | Reason::Resignation
            | Reason::Agreement
            | Reason::Time
            | Reason::PerpetualCheck
    )
}

pub(super) fn count(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&count| count <= MAX_COUNT)
}

fn by_color<T: Copy>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<ByColor<T>> {
    let (white, black) = text.split_once(',')?;
    let values = [read(white)?, read(black)?];
    Some(ByColor::from_fn(|color| values[color as usize]))
}

fn two_squares(text: &str) -> Option<(Square, Square)> {
    let (first, second) = text.split_once('-')?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

fn kos(text: &str) -> Option<[Option<Ko>; 2]> {
    let ko = |text| two_squares(text).map(|(point, stone)| Ko { point, stone });
    Some(match text.split_once(',') {
        Some((first, second)) => [Some(ko(first)?), Some(ko(second)?)],
        None => [Some(ko(text)?), None],
    })
}

fn army(text: &str, catalogue: &Catalogue) -> Option<KindSet> {
    if text == "-" {
        Some(KindSet::NONE)
    } else {
        text.split('.').map(|code| catalogue.find(code)).collect()
    }
}

/// Writes the text that [`Position::from_text`] reads.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let state = self.state();
        let diagram = self.diagram();
        let catalogue = self.rules().catalogue();
        diagram.spell(catalogue, f)?;
        let unstated = Setup::new(diagram, self.rules()).state;
        let mut field = |key: &str, value: Option<String>| {
            value.map_or(Ok(()), |value| write!(f, " {key}={value}"))
        };
        let both = |value: &dyn Fn(Color) -> String| Color::ALL.map(value).join(",");
        // A counter read at the limit may have gone on since.
        let number = |count: u32| count.min(MAX_COUNT).to_string();
        let positive = |count: u32| (count > 0).then(|| number(count));
        let kos = |kos: [Option<Ko>; 2]| {
            list(kos.iter().flatten().map(|ko| format!("{}-{}", ko.point, ko.stone)).collect())
        };
        let can_drop = matches!(state.schedule.phase, Phase::Drop | Phase::Together);

        field("hands", write_hands(&self.held().unwrap_or_default(), catalogue))?;
        let counts_drop_turns = state.schedule.phase == Phase::Drop;
        let has_turns = counts_drop_turns || state.schedule.turns != unstated.schedule.turns;
        field("turns", has_turns.then(|| both(&|color| number(state.schedule.turns[color]))))?;
        field(
            "stones",
            (can_drop && state.schedule.stones != unstated.schedule.stones)
                .then(|| number(state.schedule.stones)),
        )?;
        let auto = state
            .schedule
            .auto_turns
            .filter(|&turns| counts_drop_turns || turns != DEFAULT_COMBINE_TURNS);
        field("auto", auto.map(number))?;
        field("passes", positive(state.schedule.passes.into()))?;
        field(
            "quiet",
            positive(if state.schedule.phase == Phase::Combine { 0 } else { state.schedule.quiet }),
        )?;
        field("pair", state.schedule.first_stone.map(|stone| stone.to_string()))?;
        field("ko", kos(state.drops.kos))?;
        field("new-ko", kos(state.drops.new_kos))?;
        field(
            "grace",
            (state.schedule.grace != unstated.schedule.grace)
                .then(|| both(&|color| state.schedule.grace[color].to_string())),
        )?;

        let is_live = self.chess().fleeting_captures().next().is_some();
        field(
            "ep",
            state.chess.long_advance.filter(|_| is_live).map(|(from, to)| format!("{from}-{to}")),
        )?;
        field(
            "retaliate",
            state.chess.retaliation.filter(|_| is_live).map(|square| square.to_string()),
        )?;

        field("castle", self.castling_field())?;

        let is_on_board = |color| {
            state.chess.armies[color]
                == unstated.chess.armies[color].intersection(KindSet::PROMOTIONS)
        };
        let has_army = !state.schedule.phase.is_before_chess()
            && self.rules().promotion == Promotion::Army
            && !Color::ALL.into_iter().all(is_on_board);
        field(
            "army",
            has_army.then(|| both(&|color| write_army(state.chess.armies[color], catalogue))),
        )?;

        let boards =
            if self.drops_are_open() { self.memory().boards.sorted_keys() } else { Vec::new() };
        let present = self.board().color_fingerprint();
        field(
            "boards",
            list(
                boards
                    .iter()
                    .filter(|&&board| board != present)
                    .map(|board| format!("{board:x}"))
                    .collect(),
            ),
        )?;
        field(
            "end",
            state.schedule.outcome.filter(|outcome| is_written(outcome.reason)).map(
                |Outcome { winner, reason }| match winner {
                    Some(color) if color == state.schedule.turn => format!("{reason}{OUT_OF_TURN}"),
                    None if reason == Reason::Time => TIME_DRAW.to_owned(),
                    _ => reason.to_string(),
                },
            ),
        )
    }
}

fn write_army(army: KindSet, catalogue: &Catalogue) -> String {
    if army.is_empty() { "-".to_owned() } else { catalogue.codes(army, ".") }
}
