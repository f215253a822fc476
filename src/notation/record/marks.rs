//! What chess players write beside a move.

/// Judgments of a position, each before any other that it ends in.
const JUDGMENTS: [&str; 16] =
    ["+/-", "-/+", "+/=", "=/+", "=/∞", "+-", "-+", "+=", "=+", "±", "∓", "⩲", "⩱", "∞", "⨀", "="];
const EN_PASSANT: [&str; 3] = ["e.p.", "e.p", "ep"];

/// A word without the marks at its end, and the judgment among them. `e.p.` adds nothing.
pub fn split_marks(word: &str) -> (&str, &'static str) {
    let judged = JUDGMENTS.into_iter().find_map(|mark| Some((word.strip_suffix(mark)?, mark)));
    let (word, judgment) = judged.unwrap_or((word, ""));
    let unchecked = word.trim_end_matches(['+', '#', '!', '?']);
    (EN_PASSANT.iter().find_map(|mark| unchecked.strip_suffix(mark)).unwrap_or(word), judgment)
}
