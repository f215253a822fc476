//! How safe a king is.

use super::terms::{ONE, Pair, Role, Term};
use super::weighing::Tally;
use super::{Cover, Evaluator, cover};
use crate::board::{Board, Cell, Color, Obstacles, Offset, Square};
use crate::play::Position;

/// A danger of this size costs as much as it is. One twice the size costs four times that.
const GRAVE: i32 = 256;
const MOST_DANGER: i32 = 600;

impl Evaluator {
    pub(super) fn king_safety(
        &self,
        position: &Position,
        color: Color,
        enemy: &Tally,
        cover: &Cover,
    ) -> Pair {
        let board = position.board();
        let Some(king) = board.king(color).filter(|_| enemy.pieces > 0) else {
            return Pair::default();
        };
        let (mut score, open_files) = self.shelter(board, color, king, cover);
        if enemy.pieces == 1 && !enemy.kinds.iter().any(|kind| self.is_great(kind as usize)) {
            return score;
        }

        let mut danger = Pair::default();
        let (mut roles, mut doubled, mut weak, mut flights, mut guarded) = (0, 0, 0, 0, 0);
        for step in Offset::STEPS {
            let (square, cell) = (king + step, board.cell(king + step));
            let attackers = if cell == Cell::PADDING { 0 } else { cover.at(!color, square) };
            let is_guarded = cover.twice_by(color, square) & (cell != Cell::PADDING);
            danger += self.zone_dangers[usize::from(attackers & cover::ROLES)];
            roles |= attackers;
            doubled += i32::from(attackers & cover::TWICE != 0);
            weak += i32::from((attackers != 0) & !is_guarded);
            flights += i32::from((attackers == 0) & cell.is_empty());
            guarded += i32::from(is_guarded);
        }
        let (checks, exposure) = self.checks(board, color, king, enemy, cover);
        let exposure = i32::from(self.roots[exposure % self.roots.len()]);
        danger += checks
            + self.term(Term::Danger, ONE)
            + self.flag(Term::DangerToMove, color != position.turn())
            + self.term(Term::DangerFromAttackers, (roles >> 8 & 0x7f).count_ones() as i32 * ONE)
            + self.term(Term::DangerFromDoubleAttacks, doubled * ONE)
            + self.term(Term::DangerFromWeakSquares, weak * ONE)
            + self.term(Term::DangerFromFlights, flights.min(3) * ONE)
            + self.term(Term::DangerFromOpenFiles, open_files * ONE)
            + self.term(Term::DangerFromDefenders, guarded * ONE)
            + self.term(Term::DangerFromExposure, exposure)
            + self.flag(
                Term::DangerFromForce,
                enemy.kinds.iter().any(|kind| self.is_great(kind as usize)),
            );
        let cost = |danger: i32| danger.clamp(0, MOST_DANGER * ONE).pow(2) / (GRAVE * ONE);
        let (full, ending) = danger.split();
        score += self.entry(Term::Flights, flights.min(3) as usize, ONE);
        score + self.term(Term::Exposure, exposure) - Pair::new(cost(full), cost(ending))
    }

    #[inline(always)]
    fn is_great(&self, kind: usize) -> bool {
        matches!(self.profiles[kind].role, Role::GreatLeaper | Role::Queen)
    }

    /// The danger from the checks that the enemy could give, and on how many squares one of its
    /// kinds would give check. A kind attacks the king from where the king would reach as that kind.
    #[inline(always)]
    fn checks(
        &self,
        board: &Board,
        color: Color,
        king: Square,
        enemy: &Tally,
        cover: &Cover,
    ) -> (Pair, usize) {
        let (mut danger, mut other, mut exposure) = (Pair::default(), 0, 0);
        for kind in enemy.kinds.iter() {
            let profile = &self.profiles[kind as usize];
            let (mut safe, mut open) = (0, 0);
            self.routes.moves(Cell::of(color, kind)).each_plain_target(
                board,
                king,
                #[inline(always)]
                |square| {
                    let is_open = board.cell(square).is_clear_of(Obstacles::own(!color));
                    let attackers = cover.at(!color, square);
                    open += usize::from(is_open);
                    if is_open & (attackers & profile.mark == profile.mark) {
                        let defenders = cover.at(color, square);
                        let is_backed = attackers & cover::TWICE != 0;
                        let is_safe = (defenders == 0) | (defenders == cover::KING) & is_backed;
                        safe += i32::from(is_safe);
                        other += i32::from(!is_safe);
                    }
                },
            );
            exposure = exposure.max(open);
            // A second check adds less than the first.
            let safe = (safe * ONE).min(ONE * 3 / 2);
            danger += self.entry(Term::DangerFromSafeChecks, profile.role as usize, safe);
        }
        (danger + self.term(Term::DangerFromOtherChecks, other.min(6) * ONE), exposure)
    }

    /// For the three files at the king, how near the pawns before it are, and how many files are open.
    #[inline(always)]
    fn shelter(&self, board: &Board, color: Color, king: Square, cover: &Cover) -> (Pair, i32) {
        let (mut score, mut open) = (Pair::default(), 0);
        if cover.pawns.any(color) {
            let spot = self.spot(king);
            let middle = spot.file.clamp(1, board.size() - 2);
            for file in middle - 1..middle + 2 {
                let gap = |side| cover.pawns.gap_ahead(side, color, file, spot.rank);
                let (shield, storm) = (gap(color), gap(!color));
                score += self.entry(Term::Shield, shield.clamp(1, 4) - 1, ONE)
                    + self.entry(Term::Storm, storm.clamp(1, 4) - 1, ONE);
                open += i32::from(shield > 2);
            }
        }
        (score, open)
    }
}
