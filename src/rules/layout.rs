//! A puzzle's houses and peers, as a person who solves it counts them.

use super::geometry::{KING_MOVES, KNIGHT_MOVES, disjoint_groups, pairs_apart, windows};
use super::{Constraint, Diagonal, Puzzle, Regions};
use crate::board::{Cell, CellSet, DigitSet, House, HouseKind, MAX_SIDE, Pencilled, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// Rows, columns, regions, and then the others.
    houses: Vec<(House, CellSet)>,
    /// By [`Cell::slot`].
    peers: Vec<CellSet>,
}

impl Layout {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (shape, rules) = (puzzle.shape(), puzzle.rules());
        let mut layout = Self { houses: Vec::new(), peers: vec![CellSet::EMPTY; Cell::SLOTS] };
        for kind in [HouseKind::Row, HouseKind::Column] {
            layout.add_all(
                kind,
                shape.houses_of_kind(kind).map(|line| shape.cells_in(line)),
                shape,
            );
        }
        let kind =
            if *rules.regions() == Regions::Boxes { HouseKind::Box } else { HouseKind::Region };
        layout.add_all(kind, rules.regions().areas(shape), shape);
        let mut extra_regions = Vec::new();
        for constraint in rules.constraints() {
            let cells = constraint.cells(shape);
            let apart = |moves| pairs_apart(moves, shape).map(CellSet::from_iter).collect();
            let groups: Vec<CellSet> = match constraint {
                Constraint::Cage { .. } | Constraint::Renban(_) | Constraint::Thermometer(_) => {
                    vec![cells]
                }
                Constraint::AntiKnight => apart(KNIGHT_MOVES),
                Constraint::AntiKing => apart(KING_MOVES),
                _ => Vec::new(),
            };
            for group in groups {
                layout.add_peers(group);
            }
            match constraint {
                Constraint::ExtraRegion(_) => extra_regions.push(cells),
                Constraint::Diagonal(diagonal) => {
                    let index = usize::from(*diagonal == Diagonal::Rising);
                    layout.add(House::new(HouseKind::Diagonal, index), cells);
                }
                Constraint::Windoku => layout.add_all(HouseKind::Window, windows(shape), shape),
                Constraint::DisjointGroups => {
                    layout.add_all(HouseKind::DisjointGroup, disjoint_groups(shape), shape);
                }
                _ => {}
            }
        }
        layout.add_all(HouseKind::ExtraRegion, extra_regions, shape);
        layout
    }

    /// An area that is short of cells need not hold every digit, so it is no house.
    fn add_all(&mut self, kind: HouseKind, areas: impl IntoIterator<Item = CellSet>, shape: Shape) {
        for (index, cells) in areas.into_iter().enumerate() {
            if cells.len() == shape.side() && index < MAX_SIDE {
                self.add(House::new(kind, index), cells);
            } else {
                self.add_peers(cells);
            }
        }
    }

    fn add(&mut self, house: House, cells: CellSet) {
        self.add_peers(cells);
        if self.houses.iter().all(|&(_, known)| known != cells) {
            self.houses.push((house, cells));
        }
    }

    fn add_peers(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.peers[cell.slot()] = self.peers(cell) | (cells - CellSet::only(cell));
        }
    }

    pub fn houses(&self) -> &[(House, CellSet)] {
        &self.houses
    }

    /// Empty for a house that the puzzle does not have.
    pub fn cells_in(&self, house: House) -> CellSet {
        self.houses
            .iter()
            .find(|&&(own, _)| own == house)
            .map_or(CellSet::EMPTY, |&(_, cells)| cells)
    }

    /// The cells that cannot hold the same digit: by a house, a cage, a line without repeats or a chess move.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.slot()]
    }

    pub fn all_differ(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| (cells - self.peers(cell)).len() == 1)
    }

    /// As [`Pencilled::completed`], with these peers.
    pub fn completed(&self, mut board: Pencilled) -> Pencilled {
        let grid = board.grid;
        for cell in grid.empty_cells().iter() {
            let held: DigitSet =
                self.peers(cell).iter().filter_map(|peer| grid.digit(peer)).collect();
            let notes = Some(board.notes(cell)).filter(|notes| !notes.is_empty());
            board.set_notes(cell, notes.unwrap_or(grid.shape().digits()) - held);
        }
        board
    }
}
