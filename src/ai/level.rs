//! The eight levels. A weak one errs as people do: it looks less far ahead, misjudges what it
//! sees, and overlooks moves, long ones most of all.

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Level {
    /// How many actions it looks ahead at most.
    pub depth: u32,
    /// It looks no deeper, and plans no further, once it has seen this many nodes.
    pub nodes: u64,
    /// The most by which it misjudges an action.
    pub score_noise: i32,
    /// How often in 256 it overlooks a one-square move. Longer moves are missed more often, and
    /// its own captures half as often.
    pub oversight: u32,
    /// The most by which it misjudges the worth of a kind when it builds, in hundredths.
    pub price_noise: i32,
    /// The most turns that it spends on bringing one atom to a piece.
    pub max_walk: u8,
    /// The most simulations for a drop. With none it goes by the network's policy alone.
    pub simulations: u32,
    /// How freely it picks among the drops that look natural. At 1 it follows the policy's odds.
    pub temperature: f32,
}

#[rustfmt::skip]
const LEVELS: [Level; 8] = [
    Level { depth: 1,  nodes: 0,        score_noise: 290, oversight: 160, price_noise: 80, max_walk: 0, simulations: 0,        temperature: 4.0 },
    Level { depth: 1,  nodes: 50,       score_noise: 160, oversight: 70,  price_noise: 58, max_walk: 1, simulations: 0,        temperature: 2.6 },
    Level { depth: 2,  nodes: 150,      score_noise: 105, oversight: 34,  price_noise: 45, max_walk: 1, simulations: 0,        temperature: 1.8 },
    Level { depth: 2,  nodes: 400,      score_noise: 70,  oversight: 16,  price_noise: 34, max_walk: 2, simulations: 0,        temperature: 1.3 },
    Level { depth: 3,  nodes: 900,      score_noise: 44,  oversight: 8,   price_noise: 25, max_walk: 3, simulations: 0,        temperature: 0.9 },
    Level { depth: 5,  nodes: 3_000,    score_noise: 24,  oversight: 2,   price_noise: 15, max_walk: 4, simulations: 6,        temperature: 0.7 },
    Level { depth: 7,  nodes: 8_000,    score_noise: 12,  oversight: 0,   price_noise: 8,  max_walk: 6, simulations: 24,       temperature: 0.5 },
    Level { depth: 64, nodes: u64::MAX, score_noise: 0,   oversight: 0,   price_noise: 0,  max_walk: 8, simulations: u32::MAX, temperature: 0.3 },
];

impl Level {
    pub fn numbered(number: u8) -> Option<Level> {
        LEVELS.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// A misjudgement of one action. Small ones are the more common.
    pub fn misjudge(&self, rng: &mut fastrand::Rng) -> i32 {
        rng.i32(0..=self.score_noise) - rng.i32(0..=self.score_noise)
    }
}
