//! Clues outside the board: sandwiches and little killers.

use super::edit::Edit;
use crate::board::{Cell, House, HouseKind, Shape};
use crate::rules::{Constraint, RuleKind, Slant};
use crate::words::page::rule_editor as words;

/// A place in the ring of cells round the board. Its row or its column is -1, or one past the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarginSpot {
    pub row: isize,
    pub column: isize,
}

impl MarginSpot {
    pub const FIRST: Self = Self { row: -1, column: 0 };

    /// In reading order.
    pub fn all(shape: Shape) -> impl Iterator<Item = Self> {
        let ring = -1..=shape.side() as isize;
        let spots =
            ring.clone().flat_map(move |row| ring.clone().map(move |column| Self { row, column }));
        spots.filter(move |spot| spot.cell(shape).is_none())
    }

    pub fn name(self, shape: Shape) -> String {
        words::margin_spot(self.row, self.column, shape)
    }

    fn cell(self, shape: Shape) -> Option<Cell> {
        let cell = Cell::at(self.row.try_into().ok()?, self.column.try_into().ok()?)?;
        shape.has(cell).then_some(cell)
    }

    /// A step onto the board goes on to its far side.
    fn moved(self, down: isize, right: isize, shape: Shape) -> Self {
        let moved = |from: isize, by| from.saturating_add(by).clamp(-1, shape.side() as isize);
        let next = Self { row: moved(self.row, down), column: moved(self.column, right) };
        if next.cell(shape).is_some() && next != self {
            next.moved(down, right, shape)
        } else {
            next
        }
    }

    /// The clues that may stand here, each with a sum of 0.
    fn clues(self, kind: RuleKind, shape: Shape) -> Vec<Constraint> {
        if kind == RuleKind::Sandwich {
            let sandwich = |(kind, index): (HouseKind, isize)| {
                let index = usize::try_from(index).ok().filter(|&index| index < shape.side())?;
                Some(Constraint::Sandwich { house: House::new(kind, index), sum: 0 })
            };
            let houses = [(HouseKind::Row, self.row), (HouseKind::Column, self.column)];
            return houses.into_iter().filter_map(sandwich).collect();
        }
        let little_killer = |slant: Slant| {
            let (down, right) = slant.step();
            let first = Self { row: self.row + down, column: self.column + right }.cell(shape)?;
            Some(Constraint::LittleKiller { first, slant, sum: 0 })
        };
        Slant::ALL.into_iter().filter_map(little_killer).collect()
    }
}

impl Edit<'_> {
    pub(super) fn move_in_margin(&mut self, down: isize, right: isize) {
        self.editor.put_down();
        self.tap_margin(self.editor.margin_cursor.moved(down, right, self.shape));
    }

    /// Another tap on the same spot turns to its other diagonal.
    pub(super) fn tap_margin(&mut self, spot: MarginSpot) {
        if self.editor.margin_cursor().is_none() {
            return;
        }
        self.editor.margin_cursor = spot;
        let clues = spot.clues(self.kind, self.shape);
        let written = |clue: &Constraint| self.find(|own| own.with_sum(0) == *clue);
        let chosen = self.chosen().map(|chosen| chosen.with_sum(0));
        let clue = match clues.iter().position(|clue| Some(clue) == chosen.as_ref()) {
            Some(index) => clues.get((index + 1) % clues.len()),
            None => clues.iter().find(|clue| written(clue).is_some()).or(clues.first()),
        };
        match (clue, clue.and_then(written)) {
            (_, Some(index)) => self.choose(index),
            (Some(clue), None) => self.draft(clue.clone()),
            (None, None) => {
                self.editor.put_down();
                self.say(words::no_sandwich_in_corner());
            }
        }
    }
}
