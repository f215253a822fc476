//! A move in a player's words.

use std::sync::LazyLock;

use super::betza::directions;
use super::movement::{Mode, Movement, Passage, Ray, Vector, distance};

/// Sets of rays that have a shorter description together than apart, the largest first.
#[rustfmt::skip]
const IDIOMS: [(&str, &str); 16] = [
    ("[K?aK][K?aD][K?aA][D?aK][A?aK][D-aD][A-aA][D-A][A-D]", "steps or jumps once or twice in any direction, and may turn in between"),
    ("[W?aW][W?aD][D?aW][D?aD]", "steps or jumps once or twice orthogonally, and may turn in between"),
    ("[F?aF][F?aA][A?aF][A?aA]", "steps or jumps once or twice diagonally, and may turn in between"),
    ("[W?aD][D?aW]", "steps, jumps, or does one of each orthogonally, and may turn in between"),
    ("[F?aA][A?aF]", "steps, jumps, or does one of each diagonally, and may turn in between"),
    ("[W?D][F?A][D?W][A?F][D-D][A-A]", "steps or jumps once or twice in any direction, in a straight line"),
    ("[W?D][D?W][D-D]", "steps or jumps once or twice orthogonally, in a straight line"),
    ("[F?A][A?F][A-A]", "steps or jumps once or twice diagonally, in a straight line"),
    ("[W?D][D?W]", "steps, jumps, or does one of each orthogonally, in a straight line"),
    ("[F?A][A?F]", "steps, jumps, or does one of each diagonally, in a straight line"),
    ("KDA", "steps one square or jumps two in any direction"),
    ("WD", "steps one square or jumps two orthogonally"),
    ("FA", "steps one square or jumps two diagonally"),
    ("fmWfcF", "steps forward, and captures one square diagonally forward"),
    ("fmFfcW", "steps diagonally forward, and captures one square straight ahead"),
    ("mRcpR", "slides any distance orthogonally, and captures only by hopping over exactly one unit"),
];

pub(super) fn describe(movement: &Movement) -> String {
    static PARSED: LazyLock<Vec<Movement>> =
        LazyLock::new(|| IDIOMS.iter().flat_map(|(betza, _)| Movement::parse(betza)).collect());
    // Each clause stands where the first of its rays does.
    let all = movement.rays();
    let (mut rest, mut clauses) = (all.to_vec(), vec![None; all.len()]);
    let mut say = |rays: &[Ray], clause: String, rest: &mut Vec<Ray>| {
        clauses[all.iter().position(|ray| rays.contains(ray)).unwrap_or_default()] = Some(clause);
        rest.retain(|ray| !rays.contains(ray));
    };
    for (idiom, (_, clause)) in PARSED.iter().zip(IDIOMS) {
        if idiom.rays().iter().all(|ray| rest.contains(ray)) {
            say(idiom.rays(), clause.to_owned(), &mut rest);
        }
    }
    while let Some(&first) = rest.first() {
        let like: Vec<_> =
            rest.iter().copied().filter(|&ray| family(ray) == family(first)).collect();
        say(&like, clause(&like), &mut rest);
    }
    let mut sentence = clauses.into_iter().flatten().collect::<Vec<_>>().join(", or ") + ".";
    sentence[..1].make_ascii_uppercase();
    sentence
}

/// A leap, whatever its direction.
fn shape((files, ranks): Vector) -> Vector {
    (files.abs().min(ranks.abs()), distance((files, ranks)))
}

fn is_oblique(step: Vector) -> bool {
    let (short, long) = shape(step);
    short != 0 && short != long
}

/// What the rays of one clause have in common. A single leg's lines may differ.
fn family(ray: Ray) -> Ray {
    let is_straight = ray.first_leg.is_none() && !is_oblique(ray.step);
    let step = if is_straight { (0, distance(ray.step)) } else { shape(ray.step) };
    Ray { first_leg: ray.first_leg.map(shape), step, ..ray }
}

fn number(count: i8) -> &'static str {
    ["one", "two", "three"][count as usize - 1]
}

fn clause(rays: &[Ray]) -> String {
    let ray = rays[0];
    let steps: Vec<_> = rays.iter().map(|ray| ray.step).collect();
    let length = number(distance(ray.step));
    let far = match ray.range {
        Ray::ENDLESS => "any distance".to_owned(),
        range => format!("up to {range} squares"),
    };
    let mut words = match (ray.first_leg, ray.passage, distance(ray.step)) {
        (Some(leg), ..) => two_legs(leg, rays),
        (_, Passage::Cannon, _) => format!("hops {far} {} over exactly one unit", heading(&steps)),
        (_, Passage::Grasshopper, _) => {
            format!("hops {far} {} to the square right behind the first unit", heading(&steps))
        }
        (.., 1) if ray.range > 1 => format!("slides {far} {}", heading(&steps)),
        (.., 1) => format!("steps one square {}", heading(&steps)),
        _ if is_oblique(ray.step) => oblique(&steps),
        _ => format!("jumps {length} squares {}", heading(&steps)),
    };
    if ray.passage == Passage::Lame {
        words += match is_oblique(ray.step) {
            true => " if the orthogonal square that it starts through is empty",
            false => " if nothing stands between",
        };
    }
    if ray.range > 1 && distance(ray.step) > 1 {
        words += &match ray.range {
            Ray::ENDLESS => ", again and again in one line over empty squares".to_owned(),
            range => format!(", up to {range} times in one line over empty squares"),
        };
    }
    words
        + match ray.mode {
            Mode::MOVE => " but never to capture",
            Mode::CAPTURE => " but only to capture",
            _ => "",
        }
}

fn two_legs(leg: Vector, rays: &[Ray]) -> String {
    let ray = rays[0];
    let lines = |step| if shape(step).0 == 0 { "orthogonally" } else { "diagonally" };
    let verb = |step| if distance(step) == 1 { "steps" } else { "jumps two squares" };
    let is_onward = |ray: &Ray| {
        ray.first_leg.is_some_and(|(files, ranks)| files * ray.step.0 + ranks * ray.step.1 > 0)
    };
    let onward = match lines(leg) == lines(ray.step) {
        _ if !rays.iter().all(is_onward) => format!("{} any way", lines(ray.step)),
        true => "straight on".to_owned(),
        false => format!("{} outward", lines(ray.step)),
    };
    let then = match verb(ray.step) {
        _ if ray.range > 1 => "slides ".to_owned(),
        same if same == verb(leg) => String::new(),
        other => format!("{other} "),
    };
    format!("{} {} to an empty square, then {then}{onward}", verb(leg), lines(leg))
}

/// Names some directions by the largest groups of them that have a name.
fn name_groups(steps: &[Vector], groups: &[(&'static str, Vec<Vector>)]) -> String {
    let (mut rest, mut names) = (steps.to_vec(), Vec::new());
    for (name, group) in groups {
        if group.iter().all(|step| rest.contains(step)) {
            rest.retain(|step| !group.contains(step));
            names.push(*name);
        }
    }
    names.join(" or ")
}

/// Directions along orthogonals and diagonals.
fn heading(steps: &[Vector]) -> String {
    let steps: Vec<_> = steps.iter().map(|step| (step.0.signum(), step.1.signum())).collect();
    let (straight, diagonal) = (directions((0, 1)), directions((1, 1)));
    let groups = [
        ("in any direction", [&straight[..], &diagonal].concat()),
        ("orthogonally", straight),
        ("diagonally", diagonal),
        ("straight forward", vec![(0, 1)]),
        ("straight back", vec![(0, -1)]),
        ("sideways", vec![(1, 0), (-1, 0)]),
        ("left", vec![(-1, 0)]),
        ("right", vec![(1, 0)]),
        ("diagonally forward", vec![(1, 1), (-1, 1)]),
        ("diagonally back", vec![(1, -1), (-1, -1)]),
        ("diagonally forward-left", vec![(-1, 1)]),
        ("diagonally forward-right", vec![(1, 1)]),
        ("diagonally back-left", vec![(-1, -1)]),
        ("diagonally back-right", vec![(1, -1)]),
    ];
    name_groups(&steps, &groups)
}

fn oblique(steps: &[Vector]) -> String {
    let (short, long) = shape(steps[0]);
    if steps.len() == 8 {
        return format!("leaps {} squares one way and {} to the side", number(long), number(short));
    }
    let mut leaps = Vec::new();
    for &(files, ranks) in steps {
        let side = match steps.contains(&(-files, ranks)) {
            true if files < 0 => continue,
            true => "the side",
            false if files < 0 => "the left",
            false => "the right",
        };
        let squares = if ranks.abs() == 1 { "square" } else { "squares" };
        let (ahead, aside) = (number(ranks.abs()), number(files.abs()));
        let way = if ranks > 0 { "forward" } else { "back" };
        leaps.push(format!("{ahead} {squares} {way} and {aside} to {side}"));
    }
    format!("leaps {}", leaps.join(" or "))
}
