//! Puzzles for when no file is given: the same ones on every run.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Each has one solution, and no clue that it could do without.
pub fn minimal_puzzles(count: usize) -> Vec<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..count).map(|_| minimal_puzzle(&mut random)).collect()
}

fn minimal_puzzle(random: &mut Xoshiro256PlusPlus) -> String {
    let mut order: Vec<usize> = (0..81).collect();
    let mut cells = ['.'; 81];
    let solutions = |cells: &[char]| {
        String::from_iter(cells).parse().map_or(0, |grid| clew::count_solutions(&grid, 2))
    };

    order.shuffle(random);
    for &cell in &order {
        while cells[cell] == '.' || solutions(&cells) == 0 {
            cells[cell] = random.random_range('1'..='9');
        }
    }
    order.shuffle(random);
    for &cell in &order {
        let clue = std::mem::replace(&mut cells[cell], '.');
        if solutions(&cells) > 1 {
            cells[cell] = clue;
        }
    }
    String::from_iter(cells)
}
