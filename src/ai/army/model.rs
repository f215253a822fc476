//! How two finished armies would fare against each other, wherever they stand. `npm run fit` fits
//! its weights to the results of games.

use std::array::from_fn;

use crate::ai::eval::{Evaluator, PIECE_ROLES, Term};
use crate::board::{Color, Form};
use crate::catalogue::{Kind, KindSet};
use crate::play::Position;
use crate::rules::Rules;

/// A side with pieces of this worth for each file has a usual army.
const USUAL_MATERIAL: f32 = 400.0;
/// Before an enemy has built anything, it is taken to have every role alike.
const ANY_ROLE: [f32; PIECE_ROLES] = [1.0 / PIECE_ROLES as f32; _];

/// What a side has, or will have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ai) struct Army {
    counts: [u16; Kind::COUNT],
    kinds: KindSet,
    /// The atoms that are in no piece, those in piles too.
    loose: u16,
}

impl Army {
    pub fn of(position: &Position, color: Color) -> Army {
        let board = position.board();
        let mut army = Army { counts: [0; _], kinds: KindSet::NONE, loose: 0 };
        for unit in board.occupied(color).iter().filter_map(|&square| board.unit_at(square)) {
            army.change(position.rules(), unit.form, 1);
        }
        army
    }

    /// Adds so many of a unit, or takes them away.
    pub fn change(&mut self, rules: &Rules, form: Form, by: i16) {
        if let Form::Kind(kind) = form {
            let count = &mut self.counts[kind as usize];
            *count = count.saturating_add_signed(by);
            let alone = KindSet::of(&[kind]);
            self.kinds =
                if *count > 0 { self.kinds.union(alone) } else { self.kinds.without(alone) };
        }
        if !matches!(form, Form::Kind(kind) if !kind.is_atom()) {
            self.loose = self.loose.saturating_add_signed(by * rules.atoms_in(form).total() as i16);
        }
    }

    pub fn count(&self, kind: Kind) -> u16 {
        self.counts[kind as usize]
    }

    /// How many pieces it has, its king included.
    pub fn pieces(&self) -> usize {
        self.kinds.without(KindSet::ATOMS).iter().map(|kind| usize::from(self.count(kind))).sum()
    }
}

/// The sums over an army that the terms need.
#[derive(Default)]
struct Profile {
    /// The worth of all its units.
    material: f32,
    /// The worth of its pieces of each role.
    roles: [f32; PIECE_ROLES],
    pieces: f32,
    pawns: f32,
    /// The worth of its best piece, which is what its pawns would become.
    best: f32,
}

pub(in crate::ai) struct ArmyModel {
    worths: [f32; Kind::COUNT],
    roles: [Option<usize>; Kind::COUNT],
    /// In hundredths. Those of the chess evaluation, which come first, are not used.
    weights: Vec<f32>,
    pawn: Kind,
    size: f32,
    /// How many pawns loose atoms can become.
    pawns_from_atoms: u16,
    is_shogi: bool,
}

impl ArmyModel {
    pub fn new(position: &Position, evaluator: &Evaluator) -> ArmyModel {
        let rules = position.rules();
        ArmyModel {
            worths: from_fn(|index| evaluator.kind_worth(Kind::ALL[index]) as f32),
            roles: from_fn(|index| evaluator.role(Kind::ALL[index])),
            weights: evaluator.plain_weights().map(|weight| weight as f32).collect(),
            pawn: rules.pawn(),
            size: rules.size().into(),
            pawns_from_atoms: if rules.lines_up { rules.size().into() } else { 0 },
            is_shogi: position.board().hands().is_some(),
        }
    }

    /// How far the first army is ahead of the second, in the units of chess.
    pub fn lead(&self, ours: &Army, theirs: &Army) -> i32 {
        let mut hundredths = 0.0;
        let material = self.each_term(ours, theirs, |place, amount| {
            hundredths += self.weights[place] * amount;
        });
        (material + hundredths / 100.0) as i32
    }

    /// What a piece adds to a usual army that meets another.
    pub fn price(&self, kind: Kind) -> i32 {
        let worth = self.worths[kind as usize];
        let mut hundredths = 100.0 * worth;
        let mut add = |place: usize, amount: f32| hundredths += self.weights[place] * amount;
        self.each_kind_term(kind, 1.0, &mut add);
        if let Some(role) = self.roles[kind as usize] {
            let pawn_cover = f32::from(self.pawns_from_atoms > 0);
            self.each_role_term(role, worth, &ANY_ROLE, pawn_cover, &mut add);
        }
        (hundredths / 100.0).max(worth / 5.0) as i32
    }

    /// Returns the first army's lead in material. `visit` gets the place of each weight with the
    /// worth, for or against that army, of which the weight is so many hundredths.
    pub fn each_term(&self, ours: &Army, theirs: &Army, mut visit: impl FnMut(usize, f32)) -> f32 {
        let profiles = [self.profile(ours), self.profile(theirs)];
        let pawn_cover = (profiles[0].pawns + profiles[1].pawns) / (2.0 * self.size);
        for (side, army, sign) in [(0, ours, 1.0), (1, theirs, -1.0)] {
            let own = &profiles[side];
            let enemy = &profiles[1 - side];
            let mut visit = |place, amount: f32| visit(place, sign * amount);
            for kind in army.kinds.without(KindSet::ATOMS.with(self.pawn)).iter() {
                self.each_kind_term(kind, army.count(kind).into(), &mut visit);
            }
            self.each_kind_term(self.pawn, own.pawns, &mut visit);
            if self.is_shogi {
                continue;
            }

            let enemy_material: f32 = enemy.roles.iter().sum();
            let enemy_roles = enemy.roles.map(|worth| worth / enemy_material.max(1.0));
            for (role, &worth) in own.roles.iter().enumerate().filter(|(_, worth)| **worth > 0.0) {
                self.each_role_term(role, worth, &enemy_roles, pawn_cover, &mut visit);
            }
            let pawns = own.pawns * self.worths[self.pawn as usize];
            let usual = USUAL_MATERIAL * self.size;
            visit(Term::ArmyPawnsAgainstPieces.start(), pawns * (enemy_material / usual).min(2.0));
            visit(Term::ArmyPawnsTogether.start(), pawns * (own.pawns / self.size).min(1.0));
            visit(Term::ArmyPromotion.start(), pawns * (own.best / 1000.0).min(2.0));
            visit(Term::ArmyNumbers.start(), 100.0 * own.pieces);
        }
        profiles[0].material - profiles[1].material
    }

    fn each_kind_term(&self, kind: Kind, count: f32, visit: &mut impl FnMut(usize, f32)) {
        let worth = self.worths[kind as usize] * count;
        let shogi_place = kind.shogi_row().map(|row| Term::ArmyShogiKind.start() + row);
        if let Some(place) = shogi_place.or(Term::ArmyKind.place_of(kind)) {
            visit(place, worth);
        }
        if kind != self.pawn && count > 1.0 {
            visit(Term::ArmyDuplicates.start(), worth * (1.0 - 1.0 / count));
        }
    }

    fn each_role_term(
        &self,
        role: usize,
        worth: f32,
        enemy_roles: &[f32; PIECE_ROLES],
        pawn_cover: f32,
        visit: &mut impl FnMut(usize, f32),
    ) {
        if self.is_shogi {
            return;
        }
        visit(Term::ArmyRole.start() + role, worth);
        visit(Term::ArmyRoleAmongPawns.start() + role, worth * pawn_cover.min(1.0));
        for (enemy_role, share) in enemy_roles.iter().enumerate() {
            visit(Term::ArmyMatchup.start() + role * PIECE_ROLES + enemy_role, worth * share);
        }
    }

    fn profile(&self, army: &Army) -> Profile {
        let new_pawns = f32::from(army.loose.min(self.pawns_from_atoms));
        let mut profile = Profile {
            material: new_pawns * self.worths[self.pawn as usize],
            pawns: new_pawns + f32::from(army.count(self.pawn)),
            ..Profile::default()
        };
        for kind in army.kinds.iter() {
            let count = f32::from(army.count(kind));
            let worth = self.worths[kind as usize];
            profile.material += count * worth;
            if let Some(role) = self.roles[kind as usize] {
                profile.roles[role] += count * worth;
                profile.pieces += count;
                profile.best = profile.best.max(worth);
            }
        }
        profile
    }
}
