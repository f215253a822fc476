use super::VERSION;
use super::tokens::DOUBLE_QUOTES;
use crate::game::Game;
use crate::notation::scan::{add, add_char, is_one_of};

impl Game {
    /// The whole game as PGN-like text, with its tags and comments.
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

        // A numbered line holds a turn of each side, and each phase begins a new one.
        let (mut number, mut turns, mut last) = (0, 0, None);
        for (played, comment) in self.history().zip(&self.comments()[1..]) {
            let is_same_phase = last.is_some_and(|(phase, _)| phase == played.phase);
            if last.replace((played.phase, played.color)) != last {
                turns += 1;
            }
            if !is_same_phase || turns > 2 {
                (number, turns) = (number + 1, 1);
                add(&mut text, &[&format!("\n{number}.")]);
            }
            add(&mut text, &[&format!(" {}", played.action)]);
            write_comment(&mut text, " ", comment);
        }
        add(&mut text, &["\n", self.result(), "\n"]);
        text
    }
}

fn write_tag(text: &mut String, name: &str, value: &str) {
    add(text, &["[", name, " \""]);
    let mut after_quote = false;
    for c in value.chars() {
        // A typographic quote and a bracket would end the tag too.
        if c == '"' || c == '\\' || c == ']' && after_quote {
            add_char(text, '\\');
        }
        add_char(text, c);
        after_quote = is_one_of(c, &DOUBLE_QUOTES[1..]) || after_quote && c.is_whitespace();
    }
    add(text, &["\"]\n"]);
}

fn write_comment(text: &mut String, separator: &str, comment: &str) {
    if comment.is_empty() {
        return;
    }
    add(text, &[separator, "{"]);
    for c in comment.chars() {
        if c == '}' || c == '\\' {
            add_char(text, '\\');
        }
        add_char(text, c);
    }
    add_char(text, '}');
}
