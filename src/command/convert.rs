//! `clew convert`.

use std::io;

use crate::input::InputPuzzle;
use crate::output::{Output, Status, TextForm};
use crate::parallel::Parallel;
use crate::unread::Warning;
use crate::{choices, words};
use clew::Grid;
use clew::format::{Alphabet, Format};

/// Print each puzzle's clues in another format, unsolved
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    #[command(flatten)]
    input: Parallel,
    /// The format to write. The input's format is recognised by itself
    #[arg(long, value_name = "FORMAT", default_value = "line", ignore_case = true, value_parser = choices::format())]
    to: Format,
    /// Print an object for each puzzle, with `puzzle` in the line form
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  clew convert --to line collection.opensudoku
  clew convert --to python puzzle.sdk
  clew convert --to svg 3x3:6a8e4_1_4b2i9g9b5a4a2g1a2_6a4a8a9_4_6a3d3b4_1_2_9a5h > puzzle.svg";

#[derive(serde::Serialize)]
struct Record<'a> {
    puzzle: TextForm<'a>,
    #[serde(flatten)]
    warning: Warning<'a>,
}

impl Convert {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.input.run(status, |input, output| {
            let puzzle = &input.puzzle;
            let format = if self.json { Format::Line } else { self.to };
            let warning = Warning::new(puzzle, words::left_out_in(format, puzzle));
            if self.json {
                output.json(&Record { puzzle: TextForm(puzzle), warning });
                return;
            }
            if format == Format::Line {
                // The line form is what links and other programs take, so it has one alphabet.
                output.line(puzzle);
            } else {
                match format.write_puzzle(puzzle, input.alphabet) {
                    Ok(text) => print_text(&text, input, format, output),
                    Err(refusal) => {
                        output.message(Status::Trouble, input.about(refusal));
                        return;
                    }
                }
            }
            warning.tell(input, output);
        })
    }
}

/// Prints a solution of the puzzle.
pub fn print_grid(grid: &Grid, input: &InputPuzzle, format: Format, output: &mut Output) {
    if format == Format::Line && input.alphabet == Alphabet::Standard {
        // The common case, with no string made on the way.
        output.line(grid);
    } else {
        let text = format.write_solution(grid, &input.puzzle, input.alphabet);
        print_text(&text, input, format, output);
    }
}

/// With an empty line between texts of several lines.
fn print_text(text: &str, input: &InputPuzzle, format: Format, output: &mut Output) {
    if format == Format::Svg && input.is_one_of_several() {
        output.message(Status::Trouble, input.about(words::ONE_PUZZLE_TO_A_PICTURE));
        return;
    }
    output.line(text);
    if text.contains('\n') && input.is_one_of_several() {
        output.line("");
    }
}
