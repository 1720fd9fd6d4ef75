//! `clew check`.

use std::io;

use clew::diagnose::{Diagnosis, diagnose};
use clew::{Count, Grid, Verdict};
use serde::Serialize;

use crate::input::InputPuzzle;
use crate::output::{DigitRecord, Output, Status};
use crate::parallel::Parallel;
use crate::words;

/// Say whether each puzzle is sound and, if it has no solution, which clue may be mistyped
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    input: Parallel,
    /// Print an object for each puzzle, with `puzzle`, `verdict`, `clashes`, `fixes` and `conflict`
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  clew check 13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  clew check --json puzzles.txt

The exit status is 1 when a puzzle has no solution or several.";

#[derive(Serialize)]
struct Record {
    puzzle: Grid,
    verdict: Verdict,
    clashes: Vec<DigitRecord>,
    fixes: Vec<FixRecord>,
    conflict: Vec<DigitRecord>,
}

#[derive(Serialize)]
struct FixRecord {
    puzzle: Grid,
    text: String,
    from: DigitRecord,
    to: DigitRecord,
}

impl Check {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.input.run(status, |puzzle, output| {
            let count = Count::up_to(Count::USUAL_LIMIT, &puzzle.grid);
            let verdict = match count.solutions() {
                0 => Verdict::None,
                1 => Verdict::Unique,
                _ => Verdict::Multiple,
            };
            if verdict != Verdict::Unique {
                output.raise(Status::Unsound);
            }
            let diagnosis = if verdict == Verdict::None { diagnose(&puzzle.grid) } else { None };
            let diagnosis = diagnosis.unwrap_or_default();
            if self.json {
                output.json(&record(puzzle, verdict, &diagnosis));
            } else {
                explain(puzzle, count, &diagnosis, output);
            }
        })
    }
}

fn record(puzzle: &InputPuzzle, verdict: Verdict, diagnosis: &Diagnosis) -> Record {
    let grid = &puzzle.grid;
    let fixes = diagnosis.fixes().iter().map(|fix| FixRecord {
        puzzle: *fix.corrected(),
        text: words::fix(fix, puzzle.alphabet),
        from: DigitRecord::at(fix.from(), grid),
        to: DigitRecord::at(fix.to(), fix.corrected()),
    });
    Record {
        puzzle: *grid,
        verdict,
        clashes: grid.clashes().map(|clash| DigitRecord::at(clash.cell, grid)).collect(),
        fixes: fixes.collect(),
        conflict: diagnosis.conflict().iter().map(|cell| DigitRecord::at(cell, grid)).collect(),
    }
}

fn explain(puzzle: &InputPuzzle, count: Count, diagnosis: &Diagnosis, output: &mut Output) {
    let clash = puzzle.grid.clashes().next();
    output.line(puzzle.about(words::check(count, clash, diagnosis, puzzle.alphabet)));
    for fix in diagnosis.fixes() {
        output.line(format_args!("  {}", words::fix(fix, puzzle.alphabet)));
    }
}
