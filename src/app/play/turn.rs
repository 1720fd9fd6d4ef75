//! What each of a player's actions does to the game.

use std::rc::Rc;

use super::advice::{self, Advice, Stage};
use super::selection::{self, Selection};
use super::{Game, MoveKind, PlayAction, PlayState};
use crate::board::{Candidate, Cell, Digit, Pencilled};
use crate::format::Sheet;
use crate::job::{ExplainedHint, HintJob, PathJob, Request};
use crate::logic::UniquePuzzle;
use crate::words::page::play as words;

/// Play's state together with the puzzle on the board, for the length of one action.
pub struct Turn<'a> {
    pub play: &'a mut PlayState,
    pub sheet: Sheet,
    pub puzzle: UniquePuzzle,
}

impl Turn<'_> {
    pub fn take(&mut self, action: PlayAction) {
        if matches!(self.play.advice, Advice::Path { .. }) {
            // The board is the path's, so nothing may write on the player's own.
            self.play.advice.move_along_path(&action);
            return;
        }
        let play = &mut *self.play;
        match action {
            PlayAction::Select(cell) => {
                play.selection.select(cell);
                if let Some(digit) = play.selection.held_key {
                    self.take(PlayAction::Type { digit, as_note: false });
                }
            }
            PlayAction::Extend(cell) => play.selection.extend(cell),
            PlayAction::Move { down, right, extends } => self.move_cursor(down, right, extends),
            PlayAction::Press(key) if play.preferences.is_digit_first => {
                let held_key = if play.selection.held_key == Some(key) { None } else { Some(key) };
                play.selection = Selection { held_key, ..Selection::default() };
            }
            PlayAction::Press(digit) => self.take(PlayAction::Type { digit, as_note: false }),
            PlayAction::Undo => self.move_through_log(Game::undo),
            PlayAction::Redo => self.move_through_log(Game::redo),
            PlayAction::Restart => {
                play.games.open(self.sheet).restart();
                play.advice = Advice::Said(words::restarted());
            }
            PlayAction::ShowPath => self.ask_for_path(),
            PlayAction::HintFound(reply) => play.advice.take_hint(reply),
            PlayAction::PathFound(reply) => play.advice.take_path(reply),
            PlayAction::Dismiss if play.advice == Advice::None => {
                play.selection = Selection::default();
            }
            PlayAction::Dismiss => play.advice = Advice::None,
            PlayAction::ToggleNotes => play.is_noting = !play.is_noting,
            PlayAction::ToggleTimer => play.preferences.hides_timer = !play.preferences.hides_timer,
            PlayAction::ToggleDigitFirst => {
                play.preferences.is_digit_first = !play.preferences.is_digit_first;
                play.selection = Selection::default();
            }
            other => {
                if !self.game().is_solved() {
                    self.take_in_unsolved_game(&other);
                }
            }
        }
    }

    fn take_in_unsolved_game(&mut self, action: &PlayAction) {
        match *action {
            PlayAction::Type { digit, as_note } => {
                self.write(digit, as_note || self.play.is_noting);
            }
            PlayAction::FillNotes => self.record(MoveKind::Own, &self.game().with_all_notes()),
            PlayAction::Hint => self.hint(),
            PlayAction::Mend => self.mend(),
            PlayAction::Check => self.check(),
            PlayAction::Reveal => self.reveal(),
            PlayAction::Rewind => {
                let undone = self.play.games.open(self.sheet).rewind(self.puzzle.solution());
                self.play.advice = Advice::Said(words::rewound(undone));
            }
            PlayAction::Tick => self.play.games.open(self.sheet).tick(),
            _ => {}
        }
    }

    fn game(&self) -> Rc<Game> {
        self.play.game(&self.sheet)
    }

    fn move_cursor(&mut self, down: isize, right: isize, extends: bool) {
        let moved = |cell| self.sheet.grid.shape().moved(cell, down, right);
        let cell = self.play.selection.cursor.map_or(Cell::FIRST, moved);
        if extends {
            self.play.selection.extend(cell);
        } else {
            self.play.selection.select(cell);
        }
    }

    fn write(&mut self, digit: Option<Digit>, as_note: bool) {
        if self.play.selection.cells.is_empty() {
            self.play.advice = Advice::Said(words::no_cell_selected());
            return;
        }
        let mut board = self.game().board();
        let cells = self.play.selection.cells & self.sheet.grid.empty_cells();
        match digit {
            Some(digit) if !board.grid.shape().digits().contains(digit) => {}
            Some(digit) if as_note => selection::note(&mut board, cells, digit),
            Some(digit) => selection::enter(&mut board, cells, digit),
            None => selection::erase(&mut board, cells),
        }
        self.record(MoveKind::Own, &board);
    }

    fn record(&mut self, kind: MoveKind, after: &Pencilled) {
        let before = self.game().board();
        if before != *after {
            self.play.games.open(self.sheet).log(kind, after);
            self.play.advice = self.play.advice.after_change(&before.grid, &after.grid);
        }
    }

    /// Undoes or redoes, and selects the cell whose entry that changes, if it is just one.
    fn move_through_log(&mut self, step: fn(&mut Game)) {
        let before = self.game().board().grid;
        step(self.play.games.open(self.sheet));
        let after = self.game().board().grid;
        self.play.advice = self.play.advice.after_change(&before, &after);
        if let [cell] = Vec::from_iter(before.differences(&after))[..] {
            self.play.selection.select(cell);
        }
    }

    fn ask_for_path(&mut self) {
        if !self.sheet.grid.is_full() {
            let job = PathJob { puzzle: self.puzzle, alphabet: self.sheet.alphabet };
            self.play.selection = Selection::default();
            self.play.advice = Advice::PathWanted(Request::new(job));
        }
    }

    /// Takes the hint one stage on.
    fn hint(&mut self) {
        match self.play.advice.clone() {
            Advice::HintWanted(_) => {}
            Advice::Hint(hint, Stage::WhereToLook) => {
                self.play.advice = Advice::Hint(hint, Stage::Why);
            }
            Advice::Hint(hint, Stage::Why) => self.apply_hint(&hint),
            Advice::WrongEntries { next_hint_mends: true, .. } | Advice::MissingNotes(_) => {
                self.mend();
            }
            _ => self.play.advice = self.first_advice(),
        }
    }

    /// A mistake comes before any step.
    fn first_advice(&self) -> Advice {
        let board = self.game().board();
        let wrong = advice::wrong_entries(&board, self.puzzle.solution());
        let missing = advice::missing_notes(&board, self.puzzle.solution());
        if !wrong.is_empty() {
            Advice::WrongEntries { cells: wrong, next_hint_mends: true }
        } else if !missing.is_empty() {
            Advice::MissingNotes(missing)
        } else {
            let job = HintJob { puzzle: self.puzzle, board, alphabet: self.sheet.alphabet };
            Advice::HintWanted(Request::new(job))
        }
    }

    fn mend(&mut self) {
        let mut board = self.game().board();
        let done = match self.play.advice {
            Advice::WrongEntries { cells, .. } => {
                for cell in cells.iter() {
                    board.grid.set(cell, None);
                }
                words::erased()
            }
            Advice::MissingNotes(cells) => {
                let filled = self.game().with_all_notes();
                for cell in cells.iter() {
                    board.set_notes(cell, filled.notes(cell));
                }
                words::notes_refilled()
            }
            _ => return,
        };
        self.record(MoveKind::Own, &board);
        self.play.advice = Advice::Said(done);
    }

    fn apply_hint(&mut self, hint: &ExplainedHint) {
        if let Some(candidate) = hint.place {
            self.place(candidate);
            self.play.advice =
                Advice::Said(words::applied_placement(candidate, self.sheet.alphabet));
        } else {
            // All the candidates stay as notes, so that the removal is not offered again.
            let mut board = hint.board.clone();
            for &removed in &hint.remove {
                board.strike(removed);
            }
            self.record(MoveKind::Hint, &board);
            self.play.advice = Advice::Said(words::applied_removal(hint.remove.len()));
        }
    }

    fn reveal(&mut self) {
        let said = if let Some(cell) = self.play.selection.cursor
            && let Some(digit) = self.puzzle.solution().digit(cell)
            && self.game().board().grid.digit(cell) != Some(digit)
        {
            self.place(Candidate { cell, digit });
            words::revealed(Candidate { cell, digit }, self.sheet.alphabet)
        } else {
            words::nothing_to_reveal()
        };
        self.play.advice = Advice::Said(said);
    }

    fn place(&mut self, candidate: Candidate) {
        let mut board = self.game().board();
        board.place(candidate);
        self.record(MoveKind::Own, &board);
        self.play.selection.select(candidate.cell);
    }

    fn check(&mut self) {
        let board = self.game().board();
        let wrong = advice::wrong_entries(&board, self.puzzle.solution());
        self.play.advice = if wrong.is_empty() {
            Advice::Said(words::no_wrong_entries(board.grid.empty_cells().len()))
        } else {
            Advice::WrongEntries { cells: wrong, next_hint_mends: false }
        };
    }
}
