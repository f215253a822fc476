use std::{fmt, iter::Sum, ops::Add};

/// A number of wazirs and ferzes: the cost of a piece, or the contents of a pile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Atoms {
    /// The atoms marked `+`.
    pub wazirs: u16,
    /// The atoms marked `x`.
    pub ferzes: u16,
}

impl Atoms {
    /// How many atoms a pile may hold and a piece may cost.
    pub(crate) const PER_UNIT: std::ops::RangeInclusive<u16> = 2..=12;

    /// So many of each.
    pub const fn new(wazirs: u16, ferzes: u16) -> Atoms {
        Atoms { wazirs, ferzes }
    }

    /// Wazirs and ferzes together.
    pub const fn total(self) -> u16 {
        self.wazirs.saturating_add(self.ferzes)
    }

    /// What remains after paying `cost`, if there is enough of both.
    pub fn checked_sub(self, cost: Atoms) -> Option<Atoms> {
        Some(Atoms::new(
            self.wazirs.checked_sub(cost.wazirs)?,
            self.ferzes.checked_sub(cost.ferzes)?,
        ))
    }

    /// What is missing to pay `cost`.
    pub fn shortfall(self, cost: Atoms) -> Atoms {
        Atoms::new(cost.wazirs.saturating_sub(self.wazirs), cost.ferzes.saturating_sub(self.ferzes))
    }

    /// As a player would say it: "2 wazirs and 1 ferz".
    pub fn in_words(self) -> String {
        let count = |n, one, many| format!("{n} {}", if n == 1 { one } else { many });
        let wazirs = count(self.wazirs, "wazir", "wazirs");
        let ferzes = count(self.ferzes, "ferz", "ferzes");
        match (self.wazirs, self.ferzes) {
            (0, 0) => "no atoms".to_owned(),
            (_, 0) => wazirs,
            (0, _) => ferzes,
            _ => format!("{wazirs} and {ferzes}"),
        }
    }

    /// Reads `2W1F`, `3f` or `1F 2W`.
    pub(crate) fn parse(text: &str) -> Option<Atoms> {
        let mut wazirs = None;
        let mut ferzes = None;
        for term in text.split_inclusive(|c: char| c.is_ascii_alphabetic()) {
            let (count, slot) = match term.strip_suffix(['W', 'w']) {
                Some(count) => (count, &mut wazirs),
                None => (term.strip_suffix(['F', 'f'])?, &mut ferzes),
            };
            if slot.replace(count.trim().parse::<u8>().ok()?).is_some() {
                return None;
            }
        }
        wazirs.or(ferzes)?;
        Some(Atoms::new(wazirs.unwrap_or(0).into(), ferzes.unwrap_or(0).into()))
    }
}

/// Writes `2W1F`, leaving out a count of zero.
impl fmt::Display for Atoms {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        [(self.wazirs, 'W'), (self.ferzes, 'F')]
            .iter()
            .filter(|(count, _)| *count > 0)
            .try_for_each(|(count, letter)| write!(f, "{count}{letter}"))
    }
}

impl Add for Atoms {
    type Output = Atoms;

    fn add(self, other: Atoms) -> Atoms {
        Atoms::new(
            self.wazirs.saturating_add(other.wazirs),
            self.ferzes.saturating_add(other.ferzes),
        )
    }
}

impl Sum for Atoms {
    fn sum<I: Iterator<Item = Atoms>>(terms: I) -> Atoms {
        terms.fold(Atoms::default(), Add::add)
    }
}
