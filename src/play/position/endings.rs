//! How a phase gives way to the next, and how the game ends.

use super::apply::Edit;
use super::{Position, State};
use crate::board::{ByColor, Color, Square, Unit};
use crate::catalogue::Kind;
use crate::play::memory::Keys;
use crate::play::{CastlingRights, Outcome, Phase, Reason};
use crate::rules::AtomFate;

type Units = Vec<(Square, Unit)>;

/// What the end of a phase did to the board.
#[derive(Default)]
pub(super) struct Changes {
    /// The atoms that territory gave.
    pub filled: Units,
    /// The atoms and piles that left as chess began.
    pub cleared: Units,
}

/// Begins the next phase if this one is over, or ends the game for want of a king.
pub(super) fn advance_phase(edit: &mut Edit) -> Changes {
    let (position, mut changes) = (&*edit.position, Changes::default());
    let (phase, turns) = (position.phase(), position.schedule().combine_turns(&position.rules));
    if !position.schedule().has_run_its_course(&position.rules) {
        return changes;
    } else if phase == Phase::Drop && position.rules.fills_territory {
        changes.filled = fill_territory(edit);
    }
    let position = &*edit.position;
    let could_have_king = |color| position.king_shortfall(color).total() == 0;
    let has_king = |color| position.board.king(color).is_some();
    let may_yet_build = phase == Phase::Drop && turns > 0;
    let kingless = (phase == Phase::Drop).then(|| want_of_king(&could_have_king)).flatten();
    match kingless.or_else(|| want_of_king(&has_king).filter(|_| !may_yet_build)) {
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
        None => changes.cleared = begin_chess(edit),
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
fn want_of_king(survives: &dyn Fn(Color) -> bool) -> Option<Outcome> {
    let winner = match Color::ALL.map(survives) {
        [true, true] => return None,
        [true, false] => Some(Color::White),
        [false, true] => Some(Color::Black),
        [false, false] => None,
    };
    Some(Outcome { winner, reason: Reason::NoKing })
}

pub(super) fn begin_chess(edit: &mut Edit) -> Units {
    let Position { rules, board, state, .. } = edit.position;
    *state = State::new(Phase::Chess, Color::White);
    state.schedule.grace = ByColor::from_fn(|_| rules.grace);
    for color in Color::ALL.into_iter().filter(|_| !rules.shogi) {
        state.chess.enlist(board, color);
    }
    state.chess.castling = CastlingRights::all(rules, board);
    clear_atoms(edit)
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
        position: is_chess.then(|| position.chess().repetition_key()),
        is_check: (is_chess && position.rules.shogi).then(|| position.is_check()),
    };
    position.memory.add(keys);
    keys
}

/// The endings of chess, in their order of precedence.
pub(super) fn chess_outcome(position: &Position) -> Option<Outcome> {
    let (schedule, chess) = (position.schedule(), position.chess());
    let shogi = position.rules.shogi;
    if !schedule.is_turn_of_chess() {
        None
    } else if chess.count_moves() == 0 && position.drops().legal().next().is_none() {
        let is_check = position.is_check();
        let reason = if is_check { Reason::Checkmate } else { Reason::Stalemate };
        Some(Outcome { winner: (is_check || shogi).then_some(!schedule.turn), reason })
    } else if lacks_material(position) {
        Some(Outcome::draw(Reason::Material))
    } else if position.memory.positions.count(chess.repetition_key()) >= 3 + u32::from(shogi) {
        let checked = |winner| Outcome { winner: Some(winner), reason: Reason::PerpetualCheck };
        // Without shogi nothing is noted, and both count as having checked throughout.
        Some(match position.memory.perpetual_checks() {
            [true, false] => checked(schedule.turn),
            [false, true] => checked(!schedule.turn),
            _ => Outcome::draw(Reason::Repetition),
        })
    } else {
        schedule.is_quiet_too_long(&position.rules).then_some(Outcome::draw(Reason::Quiet))
    }
}

fn lacks_material(position @ Position { rules, board, .. }: &Position) -> bool {
    let may_combine = |color| position.schedule().may_combine(rules, color);
    let atoms_are_harmless =
        rules.atoms != AtomFate::Capture && !Color::ALL.into_iter().any(may_combine);
    let squares = Color::ALL.iter().flat_map(|&color| board.occupied(color));
    let mut units = squares.map(|&square| board.cell(square));
    !position.drops_are_open()
        && Color::ALL.into_iter().all(|color| board.kinds_in_hand(color).is_empty())
        && units.all(|unit| unit.is(Kind::King) || atoms_are_harmless && unit.is_atom_or_pile())
}
