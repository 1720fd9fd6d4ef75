//! What the Play tab says.

use super::{Advice, Stage};
use crate::app::State;
use crate::board::CellSet;
use crate::solver::Verdict;
use crate::words::page::{self as words, Sentence, Tone, clock};

/// More cells than this are counted and not named.
const MOST_NAMED: usize = 4;

impl State {
    pub fn play_status(&self) -> Sentence {
        let unfit = |tone, lead| {
            Sentence::new(
                tone,
                lead,
                "A puzzle to play has exactly one. Solve helps you find the clue at fault.",
            )
        };
        match self.finding.verdict() {
            _ if self.grid().is_blank() => Sentence::new(
                Tone::Plain,
                "The board is empty",
                "Start a new game, or enter a puzzle in Solve.",
            ),
            Some(Verdict::Unique) => self.advice_in_words().unwrap_or_else(|| self.standing()),
            Some(Verdict::None) => unfit(Tone::Failure, "No solution"),
            Some(Verdict::Multiple) => unfit(Tone::Caution, "Several solutions"),
            None => self
                .why_no_verdict()
                .unwrap_or_else(|| Sentence::new(Tone::Plain, "Checking the puzzle", "")),
        }
    }

    fn advice_in_words(&self) -> Option<Sentence> {
        if let Some((lesson, stage)) = self.advice.lesson() {
            let detail = if stage == Stage::Why { &lesson.reason } else { &lesson.nudge };
            return Some(Sentence::new(Tone::Progress, words::technique(lesson.technique), detail));
        }
        Some(match &self.advice {
            _ if self.game().is_solved() => return None,
            Advice::Said(sentence) => sentence.clone(),
            Advice::Wrong { cells, .. } => self.about_wrong_entries(cells),
            Advice::Lost(cells) => Sentence::new(
                Tone::Caution,
                "A note is missing",
                format!("The true digit is not among your notes in {}.", named(cells)),
            ),
            Advice::HintWanted | Advice::PathWanted => Sentence::new(Tone::Plain, "Looking", ""),
            Advice::None | Advice::Hint(..) | Advice::Path(..) => return None,
        })
    }

    fn about_wrong_entries(&self, cells: &CellSet) -> Sentence {
        let entry = cells.exactly().and_then(|[cell]| self.game().board().grid.digit(cell));
        let (lead, what) = match entry.map(|digit| self.sheet().alphabet.symbol(digit)) {
            Some(digit) => ("One mistake".into(), format!("{digit} in {} is", named(cells))),
            None => {
                (format!("{} mistakes", cells.len()), format!("entries in {} are", named(cells)))
            }
        };
        Sentence::new(
            Tone::Failure,
            lead,
            format!("The puzzle has one solution; your {what} wrong."),
        )
    }

    /// These do not change with each entry, or a screen reader would repeat them.
    fn standing(&self) -> Sentence {
        let game = self.game();
        let (tone, lead, detail) = match (self.pen.is_noting, self.preferences.is_digit_first) {
            _ if self.grid().is_full() => (Tone::Plain, "Nothing to play", "Every cell is a clue."),
            _ if game.is_solved() => {
                let time = if self.preferences.hides_timer {
                    String::new()
                } else {
                    format!(" in {}", clock(game.time()))
                };
                return Sentence::new(
                    Tone::Success,
                    format!("Solved{time}"),
                    "Every row, column and box is complete.",
                );
            }
            _ if game.board().grid.is_full() => (
                Tone::Caution,
                "Not yet",
                "The board is full, but something is wrong. Check shows where.",
            ),
            _ if game.is_untouched()
                && self.games.all().iter().any(|other| other.can_undo() && !other.is_solved()) =>
            {
                (Tone::Plain, "A fresh board", "Your unfinished games are kept under New game.")
            }
            (true, true) => (
                Tone::Plain,
                "Writing notes",
                "Choose a digit, then each cell that it might go in.",
            ),
            (true, false) => (
                Tone::Plain,
                "Writing notes",
                "Select cells, then the digits that might go there. Drag to select several.",
            ),
            (false, true) => {
                (Tone::Plain, "Your move", "Choose a digit, then each cell that it goes in.")
            }
            (false, false) => (
                Tone::Plain,
                "Your move",
                "Select a cell, then a digit. If you are stuck, Hint shows where to look.",
            ),
        };
        Sentence::new(tone, lead, detail)
    }
}

fn named(cells: &CellSet) -> String {
    if cells.len() > MOST_NAMED {
        format!("the {} marked cells", cells.len())
    } else {
        words::cells(cells)
    }
}
