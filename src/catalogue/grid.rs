//! Betza for the squares that a player clicks on a grid, and the squares for a Betza text.

use super::betza::{self, LEAPS, directions, is_pair, selects};
use super::{BetzaError, Mode, Passage, Ray, Vector};

/// A leap to one square of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leap {
    pub to: Vector,
    pub mode: Mode,
    pub rides: bool,
}

/// The leaps of those parts of a text that a grid can show, and the text of the other parts.
pub(crate) fn read(text: &str) -> Result<(Vec<Leap>, String), BetzaError> {
    let mut leaps = Vec::<Leap>::new();
    let mut rest = Vec::new();
    for part in betza::parse(text)? {
        let leap = |ray: &Ray| Leap { to: ray.step, mode: ray.mode, rides: ray.range > 1 };
        // A square shows one leap, so it cannot be both ridden to and not.
        let can_show = |ray: &Ray| {
            let clashes = |known: &Leap| known.to == ray.step && known.rides != leap(ray).rides;
            (ray.first_leg, ray.passage) == (None, Passage::Free)
                && (ray.range == 1 || ray.is_endless())
                && !leaps.iter().any(clashes)
        };
        if !part.rays.iter().all(can_show) {
            rest.push(part.text);
            continue;
        }
        for new in part.rays.iter().map(leap) {
            match leaps.iter_mut().find(|known| known.to == new.to) {
                Some(known) => known.mode = known.mode | new.mode,
                None => leaps.push(new),
            }
        }
    }
    Ok((leaps, join(rest)))
}

/// A short text for these leaps and the parts of `rest`.
pub(crate) fn write(leaps: &[Leap], rest: &str) -> Result<String, BetzaError> {
    let mut parts = Vec::new();
    for (mode, sign) in [(Mode::BOTH, ""), (Mode::MOVE, "m"), (Mode::CAPTURE, "c")] {
        for rides in [true, false] {
            let mut letters = Vec::new();
            for (letter, leap) in LEAPS {
                let mut steps = directions(leap);
                steps.retain(|&to| leaps.contains(&Leap { to, mode, rides }));
                letters.extend(prefixes(leap, steps).into_iter().map(|prefix| (prefix, letter)));
            }
            if let [(first, 'W'), (second, letter @ 'F'), ..] = &mut letters[..]
                && first.is_empty()
                && second.is_empty()
            {
                *letter = 'K';
                letters.remove(0);
            }
            parts.extend(letters.into_iter().map(|(prefix, letter)| match (letter, rides) {
                (_, false) => format!("{prefix}{sign}{letter}"),
                ('W', _) => format!("{prefix}{sign}R"),
                ('F', _) => format!("{prefix}{sign}B"),
                ('K', _) => format!("{prefix}{sign}Q"),
                _ => format!("{prefix}{sign}{letter}{letter}"),
            }));
        }
    }
    if !rest.trim().is_empty() {
        parts.extend(betza::parse(rest)?.into_iter().map(|part| part.text));
    }
    Ok(join(parts))
}

/// Puts each part where its first letter does not double the last one of the part before.
fn join(parts: Vec<String>) -> String {
    let mut text = String::new();
    for part in parts {
        if text.ends_with(&part[..1]) { text.insert_str(0, &part) } else { text.push_str(&part) }
    }
    text
}

/// Few direction prefixes that together choose exactly these steps of a leap.
fn prefixes(leap: Vector, mut steps: Vec<Vector>) -> Vec<String> {
    let all = directions(leap);
    if steps.len() == all.len() {
        return vec![String::new()];
    }
    let names = match leap {
        (0, _) => "v f b s l r",
        _ if all.len() == 4 => "f b l r fl fr bl br",
        _ => "fh bh lh rh v s hr hl ff bb ll rr fs bs lv rv lf rf fl fr bl br lb rb",
    };
    let mut prefixes: Vec<String> = Vec::new();
    for name in names.split(' ') {
        let [first, second] = [0, name.len() - 1].map(|place| char::from(name.as_bytes()[place]));
        let is_chosen = |step: &Vector| selects(first, second, *step) == Some(true);
        if all.iter().filter(|step| is_chosen(step)).all(|step| steps.contains(step)) {
            steps.retain(|step| !is_chosen(step));
            // A lone letter would pair with the next, which changes the meaning of all but W's sort.
            let pairs = |last: &&mut String| last.len() == 1 && is_pair(first_of(last), first);
            match prefixes.last_mut() {
                Some(last) if leap.0 == 0 || !pairs(&last) => last.push_str(name),
                _ => prefixes.push(name.to_owned()),
            }
        }
    }
    prefixes
}

fn first_of(text: &str) -> char {
    text.chars().next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(mut leaps: Vec<Leap>) -> Vec<Leap> {
        leaps.sort_by_key(|leap| leap.to);
        leaps
    }

    #[test]
    fn every_set_of_one_leaps_directions_reads_back() {
        for (_, leap) in LEAPS {
            let all = directions(leap);
            for chosen in 1..1 << all.len() {
                let steps = all.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
                let mode = [Mode::BOTH, Mode::MOVE][chosen % 2];
                let rides = chosen % 3 == 0;
                let leaps: Vec<_> = steps.map(|(_, &to)| Leap { to, mode, rides }).collect();
                let text = write(&leaps, "").unwrap();
                assert_eq!(sorted(read(&text).unwrap().0), sorted(leaps), "{text}");
            }
        }
    }

    #[test]
    fn a_text_keeps_its_meaning_through_the_grid() {
        let through = |text| read(text).and_then(|(leaps, rest)| write(&leaps, &rest)).unwrap();
        for same in ["K", "Q", "NN", "mRcpR", "fmWfcF", "W3W", "N[F?R]", "DnDD", "fhN", "FfW"] {
            let [before, after] =
                [same, &through(same)].map(|text| super::super::Movement::parse(text).unwrap());
            assert!(before.is_same_as(&after), "{same} became {}", after.betza());
        }
        assert_eq!(through("WWFF"), "Q");
        assert_eq!(through("mWcWF"), "K");
    }
}
