//! Whose turn it is, what is open, and when a phase has run its course. It never sees the board.

use super::Outcome;
use super::illegal::{IllegalAction, require};
use crate::board::{ByColor, Color};
use crate::rules::Rules;

/// What `combine-turns=auto` comes to in a position whose drop turns are not known.
pub(crate) const DEFAULT_COMBINE_TURNS: u32 = 45;

/// A stage of the game.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Stones are dropped as in Go.
    Drop,
    /// Stones are fused into pieces.
    Combine,
    /// The armies play chess.
    Chess,
    /// The only phase of `schedule=together`.
    Together,
}

impl Phase {
    /// Whether the truce holds: moves capture nothing, and kings stand still.
    pub const fn is_before_chess(self) -> bool {
        matches!(self, Phase::Drop | Phase::Combine)
    }
}

/// Where the first stone of a pair went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum FirstStone {
    Home,
    Away,
}

/// The counters that join the phases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Schedule {
    pub phase: Phase,
    pub turn: Color,
    pub outcome: Option<Outcome>,
    /// Turns finished in this phase.
    pub turns: ByColor<u32>,
    /// Stones dropped, captured ones included.
    pub stones: u32,
    /// Whole turns passed in a row.
    pub passes: u8,
    /// Turns in a row without a drop, or in chess also without a capture or a pawn move.
    pub quiet: u32,
    /// Set between the two stones of a pair.
    pub first_stone: Option<FirstStone>,
    /// What `combine-turns=auto` comes to, once that is known.
    pub auto_turns: Option<u32>,
    /// Turns in which each side still may not give check.
    pub grace: ByColor<u8>,
}

impl Schedule {
    /// A phase that has just begun.
    pub fn new(phase: Phase, turn: Color) -> Schedule {
        Schedule {
            phase,
            turn,
            outcome: None,
            turns: ByColor::default(),
            stones: 0,
            passes: 0,
            quiet: 0,
            first_stone: None,
            auto_turns: None,
            grace: ByColor::default(),
        }
    }

    pub fn is_mid_pair(&self) -> bool {
        self.first_stone.is_some()
    }

    pub fn owes_home_stone(&self) -> bool {
        self.first_stone == Some(FirstStone::Away)
    }

    /// Whether the side to move must leave the enemy king unattacked.
    #[inline]
    pub fn forbids_check(&self) -> bool {
        self.phase.is_before_chess() || self.grace[self.turn] > 0
    }

    /// The sides whose king no action of the side to move may leave attacked.
    pub fn guarded_kings(&self) -> impl Iterator<Item = Color> + use<> {
        [Some(self.turn), self.forbids_check().then_some(!self.turn)].into_iter().flatten()
    }

    pub fn drops_are_open(&self, rules: &Rules) -> bool {
        self.outcome.is_none()
            && matches!(self.phase, Phase::Drop | Phase::Together)
            && !self.drops_are_spent(rules)
    }

    pub fn drops_are_spent(&self, rules: &Rules) -> bool {
        rules.stones.is_some_and(|limit| self.stones >= limit)
            || rules.drop_turns.is_some_and(|limit| self.both_have_had(limit))
    }

    pub fn stones_left(&self, rules: &Rules) -> Option<u32> {
        Some(rules.stones.filter(|_| self.drops_are_open(rules))? - self.stones)
    }

    /// The handicap stones that Black has still to drop before its first turn proper.
    pub fn extra_stones_left(&self, rules: &Rules) -> u32 {
        let is_first_turn = self.phase == Phase::Drop
            && self.turn == Color::Black
            && self.turns[Color::Black] == 0
            && !self.is_mid_pair();
        if is_first_turn { rules.extra_stones.saturating_sub(self.stones) } else { 0 }
    }

    /// Gives Black the turn while it has more turns to build than White. Its passes then end nothing.
    pub(super) fn grant_extra_turn(&mut self, rules: &Rules) {
        let left = |color| self.turns_left(rules, color);
        if self.phase == Phase::Combine
            && self.turn == Color::White
            && rules.extra_turns > 0
            && left(Color::Black) > left(Color::White)
        {
            self.turn = Color::Black;
            self.passes = 0;
        }
    }

    pub fn turns_left(&self, rules: &Rules, color: Color) -> Option<u32> {
        let limit = match self.phase {
            Phase::Drop | Phase::Together => {
                rules.drop_turns.filter(|_| self.drops_are_open(rules))
            }
            Phase::Combine if color == Color::Black => {
                Some(self.combine_turns(rules) + rules.extra_turns)
            }
            Phase::Combine => Some(self.combine_turns(rules)),
            Phase::Chess => rules.combine_until.filter(|&limit| limit > self.turns[color]),
        };
        Some(limit?.saturating_sub(self.turns[color]))
    }

    pub fn check_moving_is_open(&self, rules: &Rules) -> Result<(), IllegalAction> {
        require(self.outcome.is_none(), IllegalAction::GameOver)?;
        let early_start = rules.combine_from.is_some_and(|stones| self.stones >= stones);
        require(self.phase != Phase::Drop || early_start, IllegalAction::StillDropping)?;
        require(!self.is_mid_pair(), IllegalAction::PairUnfinished)
    }

    /// Whether a side has turns for combining left, as it has before chess.
    pub fn may_combine(&self, rules: &Rules, color: Color) -> bool {
        self.phase != Phase::Chess
            || rules.combine_until.is_none_or(|last| self.turns[color] < last)
    }

    pub fn combine_turns(&self, rules: &Rules) -> u32 {
        let by_drops = (3 * self.turns[Color::Black]).div_ceil(2);
        rules.combine_turns.or(self.auto_turns).unwrap_or(by_drops)
    }

    pub fn is_quiet_too_long(&self, rules: &Rules) -> bool {
        self.quiet >= 2 * rules.quiet_turns
    }

    /// Whether the phase is over or, all at once, its drops are.
    pub fn has_run_its_course(&self, rules: &Rules) -> bool {
        let both_passed = self.passes >= 2;
        match self.phase {
            Phase::Drop => {
                self.drops_are_spent(rules) || both_passed || self.is_quiet_too_long(rules)
            }
            Phase::Combine => {
                both_passed
                    || Color::ALL.iter().all(|&color| self.turns_left(rules, color) == Some(0))
            }
            Phase::Together => self.drops_are_spent(rules),
            Phase::Chess => false,
        }
    }

    /// Whether a turn begins at which the endings of chess are judged.
    pub fn is_turn_of_chess(&self) -> bool {
        !self.phase.is_before_chess() && !self.is_mid_pair() && self.outcome.is_none()
    }

    fn both_have_had(&self, turns: u32) -> bool {
        self.turns.both(|&had| had >= turns)
    }

    /// Notes that the first stone of a pair has been dropped.
    pub(super) fn begin_pair(&mut self, stone: FirstStone) {
        self.first_stone = Some(stone);
        self.quiet = 0;
        self.passes = 0;
    }

    /// Ends the turn. `progress` restarts the quiet count.
    #[inline]
    pub(super) fn hand_over(&mut self, progress: bool) {
        let us = self.turn;
        self.quiet = if progress { 0 } else { self.quiet + 1 };
        self.turns[us] += 1;
        self.grace[us] = self.grace[us].saturating_sub(1);
        self.turn = !us;
        self.first_stone = None;
        self.passes = 0;
    }
}
