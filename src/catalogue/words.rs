//! A move in a player's words: its rays sorted into clauses.

use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;

use super::clauses::{Clause, is_oblique, shape};
use super::movement::{Movement, Ray, distance};
use crate::message::Message;

/// Sets of rays that have a shorter description together than apart, the largest first:
/// a code, the rays in Betza's notation, and the English.
#[rustfmt::skip]
const IDIOMS: [(&str, &str, &str); 16] = [
    ("twice-turning", "[K?aK][K?aD][K?aA][D?aK][A?aK][D-aD][A-aA][D-A][A-D]", "steps or jumps once or twice in any direction, and may turn in between"),
    ("twice-turning-orthogonally", "[W?aW][W?aD][D?aW][D?aD]", "steps or jumps once or twice orthogonally, and may turn in between"),
    ("twice-turning-diagonally", "[F?aF][F?aA][A?aF][A?aA]", "steps or jumps once or twice diagonally, and may turn in between"),
    ("one-of-each-turning-orthogonally", "[W?aD][D?aW]", "steps, jumps, or does one of each orthogonally, and may turn in between"),
    ("one-of-each-turning-diagonally", "[F?aA][A?aF]", "steps, jumps, or does one of each diagonally, and may turn in between"),
    ("twice-straight", "[W?D][F?A][D?W][A?F][D-D][A-A]", "steps or jumps once or twice in any direction, in a straight line"),
    ("twice-straight-orthogonally", "[W?D][D?W][D-D]", "steps or jumps once or twice orthogonally, in a straight line"),
    ("twice-straight-diagonally", "[F?A][A?F][A-A]", "steps or jumps once or twice diagonally, in a straight line"),
    ("one-of-each-straight-orthogonally", "[W?D][D?W]", "steps, jumps, or does one of each orthogonally, in a straight line"),
    ("one-of-each-straight-diagonally", "[F?A][A?F]", "steps, jumps, or does one of each diagonally, in a straight line"),
    ("step-or-jump", "KDA", "steps one square or jumps two in any direction"),
    ("step-or-jump-orthogonally", "WD", "steps one square or jumps two orthogonally"),
    ("step-or-jump-diagonally", "FA", "steps one square or jumps two diagonally"),
    ("pawn", "fmWfcF", "steps forward, and captures one square diagonally forward"),
    ("berolina-pawn", "fmFfcW", "steps diagonally forward, and captures one square straight ahead"),
    ("cannon", "mRcpR", "slides any distance orthogonally, and captures only by hopping over exactly one unit"),
];

#[derive(Serialize)]
struct Description {
    /// The things that the piece may do.
    clauses: Vec<Message>,
    /// Whether it is the king.
    royal: bool,
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let clauses: Vec<_> = self.clauses.iter().map(|clause| clause.message.as_str()).collect();
        let mut sentence = clauses.join(", or ") + ".";
        sentence[..1].make_ascii_uppercase();
        if self.royal {
            sentence += " It must be built first, and kept out of check.";
        }
        f.write_str(&sentence)
    }
}

pub(super) fn describe(movement: &Movement, royal: bool) -> Message {
    static IDIOM_MOVES: LazyLock<Vec<Movement>> =
        LazyLock::new(|| IDIOMS.iter().flat_map(|(_, betza, _)| Movement::parse(betza)).collect());
    let mut unsaid = movement.rays().to_vec();
    let mut said = Vec::new();
    for (idiom, (code, _, english)) in IDIOM_MOVES.iter().zip(IDIOMS) {
        if idiom.rays().iter().all(|ray| unsaid.contains(ray)) {
            unsaid.retain(|ray| !idiom.rays().contains(ray));
            said.push((idiom.rays().to_vec(), Message::new(code, &english)));
        }
    }
    while let Some(&first) = unsaid.first() {
        let alike: Vec<_> = unsaid.extract_if(.., |ray| family(*ray) == family(first)).collect();
        let clause = Clause::of(&alike).to_message();
        said.push((alike, clause));
    }
    // Each clause stands where the first of its rays does.
    said.sort_by_key(|(rays, _)| movement.rays().iter().position(|ray| rays.contains(ray)));
    let clauses = said.into_iter().map(|(_, clause)| clause).collect();
    Message::new("piece-moves", &Description { clauses, royal })
}

/// What the rays of one clause have in common. A single leg's lines may differ.
fn family(ray: Ray) -> Ray {
    let is_straight = ray.first_leg.is_none() && !is_oblique(ray.step);
    let step = if is_straight { (0, distance(ray.step)) } else { shape(ray.step) };
    Ray { first_leg: ray.first_leg.map(shape), step, ..ray }
}
