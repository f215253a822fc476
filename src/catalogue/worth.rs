//! What `node benches/worth.mjs` measured, to two figures. docs/playtesting.md has the method.

use super::Kind::{self, *};

impl Kind {
    /// What a piece is worth in the computer's games on 19×19, with a rook at 5.
    /// The king and the atoms have no figure. A later release may measure again.
    pub fn worth(self) -> Option<f64> {
        let hundredths: u16 = match self {
            Ferz | Wazir | King => return None,
            Alfil => 19,
            Elephant => 58,
            Bishop3 => 86,
            Shaman => 89,
            Bishop => 240,
            BentShaman => 210,
            Oliphant => 130,
            TwistedKnight => 460,
            Bishop9 => 230,
            Dabbabah => 27,
            Warmachine => 77,
            Rook3 => 110,
            Hero => 130,
            Rook => 500,
            BentHero => 300,
            LightningWarmachine => 200,
            FlexibleKnight => 790,
            Rook9 => 390,
            Pawn => 22,
            Horse => 15,
            WazirFirstKnight => 44,
            FerzFirstKnight => 58,
            Knight => 79,
            Guard => 57,
            HighPriestess => 230,
            Minister => 190,
            WarElephant => 140,
            JumpingGeneral => 230,
            Archbishop => 600,
            Chancellor => 1000,
            Queen => 1300,
            ParallelGeneral => 650,
            Amazon => 1900,
            ZigzagGeneral => 1800,
        };
        Some(f64::from(hundredths) / 100.0)
    }
}
