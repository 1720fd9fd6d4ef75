//! The codes of sudoku.coach: `SCv7_32_`, and then base 32 of zlib of JSON.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Deserialize;

use crate::board::Shape;
use crate::format::assemble::from_cells;
use crate::format::error::{Cause, Variant};
use crate::format::found::Found;
use crate::format::limits::MOST_UNPACKED_PER_BYTE;
use crate::format::symbol::{Symbol, chars};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    grid_size: Option<usize>,
    given_digits: Option<String>,
    user_digits: Option<String>,
    /// Each cell's region. Absent for the usual boxes, and empty for none.
    regions: Option<Vec<Option<i32>>>,
    given_constraints: Option<Vec<Constraint>>,
}

#[derive(Deserialize)]
struct Constraint {
    #[serde(rename = "type")]
    kind: String,
}

/// `None` if the word has no code in it.
pub fn read(word: &str) -> Option<Result<Found, Cause>> {
    let (_, rest) = word.split_once("SCv")?;
    match rest.strip_prefix("7_32_") {
        Some(packed) => Some(unpack(packed).and_then(|state| state.puzzle())),
        None => matches!(rest.as_bytes(), [b'0'..=b'9', b'_', ..])
            .then_some(Err(Cause::OtherFormat("a sudoku.coach code older or newer than SCv7"))),
    }
}

fn unpack(packed: &str) -> Result<State, Cause> {
    let code = packed.split(|sign: char| !sign.is_ascii_alphanumeric()).next().unwrap_or(packed);
    let alphabet = base32::Alphabet::Rfc4648Hex { padding: false };
    let zlib = base32::decode(alphabet, &code.to_ascii_uppercase()).ok_or(Cause::DamagedLink)?;
    match decompress_to_vec_zlib_with_limit(&zlib, code.len() * MOST_UNPACKED_PER_BYTE) {
        Ok(json) => serde_json::from_slice(&json).map_err(|_| Cause::DamagedLink),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Cause::UnpacksTooLarge),
        Err(_) => Err(Cause::DamagedLink),
    }
}

impl State {
    fn puzzle(&self) -> Result<Found, Cause> {
        let mut rules = self.given_constraints.iter().flatten().map(|rule| rule.kind.as_str());
        if let Some(rule) = rules.find(|kind| !kind.starts_with("cosmetic")) {
            let named =
                if rule == "cage" { Some(Variant::Killer) } else { Variant::named_in(rule) };
            return Err(Cause::Variant(named.unwrap_or(Variant::ExtraRules)));
        }
        let digits = self.given_digits.as_deref().unwrap_or_default();
        let side = self.grid_size.unwrap_or(digits.len().isqrt());
        let shape = Shape::with_side(side).ok_or(Cause::Size(side))?;
        self.check_regions(shape)?;
        let symbols =
            if digits.is_empty() { vec![Symbol::BLANK; shape.cell_count()] } else { chars(digits) };
        let mut found = from_cells(&symbols)?;
        let entries = chars(self.user_digits.as_deref().unwrap_or_default());
        found.remarks.entries = entries.iter().any(|symbol| !symbol.is_blank());
        Ok(found)
    }

    fn check_regions(&self, shape: Shape) -> Result<(), Cause> {
        let Some(regions) = &self.regions else { return Ok(()) };
        let height = shape.box_width();
        let width = shape.box_height();
        if regions.is_empty() {
            Err(Cause::Variant(Variant::LatinSquare))
        } else if are_boxes(regions, shape.box_height(), shape.box_width()) {
            Ok(())
        } else if are_boxes(regions, height, width) {
            Err(Cause::OtherBoxes { height, width, shape })
        } else {
            Err(Cause::Variant(Variant::Jigsaw))
        }
    }
}

/// Whether the regions are boxes of this size, however they are numbered.
fn are_boxes(regions: &[Option<i32>], height: usize, width: usize) -> bool {
    let side = height * width;
    let corner = |cell: usize| cell / side / height * height * side + cell % side / width * width;
    let corners = || (0..side * side).filter(|&cell| corner(cell) == cell);
    regions.len() == side * side
        && (0..regions.len()).all(|cell| regions[cell] == regions[corner(cell)])
        && corners().all(|a| corners().all(|b| a == b || regions[a] != regions[b]))
}
