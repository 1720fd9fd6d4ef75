//! OpenSudoku: XML with a `game` element for each puzzle.

use crate::format::assemble::from_cells;
use crate::format::error::Cause;
use crate::format::found::{ReadResult, at_line};
use crate::format::limits::DEEPEST;
use crate::format::symbol::{Symbol, chars};

pub fn recognises(head: &str) -> bool {
    head.contains("<opensudoku")
}

pub fn read(text: &str) -> Vec<ReadResult> {
    if depth(text) > DEEPEST {
        return vec![Err(Cause::TooDeep.into())];
    }
    let document = match roxmltree::Document::parse(text.trim_start()) {
        Ok(document) => document,
        Err(error) => return vec![Err(Cause::Malformed("OpenSudoku", error.to_string()).into())],
    };
    let source = document.input_text().as_bytes();
    let mut results = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    for game in document.descendants().filter(|node| node.has_tag_name("game")) {
        let start = game.range().start;
        line += source[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        counted = start;
        let symbols = symbols(game.attribute("data").unwrap_or_default());
        results.push(at_line(line, from_cells(&symbols)));
    }
    results
}

/// How deep the elements go, found before the parser spends stack on them.
fn depth(text: &str) -> usize {
    let mut depth: usize = 0;
    let mut deepest = 0;
    for tag in text.split('<').skip(1) {
        let is_empty_element = tag.split('>').next().is_some_and(|inside| {
            inside.ends_with('/') && inside.matches(['"', '\'']).count() % 2 == 0
        });
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !is_empty_element {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// Either 81 digits, or `version: N` and then `value|notes|editable|` for each cell.
fn symbols(data: &str) -> Vec<Symbol> {
    let Some(versioned) = data.trim().strip_prefix("version:") else { return chars(data.trim()) };
    let cells =
        versioned.trim_start().split_once(char::is_whitespace).map_or("", |(_, cells)| cells);
    let fields: Vec<&str> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let symbol = |cell: &[&str]| match cell {
        [value, _, "0"] => Symbol::from_token(value).unwrap_or(Symbol::Junk('|')),
        ["0", "0" | "-", _] => Symbol::BLANK,
        _ => Symbol::Entry,
    };
    fields.chunks_exact(3).map(symbol).collect()
}
