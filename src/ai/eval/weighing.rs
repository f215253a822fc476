//! The sum of the terms. Half of the search's time is spent here.

use arrayvec::ArrayVec;

use super::terms::{ONE, Pair, Term};
use super::{Cover, Evaluator, MAX_MOBILITY, cover};
use crate::board::Color::{Black, White};
use crate::board::{Board, ByColor, Cell, Color, Obstacles, Offset, Square};
use crate::catalogue::Kind;
use crate::play::Position;

/// With pieces of this worth on the board, or more, nothing of the ending's weights is used.
const FULL_ARMIES: i32 = 6000;

/// A side's units that attack, pawns and king aside.
type Pieces = ArrayVec<Square, { Board::MAX_SQUARES }>;

/// One side's sums.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    score: Pair,
    /// The worth of its [`Pieces`].
    pub force: i32,
    pub has_pawns: bool,
}

impl Evaluator {
    /// The score for the side to move, before any thought of endings.
    #[inline(always)]
    pub(super) fn weigh(&self, position: &Position, cover: &mut Cover) -> (i32, ByColor<Tally>) {
        let (board, us) = (position.board(), position.turn());
        let mut sides = ByColor::<Tally>::default();
        let (mut white, mut black) = (Pieces::new(), Pieces::new());
        cover.clear(board.size());
        // Each pass needs what the one before has found for both sides. Written out, each call
        // is compiled for its own colour.
        sides[White].score = self.count_material(position, White, &mut white, cover);
        sides[Black].score = self.count_material(position, Black, &mut black, cover);
        self.deploy(board, White, &white, cover, &mut sides[White]);
        self.deploy(board, Black, &black, cover, &mut sides[Black]);
        sides[White].score += self.review(position, White, &white, cover);
        sides[Black].score += self.review(position, Black, &black, cover);
        let (full, ending) =
            (sides[us].score - sides[!us].score + self.term(Term::Tempo, ONE)).split();
        let stage = (sides[us].force + sides[!us].force).min(FULL_ARMIES) * 64 / FULL_ARMIES;
        ((full / 4 * stage + ending / 4 * (64 - stage)) / (16 * ONE), sides)
    }

    /// The terms that depend on all that both sides cover.
    #[inline(always)]
    fn review(&self, position: &Position, color: Color, pieces: &[Square], cover: &Cover) -> Pair {
        cover.pawns.score(self, position, color, cover)
            + self.king_safety(position.board(), color, cover)
            + self.threats(position.board(), color, color == position.turn(), pieces, cover)
    }

    /// Counts material, sorts pawns from pieces, and adds what pawns and king cover.
    #[inline(always)]
    fn count_material(
        &self,
        position: &Position,
        color: Color,
        pieces: &mut Pieces,
        cover: &mut Cover,
    ) -> Pair {
        let board = position.board();
        let armed = position.attacks().armed_kinds(color);
        let (left, right) = (Offset::new((-1, color.forward())), Offset::new((1, color.forward())));
        let mut score = Pair::default();
        for &square in board.occupied(color) {
            let unit = board.cell(square);
            score += self.profile(unit).value;
            if !unit.is_in(armed) {
                continue;
            } else if unit.is(Kind::Pawn) {
                let spot = self.spot(square);
                score += spot.for_pawn[color];
                cover.pawns.add(color, spot.file, spot.rank);
                cover.add(color, square + left, cover::PAWN);
                cover.add(color, square + right, cover::PAWN);
            } else if unit.is(Kind::King) {
                score += self.spot(square).for_king[color];
                each_step(|step| cover.add(color, square + step, cover::KING));
            } else {
                let _ = pieces.try_push(square);
            }
        }
        score
    }

    /// Counts where the pieces stand and can go, and adds what they cover.
    #[inline(always)]
    fn deploy(
        &self,
        board: &Board,
        color: Color,
        pieces: &[Square],
        cover: &mut Cover,
        tally: &mut Tally,
    ) {
        let first_rank = if color == White { 0 } else { board.size() - 1 };
        let near = |king: Option<Square>, square| {
            king.map_or(0, |king| i32::from(self.nearness[Offset::between(king, square).index()]))
        };
        let mut diagonal_colours = 0;
        tally.has_pawns = cover.pawns.any(color);
        for &square in pieces {
            let (profile, spot) = (self.profile(board.cell(square)), self.spot(square));
            let moves = match profile.is_plain {
                true => self.spread(board, color, square, cover),
                false => self.spread_on_lines(board, color, square, cover),
            };
            let mobility = i32::from(self.roots[moves.min(MAX_MOBILITY)]) - profile.usual_mobility;
            tally.force += profile.worth;
            tally.score += profile.for_mobility * mobility
                + profile.for_centre * (i32::from(spot.centre) - ONE / 2)
                + profile.for_approach * near(board.king(!color), square)
                + self.term(Term::NearOwnKing, near(board.king(color), square))
                + self
                    .flag(Term::OnFirstRank, (spot.rank == first_rank) & !profile.slides_on_files)
                + self.flag(
                    Term::FileWithoutOwnPawn,
                    profile.slides_on_files & cover.pawns.leave_open(color, spot.file),
                );
            diagonal_colours |= u8::from(profile.keeps_colour) << ((spot.file + spot.rank) & 1);
        }
        tally.score += self.flag(Term::BothDiagonalColours, diagonal_colours == 3);
    }

    /// Adds what one piece covers, and counts the squares that it could go to unmolested by pawns.
    fn spread(&self, board: &Board, color: Color, from: Square, cover: &mut Cover) -> usize {
        let unit = board.cell(from);
        let (class, own, mut moves) = (self.class(unit), Obstacles::own(color), 0);
        self.routes.moves(unit).each_plain_target(board, from, |to| {
            let is_harassed = cover.at(!color, to) & cover::PAWN != 0;
            cover.add(color, to, class);
            moves += usize::from(board.cell(to).is_clear_of(own) & !is_harassed);
        });
        moves
    }

    /// The same for a piece that may not capture wherever it moves.
    #[cold]
    fn spread_on_lines(
        &self,
        board: &Board,
        color: Color,
        from: Square,
        cover: &mut Cover,
    ) -> usize {
        let (unit, mut moves) = (board.cell(from), 0);
        self.routes.moves(unit).each_target(board, from, &mut |to, mode| {
            let takes = mode.captures && board.cell(to).belongs_to(!color);
            let is_harassed = cover.at(!color, to) & cover::PAWN != 0;
            moves += usize::from((takes || mode.moves && board.is_empty(to)) && !is_harassed);
            if mode.captures {
                cover.add(color, to, self.class(unit));
            }
        });
        moves
    }

    #[inline(always)]
    fn king_safety(&self, board: &Board, color: Color, cover: &Cover) -> Pair {
        let Some(king) = board.king(color) else { return Pair::default() };
        let (mut pressure, mut weak, mut flights, mut shield) = (0, 0, 0, 0);
        each_step(
            #[inline(always)]
            |step| {
                let (square, cell) = (king + step, board.cell(king + step));
                let attackers = if cell == Cell::PADDING { 0 } else { cover.at(!color, square) };
                pressure += attackers.count_ones() as i32;
                weak += i32::from((attackers != 0) & !cover.twice_by(color, square));
                flights += i32::from((attackers == 0) & cell.is_empty());
            },
        );
        let (forward, pawn) = (Offset::new((0, color.forward())), Cell::of(color, Kind::Pawn));
        let mut look_ahead = |files| {
            let beside = king + Offset::new((files, 0));
            let (close, further) = (beside + forward, beside + forward + forward);
            let is_screened = !board.contains(beside) | (board.cell(close) == pawn);
            shield += (i32::from(is_screened) * ONE)
                .max(i32::from(board.cell(further) == pawn) * ONE / 2);
            pressure += i32::from(cover.by(!color, further) & board.contains(further));
        };
        let _ = (look_ahead(-1), look_ahead(0), look_ahead(1));
        self.term(Term::KingShield, shield)
            + self.term(Term::KingFlights, flights.min(3) * ONE)
            + self.term(Term::KingPressure, pressure * ONE)
            + self.term(Term::KingPressureSquared, pressure.min(16).pow(2))
            + self.term(Term::KingWeakSquares, weak * ONE)
    }

    /// What a side's pieces owe to being attacked or defended.
    #[inline(always)]
    fn threats(
        &self,
        board: &Board,
        color: Color,
        to_move: bool,
        pieces: &[Square],
        cover: &Cover,
    ) -> Pair {
        let (mut outranked, mut loose, mut defended) = (0, 0, 0);
        for &square in pieces {
            let is_defended = cover.by(color, square);
            outranked += i32::from(cover.by_weaker(!color, square, self.class(board.cell(square))));
            loose += i32::from(!is_defended & cover.by(!color, square));
            defended += i32::from(is_defended);
        }
        let (threat, looseness) = if to_move {
            (Term::ThreatWaiting, Term::LooseWaiting)
        } else {
            (Term::ThreatToMove, Term::LooseToMove)
        };
        self.term(Term::Defended, defended * ONE)
            - self.term(threat, outranked * ONE)
            - self.term(looseness, loose * ONE)
    }
}

/// A loop over the king's steps, unrolled whatever the compiler's settings.
#[inline(always)]
fn each_step(mut visit: impl FnMut(Offset)) {
    let [a, b, c, d, e, f, g, h] = Offset::STEPS;
    let _ = (visit(a), visit(b), visit(c), visit(d), visit(e), visit(f), visit(g), visit(h));
}
