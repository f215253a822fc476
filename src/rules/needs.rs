//! Prerequisites: `needs.Q=R+B`.

use super::{Conflict, Expected, RulesError, Settings};
use crate::catalogue::{Catalogue, Kind, KindSet};

/// The needs of `kind`, or what its option takes instead.
pub(super) fn read(text: &str, kind: Kind, catalogue: &Catalogue) -> Result<KindSet, Expected> {
    if text == "none" {
        return Ok(KindSet::NONE);
    }
    let needs = text.split('+').try_fold(KindSet::NONE, |needs, code| {
        let need = catalogue.find(code.trim())?.plain();
        (!need.is_atom() && !needs.contains(need)).then(|| needs.with(need))
    });
    match needs.ok_or(Expected::Needs)? {
        _ if kind == Kind::King => Err(Expected::NoNeeds),
        needs if needs.contains(kind) => Err(Expected::OtherNeeds),
        needs => Ok(needs),
    }
}

impl Settings {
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
        let setting = |kind| self.piece_setting("needs", kind).unwrap_or_default();
        let refuse = |settings, why| Err(RulesError::ConflictingOptions { settings, why });
        for kind in self.kinds().iter() {
            for need in self.needs(kind).iter() {
                if !self.catalogue().kinds().contains(need) {
                    let set = format!("set={}", self.text("set"));
                    return refuse(vec![setting(kind), set], Conflict::NeedOfOtherSet);
                }
                if !self.kinds().contains(need) {
                    let why = Conflict::NeedIsNineSlider;
                    return refuse(vec![setting(kind), "sliders=full".to_owned()], why);
                }
                if self.cap(need) == Some(0) {
                    let ban = self.piece_key("max", need) + "=0";
                    return refuse(vec![setting(kind), ban], Conflict::NeedIsBanned);
                }
                if KindSet::PAWNS.contains(need) && self.is("line-up", "yes") {
                    let line_up = "line-up=yes".to_owned();
                    return refuse(vec![setting(kind), line_up], Conflict::NeedIsBanned);
                }
            }
            let needs = self.all_needs(kind);
            if needs.contains(kind) {
                let circle = needs.iter().filter(|&need| self.all_needs(need).contains(kind));
                return refuse(circle.map(setting).collect(), Conflict::CircularNeeds);
            }
        }
        Ok(())
    }
}
