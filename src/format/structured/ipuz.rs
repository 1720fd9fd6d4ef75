//! ipuz: JSON whose `kind` names the puzzle's type.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::board::Shape;
use crate::format::assemble::to_puzzle;
use crate::format::error::{Cause, Variant};
use crate::format::found::{Found, ReadResult};
use crate::format::symbol::Symbol;

#[derive(Deserialize)]
struct Ipuz {
    kind: Vec<String>,
    puzzle: Vec<Vec<Value>>,
    empty: Option<Value>,
    charset: Option<String>,
    boxes: Option<bool>,
    cages: Option<Vec<IgnoredAny>>,
    zones: Option<Vec<IgnoredAny>>,
    saved: Option<IgnoredAny>,
    solution: Option<IgnoredAny>,
}

pub fn recognises(head: &str) -> bool {
    head.contains("ipuz.org") && head.contains("\"kind\"")
}

pub fn read(text: &str) -> Vec<ReadResult> {
    // Old files are wrapped as `ipuz({...})`.
    let json = text
        .trim_start()
        .strip_prefix("ipuz(")
        .map_or(text, |rest| rest.trim_end_matches([')', ';', '\n', ' ']));
    let documents = serde_json::Deserializer::from_str(json).into_iter::<Ipuz>();
    let read = documents.map(|document| {
        let document = document.map_err(|error| Cause::Malformed("ipuz", error.to_string()))?;
        Ok(Found { line: 1, ..document.puzzle()? })
    });
    read.collect()
}

impl Ipuz {
    fn puzzle(&self) -> Result<Found, Cause> {
        self.check_is_classic()?;
        let side = self.puzzle.len();
        let shape = Shape::with_side(side).ok_or(Cause::Size(side))?;
        if let Some(index) = self.puzzle.iter().position(|row| row.len() != side) {
            return Err(Cause::RowLength {
                row: index + 1,
                found: self.puzzle[index].len(),
                shape,
            });
        }
        let symbols: Vec<Symbol> =
            self.puzzle.iter().flatten().map(|cell| self.symbol(cell)).collect();
        let mut found = to_puzzle(shape, &symbols)?;
        found.remarks.entries = self.saved.is_some();
        found.remarks.solution = self.solution.is_some();
        Ok(found)
    }

    /// A variant lists the plain kind as well, so that alone proves nothing.
    fn check_is_classic(&self) -> Result<(), Cause> {
        let has =
            |list: &Option<Vec<IgnoredAny>>| list.as_ref().is_some_and(|list| !list.is_empty());
        let variant = if let Some(named) = self.kind.iter().find_map(|kind| Variant::named_in(kind))
        {
            named
        } else if has(&self.cages) {
            Variant::Killer
        } else if has(&self.zones) {
            Variant::Jigsaw
        } else if self.boxes == Some(false) {
            Variant::LatinSquare
        } else if self.kind.iter().any(|kind| kind.contains("/sudoku")) {
            return Ok(());
        } else {
            Variant::NotSudoku
        };
        Err(Cause::Variant(variant))
    }

    fn symbol(&self, cell: &Value) -> Symbol {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let given = text(if cell.is_object() { &cell["given"] } else { cell });
        let blank = self.empty.as_ref().map_or("0".into(), text);
        if given == blank {
            return Symbol::BLANK;
        }
        // A word's letters, unlike `0-F` or `A-P`, only have their order in the charset to go by.
        let word = self.charset.as_ref().filter(|charset| !charset.chars().is_sorted());
        let position = word.and_then(|word| word.chars().position(|sign| given.chars().eq([sign])));
        let symbol = match position {
            Some(index) => Some(Symbol::from_number(index as u32 + 1)),
            None => Symbol::from_token(&given),
        };
        symbol.unwrap_or(Symbol::Junk(given.chars().next().unwrap_or(' ')))
    }
}
