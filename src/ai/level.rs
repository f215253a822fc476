//! The eight levels. A weak one errs as people do: it looks less far ahead, misjudges what it
//! sees, and overlooks moves, long ones most of all.

pub(super) struct Level {
    /// How many actions it looks ahead at most.
    pub depth: u32,
    /// It looks no deeper, and plans no further, once it has seen this many nodes.
    pub nodes: u64,
    /// The most by which it misjudges an action.
    pub error: i32,
    /// How often in 256 it overlooks a one-square move. Longer moves are missed more often, and
    /// its own captures half as often.
    pub oversight: u32,
    /// The most by which it misjudges the worth of a kind when it builds, in hundredths.
    /// The larger this is, the less it also minds which atoms it drops.
    pub taste: i32,
    /// The most turns that it spends on bringing one atom to a piece.
    pub walk: u8,
}

#[rustfmt::skip]
static LEVELS: [Level; 8] = [
    Level { depth: 1,  nodes: 0,        error: 290, oversight: 160, taste: 80, walk: 0 },
    Level { depth: 1,  nodes: 50,       error: 160, oversight: 70,  taste: 58, walk: 1 },
    Level { depth: 2,  nodes: 150,      error: 105, oversight: 34,  taste: 45, walk: 1 },
    Level { depth: 2,  nodes: 400,      error: 70,  oversight: 16,  taste: 34, walk: 2 },
    Level { depth: 3,  nodes: 900,      error: 44,  oversight: 8,   taste: 25, walk: 3 },
    Level { depth: 5,  nodes: 3_000,    error: 24,  oversight: 2,   taste: 15, walk: 4 },
    Level { depth: 7,  nodes: 8_000,    error: 12,  oversight: 0,   taste: 8,  walk: 6 },
    Level { depth: 64, nodes: u64::MAX, error: 0,   oversight: 0,   taste: 0,  walk: 8 },
];

impl Level {
    pub fn numbered(number: u8) -> Option<&'static Level> {
        LEVELS.get(usize::from(number).checked_sub(1)?)
    }

    /// A misjudgement of one action. Small ones are the more common.
    pub fn misjudge(&self, rng: &mut fastrand::Rng) -> i32 {
        rng.i32(0..=self.error) - rng.i32(0..=self.error)
    }
}
