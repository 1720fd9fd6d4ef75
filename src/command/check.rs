//! `clew check`.

use std::io;

use serde::Serialize;

use super::batch::Batch;
use super::input::Job;
use super::output::{DigitRecord, Output, Status};
use crate::board::{Grid, Puzzle};
use crate::diagnose::{Diagnosis, diagnose};
use crate::format::Sheet;
use crate::solver::{Count, Verdict};
use crate::words;

/// Say whether each puzzle is sound and, if it has no solution, which clue may be mistyped
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    batch: Batch,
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
        self.batch.run(status, |job, output| {
            let count = Count::up_to(Count::USUAL_LIMIT, &job.sheet.grid);
            let (verdict, diagnosis) = match count.solutions {
                0 => (Verdict::None, diagnose(&job.sheet.grid)),
                1 => (Verdict::Unique, Diagnosis::default()),
                _ => (Verdict::Multiple, Diagnosis::default()),
            };
            if verdict != Verdict::Unique {
                output.raise(Status::NotUnique);
            }
            match self.json {
                true => output.json(&record(job.sheet, verdict, &diagnosis)),
                false => explain(job, count, &diagnosis, output),
            }
        })
    }
}

fn record(Sheet { grid, alphabet }: Sheet, verdict: Verdict, diagnosis: &Diagnosis) -> Record {
    let fixes = diagnosis.fixes.iter().map(|&fix| {
        let puzzle = fix.applied_to(&grid);
        FixRecord {
            puzzle,
            text: words::fix(fix, alphabet),
            from: DigitRecord::at(fix.from, &grid),
            to: DigitRecord::at(fix.to, &puzzle),
        }
    });
    Record {
        puzzle: grid,
        verdict,
        clashes: grid.clashes().map(|clash| DigitRecord::at(clash.cell, &grid)).collect(),
        fixes: fixes.collect(),
        conflict: diagnosis.conflict.iter().map(|cell| DigitRecord::at(cell, &grid)).collect(),
    }
}

fn explain(job: &Job, count: Count, diagnosis: &Diagnosis, output: &mut Output) {
    let Sheet { grid, alphabet } = job.sheet;
    let clash = Puzzle::new(grid).err().map(|clash| format!(": {}", words::clash(clash, alphabet)));
    let advice = match count.solutions {
        0 if !diagnosis.fixes.is_empty() => {
            " Each of these changes gives exactly one; compare them with your source:".into()
        }
        0 => format!(
            " No single change leaves exactly one. These clues cannot all be right: {}.",
            words::cells(&diagnosis.conflict)
        ),
        1 => String::new(),
        _ => " A clue is probably missing.".into(),
    };
    output.line(job.about(format_args!(
        "{}{}.{advice}",
        words::count(count),
        clash.unwrap_or_default()
    )));
    diagnosis
        .fixes
        .iter()
        .for_each(|&fix| output.line(format_args!("  {}", words::fix(fix, alphabet))))
}
