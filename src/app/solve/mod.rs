//! The Solve tab: entering clues, and showing the answer.

mod status;
#[cfg(test)]
mod tests;
mod typing;

use super::effect::Effect;
use super::examples::is_example;
use super::{Analysis, AnalysisAction, Document, DocumentAction, ShellAction};
use crate::board::{Cell, Digit, Grid};
use crate::diagnose::Fix;
use crate::words::page::solve as words;
pub use status::has_most_clues;
use typing::Typing;

/// The fixes that are offered, and marked on the board, before the person asks for more.
const SHORTLIST: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolveState {
    typing: Typing,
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
    /// From the keyboard, on a board whose digits run from 1 to 12 or 16.
    TypeFigure(u8),
    /// On such a board, a space or a comma.
    EndNumber,
    Backspace,
    Delete,
    Undo,
    Fix(Fix),
    ShowAllFixes,
    Show(Showing),
    ToggleAnswer,
}

impl SolveState {
    pub fn selection(&self) -> Option<Cell> {
        self.typing.selection
    }

    pub fn can_undo(&self, document: &Document) -> bool {
        self.typing.can_undo() || document.history.can_undo()
    }

    pub fn is_answer_shown(&self, analysis: &Analysis) -> bool {
        self.showing != Showing::Clues && analysis.solution(0).is_some()
    }

    /// The index of the solution that is on the board, or else of the first.
    pub fn solution_in_view(&self) -> usize {
        match self.showing {
            Showing::Solution(index) => index,
            Showing::Clues | Showing::AllAtOnce => 0,
        }
    }

    pub fn offered_fixes<'a>(&self, analysis: &'a Analysis) -> &'a [Fix] {
        let Some(diagnosis) = &analysis.diagnosis else { return &[] };
        let all = diagnosis.fixes();
        if self.shows_all_fixes { all } else { &all[..all.len().min(SHORTLIST)] }
    }

    /// `has_game` says whether the puzzle has an unfinished game in Play.
    pub(super) fn apply(
        &mut self,
        action: SolveAction,
        document: &Document,
        analysis: &Analysis,
        has_game: bool,
    ) -> Vec<Effect> {
        let grid = document.grid();
        let mut edited = None;
        match action {
            SolveAction::Select(cell) => self.typing = Typing::at(Some(cell)),
            SolveAction::Move { down, right } => {
                let moved = |cell| grid.shape().moved(cell, down, right);
                self.typing = Typing::at(Some(self.selection().map_or(Cell::FIRST, moved)));
            }
            SolveAction::Type(digit) => return self.type_in(grid, digit, has_game),
            SolveAction::TypeFigure(figure) => return self.type_figure(grid, figure, has_game),
            SolveAction::EndNumber => self.typing.end_number(),
            SolveAction::Backspace => edited = self.typing.backspace(grid),
            SolveAction::Delete => {
                self.typing = Typing::at(self.selection());
                edited = self.selection().map(|cell| grid.with(cell, None));
            }
            SolveAction::Undo => {
                if self.typing.undo() {
                    return vec![DocumentAction::Undo.into()];
                }
            }
            SolveAction::Fix(fix) => {
                self.typing = Typing::at(Some(fix.to()));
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
            // An empty board is ready to type in.
            DocumentAction::Replace(_) => {
                self.typing = Typing::at(after.is_blank().then_some(Cell::FIRST));
            }
            // If just one cell has changed, it is ready to be typed again.
            DocumentAction::Undo if before != after => {
                self.typing.selection = only_difference(before, after);
            }
            DocumentAction::Redo if before != after => {
                self.typing = Typing::at(only_difference(before, after));
            }
            _ => {}
        }
    }

    /// Another tab is in front. A key pressed on coming back should not change a cell chosen long ago.
    pub(super) fn deselect(&mut self) {
        self.typing = Typing::default();
    }

    fn type_figure(&mut self, grid: &Grid, figure: u8, has_game: bool) -> Vec<Effect> {
        if let Some(edited) = self.typing.type_second_figure(grid, figure) {
            return vec![DocumentAction::SetClues(edited).into()];
        }
        let has_cell = self.cell_to_type_in(grid, has_game).is_some();
        let effects = self.type_in(grid, Digit::new(figure), has_game);
        if figure == 1 && has_cell {
            self.typing.expect_second_figure();
        }
        effects
    }

    fn type_in(&mut self, grid: &Grid, digit: Option<Digit>, has_game: bool) -> Vec<Effect> {
        if digit.is_some_and(|digit| !grid.shape().digits().contains(digit)) {
            return Vec::new();
        }
        vec![match self.cell_to_type_in(grid, has_game) {
            Some(cell) => DocumentAction::SetClues(self.typing.type_in(grid, cell, digit)).into(),
            None if self.typing.is_past_the_end() => {
                ShellAction::Notify(words::no_cell_left()).into()
            }
            None => ShellAction::Notify(words::no_cell_selected()).into(),
        }]
    }

    /// With no cell selected, typing starts at the first only if a stray key would spoil nobody's work.
    fn cell_to_type_in(&self, grid: &Grid, has_game: bool) -> Option<Cell> {
        let is_spare = || !has_game && (grid.is_blank() || is_example(grid));
        let starts_at_first = !self.typing.is_past_the_end() && is_spare();
        self.selection().or(starts_at_first.then_some(Cell::FIRST))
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
