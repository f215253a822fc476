//! Random own pieces on random boards, against a generator that shares nothing with the engine:
//! it walks each part of a Betza text square by square, plays the move, and looks at the kings.

use std::collections::{BTreeMap, BTreeSet};

use gochess::{Action, Color, Diagram, Kind, Move, Phase, Position, Rules, Square, Unit};
use rand::prelude::*;

use crate::betza::{Part, Shape, random_parts};
use crate::random::seeded;

type At = (i8, i8);

#[derive(Clone)]
struct Plain<'a> {
    size: i8,
    units: BTreeMap<At, Unit>,
    parts: &'a BTreeMap<Kind, Vec<Part>>,
}

fn square((file, rank): At) -> Square {
    Square::new(file as u8, rank as u8).unwrap()
}

impl Plain<'_> {
    fn squares(&self) -> impl Iterator<Item = At> {
        (0..self.size).flat_map(|file| (0..self.size).map(move |rank| (file, rank)))
    }

    /// The squares that the unit on `from` reaches by the parts that capture, or by those that move.
    fn reach(&self, from: At, capturing: bool) -> BTreeSet<At> {
        let unit = self.units[&from];
        let sign = if unit.color == Color::White { 1 } else { -1 };
        let go = |at: At, by: At| (at.0 + by.0 * sign, at.1 + by.1 * sign);
        let is_on = |at: At| (0..self.size).contains(&at.0) && (0..self.size).contains(&at.1);
        let is_free = |at: At| is_on(at) && (at == from || !self.units.contains_key(&at));
        let mut reached = BTreeSet::new();
        let parts = self.parts[&unit.kind().unwrap()].iter();
        for part in parts.filter(|part| if capturing { part.captures } else { part.moves }) {
            for &(first_leg, step) in &part.legs {
                let mut at = go(from, first_leg);
                let mut screens = 0;
                for _ in (0..part.range).filter(|_| is_free(go(from, first_leg))) {
                    let length = step.0.abs().max(step.1.abs());
                    let mut crossed =
                        (1..length).map(|n| (step.0 * n / length, step.1 * n / length));
                    if part.shape == Shape::Lame && !crossed.all(|by| is_free(go(at, by))) {
                        break;
                    }
                    at = go(at, step);
                    let hops = matches!(part.shape, Shape::Cannon | Shape::Grasshopper);
                    if is_on(at) && at != from && screens == u8::from(hops) {
                        reached.insert(at);
                    }
                    let has_landed = part.shape == Shape::Grasshopper && screens == 1;
                    screens += u8::from(!is_free(at));
                    if !is_on(at) || has_landed || screens > u8::from(hops) {
                        break;
                    }
                }
            }
        }
        reached
    }

    fn checkers(&self, color: Color) -> Vec<At> {
        let king = self.units.iter().find(|(_, unit)| **unit == Unit::new(color, Kind::King));
        let king = king.unwrap().0;
        let enemies = self.units.iter().filter(|(_, unit)| unit.color != color);
        enemies.map(|(&at, _)| at).filter(|&at| self.reach(at, true).contains(king)).collect()
    }

    /// Each move with the board after it, whatever it does to the kings.
    fn candidates(&self, us: Color, phase: Phase) -> Vec<(Move, Plain<'_>)> {
        let mut candidates = Vec::new();
        for (&from, unit) in self.units.iter().filter(|(_, unit)| unit.color == us) {
            let is_enemy = |to: &At| self.units.get(to).is_some_and(|other| other.color != us);
            let quiet =
                self.reach(from, false).into_iter().filter(|to| !self.units.contains_key(to));
            let captures = self.reach(from, true).into_iter().filter(is_enemy);
            for to in quiet.chain(captures.filter(|_| phase == Phase::Chess)) {
                let mut after = self.clone();
                after.units.remove(&from);
                after.units.insert(to, *unit);
                if phase == Phase::Chess || unit.kind() != Some(Kind::King) {
                    candidates.push((Move::new(square(from), square(to)), after));
                }
            }
        }
        candidates
    }
}

#[test]
fn legal_moves_and_checks_agree_with_playing_and_looking() {
    let mut met = BTreeMap::<(&str, Shape), u32>::new();
    for seed in 0..4_000 {
        let rng = &mut seeded(seed);
        let size = if seed % 25 == 0 { 19 } else { rng.random_range(5..=9) };
        let pieces = ["X", "Y", "Z"].map(|code| (code, random_parts(rng)));
        let define =
            |(code, (text, _)): &(_, (String, _))| format!("piece.{code}={text},cost.{code}=2W");
        let rules = format!("size={size},{}", pieces.each_ref().map(define).join(","));
        let rules: Rules = rules.parse().unwrap_or_else(|error| panic!("{rules}: {error}"));
        let own = pieces.map(|(code, (_, parts))| (rules.catalogue().find(code).unwrap(), parts));
        let kinds = own.each_ref().map(|piece| piece.0);
        let parts = BTreeMap::from_iter(own.into_iter().chain([(Kind::King, vec![Part::king()])]));

        let mut plain = Plain { size, units: BTreeMap::new(), parts: &parts };
        let crowd = rng.random_range(4..=size as usize + 6);
        let mut places = plain.squares().choose_multiple(rng, crowd);
        places.shuffle(rng);
        for (index, at) in places.into_iter().enumerate() {
            let kind = if index < 2 { Kind::King } else { *kinds.choose(rng).unwrap() };
            plain.units.insert(at, Unit::new(Color::ALL[index % 2], kind));
        }
        let (us, phase) = (
            *Color::ALL.choose(rng).unwrap(),
            if seed % 5 == 0 { Phase::Combine } else { Phase::Chess },
        );
        let units = plain.units.iter().map(|(&at, &unit)| (square(at), unit)).collect();
        let diagram = Diagram { size: size as u8, units, turn: us, phase };
        let context = format!("{rules} {}", rules.catalogue().spell(&diagram));

        let guarded = if phase == Phase::Chess { vec![us] } else { vec![us, !us] };
        let is_possible = plain.checkers(!us).is_empty()
            && (phase == Phase::Chess || plain.checkers(us).is_empty());
        let position = Position::from_diagram(rules, diagram);
        assert_eq!(position.is_ok(), is_possible, "{context}");
        let Ok(position) = position else { continue };
        let checkers = plain.checkers(us);
        assert_eq!(position.checkers(), Vec::from_iter(checkers.iter().copied().map(square)));

        let mut legal = Vec::new();
        for (candidate, after) in plain.candidates(us, phase) {
            let attackers: Vec<_> = guarded.iter().flat_map(|&side| after.checkers(side)).collect();
            legal.extend(attackers.is_empty().then_some(candidate));
            let is_king = position.board().king(us) == candidate.from();
            let mut note = |what, at: At| {
                for part in &parts[&after.units[&at].kind().unwrap()] {
                    *met.entry((what, part.shape)).or_default() += 1;
                }
            };
            if checkers.is_empty() && !is_king && phase == Phase::Chess {
                attackers.iter().for_each(|&at| note("pinned or made a screen", at));
            }
            if attackers.is_empty() && phase == Phase::Chess {
                let discovered =
                    after.checkers(!us).into_iter().filter(|&at| square(at) != candidate.to());
                let discovered: Vec<_> = discovered.collect();
                discovered.iter().for_each(|&at| note("discovered check", at));
                let played = position.clone().play(&Action::Move(candidate)).unwrap();
                assert_eq!(played.check, !after.checkers(!us).is_empty(), "{context}");
            }
        }
        legal.sort();
        assert_eq!(position.legal_moves(), legal, "{context}");
        for (from, _) in position.board().units().filter(|(_, unit)| unit.color == us) {
            for candidate in position.board().squares().map(|to| Move::new(from, to)) {
                let is_legal = position.check(&Action::Move(candidate)).is_ok();
                assert_eq!(is_legal, legal.contains(&candidate), "{candidate} in {context}");
            }
        }
    }
    for what in ["pinned or made a screen", "discovered check"] {
        for shape in [Shape::Plain, Shape::Lame, Shape::Cannon, Shape::Grasshopper, Shape::TwoLegs]
        {
            assert!(met.get(&(what, shape)) > Some(&30), "{what}, {shape:?}: {met:?}");
        }
    }
}
