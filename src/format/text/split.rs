//! What one line of text is, and the cells in it.

use crate::board::{Grid, Shape};
use crate::format::error::Cause;
use crate::format::line::{read_cells, read_clean_nine};
use crate::format::symbol::Symbol;

pub enum Line {
    /// A whole puzzle.
    Puzzle(Result<Grid, Cause>),
    Row(Row),
    /// A title or a note, which ends a grid.
    Prose,
    /// An empty line, which may be inside a grid or after one.
    Gap,
    /// A border or a comment.
    Decoration,
}

pub struct Row {
    /// Its line in the text, from 1.
    pub line: usize,
    pub symbols: Vec<Symbol>,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// One character a cell, with nothing between them.
    Compact,
    /// Split at tabs. Some programs leave out the empty cells at the end.
    Tabbed,
    Separated,
}

/// A run of cells this long is meant as a whole puzzle, whatever else is on its line.
pub const LONG_RUN: usize = 30;

pub fn classify(number: usize, line: &str) -> Line {
    if let Some(grid) = read_clean_nine(line) {
        return Line::Puzzle(Ok(grid));
    }
    let line = plain_signs(line);
    let content = line.split('#').next().unwrap_or_default();
    let content = content.split(" //").next().unwrap_or_default();
    if line.trim_matches(' ').is_empty() {
        return Line::Gap;
    }
    if content.trim_matches(' ').is_empty() || content.starts_with("//") || is_border(content) {
        return Line::Decoration;
    }

    let (symbols, style) = match puzzle_field(content) {
        Some(field) => (field.chars().map(Symbol::Char).collect(), Style::Compact),
        None if has_word(content) => return Line::Prose,
        None => split_row(content),
    };
    let row = Row { line: number, symbols, style };
    match Shape::with_cell_count(row.symbols.len()) {
        // Sixteen cells may also be a row of a 16×16: only the neighbouring lines can tell.
        Some(Shape::Four) | None => Line::Row(row),
        Some(_) if row.is_filler() => Line::Decoration,
        Some(_) => Line::Puzzle(read_cells(&row.symbols)),
    }
}

impl Row {
    /// Whether this could be a border or padding as well as a row of blanks.
    pub fn is_filler(&self) -> bool {
        self.symbols.iter().all(|symbol| matches!(symbol, Symbol::Char(' ' | '-' | '_' | '*')))
    }
}

/// Undoes what word processors, East Asian keyboards and box drawing do to the signs of a grid.
fn plain_signs(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    for sign in line.chars() {
        match sign {
            '…' => plain.push_str("..."),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '"' | '\'' | '“' | '”' | '‘' | '’' | '`' =>
                {}
            '\u{ff01}'..='\u{ff5e}' => plain.extend(char::from_u32(u32::from(sign) - 0xfee0)),
            '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            '!' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('='),
            _ if sign.is_whitespace() && sign != '\t' => plain.push(' '),
            _ => plain.push(sign),
        }
    }
    plain
}

/// A line of drawing that cannot be a row of blanks, such as `+---+---+` or `|:-:|:-:|`.
fn is_border(line: &str) -> bool {
    let only = |signs: &str| line.chars().all(|sign| signs.contains(sign) || " \t|".contains(sign));
    let is_dotted_row = line.matches('.').count() > line.matches('-').count();
    only("-=+:.*~_")
        && (line.contains(['=', '+', ':', '~'])
            || line.contains('-') && !only("-") && !is_dotted_row)
}

/// The first field that is a whole puzzle; failing that, the first that is nearly one.
fn puzzle_field(line: &str) -> Option<&str> {
    let fields = || line.split([' ', '\t', ',', ';', ':', '|']).filter(|field| !has_word(field));
    let length = |field: &str| field.chars().count();
    let is_drawn = |field: &str| field.chars().all(|sign| "-_*".contains(sign));
    let is_small = |field: &str| {
        length(field) == 16 && field.chars().all(|sign| Symbol::Char(sign).fits(Shape::Four))
    };

    let whole = fields()
        .find(|field| length(field) > 16 && Shape::with_cell_count(length(field)).is_some());
    let is_mostly_cells = |field: &str| {
        field.chars().filter(|&sign| Symbol::Char(sign).value().is_none()).count() <= 2
    };
    let long = || fields().find(|field| length(field) >= LONG_RUN && is_mostly_cells(field));
    // Sixteen fields of sixteen are the rows of one 16×16.
    let small = || {
        fields()
            .find(|field| is_small(field))
            .filter(|_| fields().filter(|field| length(field) == 16).count() <= 2)
    };
    whole.or_else(long).or_else(small).filter(|field| !is_drawn(field))
}

/// Letters are digits on large boards and are typed for figures by mistake, so a word needs more
/// than letters: one that no board uses, or the look of a name.
fn has_word(text: &str) -> bool {
    text.split(|sign: char| !sign.is_alphabetic()).any(|run| {
        let mut rest = run.chars().skip(1);
        let is_foreign = |letter: char| !matches!(letter.to_ascii_uppercase(), 'A'..='P' | 'X');
        let is_name = run.len() > 2
            && run.starts_with(|first: char| first.is_uppercase())
            && rest.clone().all(|letter| letter.is_lowercase() && letter != 'x');
        rest.next().is_some() && run.chars().any(is_foreign) || is_name
    })
}

fn split_row(line: &str) -> (Vec<Symbol>, Style) {
    if let Some(symbols) = one_cell_each(line.split('\t'), 2) {
        return (symbols, Style::Tabbed);
    }
    let barred = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    // In `|9|8|||||6|` the outer bars are no frame: they follow and precede an empty cell.
    let is_side = |text: &str| Shape::with_side(text.split('|').count()).is_some();
    let barred = barred.filter(|inner| line.contains(' ') || is_side(inner) || !is_side(line));
    let fields = one_cell_each(line.split(','), 4)
        .or_else(|| one_cell_each(line.split(';'), 4))
        .or_else(|| barred.and_then(spaces_as_blanks))
        .or_else(|| one_cell_each(barred.unwrap_or(line).split('|'), 4));
    if let Some(symbols) = fields {
        return (symbols, Style::Separated);
    }

    let tokens = || line.split([' ', '\t', '|', ',', ';', '/']).filter(|token| !token.is_empty());
    // In a short row, `12` is two cells.
    match one_cell_each(tokens(), 8) {
        Some(symbols) => (symbols, Style::Separated),
        None => (
            tokens().flat_map(str::chars).map(Symbol::Char).collect(),
            if tokens().count() == 1 { Style::Compact } else { Style::Separated },
        ),
    }
}

fn one_cell_each<'a>(
    fields: impl Iterator<Item = &'a str>,
    at_least: usize,
) -> Option<Vec<Symbol>> {
    let cell = |field: &str| {
        let field = field.trim();
        let unbolded = field.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
        Symbol::from_token(unbolded.unwrap_or(field))
    };
    fields.map(cell).collect::<Option<Vec<_>>>().filter(|symbols| symbols.len() >= at_least)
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
