//! The terms for pawns. Those that depend on the pawns alone are kept in a pawn hash table.

use std::cell::Cell;

use super::Evaluator;
use super::pieces::{SideSummary, back_rank};
use super::tapered::TaperedScore;
use super::terms::{ONE, Role, Term};
use crate::ai::attack_map::{AttackMap, PawnFiles, ranks_beyond, set_bits};
use crate::board::{Board, ByColor, Color, Offset, Square};
use crate::play::Position;

const PAWN_TABLE_ENTRIES: usize = 1 << 10;

/// How much a pawn's advance counts for, in sixteenths, by the steps that it still has to make.
fn advancement(steps_left: u8) -> i32 {
    const BY_STEPS_LEFT: [u8; 12] = [0, 16, 10, 6, 3, 2, 2, 1, 1, 1, 1, 1];
    BY_STEPS_LEFT.get(usize::from(steps_left)).map_or(0, |&sixteenths| sixteenths.into())
}

/// What can be said of a side's pawns without a look at any other unit.
#[derive(Clone, Copy, Default)]
pub(super) struct PawnStructure {
    pub score: TaperedScore,
    pub count: i16,
    pub on_dark_squares: i16,
    /// A bit for each file whose foremost pawn is passed.
    passed_files: u32,
}

/// Recent structures, by the hash of their pawns. Most moves leave them as they were.
pub(super) struct PawnTable(Box<[Cell<Entry>]>);

type Entry = (u64, ByColor<PawnStructure>);

impl PawnTable {
    /// An unused entry is also the true one for no pawns at all.
    pub fn new() -> PawnTable {
        PawnTable(vec![Cell::default(); PAWN_TABLE_ENTRIES].into())
    }
}

impl Evaluator {
    pub(super) fn pawn_structures(
        &self,
        board: &Board,
        attacks: &AttackMap,
    ) -> ByColor<PawnStructure> {
        let pawns = attacks.pawns();
        let [.., hash] = board.partial_hashes();
        // A side's pawns are left out of the map for as long as they may not capture.
        let key =
            hash ^ u64::from(pawns.any(Color::White)) ^ u64::from(pawns.any(Color::Black)) << 1;
        let entry = &self.pawn_table.0[key as usize % PAWN_TABLE_ENTRIES];
        if entry.get().0 != key {
            entry.set((key, ByColor::from_fn(|color| self.pawn_structure(board, color, attacks))));
        }
        entry.get().1
    }

    /// Of the pawns on one file, only the foremost is looked at closely.
    fn pawn_structure(&self, board: &Board, color: Color, attacks: &AttackMap) -> PawnStructure {
        let pawns = attacks.pawns();
        let mut structure = PawnStructure::default();
        for file in pawns.files(color) {
            for square in pawns.ranks(color, file).filter_map(|rank| Square::new(file, rank)) {
                let spot = self.spot(square);
                structure.score += self.placement(board, color, Role::Pawn, spot);
                structure.count += 1;
                structure.on_dark_squares += i16::from(spot.is_dark());
            }
            // Each of these has a bit for each rank.
            let ours = pawns.on(color, file);
            let neighbours = pawns.beside(color, file);
            let supported = if color == Color::White { neighbours << 1 } else { neighbours >> 1 };

            let Some(foremost) = foremost(pawns, color, file) else { continue };
            let stop = foremost + Offset::new((0, color.forward()));
            let ahead = ranks_beyond(color, foremost.rank());
            let advance = advancement(board.depth(!color, foremost));
            let is_isolated = neighbours == 0;
            let is_backward =
                !is_isolated & (neighbours & !ahead == 0) & attacks.by_pawn(!color, stop);
            let is_connected = (neighbours | supported) >> foremost.rank() & 1 != 0;
            let is_unopposed = pawns.on(!color, file) & ahead == 0;
            let is_passed = is_unopposed & (pawns.beside(!color, file) & ahead == 0);
            let each_of = |term, ranks: u32| self.term(term, ranks.count_ones() as i32 * ONE);

            structure.passed_files |= u32::from(is_passed) << file;
            structure.score += self.term(Term::PawnAdvance, advance)
                + self.term(Term::PawnConnectedAndAdvanced, advance * i32::from(is_connected))
                + each_of(Term::PawnSupported, ours & supported)
                + each_of(Term::PawnPhalanx, ours & neighbours)
                + self.term(Term::PawnDoubled, (ours.count_ones() as i32 - 1) * ONE)
                + self.flag(Term::PawnIsolated, is_isolated)
                + self.flag(Term::PawnBackward, is_backward)
                + self.flag(Term::PawnWeakOnOpenFile, (is_isolated | is_backward) & is_unopposed);
        }
        structure
    }

    /// What a side's foremost pawns owe to the other units.
    pub(super) fn pawns_among_pieces(
        &self,
        position: &Position,
        color: Color,
        sides: &ByColor<SideSummary>,
        attacks: &AttackMap,
    ) -> TaperedScore {
        let board = position.board();
        let pawns = attacks.pawns();
        let forward = Offset::new((0, color.forward()));
        let mut blocked = 0;
        let mut hanging = 0;
        for square in pawns.files(color).filter_map(|file| foremost(pawns, color, file)) {
            blocked += i32::from(!board.is_empty(square + forward));
            hanging += i32::from(attacks.by(!color, square) & !attacks.by(color, square));
        }
        let is_to_move = color == position.turn();
        let mut score = self.term(Term::PawnBlocked, blocked * ONE)
            + self.entry(Term::PawnHanging, is_to_move.into(), hanging * ONE);
        if !position.promotions(color).is_empty() {
            let passed_files = set_bits(sides[color].pawns.passed_files);
            for square in passed_files.filter_map(|file| foremost(pawns, color, file)) {
                score += self.passed_pawn(position, color, square, &sides[!color], attacks);
            }
        }
        score
    }

    fn passed_pawn(
        &self,
        position: &Position,
        color: Color,
        square: Square,
        enemy: &SideSummary,
        attacks: &AttackMap,
    ) -> TaperedScore {
        let board = position.board();
        let stop = square + Offset::new((0, color.forward()));
        let steps_left = self.spot(square).rank.abs_diff(back_rank(board, !color));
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

/// The pawn of a file that has advanced furthest.
#[inline]
fn foremost(pawns: &PawnFiles, color: Color, file: u8) -> Option<Square> {
    let ranks = pawns.on(color, file);
    let rank = if color == Color::White { ranks.checked_ilog2()? } else { ranks.trailing_zeros() };
    Square::new(file, rank as u8)
}
