//! OpenSudoku: XML with a `game` element for each puzzle.

use super::assemble::from_cells;
use super::error::Cause;
use super::literal::DEEPEST;
use super::symbol::{Symbol, chars};
use super::{Found, Read};

pub fn recognises(head: &str) -> bool {
    head.contains("<opensudoku")
}

pub fn read(text: &str) -> Vec<Read> {
    if depth(text) > DEEPEST {
        return vec![Err(Cause::TooDeep.into())];
    }
    let document = match roxmltree::Document::parse(text.trim_start()) {
        Ok(document) => document,
        Err(error) => return vec![Err(Cause::Malformed("OpenSudoku", error.to_string()).into())],
    };
    let source = document.input_text().as_bytes();
    let (mut line, mut counted) = (1, 0);
    let games = document.descendants().filter(|node| node.has_tag_name("game"));
    games
        .map(|game| {
            line +=
                source[counted..game.range().start].iter().filter(|&&byte| byte == b'\n').count();
            counted = game.range().start;
            let read = from_cells(&symbols(game.attribute("data").unwrap_or_default()));
            read.map(|found| Found { line, ..found }).map_err(|cause| cause.at_line(line))
        })
        .collect()
}

/// How deep the elements go, found before the parser spends stack on them.
fn depth(text: &str) -> usize {
    let depths = text.split('<').skip(1).scan(0_usize, |depth, tag| {
        let is_empty_element = tag.split('>').next().is_some_and(|inside| {
            inside.ends_with('/') && inside.matches(['"', '\'']).count() % 2 == 0
        });
        match tag.as_bytes().first() {
            Some(b'/') => *depth = depth.saturating_sub(1),
            Some(b'?' | b'!') => {}
            _ => *depth += usize::from(!is_empty_element),
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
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
