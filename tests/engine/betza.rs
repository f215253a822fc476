//! Random Betza texts, each with what it means, as the rules put it.

use rand::prelude::*;

type Step = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Plain,
    Lame,
    Cannon,
    Grasshopper,
    TwoLegs,
}

pub struct Part {
    /// A first leg, which is `(0, 0)` if there is none, and the step that follows it.
    pub legs: Vec<(Step, Step)>,
    pub range: u8,
    pub shape: Shape,
    pub moves: bool,
    pub captures: bool,
}

impl Part {
    pub fn king() -> Part {
        let legs = steps('K').into_iter().map(|step| ((0, 0), step)).collect();
        Part { legs, range: 1, shape: Shape::Plain, moves: true, captures: true }
    }
}

fn steps(letter: char) -> Vec<Step> {
    let squared: &[i8] = match letter {
        'W' | 'R' => &[1],
        'F' | 'B' => &[2],
        'K' | 'Q' => &[1, 2],
        'D' => &[4],
        'N' => &[5],
        'A' => &[8],
        'H' => &[9],
        'C' => &[10],
        'Z' => &[13],
        _ => &[18],
    };
    let all = (-3..=3).flat_map(|files| (-3..=3).map(move |ranks| (files, ranks)));
    all.filter(|(files, ranks)| squared.contains(&(files * files + ranks * ranks))).collect()
}

fn pick(rng: &mut SmallRng, letters: &str) -> char {
    letters.chars().choose(rng).unwrap()
}

/// A text of one to three parts.
pub fn random_parts(rng: &mut SmallRng) -> (String, Vec<Part>) {
    let (mut text, mut parts) = (String::new(), Vec::new());
    for _ in 0..rng.random_range(1..=3) {
        let (mode, moves, captures) = match rng.random_range(0..8) {
            0 => ("m", true, false),
            1 => ("c", false, true),
            // Spelled out, so that no letter doubles the one before.
            _ => (if text.is_empty() { "" } else { "mc" }, true, true),
        };
        text += mode;
        let mut add = |legs, range, shape| parts.push(Part { legs, range, shape, moves, captures });
        match rng.random_range(0..4) {
            0 => two_legs(rng, &mut text, &mut add),
            _ => one_leg(rng, &mut text, &mut add),
        }
    }
    (text, parts)
}

type Add<'a> = dyn FnMut(Vec<(Step, Step)>, u8, Shape) + 'a;

fn one_leg(rng: &mut SmallRng, text: &mut String, add: &mut Add) {
    let (prefix, shape, letters) = match rng.random_range(0..6) {
        0 => ("n", Shape::Lame, "DAHGN"),
        1 => ("p", Shape::Cannon, "RBQ"),
        2 => ("g", Shape::Grasshopper, "RBQ"),
        _ => ("", Shape::Plain, "WFDNAHCZGKRBQ"),
    };
    let letter = pick(rng, letters);
    let (suffix, range) = match rng.random_range(0..6) {
        0 => (letter.to_string(), 18),
        1 => ("0".to_owned(), 18),
        2 => [2, 3, 4, 11].map(|range| (range.to_string(), range)).choose(rng).unwrap().clone(),
        _ => (String::new(), if "RBQ".contains(letter) { 18 } else { 1 }),
    };
    let (half, is_chosen): (_, fn(&Step) -> bool) = match rng.random_range(0..10) {
        0 => ("fh", |step| step.1 > 0),
        1 => ("lh", |step| step.0 < 0),
        2 => ("v", |step| step.1.abs() >= step.0.abs()),
        _ => ("", |_| true),
    };
    *text += &format!("{half}{prefix}{letter}{suffix}");
    add(
        steps(letter).into_iter().filter(is_chosen).map(|step| ((0, 0), step)).collect(),
        range,
        shape,
    );
}

fn two_legs(rng: &mut SmallRng, text: &mut String, add: &mut Add) {
    let (first, joint, second) = (pick(rng, "WFDA"), pick(rng, "-?"), pick(rng, "WFDARB"));
    let turns = rng.random_bool(0.4);
    *text += &format!("[{first}{joint}{}{second}]", if turns { "a" } else { "" });
    let angle = |(files, ranks): Step| f64::from(ranks).atan2(files.into());
    let mut legs = Vec::new();
    for leg in steps(first) {
        let is_outward = |&step: &Step| (angle(leg) - angle(step)).cos() > 0.7;
        let onward = steps(second).into_iter().filter(|step| turns || is_outward(step));
        legs.extend(onward.map(|step| (leg, step)));
    }
    add(legs, if "RB".contains(second) { 30 } else { 1 }, Shape::TwoLegs);
    if joint == '?' {
        add(steps(first).into_iter().map(|step| ((0, 0), step)).collect(), 1, Shape::TwoLegs);
    }
}
