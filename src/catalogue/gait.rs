/// A displacement in files to the right and ranks forward, as White sees it.
pub type Vector = (i8, i8);

/// A range that no board is large enough to exhaust.
pub(super) const UNLIMITED: u8 = 18;

/// How a unit gets to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Manner {
    /// To a neighbouring square.
    Step,
    /// Over anything in between.
    Jump,
    /// Along a line of empty squares.
    Slide,
    /// By way of one empty square.
    TwoLegs,
    /// The pawn's move, which cannot capture.
    MoveOnly,
    /// The pawn's capture, which needs a victim.
    CaptureOnly,
}

/// One way for a kind to reach one square of an empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// Where the move ends.
    pub to: Vector,
    /// The square between two legs, which must be empty.
    pub via: Option<Vector>,
    /// How it gets there.
    pub manner: Manner,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lines {
    Orthogonal,
    Diagonal,
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Course {
    Straight,
    Bent,
}

/// One way of moving. A kind has one or two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gait {
    Step(Lines),
    Jump(Lines),
    StepOrJump(Lines),
    Slide(Lines, u8),
    /// A step, a jump, or one of each in either order.
    StepAndJump(Lines, Course),
    /// One or two legs, each a step or a jump.
    Twice(Lines, Course),
    KnightLeap,
    ForwardKnightLeap,
    /// A step along these lines, then an outward step of the other sort.
    LameKnight(Lines),
    PawnAdvance,
}

const DIRECTIONS: [Vector; 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
const KNIGHT_LEAPS: [Vector; 8] =
    [(1, 2), (-1, 2), (2, 1), (-2, 1), (2, -1), (-2, -1), (1, -2), (-1, -2)];

impl Lines {
    pub(crate) fn directions(self) -> &'static [Vector] {
        match self {
            Lines::Orthogonal => &DIRECTIONS[..4],
            Lines::Diagonal => &DIRECTIONS[4..],
            Lines::Any => &DIRECTIONS,
        }
    }

    fn adverb(self) -> &'static str {
        match self {
            Lines::Orthogonal => "orthogonally",
            Lines::Diagonal => "diagonally",
            Lines::Any => "in any direction",
        }
    }

    fn single_legs(self, lengths: impl Iterator<Item = i8>, manner: Manner) -> Vec<Path> {
        let along = |n: i8| self.directions().iter().map(move |&(x, y)| (x * n, y * n));
        lengths.flat_map(along).map(|to| Path { to, via: None, manner }).collect()
    }

    fn one_or_two_legs(self, course: Course, lengths: &[(i8, i8)]) -> Vec<Path> {
        let mut paths = Gait::StepOrJump(self).paths();
        for &(first, second) in lengths {
            for &out in self.directions() {
                let via = (out.0 * first, out.1 * first);
                for &on in self.directions() {
                    let to = (via.0 + on.0 * second, via.1 + on.1 * second);
                    let direct = paths.iter().any(|path| path.to == to && path.via.is_none());
                    if (course == Course::Bent || on == out) && to != (0, 0) && !direct {
                        paths.push(Path { to, via: Some(via), manner: Manner::TwoLegs });
                    }
                }
            }
        }
        paths
    }
}

impl Gait {
    pub(super) fn paths(self) -> Vec<Path> {
        let direct = |to, manner| Path { to, via: None, manner };
        match self {
            Gait::Step(lines) => lines.single_legs(1..=1, Manner::Step),
            Gait::Jump(lines) => lines.single_legs(2..=2, Manner::Jump),
            Gait::StepOrJump(lines) => {
                [Gait::Step(lines).paths(), Gait::Jump(lines).paths()].concat()
            }
            Gait::Slide(lines, range) => lines.single_legs(1..=range as i8, Manner::Slide),
            Gait::StepAndJump(lines, course) => lines.one_or_two_legs(course, &[(1, 2), (2, 1)]),
            Gait::Twice(lines, course) => {
                lines.one_or_two_legs(course, &[(1, 1), (1, 2), (2, 1), (2, 2)])
            }
            Gait::KnightLeap => KNIGHT_LEAPS.map(|to| direct(to, Manner::Jump)).to_vec(),
            Gait::ForwardKnightLeap => {
                vec![direct((1, 2), Manner::Jump), direct((-1, 2), Manner::Jump)]
            }
            Gait::LameKnight(first) => KNIGHT_LEAPS
                .map(|(x, y)| {
                    let via = match first {
                        Lines::Diagonal => (x.signum(), y.signum()),
                        _ => (x / 2, y / 2),
                    };
                    Path { to: (x, y), via: Some(via), manner: Manner::TwoLegs }
                })
                .to_vec(),
            Gait::PawnAdvance => vec![
                direct((0, 1), Manner::MoveOnly),
                direct((1, 1), Manner::CaptureOnly),
                direct((-1, 1), Manner::CaptureOnly),
            ],
        }
    }

    pub(super) fn in_words(self) -> String {
        let course_words = |course| match course {
            Course::Straight => "in a straight line",
            Course::Bent => "and may turn in between",
        };
        match self {
            Gait::Step(lines) => format!("steps one square {}", lines.adverb()),
            Gait::Jump(lines) => format!("jumps two squares {}", lines.adverb()),
            Gait::StepOrJump(lines) => format!("steps one square or jumps two {}", lines.adverb()),
            Gait::Slide(lines, UNLIMITED) => format!("slides any distance {}", lines.adverb()),
            Gait::Slide(lines, range) => format!("slides up to {range} squares {}", lines.adverb()),
            Gait::StepAndJump(lines, course) => {
                format!(
                    "steps, jumps, or does one of each {}, {}",
                    lines.adverb(),
                    course_words(course)
                )
            }
            Gait::Twice(lines, course) => {
                format!("steps or jumps once or twice {}, {}", lines.adverb(), course_words(course))
            }
            Gait::KnightLeap => "leaps two squares one way and one to the side".into(),
            Gait::ForwardKnightLeap => "leaps two squares forward and one to the side".into(),
            Gait::LameKnight(first) => {
                let second =
                    if first == Lines::Diagonal { Lines::Orthogonal } else { Lines::Diagonal };
                format!(
                    "steps {} to an empty square, then {} outward",
                    first.adverb(),
                    second.adverb()
                )
            }
            Gait::PawnAdvance => "steps forward, and captures one square diagonally forward".into(),
        }
    }
}
