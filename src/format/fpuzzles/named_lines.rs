//! Renbans and German whispers that are only drawn, as f-puzzles long had no key for them.

use serde_json::Value;

use super::fields::{cells, is_unset, items};
use crate::board::{Cell, Grid, Shape};
use crate::rules::{Constraint, MOST_CONSTRAINTS, Regions, Rules};

/// With any of these words in the rule text, a line may be of another kind.
const OTHER_KINDS: [&str; 10] = [
    "dutch",
    "region sum",
    "equal sum",
    "same sum",
    "modular",
    "entrop",
    "nabner",
    "zipper",
    "parity",
    "non-consecutive",
];

/// What the lines stand for, if they look alike, the rule text names just one kind that has no key of its
/// own, and the setter's answer agrees. The rule text is still shown unless that answer is the only one.
pub fn read(
    lines: &[&Value],
    rule_text: &str,
    solution: Option<Grid>,
    document: &Value,
    shape: Shape,
) -> Option<Vec<Constraint>> {
    let text = rule_text.to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let colour = &lines.first()?["outlineC"];
    if says(&OTHER_KINDS) || lines.iter().any(|line| line["outlineC"] != *colour) {
        return None;
    }
    let names_renban = says(&["renban"]) || says(&["consecutive"]) && says(&["any order"]);
    let names_whisper = shape == Shape::Nine && says(&["german whisper", "differ by at least 5"]);
    let constraint: fn(Vec<Cell>) -> Constraint = match (
        names_renban && is_unset(&document["renban"]),
        names_whisper && is_unset(&document["whispers"]),
    ) {
        (true, false) => Constraint::Renban,
        (false, true) => |line| Constraint::Whisper { line, gap: 5 },
        _ => return None,
    };
    let paths = lines.iter().flat_map(|line| items(&line["lines"]));
    let paths: Vec<_> = paths.map(|path| cells(path, shape).ok()).collect::<Option<_>>()?;
    let constraints =
        Vec::from_iter(paths.into_iter().filter(|path| path.len() > 1).map(constraint));
    let rules = Rules::new(Regions::Jigsaw(Vec::new()), constraints.clone());
    let agrees = constraints.len() <= MOST_CONSTRAINTS
        && solution.is_none_or(|solution| rules.breaches(&solution).is_empty());
    agrees.then_some(constraints)
}
