//! The verdict, as the Solve tab says it.

use super::{Progress, Showing, State};
use crate::job::Report;
use crate::solver::Verdict;
use crate::words::page::{self as words, Sentence, Tone, as_sentence, counted, duration, grouped};

impl State {
    /// `None` while it is too soon to say anything.
    pub fn status(&self) -> Option<Sentence> {
        let finding = &self.finding;
        let is_due = self.request().is_some() && finding.progress == Progress::Quiet;
        if is_due && finding.clash.is_none() && finding.count.is_none() {
            return None;
        }
        Some(match (finding.verdict(), &finding.progress) {
            (None, Progress::Guessing(so_far)) => Sentence::new(
                Tone::Plain,
                "Searching",
                format!("{} guesses so far.", grouped(*so_far)),
            ),
            (None, _) => self.why_no_verdict().unwrap_or_else(|| {
                Sentence::new(Tone::Plain, "Searching", "This one is taking a while.")
            }),
            (Some(Verdict::None), _) => {
                Sentence::new(Tone::Failure, "No solution", self.why_none())
            }
            (Some(Verdict::Unique), _) => Sentence::new(
                Tone::Success,
                "One solution",
                self.about_the_one(finding.report.as_ref()?),
            ),
            (Some(Verdict::Multiple), _) => self.about_several(finding.report.as_ref()?),
        })
    }

    /// `None` while the search goes on.
    pub(super) fn why_no_verdict(&self) -> Option<Sentence> {
        match &self.finding.progress {
            Progress::Stopped => Some(Sentence::new(
                Tone::Plain,
                "Stopped",
                "The search ended before it had a verdict.",
            )),
            Progress::Failed(why) => {
                Some(Sentence::new(Tone::Failure, "No verdict", as_sentence(why)))
            }
            _ => None,
        }
    }

    /// What became of the work that follows a verdict, if it has not simply finished.
    fn interruption(&self, doing: &str) -> Option<String> {
        match &self.finding.progress {
            Progress::Quiet => None,
            Progress::Slow | Progress::Guessing(_) => Some(format!("{doing}…")),
            Progress::Counting(so_far) => {
                Some(format!("Counting, up to ten million: {} so far…", grouped(*so_far)))
            }
            Progress::Stopped => Some(format!("{doing} was stopped.")),
            Progress::Failed(why) => Some(as_sentence(why)),
        }
    }

    fn why_none(&self) -> String {
        let has_fixes =
            self.finding.diagnosis.as_ref().is_some_and(|diagnosis| !diagnosis.fixes().is_empty());
        match self.finding.clash {
            Some(clash) => format!("{}.", words::clash(clash, self.sheet().alphabet)),
            None if has_fixes => {
                "A clue may be mistyped. Compare the marked cells with your source.".into()
            }
            None => self.interruption("Looking for a typo").unwrap_or(
                "The marked clues cannot all be right. Compare them with your source.".into(),
            ),
        }
    }

    fn about_the_one(&self, report: &Report) -> String {
        let found: String = match self.showing {
            _ if self.grid().is_full() => "The board is full and breaks no rule.".into(),
            Showing::Clues => "Press Solve to see it.".into(),
            _ => format!("Found, and proved the only one, in {}.", effort(report)),
        };
        match &self.finding.progress {
            Progress::Failed(why) => format!("{found} No grade: {why}."),
            _ => found,
        }
    }

    fn about_several(&self, report: &Report) -> Sentence {
        let lead = self.finding.count.map_or("Several solutions".into(), |count| count.to_string());
        let (tone, detail) = match self.showing {
            Showing::Solution(0) => (
                Tone::Caution,
                format!(
                    "This is one, found in {}. The next differs in the marked cells.",
                    effort(report)
                ),
            ),
            Showing::Solution(_) => {
                (Tone::Caution, "This is another. The next differs in the marked cells.".into())
            }
            Showing::AllAtOnce => (
                Tone::Caution,
                "Large digits are the same in all. The missing clue is probably in a marked cell."
                    .into(),
            ),
            Showing::Clues if self.grid().is_blank() => (
                Tone::Plain,
                "The board is empty. Enter the clues row by row, or paste a puzzle.".into(),
            ),
            Showing::Clues if self.has_most_clues() => {
                (Tone::Caution, "A clue is probably missing: a proper puzzle has just one.".into())
            }
            Showing::Clues => {
                (Tone::Plain, "Keep entering clues: a proper puzzle has just one.".into())
            }
        };
        Sentence::new(tone, lead, self.interruption("Comparing them").unwrap_or(detail))
    }

    /// Whether the clues have reached the last rows, as those of a puzzle being typed in have not.
    pub fn has_most_clues(&self) -> bool {
        let grid = self.grid();
        grid.filled().count() >= grid.size() - 1
            && grid.filled().any(|(cell, _)| cell.row() + 2 >= grid.size())
    }
}

fn effort(report: &Report) -> String {
    let guesses = match report.guesses {
        0 => "no guesses".into(),
        guesses => counted(guesses, "guess", "guesses"),
    };
    format!("{}, with {guesses}", duration(report.nanoseconds as f64 / 1e9))
}
