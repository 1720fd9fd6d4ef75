//! The areas with a thick border: boxes, or a jigsaw's pieces.

use crate::board::{Cell, CellSet, HouseKind, Shape};

/// The areas with a thick border. No digit is twice in one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Regions {
    #[default]
    Boxes,
    /// They do not overlap. While a jigsaw is being painted, some are missing or short of cells.
    /// A Latin square has none.
    Jigsaw(Vec<CellSet>),
}

impl Regions {
    /// The one form of these areas, whatever their order.
    pub fn of(shape: Shape, areas: impl IntoIterator<Item = CellSet>) -> Self {
        let mut areas: Vec<CellSet> = areas.into_iter().filter(|area| !area.is_empty()).collect();
        areas.sort_by_key(CellSet::first);
        if areas == Self::Boxes.areas(shape) { Self::Boxes } else { Self::Jigsaw(areas) }
    }

    pub fn areas(&self, shape: Shape) -> Vec<CellSet> {
        match self {
            Self::Boxes => {
                shape.houses_of_kind(HouseKind::Box).map(|house| shape.cells_in(house)).collect()
            }
            Self::Jigsaw(areas) => areas.clone(),
        }
    }

    /// The place of the cell's area in [`Self::areas`].
    pub fn index_of(&self, cell: Cell, shape: Shape) -> Option<usize> {
        match self {
            Self::Boxes => Some(shape.box_of(cell).index()),
            Self::Jigsaw(areas) => areas.iter().position(|area| area.contains(cell)),
        }
    }

    /// The runs that the borders cut a line into. A line that ends where it began is a loop.
    pub fn runs(&self, line: &[Cell], shape: Shape) -> Vec<CellSet> {
        let same_area = |&a: &Cell, &b: &Cell| self.index_of(a, shape) == self.index_of(b, shape);
        let mut runs: Vec<CellSet> =
            line.chunk_by(same_area).map(|run| run.iter().copied().collect()).collect();
        if let [first, .., last] = &mut runs[..]
            && line.first() == line.last()
        {
            *first = *first | *last;
            runs.pop();
        }
        runs
    }
}
