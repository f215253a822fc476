//! Hand-written links: `rules=…&position=…&actions=…`.

use crate::board::Square;
use crate::game::Game;
use crate::notation::scan::{
    add, blank, cut, is_one_of, is_same_name, keep, parts, rejoin, skip, until,
};
use crate::notation::text::excerpt;
use crate::notation::{ReadError, fit, record};

const KEYS: [&str; 3] = ["rules", "position", "actions"];

/// Telling what each one means takes time.
const MAX_PLUS_SIGNS: usize = 500_000;

fn key_index(key: &str) -> Option<usize> {
    KEYS.iter().position(|known| is_same_name(known, key.trim()))
}

/// The fields, if the first has a key of ours.
pub fn find(text: &str) -> Option<&str> {
    let text = skip(text, |c| !c.is_ascii_alphanumeric() && c != '&');
    let (key, _) = cut(text, "=")?;
    key_index(key).map(|_| text)
}

/// A writer that escapes its plus signs means a space by each bare one.
pub fn settle_plus_signs(text: &str) -> String {
    let escapes_them = text.as_bytes().windows(3).any(|bytes| matches!(bytes, b"%2B" | b"%2b"));
    blank(text, if escapes_them { "+" } else { "" })
}

pub fn read(text: &str) -> Result<Game, ReadError> {
    let [rules, position, actions] = values(text)?;
    if text.bytes().filter(|&byte| byte == b'+').count() > MAX_PLUS_SIGNS {
        let message = format!("This link has more than {MAX_PLUS_SIGNS} plus signs.");
        return Err(ReadError::new("input-too-long", message));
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
    let text = text.trim_end_matches(|c| is_one_of(c, " \n.,;:!?)]>\"'’»…*`|~"));
    // A line wrap takes the place of a space if there are any, and else falls within a word.
    let text = if cut(text, " ").is_some() { blank(text, "\n") } else { keep(text, |c| c != '\n') };
    let mut values = [None, None, None];
    for field in parts(&text, "&").filter(|field| !field.trim().is_empty()) {
        let field = field.strip_prefix("amp;").unwrap_or(field);
        let refuse = |problem| {
            ReadError::new("link-syntax", format!("This link's “{}” {problem}.", excerpt(field)))
        };
        let (index, value) = cut(field, "=")
            .and_then(|(key, value)| Some((key_index(key)?, value)))
            .ok_or_else(|| refuse("is not rules=, position= or actions="))?;
        if values[index].replace(value.to_owned()).is_some() {
            return Err(refuse("repeats a key"));
        }
    }
    Ok(values)
}

fn spaced(text: &str) -> String {
    blank(text, "+_")
}

/// A plus sign or a space joins two words of `fission` or two codes of `needs.`. Anywhere else it is a space.
fn rules_text(text: &str) -> String {
    let mut rules = String::new();
    for item in parts(&spaced(text), ",;") {
        match cut(item, "=") {
            Some((key, words))
                if ["fission", "needs"]
                    .iter()
                    .any(|name| is_same_name(until(key, ".").trim(), name)) =>
            {
                add(&mut rules, &[key, "=", &rejoin(words, " ", "+"), ","]);
            }
            _ => add(&mut rules, &[item, ","]),
        }
    }
    rules
}

/// A plus sign belongs to a combination if it follows a lone square or comes before an output.
/// Any other parts two actions.
fn actions_text(text: &str) -> String {
    const GAPS: &str = " ,.";
    let ends_in_input = |text: &str| {
        let word = parts(text.trim(), GAPS).last().unwrap_or_default();
        rejoin(word, "()", "").parse::<Square>().is_ok()
    };
    let starts_with_output = |text: &str| {
        cut(until(text.trim(), GAPS), "@").is_some_and(|(code, _)| (1..=2).contains(&code.len()))
    };
    let (mut actions, mut before) = (String::new(), "");
    for piece in parts(&blank(text, "_"), "+") {
        let joins = ends_in_input(before) || !before.is_empty() && starts_with_output(piece);
        add(&mut actions, &[if joins { "+" } else { " " }, piece]);
        before = piece;
    }
    actions
}
