//! One clause of a piece's description, as data and in English.

use std::fmt;

use serde::Serialize;

use super::betza::directions;
use super::movement::{Passage, Ray, Vector, distance};
use crate::message::Message;

/// What some rays of one family let a piece do.
#[derive(Serialize)]
pub(super) struct Clause {
    #[serde(flatten)]
    motion: Motion,
    /// How often it may repeat the leap, or the second of two legs. `None` for no limit.
    range: Option<u8>,
    /// Whether a unit on the way blocks the leap.
    lame: bool,
    moves: bool,
    captures: bool,
}

/// A variant's name is the clause's code.
#[derive(Serialize, strum::IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "kebab-case")]
enum Motion {
    Step {
        directions: Vec<Direction>,
    },
    Slide {
        directions: Vec<Direction>,
    },
    Hop {
        directions: Vec<Direction>,
    },
    ShortHop {
        directions: Vec<Direction>,
    },
    Jump {
        squares: i8,
        directions: Vec<Direction>,
    },
    /// Like a knight, in all eight directions.
    Leap {
        long: i8,
        short: i8,
    },
    /// Like a knight, in only some.
    SomeLeaps {
        leaps: Vec<ObliqueLeap>,
    },
    /// Unless it may turn, the second leg leads away from where the first began.
    TwoLegs {
        first: Leg,
        second: Leg,
        turns: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Direction {
    Any,
    Orthogonal,
    Diagonal,
    Forward,
    Back,
    Sideways,
    Left,
    Right,
    DiagonallyForward,
    DiagonallyBack,
    ForwardLeft,
    ForwardRight,
    BackLeft,
    BackRight,
}

#[derive(Serialize)]
struct Leg {
    squares: i8,
    direction: Direction,
}

#[derive(Serialize)]
struct ObliqueLeap {
    /// Negative for a leap back.
    forward: i8,
    aside: i8,
    side: Direction,
}

/// A leap, whatever its direction.
pub(super) fn shape((files, ranks): Vector) -> Vector {
    (files.abs().min(ranks.abs()), distance((files, ranks)))
}

pub(super) fn is_oblique(step: Vector) -> bool {
    let (short, long) = shape(step);
    short != 0 && short != long
}

impl Clause {
    pub fn of(rays: &[Ray]) -> Clause {
        let ray = rays[0];
        let steps: Vec<_> = rays.iter().map(|ray| ray.step).collect();
        let directions = name_directions(&steps);
        let (short, long) = shape(ray.step);
        let motion = match (ray.first_leg, ray.passage) {
            (Some(leg), _) => Motion::TwoLegs {
                first: Leg::of(leg),
                second: Leg::of(ray.step),
                turns: !rays.iter().all(leads_onward),
            },
            (_, Passage::Cannon) => Motion::Hop { directions },
            (_, Passage::Grasshopper) => Motion::ShortHop { directions },
            _ if long == 1 && ray.range > 1 => Motion::Slide { directions },
            _ if long == 1 => Motion::Step { directions },
            _ if !is_oblique(ray.step) => Motion::Jump { squares: long, directions },
            _ if steps.len() == 8 => Motion::Leap { long, short },
            _ => Motion::SomeLeaps { leaps: oblique_leaps(&steps) },
        };
        Clause {
            motion,
            range: (!ray.is_endless()).then_some(ray.range),
            lame: ray.passage == Passage::Lame,
            moves: ray.mode.moves,
            captures: ray.mode.captures,
        }
    }

    pub fn to_message(&self) -> Message {
        Message::new((&self.motion).into(), self)
    }
}

fn leads_onward(ray: &Ray) -> bool {
    ray.first_leg.is_some_and(|(files, ranks)| files * ray.step.0 + ranks * ray.step.1 > 0)
}

impl Leg {
    fn of(step: Vector) -> Leg {
        let (short, long) = shape(step);
        let direction = if short == 0 { Direction::Orthogonal } else { Direction::Diagonal };
        Leg { squares: long, direction }
    }
}

/// Names steps along orthogonals and diagonals, by the largest groups of them that have a name.
fn name_directions(steps: &[Vector]) -> Vec<Direction> {
    let (orthogonal, diagonal) = (directions((0, 1)), directions((1, 1)));
    let groups = [
        (Direction::Any, [&orthogonal[..], &diagonal].concat()),
        (Direction::Orthogonal, orthogonal),
        (Direction::Diagonal, diagonal),
        (Direction::Forward, vec![(0, 1)]),
        (Direction::Back, vec![(0, -1)]),
        (Direction::Sideways, vec![(1, 0), (-1, 0)]),
        (Direction::Left, vec![(-1, 0)]),
        (Direction::Right, vec![(1, 0)]),
        (Direction::DiagonallyForward, vec![(1, 1), (-1, 1)]),
        (Direction::DiagonallyBack, vec![(1, -1), (-1, -1)]),
        (Direction::ForwardLeft, vec![(-1, 1)]),
        (Direction::ForwardRight, vec![(1, 1)]),
        (Direction::BackLeft, vec![(-1, -1)]),
        (Direction::BackRight, vec![(1, -1)]),
    ];
    let mut unnamed: Vec<_> = steps.iter().map(|step| (step.0.signum(), step.1.signum())).collect();
    let mut names = Vec::new();
    for (name, group) in groups {
        if group.iter().all(|step| unnamed.contains(step)) {
            unnamed.retain(|step| !group.contains(step));
            names.push(name);
        }
    }
    names
}

fn oblique_leaps(steps: &[Vector]) -> Vec<ObliqueLeap> {
    let mut leaps = Vec::new();
    for &(files, ranks) in steps {
        let has_mirror = steps.contains(&(-files, ranks));
        let side = match (has_mirror, files < 0) {
            (true, true) => continue,
            (true, false) => Direction::Sideways,
            (false, true) => Direction::Left,
            (false, false) => Direction::Right,
        };
        leaps.push(ObliqueLeap { forward: ranks, aside: files.abs(), side });
    }
    leaps
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let far =
            self.range.map_or("any distance".to_owned(), |range| format!("up to {range} squares"));
        match &self.motion {
            Motion::Step { directions } => write!(f, "steps one square {}", either(directions))?,
            Motion::Slide { directions } => write!(f, "slides {far} {}", either(directions))?,
            Motion::Hop { directions } => {
                write!(f, "hops {far} {} over exactly one unit", either(directions))?
            }
            Motion::ShortHop { directions } => write!(
                f,
                "hops {far} {} to the square right behind the first unit",
                either(directions)
            )?,
            Motion::Jump { squares, directions } => {
                write!(f, "jumps {} squares {}", number(*squares), either(directions))?;
                self.write_limits(f, "nothing stands between")?;
            }
            Motion::Leap { long, short } => {
                write!(
                    f,
                    "leaps {} squares one way and {} to the side",
                    number(*long),
                    number(*short)
                )?;
                self.write_limits(f, LAME_KNIGHT)?;
            }
            Motion::SomeLeaps { leaps } => {
                write!(f, "leaps {}", either(leaps))?;
                self.write_limits(f, LAME_KNIGHT)?;
            }
            Motion::TwoLegs { first, second, turns } => {
                write!(f, "{} {} to an empty square, then ", first.verb(), first.direction)?;
                if self.range != Some(1) {
                    f.write_str("slides ")?;
                } else if second.squares != first.squares {
                    write!(f, "{} ", second.verb())?;
                }
                match (turns, second.direction == first.direction) {
                    (true, _) => write!(f, "{} any way", second.direction)?,
                    (false, true) => f.write_str("straight on")?,
                    (false, false) => write!(f, "{} outward", second.direction)?,
                }
            }
        }
        match (self.moves, self.captures) {
            (true, false) => f.write_str(" but never to capture"),
            (false, true) => f.write_str(" but only to capture"),
            _ => Ok(()),
        }
    }
}

const LAME_KNIGHT: &str = "the orthogonal square that it starts through is empty";

impl Clause {
    /// What blocks a leap, and how often it repeats.
    fn write_limits(&self, f: &mut fmt::Formatter, condition_if_lame: &str) -> fmt::Result {
        if self.lame {
            write!(f, " if {condition_if_lame}")?;
        }
        match self.range {
            Some(1) => Ok(()),
            Some(range) => write!(f, ", up to {range} times in one line over empty squares"),
            None => f.write_str(", again and again in one line over empty squares"),
        }
    }
}

impl Leg {
    fn verb(&self) -> &'static str {
        if self.squares == 1 { "steps" } else { "jumps two squares" }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Direction::Any => "in any direction",
            Direction::Orthogonal => "orthogonally",
            Direction::Diagonal => "diagonally",
            Direction::Forward => "straight forward",
            Direction::Back => "straight back",
            Direction::Sideways => "sideways",
            Direction::Left => "left",
            Direction::Right => "right",
            Direction::DiagonallyForward => "diagonally forward",
            Direction::DiagonallyBack => "diagonally back",
            Direction::ForwardLeft => "diagonally forward-left",
            Direction::ForwardRight => "diagonally forward-right",
            Direction::BackLeft => "diagonally back-left",
            Direction::BackRight => "diagonally back-right",
        })
    }
}

impl fmt::Display for ObliqueLeap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let squares = if self.forward.abs() == 1 { "square" } else { "squares" };
        let way = if self.forward > 0 { "forward" } else { "back" };
        write!(f, "{} {squares} {way} and {} ", number(self.forward.abs()), number(self.aside))?;
        match self.side {
            Direction::Sideways => f.write_str("to the side"),
            side => write!(f, "to the {side}"),
        }
    }
}

fn number(count: i8) -> &'static str {
    ["one", "two", "three"][count as usize - 1]
}

fn either(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or ")
}
