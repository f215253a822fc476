//! What `node benches/worth.mjs` measured, to two figures. docs/playtesting.md has the method.

use super::Kind::{self, *};

impl Kind {
    /// What a piece is worth in the computer's games on 19×19, with a rook at 5.
    /// The king and the atoms have no figure. A later release may measure again.
    pub fn worth(self) -> Option<f64> {
        let hundredths: u16 = match self {
            Ferz | Wazir | King => return None,
            Alfil => 19,
            Elephant => 42,
            Bishop3 => 63,
            Shaman => 70,
            Bishop => 200,
            BentShaman => 140,
            Oliphant => 100,
            TwistedKnight => 360,
            Bishop9 => 140,
            Dabbabah => 18,
            Warmachine => 48,
            Rook3 => 95,
            Hero => 98,
            Rook => 500,
            BentHero => 200,
            LightningWarmachine => 160,
            FlexibleKnight => 650,
            Rook9 => 350,
            Pawn => 16,
            Horse => 14,
            WazirFirstKnight => 45,
            FerzFirstKnight => 31,
            Knight => 45,
            Guard => 56,
            HighPriestess => 160,
            Minister => 170,
            WarElephant => 97,
            JumpingGeneral => 160,
            Archbishop => 550,
            Chancellor => 800,
            Queen => 1100,
            ParallelGeneral => 510,
            Amazon => 1400,
            ZigzagGeneral => 1400,
        };
        Some(f64::from(hundredths) / 100.0)
    }
}
