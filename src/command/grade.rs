//! `clew grade`.

use std::io;

use serde::Serialize;

use super::batch::Batch;
use super::output::Status;
use crate::board::Grid;
use crate::words;

/// Say how hard each puzzle is for a person, from the hardest technique that it needs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    #[command(flatten)]
    batch: Batch,
    /// Print an object for each puzzle, with `puzzle`, `grade`, `score` and `hardest`
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  clew grade puzzle.txt
  clew grade --json puzzles.txt

The exit status is 1 when a puzzle has no solution or several.";

#[derive(Serialize)]
struct Record<'a> {
    puzzle: &'a Grid,
    grade: Option<&'static str>,
    score: Option<f64>,
    hardest: Option<&'static str>,
}

impl Grade {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.batch.run_slow(status, |job, output| {
            let rating = job.proper("grade", output).map(|puzzle| puzzle.rating());
            match rating {
                _ if self.json => output.json(&Record {
                    puzzle: &job.sheet.grid,
                    grade: rating.map(|rating| rating.grade().name()),
                    score: rating.map(|rating| f64::from(rating.score.0) / 10.0),
                    hardest: rating.and_then(|rating| Some(rating.hardest?.name())),
                }),
                Some(rating) => output.line(words::rating(rating)),
                // Holds the puzzle's place, so that results stay in step with the input.
                None if job.one_of_several => output.line("no grade"),
                None => {}
            }
        })
    }
}
