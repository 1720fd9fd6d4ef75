//! Rules for two cells, such as "less than" or "not consecutive", by table.

use super::{Context, Progress};
use crate::board::{Cell, CellSet, MAX_SIDE};
use crate::solver::variant::bits::each;
use crate::solver::variant::reasons::{Loss, Reasons};
use crate::solver::variant::state::{DeadEnd, State};

/// For the digits of one cell, those that another may have.
pub struct Supports {
    /// For each digit alone.
    rows: [u16; MAX_SIDE],
    /// For each value of a set's low byte, and of its high one.
    by_byte: [[u16; 256]; 2],
}

impl Supports {
    /// The place of the table for this test, which is added if it is new.
    pub fn place_in(tables: &mut Vec<Self>, side: u8, test: &dyn Fn(u8, u8) -> bool) -> usize {
        let mut rows = [0; MAX_SIDE];
        for (row, a) in rows.iter_mut().zip(1..=side) {
            *row = (1..=side).filter(|&b| test(a, b)).map(|b| 1 << (b - 1)).sum();
        }
        tables.iter().position(|table| table.rows == rows).unwrap_or_else(|| {
            tables.push(Self::new(rows));
            tables.len() - 1
        })
    }

    fn new(rows: [u16; MAX_SIDE]) -> Self {
        let mut by_byte = [[0; 256]; 2];
        for (table, rows) in by_byte.iter_mut().zip(rows.chunks(8)) {
            for (index, row) in rows.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << index);
                for (with, without) in with.iter_mut().zip(without) {
                    *with = *without | row;
                }
            }
        }
        Self { rows, by_byte }
    }

    #[inline(always)]
    fn of(&self, digits: u16) -> u16 {
        let [low, high] = digits.to_le_bytes();
        self.by_byte[0][usize::from(low)] | self.by_byte[1][usize::from(high)]
    }
}

/// The cells that one cell limits, each with the place of its table.
pub struct Links {
    from: Cell,
    to: Vec<(Cell, usize)>,
}

impl Links {
    /// The links all start at the same cell.
    pub fn new(links: &[(Cell, Cell, usize)]) -> Self {
        Self { from: links[0].0, to: links.iter().map(|&(_, to, table)| (to, table)).collect() }
    }

    pub fn cells(&self) -> CellSet {
        CellSet::only(self.from)
    }

    pub fn run(&self, state: &mut State, context: &Context) -> Result<Progress, DeadEnd> {
        let digits = state.digits(self.from);
        for &(cell, table) in &self.to {
            state.keep(cell, context.tables[table].of(digits))?;
        }
        Ok(Progress::RunAgain)
    }

    /// The first cell has lost every digit that goes with those that the other has lost.
    pub fn explain(&self, loss: Loss, state: &State, context: &Context, reasons: &mut Reasons) {
        let mut unexplained = loss.digits;
        for &(_, table) in self.to.iter().filter(|&&(cell, _)| cell == loss.cell) {
            let table = &context.tables[table];
            let unsupported = unexplained & !table.of(state.digits(self.from));
            let partners = each(context.all).filter(|&bit| table.of(bit) & unsupported != 0);
            reasons.add(self.from, partners.sum(), state);
            unexplained ^= unsupported;
        }
    }
}
