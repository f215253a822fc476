//! The catalogue, the presets and the options.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::arguments;
use super::results::{Refusal, Result, codes, to_js};
use crate::{Choice, Kind, Message, OPTIONS, PRESETS, Path, Rules, Section, Settings};

js_data! {
    /// A kind of atom or piece.
    pub struct CatalogueEntry {
        code: &'static str,
        /// An own piece's is a user's text.
        name: String,
        /// Its move in Betza's notation.
        betza: String,
        /// Whether the rules have added it.
        own: bool,
        /// Its cost under these rules. The chart is a reconstruction, not Joe Joyce's own.
        wazirs: u16,
        ferzes: u16,
        description: String,
        /// The same description, with its code and arguments.
        description_data: Message,
        /// Whether it is a piece that exists under these rules and can be built.
        buildable: bool,
        /// Whether it is the pawn that leftover atoms become, under `line-up=yes`.
        from_leftovers: bool,
        /// The most that a side may have, or under `shared-caps=yes` both together, if there is a cap.
        max: Option<u8>,
        /// The codes of the pieces that a side must have in order to build it.
        needs: Vec<String>,
        #[tsify(type = "MovePath[]")]
        paths: Vec<Path>,
        /// What it is worth in the computer's games on 19×19, with a rook at 5; an estimate for an own
        /// piece. Null for the king and atoms.
        worth: Option<f64>,
        /// The same on the board of these rules, as the computer judges it.
        worth_here: Option<f64>,
        /// Only for a shogi piece that promotes: the code of what it becomes.
        #[serde(skip_serializing_if = "Option::is_none")]
        promotes_to: Option<&'static str>,
    }

    /// An option, with the value that some rules give it.
    pub struct RuleOption {
        key: &'static str,
        label: &'static str,
        section: Section,
        /// The words that it takes.
        words: Vec<Choice>,
        /// Words of which it takes any, joined by "+".
        flags: Vec<Choice>,
        /// The least and the greatest number that it takes.
        range: Option<(u16, u16)>,
        value: String,
        default: String,
        /// The rule that this value puts in force.
        sentence: String,
        /// Whether it makes any difference, given the other options.
        has_effect: bool,
    }

    /// A piece's cost, cap and prerequisites.
    pub struct PieceRule {
        code: &'static str,
        name: String,
        betza: String,
        /// Whether the rules have added it.
        own: bool,
        wazirs: u16,
        ferzes: u16,
        /// Whether that differs from the chart.
        cost_changed: bool,
        max: Option<u8>,
        /// The codes of the pieces that a side must have in order to build it.
        needs: Vec<String>,
        /// Whether `max.` and `needs.` may be set for it.
        cappable: bool,
        /// Whether it exists under `sliders`.
        exists: bool,
    }

    /// A rules text, option by option.
    pub struct RulesDescription {
        /// As it is written.
        rules: String,
        options: Vec<RuleOption>,
        pieces: Vec<PieceRule>,
        /// The contradiction that keeps these rules from being played, if there is one.
        conflict: Option<Refusal>,
    }
}

/// The kinds that exist under `rules`, banned ones included; without rules, all 37 built-in ones.
#[wasm_bindgen(unchecked_return_type = "CatalogueEntry[]")]
pub fn catalogue(rules: Option<JsString>) -> Result<JsValue> {
    let everything = rules.is_none();
    let rules = arguments::rules(rules)?;
    let catalogue = rules.catalogue();
    let worth_here = worths_here(&rules);
    let entry = |kind: Kind| CatalogueEntry {
        code: catalogue[kind].code(),
        name: catalogue[kind].name().to_owned(),
        betza: catalogue[kind].betza().to_owned(),
        own: catalogue.own_kinds().contains(kind),
        wazirs: rules.cost(kind).wazirs,
        ferzes: rules.cost(kind).ferzes,
        description: catalogue[kind].description().message,
        description_data: catalogue[kind].description(),
        buildable: rules.buildable().contains(kind),
        from_leftovers: rules.lines_up && kind == rules.pawn(),
        max: rules.cap(kind),
        needs: codes(rules.settings().needs(kind).iter(), catalogue),
        paths: catalogue[kind].paths(),
        worth: catalogue[kind].worth(),
        worth_here: catalogue[kind].worth().and(worth_here(kind)),
        promotes_to: kind.promoted().map(|promoted| catalogue[promoted].code()),
    };
    let kinds = if everything { catalogue.kinds() } else { rules.settings().kinds() };
    Ok(to_js(&kinds.iter().map(entry).collect::<Vec<_>>()))
}

/// What the computer takes each kind to be worth, to one decimal, with a rook at 5.
#[cfg(feature = "computer")]
fn worths_here(rules: &Rules) -> impl Fn(Kind) -> Option<f64> {
    let worths = crate::Position::new(rules.clone()).worths();
    let rook = match rules.set() {
        crate::catalogue::PieceSet::Chess => Kind::Rook,
        crate::catalogue::PieceSet::Shogi => Kind::ShogiRook,
    };
    move |kind| Some((50.0 * f64::from(worths(kind)) / f64::from(worths(rook))).round() / 10.0)
}

#[cfg(not(feature = "computer"))]
fn worths_here(_: &Rules) -> impl Fn(Kind) -> Option<f64> {
    |_| None
}

/// The named sets of rules.
#[wasm_bindgen(unchecked_return_type = "Preset[]")]
pub fn presets() -> JsValue {
    to_js(&PRESETS)
}

/// Every option with its value under `rules`. Options that contradict each other are reported, not thrown.
#[wasm_bindgen(js_name = describeRules, unchecked_return_type = "RulesDescription")]
pub fn describe_rules(rules: Option<JsString>) -> Result<JsValue> {
    let settings: Settings =
        arguments::optional::<String>(rules, "rules")?.unwrap_or_default().parse()?;
    let catalogue = settings.catalogue();
    let piece = |kind: Kind| PieceRule {
        code: catalogue[kind].code(),
        name: catalogue[kind].name().to_owned(),
        betza: catalogue[kind].betza().to_owned(),
        own: catalogue.own_kinds().contains(kind),
        wazirs: settings.cost(kind).wazirs,
        ferzes: settings.cost(kind).ferzes,
        cost_changed: !catalogue.own_kinds().contains(kind)
            && settings.cost(kind) != settings.default_cost(kind),
        max: settings.cap(kind),
        needs: codes(settings.needs(kind).iter(), catalogue),
        cappable: kind != Kind::King,
        exists: settings.kinds().contains(kind),
    };
    Ok(to_js(&RulesDescription {
        rules: settings.to_string(),
        options: OPTIONS.iter().map(|option| RuleOption::new(option, &settings)).collect(),
        pieces: catalogue
            .kinds()
            .iter()
            .filter(|&kind| !kind.is_atom() && kind.plain() == kind)
            .map(piece)
            .collect(),
        conflict: Rules::new(settings.clone()).err().map(Refusal::from),
    }))
}

impl RuleOption {
    fn new(option: &crate::RuleOption, settings: &Settings) -> RuleOption {
        let value = settings.get(option.key).unwrap_or_default();
        RuleOption {
            key: option.key,
            label: option.label,
            section: option.section,
            words: option.words.to_vec(),
            flags: option.flags().to_vec(),
            range: option.range(),
            default: settings.default_of(option),
            sentence: settings.sentence(option),
            has_effect: settings.has_effect(option),
            value,
        }
    }
}
