//! `clew solve`.

use std::io;

use serde::Serialize;

use super::batch::Batch;
use super::convert::print_grid;
use super::input::Job;
use super::output::{Output, Status};
use crate::board::{Grid, Puzzle};
use crate::format::Layout;
use crate::solver::{self, Answer, Verdict};
use crate::words;

/// Print each puzzle's solution, having checked whether it is the only one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    batch: Batch,
    /// How to print a solution [default: grid for one puzzle, line for several]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Layout>,
    /// Print an object for each puzzle, with `puzzle`, `verdict` and `solution`
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = r#"Examples:
  clew solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  clew solve --to rows "..3." "31.4" "24.." "...1"
  clew solve puzzles.txt > solutions.txt
  cat puzzles.txt | clew solve --json

The exit status is 1 when a puzzle has no solution or several."#;

#[derive(Serialize)]
struct Record<'a> {
    puzzle: &'a Grid,
    verdict: Verdict,
    solution: Option<&'a Grid>,
}

impl Solve {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.batch.run(status, |job, output| {
            let answer = solver::solve(&job.sheet.grid);
            match answer.check(&job.sheet.grid) {
                Ok(()) => self.print(job, &answer, output),
                Err(fault) => output.message(Status::Trouble, job.about(fault)),
            }
        })
    }

    fn print(&self, job: &Job, answer: &Answer, output: &mut Output) {
        let (verdict, solution) = (answer.verdict(), answer.solution());
        if verdict != Verdict::Unique {
            output.raise(Status::NotUnique);
        }
        if self.json {
            return output.json(&Record { puzzle: &job.sheet.grid, verdict, solution });
        }

        let layout =
            self.to.unwrap_or(if job.one_of_several { Layout::Line } else { Layout::Grid });
        match solution {
            Some(&solution) => print_grid(job, layout, &job.sheet.with(solution), output),
            // Holds the puzzle's place, so that results stay in step with the input.
            None if layout == Layout::Line => output.line("no solution"),
            None if job.one_of_several => output.line("no solution\n"),
            None => {}
        }

        let warning = match verdict {
            Verdict::Unique => return,
            Verdict::Multiple => "several solutions; this is one of them".into(),
            Verdict::None => match Puzzle::new(job.sheet.grid) {
                Err(clash) => format!("no solution: {}", words::clash(clash, job.sheet.alphabet)),
                Ok(_) => "no solution; `clew check` looks for a typo".into(),
            },
        };
        output.message(Status::NotUnique, job.about(warning))
    }
}
