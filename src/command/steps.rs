//! `clew steps`.

use std::io;

use indicatif::ProgressBar;
use serde::Serialize;

use super::input::{self, Input, Job};
use super::output::{Output, Status};
use crate::board::{Grid, Puzzle};
use crate::trace::{Counts, Step, Stepper, Strategy};
use crate::words::{self, Entry, counted};

/// Narrate a backtracking search, up to its first solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Steps {
    #[command(flatten)]
    input: Input,
    /// How to search
    #[arg(long, value_name = "NAME", default_value = "plain", ignore_case = true)]
    strategy: Strategy,
    /// Print only the totals and the solution
    #[arg(long)]
    summary: bool,
    /// Print an object for each step or, with --summary, for each puzzle
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  clew steps ..3.31.424......
  clew steps puzzle.txt | head -n 50
  clew steps --strategy fewest --summary --json puzzles.txt";

#[derive(Serialize)]
struct Summary<'a> {
    puzzle: &'a Grid,
    strategy: Strategy,
    #[serde(flatten)]
    counts: Counts,
    solution: Option<&'a Grid>,
}

impl Steps {
    /// One puzzle at a time, printing as it goes: a single search can have billions of steps.
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        let mut output = Output::default();
        let ran = input::read(&self.input.sources(), &ProgressBar::hidden(), |item| {
            item.job(&mut output).map_or(Ok(()), |job| self.search(job, &mut output))?;
            output.print()
        });
        *status = output.status;
        ran
    }

    fn search(&self, job: &Job, output: &mut Output) -> io::Result<()> {
        match Puzzle::new(job.sheet.grid) {
            Ok(puzzle) if self.summary => {
                let mut search = Stepper::new(&puzzle, self.strategy);
                search.advance_to(u64::MAX);
                let solution = (search.step() == Step::Solved).then(|| search.grid());
                self.summarise(job, search.counts(), solution, output);
            }
            Ok(puzzle) => self.narrate(Stepper::new(&puzzle, self.strategy), output)?,
            Err(clash) => {
                if self.summary {
                    self.summarise(job, Counts::default(), None, output);
                }
                let message =
                    format!("nothing to search: {}", words::clash(clash, job.sheet.alphabet));
                output.message(Status::Success, job.about(message));
            }
        }
        Ok(())
    }

    fn narrate(&self, mut search: Stepper, output: &mut Output) -> io::Result<()> {
        while search.next_step().is_some() {
            let entry = Entry::of(&search);
            if self.json {
                output.json(&entry)
            } else {
                output.line(entry)
            }
            output.print_if_large()?;
        }
        Ok(())
    }

    fn summarise(&self, job: &Job, counts: Counts, solution: Option<&Grid>, output: &mut Output) {
        if self.json {
            return output.json(&Summary {
                puzzle: &job.sheet.grid,
                strategy: self.strategy,
                counts,
                solution,
            });
        }
        output.line(format_args!(
            "{}, {}, {}, {}: {}",
            counted(counts.steps, "step", "steps"),
            counted(counts.guesses, "guess", "guesses"),
            counted(counts.undos, "undo", "undos"),
            counted(counts.rejects, "reject", "rejects"),
            solution.map_or("no solution".into(), Grid::to_string),
        ))
    }
}
