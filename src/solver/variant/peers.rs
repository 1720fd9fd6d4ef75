//! Which cells must differ.

use crate::board::{Cell, CellSet, MAX_SIDE};

pub struct Peers([CellSet; Cell::SLOTS]);

impl Peers {
    pub fn none() -> Box<Self> {
        Box::new(Self([CellSet::EMPTY; Cell::SLOTS]))
    }

    pub fn from_fn(peers_of: impl Fn(Cell) -> CellSet) -> Self {
        Self(std::array::from_fn(|slot| peers_of(Cell::from_slot(slot))))
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> CellSet {
        self.0[cell.slot()]
    }

    #[inline(always)]
    pub fn differ(&self, a: Cell, b: Cell) -> bool {
        self.0[a.slot()].contains(b)
    }

    pub fn add_pair(&mut self, a: Cell, b: Cell) {
        self.0[a.slot()].insert(b);
        self.0[b.slot()].insert(a);
    }

    pub fn add_group(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            let mut others = cells;
            others.remove(cell);
            self.0[cell.slot()] = self.of(cell) | others;
        }
    }

    /// Cells that are equal have the same peers.
    pub fn share(&mut self, a: Cell, b: Cell) {
        for peer in (self.of(a) | self.of(b)).iter() {
            self.add_pair(a, peer);
            self.add_pair(b, peer);
        }
    }

    pub fn all_differ(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| (cells - self.of(cell)).len() == 1)
    }

    /// Splits cells into a few groups, in each of which all differ.
    pub fn groups(&self, mut cells: CellSet) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let mut group = CellSet::EMPTY;
            let mut joiners = cells;
            while group.len() < MAX_SIDE
                && let Some(best) = joiners.iter().max_by_key(|&own| (joiners & self.of(own)).len())
            {
                group.insert(best);
                joiners = joiners & self.of(best);
            }
            cells = cells - group;
            (!group.is_empty()).then_some(group)
        })
    }
}
