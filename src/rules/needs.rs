//! Prerequisites: `needs.Q=R+B`.

use super::{RulesError, Settings};
use crate::catalogue::{Kind, KindSet};

pub(super) const EXPECTED: &str = "different pieces' codes joined by +, such as R+B, or none";

pub(super) fn key(kind: Kind) -> String {
    format!("needs.{}", kind.code())
}

pub(super) fn read(text: &str) -> Option<KindSet> {
    if text == "none" {
        return Some(KindSet::NONE);
    }
    text.split('+').try_fold(KindSet::NONE, |needs, code| {
        let kind = Kind::from_code(code.trim())?;
        (!kind.is_atom() && !needs.contains(kind)).then(|| needs.with(kind))
    })
}

impl Settings {
    /// A kind's needs as a key and a value, if it has any.
    pub(super) fn written_needs(&self, kind: Kind) -> Option<(String, String)> {
        let needs = self.needs(kind);
        (!needs.is_empty()).then(|| (key(kind), needs.codes("+")))
    }

    /// What a kind needs, and what that needs in turn.
    pub(crate) fn all_needs(&self, kind: Kind) -> KindSet {
        let mut all = self.needs(kind);
        loop {
            let more = all.iter().fold(all, |more, need| more.union(self.needs(need)));
            if more == all {
                return all;
            }
            all = more;
        }
    }

    /// Refuses a need that could never be met.
    pub(super) fn check_needs(&self) -> Result<(), RulesError> {
        let setting = |kind| format!("{}={}", key(kind), self.needs(kind).codes("+"));
        let refuse = |settings, why| Err(RulesError::ConflictingOptions { settings, why });
        for kind in Kind::ALL {
            for need in self.needs(kind).iter() {
                if !self.kinds().contains(need) {
                    let why = "the piece needed exists only with sliders=nine";
                    return refuse(vec![setting(kind), "sliders=full".to_owned()], why);
                }
                if self.cap(need) == Some(0) {
                    let ban = format!("max.{}=0", need.code());
                    return refuse(vec![setting(kind), ban], "the piece needed cannot be built");
                }
            }
            let needs = self.all_needs(kind);
            if needs.contains(kind) {
                let circle = needs.iter().filter(|&need| self.all_needs(need).contains(kind));
                return refuse(circle.map(setting).collect(), "none of these could be built first");
            }
        }
        Ok(())
    }
}
