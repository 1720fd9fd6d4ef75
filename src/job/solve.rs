//! The jobs behind the verdict and the Solve button.

use std::hint::black_box;

use serde::{Deserialize, Serialize};

use super::{Host, REPORT_EVERY_MS, Reply};
use crate::board::Grid;
use crate::solver::{self, Answer, Count, WrongAnswer};

/// Browsers round their clocks to as much as a millisecond, and most puzzles take microseconds.
const SHORTEST_TIMING_MS: f64 = 3.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub solution: Option<Grid>,
    pub second: Option<Grid>,
    pub guesses: u64,
    pub nanoseconds: u64,
}

/// Solves as many times as it takes for the clock to show it, and reports the mean time.
pub fn timed(grid: &Grid, host: &mut impl Host) -> Result<Box<Report>, WrongAnswer> {
    let (start, mut runs) = (host.now(), 0.0);
    loop {
        let answer = black_box(solver::solve_reporting(black_box(grid), &mut |guesses| {
            host.reply(Reply::Guessing(guesses))
        }));
        runs += 1.0;
        let elapsed = host.now() - start;
        if elapsed >= SHORTEST_TIMING_MS {
            answer.check(grid)?;
            let Answer { first, second, guesses } = answer;
            return Ok(Box::new(Report {
                solution: first,
                second,
                guesses,
                nanoseconds: (elapsed / runs * 1e6) as u64,
            }));
        }
    }
}

pub fn count(grid: &Grid, limit: u64, host: &mut impl Host) -> Count {
    let (mut found, mut reported) = (0_u64, host.now());
    Count::visiting(limit, grid, &mut |_| {
        found += 1;
        // Looking at the clock costs more than finding a solution.
        if found.is_multiple_of(256) && host.now() - reported >= REPORT_EVERY_MS {
            host.reply(Reply::Counting(found));
            reported = host.now();
        }
    })
}
