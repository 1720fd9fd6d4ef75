//! Measures the typo finder on killers: one random slip in each, kept if it leaves no solution.

use clew::{Puzzle, Verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::variants::Row;
use crate::{host, play};

const SLIPS: usize = 400;

/// A cage's sum, and its cells by row and column.
type Cage = (u32, Vec<(u8, u8)>);

/// `None` unless the puzzle is nothing but cages.
fn cages(puzzle: &Puzzle) -> Option<Vec<Cage>> {
    let cage = |item: &str| {
        let mut parts = item.strip_prefix("Cage~")?.split('~');
        let sum = parts.next()?.parse().ok()?;
        Some((sum, parts.map(|cell| (cell.as_bytes()[1], cell.as_bytes()[3])).collect()))
    };
    puzzle.to_string().split('.').skip(1).map(cage).collect()
}

fn killer(cages: &[Cage]) -> Option<Puzzle> {
    let cell = |&(row, column): &(u8, u8)| format!("~R{}C{}", row as char, column as char);
    let cage =
        |(sum, cells): &Cage| format!(".Cage~{sum}{}", cells.iter().map(cell).collect::<String>());
    cages.iter().map(cage).collect::<String>().parse().ok()
}

/// Half are one wrong figure in a sum, and half a cell in the cage next to its own.
fn slip(mut cages: Vec<Cage>, random: &mut Xoshiro256PlusPlus) -> Option<Puzzle> {
    let index = random.random_range(0..cages.len());
    let (sum, cells) = &mut cages[index];
    if random.random() {
        *sum = if random.random_ratio(1, 4) {
            random.random_range(0..4) * 10 + *sum % 10
        } else {
            *sum / 10 * 10 + random.random_range(0..10)
        };
    } else {
        let (row, column) = cells.remove(random.random_range(0..cells.len()));
        let beside = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
        let beside = beside[random.random_range(0..4)];
        cages.iter_mut().find(|(_, cells)| cells.contains(&beside))?.1.push((row, column));
    }
    killer(&cages).filter(|mistyped| mistyped.solve().verdict() == Verdict::None)
}

pub fn measure(rows: &[Row]) -> Result<String, String> {
    let puzzles = rows.iter().filter_map(|row| row.text.parse::<Puzzle>().ok());
    let proper = puzzles.filter(|puzzle| puzzle.solve().verdict() == Verdict::Unique);
    let killers: Vec<_> = proper.filter_map(|puzzle| Some((cages(&puzzle)?, puzzle))).collect();
    if killers.is_empty() {
        return Err("the file has no killer with one solution".into());
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut ranks = Vec::new();
    let mut times = Vec::new();
    while ranks.len() < SLIPS {
        let (cages, meant) = &killers[random.random_range(0..killers.len())];
        let Some(mistyped) = slip(cages.clone(), &mut random) else { continue };
        let start = host::milliseconds();
        let diagnosis = mistyped.diagnose().unwrap_or_default();
        times.push(host::milliseconds() - start);
        ranks.push(diagnosis.rule_fixes().iter().position(|fix| fix.corrected() == meant));
    }
    let within = |places: usize| {
        ranks.iter().flatten().filter(|&&rank| rank < places).count() as f64 * 100.0 / SLIPS as f64
    };
    let [median, slow, worst] = [0.5, 0.99, 1.0].map(|share| play::percentile(&mut times, share));
    Ok(format!(
        "first {:.1}%   first three {:.1}%   median {median:.1} ms   99th percentile {slow:.0} ms   worst {worst:.0} ms",
        within(1),
        within(3)
    ))
}
