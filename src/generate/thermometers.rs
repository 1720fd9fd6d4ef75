//! Thermometers that fit a solution, for puzzles that need a rule other than a cage.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::board::{Cell, CellSet, Grid};
use crate::rules::{Constraint, Regions, Rules};

const SHORTEST: usize = 3;

/// Half as many as the board has rows, and no two touch a cell.
pub fn thermometers(solution: &Grid, random: &mut Xoshiro256PlusPlus) -> Rules {
    let shape = solution.shape();
    let mut cells: Vec<Cell> = shape.cells().collect();
    cells.shuffle(random);
    let mut taken = CellSet::EMPTY;
    let mut lines = Vec::new();
    for &bulb in &cells {
        let next = |&last: &Cell| {
            let is_beside = |cell: Cell| {
                cell.row().abs_diff(last.row()) + cell.column().abs_diff(last.column()) == 1
            };
            let is_warmer = |cell| solution.digit(cell) > solution.digit(last);
            let free = cells.iter().copied().filter(|&cell| !taken.contains(cell));
            free.filter(|&cell| is_beside(cell) && is_warmer(cell))
                .min_by_key(|&cell| solution.digit(cell))
        };
        let line: Vec<Cell> = std::iter::successors(Some(bulb), next).collect();
        if !taken.contains(bulb) && line.len() >= SHORTEST && lines.len() < shape.side() / 2 {
            taken = taken | line.iter().copied().collect();
            lines.push(Constraint::Thermometer(line));
        }
    }
    Rules::new(Regions::Boxes, lines)
}
