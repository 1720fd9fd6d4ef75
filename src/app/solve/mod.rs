//! The Solve tab: entering clues, and showing the answer.

mod status;

use super::effect::Effect;
use super::{Analysis, AnalysisAction, Document, DocumentAction, ShellAction};
use crate::board::{Cell, Digit, Grid};
use crate::diagnose::Fix;
pub use status::has_most_clues;

/// The fixes that are offered, and marked on the board, before the person asks for more.
const SHORTLIST: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolveState {
    pub selection: Option<Cell>,
    pub showing: Showing,
    shows_all_fixes: bool,
}

/// What is on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    #[default]
    Clues,
    /// The solution with this index.
    Solution(usize),
    /// What each cell can be, over all the solutions.
    AllAtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveAction {
    Select(Cell),
    Move {
        down: isize,
        right: isize,
    },
    /// Writes a digit or a blank, and moves on as a typewriter does.
    Type(Option<Digit>),
    /// Empties the selected cell or, if it is empty, the one before.
    Backspace,
    Delete,
    Fix(Fix),
    ShowAllFixes,
    Show(Showing),
    ToggleAnswer,
}

impl SolveState {
    pub fn is_answer_shown(&self, analysis: &Analysis) -> bool {
        self.showing != Showing::Clues && analysis.solution(0).is_some()
    }

    pub fn offered_fixes<'a>(&self, analysis: &'a Analysis) -> &'a [Fix] {
        let Some(diagnosis) = &analysis.diagnosis else { return &[] };
        let all = diagnosis.fixes();
        if self.shows_all_fixes { all } else { &all[..all.len().min(SHORTLIST)] }
    }

    pub(super) fn apply(
        &mut self,
        action: SolveAction,
        document: &Document,
        analysis: &Analysis,
    ) -> Vec<Effect> {
        let grid = document.grid();
        let mut edited = None;
        match action {
            SolveAction::Select(cell) => self.selection = Some(cell),
            SolveAction::Move { down, right } => {
                let moved = |cell| grid.shape().moved(cell, down, right);
                self.selection = Some(self.selection.map_or(Cell::FIRST, moved));
            }
            SolveAction::Type(digit) => edited = self.type_in(grid, digit),
            SolveAction::Backspace => edited = self.backspace(grid),
            SolveAction::Delete => edited = self.selection.map(|cell| grid.with(cell, None)),
            SolveAction::Fix(fix) => {
                self.selection = Some(fix.to());
                edited = Some(*fix.corrected());
            }
            SolveAction::ShowAllFixes => self.shows_all_fixes = true,
            SolveAction::Show(showing) => self.showing = showing,
            SolveAction::ToggleAnswer => return self.toggle_answer(analysis),
        }
        Vec::from_iter(edited.map(|grid| DocumentAction::SetClues(grid).into()))
    }

    /// Follows a change to the document.
    pub(super) fn follow(&mut self, change: DocumentAction, before: &Grid, after: &Grid) {
        if before != after {
            self.showing = Showing::Clues;
            self.shows_all_fixes = false;
        }
        match change {
            DocumentAction::SetClues(_) => {}
            // An empty board is ready to type in.
            DocumentAction::Replace(_) => self.selection = after.is_blank().then_some(Cell::FIRST),
            // If just one cell has changed, it is ready to be typed again.
            DocumentAction::Undo | DocumentAction::Redo => {
                if before != after {
                    self.selection = only_difference(before, after);
                }
            }
        }
    }

    fn type_in(&mut self, grid: &Grid, digit: Option<Digit>) -> Option<Grid> {
        if digit.is_some_and(|digit| !grid.shape().digits().contains(digit)) {
            return None;
        }
        let cell = self.selection.unwrap_or(Cell::FIRST);
        self.selection = Some(grid.shape().cells().find(|&next| next > cell).unwrap_or(cell));
        Some(grid.with(cell, digit))
    }

    fn backspace(&mut self, grid: &Grid) -> Option<Grid> {
        let mut cell = self.selection?;
        if grid.digit(cell).is_none() {
            cell = grid.shape().cells().rfind(|&previous| previous < cell).unwrap_or(cell);
        }
        self.selection = Some(cell);
        Some(grid.with(cell, None))
    }

    fn toggle_answer(&mut self, analysis: &Analysis) -> Vec<Effect> {
        let mut effects = vec![ShellAction::DismissNotice.into()];
        if self.is_answer_shown(analysis) {
            self.showing = Showing::Clues;
        } else {
            self.showing = Showing::Solution(0);
            if analysis.is_halted() {
                effects.push(AnalysisAction::Retry.into());
            }
        }
        effects
    }
}

fn only_difference(before: &Grid, after: &Grid) -> Option<Cell> {
    match Vec::from_iter(after.differences(before))[..] {
        [cell] if before.shape() == after.shape() => Some(cell),
        _ => None,
    }
}
