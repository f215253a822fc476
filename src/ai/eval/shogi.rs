//! How well a side stands in shogi: material with the hands, and who rules the squares near each king.
//! The weights are set by hand, and checked by matches.

use super::terms::Role;
use super::{Cover, Evaluator, Profile, cover};
use crate::board::{Board, ByColor, Cell, Color, Offset, Square};
use crate::catalogue::{Kind, KindSet, Mobility};
use crate::play::Position;

/// For each row of the set on 9×9, its worth, and its class in a [`Cover`]. A capture counts twice
/// here, so these are lower than those of chess.
const WORTHS: [(i32, u16); 13] = [
    (55, 0),
    (170, 1),
    (210, 1),
    (290, 2),
    (330, 2),
    (470, 3),
    (560, 4),
    (320, 2),
    (310, 2),
    (315, 2),
    (325, 2),
    (620, 4),
    (740, 5),
];
/// The hundredths that the first of a kind gains by being in hand, and that each further one does.
const IN_HAND: [i32; 2] = [18, 4];
/// What covering a square is worth at each distance from one's own king and from the enemy's, in
/// quarters. The last figure holds for any greater distance.
const GUARDING: [i32; 6] = [0, 40, 26, 16, 12, 10];
const BESIEGING: [i32; 6] = [60, 60, 40, 22, 14, 10];
/// By the king's ranks from its own edge.
const EXPOSURE: [i32; 5] = [0, 10, 70, 130, 160];
/// By the generals that stand beside the king.
const UNGUARDED: [i32; 4] = [110, 45, 10, 0];
const TEMPO: i32 = 20;

/// By displacement from a king.
pub(super) struct Zones {
    guarding: [u8; Offset::TABLE],
    besieging: [u8; Offset::TABLE],
}

impl Evaluator {
    pub(super) fn learn_shogi(&mut self, position: &Position) {
        let (catalogue, size) = (position.rules().catalogue(), position.rules().size());
        for kind in KindSet::SHOGI.iter() {
            let (worth, class) = WORTHS[kind.shogi_row().unwrap_or_default()];
            let reach = |size| Mobility::of(catalogue[kind].movement(), size).total();
            let profile = &mut self.profiles[kind as usize];
            let is_rider = matches!(profile.role, Role::Bishop | Role::Rook | Role::Queen);
            let growth = if is_rider { (reach(size) / reach(9)).sqrt() } else { 1.0 };
            (profile.worth, profile.mark) = ((worth as f32 * growth) as i32, cover::PAWN << class);
        }
        let mut zones = Box::new(Zones { guarding: [0; _], besieging: [0; _] });
        let far = Square::MAX_SIDE as i8;
        for (files, ranks) in (-far..=far).flat_map(|x| (-far..=far).map(move |y| (x, y))) {
            let (place, distance) =
                (Offset::new((files, ranks)).index(), files.abs().max(ranks.abs()).min(5));
            zones.guarding[place] = GUARDING[distance as usize] as u8;
            zones.besieging[place] = BESIEGING[distance as usize] as u8;
        }
        self.zones = Some(zones);
    }

    pub(super) fn evaluate_shogi(
        &self,
        position: &Position,
        zones: &Zones,
        cover: &mut Cover,
    ) -> i32 {
        let (board, us) = (position.board(), position.turn());
        cover.clear(board.size());
        let mut scores = ByColor::from_fn(|color| self.control(position, color, zones, cover));
        for color in Color::ALL {
            scores[color] +=
                self.hand(board, color) - self.loose_pieces(board, color, color == us, cover);
            scores[color] -=
                board.king(color).map_or(0, |king| self.peril(board, color, king, cover));
        }
        TEMPO + scores[us] - scores[!us]
    }

    /// The worth of a side's pieces in hand.
    pub(super) fn hand(&self, board: &Board, color: Color) -> i32 {
        let worth = |(kind, count): (Kind, u16)| {
            self.kind_worth(kind)
                * (100 * i32::from(count) + IN_HAND[0] + IN_HAND[1] * (i32::from(count) - 1))
                / 100
        };
        board.hands().map_or(0, |hands| hands.of(color).map(worth).sum())
    }

    /// A side's material and the worth of what it covers, which it notes in `cover`.
    fn control(&self, position: &Position, color: Color, zones: &Zones, cover: &mut Cover) -> i32 {
        let (board, armed) = (position.board(), position.attacks().armed_kinds(color));
        let Some(enemy) = board.king(!color).or(board.king(color)) else { return 0 };
        let own = board.king(color).unwrap_or(enemy);
        let (mut material, mut quarters) = (0, 0);
        for &from in board.occupied(color) {
            let unit = board.cell(from);
            let &Profile { worth, mark, is_plain, .. } = self.profile(unit);
            material += worth;
            if !unit.is_in(armed) {
                continue;
            }
            let mut sum = 0;
            let mut visit = |to: Square| {
                cover.add(color, to, mark);
                let both = zones.guarding[Offset::between(own, to).index()]
                    + zones.besieging[Offset::between(enemy, to).index()];
                sum += i32::from(both) * i32::from(board.contains(to));
            };
            match is_plain {
                true => self.routes.moves(unit).each_plain_target(board, from, visit),
                false => self.routes.moves(unit).each_target(board, from, &mut |to, mode| {
                    if mode.captures {
                        visit(to);
                    }
                }),
            }
            // A slider reaches many squares, and holds none of them as a general does.
            quarters += match () {
                _ if unit.is(Kind::King) => 0,
                _ if worth > 400 => sum * 2 / 3,
                _ => sum,
            };
        }
        material + quarters / 4
    }

    /// What a side's pieces owe to being attacked, or unguarded where drops may fork them.
    fn loose_pieces(&self, board: &Board, color: Color, to_move: bool, cover: &Cover) -> i32 {
        let (mut unguarded, mut worst, mut second) = (0, 0, 0);
        for &square in board.occupied(color) {
            let (profile, is_guarded) = (self.profile(board.cell(square)), cover.by(color, square));
            unguarded += i32::from(!is_guarded) * profile.worth.min(330);
            if cover.by(!color, square)
                && (!is_guarded || cover.by_weaker(!color, square, profile.mark))
            {
                (worst, second) = (profile.worth.max(worst), profile.worth.min(worst).max(second));
            }
        }
        unguarded / 24 + if to_move { worst / 12 + second / 2 } else { worst / 5 }
    }

    /// What a king's place costs: it grows with the weak squares beside it and with the enemy's hand.
    fn peril(&self, board: &Board, color: Color, king: Square, cover: &Cover) -> i32 {
        let (mut attacked, mut holes, mut flights, mut guards) = (0, 0, 0, 0);
        let mut generals = 0;
        for step in Offset::STEPS {
            let (square, cell) = (king + step, board.cell(king + step));
            if cell == Cell::PADDING {
                continue;
            }
            let (is_attacked, is_guarded) =
                (cover.by(!color, square), cover.twice_by(color, square));
            attacked += i32::from(is_attacked)
                * (2 + i32::from(cover.twice_by(!color, square)) + 2 * i32::from(!is_guarded));
            holes += i32::from(!is_guarded & !cell.belongs_to(color));
            flights += i32::from(!is_attacked & !cell.belongs_to(color));
            guards += i32::from(cell.belongs_to(color));
            generals += i32::from(cell.belongs_to(color) & (self.mark(cell) == cover::PAWN << 2));
        }
        let reserves = board
            .hands()
            .into_iter()
            .flat_map(|hands| hands.of(!color))
            .map(|(kind, count)| self.kind_worth(kind).min(400) * i32::from(count.min(2)));
        let reserves = reserves.sum::<i32>().min(1400);
        let pressure =
            (3 * attacked + 2 * holes + (3 - flights.min(3)) * i32::from(attacked > 0) * 2
                - guards)
                .clamp(0, 60);
        let exposure =
            EXPOSURE[usize::from(board.depth(color, king).min(4))] + self.centrality(king) * 5;
        exposure
            + UNGUARDED[generals.min(3) as usize]
            + pressure * (pressure + 12) * (200 + reserves) / 3600
    }
}
