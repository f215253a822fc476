//! The options that name a piece: `piece.`, `name.`, `cost.`, `max.` and `needs.`.

use super::{Conflict, Expected, RulesError, Settings, needs};
use crate::catalogue::{Atoms, Catalogue, CodeFault, Kind, KindSet, Piece, own_code};

const MAX_CAP: u8 = 99;
const MAX_NAME: usize = 30;

/// What the options say of one kind.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PieceSettings {
    pub cost: Option<Atoms>,
    pub cap: Option<u8>,
    pub needs: KindSet,
}

impl Settings {
    /// What each kind is.
    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// What a kind costs. A promoted piece costs what its plain kind does.
    pub fn cost(&self, kind: Kind) -> Atoms {
        self.pieces[kind.plain() as usize].cost.unwrap_or_else(|| self.default_cost(kind))
    }

    /// What a kind costs unless `cost.` changes it. Nothing for an own piece, which needs `cost.`.
    pub fn default_cost(&self, kind: Kind) -> Atoms {
        self.catalogue[kind.plain()].chart_cost(self.is("sliders", "nine"))
    }

    /// A kind's own `max.`, of which 0 is a ban. [`Rules::cap`](super::Rules::cap) heeds `cap` too.
    pub fn cap(&self, kind: Kind) -> Option<u8> {
        self.pieces[kind as usize].cap
    }

    /// The kinds that a side must have on the board in order to build this one.
    pub fn needs(&self, kind: Kind) -> KindSet {
        self.pieces[kind as usize].needs
    }

    /// The kinds that exist under `set` and `sliders`, own ones included, banned or not.
    pub fn kinds(&self) -> KindSet {
        let absent = if self.is("sliders", "nine") { KindSet::NONE } else { KindSet::NINE_SQUARE };
        self.catalogue.kinds().without(absent)
    }

    /// An option's key for one kind: `cost.Q`.
    pub(crate) fn piece_key(&self, option: &str, kind: Kind) -> String {
        format!("{option}.{}", self.catalogue[kind].code())
    }

    /// Sets `option.code`. `None` if there is no such key.
    pub(super) fn set_for_piece(
        &mut self,
        option: &str,
        code: &str,
        value: &str,
    ) -> Option<Result<(), RulesError>> {
        if option == "piece" {
            return Some(self.define(code, value.trim()));
        }
        let kind =
            self.catalogue.find(code).filter(|&kind| !kind.is_atom() && kind.plain() == kind)?;
        let text = value.trim().to_ascii_lowercase();
        let mut piece = self.pieces[kind as usize];
        let outcome = match option {
            "cost" => Atoms::parse(&text)
                .filter(|cost| Atoms::PER_UNIT.contains(&cost.total()))
                .map(|cost| piece.cost = Some(cost))
                .ok_or(Expected::Cost),
            "max" if kind != Kind::King => read_cap(&text).map(|cap| piece.cap = cap),
            "needs" => needs::read(&text, kind, &self.catalogue).map(|needs| piece.needs = needs),
            "name" if self.catalogue.own_kinds().contains(kind) => {
                read_name(value).map(|name| self.catalogue.piece_mut(kind).rename(&name))
            }
            _ => return None,
        };
        self.pieces[kind as usize] = piece;
        Some(outcome.map_err(|expected| RulesError::BadValue {
            key: self.piece_key(option, kind),
            value: value.to_owned(),
            expected,
        }))
    }

    /// Adds an own piece, changes its move or, for `none`, removes all mention of it.
    fn define(&mut self, code: &str, betza: &str) -> Result<(), RulesError> {
        let known = self.catalogue.find(code);
        let bad_code = |why| RulesError::BadPieceCode { code: code.to_ascii_uppercase(), why };
        if let Some(kind) = known.filter(|&kind| KindSet::BUILT_IN.contains(kind)) {
            return Err(bad_code(CodeFault::Taken { piece: self.catalogue.name_of(kind) }));
        }
        let code = own_code(code).map_err(bad_code)?;
        if known.is_some_and(|kind| self.catalogue[kind].betza() == betza) {
            return Ok(());
        }
        let before = self.catalogue.clone();
        if betza.eq_ignore_ascii_case("none") {
            if let Some(kind) = known {
                self.catalogue.remove(kind);
            }
        } else {
            let refuse = |error| RulesError::BadBetza { key: format!("piece.{code}"), error };
            let mut piece = Piece::own(code, betza).map_err(refuse)?;
            if let Some(kind) = known {
                piece.rename(before[kind].name());
                *self.catalogue.piece_mut(kind) = piece;
            } else if !self.catalogue.insert(piece) {
                return Err(RulesError::TooManyPieces { limit: Catalogue::MAX_OWN });
            }
        }
        self.follow_kinds(&before);
        Ok(())
    }

    /// Moves what the options say of each kind to its place in the catalogue as it is now.
    fn follow_kinds(&mut self, before: &Catalogue) {
        let now = |kind| self.catalogue.find(before[kind].code());
        let mut pieces = [PieceSettings::default(); Kind::COUNT];
        for (kind, place) in before.known().iter().filter_map(|kind| Some((kind, now(kind)?))) {
            let piece = self.pieces[kind as usize];
            let needs = piece.needs.iter().filter_map(now).collect();
            pieces[place as usize] = PieceSettings { needs, ..piece };
        }
        self.pieces = pieces;
    }

    /// The keys and values that differ from the defaults: each own piece whole, then the built-in
    /// pieces' costs, then all caps, then all needs.
    pub(super) fn piece_changes(&self) -> Vec<(String, String)> {
        let own = self.catalogue.own_kinds();
        let groups: [(KindSet, &[&str]); 4] = [
            (own, &["piece", "name", "cost"]),
            (self.catalogue.known().without(own), &["cost"]),
            (self.catalogue.known(), &["max"]),
            (self.catalogue.known(), &["needs"]),
        ];
        let mut changes = Vec::new();
        for (kinds, options) in groups {
            for (kind, option) in kinds.iter().flat_map(|k| options.iter().map(move |o| (k, o))) {
                let value = self.changed_value(option, kind);
                changes.extend(value.map(|value| (self.piece_key(option, kind), value)));
            }
        }
        changes
    }

    fn changed_value(&self, option: &str, kind: Kind) -> Option<String> {
        let piece = &self.catalogue[kind];
        let PieceSettings { cost, cap, needs } = self.pieces[kind as usize];
        match option {
            "piece" => Some(piece.betza().to_owned()),
            "name" => (piece.name() != piece.code()).then(|| piece.name().to_owned()),
            "cost" => cost.filter(|&cost| cost != self.default_cost(kind)).map(|c| c.to_string()),
            "max" => cap.map(|cap| cap.to_string()),
            _ => (!needs.is_empty()).then(|| self.catalogue.codes(needs, "+")),
        }
    }

    /// `needs.Q=R+B`, if the option is off its default.
    pub(super) fn piece_setting(&self, option: &str, kind: Kind) -> Option<String> {
        Some(format!("{}={}", self.piece_key(option, kind), self.changed_value(option, kind)?))
    }

    pub(super) fn check_pieces(&self) -> Result<(), RulesError> {
        for kind in self.catalogue.kinds().without(self.kinds()).iter() {
            let cost = self.pieces[kind as usize].cost;
            let cost = cost.map(|cost| format!("{}={cost}", self.piece_key("cost", kind)));
            let others = || ["max", "needs"].iter().find_map(|key| self.piece_setting(key, kind));
            if let Some(change) = cost.or_else(others) {
                return Err(RulesError::ConflictingOptions {
                    settings: vec![change, "sliders=full".to_owned()],
                    why: Conflict::NeedsNineSliders,
                });
            }
        }
        match self
            .catalogue
            .own_kinds()
            .iter()
            .find(|&own| self.pieces[own as usize].cost.is_none())
        {
            Some(kind) => Err(RulesError::MissingCost { key: self.piece_key("cost", kind) }),
            None => self.check_needs(),
        }
    }
}

fn read_cap(text: &str) -> Result<Option<u8>, Expected> {
    match text.parse() {
        Ok(cap @ 0..=MAX_CAP) => Ok(Some(cap)),
        _ if text == "none" => Ok(None),
        _ => Err(Expected::Cap),
    }
}

/// A name on one line, without what is not text or would reorder the words around it.
fn read_name(text: &str) -> Result<String, Expected> {
    let is_text = |c: &char| {
        !c.is_control()
            && !matches!(c, '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words = text.split_whitespace().map(|word| word.chars().filter(is_text).collect());
    let name = words.filter(|word: &String| !word.is_empty()).collect::<Vec<_>>().join(" ");
    // In a rules text, a semicolon at the end parts it from the next option.
    let name = name.trim_end_matches([';', '；', ' ']).to_owned();
    let fits = name.chars().count() <= MAX_NAME && !name.contains([',', '=', '，', '＝']);
    if fits { Ok(name) } else { Err(Expected::Name) }
}
