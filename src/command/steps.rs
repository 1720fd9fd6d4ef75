//! `clew steps`.

use std::io::{self, ErrorKind};
use std::sync::mpsc;
use std::thread;

use clew::Grid;
use clew::trace::{Counts, Search, Strategy};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::input::{Input, InputPuzzle};
use crate::output::{Output, Status};
use crate::several::Several;
use crate::{choices, chunks, words};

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
        let sources = self.input.sources();
        let several = Several::default();
        let mut output = Output::default();
        let ran = thread::scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(1);
            scope.spawn(|| {
                let mut send =
                    move |chunk| sender.send(chunk).map_err(|_| ErrorKind::BrokenPipe.into());
                chunks::read(
                    &sources,
                    &several,
                    &ProgressBar::hidden(),
                    chunks::USUAL_SIZE,
                    &mut send,
                )
            });
            for item in receiver.into_iter().flatten() {
                if let Some(puzzle) = item.report(&mut output) {
                    // A search may be long, and its puzzle's remarks should not wait for it.
                    output.print()?;
                    self.search(puzzle, &mut output)?;
                }
                output.print()?;
            }
            Ok(())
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
