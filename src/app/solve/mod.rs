//! The Solve tab: entering clues and entries, and showing the answer.

#[cfg(test)]
mod paper_tests;
mod status;
#[cfg(test)]
mod tests;
mod typing;

use super::effect::Effect;
use super::examples::is_example;
use super::{Analysis, AnalysisAction, DigitKind, Document, DocumentAction, Paper, ShellAction};
use crate::board::{Cell, Digit};
use crate::diagnose::{Diagnosis, Fix, RuleFix};
use crate::solver::Verdict;
use crate::words::page::{paper as paper_words, solve as words};
pub use status::has_most_clues;
use typing::Typing;

/// The fixes that are offered, and marked on the board, before the person asks for more.
const SHORTLIST: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolveState {
    typing: Typing,
    pub showing: Showing,
    shows_all_fixes: bool,
    /// Whether the person has asked for fixes, though the puzzle was only partly read.
    seeks_typo: bool,
    /// There is none until a paper is being checked, and then every digit is a clue.
    pub tool: Option<Tool>,
}

/// What the keys and taps do while a paper is being checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Clues,
    Entries,
    /// A tap turns a clue into an entry, or back.
    Swap,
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
    /// Applies the fix of a rule that has this place in the diagnosis.
    FixRule(usize),
    SeekTypo,
    ShowAllFixes,
    Show(Showing),
    ToggleAnswer,

    Use(Tool),
    /// Turns the selected clue into an entry, or back.
    SwapKind,
    /// Takes out the entries, and puts the tools away.
    StopChecking,
}

impl SolveState {
    pub fn new(paper: &Paper) -> Self {
        Self { tool: paper.has_entries().then_some(Tool::Entries), ..Self::default() }
    }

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

    /// Whether there is no solution, and an unread rule is a likelier cause than a typo.
    pub fn holds_back_fixes(&self, analysis: &Analysis) -> bool {
        !self.seeks_typo
            && analysis.verdict() == Some(Verdict::None)
            && analysis.warning().is_some()
    }

    /// While entries are being told from clues there is none: its fixes would give digits away.
    pub fn diagnosis<'a>(&self, analysis: &'a Analysis) -> Option<&'a Diagnosis> {
        let is_wanted = self.tool != Some(Tool::Swap) && !self.holds_back_fixes(analysis);
        analysis.diagnosis.as_deref().filter(|_| is_wanted)
    }

    pub fn offered_fixes<'a>(&self, analysis: &'a Analysis) -> &'a [Fix] {
        self.shortlist(self.diagnosis(analysis).map_or(&[], Diagnosis::fixes))
    }

    pub fn offered_rule_fixes<'a>(&self, analysis: &'a Analysis) -> &'a [RuleFix] {
        self.shortlist(self.diagnosis(analysis).map_or(&[], Diagnosis::rule_fixes))
    }

    fn shortlist<'a, T>(&self, all: &'a [T]) -> &'a [T] {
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
        let paper = document.paper();
        let mut edited = None;
        match action {
            SolveAction::Type(_)
            | SolveAction::TypeFigure(_)
            | SolveAction::Backspace
            | SolveAction::Delete
                if self.is_entering_on_a_clue(paper) =>
            {
                return vec![ShellAction::Notify(paper_words::clue_in_the_way()).into()];
            }
            SolveAction::Select(cell) => {
                self.typing = Typing::at(Some(cell));
                edited = (self.tool == Some(Tool::Swap)).then(|| paper.with_kind_swapped(cell));
            }
            SolveAction::Move { down, right } => {
                let moved = |cell| paper.clues().shape().moved(cell, down, right);
                self.typing = Typing::at(Some(self.selection().map_or(Cell::FIRST, moved)));
            }
            SolveAction::Type(digit) => return self.type_in(paper, digit, has_game),
            SolveAction::TypeFigure(figure) => return self.type_figure(paper, figure, has_game),
            SolveAction::EndNumber => self.typing.end_number(),
            SolveAction::Backspace => edited = self.typing.backspace(paper, self.kind()),
            SolveAction::Delete => {
                self.typing = Typing::at(self.selection());
                edited = self.selection().map(|cell| paper.without(cell));
            }
            SolveAction::Undo => {
                if self.typing.undo() {
                    return vec![DocumentAction::Undo.into()];
                }
            }
            SolveAction::Fix(fix) => {
                self.typing = Typing::at(Some(fix.to()));
                edited = Some(paper.with_puzzle(paper.puzzle().with_clues(*fix.corrected())));
            }
            SolveAction::FixRule(index) => {
                self.typing = Typing::default();
                let fix = self.offered_rule_fixes(analysis).get(index);
                edited = fix.map(|fix| paper.with_puzzle(fix.corrected().clone()));
            }
            SolveAction::SeekTypo => self.seeks_typo = true,
            SolveAction::ShowAllFixes => self.shows_all_fixes = true,
            SolveAction::Show(showing) => self.showing = showing,
            SolveAction::ToggleAnswer => return self.toggle_answer(analysis),
            SolveAction::Use(tool) => {
                self.take_tool(tool, paper);
                return vec![ShellAction::DismissNotice.into(), Effect::PutDownRuleTool];
            }
            SolveAction::SwapKind => {
                self.typing = Typing::at(self.selection());
                edited = self.selection().map(|cell| paper.with_kind_swapped(cell));
            }
            SolveAction::StopChecking => return self.stop_checking(paper),
        }
        Vec::from_iter(edited.map(|paper| DocumentAction::Edit(paper).into()))
    }

    /// Follows a change to the document.
    pub(super) fn follow(&mut self, change: &DocumentAction, before: &Paper, after: &Paper) {
        if before != after {
            self.showing = Showing::Clues;
            self.shows_all_fixes = false;
            self.seeks_typo = false;
        }
        if after.has_entries() {
            self.tool.get_or_insert(Tool::Entries);
        }
        match change {
            // An empty board is ready to type in.
            DocumentAction::Replace(_) => {
                self.typing = Typing::at(after.awaits_clues().then_some(Cell::FIRST));
                self.tool = Self::new(after).tool;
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

    /// A tool for rules has been taken, or put down.
    pub(super) fn change_tool(&mut self, starts_typing: bool) {
        self.showing = Showing::Clues;
        self.typing = Typing::at(starts_typing.then_some(Cell::FIRST));
    }

    /// What a typed digit becomes.
    fn kind(&self) -> DigitKind {
        match self.tool {
            None | Some(Tool::Clues) => DigitKind::Clue,
            Some(Tool::Entries | Tool::Swap) => DigitKind::Entry,
        }
    }

    fn is_entering_on_a_clue(&self, paper: &Paper) -> bool {
        self.kind() == DigitKind::Entry
            && self.selection().is_some_and(|cell| paper.clues().digit(cell).is_some())
    }

    fn take_tool(&mut self, tool: Tool, paper: &Paper) {
        self.tool = Some(tool);
        self.showing = Showing::Clues;
        let needs_a_cell = self.selection().is_none() || self.is_entering_on_a_clue(paper);
        self.typing = Typing::at(match tool {
            Tool::Entries if needs_a_cell => paper.board().empty_cells().first(),
            Tool::Clues | Tool::Entries => self.selection(),
            Tool::Swap => None,
        });
    }

    fn stop_checking(&mut self, paper: &Paper) -> Vec<Effect> {
        *self = Self::default();
        if !paper.has_entries() {
            return Vec::new();
        }
        vec![
            DocumentAction::Edit(paper.without_entries()).into(),
            ShellAction::Notify(paper_words::entries_removed()).into(),
        ]
    }

    fn type_figure(&mut self, paper: &Paper, figure: u8, has_game: bool) -> Vec<Effect> {
        if let Some(edited) = self.typing.type_second_figure(paper, figure, self.kind()) {
            return vec![DocumentAction::Edit(edited).into()];
        }
        let has_cell = self.cell_to_type_in(paper, has_game).is_some();
        let effects = self.type_in(paper, Digit::new(figure), has_game);
        if figure == 1 && has_cell {
            self.typing.expect_second_figure();
        }
        effects
    }

    fn type_in(&mut self, paper: &Paper, digit: Option<Digit>, has_game: bool) -> Vec<Effect> {
        if digit.is_some_and(|digit| !paper.clues().shape().digits().contains(digit)) {
            return Vec::new();
        }
        vec![match self.cell_to_type_in(paper, has_game) {
            Some(cell) => {
                DocumentAction::Edit(self.typing.type_in(paper, cell, digit, self.kind())).into()
            }
            None if self.typing.is_past_the_end() => {
                ShellAction::Notify(words::no_cell_left()).into()
            }
            None => ShellAction::Notify(words::no_cell_selected()).into(),
        }]
    }

    /// With no cell selected, typing starts at the first only if a stray key would spoil nobody's work.
    fn cell_to_type_in(&self, paper: &Paper, has_game: bool) -> Option<Cell> {
        let is_spare = || {
            !has_game
                && self.tool.is_none()
                && (paper.awaits_clues() || (paper.is_plain() && is_example(paper)))
        };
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

fn only_difference(before: &Paper, after: &Paper) -> Option<Cell> {
    let shape = after.clues().shape();
    let contents = |paper: &Paper, cell| (paper.board().digit(cell), paper.kind(cell));
    let differs = |&cell: &Cell| contents(before, cell) != contents(after, cell);
    match Vec::from_iter(shape.cells().filter(differs))[..] {
        [cell] if before.clues().shape() == shape => Some(cell),
        _ => None,
    }
}
