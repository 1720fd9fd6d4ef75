//! The exact cover matrix at one moment: a row for each digit in each cell, and a column for each need.

use crate::board::{Candidate, Cell, CellSet, House, Shape};
use crate::trace::Need;
use crate::trace::board::SearchBoard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix {
    /// From before `chosen`, so that what a guess removes can be shown going.
    board: SearchBoard,
    houses: Vec<(House, CellSet)>,
    /// The column that the search is working on.
    pub need: Option<Need>,
    /// The row that has just been guessed.
    pub chosen: Option<Candidate>,
}

/// How a row or a column stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Present,
    /// The guess of this step removes it.
    Going,
    Gone,
}

/// Some of the matrix's rows and columns.
pub struct Part {
    pub rows: Vec<Candidate>,
    pub columns: Vec<Need>,
}

impl Matrix {
    pub(super) fn new(board: &SearchBoard, need: Option<Need>, chosen: Option<Candidate>) -> Self {
        let mut board = board.clone();
        if let Some(Candidate { cell, digit }) = chosen {
            board.lift(cell, digit);
        }
        Self { houses: board.houses(), board, need, chosen }
    }

    pub fn shape(&self) -> Shape {
        self.board.grid().shape()
    }

    /// Whether its houses are rows, columns and boxes.
    pub fn is_classic(&self) -> bool {
        self.board.rules().is_none()
    }

    pub fn column_count(&self) -> usize {
        self.shape().cell_count() + self.houses.len() * self.shape().side()
    }

    /// The columns in which a row has a one.
    pub fn needs_met_by(&self, Candidate { cell, digit }: Candidate) -> Vec<Need> {
        let houses = self.houses.iter().filter(|(_, cells)| cells.contains(cell));
        let places = houses.map(|&(house, _)| Need::Place(digit, house));
        [Need::Cell(cell)].into_iter().chain(places).collect()
    }

    /// The rows that are left in a column.
    pub fn options(&self, need: Need) -> Vec<Candidate> {
        match need {
            Need::Cell(cell) if self.board.grid().digit(cell).is_some() => Vec::new(),
            Need::Cell(cell) => self
                .board
                .candidates(cell)
                .iter()
                .map(|digit| Candidate::new(cell, digit))
                .collect(),
            Need::Place(digit, house) => {
                self.board.places(digit, house).map(|cell| Candidate::new(cell, digit)).collect()
            }
        }
    }

    pub fn row(&self, option: Candidate) -> Presence {
        let columns =
            Vec::from_iter(self.needs_met_by(option).iter().map(|&need| self.column(need)));
        let worst = [Presence::Gone, Presence::Going].into_iter().find(|bad| columns.contains(bad));
        worst.unwrap_or(Presence::Present)
    }

    pub fn column(&self, need: Need) -> Presence {
        if self.board.is_met(need) {
            Presence::Gone
        } else if self.chosen.is_some_and(|chosen| self.needs_met_by(chosen).contains(&need)) {
            Presence::Going
        } else {
            Presence::Present
        }
    }

    pub fn whole(&self) -> Part {
        let shape = self.shape();
        let in_cell =
            |cell: Cell| shape.digits().iter().map(move |digit| Candidate::new(cell, digit));
        let in_house = |house| shape.digits().iter().map(move |digit| Need::Place(digit, house));
        Part {
            rows: shape.cells().flat_map(in_cell).collect(),
            columns: shape
                .cells()
                .map(Need::Cell)
                .chain(self.houses.iter().flat_map(|&(house, _)| in_house(house)))
                .collect(),
        }
    }

    /// The present column's rows, then the rows that share a column with those, as far as there is
    /// room. It has the columns of those rows, the present one first.
    pub fn window(&self, most_rows: usize, most_columns: usize) -> Part {
        let mut part =
            Part { rows: Vec::from_iter(self.chosen), columns: Vec::from_iter(self.need) };
        let mut columns_read = 0;
        let mut rows_read = 0;
        loop {
            for &row in &part.rows[rows_read..] {
                add_new(&mut part.columns, self.needs_met_by(row), most_columns);
            }
            rows_read = part.rows.len();
            let Some(&column) = part.columns.get(columns_read) else { return part };
            add_new(&mut part.rows, self.options(column), most_rows);
            columns_read += 1;
        }
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>, most: usize) {
    for item in items {
        if list.len() < most && !list.contains(&item) {
            list.push(item);
        }
    }
}
