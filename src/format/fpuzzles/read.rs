//! Reading f-puzzles' JSON.

use serde_json::Value;

use super::fields::{NAME, digit, is_unset, items, list, malformed, number};
use super::{constraints, unread};
use crate::board::{Grid, Shape};
use crate::format::error::{Cause, excerpt};
use crate::format::found::Found;
use crate::format::layout::{fold_windows, labelled_regions};
use crate::format::limits::MOST_DOCUMENT_BYTES;
use crate::rules::{Constraint, Regions, Rules};

/// The keys that state no rule and are no drawing. Fog hides clues, and leaves the answer as it is.
const OTHER_KEYS: [&str; 12] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "fogofwar",
    "foglight",
];
const PLAYERS_MARKS: [&str; 2] = ["centerPencilMarks", "cornerPencilMarks"];

/// Whether JSON that starts so has a size, and a grid whose cells are objects.
pub fn recognises(head: &str) -> bool {
    let has_objects = |(_, rest): (&str, &str)| {
        rest.chars().filter(|sign| !sign.is_whitespace()).take(4).eq(":[[{".chars())
    };
    head.split_once("\"grid\"").is_some_and(has_objects) && head.contains("\"size\"")
}

pub fn read(json: &str) -> Result<Found, Cause> {
    if json.len() > MOST_DOCUMENT_BYTES {
        return Err(Cause::FormatTooLarge { name: NAME, most_bytes: MOST_DOCUMENT_BYTES });
    }
    let document: Value =
        serde_json::from_str(json).map_err(|error| malformed(error.to_string()))?;
    let side = number(&document["size"])?.ok_or_else(|| malformed("it has no size".into()))?;
    let shape = Shape::with_side(side).ok_or(Cause::Size(side))?;
    check_keys(&document)?;
    let cells = cells(&document["grid"], shape)?;

    let mut constraints = constraints::read(&document, shape)?;
    let mut clues = Grid::empty(shape);
    let mut has_entries = false;
    for (cell, content) in shape.cells().zip(&cells) {
        let has_value = !is_unset(&content["value"]) && content["value"] != 0;
        if has_value && content["given"] == true {
            clues.set(cell, Some(digit(&content["value"], shape)?));
        } else {
            has_entries |= has_value || PLAYERS_MARKS.iter().any(|key| !is_unset(&content[key]));
        }
        let allowed = list(&content["givenPencilMarks"])?;
        if !allowed.is_empty() {
            let digits = allowed.iter().map(|value| digit(value, shape));
            constraints
                .push(Constraint::Candidates { cell, digits: digits.collect::<Result<_, _>>()? });
        }
    }
    let (unread, drawn) = unread::read(&document, shape);
    constraints.extend(drawn);
    fold_windows(&mut constraints, shape);
    let rules = Rules::new(regions(&cells, shape)?, constraints);
    let mut found = Found::new(clues.into());
    found.remarks.entries = has_entries;
    found.with_rules(rules.with_unread(unread.if_any()))
}

fn check_keys(document: &Value) -> Result<(), Cause> {
    let is_known = |key: &str| {
        constraints::is_rule(key)
            || OTHER_KEYS.contains(&key)
            || unread::DRAWINGS.iter().any(|&(own, _)| own == key)
    };
    let mut fields = document.as_object().into_iter().flatten();
    match fields.find(|(key, value)| !is_known(key) && !is_unset(value)) {
        Some((key, _)) => Err(Cause::UnknownRule(excerpt(key))),
        None => Ok(()),
    }
}

/// In reading order.
fn cells(grid: &Value, shape: Shape) -> Result<Vec<&Value>, Cause> {
    let rows = items(grid);
    if rows.len() != shape.side() {
        return Err(Cause::RowCount { found: rows.len(), shape });
    }
    if let Some(index) = rows.iter().position(|row| items(row).len() != shape.side()) {
        return Err(Cause::RowLength { row: index + 1, found: items(&rows[index]).len(), shape });
    }
    let cells: Vec<&Value> = rows.iter().flat_map(items).collect();
    if !cells.iter().all(|cell| cell.is_object()) {
        return Err(malformed("a cell of the grid is not an object".into()));
    }
    Ok(cells)
}

/// A cell with no `region` is in its box, and one whose `region` is null is in none.
fn regions(cells: &[&Value], shape: Shape) -> Result<Regions, Cause> {
    let label = |(cell, content): (_, &&Value)| match content.get("region") {
        None => Ok(Some(shape.box_of(cell).index())),
        Some(region) => number(region),
    };
    labelled_regions(shape, shape.cells().zip(cells).map(label).collect::<Result<Vec<_>, _>>()?)
}
