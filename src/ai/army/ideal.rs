//! The best army from so many wazirs and ferzes, wherever they stand: a knapsack problem, solved
//! by dynamic programming.

use crate::catalogue::{Atoms, Kind};
use crate::rules::Rules;

pub(in crate::ai) struct IdealArmies {
    row: usize,
    worths: Vec<i32>,
}

impl IdealArmies {
    /// For any atoms up to `most`. Under a line-up, those that are left over count as pawns.
    pub fn new(rules: &Rules, most: Atoms, worth: impl Fn(Kind) -> i32) -> IdealArmies {
        let counts = |atoms: Atoms| (usize::from(atoms.wazirs), usize::from(atoms.ferzes));
        let (all_wazirs, all_ferzes) = counts(most);
        let row = all_ferzes + 1;
        let most_pawns = if rules.lines_up { rules.size().into() } else { 0 };
        let as_pawns =
            |place: usize| (place / row + place % row).min(most_pawns) as i32 * worth(rules.pawn());
        let mut worths = Vec::from_iter((0..(all_wazirs + 1) * row).map(as_pawns));
        for kind in rules.buildable().iter() {
            let ((wazirs, ferzes), made) = (counts(rules.cost(kind)), worth(kind));
            let places = (wazirs..=all_wazirs).flat_map(|w| w * row + ferzes..(w + 1) * row);
            let add = |place: usize| {
                worths[place] = worths[place].max(worths[place - wazirs * row - ferzes] + made);
            };
            let copies = rules.cap(kind).map(usize::from);
            // Going up, a piece is added to armies that have it already. Going down, it is added once.
            match copies.filter(|copies| copies * (wazirs + ferzes) < all_wazirs + all_ferzes) {
                None => places.for_each(add),
                Some(copies) => (0..copies).flat_map(|_| places.clone().rev()).for_each(add),
            }
        }
        IdealArmies { row, worths }
    }

    pub fn worth(&self, wazirs: usize, ferzes: usize) -> i32 {
        self.worths[wazirs * self.row + ferzes]
    }
}
