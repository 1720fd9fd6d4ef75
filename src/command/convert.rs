//! `clew convert`.

use std::io;

use crate::input::InputPuzzle;
use crate::output::{Output, Status};
use crate::parallel::Parallel;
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

impl Convert {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.input.run(status, |puzzle, output| {
            if self.json {
                output.json(&serde_json::json!({ "puzzle": puzzle.grid }));
            } else if self.to == Format::Line {
                // The line form is what links and other programs take, so it has one alphabet.
                output.line(puzzle.grid);
            } else {
                print_grid(&puzzle.grid, puzzle, self.to, output);
            }
        })
    }
}

/// Prints the puzzle's clues or its solution, with an empty line between grids.
pub fn print_grid(grid: &Grid, puzzle: &InputPuzzle, format: Format, output: &mut Output) {
    if format == Format::Line && puzzle.alphabet == Alphabet::Standard {
        // The common case, with no string made on the way.
        output.line(grid);
    } else if format == Format::Svg && puzzle.is_one_of_several() {
        output.message(Status::Trouble, puzzle.about(words::ONE_PUZZLE_TO_A_PICTURE));
    } else {
        output.line(format.write_with(grid, &puzzle.grid, puzzle.alphabet));
        if format != Format::Line && puzzle.is_one_of_several() {
            output.line("");
        }
    }
}
