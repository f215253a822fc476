//! The one way from an unchecked arrangement to a [`Position`].

use super::apply::Edit;
use super::endings::clear_atoms;
use super::error::{Impossibility, PositionError, PositionSyntax};
use super::{Position, Reach, State};
use crate::board::{Board, ByColor, Cell, Color, Form, Offset, Square, SquareSet, Unit};
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::chess::check_standing;
use crate::play::memory::Memory;
use crate::play::{CastlingRights, DEFAULT_COMBINE_TURNS, IllegalAction, Phase, Reason};
use crate::routes::between;
use crate::rules::{AtomFate, Promotion, Rules};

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
        check_line_up_is_possible(&position)?;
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
                return Err(PositionError::BadSquare { square });
            }
            if matches!(unit.form, Form::Pile(atoms) if !Atoms::PER_UNIT.contains(&atoms.total())) {
                return Err(PositionError::BadPile { square });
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
            return Err(PositionError::NoSuchPhase { phase: self.phase });
        }
        self.check_squares()?;
        let mut board = rules.empty_board();
        for &(square, unit) in &self.units {
            match (unit.form, board.king(unit.color)) {
                (Form::Kind(Kind::King), Some(first)) => {
                    return Err(PositionError::TwoKings {
                        color: unit.color,
                        first,
                        second: square,
                    });
                }
                (Form::Kind(Kind::Pawn), _) if board.is_last_rank(unit.color, square) => {
                    return Err(PositionError::UnpromotedPawn { square });
                }
                (Form::Kind(kind), _) if !rules.catalogue().kinds().contains(kind) => {
                    return Err(match KindSet::SHOGI.contains(kind) {
                        true => PositionSyntax::ShogiPiece { square }.into(),
                        false => PositionSyntax::ForeignPiece { square }.into(),
                    });
                }
                (Form::Kind(kind), _) if kind.plain() != kind && self.phase.is_before_chess() => {
                    return Err(PositionError::EarlyPromotion { square });
                }
                _ => board.put(square, unit.into()),
            }
            match unit.kind().map(|kind| check_standing(rules, &board, unit.color, kind, square)) {
                Some(Err(IllegalAction::TwoPawns { square: other })) => {
                    return Err(PositionError::DoubledPawns {
                        first: other.min(square),
                        second: other.max(square),
                    });
                }
                Some(Err(_)) => return Err(PositionError::DeadPiece { square }),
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
    let refuse = |why| Err(PositionError::ImpossibleField { field: "hands", why });
    let allowed = rules.catalogue().kinds().without(KindSet::BUILT_IN.union(KindSet::PROMOTED));
    let mut total = 0_u32;
    for &Held { color, kind, count } in hands.iter().filter(|held| held.count > 0) {
        total = total.saturating_add(count);
        if board.hands().is_none() {
            return refuse(Impossibility::NoHands);
        } else if phase != Phase::Chess {
            return refuse(Impossibility::EarlyHands);
        } else if !allowed.contains(kind) {
            return refuse(Impossibility::NeverInHand);
        } else if total > MOST_IN_HAND {
            return refuse(Impossibility::TooManyInHand);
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

fn check_line_up_is_possible(position: &Position) -> Result<(), PositionError> {
    let Position { rules, board, .. } = position;
    let Some(squares) = rules.camp().filter(|_| position.phase().is_before_chess()) else {
        return Ok(());
    };
    if let Some(square) = board.squares().find(|&at| board.cell(at).is_in(KindSet::PAWNS)) {
        return Err(PositionError::EarlyPawn { square });
    }
    for color in Color::ALL {
        let pieces = board.pieces(color).count();
        if pieces > squares {
            return Err(PositionError::CampOverfull { color, pieces, squares });
        }
    }
    Ok(())
}

fn check_kings_are_possible(position: &Position) -> Result<(), PositionError> {
    for color in Color::ALL {
        // A shogi problem shows only the king that is hunted.
        let is_problem = position.board.hands().is_some() && position.board.king(!color).is_some();
        if position.phase() == Phase::Chess && position.board.king(color).is_none() && !is_problem {
            return Err(PositionError::MissingKing { color });
        }
        let Some((attacker, _)) = position.attacks().first_checker(color, position.phase()) else {
            continue;
        };
        if position.phase().is_before_chess() {
            return Err(PositionError::BrokenTruce { color, square: attacker });
        }
        match (color == position.turn(), position.schedule().is_mid_pair()) {
            (false, false) => return Err(PositionError::OppositeCheck { color, square: attacker }),
            (true, true) => {
                return Err(PositionError::ImpossibleField {
                    field: "pair",
                    why: Impossibility::FirstStoneLeftCheck,
                });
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
        _ if !position.rules.castling => Impossibility::NoCastling,
        _ if position.phase().is_before_chess() => Impossibility::BeforeChess,
        possible if possible == rights => return Ok(()),
        _ => Impossibility::MisplacedRook,
    };
    Err(PositionError::ImpossibleField { field: "castle", why })
}

fn check_fields_are_possible(position: &Position) -> Result<(), PositionError> {
    let state = &position.state;
    let board = &position.board;
    let enemy = !position.turn();
    let require = |fits: bool, field, why| {
        if fits { Ok(()) } else { Err(PositionError::ImpossibleField { field, why }) }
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
    require(!position.schedule().is_mid_pair() || pair_goes_on, "pair", Impossibility::NoPair)?;
    require(
        state.drops.new_kos == [None; 2] || position.schedule().is_mid_pair(),
        "new-ko",
        Impossibility::NoStoneYet,
    )?;
    require(state.drops.new_kos[1].is_none(), "new-ko", Impossibility::TwoNewKos)?;
    require(state.drops.kos == [None; 2] || can_drop, "ko", Impossibility::DropsOver)?;
    require(
        state.schedule.grace.both(|&left| left == 0) || state.schedule.phase == Phase::Chess,
        "grace",
        Impossibility::BeforeChess,
    )?;
    require(
        state.schedule.passes == 0
            || state.schedule.phase.is_before_chess() && !position.schedule().is_mid_pair(),
        "passes",
        Impossibility::NoPass,
    )?;
    require(
        state.schedule.quiet == 0 || !position.schedule().is_mid_pair(),
        "quiet",
        Impossibility::JustDropped,
    )?;
    let is_repeated = state.schedule.outcome.is_some_and(|outcome| {
        matches!(outcome.reason, Reason::Repetition | Reason::PerpetualCheck)
    });
    require(!is_repeated || in_chess, "end", Impossibility::NoRepetition)?;
    if let Some(square) = state.chess.retaliation {
        let fits =
            in_chess && position.rules.atoms == AtomFate::Retaliate && could_have_moved(square);
        require(fits, "retaliate", Impossibility::NoCapture)?;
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
        require(fits, "ep", Impossibility::NoAdvance)?;
    }
    Ok(())
}
