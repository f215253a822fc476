//! Positions and played actions as plain data.

use super::convert::texts;
use crate::rules::AtomFate;
use crate::{Action, Atoms, Color, Form, Kind, Phase, Position, Rules, Square};

js_data! {
    /// A number of wazirs and ferzes.
    #[tsify(rename = "Atoms")]
    pub struct AtomCount {
        wazirs: u16,
        ferzes: u16,
    }

    /// A unit on its square.
    pub struct Unit {
        square: String,
        #[tsify(type = "Color")]
        color: &'static str,
        /// A code from the catalogue, or "pile".
        code: &'static str,
        /// The atoms in it.
        wazirs: u16,
        ferzes: u16,
    }

    /// How a game ended.
    pub struct Outcome {
        #[tsify(type = "Color | null")]
        winner: Option<&'static str>,
        #[tsify(type = "Reason")]
        reason: &'static str,
    }

    /// A unit's journey.
    pub struct Moved {
        from: String,
        /// Where the first leg of a two-leg move ended.
        via: Option<String>,
        to: String,
        /// Its code before any promotion.
        code: &'static str,
        /// Only in castling: the square from which the Rook came.
        #[tsify(optional)]
        #[serde(skip_serializing_if = "Option::is_none")]
        rook: Option<String>,
    }

    /// One way in which a unit attacks a king.
    pub struct Check {
        from: String,
        /// Where the first leg of a two-leg path ends.
        via: Option<String>,
        to: String,
    }

    /// What an action did.
    pub struct Played {
        /// The action, as it is written.
        action: String,
        #[tsify(type = r#""drop" | "move" | "hand" | "combine" | "pass" | "resign" | "draw" | "timeout""#)]
        kind: &'static str,
        #[tsify(type = "Color")]
        color: &'static str,
        /// Whether it is the second stone of a pair, or the pass that gives that stone up.
        ends_pair: bool,
        /// The phase in which it was played.
        #[tsify(type = "Phase")]
        phase: &'static str,
        moved: Option<Moved>,
        /// A stone, a combination's outputs, a piece from hand, or what a unit promoted to.
        placed: Vec<Unit>,
        /// A combination's inputs.
        used: Vec<Unit>,
        catalysts: Vec<String>,
        captured: Vec<Unit>,
        /// Atoms that territory gave as the drops ended.
        filled: Vec<Unit>,
        /// Atoms and piles that left as chess began.
        cleared: Vec<Unit>,
        #[tsify(type = "Phase | null")]
        new_phase: Option<&'static str>,
        /// Whether it left the opponent in check.
        check: bool,
        outcome: Option<Outcome>,
    }

    /// So many of a kind in a side's hand.
    pub struct Held {
        #[tsify(type = "Color")]
        color: &'static str,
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
        king: Option<String>,
        /// The atoms that it still lacks for a king.
        #[tsify(type = "Atoms")]
        king_shortfall: AtomCount,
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
        #[tsify(type = "Phase")]
        phase: &'static str,
        /// The phases of this game, in their order.
        #[tsify(type = "Phase[]")]
        phases: Vec<&'static str>,
        /// Whether chess is still to come, so that no move captures and no king may be attacked.
        truce: bool,
        #[tsify(type = "Color")]
        turn: &'static str,
        outcome: Option<Outcome>,
        units: Vec<Unit>,
        /// Only under `set=shogi`: the pieces in hand, White's first.
        #[tsify(optional)]
        #[serde(skip_serializing_if = "Option::is_none")]
        hands: Option<Vec<Held>>,
        /// The atoms that `territory=filled` would add if the drops ended now.
        territory: Vec<Unit>,
        white: Side,
        black: Side,
        /// The units that give check to the side to move.
        checkers: Vec<String>,
        /// Each open path by which they give it.
        checks: Vec<Check>,
        /// Which stone of its turn the side to move drops next, while drops are open.
        #[tsify(type = r#""single" | "first" | "second" | "second-home" | "extra" | null"#)]
        stone: Option<&'static str>,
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
        #[tsify(type = r#""stone" | "turn" | "phase" | null"#)]
        pass_effect: Option<&'static str>,
        /// What a pass now could cost a side without a king.
        #[tsify(type = r#""loses" | "draws" | "at-opponents-mercy" | null"#)]
        pass_risk: Option<&'static str>,
        /// The unit that an atom may capture in retaliation, this action only.
        retaliation: Option<String>,
    }

    /// The squares that a unit covers.
    pub struct Reach {
        /// Empty squares that it could move to.
        moves: Vec<String>,
        /// Enemy units that it attacks.
        attacks: Vec<String>,
    }

    /// What the side to move may do on one square, or with the unit that stands there.
    pub struct SquareOptions {
        /// The code that a stone dropped here would get, if the drop is legal.
        drop: Option<&'static str>,
        /// The units that this drop would capture.
        captures: Vec<String>,
        moves: Vec<LegalMove>,
        /// The friendly units that it can stack onto.
        stacks: Vec<String>,
    }

    /// A legal move.
    pub struct LegalMove {
        action: String,
        to: String,
        promotion: Option<&'static str>,
        /// Only in castling: the Rook's square.
        #[tsify(optional)]
        #[serde(skip_serializing_if = "Option::is_none")]
        rook: Option<String>,
    }
}

impl From<Atoms> for AtomCount {
    fn from(Atoms { wazirs, ferzes }: Atoms) -> AtomCount {
        AtomCount { wazirs, ferzes }
    }
}

impl From<crate::Outcome> for Outcome {
    fn from(outcome: crate::Outcome) -> Outcome {
        Outcome { winner: outcome.winner.map(Color::name), reason: outcome.reason.into() }
    }
}

impl From<crate::Check> for Check {
    fn from(crate::Check { from, via, to }: crate::Check) -> Check {
        Check { from: from.to_string(), via: via.map(|via| via.to_string()), to: to.to_string() }
    }
}

impl From<crate::Reach> for Reach {
    fn from(reach: crate::Reach) -> Reach {
        Reach { moves: texts(reach.moves), attacks: texts(reach.attacks) }
    }
}

fn code(unit: crate::Unit, rules: &Rules) -> &'static str {
    unit.kind().map_or("pile", |kind| rules.catalogue()[kind].code())
}

pub fn units(units: &[(Square, crate::Unit)], rules: &Rules) -> Vec<Unit> {
    let describe = |&(square, unit): &(Square, crate::Unit)| {
        let Atoms { wazirs, ferzes } = rules.atoms_in(unit.form);
        Unit {
            square: square.to_string(),
            color: unit.color.name(),
            code: code(unit, rules),
            wazirs,
            ferzes,
        }
    };
    units.iter().map(describe).collect()
}

pub fn held(hands: &[crate::play::Held], rules: &Rules) -> Vec<Held> {
    let describe = |&crate::play::Held { color, kind, count }: &crate::play::Held| Held {
        color: color.name(),
        code: rules.catalogue()[kind].code(),
        count,
    };
    hands.iter().map(describe).collect()
}

pub fn kind_of(played: &crate::Played) -> &'static str {
    match played.action {
        Action::Drop(_) => "drop",
        Action::Move(crate::Move::Put { .. }) => "hand",
        Action::Move(_) => "move",
        Action::Combine(_) => "combine",
        Action::Pass => "pass",
        Action::Timeout => "timeout",
        Action::Resign | Action::ResignAs(_) => "resign",
        Action::Draw => "draw",
    }
}

impl Played {
    pub fn new(played: &crate::Played, rules: &Rules) -> Played {
        let (mut moved, mut catalysts) = (None, Vec::new());
        match &played.action {
            Action::Move(crate::Move::Normal { from, to, .. }) => {
                let (from, to) = (from.to_string(), to.to_string());
                let via = played.via.map(|square| square.to_string());
                let rook = played.rook.and_then(|rook| Some(rook.from()?.to_string()));
                moved =
                    played.moved.map(|unit| Moved { from, via, to, code: code(unit, rules), rook });
            }
            Action::Combine(combination) => catalysts = texts(combination.source().catalysts()),
            _ => {}
        }
        Played {
            action: rules.catalogue().spell(&played.action).to_string(),
            ends_pair: played.ends_pair,
            kind: kind_of(played),
            color: played.color.name(),
            phase: played.phase.into(),
            moved,
            placed: units(&played.placed, rules),
            used: units(&played.used, rules),
            catalysts,
            captured: units(&played.captured, rules),
            filled: units(&played.filled, rules),
            cleared: units(&played.cleared, rules),
            new_phase: played.new_phase.map(Into::into),
            check: played.check,
            outcome: played.outcome.map(Into::into),
        }
    }
}

impl State {
    pub fn new(position: &Position) -> State {
        let (rules, on_board) = (position.rules(), position.diagram().units);
        let side = |color: Color| {
            let loose = |atom| {
                on_board
                    .iter()
                    .filter(|(_, unit)| unit.color == color && unit.form == Form::Kind(atom))
                    .count()
            };
            Side {
                wazirs: loose(Kind::Wazir),
                ferzes: loose(Kind::Ferz),
                king: position.board().king(color).map(|square| square.to_string()),
                king_shortfall: position.king_shortfall(color).into(),
                turns_left: position.turns_left(color),
                grace_left: position.grace_left(color),
            }
        };
        let phases: &[Phase] = match rules.together {
            true => &[Phase::Together],
            false => &[Phase::Drop, Phase::Combine, Phase::Chess],
        };
        let can_combine = position.check_combining_is_open().is_ok();
        let pass_effect = position.pass_effect();
        State {
            phases: phases.iter().map(Into::into).collect(),
            truce: position.phase().is_before_chess(),
            enemy_home_closed: rules.enemy_home_closed,
            atoms_leave: rules.atoms == AtomFate::Removed,
            size: rules.size(),
            home: rules.home(),
            phase: position.phase().into(),
            turn: position.turn().name(),
            outcome: position.outcome().map(Into::into),
            units: units(&on_board, rules),
            hands: position.held().map(|hands| held(&hands, rules)),
            territory: units(&position.territory(), rules),
            white: side(Color::White),
            black: side(Color::Black),
            checkers: texts(position.checkers()),
            checks: position.checks().into_iter().map(Into::into).collect(),
            stone: position.next_stone().map(Into::into),
            stones_left: position.stones_left(),
            homes_matter: position.homes_matter(),
            can_move: position.check_moving_is_open().is_ok(),
            can_combine,
            can_chain: can_combine && rules.adjacency,
            can_stack: can_combine && rules.stacking,
            can_pass: pass_effect.is_some(),
            pass_effect: pass_effect.map(Into::into),
            pass_risk: position.pass_risk().map(Into::into),
            retaliation: position.retaliation().map(|square| square.to_string()),
        }
    }
}

impl SquareOptions {
    pub fn new(position: &Position, square: Square) -> SquareOptions {
        let catalogue = position.rules().catalogue();
        let captures = position.check_drop(square).ok();
        let moves = position.legal_moves_from(square).into_iter().map(|legal| LegalMove {
            action: catalogue.spell(&legal).to_string(),
            to: legal.to().to_string(),
            promotion: legal.promotion().map(|kind| catalogue[kind].code()),
            rook: position.castling_rook(legal).and_then(|rook| Some(rook.from()?.to_string())),
        });
        SquareOptions {
            drop: captures.is_some().then(|| catalogue[position.mark_at(square)].code()),
            captures: texts(captures.unwrap_or_default()),
            moves: moves.collect(),
            stacks: texts(position.stack_targets(square)),
        }
    }
}
