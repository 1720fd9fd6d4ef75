//! Choosing what the Solve tab says.

use super::{Showing, SolveState};
use crate::app::{Analysis, Progress};
use crate::board::Grid;
use crate::format::Sheet;
use crate::solver::Verdict;
use crate::words::page::Sentence;
use crate::words::page::solve::{self as words, Effort, Several, TheSolution, Unfinished, WhyNone};

impl SolveState {
    /// `None` while it is too soon to say anything.
    pub fn status(&self, sheet: &Sheet, analysis: &Analysis) -> Option<Sentence> {
        if sheet.grid.is_blank() && self.showing == Showing::Clues {
            return Some(words::empty_board(sheet.grid.shape(), sheet.alphabet));
        }
        let is_about_to_know = analysis.is_busy() && analysis.progress == Progress::Quiet;
        if is_about_to_know && analysis.clash.is_none() && analysis.count.is_none() {
            return None;
        }
        Some(match analysis.verdict() {
            None => no_verdict(analysis),
            Some(Verdict::None) => words::no_solution(why_none(sheet, analysis)),
            Some(Verdict::Unique) => self.one_solution(&sheet.grid, analysis)?,
            Some(Verdict::Multiple) => self.several_solutions(&sheet.grid, analysis)?,
        })
    }

    fn one_solution(&self, grid: &Grid, analysis: &Analysis) -> Option<Sentence> {
        let solution = if grid.is_full() {
            TheSolution::IsThePuzzle
        } else if self.showing == Showing::Clues {
            TheSolution::Hidden
        } else {
            TheSolution::Shown(effort(analysis)?)
        };
        let why_no_grade = match analysis.progress {
            Progress::Failed(fault) => Some(fault),
            _ => None,
        };
        Some(words::one_solution(solution, why_no_grade))
    }

    fn several_solutions(&self, grid: &Grid, analysis: &Analysis) -> Option<Sentence> {
        let board = match self.showing {
            Showing::Solution(0) => Several::FirstSolution(effort(analysis)?),
            Showing::Solution(_) => Several::LaterSolution,
            Showing::AllAtOnce => Several::AllAtOnce,
            Showing::Clues if has_most_clues(grid) => Several::MostClues,
            Showing::Clues => Several::SomeClues,
        };
        Some(words::several_solutions(analysis.count, board, unfinished(analysis.progress)))
    }
}

/// Whether the clues have reached the last rows, as those of a puzzle being typed in have not.
pub fn has_most_clues(grid: &Grid) -> bool {
    grid.filled().count() >= grid.size() - 1
        && grid.filled().any(|(cell, _)| cell.row() + 2 >= grid.size())
}

fn no_verdict(analysis: &Analysis) -> Sentence {
    let guesses = match analysis.progress {
        Progress::Guessing(so_far) => Some(so_far),
        _ => None,
    };
    analysis.why_no_verdict().unwrap_or_else(|| words::searching(guesses))
}

fn why_none(sheet: &Sheet, analysis: &Analysis) -> WhyNone {
    if let Some(clash) = analysis.clash {
        WhyNone::Clash(clash, sheet.alphabet)
    } else if analysis.diagnosis.as_ref().is_some_and(|diagnosis| !diagnosis.fixes().is_empty()) {
        WhyNone::Typo
    } else {
        unfinished(analysis.progress).map_or(WhyNone::Conflict, WhyNone::Unknown)
    }
}

fn unfinished(progress: Progress) -> Option<Unfinished> {
    match progress {
        Progress::Quiet => None,
        Progress::Slow | Progress::Guessing(_) => Some(Unfinished::Running),
        Progress::Counting(so_far) => Some(Unfinished::Counting(so_far)),
        Progress::Stopped => Some(Unfinished::Stopped),
        Progress::Failed(fault) => Some(Unfinished::Failed(fault)),
    }
}

fn effort(analysis: &Analysis) -> Option<Effort> {
    let solved = analysis.solved.as_ref()?;
    Some(Effort { seconds: solved.seconds, guesses: solved.answer.guesses() })
}
