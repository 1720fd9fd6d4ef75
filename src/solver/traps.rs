//! Grids that trap backtracking, and the search that finds more of them.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::board::{Cell, Digit};
use crate::testing::grid;
use crate::testing::random::{below, seeded};

/// The first two are Peter Norvig's. The others were the worst found for one design of the kernel or
/// another: without the fallback search, the third takes 11 million guesses.
const TRAPS: [&str; 19] = [
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ".....6....59.....82....8....45........3........6..3.54...325..6..................",
    "....5..3.5.......716.................5...8...61...........4........16.5..........",
    ".......1..............3..56..1.....5....8..61.3..6.........8.............5.61....",
    "........6.5.2.....61..7...5.......2........4.....65...16.......5................1",
    "..................561....8.6....1....15.6.......8....4....56...2...1.............",
    ".........2.........73..4.6..684...7.5...7........6.....37.4..8.1..8........3.....",
    "...8.1..33..6.........3.56..........1...8...6.........8...1...55...6...1...7.4.2.",
    "..4..63....3..49...7..2....36...5....9....5....549.......8.......6..94.....1.....",
    "..8......1..4..7...........4..7..6...3..9..2.72.6..1........5..5...46....175.....",
    ".2......5..7..5.61.....6..........16.....1..........5.5.6..........2........9....",
    "...9.....51..........4......7...6...........5.83..56.1......5........1.6.....1...",
    "....5..9...5....6349....5..2..........9.4.6..8.........1.....7...4.913....6.3.4..",
    ".1.5..6....2....74.5.8..1...3.....81...3.....5.6...3.....................6.1..8..",
    ".2..8...............94..6..1......7...63..4....49..3....5....63...5.....94....5..",
    "..4....3825....4.......4.....3..25...6......9..2..83.............5..38..7......1.",
    "..68...2..4....1..2............85.7....7..6.2..7..........9...3..56...8..325...6.",
    ".6.....9.4.1..27............14...3..3......27.....3.....5.....82....14..1....72..",
    "2...8.3...6.9.....3...2.5......4.....52...4..4......83..7.....15...3.8...........",
];

/// The same puzzle with its bands, stacks, rows and columns shuffled.
fn shuffled(original: &Grid, random: &mut TestRng) -> Grid {
    let mut thirds =
        || [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]][below(6, random)];
    let mut lines = || thirds().map(|third| thirds().map(|line| third * 3 + line)).concat();
    let rows = lines();
    let columns = lines();
    original.filled().fold(Grid::empty(Shape::Nine), |moved, (cell, digit)| {
        moved.with(Cell::new(rows[cell.row()], columns[cell.column()]), Some(digit))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_trap_takes_few_guesses_and_is_counted_right(
        grid in (0..TRAPS.len()).prop_perturb(|index, mut random| shuffled(&grid(TRAPS[index]), &mut random)),
    ) {
        let guesses = solve(&grid).guesses;
        prop_assert!(guesses <= 1500, "{guesses} guesses");
        let mut answer = Answer::NOTHING;
        let mut general = Tally::new(&mut answer, 300, None);
        general::search(&grid, &mut general, &mut |_| {});
        prop_assert_eq!(count_solutions(&grid, 300), general.solutions);
    }
}

#[test]
#[ignore = "takes minutes, and prints: cargo test --lib hunt -- --ignored --nocapture"]
fn hunt_for_worse_traps() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let mut finds: Vec<(u64, Grid)> = (0..1000)
        .map(|climb| {
            climb_from(shuffled(&grid(TRAPS[climb % TRAPS.len()]), &mut random), &mut random)
        })
        .collect();
    finds.sort_by_key(|&(guesses, _)| std::cmp::Reverse(guesses));
    for (guesses, grid) in finds.iter().take(10) {
        println!("{grid} {guesses}");
    }
}

/// Changes clues at random, and keeps a change unless it makes the grid much easier.
fn climb_from(mut grid: Grid, random: &mut TestRng) -> (u64, Grid) {
    let mut worst = (solve(&grid).guesses, grid);
    let mut guesses = worst.0;
    for _ in 0..1500 {
        let clues: Vec<(Cell, Digit)> = grid.filled().collect();
        let (clue, digit) = clues[below(clues.len(), random)];
        let cell = Cell::new(below(9, random), below(9, random));
        let other = Digit::from_index(below(9, random));
        let changed = match below(4, random) {
            0 => grid.with(clue, None),
            1 => grid.with(clue, Some(other)),
            2 => grid.with(clue, None).with(cell, Some(digit)),
            _ => grid.with(cell, Some(other)),
        };
        let cost = solve(&changed).guesses;
        if cost * 20 >= guesses * 19 && !changed.is_blank() {
            guesses = cost;
            grid = changed;
            if cost > worst.0 {
                worst = (cost, grid);
            }
        }
    }
    worst
}
