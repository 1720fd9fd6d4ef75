//! The cells of one row of a grid, however they are separated.

use super::fields::{fields, has_word};
use crate::board::Shape;
use crate::format::row::{LONG_RUN, Row, Style};
use crate::format::symbol::{Symbol, chars, is_blank_sign};

const USUAL_SIDE: usize = Shape::Nine.side();
/// Commas and bars are in prose too, so it takes a row of the smallest board to make a table.
const FEWEST_FIELDS: usize = Shape::Four.side();
const FEWEST_TABBED_FIELDS: usize = 2;
/// A long field with more signs than this that are no cells is not a mistyped puzzle.
const MOST_ODD_SIGNS: usize = 2;

/// `None` for a line of words.
pub fn split(number: usize, line: &str) -> Option<Row> {
    let unlabelled = without_label(line);
    let (symbols, style) = match nearly_whole(line) {
        Some(field) => (chars(field), Style::Compact),
        None => delimited(unlabelled).or_else(|| spaced(unlabelled))?,
    };
    let boxes = line.split('|').filter(|part| part.trim().len() >= 2).count();
    Some(Row { boxes, ..Row::new(number, symbols, style) })
}

/// As in `grid = "530070000" +`, where a string that goes on over further lines starts with a row.
/// A string without a blank is more likely an alphabet, as in `digits = "123456789"`.
pub fn assigns_a_row(line: &str) -> bool {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    line.split_once('=').is_some_and(|(_, value)| {
        let value = value.trim();
        let row = value.trim_start_matches(QUOTES).split(QUOTES).next().unwrap_or_default();
        value.starts_with(QUOTES)
            && !value.ends_with([';', ','])
            && row.len() >= Shape::Four.side()
            && row.contains(['.', '0', '_', '-'])
    })
}

/// Labels that mark themselves as such: `Row 3:`, `r3`, `3)`, R's `[3,]`, or `3.` before rows written without spaces.
fn without_label(line: &str) -> &str {
    let whole = line;
    let line = line.trim_start_matches(' ');
    if let Some((_, row)) = line.strip_prefix('[').and_then(|rest| rest.split_once(",] ")) {
        return row;
    }
    let word = ["row ", "line ", "r"]
        .into_iter()
        .find(|word| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)));
    let numbered = &line[word.map_or(0, str::len)..];
    let rest = numbered.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let figures = numbered.len() - rest.len();
    if !(1..=2).contains(&figures) {
        return whole;
    }
    match rest.split_at_checked(1) {
        Some((":" | ")", row)) => row,
        Some((" ", row)) if word.is_some() => row,
        Some((".", row))
            if row.starts_with(' ')
                && !row.trim().is_empty()
                && row.split_whitespace().all(|run| run.len() >= USUAL_SIDE) =>
        {
            row
        }
        _ => whole,
    }
}

/// A line of drawing that cannot be a row of blanks, such as `+---+---+` or `|:-:|:-:|`.
pub fn is_border(line: &str) -> bool {
    let only =
        |signs: &str| line.chars().all(|sign| signs.contains(sign) || " \t|!".contains(sign));
    let is_dotted_row = line.matches('.').count() > line.matches('-').count();
    only("-=+:.*~_")
        && (line.contains(['=', '+', ':', '~'])
            || line.contains('-') && !only("-") && !is_dotted_row)
}

/// A field that can only be meant as a whole puzzle: a 4×4, or a larger one of the wrong length.
fn nearly_whole(line: &str) -> Option<&str> {
    let fields = fields(line)
        .filter(|field| !has_word(field) && !field.chars().all(|sign| "-_*".contains(sign)));
    let length = |field: &&str| field.chars().count();
    let odd_signs =
        |field: &&str| field.chars().filter(|&sign| Symbol::Char(sign).value().is_none()).count();
    let is_small = |field: &&str| {
        length(field) == Shape::Four.cell_count()
            && field.chars().all(|sign| Symbol::Char(sign).fits(Shape::Four))
    };
    // Sixteen fields of sixteen are the rows of one 16×16.
    let small = if fields.clone().count() <= 2 { fields.clone().find(is_small) } else { None };
    fields
        .clone()
        .find(|field| length(field) >= LONG_RUN && odd_signs(field) <= MOST_ODD_SIGNS)
        .or(small)
}

/// Fields that may be empty, as in a spreadsheet or a table.
fn delimited(line: &str) -> Option<(Vec<Symbol>, Style)> {
    if let Some(symbols) = one_cell_each(line.split('\t'), FEWEST_TABBED_FIELDS) {
        return Some((symbols, Style::Tabbed));
    }
    let barred = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    // In `|9|8|||||6|` the outer bars are no frame: they follow and precede an empty cell.
    let is_side = |text: &str| Shape::with_side(text.split('|').count()).is_some();
    let barred = barred.filter(|inner| line.contains(' ') || is_side(inner) || !is_side(line));
    let symbols = one_cell_each(line.split(';'), FEWEST_FIELDS)
        .or_else(|| one_cell_each(line.split(','), FEWEST_FIELDS))
        .or_else(|| barred.and_then(spaces_as_blanks))
        .or_else(|| one_cell_each(barred.unwrap_or(line).split('|'), FEWEST_FIELDS))?;
    Some((symbols, Style::Separated))
}

/// Cells with spaces between them, or between some, or none.
fn spaced(line: &str) -> Option<(Vec<Symbol>, Style)> {
    let tokens = || {
        line.split([' ', '\t', '|', '!', ':', '+', ',', ';', '/']).filter(|token| !token.is_empty())
    };
    // In a short row, `12` is two cells.
    if let Some(symbols) = tokens().map(Symbol::from_token).collect::<Option<Vec<_>>>()
        && symbols.len() >= USUAL_SIDE - 1
    {
        return Some((symbols, Style::Separated));
    }
    let style = if tokens().count() == 1 { Style::Compact } else { Style::Separated };
    if line.contains(" = ") {
        return None;
    }
    if has_word(line) && style == Style::Separated {
        let symbols: Vec<Symbol> = tokens().map(Symbol::from_field).collect();
        let words = symbols.iter().filter(|symbol| matches!(symbol, Symbol::Junk(_))).count();
        return (symbols.len() >= USUAL_SIDE && words == 1).then_some((symbols, style));
    }
    if has_word(line) && !is_mistyped_row(line.trim()) {
        return None;
    }
    Some((tokens().flat_map(chars).collect(), style))
}

/// Figures and blanks that letters have got into. A name with a number in it starts with its word.
fn is_mistyped_row(run: &str) -> bool {
    const SHORTEST_NAME: usize = 3;
    let is_cell = |&sign: &char| sign.is_ascii_digit() || is_blank_sign(sign);
    let has_blank = run.chars().any(|sign| Symbol::Char(sign).is_blank());
    !run.chars().take(SHORTEST_NAME).all(char::is_alphabetic)
        && has_blank
        && run.chars().filter(is_cell).count() * 2 > run.chars().count()
}

/// A long row may have one field that is no cell, so that the refusal can name its place.
fn one_cell_each<'a>(
    fields: impl Iterator<Item = &'a str>,
    at_least: usize,
) -> Option<Vec<Symbol>> {
    let cell = |field: &str| {
        let field = field.trim();
        let field =
            field.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(field);
        let field = if ["<!-- -->", "&nbsp;"].contains(&field) { "" } else { field };
        Symbol::from_field(&field.replace(',', "."))
    };
    let symbols: Vec<Symbol> = fields.map(cell).collect();
    let junk = symbols.iter().filter(|symbol| matches!(symbol, Symbol::Junk(_))).count();
    // A title alone in a spreadsheet's row is followed by empty cells.
    let is_title = matches!(symbols.first(), Some(Symbol::Junk(_)))
        && symbols[1..].iter().all(|&symbol| symbol == Symbol::NOTHING);
    let most_junk = if symbols.len() >= USUAL_SIDE && !is_title { 1 } else { 0 };
    (symbols.len() >= at_least && junk <= most_junk).then_some(symbols)
}

/// `| 7   6 |       |     6 |`: between evenly spaced bars, every second character is a cell.
fn spaces_as_blanks(between_outer_bars: &str) -> Option<Vec<Symbol>> {
    let boxes: Vec<Vec<char>> =
        between_outer_bars.split('|').map(|part| part.chars().collect()).collect();
    let width = boxes[0].len();
    let is_spaced =
        |part: &Vec<char>| part.len() == width && part.iter().step_by(2).all(|&sign| sign == ' ');
    let cells = boxes.iter().flat_map(|part| part.iter().skip(1).step_by(2));
    (width >= 5 && (2..=4).contains(&boxes.len()) && boxes.iter().all(is_spaced))
        .then(|| cells.copied().map(Symbol::Char).collect())
}
