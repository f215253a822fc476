/// A named set of rules.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
        description: "The default rules: 120 stones on a 19×19 board, dropped in pairs.",
    },
    Preset {
        name: "quick",
        rules: "size=9,home=3,stones=32,combine-turns=6,atoms=removed,quiet-turns=50,max.AM=0,max.ZG=0",
        description: "32 stones on 9×9. Loose atoms leave when chess begins.",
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
    Preset {
        name: "balanced",
        rules: "cost.B3=1W1F,cost.S=1W2F,cost.B=5F,cost.O=3F,cost.TN=6F,cost.R3=2W1F,\
            cost.R=7W,cost.BH=5W,cost.FN=9W,cost.NW=2F,cost.NF=2F,cost.G=2F,\
            cost.WE=2W1F,cost.AB=2W6F,cost.C=8W2F,cost.Q=6W6F,max.A=0,max.D=0,\
            max.P=0,max.HO=0,max.AM=0,max.ZG=0",
        description: "The standard game with pieces priced by their worth, for more varied armies.",
    },
    Preset {
        name: "tournament",
        rules: "size=11,drops=single,enemy-home=closed,stones=80,combine-turns=16,atoms=removed,\
            grace=5,quiet-turns=40,territory=filled,cap=1,march=none,max.BS=0,max.TN=0,max.BH=0,\
            max.FN=0,max.PG=0,max.AM=0,max.ZG=0",
        description: "Fight for territory on 11×11, and build one of each piece where it will stand.",
    },
    Preset {
        name: "sprint",
        rules: "size=9,home=3,drops=single,enemy-home=closed,stones=48,combine-turns=10,\
            atoms=removed,grace=5,quiet-turns=30,territory=filled,cap=1,march=none,max.BS=0,\
            max.TN=0,max.BH=0,max.FN=0,max.PG=0,max.AM=0,max.ZG=0",
        description: "The tournament game on 9×9, in about ten minutes.",
    },
    Preset {
        name: "grand",
        rules: "home=6,enemy-home=closed,stones=140,combine-turns=25,atoms=removed,grace=5,\
            quiet-turns=60,territory=filled,cap=2,march=half,max.BS=0,max.TN=0,max.BH=0,\
            max.FN=0,max.PG=0,max.AM=0,max.ZG=0",
        description: "The tournament game on 19×19, with stones in pairs and two of each piece.",
    },
    Preset {
        name: "shogi",
        rules: "size=9,home=3,drops=single,enemy-home=closed,stones=57,combine-turns=12,\
            atoms=removed,territory=filled,march=none,set=shogi,max.KA=1,max.HI=1",
        description: "The stones become shogi pieces on 9×9. What you capture, you can drop again.",
    },
    Preset {
        name: "grand-shogi",
        rules: "home=6,enemy-home=closed,combine-turns=30,atoms=removed,territory=filled,\
            march=none,set=shogi,max.KA=1,max.HI=1",
        description: "goShogi on 19×19, with stones in pairs.",
    },
    Preset {
        name: "starter",
        rules: "size=8,drops=single,enemy-home=closed,stones=34,combine-turns=8,atoms=removed,\
            pawn-steps=2,grace=0,quiet-turns=30,territory=filled,march=none,line-up=yes,\
            safe-home=yes,max.A=0,max.E=0,max.B3=0,max.S=0,max.B=2,max.BS=0,max.O=0,\
            max.TN=0,max.D=0,max.WM=0,max.R3=0,max.H=0,max.R=2,max.BH=0,max.LW=0,max.FN=0,\
            max.HO=0,max.NW=0,max.NF=0,max.N=2,max.G=0,max.HP=0,max.M=0,max.WE=0,max.JG=0,\
            max.AB=0,max.C=0,max.Q=1,max.PG=0,max.AM=0,max.ZG=0",
        description: "Your first game: 8×8, the pieces of a chess set, and about ten minutes.",
    },
    Preset {
        name: "draft",
        rules: "size=9,home=3,drops=single,enemy-home=closed,stones=44,combine-turns=8,\
            atoms=removed,pawn-steps=2,grace=0,quiet-turns=25,territory=filled,cap=1,\
            march=none,line-up=yes,shared-caps=yes,safe-home=yes,cost.B=3F,cost.H=4W,\
            cost.R=5W,cost.LW=6W,cost.N=2W1F,cost.G=2W1F,cost.HP=2W4F,cost.JG=3W3F,\
            cost.AB=2W5F,cost.C=5W2F,cost.Q=5W4F,max.A=0,max.B3=0,max.BS=0,max.O=0,\
            max.TN=0,max.D=0,max.R3=0,max.BH=0,max.FN=0,max.HO=0,max.NW=0,max.NF=0,max.M=0,\
            max.WE=0,max.PG=0,max.AM=0,max.ZG=0",
        description: "9×9, with one of each piece between you. What your opponent builds, you cannot.",
    },
    Preset {
        name: "full",
        rules: "enemy-home=closed,sliders=nine,atoms=removed,grace=5,quiet-turns=60,cap=1,\
            march=half,max.FN=0,max.AM=0,max.ZG=0",
        description: "Joyce's game on 19×19, with those of his options that played best.",
    },
];
