//! Reads Ralph Betza's notation, as far as docs/pieces.md gives it. Anything else is refused.

use super::betza_error::{BetzaError, BetzaFault};
use super::movement::{Mode, Passage, Ray, SPAN, Vector, distance};

pub(super) const MAX_LENGTH: usize = 60;

/// Each letter's leap, as it goes forward and then to the right.
pub(super) const LEAPS: [(char, Vector); 9] = [
    ('W', (0, 1)),
    ('F', (1, 1)),
    ('D', (0, 2)),
    ('N', (1, 2)),
    ('A', (2, 2)),
    ('H', (0, 3)),
    ('C', (1, 3)),
    ('Z', (2, 3)),
    ('G', (3, 3)),
];

const DIRECTIONS: &str = "fbvlrsh";

/// Modifiers with a letter and its range, or with two legs in brackets.
pub(super) struct Part {
    #[cfg_attr(not(any(target_arch = "wasm32", test)), expect(dead_code))]
    pub text: String,
    pub rays: Vec<Ray>,
}

/// A character and its place.
#[derive(Clone, Copy)]
struct Sign {
    letter: char,
    place: usize,
}

impl Sign {
    fn refuse<T>(self, fault: BetzaFault) -> Result<T, BetzaError> {
        Err(BetzaError { place: self.place, sign: Some(self.letter), fault })
    }
}

/// A leap in all its directions, clockwise or in mirrored pairs from the most forward.
pub(super) fn directions((short, long): Vector) -> Vec<Vector> {
    match short {
        0 => vec![(0, long), (long, 0), (0, -long), (-long, 0)],
        _ if short == long => vec![(long, long), (long, -long), (-long, -long), (-long, long)],
        _ => [(short, long), (long, short), (long, -short), (short, -long)]
            .iter()
            .flat_map(|&(files, ranks)| [(files, ranks), (-files, ranks)])
            .collect(),
    }
}

/// The leaps that a letter stands for, and whether they ride.
fn leaps_of(letter: char) -> Option<(Vec<Vector>, bool)> {
    let (letters, rides) = match letter {
        'K' => ("WF", false),
        'R' => ("W", true),
        'B' => ("F", true),
        'Q' => ("WF", true),
        // Betza's own letters for the camel and the zebra.
        'L' => ("C", false),
        'J' => ("Z", false),
        _ => return LEAPS.iter().find(|leap| leap.0 == letter).map(|leap| (vec![leap.1], false)),
    };
    Some((LEAPS.iter().filter(|leap| letters.contains(leap.0)).map(|leap| leap.1).collect(), rides))
}

/// Whether a direction's letter, or two that belong together, take in this leap.
/// `None` if they say nothing about a leap of its shape.
pub(super) fn selects(first: char, second: char, (files, ranks): Vector) -> Option<bool> {
    let toward = |letter| match letter {
        'f' => ranks > 0,
        'b' => ranks < 0,
        'v' => ranks != 0,
        'r' => files > 0,
        'l' => files < 0,
        _ => files != 0,
    };
    let is_vertical = |letter| "fbv".contains(letter);
    let most = |letter| {
        let (along, across) = if is_vertical(letter) { (ranks, files) } else { (files, ranks) };
        toward(letter) && along.abs() >= across.abs()
    };
    let is_oblique = files != 0 && ranks != 0 && files.abs() != ranks.abs();
    match (first, second) {
        ('h', 'r' | 'l') if is_oblique => {
            let bends_right = (files * ranks > 0) == (ranks.abs() > files.abs());
            Some(bends_right == (second == 'r'))
        }
        ('f' | 'b' | 'l' | 'r', 'h') => Some(toward(first)),
        ('h', _) | (_, 'h') => None,
        _ if first == second => Some(most(first)),
        _ if files == 0 || ranks == 0 => Some(toward(first) || toward(second)),
        ('v' | 's', _) => None,
        _ => Some(toward(first) && most(second)),
    }
}

/// Whether two letters in a row make one direction.
pub(super) fn is_pair(first: char, second: char) -> bool {
    let across = |one, other| "fbvh".contains(one) && "lrsh".contains(other);
    first == second || across(first, second) || across(second, first)
}

pub(super) fn parse(text: &str) -> Result<Vec<Part>, BetzaError> {
    let signs = text.chars().zip(1..).map(|(letter, place)| Sign { letter, place });
    let signs: Vec<_> =
        signs.filter(|sign| !sign.letter.is_whitespace()).take(MAX_LENGTH + 1).collect();
    if let Some(extra) = signs.get(MAX_LENGTH) {
        return extra.refuse(BetzaFault::TooLong { limit: MAX_LENGTH });
    }
    if signs.is_empty() {
        return Err(BetzaError { place: 1, sign: None, fault: BetzaFault::Empty });
    }
    let mut reader = Reader(&signs);
    let mut parts = Vec::new();
    while let before @ [_, ..] = reader.0 {
        let rays = reader.part()?;
        let text = before[..before.len() - reader.0.len()].iter().map(|sign| sign.letter).collect();
        parts.push(Part { text, rays });
    }
    Ok(parts)
}

#[derive(Default)]
struct Modifiers {
    /// A lone letter is paired with itself.
    directions: Vec<(Sign, Sign)>,
    moves: Option<Sign>,
    captures: Option<Sign>,
    passage: Option<Sign>,
}

impl Modifiers {
    fn mode(&self) -> Mode {
        Mode {
            moves: self.moves.is_some() || self.captures.is_none(),
            captures: self.captures.is_some() || self.moves.is_none(),
        }
    }

    fn passage(&self, leap: Vector, rides: bool) -> Result<Passage, BetzaError> {
        let Some(sign) = self.passage else { return Ok(Passage::Free) };
        match sign.letter {
            'n' if distance(leap) == 1 || [(1, 3), (2, 3)].contains(&leap) => {
                sign.refuse(BetzaFault::CannotBeLame)
            }
            'n' => Ok(Passage::Lame),
            _ if distance(leap) > 1 || !rides => sign.refuse(BetzaFault::CannotHop),
            'p' => Ok(Passage::Cannon),
            _ => Ok(Passage::Grasshopper),
        }
    }

    fn take_in(&self, step: Vector) -> Result<bool, BetzaError> {
        let mut is_chosen = self.directions.is_empty();
        for &(first, second) in &self.directions {
            is_chosen |= match selects(first.letter, second.letter, step) {
                Some(selects) => selects,
                None if first.place == second.place => first.refuse(BetzaFault::LoneHalf)?,
                None => second.refuse(BetzaFault::NoDirection { earlier: first.letter })?,
            };
        }
        Ok(is_chosen)
    }
}

/// The signs that are still unread.
struct Reader<'a>(&'a [Sign]);

impl Reader<'_> {
    fn next_if(&mut self, test: impl Fn(char) -> bool) -> Option<Sign> {
        let (&first, rest) = self.0.split_first().filter(|(first, _)| test(first.letter))?;
        self.0 = rest;
        Some(first)
    }

    fn part(&mut self) -> Result<Vec<Ray>, BetzaError> {
        let mut modifiers = Modifiers::default();
        loop {
            let sign = self.0[0];
            self.0 = &self.0[1..];
            let slot = match sign.letter {
                '[' => return self.two_legs(sign, &modifiers),
                'A'..='Z' => return self.leaps(sign, &modifiers),
                'm' => Some(&mut modifiers.moves),
                'c' => Some(&mut modifiers.captures),
                'n' | 'p' | 'g' => Some(&mut modifiers.passage),
                letter if DIRECTIONS.contains(letter) => {
                    let pairs = |next| DIRECTIONS.contains(next) && is_pair(letter, next);
                    modifiers.directions.push((sign, self.next_if(pairs).unwrap_or(sign)));
                    None
                }
                'a' | '-' | '?' | ']' => return sign.refuse(BetzaFault::OutsideBrackets),
                '0'..='9' => return sign.refuse(BetzaFault::LoneRange),
                'a'..='z' => return sign.refuse(BetzaFault::UnknownModifier),
                _ => return sign.refuse(BetzaFault::NotBetza),
            };
            if let Some(earlier) = slot.and_then(|slot| slot.replace(sign)) {
                return sign.refuse(BetzaFault::SecondModifier { earlier: earlier.letter });
            }
            if self.0.is_empty() {
                return sign.refuse(BetzaFault::LoneModifier);
            }
        }
    }

    fn leaps(&mut self, letter: Sign, modifiers: &Modifiers) -> Result<Vec<Ray>, BetzaError> {
        let Some((leaps, rides)) = leaps_of(letter.letter) else {
            return letter.refuse(BetzaFault::UnknownLeap);
        };
        let range = self.range(letter.letter)?.unwrap_or(if rides { Ray::ENDLESS } else { 1 });
        let mut rays = Vec::new();
        for leap in leaps {
            let passage = modifiers.passage(leap, range > 1)?;
            let mode = modifiers.mode();
            for step in directions(leap) {
                if modifiers.take_in(step)? {
                    rays.push(Ray { first_leg: None, step, range, passage, mode });
                }
            }
        }
        Ok(rays)
    }

    fn range(&mut self, letter: char) -> Result<Option<u8>, BetzaError> {
        if self.next_if(|next| next == letter).is_some() {
            return Ok(Some(Ray::ENDLESS));
        }
        let before = self.0;
        let digits = std::iter::from_fn(|| self.next_if(|next| next.is_ascii_digit()));
        let digits: String = digits.map(|sign| sign.letter).collect();
        match digits.parse() {
            _ if digits.is_empty() => Ok(None),
            Ok(0 | SPAN) => Ok(Some(Ray::ENDLESS)),
            Ok(range @ 2..SPAN) => Ok(Some(range as u8)),
            _ => before[0].refuse(BetzaFault::BadRange { range: digits }),
        }
    }

    /// The next sign within brackets, which must be one of `letters`.
    fn expect(
        &mut self,
        open: Sign,
        letters: &str,
        otherwise: BetzaFault,
    ) -> Result<char, BetzaError> {
        match (self.next_if(|next| letters.contains(next)), self.0.first()) {
            (Some(sign), _) => Ok(sign.letter),
            (None, Some(other)) => other.refuse(otherwise),
            (None, None) => open.refuse(BetzaFault::Unclosed),
        }
    }

    fn two_legs(&mut self, open: Sign, modifiers: &Modifiers) -> Result<Vec<Ray>, BetzaError> {
        if let Some(sign) = modifiers.directions.first().map(|pair| pair.0).or(modifiers.passage) {
            return sign.refuse(BetzaFault::BeforeBrackets);
        }
        let first = self.expect(open, "WFDAK", BetzaFault::NotFirstLeg)?;
        let may_stop = self.expect(open, "-?", BetzaFault::NotJoint)? == '?';
        let turns_freely = self.next_if(|next| next == 'a').is_some();
        let second = self.expect(open, "WFDAKRB", BetzaFault::NotSecondLeg)?;
        self.expect(open, "]", BetzaFault::NotBracket)?;

        let steps = |letter| -> (Vec<_>, _) {
            let (leaps, rides) = leaps_of(letter).unwrap_or_default();
            (leaps.into_iter().flat_map(directions).collect(), rides)
        };
        let (firsts, _) = steps(first);
        let (seconds, rides) = steps(second);
        let ray = |first_leg, step, range| Ray {
            first_leg,
            step,
            range,
            passage: Passage::Free,
            mode: modifiers.mode(),
        };
        let mut rays = Vec::new();
        rays.extend(firsts.iter().filter(|_| may_stop).map(|&leg| ray(None, leg, 1)));
        for leg in firsts {
            let onward = |step: &&Vector| turns_freely || leg.0 * step.0 + leg.1 * step.1 > 0;
            let range = if rides { Ray::ENDLESS } else { 1 };
            rays.extend(seconds.iter().filter(onward).map(|&step| ray(Some(leg), step, range)));
        }
        Ok(rays)
    }
}
