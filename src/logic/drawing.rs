//! A hint's evidence as marks on a board.

use serde::{Deserialize, Serialize};

use super::{Escape, Evidence, Hint, Need, Position, Technique};
use crate::board::{Candidate, Cell, CellSet, DigitSet, House};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// Where to look. This much gives the step away to nobody.
    pub houses: Vec<House>,
    /// The houses that the reasoning speaks of.
    pub grounds: Vec<House>,
    /// The pattern's cells, and its candidates.
    pub cells: CellSet,
    pub pattern: Vec<Candidate>,
    pub links: Vec<Link>,
    /// A supposition and what it forces, in order; and the cells where that ends in a dead end.
    pub trial: Vec<Candidate>,
    pub stuck: CellSet,
    pub needs_candidates: bool,
}

/// Strong: if `from` is false, `to` is true. Otherwise: if `from` is true, `to` is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub is_strong: bool,
}

impl Drawing {
    pub fn of(hint: &Hint, position: &Position) -> Self {
        let (shape, all) = (position.shape(), position.shape().digits());
        let box_of = |cell: Cell| vec![shape.houses_of(cell)[2]];
        let mut drawing = Self { needs_candidates: true, ..Self::default() };
        (drawing.houses, drawing.pattern) = match &hint.evidence {
            &Evidence::Single(need) => {
                drawing.needs_candidates = !position.is_plain(need);
                if hint.technique != Technique::FullHouse {
                    drawing.cells = blockers(need, position);
                }
                match need {
                    Need::Digit(cell) => (box_of(cell), Vec::new()),
                    Need::Place(house, _) => (vec![house], Vec::new()),
                }
            }
            Evidence::Locked { digit, bases, .. } => {
                let places =
                    bases.iter().flat_map(|&base| position.options(Need::Place(base, *digit)));
                (bases.clone(), places.collect())
            }
            &Evidence::Subset { house, cells, digits, .. } => {
                (vec![house], position.among(cells, digits))
            }
            &Evidence::Wing { pivot, pincers: [a, b], .. } => {
                drawing.links = [a, b]
                    .map(|end| Link {
                        from: Candidate { cell: pivot, ..end },
                        to: end,
                        is_strong: false,
                    })
                    .into();
                (box_of(pivot), position.among([pivot, a.cell, b.cell].into_iter().collect(), all))
            }
            Evidence::Rectangle { corners, digits, escape } => {
                let mut pattern = position.among(*corners, *digits);
                if let &Escape::Subset { cells, digits, .. } = escape {
                    pattern.extend(position.among(cells, digits));
                }
                let ends = corners.first().into_iter().chain(corners.iter().last());
                (ends.flat_map(box_of).collect(), pattern)
            }
            Evidence::Grave(spare) => (box_of(spare.cell), vec![*spare]),
            Evidence::Chain(chain) => {
                let links = chain.windows(2).enumerate();
                drawing.links = links
                    .map(|(index, ends)| Link {
                        from: ends[0],
                        to: ends[1],
                        is_strong: index % 2 == 0,
                    })
                    .collect();
                (box_of(chain[0].cell), chain.clone())
            }
            Evidence::Contradiction { forced, stuck } => {
                drawing.trial =
                    hint.remove.iter().copied().chain(forced.iter().map(|step| step.0)).collect();
                drawing.stuck = position.options(*stuck).iter().map(|option| option.cell).collect();
                (box_of(hint.remove[0].cell), Vec::new())
            }
            &Evidence::Revealed(cell) => {
                drawing.needs_candidates = false;
                (box_of(cell), Vec::new())
            }
        };
        drawing.grounds = match hint.evidence {
            Evidence::Single(Need::Digit(cell)) => shape.houses_of(cell).into(),
            Evidence::Single(_) | Evidence::Locked { .. } | Evidence::Subset { .. } => {
                drawing.houses.clone()
            }
            Evidence::Rectangle {
                escape: Escape::Confined(house, _) | Escape::Subset { house, .. },
                ..
            }
            | Evidence::Contradiction { stuck: Need::Place(house, _), .. } => vec![house],
            _ => Vec::new(),
        };
        drawing.pattern.iter().for_each(|candidate| drawing.cells.insert(candidate.cell));
        drawing
    }
}

/// Digits on the board that rule out the other ways to meet the need, one for each way.
fn blockers(need: Need, position: &Position) -> CellSet {
    let (shape, grid) = (position.shape(), &position.board().grid);
    let (cells, digits) = match need {
        Need::Digit(cell) => (CellSet::only(cell), shape.digits()),
        Need::Place(house, digit) => (position.open_in(house), DigitSet::only(digit)),
    };
    let clashes = cells
        .iter()
        .flat_map(|cell| digits.iter().filter_map(move |digit| grid.clash_at(cell, digit)));
    clashes.map(|clash| clash.peer).collect()
}
