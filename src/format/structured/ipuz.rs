//! ipuz: JSON whose `kind` names the puzzle's type.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use strum::VariantArray;

use super::ipuz_rules::IpuzRules;
use super::json_documents;
use crate::board::{Digit, Shape};
use crate::format::alphabet::Alphabet;
use crate::format::assemble::to_puzzle;
use crate::format::error::Cause;
use crate::format::found::{Found, ReadResult};
use crate::format::symbol::Symbol;

#[derive(Deserialize)]
struct Ipuz {
    puzzle: Vec<Vec<Value>>,
    empty: Option<Value>,
    charset: Option<String>,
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
    json_documents::read(json, first_line, "ipuz", |document| {
        let malformed = |error: serde_json::Error| Cause::Malformed("ipuz", error.to_string());
        let rules: IpuzRules = serde_json::from_str(document).map_err(malformed)?;
        rules.check_is_sudoku()?;
        let found = serde_json::from_str::<Ipuz>(document).map_err(malformed)?.clues()?;
        let shape = found.grid().shape();
        found.with_rules(rules.rules(shape)?)
    })
}

impl Ipuz {
    fn clues(&self) -> Result<Found, Cause> {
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
