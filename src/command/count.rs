//! `clew count`.

use std::io;

use serde::Serialize;

use crate::output::{Status, TextForm};
use crate::parallel::Parallel;
use crate::unread::Warning;

/// Count each puzzle's solutions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    #[command(flatten)]
    input: Parallel,
    /// Stop counting here. A puzzle with more solutions is printed as `N+`
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    /// Print an object for each puzzle, with `puzzle`, `solutions` and `complete`
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  clew count ................
  clew count --limit 1000 --json puzzles.txt";

#[derive(Serialize)]
struct Record<'a> {
    puzzle: TextForm<'a>,
    #[serde(flatten)]
    count: clew::Count,
    #[serde(flatten)]
    warning: Warning<'a>,
}

impl Count {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.input.run(status, |input, output| {
            let puzzle = &input.puzzle;
            let count = puzzle.count_solutions(self.limit);
            let warning = Warning::by_solving(puzzle);
            if self.json {
                output.json(&Record { puzzle: TextForm(puzzle), count, warning });
            } else {
                let more = if count.is_complete() { "" } else { "+" };
                output.line(format_args!("{}{more}", count.solutions()));
                warning.tell(input, output);
            }
        })
    }
}
