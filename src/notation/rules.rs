use std::{fmt, str::FromStr};

use super::text::{excerpt, is_longer, plain};
use crate::rules::{PRESETS, Rules, RulesError, Settings};

const MAX_LENGTH: usize = 10_000;

/// Reads comma-separated `key=value`, perhaps led by a preset's name.
impl FromStr for Settings {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Settings, RulesError> {
        if is_longer(text, MAX_LENGTH) {
            return Err(RulesError::RulesTooLong(MAX_LENGTH));
        }
        let text = plain(text);
        let items = text.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty());
        let mut settings = Settings::default();
        for (index, item) in items.enumerate() {
            if let Some((key, value)) = item.split_once('=') {
                settings.set(key.trim(), value.trim()).map_err(shorten)?;
                continue;
            }
            let preset = PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(item));
            match preset {
                Some(preset) if index == 0 => settings = preset.rules.parse()?,
                Some(_) => return Err(RulesError::MisplacedPreset(excerpt(item))),
                None => return Err(RulesError::UnknownPreset(excerpt(item))),
            }
        }
        Ok(settings)
    }
}

/// Cuts short what an error quotes.
fn shorten(mut error: RulesError) -> RulesError {
    if let RulesError::UnknownOption(text) | RulesError::BadValue { value: text, .. } = &mut error {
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
