//! Thermometers, arrows and the other lines.

use super::edit::Edit;
use crate::board::{Cell, CellSet};
use crate::rules::{Constraint, RuleKind};
use crate::words::page::rule_editor as words;

/// The cells that a line runs through. For an arrow, those of its shaft.
fn path_of(constraint: &mut Constraint) -> Option<&mut Vec<Cell>> {
    match constraint {
        Constraint::Thermometer(line)
        | Constraint::Whisper { line, .. }
        | Constraint::Renban(line)
        | Constraint::RegionSumLine(line)
        | Constraint::Palindrome(line)
        | Constraint::Between(line)
        | Constraint::Arrow { shaft: line, .. } => Some(line),
        _ => None,
    }
}

/// By an edge or by a corner.
pub(super) fn touch(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) == 1
}

impl Edit<'_> {
    fn chosen_path(&self) -> Vec<Cell> {
        self.chosen().cloned().and_then(|mut line| path_of(&mut line).cloned()).unwrap_or_default()
    }

    fn set_path(&mut self, path: Vec<Cell>) {
        if let Some(mut line) = self.chosen().cloned()
            && let Some(own) = path_of(&mut line)
        {
            *own = path;
            self.rewrite(line);
        }
    }

    /// Taps go from cell to cell, as a stroke does. One on the chosen line's end takes that off.
    pub(super) fn tap_line(&mut self, cell: Cell) {
        let end = self.chosen_path().last().copied();
        let is_on_chosen = self.chosen_cells().contains(cell);
        let from = self.editor.work.begun.first().or(end).filter(|&from| touch(from, cell));
        match (from, self.rule_at(cell)) {
            _ if end == Some(cell) => {
                self.shorten_line();
            }
            (Some(from), _) if !is_on_chosen => self.stroke_line(&[from, cell]),
            // A second tap on a line starts a branch there.
            (_, Some(index)) if !is_on_chosen => self.choose(index),
            _ => self.begin(CellSet::only(cell), words::begun(self.kind, cell)),
        }
    }

    /// A stroke from the chosen line's end makes that longer or shorter. Any other is a new line.
    pub(super) fn stroke_line(&mut self, stroke: &[Cell]) {
        let mut path = self.chosen_path();
        if path.last() != stroke.first() {
            self.add_line(stroke);
        } else if path.len() > 1 && stroke[1..] == [path[path.len() - 2]] {
            self.shorten_line();
        } else {
            path.extend(&stroke[1..]);
            self.set_path(path);
        }
    }

    fn add_line(&mut self, stroke: &[Cell]) {
        let line = stroke.to_vec();
        let constraint = match self.kind {
            RuleKind::Thermometer => Constraint::Thermometer(line),
            RuleKind::Whisper => {
                Constraint::Whisper { line, gap: self.shape.side().div_ceil(2) as u8 }
            }
            RuleKind::Renban => Constraint::Renban(line),
            RuleKind::RegionSumLine => Constraint::RegionSumLine(line),
            RuleKind::Palindrome => Constraint::Palindrome(line),
            RuleKind::Between => Constraint::Between(line),
            _ => {
                let circle = self.circle_at(stroke[0]);
                let shaft =
                    Vec::from_iter(line.into_iter().skip_while(|cell| circle.contains(cell)));
                if shaft.is_empty() {
                    return;
                }
                Constraint::Arrow { circle, shaft }
            }
        };
        self.add(constraint);
    }

    /// A second shaft shares the circle that it starts in.
    fn circle_at(&self, cell: Cell) -> Vec<Cell> {
        let shared = self.constraints.iter().find_map(|constraint| match constraint {
            Constraint::Arrow { circle, .. } if circle.contains(&cell) => Some(circle.clone()),
            _ => None,
        });
        shared.unwrap_or_else(|| vec![cell])
    }

    /// Takes the last cell off the chosen line, or removes one that has none to spare. Returns whether a
    /// line is chosen.
    pub(super) fn shorten_line(&mut self) -> bool {
        let mut path = self.chosen_path();
        let Some((index, _)) = self.editor.work.chosen.zip(path.pop()) else { return false };
        if path.len() < if self.kind == RuleKind::Arrow { 1 } else { 2 } {
            self.remove(index);
        } else {
            self.set_path(path);
        }
        true
    }
}

/// The same arrow with its first cells as the circle, if they are in a row or a column and leave a shaft.
pub(super) fn with_circle(circle: &[Cell], shaft: &[Cell], length: usize) -> Option<Constraint> {
    let mut path = circle.to_vec();
    // A circle is kept in reading order, which may lead away from the shaft.
    if !touch(*circle.last()?, *shaft.first()?) {
        path.reverse();
    }
    path.extend(shaft);
    let (circle, shaft) = path.split_at_checked(length).filter(|(_, shaft)| !shaft.is_empty())?;
    let mut circle = circle.to_vec();
    circle.sort();
    let (first, last) = (circle.first()?, circle.last()?);
    let span = [last.row().abs_diff(first.row()), last.column().abs_diff(first.column())];
    let is_straight = span == [0, length - 1] || span == [length - 1, 0];
    (length <= 3 && is_straight).then(|| Constraint::Arrow { circle, shaft: shaft.to_vec() })
}
