//! Writing a link to f-puzzles.

use serde_json::{Value, json};

use super::constraints::SWITCHES;
use super::fields::{direction, parity};
use crate::board::{Cell, CellSet, DigitSet, HouseKind, Shape};
use crate::format::lz_string;
use crate::format::write_error::{Loss, WriteError};
use crate::rules::geometry::windows;
use crate::rules::{Constraint, Puzzle, Regions, Relation};

const ADDRESS: &str = "https://www.f-puzzles.com/?load=";

pub fn link(puzzle: &Puzzle) -> Result<String, WriteError> {
    let (shape, rules) = (puzzle.shape(), puzzle.rules());
    if rules.regions().areas(shape).iter().any(|area| area.len() != shape.side()) {
        return Err(Loss::UnfinishedRegions.into());
    }
    let mut writer = Writer::new(puzzle);
    for constraint in rules.constraints() {
        writer.constraint(constraint).ok_or_else(|| Loss::NoKey(constraint.clone()))?;
    }
    Ok(writer.link())
}

/// As [`link`], for a classic puzzle, which cannot be refused.
pub fn classic_link(puzzle: &Puzzle) -> String {
    Writer::new(puzzle).link()
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    shape: Shape,
    document: Value,
}

impl<'a> Writer<'a> {
    /// With everything but the constraints.
    fn new(puzzle: &'a Puzzle) -> Self {
        let (shape, rules) = (puzzle.shape(), puzzle.rules());
        let grid = vec![vec![json!({}); shape.side()]; shape.side()];
        let document = json!({ "size": shape.side(), "grid": grid });
        let mut writer = Self { puzzle, shape, document };
        for (cell, digit) in puzzle.clues().filled() {
            *writer.cell(cell) = json!({ "value": digit.value(), "given": true });
        }
        if *rules.regions() != Regions::Boxes {
            for cell in shape.cells() {
                writer.cell(cell)["region"] = rules.regions().index_of(cell, shape).into();
            }
        }
        if let Some(text) = puzzle.rule_text() {
            writer.document["ruleset"] = text.into();
        }
        if let Some(solution) = rules.unread().and_then(|unread| unread.solution) {
            writer.document["solution"] = solution.to_rows().concat().into();
        }
        writer
    }

    fn link(&self) -> String {
        format!("{ADDRESS}{}", lz_string::pack(&self.document.to_string()))
    }

    fn cell(&mut self, cell: Cell) -> &mut Value {
        &mut self.document["grid"][cell.row()][cell.column()]
    }

    fn add(&mut self, key: &str, item: Value) {
        match &mut self.document[key] {
            Value::Array(items) => items.push(item),
            absent => *absent = json!([item]),
        }
    }

    /// `None` if f-puzzles has no way to say it.
    fn constraint(&mut self, constraint: &Constraint) -> Option<()> {
        let shape = self.shape;
        match constraint {
            Constraint::Cage { cells, sum } => {
                self.add("killercage", with_value(area(*cells), *sum));
            }
            Constraint::ExtraRegion(cells) => self.add("extraregion", area(*cells)),
            Constraint::Windoku => {
                for window in windows(shape) {
                    self.add("extraregion", area(window));
                }
            }
            Constraint::Arrow { circle, shaft } => self.add("arrow", arrow(circle, shaft)?),
            &Constraint::LittleKiller { first, slant, sum } => {
                let (down, right) = slant.step();
                let mut item = json!({ "cell": place(first, -down, -right) });
                item["direction"] = direction(slant).into();
                item["cells"] = slant.cells_from(first, shape).map(name).collect();
                self.add("littlekillersum", with_value(item, Some(sum)));
            }
            Constraint::Sandwich { house, sum } => {
                let first = shape.cells_in(*house).first()?;
                let is_row = house.kind() == HouseKind::Row;
                let margin = if is_row { place(first, 0, -1) } else { place(first, -1, 0) };
                self.add("sandwichsum", with_value(json!({ "cell": margin }), Some(*sum)));
            }
            Constraint::Thermometer(line) => self.add("thermometer", path(line)),
            Constraint::Palindrome(line) => self.add("palindrome", path(line)),
            Constraint::Between(line) => self.add("betweenline", path(line)),
            Constraint::Renban(line) => self.add_drawn("renban", "Renban", "#F067F0", path(line)),
            Constraint::RegionSumLine(line) => {
                self.add_drawn("regionsumline", "Region Sum Line", "#2ECBFF", path(line));
            }
            Constraint::Whisper { line, gap } => {
                let item = with_value(path(line), Some((*gap).into()));
                self.add_drawn("whispers", "Whispers", "#67F067", item);
            }
            Constraint::Pair { cells, relation } => self.mark(cells, *relation)?,
            Constraint::Maximum(cell) => self.add("maximum", json!({ "cell": name(*cell) })),
            Constraint::Minimum(cell) => self.add("minimum", json!({ "cell": name(*cell) })),
            Constraint::Candidates { cell, digits } => self.candidates(*cell, *digits)?,
            Constraint::Quadruple { digits, .. } => {
                let mut item = area(constraint.cells(shape));
                item["values"] = digits.iter().map(|digit| digit.value()).collect();
                self.add("quadruple", item);
            }
            Constraint::Clone(pairs) => self.add("clone", clone(pairs)),
            Constraint::SameDigits(sets) if sets.iter().all(|set| set.len() == 1) => {
                for pair in sets.concat().windows(2) {
                    self.add("clone", clone(&[[pair[0], pair[1]]]));
                }
            }
            Constraint::SameDigits(_) | Constraint::Sum { .. } => return None,
            // The key spares the pairs that have a dot.
            Constraint::NonConsecutive if self.has_dots() => return None,
            Constraint::AllWhiteDots => self.switch_on(&Constraint::NonConsecutive)?,
            Constraint::AllBlackDots => self.add("negative", "ratio".into()),
            Constraint::AllXv => self.add("negative", "xv".into()),
            Constraint::Diagonal(_)
            | Constraint::DisjointGroups
            | Constraint::AntiKnight
            | Constraint::AntiKing
            | Constraint::NonConsecutive => self.switch_on(constraint)?,
        }
        Some(())
    }

    fn switch_on(&mut self, constraint: &Constraint) -> Option<()> {
        let (key, _) = SWITCHES.into_iter().find(|(_, own)| own == constraint)?;
        self.document[key] = true.into();
        Some(())
    }

    fn has_dots(&self) -> bool {
        self.puzzle.rules().pairs().any(|(_, relation)| relation.is_dot())
    }

    /// f-puzzles has these keys only with an add-on, so they go with a line that any program shows.
    fn add_drawn(&mut self, key: &str, title: &str, colour: &str, item: Value) {
        let line = json!({
            "lines": item["lines"],
            "outlineC": colour,
            "width": 0.3,
            "isNewConstraint": true,
            "fromConstraint": title,
        });
        self.add("line", line);
        self.add(key, item);
    }

    fn mark(&mut self, cells: &[Cell], relation: Relation) -> Option<()> {
        let (key, value) = match relation {
            Relation::WHITE_DOT => ("difference", None),
            Relation::BLACK_DOT => ("ratio", None),
            Relation::Difference(difference) => ("difference", Some(difference.to_string())),
            Relation::Ratio(ratio) => ("ratio", Some(ratio.to_string())),
            Relation::X => ("xv", Some("X".into())),
            Relation::V => ("xv", Some("V".into())),
            Relation::Greater => return None,
        };
        let mut item = json!({ "cells": names(cells) });
        if let Some(value) = value {
            item["value"] = value.into();
        }
        self.add(key, item);
        Some(())
    }

    /// A cell has room for one list of digits.
    fn candidates(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        if digits == parity(true, self.shape) {
            self.add("odd", json!({ "cell": name(cell) }));
        } else if digits == parity(false, self.shape) {
            self.add("even", json!({ "cell": name(cell) }));
        } else {
            let marks =
                Some(&mut self.cell(cell)["givenPencilMarks"]).filter(|old| old.is_null())?;
            *marks = digits.iter().map(|digit| digit.value()).collect();
        }
        Some(())
    }
}

/// The name of the place that is so far from a cell, which may be in the margin.
fn place(cell: Cell, down: isize, right: isize) -> String {
    format!("R{}C{}", cell.row() as isize + 1 + down, cell.column() as isize + 1 + right)
}

fn name(cell: Cell) -> String {
    place(cell, 0, 0)
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().copied().map(name).collect()
}

fn area(cells: CellSet) -> Value {
    json!({ "cells": Value::from_iter(cells.iter().map(name)) })
}

fn path(line: &[Cell]) -> Value {
    json!({ "lines": [names(line)] })
}

fn with_value(mut item: Value, value: Option<u16>) -> Value {
    if let Some(value) = value {
        item["value"] = value.to_string().into();
    }
    item
}

/// The path starts in the cell of the circle that is nearest to the shaft.
fn arrow(circle: &[Cell], shaft: &[Cell]) -> Option<Value> {
    let next = shaft.first()?;
    let distance =
        |cell: &&Cell| cell.row().abs_diff(next.row()) + cell.column().abs_diff(next.column());
    let mut item = path(&[&[*circle.iter().min_by_key(distance)?], shaft].concat());
    item["cells"] = names(circle);
    Some(item)
}

fn clone(pairs: &[[Cell; 2]]) -> Value {
    let side = |index: usize| Value::from_iter(pairs.iter().map(|pair| name(pair[index])));
    json!({ "cells": side(0), "cloneCells": side(1) })
}
