//! The long fields of a line, any of which may be a whole puzzle, and how to tell one from a word.

use crate::board::Shape;
use crate::format::row::LONG_RUN;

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

/// Whether a long run of cells stands outside all quotes and comments, where no list has one.
pub fn has_unquoted_puzzle(line: &str) -> bool {
    let code = line.split(" #").next().unwrap_or(line);
    let code = code.split(" //").next().unwrap_or(code);
    let quotes = code.matches(['"', '\'']).count();
    let parts = code.split(['"', '\'']).enumerate();
    // A quote that is never closed quotes nothing.
    let unquoted = parts.filter(|&(index, _)| index % 2 == 0 || index == quotes);
    !code.trim_start().starts_with(['#', '/'])
        && unquoted.flat_map(|(_, part)| fields(part)).any(is_meant_as_puzzle)
}

/// A long field of figures and blanks, whatever else has got into it. A hash has too few blanks, and
/// a title between dashes has them in too few places.
pub fn is_meant_as_puzzle(field: &str) -> bool {
    field.len() >= LONG_RUN && has_scattered_blanks(field)
}

pub fn has_scattered_blanks(field: &str) -> bool {
    const FEWEST_RUNS_OF_BLANKS: usize = 3;
    ['.', '0', '-', '_', '*', 'x', 'X', '?'].into_iter().any(|blank| {
        let runs = field.split(|sign| sign != blank).filter(|run| !run.is_empty());
        let is_common = field.matches(blank).count() * 3 >= field.len();
        // The zeros of a fraction or an address are no blanks.
        is_common && (blank != '0' || !field.contains('.')) && runs.count() >= FEWEST_RUNS_OF_BLANKS
    })
}

/// Whether a field is a number such as `5.34679E+80`, too large to be anything but a puzzle's figures.
pub fn has_rounded_number(line: &str) -> bool {
    const LEAST_EXPONENT: usize = Shape::Four.cell_count() - 1;
    line.split([',', ';', '\t', '|']).any(|field| {
        field.trim().split_once(['E', 'e']).is_some_and(|(figures, exponent)| {
            figures.parse::<f64>().is_ok()
                && exponent.starts_with('+')
                && exponent.parse().is_ok_and(|exponent: usize| exponent >= LEAST_EXPONENT)
        })
    })
}
