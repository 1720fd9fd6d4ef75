//! Grids that list each cell's candidates. A cell with one is taken as a clue.

use crate::board::Shape;
use crate::format::symbol::Symbol;

const SIDE: usize = Shape::Nine.side();

/// Nine groups of ascending digits. Forum posts put signs before some, and `.sdx` a `u` before an entry.
pub fn row(line: &str) -> Option<Vec<Symbol>> {
    // A table of a large board has numbers such as 12 among its empty fields.
    if line.matches(['\t', '|']).count() >= Shape::Twelve.side() - 1 {
        return None;
    }
    let groups = || line.split([' ', '\t', '|', ':']).filter(|group| !group.is_empty());
    let symbol = |group: &str| {
        let digits = group
            .trim_start_matches(|sign: char| sign.is_ascii_alphabetic() || "*#@+".contains(sign));
        let digits: Vec<u8> = digits.bytes().filter(|sign| !b"-+*#{}()".contains(sign)).collect();
        let is_marks = digits.iter().all(|digit| (b'1'..=b'9').contains(digit))
            && digits.is_sorted_by(|a, b| a < b);
        if !is_marks {
            return None;
        }
        match digits[..] {
            [] => None,
            [_] if group.starts_with('u') => Some(Symbol::Entry),
            [_] if group.starts_with(['{', '(']) => Some(Symbol::Marks),
            [only] => Some(Symbol::Char(only.into())),
            _ => Some(Symbol::Marks),
        }
    };
    let symbols: Vec<Symbol> = groups().map(symbol).collect::<Option<_>>()?;
    // A row that is one short or over is still a row, to be refused by its number.
    let lists = symbols.iter().filter(|symbol| symbol.is_blank()).count();
    (symbols.len() == SIDE && lists > 0 || symbols.len().abs_diff(SIDE) <= 1 && lists > 1)
        .then_some(symbols)
}

/// 729 characters: nine for each cell, with each digit in its own place or blanked out.
pub fn positional(text: &str) -> Option<Vec<Symbol>> {
    let symbol = |group: &[u8]| {
        let is_in_place = |(&sign, digit): (&u8, u8)| sign == digit || matches!(sign, b'.' | b'0');
        if !group.iter().zip(b'1'..).all(is_in_place) {
            return None;
        }
        let mut digits = group.iter().filter(|sign| (b'1'..=b'9').contains(sign));
        match (digits.next(), digits.next()) {
            (Some(&only), None) => Some(Symbol::Char(only.into())),
            _ => Some(Symbol::Marks),
        }
    };
    text.as_bytes().chunks(SIDE).map(symbol).collect()
}
