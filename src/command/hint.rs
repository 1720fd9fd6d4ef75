//! `clew hint`.

use std::io;

use serde::Serialize;

use crate::input::InputPuzzle;
use crate::output::{DigitRecord, Output, Status, TextForm};
use crate::parallel::Parallel;
use crate::words;
use clew::Candidate;
use clew::logic::{self, Technique, UniqueVariant};

/// Explain the simplest next step, or every step to the solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Hint {
    #[command(flatten)]
    input: Parallel,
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
    puzzle: TextForm<'a>,
    hints: Vec<HintRecord>,
}

#[derive(Serialize)]
struct HintRecord {
    technique: Technique,
    text: String,
    place: Vec<DigitRecord>,
    remove: Vec<DigitRecord>,
    hardest: bool,
}

impl Hint {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.input.run_slow(status, |puzzle, output| {
            let wanted = if self.all { usize::MAX } else { 1 };
            let hints: Vec<logic::Hint> =
                match UniqueVariant::new(puzzle.after_warning(output).clone()) {
                    Ok(unique) => unique.hints().take(wanted).collect(),
                    Err(verdict) => {
                        output.message(Status::Unsound, puzzle.about(words::why_no_hint(verdict)));
                        if self.json {
                            output.json(&record(puzzle, &[], None));
                        }
                        return;
                    }
                };
            let hardest = if self.all { logic::hardest(&hints) } else { None };
            if self.json {
                output.json(&record(puzzle, &hints, hardest));
            } else {
                self.print(puzzle, &hints, hardest, output);
            }
        })
    }

    fn print(
        &self,
        puzzle: &InputPuzzle,
        hints: &[logic::Hint],
        hardest: Option<usize>,
        output: &mut Output,
    ) {
        if hints.is_empty() {
            output.line(puzzle.about(words::BOARD_IS_FULL));
        }
        for (index, hint) in hints.iter().enumerate() {
            let number = if self.all { format!("{:3}. ", index + 1) } else { String::new() };
            let text = words::hint(hint, hardest == Some(index), puzzle.alphabet);
            output.line(puzzle.about(number + &text));
        }
    }
}

fn record<'a>(
    puzzle: &'a InputPuzzle,
    hints: &[logic::Hint],
    hardest: Option<usize>,
) -> Record<'a> {
    let digit = |candidate: &Candidate| DigitRecord::new(candidate.cell, Some(candidate.digit));
    let hints = hints.iter().enumerate().map(|(index, hint)| HintRecord {
        technique: hint.technique(),
        text: words::reason(hint, puzzle.alphabet),
        place: hint.placement().iter().map(digit).collect(),
        remove: hint.removals().iter().map(digit).collect(),
        hardest: hardest == Some(index),
    });
    Record { puzzle: TextForm(&puzzle.puzzle), hints: hints.collect() }
}
