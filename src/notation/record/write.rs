use super::VERSION;
use super::notes::DOUBLE_QUOTES;
use super::numbering::Numbering;
use crate::catalogue::Catalogue;
use crate::game::{Game, Variation};
use crate::play::Played;

impl Game {
    /// The whole game as PGN-like text, with its tags, comments and variations.
    pub fn record(&self) -> String {
        let mut text = String::new();
        write_tag(&mut text, "GoChess", VERSION);
        for (name, value) in self.tags().filter(|&(name, _)| name != "Result") {
            write_tag(&mut text, name, value);
        }
        write_tag(&mut text, "Rules", &self.start().rules().to_string());
        if let Some(position) = self.start().text_unless_initial() {
            write_tag(&mut text, "Position", &position);
        }
        write_tag(&mut text, "Result", self.result());
        write_comment(&mut text, "\n", &self.comments()[0]);
        let mut line = self.history().zip(self.comments()[1..].iter().map(String::as_str));
        write_line(
            &mut text,
            self.start().rules().catalogue(),
            &mut line,
            &self.variations(),
            None,
        );
        text.extend(["\n", self.result(), "\n"]);
        text
    }
}

/// Writes the game's own line, or a variation that branches off at `from`.
fn write_line(
    text: &mut String,
    catalogue: &Catalogue,
    line: &mut dyn Iterator<Item = (&Played, &str)>,
    mut variations: &[Variation],
    from: Option<Numbering>,
) {
    let mut numbering = from.unwrap_or_default();
    for (index, (played, comment)) in line.enumerate() {
        let before = numbering;
        let is_new = numbering.count(played);
        let opens = index == 0 && from.is_some();
        if is_new || opens {
            let lead = match from {
                None => "\n",
                Some(_) if opens => " (",
                Some(_) => " ",
            };
            let dots = if is_new { "." } else { "..." };
            *text += &format!("{lead}{}{dots}", numbering.number);
        }
        *text += &format!(" {}", catalogue.spell(&played.action));
        write_comment(text, " ", comment);
        variations = write_variations(text, catalogue, variations, before);
    }
    if !variations.is_empty() {
        text.push_str("\n--");
        write_variations(text, catalogue, variations, numbering);
    }
}

/// Writes those that branch off at `from`, and returns the later ones.
fn write_variations<'a, 'b>(
    text: &mut String,
    catalogue: &Catalogue,
    mut variations: &'a [Variation<'b>],
    from: Numbering,
) -> &'a [Variation<'b>] {
    while let [first, later @ ..] = variations
        && first.at() == from.actions
    {
        write_line(
            text,
            catalogue,
            &mut first.actions().zip(first.comments()),
            &first.variations(),
            Some(from),
        );
        text.push(')');
        variations = later;
    }
    variations
}

fn write_tag(text: &mut String, name: &str, value: &str) {
    text.extend(["[", name, " \""]);
    let mut after_quote = false;
    for c in value.chars() {
        // A typographic quote and a bracket would end the tag too.
        if c == '"' || c == '\\' || c == ']' && after_quote {
            text.push('\\');
        }
        text.push(c);
        after_quote = DOUBLE_QUOTES[1..].contains(c) || after_quote && c.is_whitespace();
    }
    text.push_str("\"]\n");
}

fn write_comment(text: &mut String, separator: &str, comment: &str) {
    if comment.is_empty() {
        return;
    }
    let escaped = comment.replace('\\', "\\\\").replace('}', "\\}");
    text.extend([separator, "{", &escaped, "}"]);
}
