//! `clew steps`.

use std::io;

use clew::Grid;
use clew::trace::{Counts, Search, Strategy};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::input::{self, Input, InputPuzzle, Item};
use crate::output::{Output, Status};
use crate::{choices, words};

/// Narrate a backtracking search, up to its first solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Steps {
    #[command(flatten)]
    input: Input,
    /// How to search
    #[arg(long, value_name = "NAME", default_value = "plain", ignore_case = true, value_parser = choices::strategy())]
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
            match item {
                Item::Puzzle(puzzle) => self.search(&puzzle, &mut output)?,
                Item::Message(status, message) => output.message(status, message),
            }
            output.print()
        });
        *status = output.status;
        ran
    }

    fn search(&self, puzzle: &InputPuzzle, output: &mut Output) -> io::Result<()> {
        match Search::new(&puzzle.grid, self.strategy) {
            Ok(mut search) if self.summary => {
                search.skip_to(u64::MAX);
                self.summarise(&puzzle.grid, search.counts(), search.solution(), output);
            }
            Ok(search) => self.narrate(search, output)?,
            Err(clash) => {
                if self.summary {
                    self.summarise(&puzzle.grid, Counts::default(), None, output);
                }
                let message = words::nothing_to_search(clash, puzzle.alphabet);
                output.message(Status::Success, puzzle.about(message));
            }
        }
        Ok(())
    }

    fn narrate(&self, search: Search, output: &mut Output) -> io::Result<()> {
        for step in search {
            if self.json {
                output.json(&step);
            } else {
                output.line(words::numbered_step(&step));
            }
            output.print_if_large()?;
        }
        Ok(())
    }

    fn summarise(
        &self,
        puzzle: &Grid,
        counts: Counts,
        solution: Option<&Grid>,
        output: &mut Output,
    ) {
        if self.json {
            output.json(&Summary { puzzle, strategy: self.strategy, counts, solution });
        } else {
            output.line(words::search_summary(counts, solution));
        }
    }
}
