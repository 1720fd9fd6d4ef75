//! HoDoKu's library line: `:technique:candidates:grid:...`, where `+` marks a player's entry.

use crate::format::assemble::from_cells;
use crate::format::error::Cause;
use crate::format::found::Found;
use crate::format::symbol::Symbol;

pub fn read(line: &str) -> Option<Result<Found, Cause>> {
    let fields: Vec<&str> = line.trim().strip_prefix(':')?.split(':').collect();
    let [technique, _, grid, _, _, ..] = fields[..] else { return None };
    let mut signs = grid.chars();
    let symbols = std::iter::from_fn(|| match signs.next()? {
        '+' => signs.next().map(|_| Symbol::Entry),
        sign => Some(Symbol::Char(sign)),
    });
    technique
        .starts_with(|first: char| first.is_ascii_digit())
        .then(|| from_cells(&symbols.collect::<Vec<_>>()))
}
