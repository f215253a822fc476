use super::pieces::PieceSettings;
use super::{Conflict, OPTIONS, RuleOption, RulesError};
use crate::catalogue::{Catalogue, Kind, PieceSet};

/// The options that mean nothing without a time before chess.
pub(crate) const BEFORE_CHESS: [&str; 6] =
    ["territory", "march", "extra-stones", "extra-turns", "line-up", "safe-home"];

/// A value for every option, each valid by itself but perhaps in conflict with another.
/// This is what a form edits; [`Rules::new`](super::Rules::new) checks the whole.
///
/// ```
/// # use gochess::{Rules, Settings};
/// let mut settings: Settings = "original".parse()?;
/// settings.set("catalyst", "yes")?;
/// assert_eq!(settings.get("combine").as_deref(), Some("stacking"));
/// assert_eq!(Rules::new(settings).unwrap_err().keys(), ["catalyst", "combine"]);
/// # Ok::<(), gochess::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings {
    /// In the order of [`OPTIONS`]; `None` where the default holds.
    values: Vec<Option<String>>,
    pub(super) catalogue: Catalogue,
    pub(super) pieces: [PieceSettings; Kind::COUNT],
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            values: vec![None; OPTIONS.len()],
            catalogue: Catalogue::built_in().clone(),
            pieces: [PieceSettings::default(); _],
        }
    }
}

impl Settings {
    /// Sets one option. Letter case matters only in a Betza text and a name.
    ///
    /// `piece.CODE` must come before the other options for that piece. It may move the own pieces
    /// with later codes to other [`Kind`]s.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RulesError> {
        let name = key.replace(' ', "").to_ascii_lowercase();
        let unknown = || RulesError::UnknownOption { key: key.to_owned() };
        if let Some((option, code)) = name.split_once('.') {
            return self.set_for_piece(option, code, value).ok_or_else(unknown)?;
        }
        let index = OPTIONS.iter().position(|option| option.key == name).ok_or_else(unknown)?;
        let option = &OPTIONS[index];
        let bad = || RulesError::BadValue {
            key: name,
            value: value.to_owned(),
            expected: option.expected(),
        };
        self.values[index] =
            Some(option.canonical(&value.trim().to_ascii_lowercase()).ok_or_else(bad)?);
        self.catalogue.set =
            if self.is("set", "shogi") { PieceSet::Shogi } else { PieceSet::Chess };
        Ok(())
    }

    /// The written value of an option, if the key is that of one of [`OPTIONS`].
    pub fn get(&self, key: &str) -> Option<String> {
        let index = OPTIONS.iter().position(|option| option.key == key)?;
        Some(self.values[index].clone().unwrap_or_else(|| self.default_of(&OPTIONS[index])))
    }

    /// The value that an option has unless it is set. That of `home` follows `size`.
    pub fn default_of(&self, option: &RuleOption) -> String {
        match option.key {
            "home" => ((10 * self.number("size").unwrap_or_default() + 19) / 38).to_string(),
            _ => option.default.to_owned(),
        }
    }

    /// Whether an option makes any difference, given the others.
    pub fn has_effect(&self, option: &RuleOption) -> bool {
        let phases = self.is("schedule", "phases");
        let shogi = self.is("set", "shogi");
        let lines_up = self.is("line-up", "yes");
        let has_pawns = !shogi && (lines_up || self.cap(Kind::Pawn) != Some(0));
        match option.key {
            "combine-turns" | "combine-from" | "combine-until" | "grace" => phases,
            key if BEFORE_CHESS.contains(&key) => phases,
            "shared-caps" => !self.is("cap", "none") || self.caps_some_kind(),
            "chess-fission" => {
                phases && !self.is("combine-until", "0") && !self.is("fission", "none")
            }
            "home" => {
                shogi
                    || lines_up
                    || self.is("drops", "paired")
                    || self.is("enemy-home", "closed")
                    || has_pawns && !self.is("pawn-steps", "1")
            }
            "catalyst" => !self.is("combine", "stacking"),
            "touch" => !self.is("combine", "stacking") || !self.is("fission", "none"),
            "pawn-zone" => (has_pawns || shogi) && !lines_up,
            "pawn-steps" | "promotion" => has_pawns,
            "sliders" => !shogi,
            "castling" => !shogi && self.cap(Kind::Rook) != Some(0),
            _ => true,
        }
    }

    /// The rule that an option puts in force, given the others.
    pub fn sentence(&self, option: &RuleOption) -> String {
        let value = self.text(option.key);
        match option.key {
            "quiet-turns" if self.is("schedule", "phases") => {
                option.sentence(&value) + " As many turns without a drop end the drop phase."
            }
            "cap" => self.cap_sentence(option, &value),
            "atoms" if value == "removed" && self.is("line-up", "yes") => {
                "Atoms and piles that find no place among the pawns leave when chess begins."
                    .to_owned()
            }
            _ => option.sentence(&value),
        }
    }

    fn cap_sentence(&self, option: &RuleOption, value: &str) -> String {
        let who =
            if self.is("shared-caps", "yes") { "You and your opponent together" } else { "You" };
        match (value, self.caps_some_kind()) {
            ("none", false) => option.sentence(value),
            ("none", true) => {
                "Only the pieces that have a cap of their own are limited.".to_owned()
            }
            (_, false) => format!("{who} may have {value} of each piece at most."),
            (_, true) => format!(
                "{who} may have {value} of each piece at most, unless it has a cap of its own."
            ),
        }
    }

    /// Whether some `max.` is a cap rather than a ban.
    fn caps_some_kind(&self) -> bool {
        self.kinds().iter().any(|kind| self.cap(kind) > Some(0))
    }

    /// The keys and values that differ from the defaults, in written order.
    pub(crate) fn changes(&self) -> Vec<(String, String)> {
        let options = OPTIONS
            .iter()
            .filter(|option| self.is_changed(option))
            .map(|option| (option.key.to_owned(), self.text(option.key)));
        options.chain(self.piece_changes()).collect()
    }

    fn is_changed(&self, option: &RuleOption) -> bool {
        self.text(option.key) != self.default_of(option)
    }

    pub(super) fn text(&self, key: &str) -> String {
        self.get(key).unwrap_or_default()
    }

    pub(super) fn is(&self, key: &str, value: &str) -> bool {
        self.text(key) == value
    }

    pub(super) fn number(&self, key: &str) -> Option<u32> {
        self.text(key).parse().ok()
    }

    pub(super) fn names_fission(&self, flag: &str) -> bool {
        self.text("fission").split('+').any(|named| named == flag)
    }

    pub(super) fn check_conflicts(&self) -> Result<(), RulesError> {
        let setting = |key: &str| format!("{key}={}", self.text(key));
        let refuse_if = |conflict: bool, keys: &[&str], why| {
            let settings = keys.iter().map(|key| setting(key)).collect();
            if conflict { Err(RulesError::ConflictingOptions { settings, why }) } else { Ok(()) }
        };
        let changed =
            |key| OPTIONS.iter().any(|option| option.key == key && self.is_changed(option));
        let stacking = self.is("combine", "stacking");
        let together = self.is("schedule", "together");

        refuse_if(
            self.number("home") > self.number("size").map(|size| size / 2),
            &["home", "size"],
            Conflict::HomeTooDeep,
        )?;
        refuse_if(
            stacking && changed("catalyst"),
            &["catalyst", "combine"],
            Conflict::StackedCatalyst,
        )?;
        refuse_if(
            stacking && self.names_fission("regroup"),
            &["fission", "combine"],
            Conflict::StackedRegroup,
        )?;
        refuse_if(
            together && self.is("atoms", "removed"),
            &["schedule", "atoms"],
            Conflict::AtomsCannotLeave,
        )?;
        for key in ["combine-from", "combine-until"] {
            refuse_if(together && changed(key), &["schedule", key], Conflict::AlwaysCombining)?;
        }
        for key in BEFORE_CHESS {
            refuse_if(together && changed(key), &["schedule", key], Conflict::NeedsPhases)?;
        }
        refuse_if(
            self.is("combine-turns", "0") && changed("extra-turns"),
            &["combine-turns", "extra-turns"],
            Conflict::NoCombinePhase,
        )?;
        refuse_if(
            together && self.is("stones", "none") && self.is("drop-turns", "none"),
            &["schedule", "stones", "drop-turns"],
            Conflict::EndlessDrops,
        )?;
        refuse_if(
            !together && self.is("combine-turns", "0") && !changed("combine-from"),
            &["combine-turns", "combine-from"],
            Conflict::NoTurnForKing,
        )?;
        let shogi = self.is("set", "shogi");
        refuse_if(shogi && together, &["set", "schedule"], Conflict::TwoSortsOfDrops)?;
        for key in ["castling", "sliders", "pawn-steps", "promotion"] {
            refuse_if(shogi && changed(key), &["set", key], Conflict::NeedsChessSet)?;
        }
        let needs = [
            ("line-up", "atoms", self.is("atoms", "removed"), Conflict::LineUpNeedsRemovedAtoms),
            ("line-up", "combine-until", !changed("combine-until"), Conflict::LineUpEndsCombining),
            ("line-up", "home", !self.is("home", "1"), Conflict::LineUpNeedsTwoRanks),
            ("safe-home", "territory", changed("territory"), Conflict::SafeHomeNeedsTerritory),
            ("safe-home", "enemy-home", changed("enemy-home"), Conflict::SafeHomeNeedsClosedHome),
        ];
        for (key, needed, is_met, why) in needs {
            refuse_if(changed(key) && !is_met, &[key, needed], why)?;
        }
        self.check_pieces()
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Settings) -> bool {
        self.changes() == other.changes()
    }
}

impl Eq for Settings {}
