//! The same answers from every width, and from every set of instructions that this processor has.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::slots::SLOTS;
use super::*;
use crate::board::Shape;
use crate::solver::traps::TRAPS;
use crate::solver::{Answer, Verdict, solution_for_seed};
use crate::testing::random::{clues, seeded};
use crate::testing::{grid, reference, table};

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return Vec::from_iter(
        [
            best.as_sse2().map(Simd::level),
            best.as_sse4_2().map(Simd::level),
            best.as_avx2().map(Simd::level),
            best.as_avx512().map(Simd::level),
        ]
        .into_iter()
        .flatten(),
    );
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    vec![best]
}

fn alone(level: Level, tuning: &Tuning, grid: &Grid) -> Answer {
    let mut answer = Answer::nothing();
    search_at(level, grid, tuning, &mut Tally::new(&mut answer, 2, None));
    answer
}

/// A vector that is wider than the processor's is worked in parts, so every width can run anywhere.
fn in_a_batch(level: Level, boards: usize, grids: &[Grid]) -> Vec<Answer> {
    #[inline(always)]
    fn run<S: Simd>(simd: S, boards: usize, tasks: std::vec::IntoIter<Task>) {
        match boards {
            1 => batch::search_all::<u32x4<S>>(simd, tasks),
            2 => batch::search_all::<u32x8<S>>(simd, tasks),
            _ => batch::search_all::<u32x16<S>>(simd, tasks),
        }
    }
    let mut answers = vec![Answer::nothing(); grids.len()];
    let tallies = answers.iter_mut().map(|answer| Tally::new(answer, 2, None));
    let tasks = Vec::from_iter(grids.iter().zip(tallies));
    dispatch!(level, simd => run(simd, boards, tasks.into_iter()));
    answers
}

fn sample(strategy: impl Strategy<Value = Grid>, count: usize) -> Vec<Grid> {
    let mut runner = TestRunner::new(seeded(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// Returns the answers that all agree on.
fn same_everywhere(grids: &[Grid]) -> Vec<Answer> {
    let expected = Vec::from_iter(grids.iter().map(crate::solve));
    for level in levels() {
        for (grid, expected) in grids.iter().zip(&expected) {
            assert_eq!(&alone(level, &Tuning::FASTEST, grid), expected, "{level:?}: {grid}");
        }
        for boards in [1, 2, 4] {
            let answers = in_a_batch(level, boards, grids);
            for ((grid, answer), expected) in grids.iter().zip(answers).zip(&expected) {
                assert_eq!(&answer, expected, "{level:?}, {boards} at once: {grid}");
            }
        }
    }
    expected
}

#[test]
fn every_width_agrees_with_the_reference() {
    let grids = sample(clues(Shape::Nine, 30..62, 1), 600);
    let answers = same_everywhere(&grids);
    for (grid, answer) in grids.iter().zip(&answers) {
        let expected = reference::solutions(&grid.to_string(), 2);
        let verdict = [Verdict::None, Verdict::Unique, Verdict::Multiple][expected.len()];
        assert_eq!(answer.verdict(), verdict, "{grid}");
        answer.check(grid).unwrap();
        if let [only] = &expected[..] {
            assert_eq!(&answer.solution().unwrap().to_string(), only);
        }
    }
    for verdict in [Verdict::None, Verdict::Unique, Verdict::Multiple] {
        assert!(answers.iter().filter(|answer| answer.verdict() == verdict).count() > 20);
    }
}

#[test]
fn every_width_makes_the_same_guesses_in_long_searches() {
    let mut grids = sample(clues(Shape::Nine, 0..34, 3), 200);
    for (index, trap) in TRAPS.into_iter().enumerate() {
        grids.insert(index * 7, grid(trap));
    }
    let answers = same_everywhere(&grids);
    let fallbacks =
        answers.iter().filter(|answer| answer.guesses > Tuning::FASTEST.guesses_before_fallback);
    assert!(fallbacks.count() >= 3);
}

#[test]
fn a_batch_may_have_any_number_of_grids() {
    let grids = sample(clues(Shape::Nine, 25..40, 1), 2 * SLOTS + 1);
    for count in 0..=grids.len() {
        same_everywhere(&grids[..count]);
    }
}

// A seed's puzzle starts from random clues, as most of these are. One in 300,000 reaches the fallback search,
// which no test of seeds is likely to meet. The last rows are hard grids, with many dead ends.
#[test]
fn the_search_for_seeds_finds_the_released_solutions() {
    for row in table(include_str!("../../../tests/fixtures/seed-solutions.tsv")) {
        let clues = grid(row["clues"]);
        assert_eq!(solution_for_seed(&clues), row["solution"].parse().ok(), "{clues}");
        for level in levels() {
            let guesses = alone(level, &Tuning::FOR_SEEDS, &clues).guesses;
            assert_eq!(guesses.to_string(), row["guesses"], "{level:?}: {clues}");
        }
    }
}
