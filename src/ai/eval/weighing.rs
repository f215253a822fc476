//! The sum of the terms. Half of the search's time is spent here.

use arrayvec::ArrayVec;

use super::terms::{ONE, PIECE_ROLES, Pair, Role, Term};
use super::{Cover, Evaluator, MAX_MOBILITY, Spot, cover, values};
use crate::board::Color::{Black, White};
use crate::board::{Board, ByColor, Cell, Color, Obstacles, Offset, Square};
use crate::catalogue::{Kind, KindSet};
use crate::play::Position;

/// With pieces of this worth for each file, or more, nothing of the ending's weights is used.
const FULL_ARMIES: i32 = 750;
pub(super) const STAGES: i32 = 64;

/// A side's units that attack, pawns and king aside.
type Pieces = ArrayVec<Square, { Board::MAX_SQUARES }>;

/// One side's sums.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    score: Pair,
    /// The worth of its [`Pieces`], their number and their kinds.
    pub force: i32,
    pub pieces: i32,
    pub kinds: KindSet,
    roles: [u8; 8],
    pub pawns: i32,
    dark_pawns: i32,
    /// A bit for each colour of square that one of its pieces keeps to.
    pub colours: u8,
    blockable: i32,
}

impl Tally {
    pub fn is_lone_bishop(&self) -> bool {
        self.pieces == 1 && self.colours != 0
    }
}

/// From 0 with bare kings to [`STAGES`] with full armies.
#[inline(always)]
pub(super) fn stage(board: &Board, sides: &ByColor<Tally>) -> i32 {
    let force = sides[White].force + sides[Black].force;
    (force * STAGES / (FULL_ARMIES * i32::from(board.size()))).min(STAGES)
}

impl Evaluator {
    /// The score for the side to move, before any thought of endings.
    #[inline(always)]
    pub(super) fn weigh(&self, position: &Position, cover: &mut Cover) -> (Pair, ByColor<Tally>) {
        let (board, us) = (position.board(), position.turn());
        let mut sides = ByColor::<Tally>::default();
        let (mut white, mut black) = (Pieces::new(), Pieces::new());
        cover.clear(board.size());
        // Each pass needs what the one before has found for both sides.
        self.count_material(position, White, &mut white, cover, &mut sides[White]);
        self.count_material(position, Black, &mut black, cover, &mut sides[Black]);
        self.deploy(board, White, &white, cover, &mut sides[White]);
        self.deploy(board, Black, &black, cover, &mut sides[Black]);
        let mut sum = self.term(Term::Tempo, ONE);
        for (color, pieces) in [(White, &white), (Black, &black)] {
            let score = sides[color].score
                + self.pawn_structure(position, color, &sides[!color], cover)
                + self.king_safety(position, color, &sides[!color], cover)
                + self.threats(board, color, color == us, pieces, cover);
            sum += score * if color == us { 1 } else { -1 };
        }
        let units = board.occupied(White).len() + board.occupied(Black).len();
        let crowding = values::crowding(board.size(), units as i32);
        for ours in (0..PIECE_ROLES).filter(|&role| sides[us].roles[role] > 0) {
            for theirs in (0..PIECE_ROLES).filter(|&role| sides[!us].roles[role] > 0) {
                let pairs = i32::from(sides[us].roles[ours]) * i32::from(sides[!us].roles[theirs]);
                sum += self.matchup(ours, theirs, pairs * ONE / sides[!us].pieces)
                    - self.matchup(theirs, ours, pairs * ONE / sides[us].pieces);
            }
        }
        let blockable = sides[us].blockable - sides[!us].blockable;
        (sum + self.term(Term::Crowding, blockable * crowding), sides)
    }

    #[inline(always)]
    pub(super) fn matchup(&self, role: usize, against: usize, sixteenths: i32) -> Pair {
        self.entry(Term::Matchup, role * PIECE_ROLES + against, sixteenths)
    }

    #[inline(always)]
    fn placing(&self, role: Role, depth: u8, spot: &Spot) -> Pair {
        let [ranks, files] = &self.placings[role as usize];
        ranks[usize::from(depth) % ranks.len()]
            + files[usize::from(spot.file) % files.len()]
            + self.entry(Term::Centre, role as usize, i32::from(spot.centre) - ONE / 2)
    }

    /// Counts material, sorts pawns from pieces, and adds what pawns and king cover.
    fn count_material(
        &self,
        position: &Position,
        color: Color,
        pieces: &mut Pieces,
        cover: &mut Cover,
        tally: &mut Tally,
    ) {
        let board = position.board();
        let armed = position.attacks().armed_kinds(color);
        let (left, right) = (Offset::new((-1, color.forward())), Offset::new((1, color.forward())));
        let (edge, mut score) = (own_edge(board, color), Pair::default());
        for &square in board.occupied(color) {
            let (unit, spot) = (board.cell(square), self.spot(square));
            score += self.profile(unit).value;
            if !unit.is_in(armed) {
                continue;
            } else if unit.is(Kind::Pawn) {
                score += self.placing(Role::Pawn, spot.rank.abs_diff(edge), spot);
                tally.pawns += 1;
                tally.dark_pawns += i32::from((spot.file + spot.rank) & 1 == 0);
                cover.pawns.add(color, spot.file, spot.rank);
                cover.add(color, square + left, cover::PAWN);
                cover.add(color, square + right, cover::PAWN);
            } else if unit.is(Kind::King) {
                score += self.placing(Role::King, spot.rank.abs_diff(edge), spot);
                each_step(|step| cover.add(color, square + step, cover::KING));
            } else {
                let _ = pieces.try_push(square);
            }
        }
        (tally.score, tally.pieces) = (score, pieces.len() as i32);
    }

    /// Counts where the pieces stand and can go, and adds what they cover.
    fn deploy(
        &self,
        board: &Board,
        color: Color,
        pieces: &[Square],
        cover: &mut Cover,
        tally: &mut Tally,
    ) {
        let (edge, forward) = (own_edge(board, color), Offset::new((0, color.forward())));
        let near = |king: Option<Square>, square| {
            king.map_or(0, |king| i32::from(self.nearness[Offset::between(king, square).index()]))
        };
        let has_pawns = cover.pawns.any(color) | cover.pawns.any(!color);
        for &square in pieces {
            let unit = board.cell(square);
            let (profile, spot) = (self.profile(unit), self.spot(square));
            let (role, depth) = (profile.role as usize, spot.rank.abs_diff(edge));
            let moves = match profile.is_plain {
                true => self.spread(board, color, square, cover),
                false => self.spread_on_lines(board, color, square, cover),
            };
            let mobility = i32::from(self.roots[moves.min(MAX_MOBILITY)]) - profile.usual_mobility;
            tally.force += profile.worth;
            tally.roles[role % 8] = tally.roles[role % 8].saturating_add(1);
            tally.blockable += profile.blockable;
            tally.kinds = tally.kinds.with_index(unit.kind_index());
            tally.score += self.placing(profile.role, depth, spot)
                + self.entry(Term::Mobility, role, mobility)
                + self.entry(Term::Cramped, role, (-mobility - ONE / 4).max(0))
                + self.entry(Term::NearEnemyKing, role, near(board.king(!color), square))
                + self.entry(Term::NearOwnKing, role, near(board.king(color), square));
            let is_dark = (spot.file + spot.rank) & 1 == 0;
            tally.colours |= u8::from(profile.keeps_colour) << u8::from(is_dark);
            if !has_pawns {
                continue;
            }
            let is_outpost = (cover.at(color, square) & cover::PAWN != 0)
                & (2 * depth + 2 >= board.size())
                & !cover.pawns.may_attack(!color, spot.file, spot.rank);
            let is_screened = board.cell(square + forward).is(Kind::Pawn);
            let is_open = |color| cover.pawns.leave_open(color, spot.file);
            let has_file = profile.slides_on_files & is_open(color);
            let obstacles = if is_dark { tally.dark_pawns } else { tally.pawns - tally.dark_pawns };
            tally.score += self.entry(Term::Outpost, role, i32::from(is_outpost) * ONE)
                + self.entry(Term::BehindPawn, role, i32::from(is_screened) * ONE)
                + self.flag(Term::OpenFile, has_file & is_open(!color))
                + self.flag(Term::HalfOpenFile, has_file & !is_open(!color))
                + self.term(
                    Term::PawnsOnItsColour,
                    i32::from(profile.keeps_colour) * obstacles * ONE,
                );
        }
        tally.score += self.flag(Term::BothDiagonalColours, tally.colours == 3);
    }

    /// Adds what one piece covers, and counts the squares that it could go to unmolested by pawns.
    #[inline(always)]
    fn spread(&self, board: &Board, color: Color, from: Square, cover: &mut Cover) -> usize {
        let unit = board.cell(from);
        let (mark, own, mut moves) = (self.mark(unit), Obstacles::own(color), 0);
        self.routes.moves(unit).each_plain_target(
            board,
            from,
            #[inline(always)]
            |to| {
                let is_harassed = cover.at(!color, to) & cover::PAWN != 0;
                cover.add(color, to, mark);
                moves += usize::from(board.cell(to).is_clear_of(own) & !is_harassed);
            },
        );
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
                cover.add(color, to, self.mark(unit));
            }
        });
        moves
    }

    /// What a side's pieces owe to being attacked or defended.
    fn threats(
        &self,
        board: &Board,
        color: Color,
        to_move: bool,
        pieces: &[Square],
        cover: &Cover,
    ) -> Pair {
        let (mut score, mut defended, mut threatened, mut pushes) = (Pair::default(), 0, 0, 0);
        let (forward, enemy) = (Offset::new((0, color.forward())), Cell::of(!color, Kind::Pawn));
        for &square in pieces {
            defended += i32::from(cover.by(color, square));
            if cover.pawns.any(!color) {
                for stop in [-1, 1].map(|files| square + forward + Offset::new((files, 0))) {
                    let may_advance = board.is_empty(stop) & (board.cell(stop + forward) == enemy);
                    pushes += i32::from(may_advance && cover.by(!color, stop));
                }
            }
            if !cover.by(!color, square) {
                continue;
            }
            let profile = self.profile(board.cell(square));
            let is_large = !matches!(profile.role, Role::Leaper | Role::Bishop);
            let threat = if cover.at(!color, square) & cover::PAWN != 0 {
                Term::AttackedByPawn.start()
            } else if cover.by_weaker(!color, square, profile.mark) {
                Term::AttackedByWeaker.start()
            } else if !cover.by(color, square) {
                Term::Loose.start()
            } else if cover.twice_by(!color, square) & !cover.twice_by(color, square) {
                Term::Outnumbered.start()
            } else {
                continue;
            };
            threatened += 1;
            score += self.weights[threat + 2 * usize::from(to_move) + usize::from(is_large)] * ONE;
        }
        score
            + self.term(Term::Defended, defended * ONE)
            + self.term(Term::AttackedByPawnsAdvance, pushes * ONE)
            + self.entry(Term::Forked, to_move.into(), i32::from(threatened > 1) * ONE)
    }
}

/// The rank of a side's edge.
#[inline(always)]
pub(super) fn own_edge(board: &Board, color: Color) -> u8 {
    if color == White { 0 } else { board.size() - 1 }
}

/// A loop over the king's steps, unrolled whatever the compiler's settings.
#[inline(always)]
fn each_step(mut visit: impl FnMut(Offset)) {
    let [a, b, c, d, e, f, g, h] = Offset::STEPS;
    let _ = (visit(a), visit(b), visit(c), visit(d), visit(e), visit(f), visit(g), visit(h));
}
