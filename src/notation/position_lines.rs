//! Positions as other programs write them: a line of EPD, or the `position` command of UCI or USI
//! with its moves.

use super::error::{Place, Unplayable};
use super::fit::{chess_start, fitted_position, or_playing_on};
use super::sfen::{self, Usi};
use super::text::{excerpt, head, plain, skip_blanks, until};
use super::{ReadError, record};
use crate::game::Game;
use crate::play::Position;
use crate::rules::Rules;

/// Enough of a line to tell whether a position begins there.
const HEAD_LENGTH: usize = 2_000;

/// Whether a text begins with a board, or with the words that announce one.
pub(super) fn begins_position(text: &str) -> bool {
    sfen::is_announced(text)
        || after_fen_words(text).is_some()
        || starts_with_board(text) && !until(text, &[' ']).contains('#')
}

/// Whether three ranks or more come before anything that a board cannot hold.
fn starts_with_board(text: &str) -> bool {
    let is_rank = |rank: &str| {
        let rank = rank.trim();
        !rank.is_empty()
            && rank.chars().all(|c| c.is_ascii_alphanumeric() || "{}+".contains(c))
            && rank.matches('{').count() == rank.matches('}').count()
    };
    text.trim_start_matches('"').split('/').take(3).filter(|rank| is_rank(rank)).count() == 3
}

fn after_fen_words(text: &str) -> Option<&str> {
    text.strip_prefix("position ").unwrap_or(text).strip_prefix("fen ")
}

/// The text from each position after the first on.
pub(super) fn later_positions(text: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(text), |position| next_position(position)).skip(1)
}

/// The text from its second position on. One position may be wrapped over lines, so the next can
/// begin only once this one has its side to move.
fn next_position(text: &str) -> Option<&str> {
    let is_side = |word: &str| {
        ["w", "b", "white", "black", "startpos"].iter().any(|side| word.eq_ignore_ascii_case(side))
    };
    let mut has_side = false;
    let mut rest = text;
    while !rest.is_empty() {
        let line = until(rest, &['\r', '\n']);
        if has_side && begins_position(&plain(head(line, HEAD_LENGTH))) {
            return Some(rest);
        }
        has_side = has_side || line.split([' ', '\t', '_']).any(is_side);
        rest = skip_blanks(&rest[line.len()..]);
    }
    None
}

/// EPD names a position by its operation `id`.
pub(super) fn listed_tags(text: &str) -> Vec<(String, String)> {
    let id = text.split_once("id \"").map(|(_, id)| until(id, &['"']));
    Vec::from_iter(id.map(|id| ("Event".to_owned(), id.to_owned())))
}

/// Opens a position, and plays any moves after it.
pub(super) fn open(text: &str, rules: &Rules) -> Result<Game, ReadError> {
    // A position copied out of a URL has `_` for each space.
    let text = plain(&text.replace('_', " "));
    let (position, moves) = sfen::split_moves(&text);
    let position = after_fen_words(position).unwrap_or(position).trim();
    // UCI and USI both say `startpos`, and only the moves tell them apart.
    let is_uci = moves.split_whitespace().next().is_some_and(|first| Usi::parse(first).is_none());
    let start = if is_uci && position.ends_with("startpos") {
        chess_start(None)?
    } else if Position::text_has_castling(position) {
        fitted_position(position, &with_castling(rules))?
    } else {
        fitted_position(position, rules)?
    };
    or_playing_on(start, |start| {
        let mut game = Game::from(start);
        for (word, number) in moves.split_whitespace().zip(1..) {
            play_word(&mut game, word).map_err(|error| error.at(Place::Move { number }))?;
        }
        Ok(game)
    })
}

/// Rules that cannot have castling, as in shogi, say nothing about a FEN either.
fn with_castling(rules: &Rules) -> Rules {
    let mut settings = rules.settings().clone();
    let changed = settings.set("castling", "yes").and_then(|()| Rules::new(settings));
    changed.or_else(|_| "castling=yes".parse()).unwrap_or_default()
}

fn play_word(game: &mut Game, word: &str) -> Result<(), ReadError> {
    let action = game.position().parse_action(word)?;
    record::check_undrawn(game, word)?;
    game.play(&action).map_err(|why| Unplayable::Illegal { action: excerpt(word), why })?;
    Ok(())
}
