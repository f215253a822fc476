//! Tapered evaluation: each term has a score for the middlegame and one for the endgame, and the
//! material on the board decides how the two are blended.

use std::ops::{Add, AddAssign, Mul, Sub};

/// The two scores, packed so that one operation serves both.
#[derive(Clone, Copy, Default)]
pub(super) struct TaperedScore(i64);

impl TaperedScore {
    pub fn new(middlegame: i32, endgame: i32) -> TaperedScore {
        TaperedScore((i64::from(endgame) << 32) + i64::from(middlegame))
    }

    pub fn middlegame(self) -> i32 {
        self.0 as i32
    }

    pub fn endgame(self) -> i32 {
        // A negative lower half has borrowed from the upper, which rounding gives back.
        ((self.0 + (1 << 31)) >> 32) as i32
    }
}

impl Add for TaperedScore {
    type Output = TaperedScore;

    fn add(self, other: TaperedScore) -> TaperedScore {
        TaperedScore(self.0 + other.0)
    }
}

impl AddAssign for TaperedScore {
    fn add_assign(&mut self, other: TaperedScore) {
        self.0 += other.0;
    }
}

impl Sub for TaperedScore {
    type Output = TaperedScore;

    fn sub(self, other: TaperedScore) -> TaperedScore {
        TaperedScore(self.0 - other.0)
    }
}

impl Mul<i32> for TaperedScore {
    type Output = TaperedScore;

    fn mul(self, count: i32) -> TaperedScore {
        TaperedScore(self.0 * i64::from(count))
    }
}
