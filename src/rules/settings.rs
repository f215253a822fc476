use super::{OPTIONS, RuleOption, RulesError, needs};
use crate::catalogue::{Atoms, Kind, KindSet};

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
    costs: [Option<Atoms>; Kind::ALL.len()],
    caps: [Option<u8>; Kind::ALL.len()],
    needs: [KindSet; Kind::ALL.len()],
}

const MAX_CAP: u8 = 99;

impl Default for Settings {
    fn default() -> Settings {
        let values = vec![None; OPTIONS.len()];
        Settings { values, costs: [None; _], caps: [None; _], needs: [KindSet::NONE; _] }
    }
}

impl Settings {
    /// Sets one option. Letter case does not matter.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RulesError> {
        let name = key.replace(' ', "").to_ascii_lowercase();
        let text = value.trim().to_ascii_lowercase();
        let unknown = || RulesError::UnknownOption(key.to_owned());
        let bad = |key: String, expected: &str| RulesError::BadValue {
            key,
            value: value.to_owned(),
            expected: expected.to_owned(),
        };
        let piece =
            |code: &str| Kind::from_code(code).filter(|kind| !kind.is_atom()).ok_or_else(unknown);

        if let Some(code) = name.strip_prefix("cost.") {
            let kind = piece(code)?;
            let cost = Atoms::parse(&text).filter(|cost| Atoms::PER_UNIT.contains(&cost.total()));
            let refusal = || bad(cost_key(kind), "2 to 12 atoms, such as 2W1F or 3F");
            self.costs[kind as usize] = Some(cost.ok_or_else(refusal)?);
        } else if let Some(code) = name.strip_prefix("max.") {
            let kind = piece(code)?;
            if kind == Kind::King {
                return Err(unknown());
            }
            self.caps[kind as usize] = match text.parse() {
                Ok(cap @ 0..=MAX_CAP) => Some(cap),
                _ if text == "none" => None,
                _ => return Err(bad(cap_key(kind), "0 to 99 or none")),
            };
        } else if let Some(code) = name.strip_prefix("needs.") {
            let kind = piece(code)?;
            let needs = needs::read(&text).ok_or_else(|| bad(needs::key(kind), needs::EXPECTED))?;
            if kind == Kind::King && !needs.is_empty() {
                return Err(bad(needs::key(kind), "none, as the king is built first"));
            }
            if needs.contains(kind) {
                return Err(bad(needs::key(kind), "other pieces: none can need itself"));
            }
            self.needs[kind as usize] = needs;
        } else {
            let index = OPTIONS.iter().position(|option| option.key == name).ok_or_else(unknown)?;
            let option = &OPTIONS[index];
            self.values[index] =
                Some(option.canonical(&text).ok_or_else(|| bad(name, &option.expected()))?);
        }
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

    /// What a kind costs.
    pub fn cost(&self, kind: Kind) -> Atoms {
        self.costs[kind as usize].unwrap_or_else(|| self.default_cost(kind))
    }

    /// What a kind costs unless `cost.` changes it.
    pub fn default_cost(&self, kind: Kind) -> Atoms {
        kind.chart_cost(self.is("sliders", "nine"))
    }

    /// The most of a kind that a side may have. A cap of 0 is a ban.
    pub fn cap(&self, kind: Kind) -> Option<u8> {
        self.caps[kind as usize]
    }

    /// The kinds that a side must have on the board in order to build this one.
    pub fn needs(&self, kind: Kind) -> KindSet {
        self.needs[kind as usize]
    }

    /// The kinds that exist under `sliders`, banned or not.
    pub fn kinds(&self) -> KindSet {
        if self.is("sliders", "nine") {
            KindSet::ALL
        } else {
            KindSet::ALL.without(KindSet::NINE_SQUARE)
        }
    }

    /// Whether an option makes any difference, given the others.
    pub fn has_effect(&self, option: &RuleOption) -> bool {
        let phases = self.is("schedule", "phases");
        let has_pawns = self.cap(Kind::Pawn) != Some(0);
        match option.key {
            "combine-turns" | "combine-from" | "combine-until" | "grace" => phases,
            "chess-fission" => {
                phases && !self.is("combine-until", "0") && !self.is("fission", "none")
            }
            "home" => {
                self.is("drops", "paired")
                    || self.is("enemy-home", "closed")
                    || has_pawns && !self.is("pawn-steps", "1")
            }
            "catalyst" => !self.is("combine", "stacking"),
            "touch" => !self.is("combine", "stacking") || !self.is("fission", "none"),
            "pawn-steps" | "pawn-zone" | "promotion" => has_pawns,
            "castling" => self.cap(Kind::Rook) != Some(0),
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
            _ => option.sentence(&value),
        }
    }

    /// The keys and values that differ from the defaults, in written order.
    pub(crate) fn changes(&self) -> Vec<(String, String)> {
        let options = OPTIONS
            .iter()
            .filter(|option| self.is_changed(option))
            .map(|option| (option.key.to_owned(), self.text(option.key)));
        let costs = Kind::ALL
            .into_iter()
            .filter(|&kind| self.cost(kind) != self.default_cost(kind))
            .map(|kind| (cost_key(kind), self.cost(kind).to_string()));
        let caps = Kind::ALL
            .into_iter()
            .filter_map(|kind| Some((cap_key(kind), self.cap(kind)?.to_string())));
        let needs = Kind::ALL.into_iter().filter_map(|kind| self.written_needs(kind));
        options.chain(costs).chain(caps).chain(needs).collect()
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
            "a home may cover half of the board at most",
        )?;
        refuse_if(
            stacking && changed("catalyst"),
            &["catalyst", "combine"],
            "a stack has no chain for a catalyst to link",
        )?;
        refuse_if(
            stacking && self.names_fission("regroup"),
            &["fission", "combine"],
            "a regroup takes three units, and a stack has only two",
        )?;
        refuse_if(
            together && self.is("atoms", "removed"),
            &["schedule", "atoms"],
            "with one phase there is no moment at which the atoms could leave",
        )?;
        for key in ["combine-from", "combine-until"] {
            refuse_if(
                together && changed(key),
                &["schedule", key],
                "with one phase, combining is always open",
            )?;
        }
        refuse_if(
            together && self.is("stones", "none") && self.is("drop-turns", "none"),
            &["schedule", "stones", "drop-turns"],
            "the drops would never end",
        )?;
        refuse_if(
            !together && self.is("combine-turns", "0") && !changed("combine-from"),
            &["combine-turns", "combine-from"],
            "nobody would have a turn in which to build a king",
        )?;
        for kind in KindSet::ALL.without(self.kinds()).iter() {
            let cost = self.costs[kind as usize].map(|cost| format!("{}={cost}", cost_key(kind)));
            let cap = self.cap(kind).map(|cap| format!("{}={cap}", cap_key(kind)));
            let needs = self.written_needs(kind).map(|(key, value)| format!("{key}={value}"));
            if let Some(change) = cost.or(cap).or(needs) {
                let why = "that piece exists only with sliders=nine";
                return Err(RulesError::ConflictingOptions {
                    settings: vec![change, setting("sliders")],
                    why,
                });
            }
        }
        self.check_needs()
    }
}

fn cost_key(kind: Kind) -> String {
    format!("cost.{}", kind.code())
}

fn cap_key(kind: Kind) -> String {
    format!("max.{}", kind.code())
}

impl PartialEq for Settings {
    fn eq(&self, other: &Settings) -> bool {
        self.changes() == other.changes()
    }
}

impl Eq for Settings {}
