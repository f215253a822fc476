//! The terms for material, placement, mobility and threats.

use super::pawns::PawnStructure;
use super::tapered::TaperedScore;
use super::terms::{ONE, PIECE_ROLES, Role, Term};
use super::{Evaluator, MAX_MOBILITY, Spot, values};
use crate::ai::attack_map::{AttackMap, Attacker};
use crate::board::{Board, ByColor, Cell, Color, Offset, Square};
use crate::catalogue::{Kind, KindSet};

/// What the evaluation has counted of one side. A piece here is a unit that can capture, and is
/// neither a pawn nor a king.
#[derive(Clone, Copy, Default)]
pub(super) struct SideSummary {
    /// For its material and where it stands.
    pub score: TaperedScore,
    /// The worth of its pieces.
    pub piece_material: i32,
    pub pieces: i32,
    pub kinds: KindSet,
    /// How many pieces it has of each role.
    roles: [u8; 8],
    pub pawns: PawnStructure,
    /// A bit for each colour of square that one of its pieces is bound to.
    pub bound_colours: u8,
    /// How many of its pieces' moves can be blocked.
    blockable: i32,
}

impl SideSummary {
    pub fn is_lone_bishop(&self) -> bool {
        self.pieces == 1 && self.bound_colours != 0
    }
}

impl Evaluator {
    pub(super) fn summarise(
        &self,
        board: &Board,
        color: Color,
        pawns: PawnStructure,
        attacks: &AttackMap,
    ) -> SideSummary {
        let mut side = SideSummary { score: pawns.score, pawns, ..SideSummary::default() };
        for &square in board.occupied(color) {
            side.score += self.profile(board.cell(square)).value;
        }
        if let Some(king) = board.king(color) {
            side.score += self.placement(board, color, Role::King, self.spot(king));
        }
        let has_pawns = attacks.pawns().any(color) | attacks.pawns().any(!color);
        for &piece in attacks.attackers(color) {
            self.add_piece(board, color, piece, &mut side);
            if has_pawns {
                side.score += self.piece_among_pawns(board, color, piece.square, &side, attacks);
            }
        }
        side.pieces = attacks.attackers(color).len() as i32;
        side.score += self.flag(Term::BishopPair, side.bound_colours == 0b11);
        side
    }

    fn add_piece(&self, board: &Board, color: Color, piece: Attacker, side: &mut SideSummary) {
        let unit = board.cell(piece.square);
        let profile = self.profile(unit);
        let spot = self.spot(piece.square);
        let role = profile.role as usize;
        side.piece_material += profile.worth;
        side.roles[role] = side.roles[role].saturating_add(1);
        side.blockable += profile.blockable;
        side.kinds = side.kinds.with_index(unit.kind_index());
        side.bound_colours |= u8::from(profile.is_colour_bound) << u8::from(spot.is_dark());

        let moves = (piece.mobility as usize).min(MAX_MOBILITY);
        let mobility = i32::from(self.square_roots[moves]) - profile.usual_mobility;
        let nearness = |king: Option<Square>| {
            king.map_or(0, |king| self.nearness[Offset::between(king, piece.square).index()].into())
        };
        side.score += self.placement(board, color, profile.role, spot)
            + self.entry(Term::Mobility, role, mobility)
            + self.entry(Term::Cramped, role, (-mobility - ONE / 4).max(0))
            + self.entry(Term::NearEnemyKing, role, nearness(board.king(!color)))
            + self.entry(Term::NearOwnKing, role, nearness(board.king(color)));
    }

    /// The piece-square score.
    #[inline]
    pub(super) fn placement(
        &self,
        board: &Board,
        color: Color,
        role: Role,
        spot: &Spot,
    ) -> TaperedScore {
        let [ranks, files] = &self.placements[role as usize];
        let relative_rank = spot.rank.abs_diff(back_rank(board, color));
        // The remainders spare the bounds checks.
        ranks[usize::from(relative_rank) % ranks.len()]
            + files[usize::from(spot.file) % files.len()]
            + self.entry(Term::Centre, role as usize, i32::from(spot.centrality) - ONE / 2)
    }

    /// What a piece owes to the pawns of both sides.
    fn piece_among_pawns(
        &self,
        board: &Board,
        color: Color,
        square: Square,
        side: &SideSummary,
        attacks: &AttackMap,
    ) -> TaperedScore {
        let profile = self.profile(board.cell(square));
        let spot = self.spot(square);
        let role = profile.role as usize;
        let pawns = attacks.pawns();
        let relative_rank = spot.rank.abs_diff(back_rank(board, color));
        let is_outpost = attacks.by_pawn(color, square)
            & (2 * relative_rank + 2 >= board.size())
            & !pawns.may_attack(!color, spot.file, spot.rank);
        let is_behind_pawn = board.cell(square + Offset::new((0, color.forward()))).is(Kind::Pawn);
        let has_file = profile.slides_on_files & pawns.is_half_open(color, spot.file);
        let is_file_open = pawns.is_half_open(!color, spot.file);
        let dark_pawns = side.pawns.on_dark_squares;
        let light_pawns = side.pawns.count - dark_pawns;
        let pawns_on_its_colour = if spot.is_dark() { dark_pawns } else { light_pawns };
        let pawns_in_its_way = i32::from(profile.is_colour_bound) * i32::from(pawns_on_its_colour);
        self.entry(Term::Outpost, role, i32::from(is_outpost) * ONE)
            + self.entry(Term::BehindPawn, role, i32::from(is_behind_pawn) * ONE)
            + self.flag(Term::OpenFile, has_file & is_file_open)
            + self.flag(Term::HalfOpenFile, has_file & !is_file_open)
            + self.term(Term::PawnsOnItsColour, pawns_in_its_way * ONE)
    }

    /// Material imbalance, for `us`: how each role fares against the enemy's roles, and how pieces
    /// that can be blocked fare on a board as crowded as this.
    pub(super) fn imbalance(
        &self,
        board: &Board,
        us: Color,
        sides: &ByColor<SideSummary>,
    ) -> TaperedScore {
        let (ours, theirs) = (&sides[us], &sides[!us]);
        let units = board.occupied(us).len() + board.occupied(!us).len();
        let crowding = values::crowding(board.size(), units as i32);
        self.term(Term::Crowding, (ours.blockable - theirs.blockable) * crowding)
            + self.matchups(ours, theirs)
            - self.matchups(theirs, ours)
    }

    fn matchups(&self, side: &SideSummary, enemy: &SideSummary) -> TaperedScore {
        let mut score = TaperedScore::default();
        for enemy_role in 0..PIECE_ROLES {
            let share = i32::from(enemy.roles[enemy_role]) * ONE / enemy.pieces.max(1);
            for role in 0..PIECE_ROLES {
                let amount = i32::from(side.roles[role]) * share;
                score += self.entry(Term::Matchup, role * PIECE_ROLES + enemy_role, amount);
            }
        }
        score
    }

    /// What a side's pieces owe to being attacked or defended.
    pub(super) fn threats(
        &self,
        board: &Board,
        color: Color,
        is_to_move: bool,
        attacks: &AttackMap,
    ) -> TaperedScore {
        let forward = Offset::new((0, color.forward()));
        let enemy_pawn = Cell::of(!color, Kind::Pawn);
        let mut score = TaperedScore::default();
        let mut defended = 0;
        let mut threatened = 0;
        let mut pawn_pushes = 0;
        for &Attacker { square, .. } in attacks.attackers(color) {
            defended += i32::from(attacks.by(color, square));
            if attacks.pawns().any(!color) {
                for files in [-1, 1] {
                    let stop = square + forward + Offset::new((files, 0));
                    let may_push =
                        board.is_empty(stop) & (board.cell(stop + forward) == enemy_pawn);
                    pawn_pushes += i32::from(may_push && attacks.by(!color, stop));
                }
            }
            if !attacks.by(!color, square) {
                continue;
            }
            let profile = self.profile(board.cell(square));
            let threat = if attacks.by_pawn(!color, square) {
                Term::AttackedByPawn
            } else if attacks.by_weaker(!color, square, profile.attack_bits) {
                Term::AttackedByWeaker
            } else if !attacks.by(color, square) {
                Term::Hanging
            } else if attacks.twice_by(!color, square) & !attacks.twice_by(color, square) {
                Term::Outnumbered
            } else {
                continue;
            };
            let is_large = !matches!(profile.role, Role::Leaper | Role::Bishop);
            score += self.entry(threat, 2 * usize::from(is_to_move) + usize::from(is_large), ONE);
            threatened += 1;
        }
        score
            + self.term(Term::Defended, defended * ONE)
            + self.term(Term::AttackedByPawnPush, pawn_pushes * ONE)
            + self.entry(Term::Forked, is_to_move.into(), i32::from(threatened > 1) * ONE)
    }
}

pub(super) fn back_rank(board: &Board, color: Color) -> u8 {
    if color == Color::White { 0 } else { board.size() - 1 }
}
