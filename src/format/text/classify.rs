//! What one line of a text is, judged without its neighbours.

use super::fields::{self, fields, has_scattered_blanks, has_word};
use super::plain_signs::plain_signs;
use super::{own_blank, pencil_marks, split_row, whole, wrapping};
use crate::format::assemble::from_cells;
use crate::format::error::Cause;
use crate::format::found::{ReadResult, at_line};
use crate::format::one_line;
use crate::format::row::{Row, Style};
use crate::format::symbol::chars;

/// Longer than any row or link.
const LONGEST_ORDINARY_LINE: usize = 8192;

pub enum LineKind {
    Puzzles(Vec<ReadResult>),
    Row(Row),
    /// A title or a note, which ends a grid.
    Prose,
    /// An empty line, which may be inside a grid or after one.
    Gap,
    /// Like an empty line, but never an empty row.
    Comment,
    Border,
}

pub fn classify(number: usize, line: &str) -> LineKind {
    let placed = |result| at_line(number, result);
    if line.len() > LONGEST_ORDINARY_LINE {
        return LineKind::Puzzles(whole::read_long(line).map(placed).collect());
    }
    let is_assignment = split_row::assigns_a_row(line);
    let is_latex_rule = ["\\hline", "\\cline", "\\Xhline"]
        .iter()
        .any(|rule| line.trim_start().starts_with(rule) && !line.contains('&'));
    let plain = plain_signs(line);
    let line = wrapping::unwrapped(&plain);
    if line.trim_matches(' ').is_empty() {
        return LineKind::Gap;
    }
    if let Some(row) = own_blank::row(number, &line).or(own_blank::row_with_spaces(number, &line)) {
        return row_or_puzzle(row);
    }
    let marks =
        || pencil_marks::row(&line).map(|symbols| Row::new(number, symbols, Style::Separated));
    if is_comment(line.trim_start()) {
        return marks().map_or(LineKind::Comment, LineKind::Row);
    }
    let packed = one_line::read(&line);
    if !packed.is_empty() {
        return LineKind::Puzzles(packed.into_iter().map(placed).collect());
    }
    if let Some(row) = marks() {
        return LineKind::Row(row);
    }

    let mut content = &*line;
    for comment in [" #", " //", "\t# "] {
        content = content.split_once(comment).map_or(content, |(before, _)| before);
    }
    // R prints its column labels as `[,1] [,2]`.
    if is_latex_rule || split_row::is_border(content) || content.trim_start().starts_with("[,1]") {
        return LineKind::Border;
    }
    let results = whole::read(content);
    let has_puzzle = results.iter().flatten().any(|found| !found.grid().is_full());
    if !has_puzzle && fields::has_rounded_number(content) {
        return LineKind::Puzzles(vec![placed(Err(Cause::RoundedNumber))]);
    }
    if !results.is_empty() {
        return LineKind::Puzzles(results.into_iter().map(placed).collect());
    }
    let cells = match content.split_once('=') {
        Some((_, value)) if is_assignment => value,
        _ => content,
    };
    split_row::split(number, cells).map_or_else(|| words_or_fault(number, cells), row_or_puzzle)
}

fn row_or_puzzle(row: Row) -> LineKind {
    if row.is_whole_puzzle() {
        LineKind::Puzzles(vec![row.as_puzzle()])
    } else {
        LineKind::Row(row)
    }
}

/// Words do not make a line a title if a run of cells stands among them.
fn words_or_fault(number: usize, line: &str) -> LineKind {
    let is_link = one_line::link_without_puzzle(line).is_some();
    let Some(field) = fields(line).find(|field| !is_link && has_scattered_blanks(field)) else {
        return LineKind::Prose;
    };
    // What is left of a longer line may have the length of a small puzzle.
    let cause = from_cells(&chars(field)).err().filter(|_| has_word(field));
    LineKind::Puzzles(vec![Err(cause.unwrap_or(Cause::BadLine).at_line(number))])
}

/// Not a link's fragment, nor a spreadsheet's `#N/A` in the first cell of a row.
fn is_comment(line: &str) -> bool {
    let is_error_cell = line.split_once([',', ';', '\t']).is_some_and(|(first, _)| {
        first.len() > 3 && !first.contains(|sign: char| sign == ' ' || sign.is_lowercase())
    });
    line.starts_with("//") || line.starts_with('#') && !line.starts_with("#p=") && !is_error_cell
}
