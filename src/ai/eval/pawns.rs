//! Pawn structure and passed pawns, a whole file at a time.

use super::Evaluator;
use super::pieces::{SideSummary, back_rank};
use super::tapered::TaperedScore;
use super::terms::{ONE, Term};
use crate::ai::attack_map::{AttackMap, ranks_beyond};
use crate::board::{Color, Offset, Square};
use crate::play::Position;

/// How much a pawn's advance counts for, in sixteenths, by the steps that it still has to make.
fn advancement(steps_left: u8) -> i32 {
    const BY_STEPS_LEFT: [u8; 12] = [0, 16, 10, 6, 3, 2, 2, 1, 1, 1, 1, 1];
    BY_STEPS_LEFT.get(usize::from(steps_left)).map_or(0, |&sixteenths| sixteenths.into())
}

/// How many of a side's pawns have each feature.
#[derive(Default)]
struct PawnCounts {
    supported: i32,
    phalanx: i32,
    doubled: i32,
    isolated: i32,
    backward: i32,
    weak_on_open_file: i32,
    blocked: i32,
    hanging: i32,
    /// These two are sums of [`advancement`].
    advance: i32,
    connected_advance: i32,
}

impl Evaluator {
    /// Of the pawns on one file, only the foremost is looked at closely.
    pub(super) fn pawn_structure(
        &self,
        position: &Position,
        color: Color,
        enemy: &SideSummary,
        attacks: &AttackMap,
    ) -> TaperedScore {
        let board = position.board();
        let pawns = attacks.pawns();
        let last_rank = back_rank(board, !color);
        let forward = Offset::new((0, color.forward()));
        let mut score = TaperedScore::default();
        let mut counts = PawnCounts::default();
        for file in pawns.files(color) {
            // Each of these has a bit for each rank.
            let ours = pawns.on(color, file);
            let neighbours = pawns.beside(color, file);
            let supported = if color == Color::White { neighbours << 1 } else { neighbours >> 1 };
            let rank = match color {
                Color::White => ours.ilog2() as u8,
                Color::Black => ours.trailing_zeros() as u8,
            };
            let Some(square) = Square::new(file, rank) else { continue };
            let stop = square + forward;
            let ahead = ranks_beyond(color, rank);
            let steps_left = rank.abs_diff(last_rank);
            let is_isolated = neighbours == 0;
            let is_backward =
                !is_isolated & (neighbours & !ahead == 0) & attacks.by_pawn(!color, stop);
            let is_connected = (neighbours | supported) >> rank & 1 != 0;
            let is_unopposed = pawns.on(!color, file) & ahead == 0;
            let is_passed = is_unopposed & (pawns.beside(!color, file) & ahead == 0);

            counts.supported += (ours & supported).count_ones() as i32;
            counts.phalanx += (ours & neighbours).count_ones() as i32;
            counts.doubled += ours.count_ones() as i32 - 1;
            counts.isolated += i32::from(is_isolated);
            counts.backward += i32::from(is_backward);
            counts.weak_on_open_file += i32::from((is_isolated | is_backward) & is_unopposed);
            counts.blocked += i32::from(!board.is_empty(stop));
            counts.hanging += i32::from(attacks.by(!color, square) & !attacks.by(color, square));
            counts.advance += advancement(steps_left);
            counts.connected_advance += advancement(steps_left) * i32::from(is_connected);
            if is_passed && !position.promotions(color).is_empty() {
                score += self.passed_pawn(position, color, stop, steps_left, enemy, attacks);
            }
        }
        let is_to_move = color == position.turn();
        score
            + self.term(Term::PawnAdvance, counts.advance)
            + self.term(Term::PawnConnectedAndAdvanced, counts.connected_advance)
            + self.term(Term::PawnSupported, counts.supported * ONE)
            + self.term(Term::PawnPhalanx, counts.phalanx * ONE)
            + self.term(Term::PawnIsolated, counts.isolated * ONE)
            + self.term(Term::PawnBackward, counts.backward * ONE)
            + self.term(Term::PawnWeakOnOpenFile, counts.weak_on_open_file * ONE)
            + self.term(Term::PawnDoubled, counts.doubled * ONE)
            + self.term(Term::PawnBlocked, counts.blocked * ONE)
            + self.entry(Term::PawnHanging, is_to_move.into(), counts.hanging * ONE)
    }

    /// For a passed pawn whose next square is `stop`.
    fn passed_pawn(
        &self,
        position: &Position,
        color: Color,
        stop: Square,
        steps_left: u8,
        enemy: &SideSummary,
        attacks: &AttackMap,
    ) -> TaperedScore {
        let board = position.board();
        let king_distance =
            |color, square| board.king(color).map_or(0, |king| self.distance(king, square));
        // The rule of the square.
        let promotion_square = stop + Offset::new((0, color.forward())) * (steps_left as i8 - 1);
        let king_steps = steps_left + u8::from(color != position.turn());
        let is_unstoppable =
            enemy.pieces == 0 && king_distance(!color, promotion_square) > king_steps;
        let is_free = board.is_empty(stop) & !attacks.by(!color, stop);
        let scaled = |term, count: u8| self.term(term, advancement(steps_left) * i32::from(count));
        self.entry(Term::Passed, usize::from(steps_left.clamp(1, 6)) - 1, ONE)
            + scaled(Term::PassedAndFree, is_free.into())
            + scaled(Term::PassedAndBlocked, board.cell(stop).belongs_to(!color).into())
            + scaled(Term::PassedAndSupported, attacks.by(color, stop).into())
            + scaled(Term::PassedFarFromEnemyKing, king_distance(!color, stop).min(5))
            + scaled(Term::PassedFarFromOwnKing, king_distance(color, stop).min(5))
            + self.flag(Term::PassedUnstoppable, is_unstoppable)
    }
}
