//! King safety: the pawn shelter, and a danger that grows with the attack on the king's zone.

use super::pieces::SideSummary;
use super::tapered::TaperedScore;
use super::terms::{ONE, Role, Term};
use super::{Evaluator, ROLE_SETS};
use crate::ai::attack_map::{self, AttackMap, PawnFiles};
use crate::board::{Board, Cell, Color, Obstacles, Offset, Square};
use crate::catalogue::Kind;
use crate::play::Position;

/// A danger of this size costs as much as it is. One twice the size costs four times that.
const DANGER_SCALE: i32 = 256;
const MAX_DANGER: i32 = 600;
/// More flight squares than this make a king no safer.
const MAX_FLIGHTS: i32 = 3;

/// Counts of the eight squares around a king.
#[derive(Default)]
struct KingZone {
    attacked_twice: i32,
    /// Attacked, and defended by the king alone.
    weak: i32,
    flights: i32,
    /// Defended by a unit besides the king.
    defended: i32,
}

impl Evaluator {
    pub(super) fn king_safety(
        &self,
        position: &Position,
        color: Color,
        enemy: &SideSummary,
        attacks: &AttackMap,
    ) -> TaperedScore {
        let board = position.board();
        let Some(king) = board.king(color).filter(|_| enemy.pieces > 0) else {
            return TaperedScore::default();
        };
        let (shelter, open_files) = self.pawn_shelter(board, color, king, attacks.pawns());
        let faces_great_piece = enemy.kinds.iter().any(|kind| self.is_great(kind));
        if enemy.pieces == 1 && !faces_great_piece {
            return shelter;
        }

        let mut danger = TaperedScore::default();
        let mut zone = KingZone::default();
        let mut all_attackers = 0;
        for &step in &Offset::STEPS {
            let square = king + step;
            let cell = board.cell(square);
            let attackers = if cell == Cell::PADDING { 0 } else { attacks.at(!color, square) };
            let is_defended = attacks.twice_by(color, square) & (cell != Cell::PADDING);
            danger += self.zone_dangers[usize::from(attackers) % ROLE_SETS];
            all_attackers |= attackers;
            zone.attacked_twice += i32::from(attackers & attack_map::TWICE != 0);
            zone.weak += i32::from((attackers != 0) & !is_defended);
            zone.flights += i32::from((attackers == 0) & cell.is_empty());
            zone.defended += i32::from(is_defended);
        }
        let flights = zone.flights.min(MAX_FLIGHTS);
        let attacking_classes = (all_attackers & attack_map::CLASSES).count_ones() as i32;
        let (from_checks, open_squares) = self.checks(board, color, king, enemy, attacks);
        let exposure = i32::from(self.square_roots[open_squares % self.square_roots.len()]);
        danger += from_checks
            + self.term(Term::Danger, ONE)
            + self.flag(Term::DangerToMove, color != position.turn())
            + self.term(Term::DangerFromAttackers, attacking_classes * ONE)
            + self.term(Term::DangerFromDoubleAttacks, zone.attacked_twice * ONE)
            + self.term(Term::DangerFromWeakSquares, zone.weak * ONE)
            + self.term(Term::DangerFromFlightSquares, flights * ONE)
            + self.term(Term::DangerFromOpenFiles, open_files * ONE)
            + self.term(Term::DangerFromDefenders, zone.defended * ONE)
            + self.term(Term::DangerFromExposure, exposure)
            + self.flag(Term::DangerFromGreatPiece, faces_great_piece);
        let cost = |danger: i32| danger.clamp(0, MAX_DANGER * ONE).pow(2) / (DANGER_SCALE * ONE);
        shelter
            + self.entry(Term::FlightSquares, flights as usize, ONE)
            + self.term(Term::Exposure, exposure)
            - TaperedScore::new(cost(danger.middlegame()), cost(danger.endgame()))
    }

    fn is_great(&self, kind: Kind) -> bool {
        matches!(self.profiles[kind as usize].role, Role::GreatLeaper | Role::Queen)
    }

    /// The danger from the checks that the enemy could give, and the most squares on which one of
    /// its kinds would give check. A kind attacks the king from where the king would reach as that kind.
    fn checks(
        &self,
        board: &Board,
        color: Color,
        king: Square,
        enemy: &SideSummary,
        attacks: &AttackMap,
    ) -> (TaperedScore, usize) {
        let mut danger = TaperedScore::default();
        let mut unsafe_checks = 0;
        let mut most_open_squares = 0;
        for kind in enemy.kinds.iter() {
            let profile = &self.profiles[kind as usize];
            let mut safe_checks = 0;
            let mut open_squares = 0;
            self.routes.moves(Cell::of(color, kind)).each_plain_target(board, king, |square| {
                let is_open = board.cell(square).is_clear_of(Obstacles::own(!color));
                let attackers = attacks.at(!color, square);
                open_squares += usize::from(is_open);
                if is_open & (attackers & profile.attack_bits == profile.attack_bits) {
                    let defenders = attacks.at(color, square);
                    let is_supported = attackers & attack_map::TWICE != 0;
                    let is_safe =
                        (defenders == 0) | ((defenders == attack_map::KING) & is_supported);
                    safe_checks += i32::from(is_safe);
                    unsafe_checks += i32::from(!is_safe);
                }
            });
            most_open_squares = most_open_squares.max(open_squares);
            // A second check adds less than the first.
            let safe_checks = (safe_checks * ONE).min(ONE * 3 / 2);
            danger += self.entry(Term::DangerFromSafeChecks, profile.role as usize, safe_checks);
        }
        danger += self.term(Term::DangerFromOtherChecks, unsafe_checks.min(6) * ONE);
        (danger, most_open_squares)
    }

    /// The pawn shield and the pawn storm on the three files at the king, and how many of those
    /// files have no shield.
    fn pawn_shelter(
        &self,
        board: &Board,
        color: Color,
        king: Square,
        pawns: &PawnFiles,
    ) -> (TaperedScore, i32) {
        let mut score = TaperedScore::default();
        let mut open_files = 0;
        if pawns.any(color) {
            let spot = self.spot(king);
            let middle = spot.file.clamp(1, board.size() - 2);
            for file in middle - 1..middle + 2 {
                let shield = pawns.gap_ahead(color, color, file, spot.rank);
                let storm = pawns.gap_ahead(!color, color, file, spot.rank);
                score += self.entry(Term::PawnShield, shield.clamp(1, 4) - 1, ONE)
                    + self.entry(Term::PawnStorm, storm.clamp(1, 4) - 1, ONE);
                open_files += i32::from(shield > 2);
            }
        }
        (score, open_files)
    }
}
