use std::fmt;

use super::{Catalogue, Kind};

/// A value whose text has pieces' codes or names in it. See [`Catalogue::spell`].
pub trait Spell {
    /// Writes the text as [`fmt::Display`] would.
    fn spell(&self, catalogue: &Catalogue, f: &mut fmt::Formatter) -> fmt::Result;
}

struct Spelled<'a>(&'a Catalogue, &'a dyn Spell);

impl fmt::Display for Spelled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.1.spell(self.0, f)
    }
}

impl Catalogue {
    /// The text of an action, a diagram or a unit, with this catalogue's codes and names.
    /// Their own `Display` knows the built-in pieces only.
    pub fn spell<'a>(&'a self, value: &'a dyn Spell) -> impl fmt::Display + 'a {
        Spelled(self, value)
    }
}

/// Writes the name.
impl Spell for Kind {
    fn spell(&self, catalogue: &Catalogue, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(catalogue[*self].name())
    }
}
