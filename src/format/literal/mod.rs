//! Program literals: nested lists in any common language. Nothing is evaluated.
//!
//! A list of cells is a row, or a whole puzzle if it is long enough. A list of rows is a grid.

mod r_matrix;
mod tokens;

use std::mem;

use super::assemble::from_cells;
use super::block::{Block, Part};
use super::error::Cause;
use super::found::{Found, ReadResult, at_line};
use super::limits::{DEEPEST, MOST_AT_ONCE};
use super::line_reader::Queue;
use super::row::{LONG_RUN, Row, Style, WIDEST};
use super::symbol::Symbol;
use super::text::{LineKind, classify, is_meant_as_puzzle};
use super::triples;
use crate::board::{Cell, Shape};
use r_matrix::Function;
use tokens::{Token, tokens};

const SHORTEST_ROW: usize = Shape::Four.side();
/// The characters in a quoted cell, as in `"16"`.
const LONGEST_CELL: usize = 2;

/// A list that is open.
#[derive(Default)]
struct List {
    line: usize,
    /// Its key in the list round it.
    key: Option<Key>,
    /// At most a board's worth; `length` counts them all.
    cells: Vec<(Option<Key>, Symbol)>,
    length: usize,
    length_at_semicolon: usize,
    rows: Block,
    has_rows: bool,
    /// The lists of three figures in it, which may each be a clue.
    triples: Vec<Row>,
    /// Whether it has had a puzzle as one string, so that a short string is a damaged one.
    has_puzzles: bool,
    function: Function,
    last_row_key: Option<i64>,
    /// What was read last, which a following `=>` or `:` makes a key.
    pending: Option<Pending>,
    next_key: Option<Key>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Index(i64),
    Name,
}

enum Pending {
    Bare(String),
    Text(String),
}

#[derive(Default)]
pub struct LiteralReader {
    /// The text outside any bracket, where rows printed one to a line gather.
    outside: List,
    open: Vec<List>,
    in_comment: bool,
    /// What the next bracket belongs to.
    function: Function,
    /// Whether the line that is being read has closed a row or a grid.
    has_closed_cells: bool,
}

impl LiteralReader {
    /// Returns whether the line is part of a list. Brackets round words do not make it so.
    pub fn take_line(&mut self, number: usize, line: &str, found: &mut Queue) -> bool {
        let was_in_a_list = self.is_in_a_list();
        let mut is_taken = self.holds_cells();
        let before = found.len();
        self.has_closed_cells = false;
        let mut in_comment = self.in_comment;
        let code = if was_in_a_list { without_prompt(line) } else { line };
        // A list of cells that the next line's list interrupts has lost its closing bracket.
        if !self.in_comment
            && code.trim_start().starts_with('[')
            && self.open.last().is_some_and(|list| {
                list.length >= SHORTEST_ROW && list.holds_cells() && !list.has_rows
            })
        {
            self.close(number, found);
        }
        for token in tokens(code, &mut in_comment) {
            is_taken |= was_in_a_list && matches!(token, Token::Text(_));
            self.take_token(number, token, found);
            let is_too_deep = self.open.len() > DEEPEST;
            if is_too_deep || found.len() - before > MOST_AT_ONCE {
                let cause = if is_too_deep { Cause::TooDeep } else { Cause::TooManyAtOnce };
                found.push_back(Err(cause.at_line(number)));
                self.open.clear();
                break;
            }
        }
        self.in_comment = in_comment;
        self.innermost().push_pending(number, found);
        // A bracket that a title leaves open must not swallow the grid below.
        self.open.pop_if(|list| list.line == number && list.has_words());
        is_taken || self.has_closed_cells || self.holds_cells() || found.len() > before
    }

    /// An empty line ends a grid whose rows are lists with no bracket round them all.
    pub fn take_gap(&mut self, found: &mut Queue) {
        found.extend(items(self.outside.rows.end_piece()));
    }

    /// A copy that missed the last bracket is still all there, and one cut short is refused for that.
    #[inline]
    pub fn finish(&mut self, found: &mut Queue) {
        while let Some(list) = self.open.last() {
            self.close(list.line, found);
        }
        if !self.outside.rows.is_empty() || !self.outside.triples.is_empty() {
            found.extend(items(self.outside.rows.finish()));
            found.extend(triples::read(&mem::take(&mut self.outside.triples)));
        }
    }

    fn holds_cells(&self) -> bool {
        self.open.iter().any(|list| list.has_rows)
            || self.open.last().is_some_and(List::holds_cells)
    }

    pub fn is_in_a_list(&self) -> bool {
        !self.open.is_empty()
    }

    fn innermost(&mut self) -> &mut List {
        self.open.last_mut().unwrap_or(&mut self.outside)
    }

    fn take_token(&mut self, line: usize, token: Token, found: &mut Queue) {
        if let Token::Call(name) = token {
            self.function = Function::named(name);
            return;
        }
        let function = mem::take(&mut self.function);
        let is_inside = !self.open.is_empty();
        let list = self.innermost();
        if token == Token::Assign {
            let key =
                list.pending.take().map(|(Pending::Bare(key) | Pending::Text(key))| key.parse());
            list.next_key = Some(key.and_then(Result::ok).map_or(Key::Name, Key::Index));
            return;
        }
        list.push_pending(line, found);
        match token {
            Token::Bare(word) if is_inside => {
                list.function.take_argument(word);
                list.pending = Some(Pending::Bare(word.into()));
            }
            Token::Text(text) if is_inside => list.pending = Some(Pending::Text(text.into())),
            Token::Semicolon => {
                if list.length >= SHORTEST_ROW && list.length > list.length_at_semicolon + 1 {
                    list.end_row(line, found);
                } else if list.length == triples::WIDTH && list.length_at_semicolon == 0 {
                    let symbols = list.take_cells();
                    list.push_triple(line, symbols);
                }
                list.length_at_semicolon = list.length;
            }
            Token::Open => {
                let key = list.next_key.take();
                let key = if is_inside { key } else { None };
                self.open.push(List { line, key, function, ..List::default() });
            }
            Token::Close => self.close(line, found),
            _ => {}
        }
    }

    fn close(&mut self, line: usize, found: &mut Queue) {
        let Some(mut list) = self.open.pop() else { return };
        if !list.triples.is_empty() && list.length == triples::WIDTH {
            let symbols = list.take_cells();
            list.push_triple(line, symbols);
        }
        found.extend(triples::read(&list.triples));
        let is_transposed = self.innermost().function.is_transpose();
        found.extend(list.function.matrix(is_transposed));
        if list.has_rows {
            self.has_closed_cells = true;
            if list.length >= SHORTEST_ROW {
                list.end_row(line, found);
            }
            // As in `grid.append([5, 3, 0])`.
            match list.rows.take_only_row() {
                Some(row) => self.innermost().push_row(list.key, row, found),
                None => found.extend(items(list.rows.finish())),
            }
            return;
        }
        let length = list.length;
        let symbols = list.take_cells();
        // As in `Some(5)` and `np.int64(5)`.
        if let [only] = symbols[..] {
            self.innermost().push_cell(list.key, only);
            return;
        }
        if length == triples::WIDTH {
            self.has_closed_cells |= self.innermost().push_triple(list.line, symbols);
            return;
        }
        if length < SHORTEST_ROW || has_many_words(&symbols) {
            return;
        }
        self.has_closed_cells = true;
        let is_vector = list.function.is_vector() && Shape::with_cell_count(length).is_some();
        if is_vector && self.innermost().function.take_vector(list.line, &symbols) {
            return;
        }
        if length < LONG_RUN {
            let row = Row::new(list.line, symbols, Style::Separated);
            self.innermost().push_row(list.key, row, found);
        } else if length <= Cell::SLOTS {
            let result = from_cells(&symbols).map(|puzzle| Found { is_laid_out: true, ..puzzle });
            found.push_back(at_line(list.line, result));
        } else {
            let cause = Cause::CellCount { found: length, shape: Shape::Sixteen };
            found.push_back(Err(cause.at_line(list.line)));
        }
    }
}

impl List {
    fn has_words(&self) -> bool {
        !self.holds_cells()
            && self
                .cells
                .iter()
                .any(|(_, symbol)| matches!(symbol, Symbol::Junk(_) | Symbol::Number(_)))
    }

    fn holds_cells(&self) -> bool {
        let is_cell = |symbol| !matches!(symbol, Symbol::Junk(_) | Symbol::Number(100..));
        let cells = self.cells.iter().filter(|&&(_, symbol)| is_cell(symbol)).count();
        self.has_rows || !self.triples.is_empty() || cells > 1 && cells * 4 > self.cells.len() * 3
    }

    /// Returns whether the symbols are figures. There is no room for more triples than a board has cells.
    fn push_triple(&mut self, line: usize, symbols: Vec<Symbol>) -> bool {
        let are_figures = symbols.iter().all(|symbol| symbol.is_char(char::is_ascii_digit));
        if are_figures && self.triples.len() <= Cell::SLOTS {
            self.triples.push(Row::new(line, symbols, Style::Separated));
        }
        are_figures
    }

    /// Takes what was read last as an item, now that it is known to be no key.
    fn push_pending(&mut self, line: usize, found: &mut Queue) {
        let Some(pending) = self.pending.take() else { return };
        let key = self.next_key.take();
        match pending {
            Pending::Bare(word) => self.push_cell(key, bare_symbol(&word)),
            Pending::Text(text) if text.trim().chars().count() <= LONGEST_CELL => {
                self.push_cell(key, bare_symbol(text.trim()));
            }
            Pending::Text(text) => match classify(line, &text) {
                LineKind::Puzzles(results) if key == Some(Key::Name) => {
                    for result in results {
                        match result {
                            Ok(puzzle) => {
                                found.push_back(Ok(Found { is_laid_out: true, ..puzzle }));
                            }
                            // A field may be a hash or an address that only looks like a puzzle.
                            Err(_) if !text.contains(['.', '0']) => {}
                            Err(refusal) => found.push_back(Err(refusal)),
                        }
                    }
                }
                LineKind::Puzzles(results) => {
                    self.has_puzzles = true;
                    found.extend(results);
                }
                LineKind::Row(row) if row.width() >= LONG_RUN => {
                    if !row.is_filler() && (key != Some(Key::Name) || is_meant_as_puzzle(&text)) {
                        found.push_back(row.as_puzzle());
                    }
                }
                LineKind::Row(row)
                    if self.has_puzzles
                        && key.is_none()
                        && row.width() != WIDEST
                        && row.looks_like_cells() =>
                {
                    found.push_back(Err(Cause::BadLine.at_line(line)));
                }
                LineKind::Row(row) if key != Some(Key::Name) || row.width() == WIDEST => {
                    self.push_row(key, row, found);
                }
                _ => self.push_cell(key, bare_symbol(text.trim())),
            },
        }
    }

    fn push_cell(&mut self, key: Option<Key>, symbol: Symbol) {
        // A named field, such as `dtype=int8` or `"size": 9`, is not a cell.
        if key != Some(Key::Name) {
            self.length += 1;
            if self.length <= Cell::SLOTS {
                self.cells.push((key, symbol));
            }
        }
    }

    fn take_cells(&mut self) -> Vec<Symbol> {
        let mut cells = mem::take(&mut self.cells);
        self.length = 0;
        if cells.iter().all(|(key, _)| key.is_some()) {
            cells.sort_by_key(|&(key, _)| key);
        }
        cells.into_iter().map(|(_, symbol)| symbol).collect()
    }

    fn end_row(&mut self, line: usize, found: &mut Queue) {
        let symbols = self.take_cells();
        if !has_many_words(&symbols) {
            self.push_row(None, Row::new(line, symbols, Style::Separated), found);
        }
    }

    fn push_row(&mut self, key: Option<Key>, row: Row, found: &mut Queue) {
        if let Some(Key::Index(index)) = key {
            if self.last_row_key.is_some_and(|last| last.checked_add(1) != Some(index)) {
                found.push_back(Err(Cause::KeysOutOfOrder.at_line(row.line)));
            }
            self.last_row_key = Some(index);
        }
        self.has_rows = true;
        self.length = 0;
        self.cells.clear();
        found.extend(items(self.rows.push(row)));
    }
}

/// A lone short list is the code's own.
fn items(parts: Vec<Part>) -> impl Iterator<Item = ReadResult> {
    parts.into_iter().filter_map(Part::into_item)
}

/// Python's prompts for a line that goes on, which would otherwise start a MATLAB comment.
fn without_prompt(line: &str) -> &str {
    let start = line.trim_start();
    start.strip_prefix("...: ").or(start.strip_prefix("... ")).unwrap_or(line)
}

fn bare_symbol(word: &str) -> Symbol {
    // As in `5u8`, `5_i32` and `5L`.
    let without_suffix =
        word.split(['u', 'i', 'f', 'L', '_', 'U']).next().and_then(Symbol::from_numeral);
    let after_module = word.rsplit('.').next().filter(|name| name.starts_with(char::is_alphabetic));
    match without_suffix.or(Symbol::from_token(after_module.unwrap_or(word))) {
        Some(Symbol::NOTHING) => Symbol::BLANK,
        symbol => symbol.unwrap_or(Symbol::Junk(word.chars().next().unwrap_or(' '))),
    }
}

/// Code and prose have brackets too. A list is theirs if a quarter of it is words.
fn has_many_words(symbols: &[Symbol]) -> bool {
    symbols.iter().filter(|symbol| matches!(symbol, Symbol::Junk(_))).count() * 4 >= symbols.len()
}
