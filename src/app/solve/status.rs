//! Choosing what the Solve tab says.

use super::{Showing, SolveState, Tool};
use crate::app::rule_editor::RuleEditor;
use crate::app::{Analysis, Paper, Progress};
use crate::board::Grid;
use crate::solver::Verdict;
use crate::words::page::solve::{self as words, Effort, Several, TheSolution, Unfinished, WhyNone};
use crate::words::page::{Sentence, paper as paper_words};

/// Most printed puzzles have clues in fewer of their cells than this.
const WELL_FILLED_PERCENT: usize = 40;

impl SolveState {
    /// `None` while it is too soon to say anything.
    pub fn status(&self, paper: &Paper, analysis: &Analysis) -> Option<Sentence> {
        let status = self.status_as_read(paper, analysis)?;
        let Some(warning) = analysis.warning() else { return Some(status) };
        // No clue is blamed before the warning has been read.
        let blames_a_clue = match analysis.verdict() {
            Some(Verdict::None) => !analysis.breaks_a_rule() && self.holds_back_fixes(analysis),
            Some(Verdict::Multiple) => {
                self.showing == Showing::Clues && analysis.progress == Progress::Quiet
            }
            _ => false,
        };
        Some(words::partly_read(status, &warning, !blames_a_clue))
    }

    fn status_as_read(&self, paper: &Paper, analysis: &Analysis) -> Option<Sentence> {
        let clues = paper.clues();
        if paper.awaits_clues() && self.showing == Showing::Clues {
            if paper.is_plain() {
                return Some(words::empty_board(clues.shape(), paper.alphabet()));
            } else if analysis.verdict() != Some(Verdict::None) {
                return Some(words::no_clues_yet());
            }
        }
        let is_about_to_know = analysis.is_busy() && analysis.progress == Progress::Quiet;
        if is_about_to_know && !analysis.breaks_a_rule() && analysis.count.is_none() {
            return None;
        }
        if let Some(status) = self.paper_status(paper, analysis) {
            return Some(status);
        }
        Some(match analysis.verdict() {
            None => no_verdict(analysis),
            Some(Verdict::None) if self.suspects_entries(paper, analysis) => {
                paper_words::with_offer(words::no_solution(why_none(paper, analysis)))
            }
            Some(Verdict::None) => words::no_solution(why_none(paper, analysis)),
            Some(Verdict::Unique) => self.one_solution(clues, analysis)?,
            Some(Verdict::Multiple) => self.several_solutions(paper, analysis)?,
        })
    }

    /// Whether there is no solution, and so many clues that some may be the person's own digits.
    pub fn suspects_entries(&self, paper: &Paper, analysis: &Analysis) -> bool {
        let clues = paper.clues();
        let is_well_filled =
            100 * clues.filled().count() >= WELL_FILLED_PERCENT * clues.size().pow(2);
        self.tool.is_none() && analysis.verdict() == Some(Verdict::None) && is_well_filled
    }

    /// `None` leaves the word to the verdict on the clues alone.
    fn paper_status(&self, paper: &Paper, analysis: &Analysis) -> Option<Sentence> {
        let tool = self.tool.filter(|_| self.showing == Showing::Clues)?;
        match (analysis.verdict()?, tool) {
            (Verdict::Unique, _) if paper.has_entries() => {
                let wrong = paper.wrong_entries(analysis.solution(0)?);
                Some(paper_words::checked(
                    paper.entries().len(),
                    &wrong,
                    paper.board().empty_cells().len(),
                ))
            }
            (Verdict::Unique, Tool::Entries) => Some(paper_words::how_to_enter()),
            (Verdict::Unique, Tool::Swap) => Some(paper_words::how_to_swap()),
            (Verdict::None, Tool::Swap) => Some(paper_words::no_solution_yet()),
            (Verdict::Multiple, _) if paper.has_entries() => Some(paper_words::too_few_clues()),
            _ => None,
        }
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

    fn several_solutions(&self, paper: &Paper, analysis: &Analysis) -> Option<Sentence> {
        let board = match self.showing {
            Showing::Solution(0) => Several::FirstSolution(effort(analysis)?),
            Showing::Solution(_) => Several::LaterSolution,
            Showing::AllAtOnce => Several::AllAtOnce,
            Showing::Clues if !paper.puzzle().is_classic() => Several::Variant,
            Showing::Clues if has_most_clues(paper.clues()) => Several::MostClues,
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

fn why_none(paper: &Paper, analysis: &Analysis) -> WhyNone {
    let diagnosis = analysis.diagnosis.as_deref();
    if let Some(clash) = analysis.clash {
        WhyNone::Clash(clash, paper.alphabet())
    } else if let Some((_, phrase)) = analysis.broken.first() {
        WhyNone::BrokenRule(phrase.clone())
    } else if let Some((total, goal)) = RuleEditor::wrong_total(paper.puzzle()) {
        WhyNone::WrongTotal { total, goal }
    } else if diagnosis.is_some_and(|diagnosis| !diagnosis.rule_fixes().is_empty()) {
        WhyNone::TypoInRule
    } else if diagnosis.is_some_and(|diagnosis| !diagnosis.fixes().is_empty()) {
        WhyNone::Typo
    } else if let Some(state) = unfinished(analysis.progress) {
        WhyNone::Unknown(state)
    } else if paper.puzzle().is_classic() {
        WhyNone::Conflict
    } else if diagnosis.is_some_and(|diagnosis| !diagnosis.conflict().is_empty()) {
        WhyNone::ConflictOfRules
    } else {
        WhyNone::RulesCannotBeMet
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
