//! `clew convert`.

use std::io;

use super::batch::Batch;
use super::input::Job;
use super::output::{Output, Status};
use crate::format::{Alphabet, Layout, Sheet};

/// Print each puzzle's clues in another format, unsolved
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    #[command(flatten)]
    batch: Batch,
    /// The format to write. The input's format is recognised by itself
    #[arg(long, value_name = "FORMAT", default_value = "line", ignore_case = true)]
    to: Layout,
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
        self.batch.run(status, |job, output| match self.json {
            true => output.json(&serde_json::json!({ "puzzle": job.sheet.grid })),
            // The line form is what links and other programs take, so it has one alphabet.
            false if self.to == Layout::Line => output.line(job.sheet.grid),
            false => print_grid(job, self.to, &job.sheet, output),
        })
    }
}

/// Prints the job's clues or its solution, with an empty line between grids.
pub fn print_grid(job: &Job, layout: Layout, sheet: &Sheet, output: &mut Output) {
    match layout {
        Layout::Line if sheet.alphabet == Alphabet::Standard => output.line(sheet.grid),
        Layout::Svg if job.one_of_several => output.message(
            Status::Trouble,
            job.about("a picture holds one puzzle, and the input has more"),
        ),
        _ => {
            let gap = if job.one_of_several && layout != Layout::Line { "\n" } else { "" };
            output.line(format_args!("{}{gap}", layout.write(sheet, &job.sheet.grid)));
        }
    }
}
