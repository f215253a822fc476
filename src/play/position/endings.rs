//! How a phase gives way to the next, and how the game ends.

use super::apply::Edit;
use super::{Position, State};
use crate::board::{ByColor, Color, Square, Unit};
use crate::catalogue::{Kind, PieceSet};
use crate::play::memory::{Keys, Visit};
use crate::play::{CastlingRights, LineUp, Outcome, Phase, Reason};
use crate::rules::{AtomFate, Promotion};

type Units = Vec<(Square, Unit)>;

/// What the end of a phase did to the board.
#[derive(Default)]
pub(super) struct Changes {
    /// The atoms that territory gave.
    pub filled: Units,
    /// The atoms and piles that left as chess began.
    pub cleared: Units,
    pub line_up: Option<LineUp>,
}

/// Begins the next phase if this one is over, or ends the game for want of a king.
pub(super) fn advance_phase(edit: &mut Edit) -> Changes {
    let mut changes = Changes::default();
    let position = &*edit.position;
    let phase = position.phase();
    let turns = position.schedule().combine_turns(&position.rules);
    if !position.schedule().has_run_its_course(&position.rules) {
        return changes;
    }
    if phase == Phase::Drop && position.rules.fills_territory {
        changes.filled = fill_territory(edit);
    }
    let position = &*edit.position;
    let could_have_king = |color| position.king_shortfall(color).total() == 0;
    let has_king = |color| position.board.king(color).is_some();
    let may_yet_build = phase == Phase::Drop && turns > 0;
    let mut outcome = None;
    if phase == Phase::Drop {
        outcome = want_of_king(could_have_king);
    }
    if outcome.is_none() && !may_yet_build {
        outcome = want_of_king(has_king);
    }
    match outcome {
        Some(outcome) => {
            // The position stays in its drop phase, and would be filled again whenever it is read.
            edit.take_all(&Vec::from_iter(changes.filled.drain(..).map(|(point, _)| point)));
            edit.end(outcome);
        }
        None if may_yet_build => {
            let Position { rules, state, .. } = edit.position;
            *state = State::new(Phase::Combine, Color::White);
            state.schedule.auto_turns = rules.combine_turns.is_none().then_some(turns);
            state.schedule.grant_extra_turn(rules);
        }
        None if phase == Phase::Together => {}
        None => changes = Changes { filled: changes.filled, ..begin_chess(edit) },
    }
    changes
}

/// A point stays empty if its atom would break the truce.
fn fill_territory(edit: &mut Edit) -> Units {
    let mut atoms = edit.position.territory();
    atoms.retain(|&atom| {
        edit.put_all(&[atom]);
        let keeps_truce = edit.position.attacks().check_kings(edit.position.schedule()).is_ok();
        if !keeps_truce {
            edit.take_all(&[atom.0]);
        }
        keeps_truce
    });
    atoms
}

/// The ending, unless both sides pass the test.
fn want_of_king(survives: impl Fn(Color) -> bool) -> Option<Outcome> {
    let winner = match Color::ALL.map(survives) {
        [true, true] => return None,
        [true, false] => Some(Color::White),
        [false, true] => Some(Color::Black),
        [false, false] => None,
    };
    Some(Outcome { winner, reason: Reason::NoKing })
}

pub(super) fn begin_chess(edit: &mut Edit) -> Changes {
    let Position { rules, board, .. } = &*edit.position;
    let line_up = rules.lines_up.then(|| LineUp::of(rules, board));
    let cleared = clear_atoms(edit);
    if let Some(line_up) = &line_up {
        edit.take_all(&Vec::from_iter(line_up.pieces.iter().map(|piece| piece.from)));
        edit.put_all(&Vec::from_iter(line_up.units()));
    }

    let Position { rules, board, state, .. } = edit.position;
    *state = State::new(Phase::Chess, Color::White);
    state.schedule.grace = ByColor::from_fn(|_| rules.grace);
    if rules.promotion != Promotion::Zone {
        for color in Color::ALL {
            state.chess.enlist(board, color);
        }
    }
    state.chess.castling = CastlingRights::all(rules, board);
    Changes { filled: Vec::new(), cleared, line_up }
}

pub(super) fn clear_atoms(edit: &mut Edit) -> Units {
    let Position { rules, board, .. } = &*edit.position;
    let leaves =
        |&at: &Square| rules.atoms == AtomFate::Removed && board.cell(at).is_atom_or_pile();
    edit.take_all(&Vec::from_iter(board.squares().filter(leaves)))
}

/// Notes the board for superko and the position for repetition, where those apply.
pub(super) fn remember(position: &mut Position) -> Keys {
    let superko = position.rules.superko && position.drops_are_open();
    let is_chess = position.schedule().is_turn_of_chess();
    let keys = Keys {
        board: superko.then(|| position.board.color_fingerprint()),
        position: is_chess.then(|| Visit {
            key: position.chess().repetition_key(),
            is_check: position.is_check(),
        }),
    };
    position.memory.add(keys);
    keys
}

/// The endings of chess, in their order of precedence.
pub(super) fn chess_outcome(position: &Position) -> Option<Outcome> {
    let schedule = position.schedule();
    let chess = position.chess();
    if !schedule.is_turn_of_chess() {
        return None;
    }
    if chess.count_moves() == 0 && position.drops().legal().next().is_none() {
        return Some(without_a_move(position));
    }
    let automatic = || match lacks_material(position) {
        true => Some(Outcome::draw(Reason::Material)),
        false => repetition(position),
    };
    let outcome = if position.rules.draws_are_claimed { None } else { automatic() };
    outcome.or_else(|| {
        schedule.is_quiet_too_long(&position.rules).then_some(Outcome::draw(Reason::Quiet))
    })
}

fn without_a_move(position: &Position) -> Outcome {
    match position.rules.set() {
        _ if position.is_check() => Outcome::win(!position.turn(), Reason::Checkmate),
        PieceSet::Chess => Outcome::draw(Reason::Stalemate),
        PieceSet::Shogi => Outcome::win(!position.turn(), Reason::Stalemate),
    }
}

fn repetition(position: &Position) -> Option<Outcome> {
    let times = position.memory.positions.count(position.chess().repetition_key());
    match position.rules.set() {
        PieceSet::Chess => (times >= 3).then_some(Outcome::draw(Reason::Repetition)),
        PieceSet::Shogi => (times >= 4).then(|| match position.memory.perpetual_checks() {
            [true, false] => Outcome::win(position.turn(), Reason::PerpetualCheck),
            [false, true] => Outcome::win(!position.turn(), Reason::PerpetualCheck),
            _ => Outcome::draw(Reason::Repetition),
        }),
    }
}

fn lacks_material(position: &Position) -> bool {
    Color::ALL.into_iter().all(|color| has_bare_king(position, color))
}

/// Whether a side has nothing that could ever give check.
pub(super) fn has_bare_king(
    position @ Position { rules, board, .. }: &Position,
    color: Color,
) -> bool {
    let may_combine = |color| position.schedule().may_combine(rules, color);
    let atoms_are_harmless =
        rules.atoms != AtomFate::Capture && !Color::ALL.into_iter().any(may_combine);
    let mut units = board.occupied(color).iter().map(|&square| board.cell(square));
    !position.drops_are_open()
        && board.kinds_in_hand(color).is_empty()
        && units.all(|unit| unit.is(Kind::King) || atoms_are_harmless && unit.is_atom_or_pile())
}
