//! The keys of f-puzzles that state rules.

use serde_json::Value;

use super::fields::{
    cell, cell_in, cells, digit, direction, is_unset, list, malformed, not_a, number, parity, place,
};
use crate::board::{Cell, CellSet, House, HouseKind, Shape};
use crate::format::error::{Cause, excerpt};
use crate::rules::{Constraint, Diagonal, Relation, Slant};

/// Reads one item of a key's list.
type ReadItem = fn(&Value, Shape) -> Result<Vec<Constraint>, Cause>;

/// The keys that are on or off.
pub const SWITCHES: [(&str, Constraint); 6] = [
    ("diagonal+", Constraint::Diagonal(Diagonal::Rising)),
    ("diagonal-", Constraint::Diagonal(Diagonal::Falling)),
    ("antiknight", Constraint::AntiKnight),
    ("antiking", Constraint::AntiKing),
    ("disjointgroups", Constraint::DisjointGroups),
    ("nonconsecutive", Constraint::NonConsecutive),
];

/// The keys that hold lists.
const LISTS: [(&str, ReadItem); 21] = [
    ("killercage", cage),
    ("extraregion", |item, shape| {
        Ok(vec![Constraint::ExtraRegion(CellSet::from_iter(cells(&item["cells"], shape)?))])
    }),
    ("thermometer", |item, shape| lines(item, shape, Constraint::Thermometer)),
    ("palindrome", |item, shape| lines(item, shape, Constraint::Palindrome)),
    ("betweenline", |item, shape| lines(item, shape, Constraint::Between)),
    ("renban", |item, shape| lines(item, shape, Constraint::Renban)),
    ("regionsumline", |item, shape| lines(item, shape, Constraint::RegionSumLine)),
    ("whispers", |item, shape| {
        let gap = number(&item["value"])?.unwrap_or(shape.side().div_ceil(2) as u8);
        lines(item, shape, |line| Constraint::Whisper { line, gap })
    }),
    ("arrow", arrow),
    ("difference", |item, shape| {
        mark(item, shape, number(&item["value"])?.map_or(Relation::WHITE_DOT, Relation::Difference))
    }),
    ("ratio", |item, shape| {
        mark(item, shape, number(&item["value"])?.map_or(Relation::BLACK_DOT, Relation::Ratio))
    }),
    ("xv", |item, shape| match item["value"].as_str() {
        Some("X" | "x") => mark(item, shape, Relation::X),
        Some("V" | "v") => mark(item, shape, Relation::V),
        _ => Err(not_a("V or an X", &item["value"])),
    }),
    ("odd", |item, shape| odd_or_even(item, shape, true)),
    ("even", |item, shape| odd_or_even(item, shape, false)),
    ("minimum", |item, shape| Ok(vec![Constraint::Minimum(cell(&item["cell"], shape)?)])),
    ("maximum", |item, shape| Ok(vec![Constraint::Maximum(cell(&item["cell"], shape)?)])),
    ("quadruple", quadruple),
    ("clone", clone),
    ("littlekillersum", little_killer),
    ("sandwichsum", sandwich),
    ("negative", |item, _| match item.as_str() {
        Some("ratio") => Ok(vec![Constraint::AllBlackDots]),
        Some("xv") => Ok(vec![Constraint::AllXv]),
        // This only hides clues during play.
        Some("foglight") => Ok(Vec::new()),
        other => Err(Cause::UnknownRule(format!("negative {}", excerpt(other.unwrap_or(""))))),
    }),
];

pub fn is_rule(key: &str) -> bool {
    SWITCHES.iter().any(|(own, _)| *own == key) || LISTS.iter().any(|(own, _)| *own == key)
}

pub fn read(document: &Value, shape: Shape) -> Result<Vec<Constraint>, Cause> {
    let mut constraints = Vec::new();
    for (key, read_item) in LISTS {
        for item in list(&document[key])? {
            constraints.extend(read_item(item, shape)?);
        }
    }
    // Among dots, "non-consecutive" means that every white one is given.
    let has_dots = constraints.iter().any(|constraint| match constraint {
        Constraint::Pair { relation, .. } => relation.is_dot(),
        other => *other == Constraint::AllBlackDots,
    });
    for (_, constraint) in SWITCHES.into_iter().filter(|(key, _)| !is_unset(&document[key])) {
        let spares_dots = has_dots && constraint == Constraint::NonConsecutive;
        constraints.push(if spares_dots { Constraint::AllWhiteDots } else { constraint });
    }
    Ok(constraints)
}

fn cage(item: &Value, shape: Shape) -> Result<Vec<Constraint>, Cause> {
    let label = || format!("killercage {}", excerpt(&item["value"].to_string().replace('"', "")));
    let sum = number(&item["value"]).map_err(|_| Cause::UnknownRule(label()))?;
    let cells = CellSet::from_iter(cells(&item["cells"], shape)?);
    Ok(vec![Constraint::Cage { cells, sum: sum.filter(|&sum| sum > 0) }])
}

fn lines(
    item: &Value,
    shape: Shape,
    constraint: impl Fn(Vec<Cell>) -> Constraint,
) -> Result<Vec<Constraint>, Cause> {
    // A click with no drag leaves a path of one cell, which says nothing.
    let paths = paths(item, shape)?.into_iter().filter(|path| path.len() > 1);
    Ok(paths.map(constraint).collect())
}

fn paths(item: &Value, shape: Shape) -> Result<Vec<Vec<Cell>>, Cause> {
    if !item["lines"].is_array() {
        return Err(not_a("mark with lines", item));
    }
    list(&item["lines"])?.iter().map(|path| cells(path, shape)).collect()
}

/// Each path starts in the circle.
fn arrow(item: &Value, shape: Shape) -> Result<Vec<Constraint>, Cause> {
    let circle = cells(&item["cells"], shape)?;
    if circle.len() > 3 {
        return Err(Cause::UnknownRule("arrow with a pill of more than three cells".into()));
    }
    lines(item, shape, |path| Constraint::Arrow {
        circle: circle.clone(),
        shaft: path[1..].to_vec(),
    })
}

fn mark(item: &Value, shape: Shape, relation: Relation) -> Result<Vec<Constraint>, Cause> {
    let cells = cells(&item["cells"], shape)?.try_into();
    let cells = cells.map_err(|_| not_a("pair of cells", &item["cells"]))?;
    Ok(vec![Constraint::Pair { cells, relation }])
}

fn odd_or_even(item: &Value, shape: Shape, is_odd: bool) -> Result<Vec<Constraint>, Cause> {
    let cell = cell(&item["cell"], shape)?;
    Ok(vec![Constraint::Candidates { cell, digits: parity(is_odd, shape) }])
}

fn quadruple(item: &Value, shape: Shape) -> Result<Vec<Constraint>, Cause> {
    let cells = CellSet::from_iter(cells(&item["cells"], shape)?);
    let digits = list(&item["values"])?.iter().map(|value| digit(value, shape));
    let digits: Vec<_> = digits.collect::<Result<_, _>>()?;
    if digits.is_empty() {
        return Ok(Vec::new());
    }
    let quadruple = Constraint::Quadruple { corner: cells.first().unwrap_or(Cell::FIRST), digits };
    if quadruple.cells(shape) != cells {
        return Err(not_a("square of four cells", &item["cells"]));
    }
    Ok(vec![quadruple])
}

fn clone(item: &Value, shape: Shape) -> Result<Vec<Constraint>, Cause> {
    let originals = cells(&item["cells"], shape)?;
    let copies = cells(&item["cloneCells"], shape)?;
    if originals.len() != copies.len() {
        return Err(malformed("a clone and its original differ in size".into()));
    }
    Ok(vec![Constraint::Clone(originals.into_iter().zip(copies).map(Into::into).collect())])
}

fn little_killer(item: &Value, shape: Shape) -> Result<Vec<Constraint>, Cause> {
    let Some(sum) = number(&item["value"])? else { return Ok(Vec::new()) };
    let slant = Slant::ALL.into_iter().find(|&slant| item["direction"] == direction(slant));
    let slant = slant.ok_or_else(|| not_a("direction", &item["direction"]))?;
    let (row, column) = place(&item["cell"])?;
    let (down, right) = slant.step();
    let first = cell_in((row + down, column + right), shape);
    let first = first.ok_or_else(|| not_a("place that points at the board", &item["cell"]))?;
    Ok(vec![Constraint::LittleKiller { first, slant, sum }])
}

fn sandwich(item: &Value, shape: Shape) -> Result<Vec<Constraint>, Cause> {
    let Some(sum) = number(&item["value"])? else { return Ok(Vec::new()) };
    let (row, column) = place(&item["cell"])?;
    let house = match (cell_in((row, 1), shape), cell_in((1, column), shape)) {
        (Some(cell), None) => House::new(HouseKind::Row, cell.row()),
        (None, Some(cell)) => House::new(HouseKind::Column, cell.column()),
        _ => return Err(not_a("place beside a row or a column", &item["cell"])),
    };
    Ok(vec![Constraint::Sandwich { house, sum }])
}
