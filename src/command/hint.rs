//! `clew hint`.

use std::io;

use serde::Serialize;

use super::batch::Batch;
use super::input::Job;
use super::output::{DigitRecord, Output, Status};
use crate::board::{Candidate, Grid};
use crate::job::{Lesson, hardest_of};
use crate::logic::Position;

/// Explain the simplest next step, or every step to the solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Hint {
    #[command(flatten)]
    batch: Batch,
    /// Print the whole path, with its hardest step marked
    #[arg(long)]
    all: bool,
    /// Print an object for each puzzle, with `puzzle` and `hints`
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  clew hint 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  clew hint --all puzzle.txt

The exit status is 1 when a puzzle has no solution or several.";

#[derive(Serialize)]
struct Record<'a> {
    puzzle: &'a Grid,
    hints: Vec<HintRecord<'a>>,
}

#[derive(Serialize)]
struct HintRecord<'a> {
    technique: &'static str,
    text: &'a str,
    place: Vec<DigitRecord>,
    remove: Vec<DigitRecord>,
    hardest: bool,
}

impl Hint {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.batch.run_slow(status, |job, output| {
            let (puzzle, alphabet) = (job.proper("hint", output), job.sheet.alphabet);
            let lessons = puzzle.map_or(Vec::new(), |puzzle| match self.all {
                true => Lesson::path(&puzzle, alphabet),
                false => Vec::from_iter(Lesson::next(
                    &puzzle,
                    &Position::of_clues(job.sheet.grid),
                    alphabet,
                )),
            });
            let hardest = hardest_of(&lessons).filter(|_| self.all);
            if self.json {
                output.json(&record(job, &lessons, hardest));
            } else if puzzle.is_some() {
                self.print(job, &lessons, hardest, output);
            }
        })
    }

    fn print(&self, job: &Job, lessons: &[Lesson], hardest: Option<usize>, output: &mut Output) {
        if lessons.is_empty() {
            output.line(job.about("The board is full."));
        }
        for (index, Lesson { technique, reason, .. }) in lessons.iter().enumerate() {
            let number = if self.all { format!("{:3}. ", index + 1) } else { String::new() };
            let mark = if hardest == Some(index) { " (the hardest step)" } else { "" };
            output.line(job.about(format_args!("{number}{}{mark}. {reason}", technique.title())));
        }
    }
}

fn record<'a>(job: &'a Job, lessons: &'a [Lesson], hardest: Option<usize>) -> Record<'a> {
    let digit = |candidate: &Candidate| DigitRecord::new(candidate.cell, Some(candidate.digit));
    let hints = lessons.iter().enumerate().map(|(index, lesson)| HintRecord {
        technique: lesson.technique.name(),
        text: &lesson.reason,
        place: lesson.place.iter().map(digit).collect(),
        remove: lesson.remove.iter().map(digit).collect(),
        hardest: hardest == Some(index),
    });
    Record { puzzle: &job.sheet.grid, hints: hints.collect() }
}
