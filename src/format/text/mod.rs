//! Puzzles in free text: one on a line, or as a grid of rows among titles, borders and comments.

mod hodoku;
mod link;
mod pencil_marks;
mod row;
mod solo;
mod strays;
mod whole;

use super::block::{Block, Row, Style};
use super::error::{Cause, Variant};
use super::line::read_clean_nine;
use super::reader::{LineReader, Queue};
use super::{Found, Read};
use strays::Strays;

/// A reader of one-line forms. `None` means that the line is not its kind.
type OneLine = fn(&str) -> Option<Result<Found, Cause>>;

const ONE_LINE_FORMS: [OneLine; 3] = [solo::read, link::read, hodoku::read];

/// Longer than any row or link.
const LONGEST_ORDINARY_LINE: usize = 8192;

pub enum Line {
    Puzzles(Vec<Read>),
    Row(Row),
    /// A title or a note, which ends a grid.
    Prose,
    /// An empty line, which may be inside a grid or after one.
    Gap,
    /// A border or a comment.
    Decoration,
}

pub fn classify(number: usize, line: &str) -> Line {
    let placed = |read: Result<Found, Cause>| {
        read.map(|found| Found { line: number, ..found }).map_err(|cause| cause.at_line(number))
    };
    if line.len() > LONGEST_ORDINARY_LINE {
        return Line::Puzzles(whole::read_long(line).map(placed).collect());
    }
    let is_assignment = row::assigns_a_row(line);
    let line = row::plain_signs(line);
    if line.trim_matches(' ').is_empty() {
        return Line::Gap;
    }
    if is_comment(line.trim_start()) {
        return pencil_marks::row(&line).map_or(Line::Decoration, |symbols| {
            Line::Row(Row::new(number, symbols, Style::Separated))
        });
    }
    if let Some(read) = ONE_LINE_FORMS.iter().find_map(|read| read(&line)) {
        return Line::Puzzles(vec![placed(read)]);
    }
    if let Some(symbols) = pencil_marks::row(&line) {
        return Line::Row(Row::new(number, symbols, Style::Separated));
    }

    let content = [" #", " //", "\t# "]
        .iter()
        .fold(&line[..], |content, start| content.split(start).next().unwrap_or(content));
    // R prints its column labels as `[,1] [,2]`.
    if row::is_border(content) || content.trim_start().starts_with("[,1]") {
        return Line::Decoration;
    }
    let reads: Vec<Read> = whole::read(content).into_iter().map(placed).collect();
    if !reads.is_empty() {
        return Line::Puzzles(reads);
    }
    let cells =
        content.split_once('=').filter(|_| is_assignment).map_or(content, |(_, value)| value);
    match row::split(number, cells) {
        None => Line::Prose,
        Some(row) if row.is_whole_puzzle() => Line::Puzzles(vec![row.as_puzzle()]),
        Some(row) => Line::Row(row),
    }
}

/// Not a link's fragment, nor a spreadsheet's `#N/A` in the first cell of a row.
fn is_comment(line: &str) -> bool {
    let is_error_cell = line.split_once([',', ';', '\t']).is_some_and(|(first, _)| {
        first.len() > 3 && !first.contains(|sign: char| sign == ' ' || sign.is_lowercase())
    });
    line.starts_with("//") || line.starts_with('#') && !line.starts_with("#p=") && !is_error_cell
}

pub struct TextReader {
    block: Block,
    /// The comment or quotation sign that every line starts with.
    margin: Option<&'static str>,
    section: Section,
    strays: Strays,
    /// What a title has said that the next grid is.
    variant: Option<Variant>,
    /// Whether a header has named a column of solutions.
    has_solution_column: bool,
    if_nothing: Cause,
}

/// The parts of a `.sdk` file.
#[derive(PartialEq)]
enum Section {
    None,
    Puzzle,
    Other,
}

impl TextReader {
    pub fn new(head: &str) -> Self {
        let lines =
            || head.lines().map(str::trim).filter(|line| !["", "/*", "/**", "*/"].contains(line));
        // A star may be a blank, unless the grid is framed.
        let margin = ["#", "//", ";", ">", "*"].into_iter().find(|&sign| {
            let is_margin = |rest: &str| {
                rest.is_empty()
                    || rest.starts_with(' ')
                        && (sign != "*" || rest.trim_start().starts_with(['|', '+']))
            };
            lines().count() >= 4
                && lines().all(|line| line.strip_prefix(sign).is_some_and(is_margin))
        });
        Self {
            block: Block::default(),
            margin,
            section: Section::None,
            strays: Strays::default(),
            variant: None,
            has_solution_column: false,
            if_nothing: Cause::Empty,
        }
    }

    pub fn end_block(&mut self, found: &mut Queue) {
        let grids = self.block.finish();
        self.deliver(grids, found);
    }

    fn deliver(&mut self, reads: Vec<Read>, found: &mut Queue) {
        let variant = self.variant.take_if(|_| !reads.is_empty());
        found.extend(reads.into_iter().map(|read| match (read, variant) {
            (Ok(puzzle), Some(variant)) => Err(Cause::Variant(variant).at_line(puzzle.line)),
            (read, _) => read,
        }));
    }

    /// Notes where a saved game's own record begins, and returns whether the line is part of that.
    fn is_progress(&mut self, line: &str, found: &mut Queue) -> bool {
        let line = line.trim();
        let heading = line
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
            .filter(|name| name.chars().all(char::is_alphabetic));
        // Simple Sudoku lists entries as `I067`, and removed candidates as `E00001`.
        let is_move = matches!((line.as_bytes(), line.len()), ([b'I', rest @ ..], 4) | ([b'E', rest @ ..], 6) if rest.iter().all(u8::is_ascii_digit));
        match heading.map(str::to_ascii_lowercase).as_deref() {
            Some("puzzle") => self.section = Section::Puzzle,
            Some(name) if name == "state" || self.section != Section::None => {
                self.section = Section::Other
            }
            _ => {}
        }
        let is_progress =
            is_move && self.block.usual_width() != line.len() || self.section == Section::Other;
        if is_progress {
            self.end_block(found);
            if let Some(Ok(puzzle)) = found.back_mut() {
                puzzle.remarks.entries = true;
            }
        }
        is_progress
    }
}

impl LineReader for TextReader {
    fn take_line(&mut self, number: usize, line: &str, found: &mut Queue) {
        if self.block.is_empty()
            && self.variant.is_none()
            && let Some(grid) = read_clean_nine(line)
        {
            found.extend(self.strays.puzzle(number, &grid));
            return found.push_back(Ok(Found { line: number, ..Found::new(grid.into()) }));
        }
        let line =
            self.margin.and_then(|sign| line.trim_start().strip_prefix(sign)).unwrap_or(line);
        if self.if_nothing == Cause::Empty && !line.trim().is_empty() {
            self.if_nothing = Cause::NoPuzzle;
        }
        if self.is_progress(line, found) {
            return;
        }
        match classify(number, line) {
            Line::Puzzles(mut reads) => {
                let before = found.len();
                self.end_block(found);
                let is_unexplained = found.len() == before;
                if let Some(Ok(first)) = reads.first() {
                    found.extend(
                        self.strays.puzzle(number, &first.sheet.grid).filter(|_| is_unexplained),
                    );
                }
                if let [Ok(only)] = &reads[..]
                    && self.has_solution_column
                    && only.sheet.grid.is_full()
                {
                    reads = vec![Err(Cause::OnlySolution.at_line(number))];
                }
                self.deliver(reads, found);
            }
            Line::Prose => {
                self.strays.other(number, line);
                self.end_block(found);
                let is_solutions = |name: &str| {
                    name.trim_matches([' ', '"']).to_lowercase().trim_end_matches('s') == "solution"
                };
                self.has_solution_column |= line.contains([',', ';', '\t'])
                    && line.split([',', ';', '\t']).any(is_solutions);
                if link::is_in(line) {
                    self.if_nothing = Cause::LinkWithoutPuzzle;
                } else {
                    self.variant = self.variant.or(Variant::in_title(line));
                }
            }
            // The grid stays open, in case a saved game's moves follow.
            Line::Gap => self.block.push_gap(number),
            Line::Decoration => {}
            Line::Row(mut row) => {
                self.strays.other(number, line);
                if self.section == Section::Puzzle {
                    row.style = Style::Separated;
                }
                let grids = self.block.push(row);
                self.deliver(grids, found);
            }
        }
    }

    fn finish(&mut self, found: &mut Queue) -> Cause {
        self.end_block(found);
        self.if_nothing.clone()
    }
}
