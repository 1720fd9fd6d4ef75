//! Seeded random grids for property tests.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRng};

use crate::board::{Cell, Digit, Grid, Shape};
use crate::solver::solve;

const TRIES_FOR_A_TYPO: usize = 50;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn any_shape() -> impl Strategy<Value = Shape> {
    proptest::sample::select(&Shape::ALL[..])
}

/// A full grid with `percent` of its cells kept, and up to `typos` of those changed to another digit
/// that fits. So it has one solution, several or none, and no clash.
pub fn clues(shape: Shape, percent: Range<usize>, typos: usize) -> impl Strategy<Value = Grid> {
    (percent, 0..=typos).prop_perturb(move |(percent, typos), mut random| {
        let mut grid = full_grid(shape, &mut random);
        for cell in shape.cells() {
            if below(100, &mut random) >= percent {
                grid.set(cell, None);
            }
        }
        for _ in 0..typos {
            for _ in 0..TRIES_FOR_A_TYPO {
                if try_a_digit(&mut grid, &mut random) {
                    break;
                }
            }
        }
        grid
    })
}

pub fn full_grid(shape: Shape, random: &mut TestRng) -> Grid {
    loop {
        let mut grid = Grid::empty(shape);
        for _ in 0..shape.side() {
            try_a_digit(&mut grid, random);
        }
        if let Some(solution) = solve(&grid).solution() {
            return *solution;
        }
    }
}

fn try_a_digit(grid: &mut Grid, random: &mut TestRng) -> bool {
    let cell = Cell::new(below(grid.size(), random), below(grid.size(), random));
    let digit = Digit::from_index(below(grid.size(), random));
    let fits = grid.digit(cell) != Some(digit) && grid.clash_at(cell, digit).is_none();
    if fits {
        grid.set(cell, Some(digit));
    }
    fits
}

pub fn below(limit: usize, random: &mut TestRng) -> usize {
    random.next_u32() as usize % limit
}
