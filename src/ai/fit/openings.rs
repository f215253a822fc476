//! Positions to start self-play from: orthodox chess, and unlike armies of about equal worth.

use fastrand::Rng;

use crate::ai::eval::{Evaluator, FITTED};
use crate::{Action, Color, Diagram, Kind, KindSet, Phase, Position, Square, Unit};

const ORTHODOX: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";
/// Games on large boards take longer, so there are fewer of them.
const SIZES: [u8; 12] = [7, 8, 9, 9, 9, 9, 10, 11, 13, 13, 19, 19];

pub(super) fn random(rng: &mut Rng) -> Position {
    let is_orthodox = rng.u8(..5) == 0;
    loop {
        let opening = if is_orthodox { orthodox(rng) } else { armies(rng) };
        if let Some(position) = opening.filter(|position| position.outcome().is_none()) {
            return position;
        }
    }
}

fn orthodox(rng: &mut Rng) -> Option<Position> {
    let rules = "size=8,home=2,pawn-steps=2,quiet-turns=30".parse().ok()?;
    let mut position = Position::from_text(rules, ORTHODOX).ok()?;
    for _ in 0..rng.u8(4..8) {
        position.play(&Action::Move(rng.choice(position.legal_moves())?)).ok()?;
    }
    Some(position)
}

fn armies(rng: &mut Rng) -> Option<Position> {
    let size = rng.choice(SIZES)?;
    let atoms = rng.choice(["passive", "passive", "capture"])?;
    let rules = format!("size={size},atoms={atoms},sliders=nine,quiet-turns=30").parse().ok()?;
    let empty = Position::new(rules);
    let evaluator = Evaluator::new(&empty, &FITTED);
    let budget = i32::from(size) * rng.i32(250..550);
    let pawns = if rng.u8(..3) == 0 { rng.u8(2..=size.min(8)) } else { 0 };

    let mut units = Vec::new();
    for color in Color::ALL {
        // With few kinds on a side, the result says more about each.
        let choices: Vec<_> = KindSet::ALL.iter().filter(|&kind| kind != Kind::King).collect();
        let kinds: Vec<_> =
            (0..rng.u8(2..=4)).filter_map(|_| rng.choice(&choices).copied()).collect();
        let mut army = vec![Kind::King];
        army.extend((0..pawns).map(|_| Kind::Pawn));
        let mut left = budget + rng.i32(-150..150);
        for _ in 0..40 {
            let kind = *rng.choice(&kinds)?;
            let worth = evaluator.kind_worth(kind).max(100);
            if worth <= left + 100 && army.len() < 2 * usize::from(size) {
                army.push(kind);
                left -= evaluator.kind_worth(kind);
            }
        }
        if left > 250 {
            return None;
        }
        for kind in army {
            let depths = match kind {
                Kind::King => 0..2,
                Kind::Pawn => 1..size / 2,
                _ => 0..size.div_ceil(3),
            };
            let mut squares = std::iter::repeat_with(|| {
                let depth = rng.u8(depths.clone());
                Square::new(
                    rng.u8(..size),
                    if color == Color::White { depth } else { size - 1 - depth },
                )
            });
            let is_free = |square: &Square| units.iter().all(|(taken, _)| taken != square);
            let square = squares.by_ref().take(100).flatten().find(is_free)?;
            units.push((square, Unit::new(color, kind)));
        }
    }
    let diagram = Diagram { size, units, turn: Color::White, phase: Phase::Chess };
    Position::from_diagram(empty.rules().clone(), diagram).ok()
}
