//! Hand-written links: `rules=…&position=…&actions=…`.

use crate::board::Square;
use crate::game::Game;
use crate::notation::error::{LinkSyntax, TooLong};
use crate::notation::text::{excerpt, until};
use crate::notation::{ReadError, fit, record};

const KEYS: [&str; 3] = ["rules", "position", "actions"];

/// Telling what each one means takes time.
const MAX_PLUS_SIGNS: usize = 500_000;

fn key_index(key: &str) -> Option<usize> {
    KEYS.iter().position(|known| known.eq_ignore_ascii_case(key.trim()))
}

/// The fields, if the first has a key of ours.
pub fn find(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric() && c != '&');
    let (key, _) = text.split_once('=')?;
    key_index(key).map(|_| text)
}

/// A writer that escapes its plus signs means a space by each bare one.
pub fn settle_plus_signs(text: &str) -> String {
    let escapes_them = text.contains("%2B") || text.contains("%2b");
    if escapes_them { text.replace('+', " ") } else { text.to_owned() }
}

pub fn read(text: &str) -> Result<Game, ReadError> {
    let [rules, position, actions] = values(text)?;
    if text.bytes().filter(|&byte| byte == b'+').count() > MAX_PLUS_SIGNS {
        return Err(TooLong::PlusSigns { limit: MAX_PLUS_SIGNS }.into());
    }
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
    let text = text.replace('\n', if text.contains(' ') { " " } else { "" });
    let mut values = [None, None, None];
    for field in text.split('&').filter(|field| !field.trim().is_empty()) {
        let field = field.strip_prefix("amp;").unwrap_or(field);
        let (index, value) = field
            .split_once('=')
            .and_then(|(key, value)| Some((key_index(key)?, value)))
            .ok_or_else(|| LinkSyntax::UnknownKey { text: excerpt(field) })?;
        if values[index].replace(value.to_owned()).is_some() {
            return Err(LinkSyntax::RepeatedKey { text: excerpt(field) }.into());
        }
    }
    Ok(values)
}

fn spaced(text: &str) -> String {
    text.replace(['+', '_'], " ")
}

/// A plus sign or a space joins two words of `fission` or two codes of `needs.`. Anywhere else it is a space.
fn rules_text(text: &str) -> String {
    let joins_words = |key: &str| {
        let option = until(key, &['.']).trim();
        option.eq_ignore_ascii_case("fission") || option.eq_ignore_ascii_case("needs")
    };
    let rewrite = |item: &str| match item.split_once('=') {
        Some((key, words)) if joins_words(key) => {
            let words: Vec<_> = words.split_whitespace().collect();
            format!("{key}={}", words.join("+"))
        }
        _ => item.to_owned(),
    };
    spaced(text).split([',', ';']).map(rewrite).collect::<Vec<_>>().join(",")
}

/// A plus sign belongs to a combination if it follows a lone square or comes before an output.
/// Any other parts two actions.
fn actions_text(text: &str) -> String {
    const GAPS: [char; 3] = [' ', ',', '.'];
    let ends_in_input = |text: &str| {
        let word = text.trim().rsplit(GAPS).next().unwrap_or_default();
        word.replace(['(', ')'], "").parse::<Square>().is_ok()
    };
    let starts_with_output = |text: &str| {
        let word = until(text.trim(), &GAPS);
        word.split_once('@').is_some_and(|(code, _)| (1..=2).contains(&code.len()))
    };
    let text = text.replace('_', " ");
    let mut actions = String::new();
    let mut before = "";
    for part in text.split('+') {
        let joins = ends_in_input(before) || !before.is_empty() && starts_with_output(part);
        actions.push(if joins { '+' } else { ' ' });
        actions.push_str(part);
        before = part;
    }
    actions
}
