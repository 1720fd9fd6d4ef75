//! ipuz: JSON whose `kind` names the puzzle's type.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use strum::VariantArray;

use super::line_counter::LineCounter;
use crate::board::{Digit, Shape};
use crate::format::alphabet::Alphabet;
use crate::format::assemble::to_puzzle;
use crate::format::error::{Cause, Variant};
use crate::format::found::{Found, ReadResult, at_line};
use crate::format::limits::{MOST_AT_ONCE, MOST_DOCUMENT_BYTES};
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

pub fn read(text: &str, first_line: usize) -> Vec<ReadResult> {
    // Old files are wrapped as `ipuz({...})`.
    let json = text
        .trim_start()
        .strip_prefix("ipuz(")
        .map_or(text, |rest| rest.trim_end_matches([')', ';', '\n', ' ']));
    let malformed = |error: serde_json::Error| Cause::Malformed("ipuz", error.to_string());
    let mut lines = LineCounter::new(json, first_line);
    let mut results = Vec::new();
    // Each document is measured before it is held in memory.
    let mut documents = serde_json::Deserializer::from_str(json).into_iter::<IgnoredAny>();
    let mut start = 0;
    while let Some(skipped) = documents.next() {
        let end = documents.byte_offset();
        let document = skipped.map_err(malformed).and_then(|_| {
            if end - start > MOST_DOCUMENT_BYTES {
                return Err(Cause::FormatTooLarge { name: "ipuz", most_bytes: MOST_DOCUMENT_BYTES });
            }
            if results.len() == MOST_AT_ONCE {
                return Err(Cause::TooManyAtOnce);
            }
            serde_json::from_str::<Ipuz>(&json[start..end]).map_err(malformed)
        });
        let line = lines.at(json.len() - json[start..].trim_start().len());
        match document {
            Ok(document) => results.push(at_line(line, document.puzzle())),
            Err(cause) => {
                results.push(Err(cause.at_line(line)));
                break;
            }
        }
        start = end;
    }
    results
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
        let blank = self.empty.as_ref().map_or("0".into(), text);
        let word = self.word(side);
        let symbols: Vec<Symbol> =
            self.puzzle.iter().flatten().map(|cell| symbol(cell, &blank, &word)).collect();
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

    /// The charset, unless it is a usual alphabet. A word's letters only have their order to go by.
    fn word(&self, side: usize) -> Vec<char> {
        let signs: Vec<char> =
            self.charset.iter().flat_map(|signs| signs.chars()).take(side + 1).collect();
        let is_start_of = |alphabet: &Alphabet| {
            let mut places = signs.iter().enumerate();
            places.all(|(index, &sign)| alphabet.digit(sign).map(Digit::index) == Some(index))
        };
        // A usual alphabet may list its blank too.
        let is_usual =
            Alphabet::VARIANTS.iter().any(is_start_of) || signs.len() != side && signs.is_sorted();
        if is_usual { Vec::new() } else { signs }
    }
}

fn symbol(cell: &Value, blank: &str, word: &[char]) -> Symbol {
    let given = text(if cell.is_object() { &cell["given"] } else { cell });
    if given == blank {
        return Symbol::BLANK;
    }
    match word.iter().position(|&sign| given.chars().eq([sign])) {
        Some(index) => Symbol::from_number(index as u32 + 1),
        None => Symbol::from_field(&given),
    }
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
