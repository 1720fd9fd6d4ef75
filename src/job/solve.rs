//! The job behind the verdict and the Solve button.

use std::hint::black_box;

use serde::{Deserialize, Serialize};

use super::{Host, Reply};
use crate::board::Grid;
use crate::solver::{self, Answer, Count};

/// The page counts this many solutions unasked.
const COUNT_LIMIT: u64 = 1000;
/// Browsers round their clocks to as much as a millisecond, and most puzzles take microseconds.
const SHORTEST_TIMING_MS: f64 = 3.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub solution: Option<Grid>,
    pub second: Option<Grid>,
    pub guesses: u64,
    pub nanoseconds: u64,
}

pub fn serve(grid: &Grid, host: &mut impl Host) {
    let (answer, nanoseconds) = timed_solve(grid, host);
    let report = answer.checked(grid).map(|Answer { first, second, guesses }| {
        Box::new(Report { solution: first, second, guesses, nanoseconds })
    });
    let has_several = report.as_ref().is_ok_and(|report| report.second.is_some());
    host.reply(Reply::Solved(report));
    if has_several {
        host.reply(Reply::Counted(Count::up_to(COUNT_LIMIT, grid)));
    }
}

/// Solves as many times as it takes for the clock to show it, and gives the mean.
fn timed_solve(grid: &Grid, host: &impl Host) -> (Answer, u64) {
    let (start, mut runs) = (host.now(), 0.0);
    loop {
        let answer = black_box(solver::solve(black_box(grid)));
        runs += 1.0;
        let elapsed = host.now() - start;
        if elapsed >= SHORTEST_TIMING_MS {
            return (answer, (elapsed / runs * 1e6) as u64);
        }
    }
}
