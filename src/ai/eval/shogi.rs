//! How well a side stands in shogi: material with the hands, and who controls the squares near each
//! king.

use super::Evaluator;
use super::terms::{ONE, SHOGI_ROWS, Term};
use crate::ai::attack_map::{self, AttackMap};
use crate::board::{Board, ByColor, Cell, Color, Offset, Square};
use crate::catalogue::{Kind, KindSet, Mobility};
use crate::play::Position;

/// For each row of the set, its class in an [`AttackMap`].
const CLASSES: [usize; SHOGI_ROWS] =
    [0, 1, 1, GENERALS, GENERALS, 3, 4, GENERALS, GENERALS, GENERALS, GENERALS, 4, 5];
/// The class of silver, gold, and the promoted pieces that move as gold does.
const GENERALS: usize = 2;

/// What attacking a square is worth, in quarters, by its displacement from each king.
pub(super) struct ControlWeights {
    near_own_king: [u8; Offset::TABLE],
    near_enemy_king: [u8; Offset::TABLE],
}

impl ControlWeights {
    fn new(evaluator: &Evaluator) -> ControlWeights {
        let weight = |term, distance| evaluator.shogi_weight(term, distance).clamp(0, 255) as u8;
        let mut weights = ControlWeights { near_own_king: [0; _], near_enemy_king: [0; _] };
        let far = Square::MAX_SIDE as i8;
        for files in -far..=far {
            for ranks in -far..=far {
                let index = Offset::new((files, ranks)).index();
                let distance = files.abs().max(ranks.abs()).min(5) as usize;
                weights.near_own_king[index] = weight(Term::ShogiNearOwnKing, distance);
                weights.near_enemy_king[index] = weight(Term::ShogiNearEnemyKing, distance);
            }
        }
        weights
    }

    /// What attacking each square is worth to `color`. Where one king is missing the other stands
    /// for both, and with no king there are no weights.
    fn for_side(&self, board: &Board, color: Color) -> Option<impl Fn(Square) -> u32 + Copy> {
        let enemy_king = board.king(!color).or(board.king(color))?;
        let own_king = board.king(color).unwrap_or(enemy_king);
        Some(move |square| {
            let defence = self.near_own_king[Offset::between(own_king, square).index()];
            let attack = self.near_enemy_king[Offset::between(enemy_king, square).index()];
            u32::from(defence) + u32::from(attack)
        })
    }
}

impl Evaluator {
    /// Gives shogi's pieces their worths, and switches to shogi's evaluation.
    pub(super) fn set_up_shogi(&mut self, position: &Position) {
        let rules = position.rules();
        for kind in KindSet::SHOGI.iter() {
            let row = kind.shogi_row().unwrap_or_default();
            let worth = self.shogi_weight(Term::ShogiWorth, row);
            let reach = |size| Mobility::of(rules.catalogue()[kind].movement(), size).total();
            let growth =
                if self.slides(kind) { (reach(rules.size()) / reach(9)).sqrt() } else { 1.0 };
            let profile = &mut self.profiles[kind as usize];
            profile.worth = (worth as f32 * growth) as i32;
            profile.attack_bits = attack_map::class_bit(CLASSES[row]);
        }
        self.shogi = Some(Box::new(ControlWeights::new(self)));
    }

    fn shogi_weight(&self, term: Term, index: usize) -> i32 {
        self.weights[term.start() + index].middlegame()
    }

    pub(super) fn map_shogi_attacks(
        &self,
        position: &Position,
        weights: &ControlWeights,
        attacks: &mut AttackMap,
    ) {
        let weights = ByColor::from_fn(|color| weights.for_side(position.board(), color));
        attacks.fill_weighted(position, |unit| self.attack_bits(unit), weights);
    }

    pub(super) fn evaluate_shogi(&self, position: &Position, attacks: &AttackMap) -> i32 {
        let board = position.board();
        let us = position.turn();
        let has_kings = board.king(us).is_some() || board.king(!us).is_some();
        let score = |color| {
            // Until a king is built, the units on the board have nothing to fight for.
            let material =
                if has_kings { self.material(board, color) } else { self.hand(board, color) };
            material + self.control(board, color, attacks)
                - self.shogi_threats(board, color, color == us, attacks)
                - self.shogi_king_danger(board, color, attacks)
        };
        self.shogi_weight(Term::ShogiTempo, 0) + score(us) - score(!us)
    }

    /// The worth of a side's pieces in hand.
    pub(super) fn hand(&self, board: &Board, color: Color) -> i32 {
        let worth = |(kind, count): (Kind, u16)| {
            let count = i32::from(count);
            let hundredths = 100 * count
                + self.shogi_weight(Term::ShogiInHand, 0)
                + self.shogi_weight(Term::ShogiInHand, 1) * (count - 1);
            self.kind_worth(kind) * hundredths / 100
        };
        board.hands().map_or(0, |hands| hands.of(color).map(worth).sum())
    }

    /// The worth of the squares that a side attacks.
    fn control(&self, board: &Board, color: Color, attacks: &AttackMap) -> i32 {
        let mut quarters = 0;
        for attacker in attacks.attackers(color) {
            let unit = board.cell(attacker.square);
            let control = attacker.mobility as i32 * i32::from(!unit.is(Kind::King));
            // A major piece reaches many squares, and holds none of them as a general does.
            let is_major = self.attack_bits(unit) > attack_map::class_bit(GENERALS);
            quarters += if is_major { control * 2 / 3 } else { control };
        }
        quarters / 4
    }

    /// What a side's pieces lose by being attacked, or undefended where a piece from hand may fork them.
    fn shogi_threats(
        &self,
        board: &Board,
        color: Color,
        is_to_move: bool,
        attacks: &AttackMap,
    ) -> i32 {
        let mut undefended = 0;
        let mut worst = 0;
        let mut second_worst = 0;
        for &square in board.occupied(color) {
            let profile = self.profile(board.cell(square));
            let is_defended = attacks.by(color, square);
            undefended += i32::from(!is_defended) * profile.worth.min(330);
            if attacks.by(!color, square)
                && (!is_defended || attacks.by_weaker(!color, square, profile.attack_bits))
            {
                second_worst = second_worst.max(profile.worth.min(worst));
                worst = worst.max(profile.worth);
            }
        }
        // The side to move can save one piece.
        let amounts = if is_to_move {
            [undefended, worst, second_worst, 0]
        } else {
            [undefended, 0, 0, worst]
        };
        let thousandths =
            |index: usize| amounts[index] * self.shogi_weight(Term::ShogiThreat, index);
        (0..amounts.len()).map(thousandths).sum::<i32>() / 1000
    }

    /// What a king's place costs: it grows with the weak squares beside it and with the enemy's hand.
    fn shogi_king_danger(&self, board: &Board, color: Color, attacks: &AttackMap) -> i32 {
        let Some(king) = board.king(color) else { return 0 };
        let mut attack = 0;
        let mut holes = 0;
        let mut flights = 0;
        let mut guards = 0;
        let mut generals = 0;
        for &step in &Offset::STEPS {
            let square = king + step;
            let cell = board.cell(square);
            if cell == Cell::PADDING {
                continue;
            }
            let is_ours = cell.belongs_to(color);
            let is_attacked = attacks.by(!color, square);
            let is_defended = attacks.twice_by(color, square);
            let weight =
                2 + i32::from(attacks.twice_by(!color, square)) + 2 * i32::from(!is_defended);
            let is_general = self.attack_bits(cell) == attack_map::class_bit(GENERALS);
            attack += i32::from(is_attacked) * weight;
            holes += i32::from(!is_defended & !is_ours);
            flights += i32::from(!is_attacked & !is_ours);
            guards += i32::from(is_ours);
            generals += usize::from(is_ours & is_general);
        }
        let missing_flights = if attack > 0 { 3 - flights.min(3) } else { 0 };
        let pressure = (3 * attack + 2 * holes + 2 * missing_flights - guards).clamp(0, 60);
        let reserves = self.attacking_reserves(board, !color);
        let danger = pressure * (pressure + 12) * (200 + reserves) / 3600;
        self.shogi_weight(Term::ShogiExposure, board.depth(color, king).min(4).into())
            + self.shogi_weight(Term::ShogiCentralKing, 0) * self.centrality(king) / ONE
            + self.shogi_weight(Term::ShogiUnguarded, generals.min(3))
            + self.shogi_weight(Term::ShogiPressure, 0) * danger / 100
    }

    /// What a side has in hand for an attack. Neither a third piece of a kind nor the long reach of
    /// a major piece adds much to that.
    fn attacking_reserves(&self, board: &Board, color: Color) -> i32 {
        let Some(hands) = board.hands() else { return 0 };
        let worth =
            |(kind, count): (Kind, u16)| self.kind_worth(kind).min(400) * i32::from(count.min(2));
        hands.of(color).map(worth).sum::<i32>().min(1400)
    }
}
