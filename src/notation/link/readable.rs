//! Hand-written links: `rules=…&position=…&actions=…`.

use crate::board::Square;
use crate::game::Game;
use crate::notation::text::excerpt;
use crate::notation::{ReadError, fit, record};

const KEYS: [&str; 3] = ["rules", "position", "actions"];

fn key_index(key: &str) -> Option<usize> {
    KEYS.iter().position(|known| known.eq_ignore_ascii_case(key.trim()))
}

/// The fields, if `text` is made of them and one has a key of ours.
pub fn find(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
    let mut keys = text.split('&').filter_map(|field| field.split_once('='));
    keys.any(|(key, _)| key_index(key).is_some()).then_some(text)
}

/// A writer that escapes its plus signs means a space by each bare one.
pub fn settle_plus_signs(text: &str) -> String {
    let escapes_them = text.contains("%2B") || text.contains("%2b");
    text.chars().map(|c| if c == '+' && escapes_them { ' ' } else { c }).collect()
}

pub fn read(text: &str) -> Result<Game, ReadError> {
    let [rules, position, actions] = values(text)?;
    let rules = rules.map(|rules| rules_text(&rules).parse()).transpose()?;
    let mut game = Game::from(fit::start(rules, position.map(|text| spaced(&text)).as_deref())?);
    record::play_actions(&mut game, &actions_text(&actions.unwrap_or_default()))?;
    Ok(game)
}

pub fn position(text: &str) -> Option<String> {
    let [_, position, _] = values(text).ok()?;
    Some(spaced(&position?))
}

/// The value of each of [`KEYS`].
fn values(text: &str) -> Result<[Option<String>; 3], ReadError> {
    // No value ends in any of these, so they belong to the sentence around the link.
    let text = text.trim_end_matches(|c| " \n.,;:!?)]>\"'’»…*`|~".contains(c));
    // A line wrap takes the place of a space if there are any, and else falls within a word.
    let has_spaces = text.contains(' ');
    let text: String = text.chars().filter(|&c| c != '\n' || has_spaces).collect();
    let mut values = [None, None, None];
    for field in text.split('&').filter(|field| !field.trim().is_empty()) {
        let field = field.strip_prefix("amp;").unwrap_or(field);
        let refuse = |problem| {
            ReadError::new("link-syntax", format!("This link's “{}” {problem}.", excerpt(field)))
        };
        let (index, value) = field
            .split_once('=')
            .and_then(|(key, value)| Some((key_index(key)?, value)))
            .ok_or_else(|| refuse("is not rules=, position= or actions="))?;
        if values[index].replace(value.to_owned()).is_some() {
            return Err(refuse("repeats a key"));
        }
    }
    Ok(values)
}

fn spaced(text: &str) -> String {
    text.chars().map(|c| if c == '+' || c == '_' { ' ' } else { c }).collect()
}

/// A plus sign or a space joins two words of `fission`. Anywhere else it is a space.
fn rules_text(text: &str) -> String {
    let item = |item: &str| match item.split_once('=') {
        Some((key, flags)) if key.trim().eq_ignore_ascii_case("fission") => {
            format!("{key}={}", flags.split_whitespace().collect::<Vec<_>>().join("+"))
        }
        _ => item.to_owned(),
    };
    spaced(text).split([',', ';']).map(item).collect::<Vec<_>>().join(",")
}

/// A plus sign belongs to a combination if it follows a lone square or comes before an output.
/// Any other parts two actions.
fn actions_text(text: &str) -> String {
    const GAPS: [char; 5] = [' ', '\n', '_', ',', '.'];
    let is_input = |word: &str| word.trim_matches(['(', ')']).parse::<Square>().is_ok();
    let is_output =
        |word: &str| word.split_once('@').is_some_and(|(code, _)| (1..=2).contains(&code.len()));
    let mut pieces = text.split('+').peekable();
    let mut actions = String::new();
    while let Some(piece) = pieces.next() {
        actions += &spaced(piece);
        if let Some(next) = pieces.peek() {
            let joins = piece.trim_end().rsplit(GAPS).next().is_some_and(is_input)
                || next.trim_start().split(GAPS).next().is_some_and(is_output);
            actions.push(if joins { '+' } else { ' ' });
        }
    }
    actions
}
