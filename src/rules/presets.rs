/// A named set of rules.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Preset {
    /// The name that may lead a rules text.
    pub name: &'static str,
    /// Its options, as a rules text.
    pub rules: &'static str,
    /// What it is like to play.
    pub description: &'static str,
}

/// The presets. Stored games spell out their options, so retuning one changes no saved game.
pub const PRESETS: &[Preset] = &[
    Preset {
        name: "standard",
        rules: "",
        description: "The full game: 120 stones on a 19×19 board, dropped in pairs.",
    },
    Preset {
        name: "quick",
        rules: "size=9,stones=32,combine-turns=10,atoms=removed,quiet-turns=50,max.AM=0,max.ZG=0",
        description: "32 stones on 9×9. Loose atoms leave when chess begins. Best for a first game.",
    },
    Preset {
        name: "medium",
        rules: "size=13,stones=56,quiet-turns=75",
        description: "The standard rules at half the length: 56 stones on 13×13.",
    },
    Preset {
        name: "original",
        rules: "drops=single,stones=none,combine=stacking,atoms=capture",
        description: "After Joyce's first sketch: a whole game of Go, then pieces built by stacking.",
    },
    Preset {
        name: "alchemy",
        rules: "combine=both,fission=free,catalyst=yes,combine-until=always,chess-fission=yes",
        description: "Pieces fuse, split and re-form freely, right through the chess game.",
    },
    Preset {
        name: "chaos",
        rules: "schedule=together",
        description: "All three phases at once: on any turn you may drop, combine or move.",
    },
];
