//! Measures the typo finder: one random slip in each puzzle, kept if it leaves no solution.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::host;

const SLIPS: usize = 1000;

/// Half are a wrong digit, and half a clue in the cell beside, above or below.
fn slip(puzzle: &str, random: &mut Xoshiro256PlusPlus) -> Option<clew::Grid> {
    let mut cells: Vec<char> = puzzle.replace('0', ".").chars().collect();
    let clues: Vec<usize> = (0..81).filter(|&cell| cells[cell] != '.').collect();
    let cell = clues[random.random_range(0..clues.len())];
    if random.random() {
        cells[cell] = random.random_range('1'..='9');
    } else {
        let other = cell.checked_add_signed([-1, 1, -9, 9][random.random_range(0..4)])?;
        let is_in_line = other / 9 == cell / 9 || other % 9 == cell % 9;
        if !is_in_line || cells.get(other) != Some(&'.') {
            return None;
        }
        cells.swap(cell, other);
    }
    String::from_iter(cells).parse().ok().filter(|grid| clew::count_solutions(grid, 1) == 0)
}

pub fn measure(puzzles: &[String]) -> Result<String, String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut ranks = Vec::new();
    let mut times = Vec::new();
    while ranks.len() < SLIPS {
        let line = &puzzles[random.random_range(0..puzzles.len())];
        let Some(mistyped) = slip(line, &mut random) else { continue };
        let start = host::milliseconds();
        let diagnosis = clew::diagnose::diagnose(&mistyped).unwrap_or_default();
        times.push(host::milliseconds() - start);
        let rank = diagnosis.fixes().iter().position(|fix| line.parse() == Ok(*fix.corrected()));
        ranks.push(
            rank.ok_or(format!("{line} was not offered for {mistyped}; has it one solution?"))?,
        );
    }
    times.sort_by(f64::total_cmp);
    let within = |places: usize| {
        ranks.iter().filter(|&&rank| rank < places).count() as f64 * 100.0 / SLIPS as f64
    };
    let median = times[SLIPS / 2];
    let worst = times[SLIPS - 1];
    Ok(format!(
        "first {:.1}%   first five {:.1}%   median {median:.2} ms   worst {worst:.1} ms",
        within(1),
        within(5)
    ))
}
