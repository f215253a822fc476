//! The one way from an unchecked arrangement to a [`Position`].

use super::apply::Edit;
use super::endings::clear_atoms;
use super::{Position, Reach, State};
use crate::board::{Board, ByColor, Cell, Color, Form, Offset, Square, SquareSet, Unit};
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::chess::check_standing;
use crate::play::memory::Memory;
use crate::play::{CastlingRights, DEFAULT_COMBINE_TURNS, IllegalAction, Phase, Reason};
use crate::routes::between;
use crate::rules::{AtomFate, Promotion, Rules};

/// Why a position was refused.
#[derive(
    Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum PositionError {
    #[error("The position text is longer than {0} characters.")]
    PositionTooLong(usize),
    #[error("{0}")]
    PositionSyntax(String),
    #[error(
        "Rank {rank} has {squares} squares, but a board of {ranks} ranks needs {ranks} in each."
    )]
    RankWidth { rank: usize, squares: usize, ranks: usize },
    #[error("The board has {found} ranks, but the rules say size={expected}.")]
    WrongSize { found: usize, expected: u8 },
    #[error("The square {0} is off the board, or holds two units.")]
    BadSquare(Square),
    #[error("The pile on {0} must hold 2 to 12 atoms.")]
    BadPile(Square),
    #[error("These rules have no “{0}” phase.")]
    NoSuchPhase(Phase),
    #[error("{0} has two kings, on {1} and {2}.")]
    TwoKings(Color, Square, Square),
    #[error("{0} has no king, and chess cannot be played without one.")]
    MissingKing(Color),
    #[error("The pawn on {0} stands on its last rank.")]
    UnpromotedPawn(Square),
    #[error("{0} is in check from {1}, but it is not {0}'s turn.")]
    OppositeCheck(Color, Square),
    #[error("The truce is broken: {0}'s king is attacked from {1} before chess has begun.")]
    BrokenTruce(Color, Square),
    #[error("The field “{0}” does not fit this position: {1}.")]
    ImpossibleField(&'static str, &'static str),
    #[error("The piece on {0} could never move, so it must be promoted or stand elsewhere.")]
    DeadPiece(Square),
    #[error("The pawns on {0} and {1} share a file.")]
    DoubledPawns(Square, Square),
    #[error("The piece on {0} is promoted, but the pieces are still being built.")]
    EarlyPromotion(Square),
}

impl PositionError {
    /// A name for this kind of error that stays the same in every release.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    /// The squares at fault.
    pub fn squares(&self) -> Vec<Square> {
        use PositionError::*;
        match *self {
            TwoKings(_, first, second) | DoubledPawns(first, second) => vec![first, second],
            BadSquare(square)
            | BadPile(square)
            | DeadPiece(square)
            | EarlyPromotion(square)
            | UnpromotedPawn(square)
            | OppositeCheck(_, square)
            | BrokenTruce(_, square) => {
                vec![square]
            }
            _ => Vec::new(),
        }
    }
}

/// Units on a board, a side and a phase, possible or not. This is what an editor holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// The side of the board.
    pub size: u8,
    /// What stands where.
    pub units: Vec<(Square, Unit)>,
    /// The side to move.
    pub turn: Color,
    /// The phase.
    pub phase: Phase,
}

/// So many of a kind in a side's hand.
#[derive(Clone, Copy)]
pub(crate) struct Held {
    pub color: Color,
    pub kind: Kind,
    pub count: u32,
}

/// More than the largest board has squares.
const MOST_IN_HAND: u32 = 999;

/// A diagram with its counters, before any check.
pub(crate) struct Setup {
    pub diagram: Diagram,
    pub state: State,
    /// The fingerprints that superko remembers.
    pub earlier_boards: Vec<u64>,
    /// `None` if no king or Rook has moved.
    pub castling_rights: Option<Vec<Square>>,
    pub hands: Vec<Held>,
}

impl Setup {
    /// The counters of a phase that has just begun.
    pub fn new(diagram: Diagram, rules: &Rules) -> Setup {
        let mut state = State::new(diagram.phase, diagram.turn);
        let units = || diagram.units.iter().map(|(_, unit)| unit);
        state.schedule.stones =
            units().map(|unit| rules.atoms_in(unit.form)).sum::<Atoms>().total().into();
        state.schedule.auto_turns = Some(DEFAULT_COMBINE_TURNS);
        state.chess.armies = ByColor::from_fn(|color| {
            units().filter(|unit| unit.color == color).filter_map(|unit| unit.kind()).collect()
        });
        Setup {
            diagram,
            state,
            earlier_boards: Vec::new(),
            castling_rights: Some(Vec::new()),
            hands: Vec::new(),
        }
    }

    pub fn into_position(self, rules: Rules) -> Result<Position, PositionError> {
        let mut board = self.diagram.board(&rules)?;
        fill_hands(&mut board, &self.hands, &rules, self.diagram.phase)?;
        let mut position = Position { rules, board, state: self.state, memory: Memory::default() };
        forget_what_cannot_matter(&mut position);
        if position.phase() == Phase::Chess {
            clear_atoms(&mut Edit::new(&mut position));
        }
        check_kings_are_possible(&position)?;
        check_fields_are_possible(&position)?;
        match self.castling_rights {
            Some(rights) => take_castling_rights(&mut position, rights)?,
            None if position.phase().is_before_chess() => {}
            None => {
                let Position { rules, board, state, .. } = &mut position;
                state.chess.castling = CastlingRights::all(rules, board);
            }
        }

        if position.outcome().is_none() {
            if position.rules.superko {
                self.earlier_boards.into_iter().for_each(|key| position.memory.boards.add(key));
            }
            Edit::new(&mut position).settle();
        }
        Ok(position)
    }
}

impl Diagram {
    /// Whether each unit has a square of its own, and each pile a possible size.
    pub(crate) fn check_squares(&self) -> Result<(), PositionError> {
        let mut taken = SquareSet::default();
        for &(square, unit) in &self.units {
            if square.file().max(square.rank()) >= self.size || !taken.insert(square) {
                return Err(PositionError::BadSquare(square));
            }
            if matches!(unit.form, Form::Pile(atoms) if !Atoms::PER_UNIT.contains(&atoms.total())) {
                return Err(PositionError::BadPile(square));
            }
        }
        Ok(())
    }

    fn check_size(&self, rules: &Rules) -> Result<(), PositionError> {
        if self.size != rules.size() {
            return Err(PositionError::WrongSize {
                found: self.size.into(),
                expected: rules.size(),
            });
        }
        Ok(())
    }

    /// Where a unit could go in chess, whether or not the diagram is possible.
    pub fn reach(&self, rules: &Rules, from: Square) -> Result<Reach, PositionError> {
        self.check_size(rules)?;
        self.check_squares()?;
        let mut board = rules.empty_board();
        self.units.iter().for_each(|&(square, unit)| board.put(square, unit.into()));
        let Setup { state, .. } =
            Setup::new(Diagram { phase: Phase::Chess, ..self.clone() }, rules);
        Ok(Position { rules: rules.clone(), board, state, memory: Memory::default() }.reach(from))
    }

    fn board(&self, rules: &Rules) -> Result<Board, PositionError> {
        self.check_size(rules)?;
        if rules.together != (self.phase == Phase::Together) {
            return Err(PositionError::NoSuchPhase(self.phase));
        }
        self.check_squares()?;
        let mut board = rules.empty_board();
        for &(square, unit) in &self.units {
            match (unit.form, board.king(unit.color)) {
                (Form::Kind(Kind::King), Some(first)) => {
                    return Err(PositionError::TwoKings(unit.color, first, square));
                }
                (Form::Kind(Kind::Pawn), _) if board.is_last_rank(unit.color, square) => {
                    return Err(PositionError::UnpromotedPawn(square));
                }
                (Form::Kind(kind), _) if !rules.catalogue().kinds().contains(kind) => {
                    let needs_shogi = KindSet::SHOGI.contains(kind);
                    let rules = if needs_shogi { "set=shogi" } else { "other rules" };
                    let message = format!("The piece on {square} belongs to {rules}.");
                    return Err(PositionError::PositionSyntax(message));
                }
                (Form::Kind(kind), _) if kind.plain() != kind && self.phase.is_before_chess() => {
                    return Err(PositionError::EarlyPromotion(square));
                }
                _ => board.put(square, unit.into()),
            }
            match unit.kind().map(|kind| check_standing(&board, unit.color, kind, square)) {
                Some(Err(IllegalAction::TwoPawns(other))) => {
                    return Err(PositionError::DoubledPawns(other.min(square), other.max(square)));
                }
                Some(Err(_)) => return Err(PositionError::DeadPiece(square)),
                _ => {}
            }
        }
        Ok(board)
    }
}

impl Position {
    /// Checks a diagram, and takes its phase as just begun.
    pub fn from_diagram(rules: Rules, diagram: Diagram) -> Result<Position, PositionError> {
        let mut setup = Setup::new(diagram, &rules);
        setup.castling_rights = None;
        setup.into_position(rules)
    }

    /// The units, the side to move and the phase.
    pub fn diagram(&self) -> Diagram {
        Diagram {
            size: self.board.size(),
            units: self.board.units().collect(),
            turn: self.turn(),
            phase: self.phase(),
        }
    }
}

fn fill_hands(
    board: &mut Board,
    hands: &[Held],
    rules: &Rules,
    phase: Phase,
) -> Result<(), PositionError> {
    let refuse = |why| Err(PositionError::ImpossibleField("hands", why));
    let allowed = rules.catalogue().kinds().without(KindSet::BUILT_IN.union(KindSet::PROMOTED));
    let mut total = 0_u32;
    for &Held { color, kind, count } in hands.iter().filter(|held| held.count > 0) {
        total = total.saturating_add(count);
        if board.hands().is_none() {
            return refuse("these rules do not say set=shogi");
        } else if phase != Phase::Chess {
            return refuse("nothing is captured before the last phase");
        } else if !allowed.contains(kind) {
            return refuse("a hand holds only unpromoted pieces, and no king");
        } else if total > MOST_IN_HAND {
            return refuse("the hands may hold 999 pieces at most");
        }
        board.change_hand(color, Cell::of(color, kind), count as i16);
    }
    Ok(())
}

fn forget_what_cannot_matter(position: &mut Position) {
    let phase = position.phase();
    if !phase.is_before_chess() || position.rules.combine_turns.is_some() {
        position.state.schedule.auto_turns = None;
    }
    if matches!(phase, Phase::Combine | Phase::Chess) {
        position.state.schedule.stones = 0;
    }
    let Position { rules, board, state, .. } = position;
    for color in Color::ALL {
        let army = &mut state.chess.armies[color];
        match phase {
            _ if rules.promotion == Promotion::Zone => *army = KindSet::default(),
            Phase::Drop | Phase::Combine => *army = KindSet::default(),
            Phase::Chess => *army = army.intersection(KindSet::PROMOTIONS),
            Phase::Together => state.chess.enlist(board, color),
        }
    }
}

fn check_kings_are_possible(position: &Position) -> Result<(), PositionError> {
    for color in Color::ALL {
        // A shogi problem shows only the king that is hunted.
        let is_problem = position.board.hands().is_some() && position.board.king(!color).is_some();
        if position.phase() == Phase::Chess && position.board.king(color).is_none() && !is_problem {
            return Err(PositionError::MissingKing(color));
        }
        let Some(attacker) = position.attacks().checkers(color).min() else { continue };
        if position.phase().is_before_chess() {
            return Err(PositionError::BrokenTruce(color, attacker));
        }
        match (color == position.turn(), position.schedule().is_mid_pair()) {
            (false, false) => return Err(PositionError::OppositeCheck(color, attacker)),
            (true, true) => {
                return Err(PositionError::ImpossibleField(
                    "pair",
                    "the first stone left its king in check",
                ));
            }
            _ => {}
        }
    }
    Ok(())
}

fn take_castling_rights(
    position: &mut Position,
    mut rights: Vec<Square>,
) -> Result<(), PositionError> {
    rights.sort_unstable();
    rights.dedup();
    position.state.chess.castling = CastlingRights::of(&position.rules, &position.board, &rights);
    let why = match position.state.chess.castling.squares(&position.board) {
        _ if rights.is_empty() => return Ok(()),
        _ if !position.rules.castling => "these rules do not say castling=yes",
        _ if position.phase().is_before_chess() => "it belongs to the chess phase",
        possible if possible == rights => return Ok(()),
        _ => "a rook that may castle stands on its king's rank, three or more files away",
    };
    Err(PositionError::ImpossibleField("castle", why))
}

fn check_fields_are_possible(position: &Position) -> Result<(), PositionError> {
    let (state, board, enemy) = (&position.state, &position.board, !position.turn());
    let require = |fits: bool, field, why| {
        if fits { Ok(()) } else { Err(PositionError::ImpossibleField(field, why)) }
    };
    let can_drop = matches!(state.schedule.phase, Phase::Drop | Phase::Together);
    let in_chess = !state.schedule.phase.is_before_chess() && !position.schedule().is_mid_pair();
    let could_have_moved = |square| {
        let unit = board.cell(square);
        unit.belongs_to(enemy) && !unit.is_atom_or_pile() && !unit.is(Kind::King)
    };

    let pair_goes_on = position.rules.paired_drops
        && can_drop
        && !position.schedule().drops_are_spent(&position.rules);
    require(
        !position.schedule().is_mid_pair() || pair_goes_on,
        "pair",
        "no pair of stones is being dropped",
    )?;
    require(
        state.drops.new_kos == [None; 2] || position.schedule().is_mid_pair(),
        "new-ko",
        "no stone has been dropped in this turn",
    )?;
    require(state.drops.new_kos[1].is_none(), "new-ko", "one stone makes one ko at most")?;
    require(state.drops.kos == [None; 2] || can_drop, "ko", "the drops are over")?;
    require(
        state.schedule.grace.both(|&left| left == 0) || state.schedule.phase == Phase::Chess,
        "grace",
        "it belongs to the chess phase",
    )?;
    require(
        state.schedule.passes == 0
            || state.schedule.phase.is_before_chess() && !position.schedule().is_mid_pair(),
        "passes",
        "no turn can just have been passed",
    )?;
    require(
        state.schedule.quiet == 0 || !position.schedule().is_mid_pair(),
        "quiet",
        "a stone has just been dropped",
    )?;
    let is_repeated = state.schedule.outcome.is_some_and(|outcome| {
        matches!(outcome.reason, Reason::Repetition | Reason::PerpetualCheck)
    });
    require(!is_repeated || in_chess, "end", "only a turn of chess can end in repetition")?;
    if let Some(square) = state.chess.retaliation {
        let fits =
            in_chess && position.rules.atoms == AtomFate::Retaliate && could_have_moved(square);
        require(fits, "retaliate", "no enemy piece there can just have taken an atom")?;
    }
    if let Some((from, to)) = state.chess.long_advance {
        let fits = in_chess
            && board.is_empty(from)
            && could_have_moved(to)
            && (board.cell(to).is(Kind::Pawn) || board.is_last_rank(enemy, to))
            && from.file() == to.file()
            && (2..=3).contains(&board.depth(enemy, to).saturating_sub(board.depth(enemy, from)))
            && between(from, to, Offset::new((0, enemy.forward())))
                .all(|square| board.is_empty(square));
        require(fits, "ep", "no enemy pawn can just have advanced there")?;
    }
    Ok(())
}
