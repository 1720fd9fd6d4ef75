//! OpenSudoku: XML with a `game` element for each puzzle.

use super::line_counter::LineCounter;
use crate::format::assemble::from_cells;
use crate::format::error::Cause;
use crate::format::found::{ReadResult, at_line};
use crate::format::limits::{DEEPEST, MOST_AT_ONCE, MOST_ATTRIBUTES};
use crate::format::symbol::{Symbol, chars};

pub fn recognises(head: &str) -> bool {
    head.contains("<opensudoku")
}

pub fn read(text: &str, first_line: usize) -> Vec<ReadResult> {
    if depth(text) > DEEPEST {
        return vec![Err(Cause::TooDeep.into())];
    }
    if text.matches("xmlns").count() > MOST_ATTRIBUTES || most_attributes(text) > MOST_ATTRIBUTES {
        return vec![Err(Cause::TooManyAttributes.into())];
    }
    let document = match roxmltree::Document::parse(text.trim_start()) {
        Ok(document) => document,
        Err(error) => return vec![Err(Cause::Malformed("OpenSudoku", error.to_string()).into())],
    };
    let skipped = text.len() - document.input_text().len();
    let mut lines = LineCounter::new(text, first_line);
    let games = document.descendants().filter(|node| node.has_tag_name("game"));
    if games.clone().count() > MOST_AT_ONCE {
        return vec![Err(Cause::TooManyAtOnce.into())];
    }
    let read = |game: roxmltree::Node| {
        let data = game.attribute("cells_data").or(game.attribute("data")).unwrap_or_default();
        let found = symbols(data).and_then(|symbols| from_cells(&symbols));
        at_line(lines.at(skipped + game.range().start), found)
    };
    games.map(read).collect()
}

/// At least as many as any element has.
fn most_attributes(text: &str) -> usize {
    text.split('<').map(|tag| tag.matches('=').count()).max().unwrap_or_default()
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

/// Either 81 digits, or `version: N` and then each cell's value, its notes and whether it is editable.
fn symbols(data: &str) -> Result<Vec<Symbol>, Cause> {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return Ok(chars(data.trim()));
    };
    let (version, cells) =
        versioned.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    // Later versions have more kinds of notes.
    let fields_in_a_cell = match version {
        "" | "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(Cause::OtherFormat("an OpenSudoku game of a version after 5")),
    };
    let fields: Vec<&str> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let symbol = |cell: &[&str]| match cell {
        [value, .., "0"] => Symbol::from_field(value),
        ["0", notes @ .., _] if notes.iter().all(|&note| note == "0" || note == "-") => {
            Symbol::BLANK
        }
        _ => Symbol::Entry,
    };
    Ok(fields.chunks_exact(fields_in_a_cell).map(symbol).collect())
}
