//! What f-puzzles data shows to a person and does not state as a rule: drawings, shading and rule text.

use serde_json::Value;

use super::constraints::is_rule;
use super::fields::{digit, is_unset, items};
use super::named_lines;
use crate::board::{Grid, Shape};
use crate::rules::{Constraint, DrawingKind, Unread};

pub const DRAWINGS: [(&str, DrawingKind); 5] = [
    ("line", DrawingKind::Line),
    ("circle", DrawingKind::Circle),
    ("rectangle", DrawingKind::Rectangle),
    ("text", DrawingKind::Text),
    ("cage", DrawingKind::Cage),
];

/// The rules that editors also draw as a plain line, for programs that lack their keys.
const DRAWN_AS_LINES: [&str; 3] = ["renban", "whispers", "regionsumline"];

/// Also gives the rules that drawn lines were found to stand for.
pub fn read(document: &Value, shape: Shape) -> (Unread, Vec<Constraint>) {
    let notes = items(&document["cage"]).iter().filter_map(note);
    let in_notes = notes.filter(|(name, _)| name.eq_ignore_ascii_case("rules"));
    let texts = document["ruleset"].as_str().into_iter().chain(in_notes.map(|(_, text)| text));
    let rule_text = Vec::from_iter(texts).join("\n");
    let solution = solution(document, shape);

    let unexplained = |key: &str| -> Vec<&Value> {
        let is_explained = |drawing: &Value| {
            key == "cage" && (note(drawing).is_some() || is_fog(drawing))
                || repeats_a_rule(drawing, document)
        };
        items(&document[key]).iter().filter(|drawing| !is_explained(drawing)).collect()
    };
    let named = named_lines::read(&unexplained("line"), &rule_text, solution, document, shape);
    let drawings =
        DRAWINGS.into_iter().filter(|&(_, kind)| kind != DrawingKind::Line || named.is_none());
    let counts = drawings.map(|(key, kind)| (kind, unexplained(key).len()));
    let cells = items(&document["grid"]).iter().flat_map(items);
    let shaded = (DrawingKind::ShadedCell, cells.filter(|cell| is_shaded(cell)).count());
    (Unread::new(&rule_text, counts.chain([shaded]), solution), named.unwrap_or_default())
}

fn repeats_a_rule(drawing: &Value, document: &Value) -> bool {
    let has = |key: &str| is_rule(key) && !is_unset(&document[key]);
    if let Some(name) = drawing["fromConstraint"].as_str() {
        // It is the rule's title, such as "German Whispers".
        let name = name.to_lowercase().replace(' ', "");
        return has(&name) || DRAWN_AS_LINES.iter().any(|key| name.contains(key) && has(key));
    }
    let is_marked = ["isNewConstraint", "isLLConstraint"].iter().any(|key| drawing[key] == true);
    let is_path_of = |key: &&str| {
        items(&document[key]).iter().take(1000).any(|rule| rule["lines"] == drawing["lines"])
    };
    is_marked && DRAWN_AS_LINES.iter().any(is_path_of)
}

/// A cage whose value reads `name: text` carries that text, and is not drawn.
fn note(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let is_name = name.len() > 2 && name.chars().all(|sign| sign.is_ascii_alphabetic());
    is_name.then_some((name, text.trim()))
}

fn is_fog(cage: &Value) -> bool {
    let value = cage["value"].as_str().unwrap_or_default();
    ["FOW", "FOGLIGHT"].iter().any(|fog| value.eq_ignore_ascii_case(fog))
}

fn is_shaded(cell: &Value) -> bool {
    let is_colour = |colour: &Value| {
        !is_unset(colour)
            && *colour != 0
            && !colour.as_str().is_some_and(|name| name.eq_ignore_ascii_case("#ffffff"))
    };
    is_colour(&cell["c"]) || items(&cell["cArray"]).iter().any(is_colour)
}

/// `None` unless every digit of it is known.
fn solution(document: &Value, shape: Shape) -> Option<Grid> {
    let values =
        Some(items(&document["solution"])).filter(|all| all.len() == shape.cell_count())?;
    let mut grid = Grid::empty(shape);
    for (cell, value) in shape.cells().zip(values) {
        grid.set(cell, Some(digit(value, shape).ok()?));
    }
    Some(grid)
}
