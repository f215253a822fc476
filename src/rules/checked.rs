use std::fmt;
use std::sync::Arc;

use super::{RulesError, Settings};
use crate::board::{Board, Form, Offset};
use crate::catalogue::{Atoms, Catalogue, Kind, KindSet, PieceName, PieceSet};
use crate::routes::Routes;

/// What atoms do once chess is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtomFate {
    Passive,
    Retaliate,
    Capture,
    Removed,
}

/// What promotes, and to what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Promotion {
    /// A pawn on its last rank, to a kind that its army has had.
    Army,
    /// A pawn on its last rank, to any kind that can be built.
    Any,
    /// Most shogi pieces, in the opponent's home, each to a kind of its own.
    Zone,
}

/// Which combinations with several outputs are allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fission {
    pub exchange: bool,
    pub regroup: bool,
    pub spill: bool,
    pub split: bool,
    pub free: bool,
}

/// A set of options that can be played. The default is the standard game.
///
/// ```
/// # use gochess::Rules;
/// let rules: Rules = "medium, Atoms = capture".parse()?;
/// assert_eq!(rules.size(), 13);
/// assert_eq!(rules.to_string(), "size=13,stones=56,atoms=capture,quiet-turns=75");
/// # Ok::<(), gochess::RulesError>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    settings: Arc<Settings>,
    pub(crate) routes: Arc<Routes>,
    size: u8,
    home: u8,
    costs: [Atoms; Kind::COUNT],
    buildable: KindSet,
    pub(crate) banned: KindSet,
    pub(crate) paired_drops: bool,
    pub(crate) enemy_home_closed: bool,
    pub(crate) any_unit_marks: bool,
    pub(crate) superko: bool,
    /// With the extra stones.
    pub(crate) stones: Option<u32>,
    pub(crate) drop_turns: Option<u32>,
    pub(crate) adjacency: bool,
    pub(crate) stacking: bool,
    /// The steps that lead to a touching square.
    pub(crate) touch: &'static [Offset],
    /// `None` is `auto`.
    pub(crate) combine_turns: Option<u32>,
    pub(crate) fission: Fission,
    pub(crate) catalysts: bool,
    pub(crate) ladder: bool,
    pub(crate) atoms: AtomFate,
    pub(crate) pawn_steps: u8,
    /// How many ranks from its own edge a pawn may be built on.
    pub(crate) pawn_zone: u8,
    pub(crate) promotion: Promotion,
    pub(crate) grace: u8,
    pub(crate) together: bool,
    pub(crate) combine_from: Option<u32>,
    /// `None` is `always`.
    pub(crate) combine_until: Option<u32>,
    pub(crate) chess_fission: bool,
    pub(crate) quiet_turns: u32,
    pub(crate) castling: bool,
    pub(crate) draws_are_claimed: bool,
    pub(crate) fills_territory: bool,
    pub(crate) safe_home: bool,
    pub(crate) lines_up: bool,
    cap: Option<u8>,
    pub(crate) shared_caps: bool,
    /// How many ranks from its own edge a piece may move to before chess.
    pub(crate) march_zone: u8,
    /// Black's handicaps.
    pub(crate) extra_stones: u32,
    pub(crate) extra_turns: u32,
}

impl Rules {
    /// Checks that the settings do not contradict each other.
    pub fn new(settings: Settings) -> Result<Rules, RulesError> {
        settings.check_conflicts()?;
        Ok(Rules::from_consistent(settings))
    }

    fn from_consistent(settings: Settings) -> Rules {
        let small = |key| settings.number(key).unwrap_or_default() as u8;
        let free = settings.is("fission", "free");
        let fission = |flag| free || settings.names_fission(flag);
        let size = small("size");
        let extra_stones = u32::from(small("extra-stones"));
        let banned =
            settings.kinds().iter().filter(|&kind| settings.cap(kind) == Some(0)).collect();
        let lines_up = settings.is("line-up", "yes");
        let pawns = if lines_up { KindSet::PAWNS } else { KindSet::NONE };
        let never_built = KindSet::ATOMS.union(KindSet::PROMOTED).union(banned).union(pawns);
        Rules {
            size,
            home: small("home"),
            costs: std::array::from_fn(|place| settings.cost(Kind::ALL[place])),
            routes: Routes::of(settings.catalogue()),
            buildable: settings.kinds().without(never_built),
            banned,
            paired_drops: settings.is("drops", "paired"),
            enemy_home_closed: settings.is("enemy-home", "closed"),
            any_unit_marks: settings.is("mark", "any"),
            superko: settings.is("ko", "superko"),
            stones: settings.number("stones").map(|stones| stones + extra_stones),
            drop_turns: settings.number("drop-turns"),
            adjacency: !settings.is("combine", "stacking"),
            stacking: !settings.is("combine", "adjacency"),
            touch: if settings.is("touch", "any") { &Offset::STEPS } else { Offset::ORTHOGONAL },
            combine_turns: settings.number("combine-turns"),
            fission: Fission {
                exchange: fission("exchange"),
                regroup: fission("regroup"),
                spill: fission("spill"),
                split: fission("split"),
                free,
            },
            catalysts: settings.is("catalyst", "yes"),
            ladder: settings.is("build-order", "ladder"),
            atoms: match settings.text("atoms").as_str() {
                "retaliate" => AtomFate::Retaliate,
                "capture" => AtomFate::Capture,
                "removed" => AtomFate::Removed,
                _ => AtomFate::Passive,
            },
            pawn_steps: small("pawn-steps"),
            pawn_zone: if settings.is("pawn-zone", "half") { size.div_ceil(2) } else { size - 1 },
            promotion: match settings.catalogue().set {
                PieceSet::Shogi => Promotion::Zone,
                PieceSet::Chess if settings.is("promotion", "any") => Promotion::Any,
                PieceSet::Chess => Promotion::Army,
            },
            grace: small("grace"),
            together: settings.is("schedule", "together"),
            combine_from: settings.number("combine-from"),
            combine_until: settings.number("combine-until"),
            chess_fission: settings.is("chess-fission", "yes"),
            quiet_turns: settings.number("quiet-turns").unwrap_or_default(),
            castling: settings.is("castling", "yes"),
            draws_are_claimed: settings.is("draws", "claimed"),
            fills_territory: settings.is("territory", "filled"),
            safe_home: settings.is("safe-home", "yes"),
            lines_up,
            cap: settings.number("cap").map(|cap| cap as u8),
            shared_caps: settings.is("shared-caps", "yes"),
            march_zone: match settings.text("march").as_str() {
                "half" => size / 2,
                "none" => 0,
                _ => size,
            },
            extra_stones,
            extra_turns: small("extra-turns").into(),
            settings: Arc::new(settings),
        }
    }

    /// The value of every option.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What each kind is.
    pub fn catalogue(&self) -> &Catalogue {
        self.settings.catalogue()
    }

    /// The side of the board.
    pub fn size(&self) -> u8 {
        self.size
    }

    pub(crate) fn name_of(&self, kind: Kind) -> PieceName {
        self.catalogue().name_of(kind)
    }

    pub(crate) fn set(&self) -> PieceSet {
        self.catalogue().set
    }

    pub(crate) fn empty_board(&self) -> Board {
        match self.set() {
            PieceSet::Chess => Board::empty(self.size),
            PieceSet::Shogi => Board::empty(self.size).with_hands(),
        }
    }

    /// How many ranks each side's home covers.
    pub fn home(&self) -> u8 {
        self.home
    }

    /// How many pieces a side may have, its king included, if they are to line up.
    pub fn camp(&self) -> Option<usize> {
        self.lines_up.then(|| usize::from(self.size) * usize::from(self.home - 1))
    }

    pub(crate) fn pawn(&self) -> Kind {
        match self.set() {
            PieceSet::Chess => Kind::Pawn,
            PieceSet::Shogi => Kind::ShogiPawn,
        }
    }

    /// What a kind costs. An atom costs itself.
    pub fn cost(&self, kind: Kind) -> Atoms {
        self.costs[kind as usize]
    }

    /// The most of a kind that a side may have, or under `shared-caps=yes` both sides together:
    /// its own `max.`, or else `cap`.
    pub fn cap(&self, kind: Kind) -> Option<u8> {
        self.settings
            .cap(kind.plain())
            .or(self.cap.filter(|_| !kind.is_atom() && kind != Kind::King))
    }

    /// The atoms in a unit.
    pub fn atoms_in(&self, form: Form) -> Atoms {
        match form {
            Form::Kind(kind) => self.cost(kind),
            Form::Pile(atoms) => atoms,
        }
    }

    /// The pieces that exist in this game and are not banned. Under `line-up=yes`, no pawn.
    pub fn buildable(&self) -> KindSet {
        self.buildable
    }
}

// All else follows from the settings.
impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.settings == other.settings
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.settings.changes()).finish()
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::from_consistent(Settings::default())
    }
}
