//! The values in f-puzzles' JSON. Its writers disagree on types, so a number may be a string.

use serde_json::Value;

use crate::board::{Cell, Digit, DigitSet, Shape};
use crate::format::error::{Cause, excerpt};
use crate::rules::Slant;

pub const NAME: &str = "f-puzzles data";

pub fn malformed(why: String) -> Cause {
    Cause::Malformed(NAME, why)
}

/// Whether a value says nothing, as an absent key does.
pub fn is_unset(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(is_on) => !is_on,
        Value::Number(_) => false,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
    }
}

/// Empty for anything but a list.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// As [`items`], where passing over another type would lose a rule.
pub fn list(value: &Value) -> Result<&[Value], Cause> {
    if value.is_array() || is_unset(value) { Ok(items(value)) } else { Err(not_a("list", value)) }
}

pub fn not_a(what: &str, value: &Value) -> Cause {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    malformed(format!("\"{}\" is not a {what}", excerpt(&text)))
}

/// `None` if there is no value.
pub fn number<T: TryFrom<u64>>(value: &Value) -> Result<Option<T>, Cause> {
    if is_unset(value) {
        return Ok(None);
    }
    let number = value.as_u64().or_else(|| value.as_str()?.trim().parse().ok());
    let fitting = number.and_then(|number| T::try_from(number).ok());
    fitting.map(Some).ok_or_else(|| not_a("number that fits there", value))
}

pub fn digit(value: &Value, shape: Shape) -> Result<Digit, Cause> {
    let digit = number(value)?.and_then(Digit::new).filter(|&digit| shape.digits().contains(digit));
    digit.ok_or_else(|| not_a(&format!("digit of a {shape}"), value))
}

/// The row and the column in `R1C1`. They count from 1, so 0 is the margin.
pub fn place(value: &Value) -> Result<(isize, isize), Cause> {
    let parsed = || {
        let (row, column) = value.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some((row.parse::<u8>().ok()?.into(), column.parse::<u8>().ok()?.into()))
    };
    parsed().ok_or_else(|| not_a("cell", value))
}

/// `None` in the margin.
pub fn cell_in((row, column): (isize, isize), shape: Shape) -> Option<Cell> {
    let index = |counted_from_one: isize| usize::try_from(counted_from_one - 1).ok();
    Cell::at(index(row)?, index(column)?).filter(|&cell| shape.has(cell))
}

pub fn cell(value: &Value, shape: Shape) -> Result<Cell, Cause> {
    cell_in(place(value)?, shape).ok_or_else(|| not_a(&format!("cell of a {shape}"), value))
}

pub fn cells(value: &Value, shape: Shape) -> Result<Vec<Cell>, Cause> {
    list(value)?.iter().map(|item| cell(item, shape)).collect()
}

pub fn direction(slant: Slant) -> &'static str {
    match slant {
        Slant::DownRight => "DR",
        Slant::DownLeft => "DL",
        Slant::UpLeft => "UL",
        Slant::UpRight => "UR",
    }
}

/// The digits of an odd cell, or of an even one.
pub fn parity(is_odd: bool, shape: Shape) -> DigitSet {
    shape.digits().iter().filter(|digit| (digit.value() % 2 == 1) == is_odd).collect()
}
