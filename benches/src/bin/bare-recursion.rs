//! The yardstick for Watch: plain backtracking as a bare recursion that only counts its steps.
//! Prints its steps a second on the puzzle built against plain search.

use std::hint::black_box;
use std::time::Instant;

const PUZZLE: &[u8] =
    b"..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// The digits in each row, column and box.
type Held = [u16; 27];

fn solve(empty: &[[usize; 3]], held: &mut Held, steps: &mut u64) -> bool {
    let Some((houses, rest)) = empty.split_first() else {
        *steps += 1;
        return true;
    };
    let taken = houses.iter().fold(0, |taken, &house| taken | held[house]);
    for bit in (0..9).map(|digit| 1 << digit) {
        *steps += 1;
        if taken & bit == 0 {
            for &house in houses {
                held[house] ^= bit;
            }
            if solve(rest, held, steps) {
                return true;
            }
            for &house in houses {
                held[house] ^= bit;
            }
            *steps += 1;
        }
    }
    *steps += 1;
    false
}

fn main() {
    let mut held = [0; 27];
    let mut empty = Vec::new();
    let mut steps = 0;
    for (cell, &symbol) in black_box(PUZZLE).iter().enumerate() {
        let houses = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        if symbol == b'.' {
            empty.push(houses);
        } else {
            for house in houses {
                held[house] |= 1 << (symbol - b'1');
            }
        }
    }
    let start = Instant::now();
    solve(&empty, &mut held, &mut steps);
    assert_eq!(steps, 760_928_102, "it must count steps as Watch does");
    println!("{}", steps as f64 / start.elapsed().as_secs_f64());
}
