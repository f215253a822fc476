//! Positions to start self-play from.

use fastrand::Rng;
use gochess::tuning::{Evaluator, FITTED, Style, Term};
use gochess::{Action, Color, Diagram, Kind, Phase, Position, SearchOptions, Square, Unit};
use strum::EnumCount;

const ORTHODOX: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";
/// Mostly the presets' sizes. The values of the kinds spread most on the largest.
const SIZES: [u8; 12] = [7, 8, 9, 9, 10, 11, 13, 13, 19, 19, 19, 19];
const MIX: [Opening; 10] = {
    use Opening::{Apart, Built, Mingled, Orthodox};
    [Orthodox, Orthodox, Built, Built, Built, Apart, Apart, Apart, Apart, Mingled]
};
/// The most by which a builder misjudges a kind, in hundredths.
const TASTE: i16 = 30;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Opening {
    /// Chess after a few random moves.
    Orthodox,
    /// A real game, as chess begins.
    Built,
    /// Random armies of about equal worth, each on its own side.
    Apart,
    /// Such armies twice as strong and all over the board, as after a game of Go without homes.
    Mingled,
    /// Any of the others.
    Mixed,
}

impl Opening {
    pub fn random(self, rng: &mut Rng) -> Position {
        loop {
            let position = match self {
                Opening::Orthodox => orthodox(rng),
                Opening::Built => built(rng),
                Opening::Apart | Opening::Mingled => armies(rng, self == Opening::Mingled),
                Opening::Mixed => Some(MIX[rng.usize(..MIX.len())].random(rng)),
            };
            if let Some(position) = position.filter(|position| position.outcome().is_none()) {
                return position;
            }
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

/// Each side has its own taste, so that unlike armies meet.
fn built(rng: &mut Rng) -> Option<Position> {
    let preset = rng.choice(["medium", "standard", "standard"])?;
    let mut position = Position::new(format!("{preset},quiet-turns=30").parse().ok()?);
    let tastes = Color::ALL.map(|_| {
        let mut weights = FITTED;
        for correction in &mut weights[Term::COUNT..] {
            let liking = rng.i16(-TASTE..=TASTE);
            *correction = correction.map(|hundredths| hundredths + liking);
        }
        weights
    });
    let mut options = SearchOptions::default();
    (options.nodes, options.seed) = (Some(300), rng.u64(..));
    while position.phase().is_before_chess() {
        let style = Style::with_weights(&tastes[position.turn() as usize]);
        position.play(&style.search(&position, &options, &|| 0.0).ok()?.action).ok()?;
    }
    Some(position)
}

fn armies(rng: &mut Rng, is_mingled: bool) -> Option<Position> {
    let size = rng.choice(SIZES)?;
    let atoms = rng.choice(["passive", "passive", "capture"])?;
    let rules = format!("size={size},atoms={atoms},sliders=nine,quiet-turns=30").parse().ok()?;
    let empty = Position::new(rules);
    let evaluator = Evaluator::new(&empty, &FITTED);
    let strength = if is_mingled { 2 } else { 1 };
    let budget = i32::from(strength * size) * rng.i32(250..550);
    let pawns = if rng.u8(..3) == 0 { rng.u8(2..=size.min(8)) } else { 0 };

    let mut units = Vec::new();
    for color in Color::ALL {
        // With few kinds on a side, the result says more about each.
        let choices: Vec<_> = Kind::ALL.into_iter().filter(|&kind| kind != Kind::King).collect();
        let kinds: Vec<_> =
            (0..rng.u8(2..=4)).filter_map(|_| rng.choice(&choices).copied()).collect();
        let mut army = vec![Kind::King];
        army.extend((0..pawns).map(|_| Kind::Pawn));
        let mut left = budget + rng.i32(-150..150);
        for _ in 0..40 * strength {
            let kind = *rng.choice(&kinds)?;
            let worth = evaluator.kind_worth(kind).max(100);
            if worth <= left + 100 && army.len() < usize::from((1 + strength) * size) {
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
                _ if is_mingled => 0..size,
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
