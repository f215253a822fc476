use super::Expected;

/// The part of the game that an option belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Section {
    /// The board and the order of the phases.
    Game,
    /// The drop phase.
    Drop,
    /// Building pieces.
    Combine,
    /// The chess phase.
    Chess,
}

/// A value that is a word.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Choice {
    /// The word.
    pub value: &'static str,
    /// The rule that it puts in force.
    pub sentence: &'static str,
}

/// The values that an option takes besides its [`RuleOption::words`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Domain {
    /// None.
    Words,
    /// A whole number.
    Number {
        /// The least value.
        min: u16,
        /// The greatest value.
        max: u16,
        /// The rule in force. `#` stands for the number and `(s)` for a plural ending.
        sentence: &'static str,
    },
    /// Any of these, joined by `+`.
    Flags(&'static [Choice]),
}

/// An option, described as data: readers, writers and forms are all built from this.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RuleOption {
    /// Its name in a rules text.
    pub key: &'static str,
    /// Its name in a form.
    pub label: &'static str,
    /// Where a form lists it.
    pub section: Section,
    /// The words that it takes as values.
    pub words: &'static [Choice],
    /// Its other values.
    pub domain: Domain,
    /// Empty for `home`, whose default follows `size`.
    pub(super) default: &'static str,
}

macro_rules! choices {
    ($($value:literal $sentence:literal),*) => {
        &[$(Choice { value: $value, sentence: $sentence }),*]
    };
}

macro_rules! options {
    ($($section:ident $key:literal = $default:literal $label:literal $domain:expr, [$($words:tt)*];)*) => {
        &[$(RuleOption {
            key: $key,
            label: $label,
            section: Section::$section,
            words: choices!($($words)*),
            domain: $domain,
            default: $default,
        }),*]
    };
}

const fn number(min: u16, max: u16, sentence: &'static str) -> Domain {
    Domain::Number { min, max, sentence }
}

const FISSIONS: &[Choice] = choices![
    "exchange" "Two units may become two others.",
    "regroup" "Three or more units may become three or more others.",
    "spill" "A new piece may leave its spare atoms behind.",
    "split" "One unit may break into several."
];

/// Every option but those that name a piece, such as `cost.CODE`, in the order in which they are written.
pub const OPTIONS: &[RuleOption] = options! {
    Game "size" = "19" "Board size" number(5, 19, "The board is # by #."), [];
    Game "home" = "" "Home depth" number(1, 9, "Your home is the # row(s) nearest your edge."), [];
    Drop "drops" = "paired" "Drops" Domain::Words, [
        "single" "A turn drops one stone.",
        "paired" "A turn drops two stones, at least one of them in your home."
    ];
    Drop "enemy-home" = "open" "Enemy home" Domain::Words, [
        "open" "You may drop in your opponent's home.",
        "closed" "You may not drop in your opponent's home."
    ];
    Drop "mark" = "friends" "Marking" Domain::Words, [
        "friends" "A stone dropped beside a unit of yours is a wazir (+), any other a ferz (×).",
        "any" "A stone dropped beside a unit of either side is a wazir (+), any other a ferz (×)."
    ];
    Drop "ko" = "simple" "Ko" Domain::Words, [
        "simple" "A ko may not be retaken on the very next turn.",
        "superko" "Besides simple ko, no drop may bring back an earlier pattern of black and white."
    ];
    Drop "stones" = "120" "Stones" number(1, 2000, "Drops end after # stone(s), both sides together."), [
        "none" "There is no limit on the number of stones."
    ];
    Drop "drop-turns" = "none" "Drop turns" number(1, 1000, "Drops end when each side has had # turn(s)."), [
        "none" "There is no limit on the number of drop turns."
    ];
    Combine "combine" = "adjacency" "Combining" Domain::Words, [
        "adjacency" "Units combine when they form one touching chain.",
        "stacking" "Units combine when one moves onto another.",
        "both" "Units combine in a touching chain, or when one moves onto another."
    ];
    Combine "touch" = "any" "Touching" Domain::Words, [
        "any" "Units touch side by side and corner to corner.",
        "orthogonal" "Units touch only side by side."
    ];
    Combine "combine-turns" = "auto" "Combining turns" number(0, 1000, "Each side has # turn(s) to build its army."), [
        "auto" "Each side has three turns to build for every two that Black had to drop."
    ];
    Combine "fission" = "none" "Fission" Domain::Flags(FISSIONS), [
        "none" "A combination always has a single result.",
        "free" "Units may re-form into any others that hold the same atoms."
    ];
    Combine "catalyst" = "no" "Catalysts" Domain::Words, [
        "yes" "Your other units may link a chain without being used up.",
        "no" "Every unit in a chain is used up."
    ];
    Combine "build-order" = "free" "Build order" Domain::Words, [
        "free" "After the king, pieces may be built in any order.",
        "ladder" "To build a piece you need one of the next smaller size, or larger, besides the king."
    ];
    Combine "sliders" = "full" "Sliders" Domain::Words, [
        "full" "There are no nine-square bishops or rooks.",
        "nine" "Nine-square bishops and rooks exist, and each unlimited slide costs an atom more."
    ];
    Chess "atoms" = "passive" "Loose atoms" Domain::Words, [
        "passive" "In chess, atoms move and block, but never capture or give check.",
        "retaliate" "In chess, an atom captures only a piece that has just taken another atom.",
        "capture" "In chess, atoms capture and give check like any piece.",
        "removed" "Atoms and piles leave the board when chess begins."
    ];
    Chess "pawn-steps" = "1" "Pawn steps" number(1, 3, "A pawn in its home may advance # square(s) at most."), [];
    Combine "pawn-zone" = "half" "Pawn zone" Domain::Words, [
        "half" "Pawns are built in your half of the board, and stay there until chess is played.",
        "anywhere" "Pawns may be built anywhere but on the last rank."
    ];
    Chess "promotion" = "army" "Promotion" Domain::Words, [
        "army" "A pawn promotes to a kind of piece that your army has had.",
        "any" "A pawn promotes to any kind of piece that can be built."
    ];
    Chess "grace" = "1" "Grace" number(0, 20, "For # turn(s) at the start of chess, neither side may give check."), [];
    Game "schedule" = "phases" "Phases" Domain::Words, [
        "phases" "First the stones are dropped, then pieces are built, then chess is played.",
        "together" "There is one phase: any turn may drop, combine or move."
    ];
    Drop "combine-from" = "none" "Early combining" number(0, 2000, "After # stone(s), a turn may move or combine instead of dropping."), [
        "none" "Nothing moves or combines until the drops are over."
    ];
    Chess "combine-until" = "0" "Late combining" number(0, 1000, "Combining stays open for # turn(s) of chess."), [
        "always" "Combining stays open throughout chess."
    ];
    Chess "chess-fission" = "no" "Fission in chess" Domain::Words, [
        "yes" "The fission rules hold in chess too.",
        "no" "In chess, a combination always has a single result."
    ];
    Chess "quiet-turns" = "100" "Quiet limit" number(1, 1000, "After # turn(s) each without a capture, a pawn move or a drop, the game is drawn."), [];
    Chess "castling" = "no" "Castling" Domain::Words, [
        "yes" "An unmoved king may castle with an unmoved rook on its rank, three or more files away.",
        "no" "There is no castling."
    ];
    Drop "territory" = "none" "Territory" Domain::Words, [
        "none" "Empty points count for nothing.",
        "filled" "When the drops end, each empty point gets an atom of the side that is nearer to it."
    ];
    Combine "cap" = "none" "Cap" number(1, 99, "You may have # of each piece at most."), [
        "none" "You may have any number of each piece."
    ];
    Combine "march" = "anywhere" "Marching" Domain::Words, [
        "anywhere" "Before chess, a finished piece may move anywhere.",
        "half" "Before chess, a finished piece may move only to your half of the board.",
        "none" "A finished piece stands still until chess begins."
    ];
    Drop "extra-stones" = "0" "Handicap stones" number(0, 20, "As a handicap, Black begins with # extra stone(s)."), [];
    Combine "extra-turns" = "0" "Handicap turns" number(0, 20, "As a handicap, Black builds first, with # extra turn(s)."), [];
    Game "set" = "chess" "Pieces" Domain::Words, [
        "chess" "The stones become chess pieces.",
        "shogi" "The stones become shogi pieces. Captured ones can be dropped again, and most promote in the enemy's home."
    ];
    Chess "draws" = "automatic" "Draws" Domain::Words, [
        "automatic" "A position that keeps coming up ends the game, and so do two bare kings.",
        "claimed" "Play goes on past a repetition or with bare kings, until the players end it."
    ];
    Chess "line-up" = "no" "Line-up" Domain::Words, [
        "yes" "When chess begins, your pieces fall back to your edge, and your leftover stones become pawns in front of them.",
        "no" "Chess begins with the pieces where they stand."
    ];
    Combine "shared-caps" = "no" "Shared caps" Domain::Words, [
        "yes" "Caps count both sides' pieces together, so what your opponent has built is no longer yours to build.",
        "no" "A cap counts each side's pieces by themselves."
    ];
    Drop "safe-home" = "no" "Safe homes" Domain::Words, [
        "yes" "Your home is yours: when the drops end, you get all its empty points.",
        "no" "The empty points of a home go to the nearer side, like any others."
    ];
};

impl RuleOption {
    /// The written form of a lower-case value, if this option takes it.
    pub(super) fn canonical(&self, value: &str) -> Option<String> {
        if self.words.iter().any(|word| word.value == value) {
            return Some(value.to_owned());
        }
        match self.domain {
            Domain::Words => None,
            Domain::Number { min, max, .. } => {
                let number: u16 = value.parse().ok()?;
                (min..=max).contains(&number).then(|| number.to_string())
            }
            Domain::Flags(flags) => {
                let named: Vec<_> = value.split('+').map(str::trim).collect();
                let known: Vec<_> = flags
                    .iter()
                    .map(|flag| flag.value)
                    .filter(|flag| named.contains(flag))
                    .collect();
                named.iter().all(|name| known.contains(name)).then(|| known.join("+"))
            }
        }
    }

    /// The values that it takes.
    pub fn expected(&self) -> Expected {
        let values = |choices: &[Choice]| choices.iter().map(|choice| choice.value).collect();
        Expected::Values {
            range: self.range(),
            words: values(self.words),
            flags: values(self.flags()),
        }
    }

    pub(crate) fn range(&self) -> Option<(u16, u16)> {
        match self.domain {
            Domain::Number { min, max, .. } => Some((min, max)),
            _ => None,
        }
    }

    pub(crate) fn flags(&self) -> &'static [Choice] {
        match self.domain {
            Domain::Flags(flags) => flags,
            _ => &[],
        }
    }

    /// The rule that a written value puts in force.
    pub(super) fn sentence(&self, value: &str) -> String {
        let said_by = |choices: &[Choice]| -> Vec<_> {
            let chosen = |choice: &&Choice| value.split('+').any(|part| part == choice.value);
            choices.iter().filter(chosen).map(|choice| choice.sentence).collect()
        };
        match (self.key, value, said_by(self.words).first(), self.domain) {
            ("grace", "0", ..) => "Check may be given from the first move of chess.".to_owned(),
            ("combine-turns", "0", ..) => "Chess begins as soon as the drops end.".to_owned(),
            ("combine-from", "0", ..) => {
                "From the start, a turn may move or combine instead of dropping.".to_owned()
            }
            ("pawn-steps", "1", ..) => "A pawn always advances one square at a time.".to_owned(),
            ("home", "1", ..) => "Your home is the row along your edge.".to_owned(),
            ("combine-until", "0", ..) => "Combining stops when chess begins.".to_owned(),
            ("extra-stones", "0", ..) => "Neither side has extra stones.".to_owned(),
            ("extra-turns", "0", ..) => "Both sides have as many turns to build.".to_owned(),
            (_, _, Some(sentence), _) => (*sentence).to_owned(),
            (.., Domain::Number { sentence, .. }) => {
                sentence.replace('#', value).replace("(s)", if value == "1" { "" } else { "s" })
            }
            (.., Domain::Flags(flags)) => said_by(flags).join(" "),
            (.., Domain::Words) => String::new(),
        }
    }
}
