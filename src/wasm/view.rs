//! Positions and played actions as plain data.

use crate::rules::AtomFate;
use crate::{
    Action, Atoms, Check, Color, Kind, Move, NextStone, Outcome, PassEffect, PassRisk, Phase,
    Position, Rules, Square,
};

js_data! {
    /// A unit on its square.
    pub struct Unit {
        square: Square,
        color: Color,
        /// A code from the catalogue, or "pile".
        code: &'static str,
        /// The atoms in it.
        wazirs: u16,
        ferzes: u16,
    }

    /// A unit's journey.
    pub struct Moved {
        from: Square,
        /// Where the first leg of a two-leg move ended.
        via: Option<Square>,
        to: Square,
        /// Its code before any promotion.
        code: &'static str,
        /// Only in castling: the square from which the Rook came.
        #[serde(skip_serializing_if = "Option::is_none")]
        rook: Option<Square>,
    }

    /// What an action did.
    pub struct Played {
        /// The action, as it is written.
        action: String,
        /// Only for a move or a drop from hand: in short algebraic notation, such as "Nxe5+".
        #[serde(skip_serializing_if = "Option::is_none")]
        san: Option<String>,
        #[tsify(type = r#""drop" | "move" | "hand" | "combine" | "pass" | "resign" | "draw" | "timeout""#)]
        kind: &'static str,
        color: Color,
        /// Whether it is the second stone of a pair, or the pass that gives that stone up.
        ends_pair: bool,
        /// The phase in which it was played.
        phase: Phase,
        moved: Option<Moved>,
        /// A stone, a combination's outputs, a piece from hand, or what a unit promoted to.
        placed: Vec<Unit>,
        /// A combination's inputs.
        used: Vec<Unit>,
        catalysts: Vec<Square>,
        captured: Vec<Unit>,
        /// Atoms that territory gave as the drops ended.
        filled: Vec<Unit>,
        /// Atoms and piles that left as chess began.
        cleared: Vec<Unit>,
        /// How the armies lined up as chess began, under `line-up=yes`.
        line_up: Option<LineUp>,
        new_phase: Option<Phase>,
        /// Whether it left the opponent in check.
        check: bool,
        outcome: Option<Outcome>,
    }

    /// Where both armies stand as chess begins.
    pub struct LineUp {
        /// Every piece, even one that stays where it is.
        pieces: Vec<LinedUp>,
        /// The pawns that the loose atoms become.
        pawns: Vec<Unit>,
    }

    /// A piece on its square of the camp.
    pub struct LinedUp {
        #[serde(flatten)]
        unit: Unit,
        /// Where it stood.
        from: Square,
    }

    /// So many of a kind in a side's hand.
    pub struct Held {
        color: Color,
        code: &'static str,
        count: u32,
    }

    /// One side's affairs.
    pub struct Side {
        /// Its loose wazirs.
        wazirs: usize,
        /// Its loose ferzes.
        ferzes: usize,
        /// Its king's square, once it has one.
        king: Option<Square>,
        /// The atoms that it would lack for a king if the drops ended now, territory included.
        king_shortfall: Atoms,
        /// Its turns left for dropping or, after the drops, for combining, if they are limited.
        turns_left: Option<u32>,
        /// The turns in which it still may not give check.
        grace_left: u8,
    }

    /// Everything that a board and its status line show.
    pub struct State {
        size: u8,
        /// How many ranks each home covers.
        home: u8,
        phase: Phase,
        /// The phases of this game, in their order.
        phases: Vec<Phase>,
        /// Whether chess is still to come, so that no move captures and no king may be attacked.
        truce: bool,
        turn: Color,
        outcome: Option<Outcome>,
        units: Vec<Unit>,
        /// Only under `set=shogi`: the pieces in hand, White's first.
        #[serde(skip_serializing_if = "Option::is_none")]
        hands: Option<Vec<Held>>,
        /// The atoms that `territory=filled` would add if the drops ended now.
        territory: Vec<Unit>,
        /// Under `line-up=yes`, how the armies would line up if chess began now.
        line_up: Option<LineUp>,
        /// Under `shared-caps=yes`, the codes of the pieces whose caps the two sides have filled.
        taken: Vec<&'static str>,
        white: Side,
        black: Side,
        /// The units that give check to the side to move.
        checkers: Vec<Square>,
        /// Each open path by which they give it.
        checks: Vec<Check>,
        /// Which stone of its turn the side to move drops next, while drops are open.
        stone: Option<NextStone>,
        /// Both sides together, if their number is limited.
        stones_left: Option<u32>,
        /// Whether the homes still make a difference to the rules.
        homes_matter: bool,
        /// Whether drops in the opponent's home are forbidden.
        enemy_home_closed: bool,
        /// Whether atoms and piles leave the board as chess begins.
        atoms_leave: bool,
        can_move: bool,
        can_combine: bool,
        /// Whether units may now combine in a touching chain, and by stacking.
        can_chain: bool,
        can_stack: bool,
        can_pass: bool,
        /// What a pass would give up: the second stone, the turn, or the turn and with it the phase.
        pass_effect: Option<PassEffect>,
        /// What a pass now could cost a side without a king.
        pass_risk: Option<PassRisk>,
        /// The unit that an atom may capture in retaliation, this action only.
        retaliation: Option<Square>,
    }

    /// What the side to move may do on one square, or with the unit that stands there.
    pub struct SquareOptions {
        /// The code that a stone dropped here would get, if the drop is legal.
        drop: Option<&'static str>,
        /// The units that this drop would capture.
        captures: Vec<Square>,
        moves: Vec<LegalMove>,
        /// The friendly units that it can stack onto.
        stacks: Vec<Square>,
    }

    /// A legal move.
    pub struct LegalMove {
        action: String,
        to: Square,
        promotion: Option<&'static str>,
        /// Only in castling: the Rook's square.
        #[serde(skip_serializing_if = "Option::is_none")]
        rook: Option<Square>,
    }
}

fn code(unit: crate::Unit, rules: &Rules) -> &'static str {
    unit.kind().map_or("pile", |kind| rules.catalogue()[kind].code())
}

pub fn units(units: &[(Square, crate::Unit)], rules: &Rules) -> Vec<Unit> {
    units.iter().map(|&(square, unit)| Unit::new(square, unit, rules)).collect()
}

impl Unit {
    fn new(square: Square, unit: crate::Unit, rules: &Rules) -> Unit {
        let Atoms { wazirs, ferzes } = rules.atoms_in(unit.form);
        Unit { square, color: unit.color, code: code(unit, rules), wazirs, ferzes }
    }
}

impl LineUp {
    fn new(line_up: &crate::LineUp, rules: &Rules) -> LineUp {
        let describe = |piece: &crate::LinedUp| LinedUp {
            unit: Unit::new(piece.to, piece.unit, rules),
            from: piece.from,
        };
        let pieces = line_up.pieces.iter().map(describe).collect();
        LineUp { pieces, pawns: units(&line_up.pawns, rules) }
    }
}

pub fn held(hands: &[crate::play::Held], rules: &Rules) -> Vec<Held> {
    let describe = |&crate::play::Held { color, kind, count }: &crate::play::Held| Held {
        color,
        code: rules.catalogue()[kind].code(),
        count,
    };
    hands.iter().map(describe).collect()
}

pub fn kind_of(played: &crate::Played) -> &'static str {
    match played.action {
        Action::Drop(_) => "drop",
        Action::Move(Move::Put { .. }) => "hand",
        Action::Move(_) => "move",
        Action::Combine(_) => "combine",
        Action::Pass => "pass",
        Action::Timeout | Action::TimeoutDraw => "timeout",
        Action::Resign | Action::ResignAs(_) => "resign",
        Action::Draw => "draw",
    }
}

impl Played {
    pub fn new(played: &crate::Played, rules: &Rules) -> Played {
        let moved = match played.action {
            Action::Move(Move::Normal { from, to, .. }) => played.moved.map(|unit| {
                let rook = played.rook.and_then(Move::from);
                Moved { from, via: played.via, to, code: code(unit, rules), rook }
            }),
            _ => None,
        };
        let catalysts = match &played.action {
            Action::Combine(combination) => combination.source().catalysts().to_vec(),
            _ => Vec::new(),
        };
        Played {
            action: rules.catalogue().spell(&played.action).to_string(),
            san: played.san(rules.catalogue()),
            ends_pair: played.ends_pair,
            kind: kind_of(played),
            color: played.color,
            phase: played.phase,
            moved,
            placed: units(&played.placed, rules),
            used: units(&played.used, rules),
            catalysts,
            captured: units(&played.captured, rules),
            filled: units(&played.filled, rules),
            cleared: units(&played.cleared, rules),
            line_up: played.line_up.as_ref().map(|line_up| LineUp::new(line_up, rules)),
            new_phase: played.new_phase,
            check: played.check,
            outcome: played.outcome,
        }
    }
}

impl State {
    pub fn new(position: &Position) -> State {
        let rules = position.rules();
        let on_board = position.diagram().units;
        let territory = position.territory();
        let side = |color: Color| {
            let owned = territory.iter().filter(|(_, unit)| unit.color == color);
            let from_territory: Atoms = owned.map(|(_, unit)| rules.atoms_in(unit.form)).sum();
            let loose = |atom| {
                on_board.iter().filter(|(_, unit)| *unit == crate::Unit::new(color, atom)).count()
            };
            Side {
                wazirs: loose(Kind::Wazir),
                ferzes: loose(Kind::Ferz),
                king: position.board().king(color),
                king_shortfall: from_territory.shortfall(position.king_shortfall(color)),
                turns_left: position.turns_left(color),
                grace_left: position.grace_left(color),
            }
        };
        let phases = match rules.together {
            true => vec![Phase::Together],
            false => vec![Phase::Drop, Phase::Combine, Phase::Chess],
        };
        let can_combine = position.check_combining_is_open().is_ok();
        let pass_effect = position.pass_effect();
        State {
            phases,
            truce: position.phase().is_before_chess(),
            enemy_home_closed: rules.enemy_home_closed,
            atoms_leave: rules.atoms == AtomFate::Removed,
            size: rules.size(),
            home: rules.home(),
            phase: position.phase(),
            turn: position.turn(),
            outcome: position.outcome(),
            units: units(&on_board, rules),
            hands: position.held().map(|hands| held(&hands, rules)),
            territory: units(&territory, rules),
            line_up: position.line_up().map(|line_up| LineUp::new(&line_up, rules)),
            taken: position.taken().iter().map(|kind| rules.catalogue()[kind].code()).collect(),
            white: side(Color::White),
            black: side(Color::Black),
            checkers: position.checkers(),
            checks: position.checks(),
            stone: position.next_stone(),
            stones_left: position.stones_left(),
            homes_matter: position.homes_matter(),
            can_move: position.check_moving_is_open().is_ok(),
            can_combine,
            can_chain: can_combine && rules.adjacency,
            can_stack: can_combine && rules.stacking,
            can_pass: pass_effect.is_some(),
            pass_effect,
            pass_risk: position.pass_risk(),
            retaliation: position.retaliation(),
        }
    }
}

impl SquareOptions {
    pub fn new(position: &Position, square: Square) -> SquareOptions {
        let catalogue = position.rules().catalogue();
        let captures = position.check_drop(square).ok();
        let moves = position.legal_moves_from(square).into_iter().map(|legal| LegalMove {
            action: catalogue.spell(&legal).to_string(),
            to: legal.to(),
            promotion: legal.promotion().map(|kind| catalogue[kind].code()),
            rook: position.castling_rook(legal).and_then(Move::from),
        });
        SquareOptions {
            drop: captures.is_some().then(|| catalogue[position.mark_at(square)].code()),
            captures: captures.unwrap_or_default(),
            moves: moves.collect(),
            stacks: position.stack_targets(square),
        }
    }
}
