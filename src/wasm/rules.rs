//! The catalogue, the presets and the options.

use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, codes, to_js};
use super::pieces::{MovePath, paths};
use crate::{Domain, Kind, OPTIONS, PRESETS, Rules, Settings};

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
        /// Whether it is a piece that exists under these rules and is not banned.
        buildable: bool,
        /// The most that a side may have, if there is a cap.
        max: Option<u8>,
        /// The codes of the pieces that a side must have in order to build it.
        needs: Vec<&'static str>,
        paths: Vec<MovePath>,
        /// What it is worth in the computer's games on 19×19, with a rook at 5; an estimate for an own
        /// piece. Null for the king and atoms.
        worth: Option<f64>,
        /// The same on the board of these rules, as the computer judges it.
        worth_here: Option<f64>,
        /// Only for a shogi piece that promotes: the code of what it becomes.
        #[tsify(optional)]
        #[serde(skip_serializing_if = "Option::is_none")]
        promotes_to: Option<&'static str>,
    }

    /// A named set of rules.
    pub struct Preset {
        name: &'static str,
        rules: &'static str,
        description: &'static str,
    }

    /// A value that is a word.
    pub struct Choice {
        value: &'static str,
        sentence: &'static str,
    }

    /// An option, with the value that some rules give it.
    pub struct RuleOption {
        key: &'static str,
        label: &'static str,
        #[tsify(type = r#""game" | "drop" | "combine" | "chess""#)]
        section: &'static str,
        /// The words that it takes.
        words: Vec<Choice>,
        /// Words of which it takes any, joined by "+".
        flags: Vec<Choice>,
        /// The least and the greatest number that it takes.
        #[tsify(type = "[number, number] | null")]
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
        needs: Vec<&'static str>,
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
pub fn catalogue(
    #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rules: JsValue,
) -> Result<JsValue> {
    let everything = rules.is_null_or_undefined();
    let rules = convert::rules(&rules)?;
    let catalogue = rules.catalogue();
    // They are the computer's, which the viewer lacks.
    #[cfg(feature = "computer")]
    let worths = Some(crate::Position::new(rules.clone()).worths());
    #[cfg(not(feature = "computer"))]
    let worths: Option<fn(Kind) -> i32> = None;
    let rook = catalogue
        .find("HI")
        .filter(|_| rules.set() == crate::catalogue::PieceSet::Shogi)
        .unwrap_or(Kind::Rook);
    let in_tenths = |kind: Kind| {
        worths.as_ref().map(|worths| 50.0 * f64::from(worths(kind)) / f64::from(worths(rook)))
    };
    let entry = |kind: Kind| CatalogueEntry {
        code: catalogue[kind].code(),
        name: catalogue[kind].name().to_owned(),
        betza: catalogue[kind].betza().to_owned(),
        own: catalogue.own_kinds().contains(kind),
        wazirs: rules.cost(kind).wazirs,
        ferzes: rules.cost(kind).ferzes,
        description: catalogue[kind].description(),
        buildable: rules.buildable().contains(kind),
        max: rules.cap(kind),
        needs: codes(rules.settings().needs(kind).iter(), catalogue),
        paths: paths(&catalogue[kind]),
        worth: catalogue[kind].worth(),
        worth_here: catalogue[kind]
            .worth()
            .and(in_tenths(kind))
            .map(|tenths| tenths.round() / 10.0),
        promotes_to: kind.promoted().map(|promoted| catalogue[promoted].code()),
    };
    let kinds = if everything { catalogue.kinds() } else { rules.settings().kinds() };
    Ok(to_js(&kinds.iter().map(entry).collect::<Vec<_>>()))
}

/// The named sets of rules.
#[wasm_bindgen(unchecked_return_type = "Preset[]")]
pub fn presets() -> JsValue {
    let preset = |preset: &crate::Preset| Preset {
        name: preset.name,
        rules: preset.rules,
        description: preset.description,
    };
    to_js(&PRESETS.iter().map(preset).collect::<Vec<_>>())
}

/// Every option with its value under `rules`. Options that contradict each other are reported, not thrown.
#[wasm_bindgen(js_name = describeRules, unchecked_return_type = "RulesDescription")]
pub fn describe_rules(
    #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rules: JsValue,
) -> Result<JsValue> {
    let settings: Settings =
        convert::optional_text(&rules, "rules")?.unwrap_or_default().parse()?;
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
        let choices = |list: &[crate::Choice]| -> Vec<_> {
            list.iter()
                .map(|choice| Choice { value: choice.value, sentence: choice.sentence })
                .collect()
        };
        let (flags, range) = match option.domain {
            Domain::Words => (Vec::new(), None),
            Domain::Number { min, max, .. } => (Vec::new(), Some((min, max))),
            Domain::Flags(flags) => (choices(flags), None),
        };
        let value = settings.get(option.key).unwrap_or_default();
        RuleOption {
            key: option.key,
            label: option.label,
            section: option.section.into(),
            words: choices(option.words),
            flags,
            range,
            default: settings.default_of(option),
            sentence: settings.sentence(option),
            has_effect: settings.has_effect(option),
            value,
        }
    }
}
