//! Grids that trap backtracking, and the search that finds more of them.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::board::{Cell, Digit};
use crate::testing::random::{below, seeded};
use crate::testing::{grid, table};

/// The first two are Peter Norvig's. The others were the worst found for one design of the kernel or
/// another: without the fallback search, the third takes 11 million guesses.
pub const TRAPS: [&str; 25] = [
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
    "......1..46...........3.5.........9...5681.............2.4.98.............1..36..",
    ".4...28........1..3.7..85.........2..........8.145....4..1......5..4.........54..",
    "......1..9.5.3.8....1..75........7..3..78..........3..83.175.....................",
    ".8...74.24........7......6.....1...........9...8..25.4.5.....3..2......58....52.7",
    "5...9..6..1.2.3...9...6..7..79.8....8..6.5..9.....9.8.........4.........7...5..9.",
    WORST_NINE,
];
const WORST_NINE: &str =
    ".....81..13..2...9..7...2..51..3.9....6.....3.....4..5..................32..1..9.";

/// The 12×12 and 16×16 grids of the fixture, with their verdicts: pigeonholes, and the hunt's worst.
fn large_traps() -> Vec<(Grid, String)> {
    let rows = table(include_str!("../../tests/fixtures/verdicts.tsv"));
    let traps = rows.iter().map(|row| (grid(row["puzzle"]), row["verdict"].to_owned()));
    traps.filter(|(grid, _)| grid.size() > 9).collect()
}

/// The same puzzle with its bands, stacks, rows, columns and digits shuffled, and perhaps transposed.
fn shuffled(original: &Grid, random: &mut TestRng) -> Grid {
    let shape = original.shape();
    let rows = shuffled_lines(shape.box_width(), shape.box_height(), random);
    let columns = shuffled_lines(shape.box_height(), shape.box_width(), random);
    let digits = permutation(shape.side(), random);
    let is_transposed = shape.box_width() == shape.box_height() && below(2, random) == 0;
    original.filled().fold(Grid::empty(shape), |moved, (cell, digit)| {
        let row = rows[cell.row()];
        let column = columns[cell.column()];
        let cell = if is_transposed { Cell::new(column, row) } else { Cell::new(row, column) };
        moved.with(cell, Some(Digit::from_index(digits[digit.index()])))
    })
}

fn shuffled_lines(groups: usize, size: usize, random: &mut TestRng) -> Vec<usize> {
    let order = permutation(groups, random);
    let lines = |group| permutation(size, random).into_iter().map(move |line| group * size + line);
    order.into_iter().flat_map(lines).collect()
}

fn permutation(length: usize, random: &mut TestRng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    order.sort_by_cached_key(|_| random.next_u32());
    order
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_trap_takes_few_guesses_and_is_counted_right(
        grid in (0..TRAPS.len()).prop_perturb(|index, mut random| shuffled(&grid(TRAPS[index]), &mut random)),
    ) {
        let guesses = solve(&grid).guesses;
        prop_assert!(guesses <= 1635, "{guesses} guesses");
        let mut answer = Answer::nothing();
        let mut general = Tally::new(&mut answer, 300, None);
        general::search(&grid, &mut general, &mut |_| {});
        prop_assert_eq!(count_solutions(&grid, 300), general.solutions);
    }
}

#[test]
fn the_worst_known_nine_by_nine_gets_no_worse() {
    assert!(solve(&grid(WORST_NINE)).guesses <= 1635);
}

#[test]
fn a_large_trap_takes_few_guesses_however_it_is_shuffled() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    for (trap, verdict) in large_traps() {
        let most = if verdict == "none" { 1000 } else { 5000 };
        let copies = if verdict == "none" { 20 } else { 2 };
        for _ in 0..copies {
            let grid = shuffled(&trap, &mut random);
            let answer = solve(&grid);
            assert_eq!(answer.verdict().to_string(), verdict, "{grid}");
            assert!(answer.guesses <= most, "{} guesses for {grid}", answer.guesses);
        }
    }
}

// Without one of its clues, a pigeonhole has solutions, and is one wrong guess away at every turn.
#[test]
fn a_count_beside_a_pigeonhole_takes_few_guesses() {
    let (trap, _) = large_traps()[0];
    for (cell, _) in trap.filled() {
        let grid = trap.with(cell, None);
        let mut answer = Answer::nothing();
        general::search(&grid, &mut Tally::new(&mut answer, 1000, None), &mut |_| {});
        assert!(answer.guesses <= 10_000, "{} guesses for {grid}", answer.guesses);
    }
}

#[test]
#[ignore = "takes minutes, and prints: cargo test --lib hunt -- --ignored --nocapture"]
fn hunt_for_worse_traps_at_9() {
    hunt(&TRAPS.map(grid), 5000);
}

#[test]
#[ignore = "as above"]
fn hunt_for_worse_traps_at_12_and_16() {
    for shape in [Shape::Twelve, Shape::Sixteen] {
        let traps = large_traps().into_iter().map(|(trap, _)| trap);
        let starts: Vec<Grid> = traps.filter(|trap| trap.shape() == shape).collect();
        hunt(&starts, starts.len());
    }
}

/// A find that is among the worst so far becomes another start.
fn hunt(starts: &[Grid], climbs: usize) {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let mut starts = starts.to_vec();
    let mut finds: Vec<(u64, Grid)> = Vec::new();
    for _ in 0..climbs {
        let start = shuffled(&starts[below(starts.len(), &mut random)], &mut random);
        let (guesses, grid) = climb_from(start, &mut random);
        if finds.iter().all(|&(other, _)| 2 * guesses > other) {
            starts.push(grid);
        }
        finds.push((guesses, grid));
    }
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
        let cell = Cell::new(below(grid.size(), random), below(grid.size(), random));
        let other = Digit::from_index(below(grid.size(), random));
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
