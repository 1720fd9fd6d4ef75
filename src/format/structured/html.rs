//! HTML tables, as pages have them and as browsers and spreadsheets put them on the clipboard.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::line_counter::LineCounter;
use crate::format::block::{Block, Part};
use crate::format::error::Cause;
use crate::format::found::ReadResult;
use crate::format::limits::{DEEPEST, MOST_AT_ONCE};
use crate::format::line_reader::Queue;
use crate::format::row::{Row, Style, WIDEST};
use crate::format::symbol::Symbol;
use crate::format::text::TextReader;

/// Cells past this many are not kept, since the row is no grid's whatever they hold.
const MOST_CELLS: usize = 2 * WIDEST;

pub fn recognises(head: &str) -> bool {
    head.trim_start().starts_with('<') && head.to_ascii_lowercase().contains("<table")
}

pub fn read(text: &str, first_line: usize) -> Vec<ReadResult> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    // What is in `style` and `script` is not markup.
    emitter.naively_switch_states(true);
    let mut lines = LineCounter::new(text, first_line);
    let mut page = Page::default();
    for token in Tokenizer::new_with_emitter(text, emitter).flatten() {
        match token {
            Token::StartTag(tag) => page.start(&tag, lines.at(tag.span.start)),
            Token::EndTag(tag) => page.end(&tag.name),
            Token::String(text) => page.take_text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
        if page.tables.len() > DEEPEST {
            return vec![Err(Cause::TooDeep.into())];
        }
    }
    page.finish(first_line)
}

#[derive(Default)]
struct Page {
    /// Those that are open.
    tables: Vec<Table>,
    is_in_script: bool,
    /// The line and the text of the `pre` that is open. Tables may only lay out a page round one.
    preformatted: Option<(usize, String)>,
    results: Vec<ReadResult>,
}

#[derive(Default)]
struct Table {
    rows: Block,
    row_line: usize,
    /// The text of each cell in the row that is open.
    cells: Vec<String>,
    /// The one that is open.
    cell: Option<usize>,
    /// Whether a cell reaches into the rows below, and so moves their cells along.
    has_tall_cell: bool,
    results: Vec<ReadResult>,
}

impl Page {
    fn start(&mut self, tag: &StartTag<usize>, line: usize) {
        let attribute = |name: &str| {
            tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value))
        };
        let span = |name| attribute(name).and_then(|span| span.trim().parse().ok()).unwrap_or(1);
        match (tag.name.as_slice(), self.tables.last_mut()) {
            (b"table", _) => self.tables.push(Table { row_line: line, ..Table::default() }),
            (b"style" | b"script", _) => self.is_in_script = true,
            (b"pre", _) => self.preformatted = Some((line, String::new())),
            (b"tr", Some(table)) => {
                table.end_row();
                table.row_line = line;
            }
            (b"td" | b"th", Some(table)) => {
                table.has_tall_cell |= span("rowspan") > 1;
                table.start_cell(span("colspan"));
            }
            (b"input", Some(table)) if attribute("type").as_deref() != Some("hidden") => {
                table.take_text(&attribute("value").unwrap_or_default());
            }
            _ => {}
        }
    }

    fn end(&mut self, name: &[u8]) {
        match (name, self.tables.last_mut()) {
            (b"table", _) => self.end_table(),
            (b"style" | b"script", _) => self.is_in_script = false,
            (b"pre", _) => self.end_preformatted(),
            (b"td" | b"th", Some(table)) => table.cell = None,
            (b"tr", Some(table)) => table.end_row(),
            _ => {}
        }
    }

    fn take_text(&mut self, text: &str) {
        if self.is_in_script {
            return;
        }
        if let Some((_, preformatted)) = &mut self.preformatted {
            preformatted.push_str(text);
        }
        if let Some(table) = self.tables.last_mut() {
            table.take_text(text);
        }
    }

    fn end_table(&mut self) {
        let Some(mut table) = self.tables.pop() else { return };
        table.end_row();
        table.results.extend(table.rows.finish().into_iter().filter_map(Part::into_item));
        if !table.has_tall_cell {
            self.results.append(&mut table.results);
        }
    }

    fn end_preformatted(&mut self) {
        let Some((first_line, text)) = self.preformatted.take() else { return };
        let mut reader = TextReader::new(None);
        let mut found = Queue::new();
        for (number, line) in (first_line..).zip(text.lines()) {
            reader.take_line(number, line, &mut found);
            if found.len() + self.results.len() > MOST_AT_ONCE {
                break;
            }
        }
        reader.end_block(&mut found);
        self.results.extend(found);
    }

    fn finish(mut self, first_line: usize) -> Vec<ReadResult> {
        while !self.tables.is_empty() {
            self.end_table();
        }
        if self.results.is_empty() {
            self.results.push(Err(Cause::TableIsNoGrid.at_line(first_line)));
        }
        self.results
    }
}

impl Table {
    /// Excel writes empty cells in a row as one wide cell.
    fn start_cell(&mut self, columns: usize) {
        let index = self.cells.len();
        self.cell = (index < MOST_CELLS).then_some(index);
        self.cells.resize(MOST_CELLS.min(index.saturating_add(columns.max(1))), String::new());
    }

    fn take_text(&mut self, text: &str) {
        if let Some(index) = self.cell {
            let is_seen = |sign: &char| !sign.is_whitespace() && *sign != '\u{200b}';
            self.cells[index].extend(text.chars().filter(is_seen));
        }
    }

    fn end_row(&mut self) {
        self.cell = None;
        let symbols: Vec<Symbol> =
            self.cells.drain(..).map(|cell| Symbol::from_field(&cell)).collect();
        // A heading, or a row of some other table, has more words than figures.
        let words = symbols.iter().filter(|symbol| matches!(symbol, Symbol::Junk(_))).count();
        let filled = symbols.iter().filter(|&&symbol| symbol != Symbol::NOTHING).count();
        let is_words = words > 0 && words * 2 > filled;
        let parts = if is_words {
            self.rows.finish()
        } else if symbols.is_empty() {
            Vec::new()
        } else {
            self.rows.push(Row::new(self.row_line, symbols, Style::Separated))
        };
        self.results.extend(parts.into_iter().filter_map(Part::into_item));
    }
}
