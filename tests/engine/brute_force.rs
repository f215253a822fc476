//! The searches that propose combinations, against trying everything with the legality check.

use std::collections::{BTreeMap, BTreeSet};

use gochess::{Action, Atoms, Combination, Kind, Position, Source, Square};
use rand::prelude::*;

use crate::random::*;

/// Small crowded boards on which the side to move may combine.
fn positions(count: usize, first_seed: u64) -> impl Iterator<Item = (SmallRng, Position)> {
    let all = (first_seed..).map(|seed| {
        let mut rng = seeded(seed);
        let rules = loop {
            let rules = random_rules(&mut rng);
            if rules.size() <= 6 {
                break rules;
            }
        };
        let position = random_position(&mut rng, &rules, 8);
        (rng, position)
    });
    all.filter(|(_, position)| position.check_combining_is_open().is_ok()).take(count)
}

fn is_legal(position: &Position, source: &Source, outputs: &[(Square, Kind)]) -> bool {
    position.check(&Action::Combine(Combination::new(source.clone(), outputs.to_vec()))).is_ok()
}

fn pool(position: &Position, squares: &[Square]) -> Atoms {
    let atoms = |&square: &Square| {
        position.rules().atoms_in(position.board().unit_at(square).unwrap().form)
    };
    squares.iter().map(atoms).sum()
}

fn own_units(position: &Position) -> Vec<Square> {
    let own = position.board().units().filter(|(_, unit)| unit.color == position.turn());
    own.filter(|(_, unit)| unit.kind() != Some(Kind::King)).map(|(square, _)| square).collect()
}

/// Every legal list of placed outputs.
fn every_result(position: &Position, source: &Source) -> Vec<Vec<(Square, Kind)>> {
    fn extend(
        (position, source): (&Position, &Source),
        (rest, free): (Atoms, &[Square]),
        outputs: &mut Vec<(Square, Kind)>,
        found: &mut Vec<Vec<(Square, Kind)>>,
    ) {
        if rest.total() == 0 {
            return found.extend(is_legal(position, source, outputs).then(|| outputs.clone()));
        }
        for kind in position.rules().catalogue().kinds().iter() {
            let Some(rest) = rest.checked_sub(position.rules().cost(kind)) else { continue };
            for (index, &square) in free.iter().enumerate() {
                outputs.push((square, kind));
                extend((position, source), (rest, &free[index + 1..]), outputs, found);
                outputs.pop();
            }
        }
    }
    let (board, inputs) = (position.board(), source.inputs());
    let is_near = |square| inputs.iter().any(|&input| distance(input, square) <= 1);
    let is_free = |&at: &Square| inputs.contains(&at) || board.unit_at(at).is_none() && is_near(at);
    let free: Vec<_> = board.squares().filter(is_free).collect();
    let mut found = Vec::new();
    extend((position, source), (pool(position, &inputs), &free), &mut Vec::new(), &mut found);
    found
}

fn sorted(kinds: impl IntoIterator<Item = Kind>) -> Vec<Kind> {
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort();
    kinds
}

/// What is left of `list` without `part`, if it holds all of that.
fn without<T: PartialEq + Clone>(list: &[T], part: &[T]) -> Option<Vec<T>> {
    let mut rest = list.to_vec();
    for item in part {
        rest.remove(rest.iter().position(|other| other == item)?);
    }
    Some(rest)
}

type Results = BTreeMap<Vec<Kind>, Vec<Vec<(Square, Kind)>>>;

/// Visits sources of up to five atoms, each with all its results by their kinds.
fn each_source(first_seed: u64, mut visit: impl FnMut(&mut SmallRng, &Position, &Source, Results)) {
    let mut fissions = 0;
    for (mut rng, position) in positions(300, first_seed) {
        for _ in 0..4 {
            let selection = random_selection(&mut rng, &position, 4);
            if pool(&position, &selection).total() > 5 {
                continue;
            }
            for source in position.sources(&selection).unwrap_or_default() {
                let mut results = Results::new();
                for result in every_result(&position, &source) {
                    results
                        .entry(sorted(result.iter().map(|&(_, kind)| kind)))
                        .or_default()
                        .push(result);
                }
                fissions += results.keys().filter(|kinds| kinds.len() > 1).count();
                visit(&mut rng, &position, &source, results);
            }
        }
    }
    assert!(fissions > 500, "only {fissions} results of fission were met");
}

#[test]
fn offers_are_legal_and_hold_every_single_result_and_the_first_fissions() {
    each_source(0, |_, position, source, results| {
        let context = format!("{}: {position}: {source:?}", position.rules());
        let mut offers = position.offers(source).unwrap_or_default();
        let pile = offers.extract_if(.., |offer| offer.outputs.is_empty()).count();
        assert_eq!(pile == 1, is_legal(position, source, &[]), "{context}");

        let offered: BTreeSet<_> =
            offers.iter().map(|offer| sorted(offer.outputs.clone())).collect();
        let singles = results.keys().filter(|kinds| kinds.len() == 1).count();
        let expected = singles + (results.len() - singles).min(24);
        assert_eq!((offers.len(), offered.len()), (expected, expected), "{context}");
        for offer in offers {
            let legal = &results[&sorted(offer.outputs.clone())];
            let shown =
                offer.combinations.iter().filter(|way| legal.contains(&way.outputs().to_vec()));
            let expected = if offer.outputs.len() == 1 { legal.len() } else { 1 };
            assert_eq!(
                (shown.count(), offer.combinations.len()),
                (expected, expected),
                "{context}"
            );
        }
    });
}

#[test]
fn the_workbench_offers_exactly_the_steps_that_lead_to_a_legal_combination() {
    each_source(1_000, |rng, position, source, results| {
        let context = format!("{}: {position}: {source:?}", position.rules());
        let check_choices = |chosen: &[Kind]| {
            let rests = results.keys().filter_map(|kinds| without(kinds, chosen));
            let expected = rests.flatten().collect();
            let bench = position.workbench(source, chosen, &[]).unwrap();
            assert_eq!(bench.choices, expected, "after {chosen:?} in {context}");
        };
        check_choices(&[]);
        for (kinds, ways) in &results {
            let mut goal = ways.choose(rng).unwrap().clone();
            goal.shuffle(rng);
            let (squares, outputs): (Vec<_>, Vec<_>) = goal.iter().copied().unzip();
            for done in 0..kinds.len() {
                check_choices(&outputs[..=done]);
                let rests = ways.iter().filter_map(|way| without(way, &goal[..done])).flatten();
                let expected: BTreeSet<_> =
                    rests.filter(|&(_, kind)| kind == outputs[done]).map(|(at, _)| at).collect();
                let bench = position.workbench(source, &outputs, &squares[..done]).unwrap();
                assert_eq!(BTreeSet::from_iter(bench.squares), expected, "{goal:?} in {context}");
            }
            let bench = position.workbench(source, &outputs, &squares).unwrap();
            assert_eq!(bench.combination, Some(Combination::new(source.clone(), goal)));
        }
    });
}

fn subsets(squares: &[Square]) -> impl Iterator<Item = Vec<Square>> {
    (0..1 << squares.len()).map(|bits: usize| {
        (0..squares.len())
            .filter(|index| bits >> index & 1 == 1)
            .map(|index| squares[index])
            .collect()
    })
}

/// Every way in which these units come together, whatever they might become.
fn every_source(position: &Position, inputs: &[Square]) -> Vec<Source> {
    let others = without(&own_units(position), inputs).unwrap();
    let mut sources: Vec<_> = subsets(&others)
        .map(|catalysts| Source::Chain { inputs: inputs.to_vec(), catalysts })
        .collect();
    if let [a, b] = *inputs {
        sources.extend([Source::Stack { from: a, to: b }, Source::Stack { from: b, to: a }]);
    }
    // The legality check judges the source first, and only then finds that one wazir is too few.
    sources.retain(|source| {
        let probe = Combination::new(source.clone(), vec![(inputs[0], Kind::Wazir)]);
        let refusal = position.check(&Action::Combine(probe)).unwrap_err();
        matches!(refusal.code(), "atoms-mismatch" | "nothing-changes")
    });
    sources
}

fn makes(position: &Position, source: &Source, piece: Kind) -> bool {
    source.inputs().into_iter().any(|square| is_legal(position, source, &[(square, piece)]))
}

#[test]
fn sites_cover_exactly_the_units_that_can_go_into_a_piece() {
    let mut found = 0;
    for (_, position) in positions(250, 2_000) {
        let context = format!("{}: {position}", position.rules());
        let mut expected: BTreeMap<Kind, BTreeSet<Square>> = BTreeMap::new();
        for inputs in subsets(&own_units(&position)) {
            let atoms = pool(&position, &inputs);
            for piece in position
                .rules()
                .catalogue()
                .kinds()
                .iter()
                .filter(|&kind| position.rules().cost(kind) == atoms)
            {
                if every_source(&position, &inputs).iter().any(|way| makes(&position, way, piece)) {
                    expected.entry(piece).or_default().extend(&inputs);
                }
            }
        }
        assert_eq!(position.buildable_now(), expected.keys().copied().collect(), "{context}");
        found += expected.len();
        for piece in position.rules().catalogue().kinds().iter() {
            let sites = position.sites(piece);
            assert!(sites.iter().all(|site| makes(&position, site, piece)), "{piece} in {context}");
            let covered: BTreeSet<_> = sites.iter().flat_map(Source::inputs).collect();
            assert_eq!(
                covered,
                expected.remove(&piece).unwrap_or_default(),
                "{piece} in {context}"
            );
        }
    }
    assert!(found > 1_000, "only {found} pieces had a site");
}

#[test]
fn chains_take_catalysts_where_some_would_do_and_none_that_is_needless() {
    let mut linked = 0;
    for (mut rng, position) in positions(1_500, 3_000) {
        let own = own_units(&position);
        if own.is_empty() {
            continue;
        }
        let count = rng.random_range(2..=4);
        let inputs: Vec<_> = own.choose_multiple(&mut rng, count).copied().collect();
        let context = format!("{}: {position}: {inputs:?}", position.rules());
        let mut chains = every_source(&position, &inputs);
        chains.retain(|source| matches!(source, Source::Chain { .. }));
        let chain = position.chain_of(&inputs);
        assert_eq!(chain, position.chain_of(&inputs.iter().rev().copied().collect::<Vec<_>>()));

        let within = |other: &&Source| without(chain.catalysts(), other.catalysts()).is_some();
        let ways_within: Vec<_> = chains.iter().filter(within).map(Source::catalysts).collect();
        let expected = Vec::from_iter((!chains.is_empty()).then_some(chain.catalysts()));
        assert_eq!(ways_within, expected, "{context}");
        linked += usize::from(!chains.is_empty() && !chain.catalysts().is_empty());
    }
    assert!(linked > 10, "only {linked} chains needed a catalyst");
}

#[test]
fn extensions_name_the_atoms_at_hand_that_complete_a_piece() {
    let mut found = 0;
    for (mut rng, position) in positions(800, 4_000) {
        let selection = random_selection(&mut rng, &position, 3);
        let context = format!("{}: {position}: {selection:?}", position.rules());
        let is_orthogonal = position.rules().settings().get("touch").unwrap() == "orthogonal";
        let touches = |a: Square, b: Square| {
            distance(a, b) == 1 && (!is_orthogonal || a.file() == b.file() || a.rank() == b.rank())
        };
        let mut expected = BTreeSet::new();
        for extra in without(&own_units(&position), &selection).unwrap() {
            let atom =
                position.board().unit_at(extra).unwrap().kind().filter(|kind| kind.is_atom());
            let Some(atom) = atom.filter(|_| !selection.is_empty()) else { continue };
            let sources = every_source(&position, &[&selection[..], &[extra]].concat());
            let is_at_hand = selection.iter().any(|&at| touches(at, extra))
                || sources.iter().any(|source| matches!(source, Source::Stack { .. }));
            for source in sources.iter().filter(|_| is_at_hand) {
                let pieces = position
                    .rules()
                    .catalogue()
                    .kinds()
                    .iter()
                    .filter(|&piece| makes(&position, source, piece));
                expected.extend(pieces.map(|piece| (piece, atom, extra)));
            }
        }
        let mut listed = BTreeSet::new();
        for extension in position.extensions(&selection) {
            let cost = |kind| position.rules().cost(kind);
            assert_eq!(cost(extension.piece), pool(&position, &selection) + cost(extension.atom));
            listed
                .extend(extension.squares.iter().map(|&at| (extension.piece, extension.atom, at)));
        }
        assert_eq!(listed, expected, "{context}");
        found += listed.len();
    }
    assert!(found > 200, "only {found} extensions were met");
}

#[test]
fn stack_targets_are_the_units_with_which_something_can_be_made() {
    let mut found = 0;
    for (_, position) in positions(100, 5_000) {
        let own = own_units(&position);
        for &from in &own {
            let targets = position.stack_targets(from);
            for &to in own.iter().filter(|&&to| pool(&position, &[from, to]).total() <= 4) {
                let stack = Source::Stack { from, to };
                let works =
                    is_legal(&position, &stack, &[]) || !every_result(&position, &stack).is_empty();
                assert_eq!(
                    targets.contains(&to),
                    works,
                    "{}: {position}: {stack:?}",
                    position.rules()
                );
                found += usize::from(works);
            }
        }
    }
    assert!(found > 100, "only {found} stacks were met");
}
