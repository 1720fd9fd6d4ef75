//! A jigsaw's regions: boxes that have traded cells along their borders.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::board::{Cell, CellSet, Shape};
use crate::rules::geometry::{edges, is_in_one_piece};
use crate::rules::{Regions, neighbours};

/// Trades tried for each cell of the board.
const TRADES: usize = 6;

pub fn jigsaw(shape: Shape, is_symmetric: bool, random: &mut Xoshiro256PlusPlus) -> Regions {
    let last = shape.side() - 1;
    let opposite = |cell: Cell| Cell::new(last - cell.row(), last - cell.column());
    let edges: Vec<[Cell; 2]> = edges(shape).collect();
    let mut areas = Regions::Boxes.areas(shape);
    for _ in 0..TRADES * shape.cell_count() {
        let Some(trade) =
            edges.choose(random).and_then(|&edge| trade_at(edge, &areas, shape, random))
        else {
            continue;
        };
        let mut traded = areas.clone();
        swap(trade, &mut traded);
        if is_symmetric && opposite(trade[0]) != trade[1] {
            swap(trade.map(opposite), &mut traded);
        }
        let has_partner = |area: &CellSet| traded.contains(&area.iter().map(opposite).collect());
        let mut changed = traded.iter().filter(|area| !areas.contains(area));
        if changed.all(|area| is_shapely(*area, shape) && (!is_symmetric || has_partner(area))) {
            areas = traded;
        }
    }
    Regions::of(shape, areas)
}

/// A cell on a border, and one from the other side that touches its region.
fn trade_at(
    [a, b]: [Cell; 2],
    areas: &[CellSet],
    shape: Shape,
    random: &mut Xoshiro256PlusPlus,
) -> Option<[Cell; 2]> {
    let own = *areas.iter().find(|area| area.contains(a) && !area.contains(b))?;
    let other = areas.iter().find(|area| area.contains(b))?;
    let touching: Vec<Cell> =
        other.iter().filter(|&cell| !(neighbours(cell, shape) & own).is_empty()).collect();
    Some([a, *touching.choose(random)?])
}

fn swap(cells: [Cell; 2], areas: &mut [CellSet]) {
    let both = CellSet::from_iter(cells);
    for area in areas.iter_mut().filter(|area| (**area & both).len() == 1) {
        *area = (*area | both) - (*area & both);
    }
}

/// In one piece, and no snake: a newspaper's regions are about as wide as they are high.
fn is_shapely(area: CellSet, shape: Shape) -> bool {
    let span = |along: fn(Cell) -> usize| {
        let places = || area.iter().map(along);
        places().max().zip(places().min()).map_or(0, |(most, least)| most - least + 1)
    };
    let inner_edges =
        area.iter().map(|cell| (neighbours(cell, shape) & area).len()).sum::<usize>() / 2;
    let longest = (shape.box_width() + 2).min(shape.side() - 1);
    span(Cell::row).max(span(Cell::column)) <= longest
        && inner_edges + 1 >= area.len() + area.len() / 8
        && is_in_one_piece(area, shape)
}
