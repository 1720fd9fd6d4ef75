//! `clew grade`.

use std::io;

use serde::Serialize;

use crate::output::{Status, TextForm};
use crate::parallel::Parallel;
use crate::words;
use clew::logic::{self, Rating, Technique, UniqueVariant};

/// Say how hard each puzzle is for a person, from the hardest technique that it needs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    #[command(flatten)]
    input: Parallel,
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
    puzzle: TextForm<'a>,
    grade: Option<logic::Grade>,
    score: Option<f64>,
    hardest: Option<Technique>,
}

impl Grade {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.input.run_slow(status, |puzzle, output| {
            let rating = match UniqueVariant::new(puzzle.after_warning(output).clone()) {
                Ok(unique) => Some(unique.rating()),
                Err(verdict) => {
                    output.message(Status::Unsound, puzzle.about(words::why_no_grade(verdict)));
                    None
                }
            };
            if self.json {
                output.json(&Record {
                    puzzle: TextForm(&puzzle.puzzle),
                    grade: rating.map(Rating::grade),
                    score: rating.map(|rating| rating.score().value()),
                    hardest: rating.and_then(Rating::hardest),
                });
            } else if let Some(rating) = rating {
                output.line(rating);
            } else if puzzle.is_one_of_several() {
                output.line(words::NO_GRADE);
            }
        })
    }
}
