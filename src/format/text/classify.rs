//! What one line of a text is, judged without its neighbours.

use super::fields::{fields, has_word, is_meant_as_puzzle};
use super::plain_signs::plain_signs;
use super::{pencil_marks, split_row, whole};
use crate::format::assemble::from_cells;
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
    /// A border or a comment.
    Decoration,
}

pub fn classify(number: usize, line: &str) -> LineKind {
    let placed = |result| at_line(number, result);
    if line.len() > LONGEST_ORDINARY_LINE {
        return LineKind::Puzzles(whole::read_long(line).map(placed).collect());
    }
    let is_assignment = split_row::assigns_a_row(line);
    let line = plain_signs(line);
    if line.trim_matches(' ').is_empty() {
        return LineKind::Gap;
    }
    if is_comment(line.trim_start()) {
        return pencil_marks::row(&line).map_or(LineKind::Decoration, |symbols| {
            LineKind::Row(Row::new(number, symbols, Style::Separated))
        });
    }
    if let Some(result) = one_line::read(&line) {
        return LineKind::Puzzles(vec![placed(result)]);
    }
    if let Some(symbols) = pencil_marks::row(&line) {
        return LineKind::Row(Row::new(number, symbols, Style::Separated));
    }

    let mut content = line.as_str();
    for comment in [" #", " //", "\t# "] {
        content = content.split_once(comment).map_or(content, |(before, _)| before);
    }
    // R prints its column labels as `[,1] [,2]`.
    if split_row::is_border(content) || content.trim_start().starts_with("[,1]") {
        return LineKind::Decoration;
    }
    let results: Vec<ReadResult> = whole::read(content).into_iter().map(placed).collect();
    if !results.is_empty() {
        return LineKind::Puzzles(results);
    }
    let cells = match content.split_once('=') {
        Some((_, value)) if is_assignment => value,
        _ => content,
    };
    if let Some(field) = fields(cells).find(|field| has_word(field) && is_meant_as_puzzle(field))
        && !one_line::has_link(cells)
    {
        return LineKind::Puzzles(vec![placed(from_cells(&chars(field)))]);
    }
    match split_row::split(number, cells) {
        None => LineKind::Prose,
        Some(row) if row.is_whole_puzzle() => LineKind::Puzzles(vec![row.as_puzzle()]),
        Some(row) => LineKind::Row(row),
    }
}

/// Not a link's fragment, nor a spreadsheet's `#N/A` in the first cell of a row.
fn is_comment(line: &str) -> bool {
    let is_error_cell = line.split_once([',', ';', '\t']).is_some_and(|(first, _)| {
        first.len() > 3 && !first.contains(|sign: char| sign == ' ' || sign.is_lowercase())
    });
    line.starts_with("//") || line.starts_with('#') && !line.starts_with("#p=") && !is_error_cell
}
