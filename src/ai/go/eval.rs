//! What the stones on a board promise: an army, room for more stones, and captures.

use super::groups::{Group, Groups, Ladder, is_eye, neighbours};
use crate::ai::SearchContext;
use crate::ai::army::IdealArmies;
use crate::board::{Board, ByColor, CELLS, Color, Offset, Square};
use crate::catalogue::{Atoms, Kind};
use crate::play::{Position, each_territory};

/// Scores here are in hundredths of an atom.
pub(super) const ATOM: i32 = 100;
/// A stone still to be dropped. It counts for less than an atom, so that a drop beats a pass.
const OWED: i32 = 80;
/// A point of territory, which may yet change hands.
const CLAIMED: i32 = 70;
/// A stone that touches no friend, one that touches the other atom, and one on the far edge.
const ALONE: i32 = -35;
const MIXED: i32 = 3;
const EXPOSED: i32 = -20;
/// What an aggressive side gives for a stone that touches the enemy.
const CONTACT: i32 = 45;
/// What a group with one, two, three or four liberties risks, in hundredths of itself.
const CAPTURE_RISK: [i32; 5] = [0, 30, 14, 6, 2];
/// Mixes of wazirs and ferzes are judged on an army of this many atoms.
const SAMPLE: usize = 24;
/// The stones that all ladders of one board may take to read.
const MAX_LADDER_STONES: i32 = 160;

pub(super) struct GoEvaluator {
    /// What an atom yields, in hundredths of the best yield, by the wazirs among `SAMPLE` atoms.
    yields: [i32; SAMPLE + 1],
    /// The best yield, in the units of chess.
    pub atom_worth: i32,
    /// In hundredths, how surely the stones still to come will fill the board.
    pub crowding: i32,
    pub squares: Vec<Square>,
    /// See [`crate::ai::Style::aggression`]. The opponent is taken to have none.
    aggression: ByColor<i32>,
}

impl GoEvaluator {
    pub fn new(position: &Position, context: &SearchContext) -> GoEvaluator {
        let (us, price_noise) = (position.turn(), context.level.price_noise);
        let prices = &context.prices[us];
        let (board, rules) = (position.board(), position.rules());
        // A large piece needs its atoms in just the right places.
        let worth =
            |kind| prices[kind as usize] * (102 - i32::from(rules.cost(kind).total())) / 100;
        // Under a cap the best mix depends on the size of the army.
        let scale = 1 + usize::from(rules.cap(Kind::Rook).is_some());
        let most = (scale * SAMPLE) as u16;
        let ideal = IdealArmies::new(rules, Atoms::new(most, most), worth, |_| 0);
        let exact: [i32; SAMPLE + 1] =
            std::array::from_fn(|w| ideal.worth(scale * w, scale * (SAMPLE - w)) / scale as i32);
        // Atoms that are left over now will find partners, so the gaps are bridged.
        let bridged = |w: usize| {
            let chord = |(low, high): (usize, usize)| {
                (exact[low] * (high - w) as i32 + exact[high] * (w - low) as i32)
                    / (high - low) as i32
            };
            (0..w)
                .flat_map(|low| (w..=SAMPLE).map(move |high| (low, high)))
                .map(chord)
                .fold(exact[w], i32::max)
        };
        let top = exact.into_iter().fold(1, i32::max);
        let squares: Vec<_> = board.squares().collect();
        let empty = squares.iter().filter(|&&square| board.is_empty(square)).count() as i32;
        let filled = (stones_left(position) * 100 / empty.max(1)).min(100);
        GoEvaluator {
            yields: std::array::from_fn(|w| {
                100 - (100 - bridged(w) * 100 / top).min(70) * (40 - price_noise).max(0) / 40
            }),
            atom_worth: (top / SAMPLE as i32).max(30),
            crowding: filled * filled / 100,
            squares,
            aggression: ByColor::from_fn(|color| {
                i32::from(color == us) * context.style.aggression()
            }),
        }
    }

    /// What so many atoms would be worth as an army with its king.
    pub fn army_worth_with_king(&self, position: &Position, color: Color, atoms: Atoms) -> i32 {
        let king = position.rules().cost(Kind::King);
        let lacking = if position.board().king(color).is_some() {
            0
        } else {
            atoms.shortfall(king).total().into()
        };
        let urgency = if stones_left(position) <= 4 * lacking + 4 { 10 * ATOM } else { ATOM / 2 };
        self.army_worth(atoms) - lacking * urgency
    }

    /// The same, whether or not they can make a king.
    pub fn army_worth(&self, atoms: Atoms) -> i32 {
        let (wazirs, total) = (usize::from(atoms.wazirs), usize::from(atoms.total()).max(1));
        let (step, part) = (wazirs * SAMPLE / total, (wazirs * SAMPLE % total) as i32);
        let next = self.yields[(step + 1).min(SAMPLE)];
        self.yields[step] * (i32::from(atoms.total()) - part) + next * part
    }

    /// What a stone gains or loses by where it stands.
    pub fn placing(
        &self,
        position: &Position,
        color: Color,
        square: Square,
        is_wazir: bool,
    ) -> i32 {
        let (board, rules) = (position.board(), position.rules());
        let (mut friends, mut mixed, mut enemies) = (0, false, 0);
        for &step in rules.touch {
            let cell = board.cell(square + step);
            friends += i32::from(cell.belongs_to(color));
            enemies += i32::from(cell.belongs_to(!color));
            mixed |= cell.belongs_to(color) && cell.is(Kind::Wazir) != is_wazir;
        }
        let aggression = self.aggression[color];
        let company = if friends == 0 {
            ALONE * (1 + aggression.max(0))
        } else {
            friends.min(3) * 2 + i32::from(mixed) * MIXED
        };
        let depth = i32::from(board.depth(color, square));
        let exposure = EXPOSED * (1 - 2 * aggression) * depth / i32::from(board.size());
        let contact = aggression * CONTACT * enemies.min(friends).min(1) - enemies;
        (company + exposure + contact) * (110 - self.crowding) / 100
    }

    /// The score for the side to move, and roughly how many nodes' time it took.
    pub fn score(&self, position: &Position) -> (i32, u64) {
        let (board, us) = (position.board(), position.turn());
        let mut sides = ByColor::from_fn(|color| {
            let stones = board.occupied(color).iter();
            let placing =
                |&square| self.placing(position, color, square, board.cell(square).is(Kind::Wazir));
            self.army_worth_with_king(position, color, position.atoms(color))
                + stones.map(placing).sum::<i32>()
        });
        let mut nodes = 4 + (board.occupied(us).len() + board.occupied(!us).len()) / 8;
        if position.drops_are_open() {
            nodes += self.subtract_captures(position, &mut sides);
            if position.rules().fills_territory {
                each_territory(board, &mut |_, owner| sides[owner] += CLAIMED);
                nodes += self.squares.len() / 24;
            } else if self.crowding > 20 {
                sides[Color::White] += self.territory(board) * self.crowding / 100;
                nodes += self.squares.len() / 24;
            }
        }
        (sides[us] - sides[!us] + OWED * stones_owed(position), nodes as u64)
    }

    /// Takes off what may be captured. Returns how many stones it read in ladders.
    fn subtract_captures(&self, position: &Position, sides: &mut ByColor<i32>) -> usize {
        let (board, us, stones) = (position.board(), position.turn(), stones_left(position));
        let has_two_stones =
            |color, point| position.rules().paired_drops && position.is_home(color, point);
        let mut ladder =
            Ladder { board: board.clone(), has_two_stones, stones_to_read: MAX_LADDER_STONES };
        let (mut best_catch, mut rescues) = (0, (0, 0));
        for &Group { color, member, stones: size, liberties, eyes } in &Groups::of(board).list {
            sides[color] += eyes.min(2) * size.min(12) * self.crowding / 20;
            if eyes >= 2 || liberties > stones {
                continue;
            }
            let risk = CAPTURE_RISK.get(liberties as usize).copied().unwrap_or(0);
            sides[color] -= size * risk + self.aggression[!color].max(0) * siege(size, liberties);
            let rest = size * (ATOM - risk) * 9 / 10;
            if color != us && liberties <= 2 && ladder.can_catch(member, stones) {
                best_catch = best_catch.max(rest);
            } else if color == us && liberties == 1 {
                if ladder.is_caught(member, stones) {
                    sides[us] -= rest;
                } else {
                    rescues = (rescues.0 + rest, rescues.1.max(rest));
                }
            }
        }
        // One turn makes one capture, or saves one group.
        sides[us] += best_catch - (rescues.0 - rescues.1) / 2;
        (MAX_LADDER_STONES - ladder.stones_to_read) as usize / 2
    }

    /// White's lead in empty points, each counting for the side that is nearer to it.
    fn territory(&self, board: &Board) -> i32 {
        let mut influence = [0_i16; CELLS];
        for color in Color::ALL {
            let sign = i16::from(color.forward());
            for &stone in board.occupied(color) {
                for &step in Offset::ORTHOGONAL.iter().filter(|&&step| board.is_empty(stone + step))
                {
                    influence[(stone + step).index()] += 3 * sign;
                    neighbours(stone + step).for_each(|next| influence[next.index()] += sign);
                }
            }
        }
        let empty = self.squares.iter().filter(|&&square| board.is_empty(square));
        empty
            .map(|square| {
                [0, 22, 36, 44, 50, 55, 60]
                    [usize::from(influence[square.index()].unsigned_abs().min(6))]
                    * i32::from(influence[square.index()].signum())
            })
            .sum()
    }

    /// A quick guess at what a drop is worth. `None` for one that fills an eye for no reason.
    pub fn rank_drop(
        &self,
        position: &Position,
        groups: &Groups,
        marks: [i32; 2],
        point: Square,
    ) -> Option<i32> {
        let (board, us) = (position.board(), position.turn());
        let (mut tactics, mut room, mut open, mut joined, mut is_urgent) = (0, 0, 0, 1, false);
        for next in neighbours(point) {
            open += i32::from(board.is_empty(next));
            let Some(group) = groups.at(next) else { continue };
            let is_own = group.color == us;
            is_urgent |= group.liberties == 1;
            tactics += group.stones
                * CAPTURE_RISK.get(group.liberties as usize).unwrap_or(&0)
                * if group.liberties == 1 { 3 } else { 1 };
            if !is_own && self.aggression[us] > 0 {
                tactics +=
                    siege(group.stones, group.liberties - 1) - siege(group.stones, group.liberties);
            }
            room += if is_own { group.liberties - 1 } else { 2 * i32::from(group.liberties == 1) };
            joined += if is_own { group.stones } else { 0 };
        }
        if !is_urgent && is_eye(board, us, point) {
            return None;
        }
        let is_wazir = position.mark_at(point) == Kind::Wazir;
        let cramped = if room + open <= 1 { joined * ATOM } else { 0 };
        let around = Offset::STEPS.iter().flat_map(|&step| [point + step, point + step * 2]);
        let frontier = if self.crowding > 20 || position.rules().fills_territory {
            around.filter(|&next| board.is_empty(next)).count() as i32
        } else {
            0
        };
        Some(
            tactics - cramped
                + marks[usize::from(is_wazir)]
                + 2 * self.placing(position, us, point, is_wazir)
                + open
                + frontier * self.crowding / 25,
        )
    }
}

/// What an aggressive side hopes to gain from an enemy group, however many liberties it has left.
fn siege(stones: i32, liberties: i32) -> i32 {
    stones * ATOM / (3 + liberties)
}

/// How many more stones the game may see, both sides together. Very many, if there is no limit.
pub(super) fn stones_left(position: &Position) -> i32 {
    let per_turn = if position.rules().paired_drops { 4 } else { 2 };
    let by_turns = position.turns_left(position.turn()).map(|turns| turns * per_turn);
    let left = [position.stones_left(), by_turns].into_iter().flatten().min();
    if position.drops_are_open() { left.unwrap_or(10_000) as i32 } else { 0 }
}

/// What [`GoEvaluator::score`] leaves out of the stones that the side to move is owed.
pub(super) fn uncounted(position: &Position) -> i32 {
    // With single stones and no limit, having the turn is worth half a stone.
    let is_half = position.drops_are_open()
        && position.stones_left().is_none()
        && !position.rules().paired_drops;
    (ATOM - OWED) * stones_owed(position) - i32::from(is_half) * ATOM / 2
}

/// How many more stones the side to move will drop than the other.
fn stones_owed(position: &Position) -> i32 {
    let turn = if position.rules().paired_drops { 2 } else { 1 };
    let now = turn - i32::from(position.schedule().is_mid_pair());
    match position.stones_left().map(|left| left as i32) {
        Some(left) if left <= now => left,
        Some(left) => now - turn + ((left - now) % (2 * turn) - turn).abs(),
        None if position.drops_are_open() => now - turn / 2,
        None => 0,
    }
}
