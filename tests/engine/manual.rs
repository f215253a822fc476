//! The manual's lists are true to the engine.

use gochess::{
    IllegalAction, Kind, OPTIONS, PRESETS, PerftError, PositionError, Rules, SearchError,
};

use crate::support::chart;
use gochess::{RulesError, Settings};
use strum::VariantNames;

const RULES: &str = include_str!("../../docs/rules.md");
const OPTION_PAGE: &str = include_str!("../../docs/options.md");
const ERRORS: &str = include_str!("../../docs/errors.md");

/// The rows of every table whose first column has this heading, without code marks.
fn rows<'a>(page: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let cells = |line: &'a str| -> Vec<_> {
        line.trim_matches('|').split('|').map(|cell| cell.trim().trim_matches('`')).collect()
    };
    let tables = page.split("\n\n").filter(|block| block.starts_with('|'));
    let tables = tables.filter(|table| cells(table)[0] == heading);
    tables.flat_map(|table| table.lines().skip(2).map(cells)).collect()
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

#[test]
fn the_piece_chart_is_the_catalogue() {
    let cost = |kind: Kind| match kind.is_atom() {
        true => "atom".to_owned(),
        false => Rules::default().cost(kind).to_string(),
    };
    let row = |kind: Kind| {
        [
            chart(kind).code().to_owned(),
            kind.name().to_owned(),
            cost(kind),
            chart(kind).description().message,
        ]
    };
    assert_eq!(rows(RULES, "Code"), Kind::BUILT_IN.map(row));
}

#[test]
fn every_option_is_listed_once_with_its_values_and_default() {
    let settings = Settings::default();
    let (for_pieces, listed): (Vec<_>, Vec<_>) =
        rows(OPTION_PAGE, "Key").into_iter().partition(|row| row[0].ends_with(".CODE"));
    assert_eq!(
        sorted(listed.iter().map(|row| row[..3].join(" | "))),
        sorted(OPTIONS.iter().map(|option| {
            format!("{} | {} | {}", option.key, option.expected(), settings.default_of(option))
        }))
    );
    assert_eq!(
        sorted(for_pieces.iter().map(|row| row[0])),
        ["cost.CODE", "max.CODE", "needs.CODE"]
    );
    for row in for_pieces {
        let refusal = settings.clone().set(&row[0].replace("CODE", "Q"), "?").unwrap_err();
        assert!(refusal.to_string().ends_with(&format!("takes {}.", row[1])), "{refusal}");
    }
}

#[test]
fn the_presets_are_listed_with_their_options() {
    let listed: Vec<_> = rows(OPTION_PAGE, "Preset").iter().map(|row| (row[0], row[1])).collect();
    assert_eq!(listed, Vec::from_iter(PRESETS.iter().map(|preset| (preset.name, preset.rules))));
}

#[test]
fn the_listed_contradictions_are_refused() {
    let examples = rows(OPTION_PAGE, "Example");
    assert!(!examples.is_empty());
    for row in examples {
        assert_eq!(row[0].parse::<Rules>().unwrap_err().code(), "conflicting-options");
    }
}

#[test]
fn every_error_code_is_listed_once() {
    let codes = [
        &["not-loaded", "freed", "bad-picture", "no-solution", "bad-argument", "action-syntax"],
        IllegalAction::VARIANTS,
        RulesError::VARIANTS,
        PositionError::VARIANTS,
        PerftError::VARIANTS,
        // A finished game has the same code whatever is refused.
        &SearchError::VARIANTS[1..],
    ];
    assert_eq!(sorted(rows(ERRORS, "Code").iter().map(|row| row[0])), sorted(codes.concat()));
}

#[test]
fn the_shogi_chart_is_the_catalogue() {
    let rules: Rules = "set=shogi".parse().unwrap();
    let pieces = rules.buildable().iter().filter(|&kind| kind != Kind::King);
    let row = |kind: Kind| {
        format!("{} {} {}", chart(kind).code(), rules.cost(kind), rules.catalogue()[kind].betza())
    };
    let listed = rows(include_str!("../../docs/shogi.md"), "Code");
    assert_eq!(
        Vec::from_iter(listed.iter().map(|row| [row[0], row[2], row[3]].join(" "))),
        Vec::from_iter(pieces.map(row))
    );
}
