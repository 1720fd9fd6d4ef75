//! The board during a search, and the questions that strategies ask of it.

use std::sync::Arc;

use super::search::Move;
use super::{DeadEnd, ExtraRules, Need};
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House, MAX_SIDE};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "worker", serde(from = "Grid", into = "Grid"))]
pub struct SearchBoard {
    grid: Grid,
    empty: CellSet,
    /// The digits that each house lacks. A cell's candidates are those that all three of its houses lack.
    lacking: [DigitSet; House::SLOTS],
    /// `None` for a classic puzzle. They are too large to be sent with each checkpoint, so whoever
    /// receives a board must give it its rules again.
    pub(super) rules: Option<Arc<ExtraRules>>,
}

impl From<SearchBoard> for Grid {
    fn from(board: SearchBoard) -> Self {
        board.grid
    }
}

impl From<Grid> for SearchBoard {
    fn from(grid: Grid) -> Self {
        let lacking = grid.digits_by_house().map(|held| grid.shape().digits() - held);
        Self { grid, empty: grid.empty_cells(), lacking, rules: None }
    }
}

impl SearchBoard {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn rules(&self) -> Option<&ExtraRules> {
        self.rules.as_deref()
    }

    /// Rows, then columns, then boxes or regions, then any others.
    pub fn houses(&self) -> Vec<(House, CellSet)> {
        let shape = self.grid.shape();
        match self.rules() {
            Some(rules) => rules.layout.houses().to_vec(),
            None => shape.houses().map(|house| (house, shape.cells_in(house))).collect(),
        }
    }

    pub fn cells_in(&self, house: House) -> CellSet {
        self.rules()
            .map_or_else(|| self.grid.shape().cells_in(house), |own| own.layout.cells_in(house))
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.rules().map_or_else(|| self.grid.shape().peers(cell), |own| own.layout.peers(cell))
    }

    #[inline(always)]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        self.toggle(cell, digit);
    }

    #[inline(always)]
    pub fn lift(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, None);
        self.empty.insert(cell);
        self.toggle(cell, digit);
    }

    /// A digit is only placed where all three houses lack it, and only lifted where none does.
    #[inline(always)]
    fn toggle(&mut self, cell: Cell, digit: Digit) {
        let [row, column, box_] = self.grid.shape().houses_of(cell);
        self.lacking[row.slot()].toggle(digit);
        self.lacking[column.slot()].toggle(digit);
        self.lacking[box_.slot()].toggle(digit);
    }

    /// Only meaningful for an empty cell.
    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self.rules() {
            None => self.classic_candidates(cell),
            Some(rules) => rules.allowed(&self.grid, cell, self.unclashing(cell)),
        }
    }

    /// The digits that the cell's row and column lack, and its box if the puzzle has boxes.
    pub fn unclashing(&self, cell: Cell) -> DigitSet {
        if self.rules().is_none_or(|rules| rules.has_boxes) {
            return self.classic_candidates(cell);
        }
        let [row, column, _] = self.grid.shape().houses_of(cell);
        self.lacking[row.slot()] & self.lacking[column.slot()]
    }

    #[inline(always)]
    pub fn classic_candidates(&self, cell: Cell) -> DigitSet {
        let [row, column, box_] = self.grid.shape().houses_of(cell);
        self.lacking[row.slot()] & self.lacking[column.slot()] & self.lacking[box_.slot()]
    }

    #[inline(always)]
    pub fn first_empty(&self) -> Option<Cell> {
        self.empty.first()
    }

    pub fn fewest_candidates(&self) -> Option<Cell> {
        self.empty.iter().min_by_key(|&cell| self.candidates(cell).len())
    }

    pub fn stuck_cell(&self) -> Option<Cell> {
        self.empty.iter().find(|&cell| self.candidates(cell).is_empty())
    }

    /// The cells of a house that could take the digit.
    pub fn places(&self, digit: Digit, house: House) -> impl Iterator<Item = Cell> {
        let empty = self.cells_in(house) & self.empty;
        empty.iter().filter(move |&cell| self.candidates(cell).contains(digit))
    }

    #[cfg(feature = "page")]
    pub fn is_met(&self, need: Need) -> bool {
        match need {
            Need::Cell(cell) => !self.empty.contains(cell),
            Need::Place(digit, house) => self.digits_in(self.cells_in(house)).contains(digit),
        }
    }

    fn digits_in(&self, cells: CellSet) -> DigitSet {
        (cells - self.empty).iter().filter_map(|cell| self.grid.digit(cell)).collect()
    }

    /// Each unmet need of a variant with its number of options: those of cells, and then of houses.
    fn needs(&self, rules: &ExtraRules) -> Vec<(Need, usize)> {
        let mut needs = Vec::new();
        let mut places = [CellSet::EMPTY; MAX_SIDE];
        for cell in self.empty.iter() {
            let candidates = self.candidates(cell);
            needs.push((Need::Cell(cell), candidates.len()));
            for digit in candidates.iter() {
                places[digit.index()].insert(cell);
            }
        }
        for &(house, cells) in rules.layout.houses() {
            for digit in (self.grid.shape().digits() - self.digits_in(cells)).iter() {
                needs.push((Need::Place(digit, house), (places[digit.index()] & cells).len()));
            }
        }
        needs
    }

    /// As [`Self::stuck_digit_or_single`], whose tables have room only for the classic houses.
    fn stuck_or_single_in_variant(&self, rules: &ExtraRules) -> Option<Move> {
        match self.needs(rules).into_iter().min_by_key(|&(_, options)| options)? {
            (Need::Place(digit, house), 0) => Some(Move::DeadEnd(DeadEnd::NoPlace(digit, house))),
            (Need::Cell(cell), 1) => {
                Some(Move::Forced { cell, digit: self.candidates(cell).first()?, hidden_in: None })
            }
            (Need::Place(digit, house), 1) => {
                let cell = self.places(digit, house).next()?;
                Some(Move::Forced { cell, digit, hidden_in: Some(house) })
            }
            _ => None,
        }
    }

    /// The unmet need with fewest options. Ties go to cells, then to rows, columns and boxes.
    pub fn fewest_options(&self) -> Option<Need> {
        if let Some(rules) = self.rules() {
            return Some(self.needs(rules).into_iter().min_by_key(|&(_, options)| options)?.0);
        }
        let shape = self.grid.shape();
        let mut places = [[0; MAX_SIDE]; House::SLOTS];
        for cell in self.empty.iter() {
            for digit in self.classic_candidates(cell).iter() {
                for house in shape.houses_of(cell) {
                    places[house.slot()][digit.index()] += 1;
                }
            }
        }
        let of_cells =
            self.empty.iter().map(|cell| (Need::Cell(cell), self.classic_candidates(cell).len()));
        let of_houses = shape.houses().flat_map(|house| {
            let places = &places[house.slot()];
            let lacking = self.lacking[house.slot()].iter();
            lacking.map(move |digit| (Need::Place(digit, house), places[digit.index()]))
        });
        of_cells.chain(of_houses).min_by_key(|&(_, options)| options).map(|(need, _)| need)
    }

    /// A digit with no place in a house.
    pub(super) fn stuck_digit(&self) -> Option<DeadEnd> {
        match self.stuck_digit_or_single()? {
            Move::DeadEnd(why) => Some(why),
            _ => None,
        }
    }

    /// A digit with no place in a house; else the first naked single; else the first hidden single.
    pub(super) fn stuck_digit_or_single(&self) -> Option<Move> {
        if let Some(rules) = self.rules() {
            return self.stuck_or_single_in_variant(rules);
        }
        let shape = self.grid.shape();
        let (mut once, mut twice) =
            ([DigitSet::EMPTY; House::SLOTS], [DigitSet::EMPTY; House::SLOTS]);
        let mut naked = None;
        for cell in self.empty.iter() {
            let candidates = self.classic_candidates(cell);
            for slot in shape.houses_of(cell).map(House::slot) {
                twice[slot] = twice[slot] | once[slot] & candidates;
                once[slot] = once[slot] | candidates;
            }
            if naked.is_none() && candidates.len() == 1 {
                naked =
                    candidates.first().map(|digit| Move::Forced { cell, digit, hidden_in: None });
            }
        }

        let stuck = shape.houses().find_map(|house| {
            let digit = (self.lacking[house.slot()] - once[house.slot()]).first()?;
            Some(Move::DeadEnd(DeadEnd::NoPlace(digit, house)))
        });
        stuck.or(naked).or_else(|| {
            shape.houses().find_map(|house| {
                let digit = (once[house.slot()] - twice[house.slot()]).first()?;
                let cell = self.places(digit, house).next()?;
                Some(Move::Forced { cell, digit, hidden_in: Some(house) })
            })
        })
    }
}
