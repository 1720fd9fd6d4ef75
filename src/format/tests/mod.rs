mod conversing;
mod damage;
mod fpuzzles;
mod iss;
mod limits;
mod literals;
mod properties;
mod samples;
mod tables;
mod text;
mod variants;

use super::*;
use crate::testing::{MISTYPED, SOLUTION, TEXTBOOK, grid};

/// The line form of each puzzle, and the message of each refusal.
fn outcomes(text: &str) -> Vec<String> {
    read(text).map(outcome).collect()
}

fn outcome(item: Result<Found, ReadError>) -> String {
    item.map_or_else(|error| error.to_string(), |found| found.sheet.grid.to_string())
}

fn rows_of(line: &str, separator: &str) -> String {
    Format::Rows.write(&grid(line)).replace(' ', separator)
}

fn coach_link(json: &str) -> String {
    let zlib = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    let code = base32::encode(base32::Alphabet::Rfc4648HexLower { padding: false }, &zlib);
    format!("https://sudoku.coach/en/solver/SCv7_32_{code}")
}
