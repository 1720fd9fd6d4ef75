//! `clew steps`.

use std::io::{self, ErrorKind};
use std::sync::mpsc;
use std::thread;

use clap::CommandFactory;
use clew::trace::{CannotSearch, Counts, Search, Strategy};
use clew::{Grid, Puzzle};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::comparison::Comparison;
use crate::input::{Input, InputPuzzle};
use crate::output::{Output, Status, TextForm};
use crate::several::Several;
use crate::{Arguments, choices, chunks, words};

/// Narrate a backtracking search, up to its first solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Steps {
    #[command(flatten)]
    input: Input,
    /// How to search. With --summary, several names with commas between are compared in a table
    #[arg(long = "strategy", value_name = "NAME", default_value = "plain", ignore_case = true, value_delimiter = ',', value_parser = choices::strategy())]
    strategies: Vec<Strategy>,
    /// Go on after each solution, until every one is found
    #[arg(long)]
    all: bool,
    /// Print only the totals and the solution
    #[arg(long)]
    summary: bool,
    /// Print an object for each step or, with --summary, for each puzzle and strategy
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  clew steps ..3.31.424......
  clew steps puzzle.txt | head -n 50
  clew steps --strategy fewest --summary --json puzzles.txt
  clew steps --strategy plain,fewest,arc,cover --summary puzzles.txt
  clew steps --all --summary ................";

#[derive(Serialize)]
struct Summary<'a> {
    puzzle: TextForm<'a>,
    strategy: Strategy,
    #[serde(flatten)]
    counts: Counts,
    solution: Option<Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<u64>,
}

impl Steps {
    /// One puzzle at a time, printing as it goes: a single search can have billions of steps.
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        let is_comparing = self.strategies.len() > 1;
        if is_comparing && !self.summary {
            let conflict = clap::error::ErrorKind::ArgumentConflict;
            Arguments::command().error(conflict, words::ONE_STRATEGY_TO_NARRATE).exit();
        }
        let mut comparison =
            (is_comparing && !self.json).then(|| Comparison::new(&self.strategies, self.all));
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
                    self.search(puzzle, comparison.as_mut(), &mut output)?;
                }
                output.print()?;
            }
            if let Some(comparison) = &comparison {
                comparison.finish(&mut output);
            }
            output.print()
        });
        *status = output.status;
        ran
    }

    fn search(
        &self,
        puzzle: &InputPuzzle,
        comparison: Option<&mut Comparison>,
        output: &mut Output,
    ) -> io::Result<()> {
        let whole = puzzle.after_warning(output);
        let mut strategies = Vec::new();
        for &strategy in &self.strategies {
            match self.start(whole, strategy) {
                Err(why) if why.is_about_strategy() => {
                    output.message(Status::Trouble, puzzle.about(why));
                }
                _ => strategies.push(strategy),
            }
        }
        // A row of the table needs a count for each of its columns.
        if comparison.is_some() && strategies != self.strategies {
            return Ok(());
        }
        let summaries = strategies.iter().map(|&strategy| self.summary(whole, strategy));
        if let Some(comparison) = comparison {
            let summaries: Vec<_> = summaries.collect();
            let counts = summaries.iter().map(|summary| summary.counts);
            comparison.add(puzzle.line, counts, summaries[0].solutions, output);
        } else if self.summary {
            for summary in summaries {
                if self.json {
                    output.json(&summary);
                } else {
                    output.line(words::search_summary(
                        summary.counts,
                        summary.solution,
                        summary.solutions,
                    ));
                }
            }
        } else if let Ok(search) = self.start(whole, self.strategies[0]) {
            self.narrate(search, output)?;
        }
        if self.start(whole, Strategy::Plain).is_err() {
            let message = words::nothing_to_search(whole, puzzle.alphabet);
            output.message(Status::Success, puzzle.about(message));
        }
        Ok(())
    }

    fn start(&self, puzzle: &Puzzle, strategy: Strategy) -> Result<Search, CannotSearch> {
        let search = Search::of_puzzle(puzzle, strategy)?;
        Ok(if self.all { search.every_solution() } else { search })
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

    /// Clues that break a rule take no steps.
    fn summary<'a>(&self, puzzle: &'a Puzzle, strategy: Strategy) -> Summary<'a> {
        let (counts, solution, solutions) = match self.start(puzzle, strategy) {
            Ok(mut search) => {
                search.skip_to(u64::MAX);
                (search.counts(), search.solution().copied(), search.solutions_found())
            }
            Err(_) => (Counts::default(), None, 0),
        };
        Summary {
            puzzle: TextForm(puzzle),
            strategy,
            counts,
            solution,
            solutions: self.all.then_some(solutions),
        }
    }
}
