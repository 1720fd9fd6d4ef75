//! Puzzles for when no file is given: the same ones on every run.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Each has one solution, and no clue that it could do without.
pub fn minimal_puzzles(side: usize, count: usize) -> Vec<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..count).map(|_| minimal_puzzle(side, &mut random)).collect()
}

fn minimal_puzzle(side: usize, random: &mut Xoshiro256PlusPlus) -> String {
    let solve =
        |cells: &[char]| String::from_iter(cells).parse().ok().map(|grid| clew::solve(&grid));
    let mut cells: Vec<char> = loop {
        let mut seeds = vec!['.'; side * side];
        for digit in "123456789ABCDEFG".chars().take(side) {
            seeds[random.random_range(0..side * side)] = digit;
        }
        if let Some(solution) = solve(&seeds).as_ref().and_then(clew::Answer::solution) {
            break solution.to_string().chars().collect();
        }
    };
    let mut order: Vec<usize> = (0..side * side).collect();
    order.shuffle(random);
    for cell in order {
        let clue = std::mem::replace(&mut cells[cell], '.');
        if solve(&cells).is_none_or(|answer| answer.verdict() != clew::Verdict::Unique) {
            cells[cell] = clue;
        }
    }
    String::from_iter(cells)
}
