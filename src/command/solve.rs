//! `clew solve`.

use std::io;

use clew::format::Format;
use clew::{Answer, Grid, Puzzle, Shape, Verdict};
use serde::Serialize;

use crate::convert::print_grid;
use crate::input::{InputPuzzle, Item};
use crate::output::{Output, Status, TextForm};
use crate::parallel::Parallel;
use crate::printer::ResultSender;
use crate::unread::Warning;
use crate::{choices, words};

/// Print each puzzle's solution, having checked whether it is the only one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    input: Parallel,
    /// How to print a solution [default: grid for one puzzle, line for several]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = choices::format())]
    to: Option<Format>,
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
    puzzle: TextForm<'a>,
    verdict: Verdict,
    solution: Option<&'a Grid>,
    #[serde(flatten)]
    warning: Warning<'a>,
}

impl Solve {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.input.run_together(status, |chunk, results| self.solve_chunk(chunk, results))
    }

    fn solve_chunk(&self, chunk: &[Item], results: &ResultSender) {
        let puzzles = chunk.iter().filter_map(Item::puzzle).map(|input| &input.puzzle);
        let quick_answers =
            clew::solve_many(puzzles.filter(|puzzle| is_quick(puzzle)).map(Puzzle::clues));
        let mut quick_answers = quick_answers.iter();

        let mut output = Output::with_room_for(chunk.len());
        for item in chunk {
            let Some(input) = item.report(&mut output) else { continue };
            if is_quick(&input.puzzle)
                && let Some(answer) = quick_answers.next()
            {
                self.print(input, answer, &mut output);
            } else {
                // What comes before it need not wait for its search.
                results.send(&mut output);
                self.print(input, &input.puzzle.solve(), &mut output);
            }
        }
        results.send(&mut output);
    }

    fn print(&self, puzzle: &InputPuzzle, answer: &Answer, output: &mut Output) {
        if let Err(fault) = answer.check_against(&puzzle.puzzle) {
            output.message(Status::Trouble, puzzle.about(fault));
            return;
        }
        let verdict = answer.verdict();
        let solution = answer.solution();
        if verdict != Verdict::Unique {
            output.raise(Status::Unsound);
        }
        let warning = Warning::with_answer(&puzzle.puzzle, answer);
        if self.json {
            output.json(&Record { puzzle: TextForm(&puzzle.puzzle), verdict, solution, warning });
            return;
        }

        let format = self.to.unwrap_or_else(|| {
            if puzzle.is_one_of_several() { Format::Line } else { Format::Grid }
        });
        match solution {
            Some(solution) => print_grid(solution, puzzle, format, output),
            None if format == Format::Line => output.line(words::NO_SOLUTION),
            None if puzzle.is_one_of_several() => {
                output.line(format_args!("{}\n", words::NO_SOLUTION));
            }
            None => {}
        }

        warning.tell(puzzle, output);
        let unsound = match verdict {
            Verdict::Unique => return,
            Verdict::Multiple => words::ONE_OF_SEVERAL.into(),
            Verdict::None => words::why_no_solution(&puzzle.puzzle, puzzle.alphabet),
        };
        output.message(Status::Unsound, puzzle.about(unsound));
    }
}

/// Whether it takes less than a millisecond, whatever its clues.
fn is_quick(puzzle: &Puzzle) -> bool {
    puzzle.is_classic() && puzzle.shape() == Shape::Nine
}
