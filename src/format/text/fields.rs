//! The long fields of a line, any of which may be a whole puzzle, and how to tell one from a word.

use crate::board::Shape;

pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split([' ', '\t', ',', ';', ':', '|', '#', '=', '(', ')', '[', ']', '"'])
        .filter(|field| field.len() >= Shape::Four.cell_count())
        .map(without_punctuation)
}

/// A stop or a question mark at the end is the sentence's, if the puzzle has another sign for blanks.
fn without_punctuation(field: &str) -> &str {
    let is_foreign =
        |rest: &&str| rest.contains(['0', '.']) && !rest.contains(&field[rest.len()..]);
    field.strip_suffix(['.', '?', '!']).filter(is_foreign).unwrap_or(field)
}

/// Letters are digits on large boards and are typed for figures by mistake, so a word needs more
/// than letters: one that no board uses, or the look of a name.
pub fn has_word(text: &str) -> bool {
    text.split(|sign: char| !sign.is_alphabetic()).any(|run| {
        let mut rest = run.chars().skip(1);
        let is_foreign = |letter: char| !matches!(letter.to_ascii_uppercase(), 'A'..='P' | 'X');
        let is_name = run.len() > 2
            && run.starts_with(|first: char| first.is_uppercase())
            && rest.clone().all(|letter| letter.is_lowercase() && letter != 'x');
        rest.next().is_some() && run.chars().any(is_foreign) || is_name
    })
}
