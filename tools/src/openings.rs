//! Positions to start self-play from.

use fastrand::Rng;
use gochess::tuning::{Evaluator, FITTED};
use gochess::{Action, Color, Diagram, Kind, Phase, Position, SearchOptions, Square, Unit};

const ORTHODOX: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// Mostly the presets' sizes. The values of the kinds spread most on the largest.
const SIZES: [u8; 12] = [7, 8, 9, 9, 10, 11, 13, 13, 19, 19, 19, 19];
const MIX: [(Opening, usize); 6] = [
    (Opening::Orthodox, 3),
    (Opening::LinedUp, 9),
    (Opening::Shogi, 3),
    (Opening::Built, 3),
    (Opening::Apart, 1),
    (Opening::Array, 1),
];
const LINED_UP: [&str; 6] = [
    "starter",
    "starter",
    "draft",
    "draft",
    "draft,max.O=1,max.R3=1,max.B3=1",
    "draft,piece.X=mRcpR,cost.X=3W,piece.Y=NN,cost.Y=3W2F,piece.Z=FC,cost.Z=1W2F",
];
const SHOGI: [&str; 3] = ["shogi", "shogi", "shogi,line-up=yes"];
const BUILT: [&str; 7] = [
    "sprint",
    "tournament",
    "tournament",
    "sprint,max.P=0,piece.X=mRcpR,cost.X=3W,piece.Y=NN,cost.Y=2W2F,piece.Z=FC,cost.Z=1W2F",
    "medium",
    "standard",
    "full",
];
/// The chance in a hundred that a side may build a kind. Where it has no caps, it is half of this.
const KIND_CHANCE: u8 = 70;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Opening {
    /// Chess after a few random moves.
    Orthodox,
    /// A row of pawns before a row of random pieces, on boards from 8x8 to 10x10.
    Array,
    /// A game of `starter` or `draft`, as chess begins.
    LinedUp,
    /// A game of goShogi, as shogi begins.
    Shogi,
    /// A game without a line-up, as chess begins.
    Built,
    /// Random armies of about equal worth, each on its own side.
    Apart,
    /// Any of the others.
    Mixed,
}

impl Opening {
    pub fn random(self, rng: &mut Rng) -> Position {
        loop {
            let position = match self {
                Opening::Orthodox => orthodox(rng),
                Opening::Array => array(rng),
                Opening::LinedUp => built(&LINED_UP, rng),
                Opening::Shogi => built(&SHOGI, rng),
                Opening::Built => built(&BUILT, rng),
                Opening::Apart => armies(rng),
                Opening::Mixed => {
                    let mix = MIX.iter().flat_map(|&(opening, share)| vec![opening; share]);
                    rng.choice(Vec::from_iter(mix)).map(|opening| opening.random(rng))
                }
            };
            if let Some(position) = position.filter(|position| position.outcome().is_none()) {
                return position;
            }
        }
    }
}

fn orthodox(rng: &mut Rng) -> Option<Position> {
    let castling = rng.choice(["yes", "no"])?;
    let rules = format!("size=8,home=2,pawn-steps=2,quiet-turns=30,castling={castling}");
    after_random_moves(Position::from_text(rules.parse().ok()?, ORTHODOX).ok()?, rng)
}

/// Black has White's pieces but for two, so that there is something to learn about their worth.
fn array(rng: &mut Rng) -> Option<Position> {
    use Kind::{Archbishop, Bishop, Chancellor, Knight, Queen, Rook};
    let size = rng.u8(8..=10);
    let rules = format!("size={size},home=2,pawn-steps={},quiet-turns=30", rng.u8(1..=2));
    let empty = Position::new(rules.parse().ok()?);
    let evaluator = Evaluator::new(&empty, &FITTED);
    let usual = [Knight, Knight, Bishop, Bishop, Rook, Rook, Queen, Archbishop, Chancellor];
    let pieces = Vec::from_iter(Kind::BUILT_IN.into_iter().filter(|&kind| {
        (150..1300).contains(&evaluator.kind_worth(kind))
            && !matches!(kind, Kind::Bishop9 | Kind::Rook9)
    }));
    let pick = |rng: &mut Rng| {
        *rng.choice([&usual[..], &usual, &pieces])
            .and_then(|kinds| rng.choice(kinds))
            .unwrap_or(&Rook)
    };
    let mut white = Vec::from_iter((0..size).map(|_| pick(rng)));
    let mut black = white.clone();
    for _ in 0..2 {
        black[rng.usize(..white.len())] = pick(rng);
    }
    let king = rng.usize(1..white.len() - 1);
    white[king] = Kind::King;
    black[king] = Kind::King;
    let worth = |row: &[Kind]| row.iter().map(|&kind| evaluator.kind_worth(kind)).sum::<i32>();
    if (worth(&white) - worth(&black)).abs() > 120 {
        return None;
    }
    let mut units = Vec::new();
    for (color, row, ranks) in
        [(Color::White, white, [0, 1]), (Color::Black, black, [size - 1, size - 2])]
    {
        for (file, kind) in (0..size).zip(row) {
            units.push((Square::new(file, ranks[0])?, Unit::new(color, kind)));
            units.push((Square::new(file, ranks[1])?, Unit::new(color, Kind::Pawn)));
        }
    }
    let diagram = Diagram { size, units, turn: Color::White, phase: Phase::Chess };
    after_random_moves(Position::from_diagram(empty.rules().clone(), diagram).ok()?, rng)
}

fn after_random_moves(mut position: Position, rng: &mut Rng) -> Option<Position> {
    for _ in 0..rng.u8(4..8) {
        position.play(&Action::Move(rng.choice(position.legal_moves())?)).ok()?;
    }
    Some(position)
}

/// Each side may build only some kinds, so that unlike armies meet.
fn built(presets: &[&str], rng: &mut Rng) -> Option<Position> {
    let mut position = Position::new(rng.choice(presets)?.parse().ok()?);
    let rules = position.rules().clone();
    let builds = Color::ALL.map(|_| {
        let chance = |kind| if rules.cap(kind).is_some() { KIND_CHANCE } else { KIND_CHANCE / 2 };
        rules.buildable().iter().filter(|&kind| rng.u8(..100) < chance(kind)).collect()
    });
    let mut options = SearchOptions::default();
    options.level = 5;
    options.nodes = Some(700);
    options.seed = rng.u64(..);
    while position.phase().is_before_chess() {
        options.builds = Some(builds[position.turn() as usize]);
        position.play(&position.search(&options, &|| 0.0).ok()?.action).ok()?;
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
        let choices: Vec<_> =
            Kind::BUILT_IN.into_iter().filter(|&kind| kind != Kind::King).collect();
        let kinds: Vec<_> =
            (0..rng.u8(2..=4)).filter_map(|_| rng.choice(&choices).copied()).collect();
        let mut army = vec![Kind::King];
        army.extend((0..pawns).map(|_| Kind::Pawn));
        let mut left = budget + rng.i32(-150..150);
        for _ in 0..40 {
            let kind = *rng.choice(&kinds)?;
            let worth = evaluator.kind_worth(kind).max(100);
            if worth <= left + 100 && army.len() < usize::from(2 * size) {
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
