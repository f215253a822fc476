use std::{fmt, str::FromStr};

use super::text::{excerpt, is_longer, plain, plain_char};
use crate::rules::{PRESETS, Preset, Rules, RulesError, Settings};

const MAX_LENGTH: usize = 10_000;

/// Reads comma-separated `key=value`, perhaps led by a preset's name.
impl FromStr for Settings {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Settings, RulesError> {
        if is_longer(text, MAX_LENGTH) {
            return Err(RulesError::RulesTooLong { limit: MAX_LENGTH });
        }
        let items = items(text);
        let mut settings = Settings::default();
        if let Some(preset) = items.first().and_then(|(name, value)| find_preset(name, value)) {
            settings = preset.rules.parse()?;
        }
        // Other options may name an own piece before it is defined.
        let defines = |(key, value): &&Item| {
            has_option(key, "piece")
                && value.as_ref().is_some_and(|v| !v.eq_ignore_ascii_case("none"))
        };
        let definitions = items.iter().filter(defines).map(|item| (false, item));
        let all = items.iter().enumerate().map(|(index, item)| (index == 0, item));
        for (is_first, (key, value)) in definitions.chain(all) {
            match (value, find_preset(key, value)) {
                (Some(value), _) => settings.set(key, value).map_err(shorten)?,
                (None, Some(_)) if is_first => {}
                (None, Some(_)) => return Err(RulesError::MisplacedPreset { name: excerpt(key) }),
                (None, None) => return Err(RulesError::UnknownPreset { name: excerpt(key) }),
            }
        }
        Ok(settings)
    }
}

/// A key and its value, or a word alone.
type Item = (String, Option<String>);

fn find_preset(name: &str, value: &Option<String>) -> Option<&'static Preset> {
    PRESETS.iter().find(|preset| value.is_none() && preset.name.eq_ignore_ascii_case(name))
}

fn has_option(key: &str, option: &str) -> bool {
    key.split_once('.').is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case(option))
}

/// A name is kept as it was typed, and a semicolon in it parts items only before another `key=`.
fn items(text: &str) -> Vec<Item> {
    let is = |sign| move |c| plain_char(c) == Some(sign);
    let mut items: Vec<Item> = Vec::new();
    for line in text.split(|c| matches!(plain_char(c), Some(',' | '\n'))) {
        let mut is_in_name = false;
        for item in line.split_inclusive(is(';')) {
            match (item.split_once(is('=')), items.last_mut()) {
                (None, Some((_, Some(name)))) if is_in_name => name.push_str(item),
                (None, _) => items.push((plain(item.trim_end_matches(is(';'))), None)),
                (Some((key, value)), _) => {
                    let key = plain(key);
                    is_in_name = has_option(&key, "name");
                    let tidy = || plain(value.trim_end_matches(is(';')));
                    items.push((key, Some(if is_in_name { value.to_owned() } else { tidy() })));
                }
            }
        }
    }
    items.retain(|(key, value)| !key.is_empty() || value.is_some());
    items
}

/// Cuts short what an error quotes.
fn shorten(mut error: RulesError) -> RulesError {
    if let RulesError::UnknownOption { key: text }
    | RulesError::BadValue { value: text, .. }
    | RulesError::BadPieceCode { code: text, .. } = &mut error
    {
        *text = excerpt(text);
    }
    error
}

/// Writes what differs from the defaults, and never a preset's name.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let items: Vec<_> =
            self.changes().iter().map(|(key, value)| format!("{key}={value}")).collect();
        f.write_str(&items.join(","))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        Rules::new(text.parse()?)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.settings().fmt(f)
    }
}
