//! What each of a player's actions does to the game.

use std::rc::Rc;

use super::advice::{self, Advice, Stage};
use super::board::GameBoard;
use super::marks::{Pen, is_colour};
use super::selection::Selection;
use super::{Game, MoveKind, PlayAction, PlayState};
use crate::app::Paper;
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::job::{ExplainedHint, HintJob, PathJob, Request};
use crate::logic::{Grade, UniqueVariant};
use crate::words::page::play as words;

/// Play's state together with the puzzle on the board, for the length of one action.
pub struct Turn<'a> {
    pub play: &'a mut PlayState,
    pub paper: &'a Paper,
    pub puzzle: UniqueVariant,
    pub grade: Option<Grade>,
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
            PlayAction::Press(key)
                if play.preferences.is_digit_first && play.pen != Pen::Highlight =>
            {
                let held_key = if play.selection.held_key == Some(key) { None } else { Some(key) };
                play.selection = Selection { held_key, ..Selection::default() };
            }
            PlayAction::Press(digit) => self.take(PlayAction::Type { digit, as_note: false }),
            PlayAction::Undo => self.move_through_log(Game::undo),
            PlayAction::Redo => self.move_through_log(Game::redo),
            PlayAction::Restart => {
                self.open_game().restart();
                self.play.advice = Advice::Said(words::restarted());
            }
            PlayAction::ShowPath => self.ask_for_path(),
            PlayAction::HintFound(reply) => play.advice.take_hint(reply),
            PlayAction::PathFound(reply) => play.advice.take_path(reply),
            PlayAction::Dismiss if play.advice == Advice::None => {
                play.highlighted = None;
                play.selection = Selection::default();
            }
            PlayAction::Dismiss => play.advice = Advice::None,
            PlayAction::ToggleNotes => {
                play.take_pen(if play.pen == Pen::Note { Pen::Digit } else { Pen::Note });
            }
            PlayAction::TakePen(pen) if play.preferences.has_more_marks => play.take_pen(pen),
            PlayAction::ToggleMoreMarks => {
                play.preferences.has_more_marks = !play.preferences.has_more_marks;
                play.put_down_extra_pens_if_off();
            }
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
        let held = self.play.pen;
        let pen = |as_note| if as_note { Pen::Note } else { held };
        match *action {
            PlayAction::Type { digit, as_note } => self.write(digit, pen(as_note)),
            PlayAction::TypeFigure { figure, as_note } => self.type_figure(figure, pen(as_note)),
            PlayAction::FillNotes => self.fill_notes(self.paper.clues().empty_cells()),
            PlayAction::Hint => self.hint(),
            PlayAction::Mend => self.mend(),
            PlayAction::Check => self.check(),
            PlayAction::Reveal => self.reveal(),
            PlayAction::Rewind => {
                let solution = *self.puzzle.solution();
                let undone = self.open_game().rewind(&solution);
                self.play.advice = Advice::Said(words::rewound(undone));
            }
            PlayAction::Tick => self.open_game().tick(),
            _ => {}
        }
    }

    fn game(&self) -> Rc<Game> {
        self.play.game(self.paper)
    }

    fn open_game(&mut self) -> &mut Game {
        self.play.open_game(self.paper, self.grade)
    }

    /// A copy of the board, to make a move on.
    fn board(&self) -> GameBoard {
        self.game().board().clone()
    }

    fn move_cursor(&mut self, down: isize, right: isize, extends: bool) {
        let moved = |cell| self.paper.clues().shape().moved(cell, down, right);
        let cell = self.play.selection.cursor.map_or(Cell::FIRST, moved);
        if extends {
            self.play.selection.extend(cell);
        } else {
            self.play.selection.select(cell);
        }
    }

    /// A figure that follows a 1 takes its place as a number from 10 up, if the board has that number.
    fn type_figure(&mut self, figure: u8, pen: Pen) {
        let digits = self.paper.clues().shape().digits();
        if self
            .play
            .typed_one
            .take()
            .is_some_and(|typed| (typed == Pen::Highlight) == (pen == Pen::Highlight))
            && let Some(number) = Digit::new(10 + figure).filter(|&number| digits.contains(number))
        {
            if pen != Pen::Highlight {
                self.open_game().undo();
            }
            self.write(Some(number), pen);
        } else {
            let revision = self.game().revision;
            self.write(Digit::new(figure), pen);
            let has_written = self.game().revision != revision && pen != Pen::Colour;
            let may_go_on = figure == 1 && (has_written || pen == Pen::Highlight);
            self.play.typed_one = may_go_on.then_some(pen);
        }
    }

    fn write(&mut self, key: Option<Digit>, pen: Pen) {
        let digits = self.paper.clues().shape().digits();
        let is_known = |key| if pen == Pen::Colour { is_colour(key) } else { digits.contains(key) };
        let selected = self.play.selection.cells;
        let cells = selected & self.paper.clues().empty_cells();
        match (pen, key) {
            (_, Some(key)) if !is_known(key) => {}
            (Pen::Highlight, _) => {
                self.play.highlighted = key.filter(|_| key != self.play.highlighted);
            }
            _ if selected.is_empty() => self.play.advice = Advice::Said(words::no_cell_selected()),
            (Pen::Colour, _) => self.change(|board| board.toggle_colour(selected, key)),
            (_, None) => self.change(|board| board.erase(selected)),
            (Pen::Digit, Some(digit)) => self.toggle_entry(cells, digit),
            (Pen::Note, Some(digit)) => self.toggle_note(cells, digit),
            (Pen::Corner, Some(digit)) => self.toggle_corner(cells, digit),
        }
    }

    fn toggle_entry(&mut self, cells: CellSet, digit: Digit) {
        if let Advice::Hint(hint, Stage::Why) = self.play.advice.clone()
            && let Some([cell]) = cells.exactly()
            && hint.place == Some(Candidate { cell, digit })
        {
            self.apply_hint(&hint);
        } else {
            self.change(|board| board.toggle_entry(cells, digit));
        }
    }

    /// While a hint draws the candidates, those are the notes that the player sees and means to change.
    fn toggle_note(&mut self, cells: CellSet, digit: Digit) {
        let mut board = self.board();
        let cells = cells & board.grid().empty_cells();
        let (hint, stage) = match self.play.advice.clone() {
            Advice::Hint(hint, stage) if hint.drawing.needs_candidates && !cells.is_empty() => {
                (hint, stage)
            }
            _ => {
                board.toggle_note(cells, digit);
                self.record(MoveKind::Own, &board);
                return;
            }
        };
        board.complete_notes(hint.drawing.noted);
        let follows_hint = cells.iter().all(|cell| {
            hint.remove.contains(&Candidate { cell, digit })
                && board.shown.notes(cell).contains(digit)
        });
        board.toggle_note(cells, digit);
        if follows_hint {
            self.record(MoveKind::Hint, &board);
            self.play.advice = Advice::after_removal(&hint, stage, &board.shown);
        } else {
            self.record(MoveKind::Own, &board);
        }
    }

    /// A note that an entry would hide is not written.
    fn toggle_corner(&mut self, cells: CellSet, digit: Digit) {
        let board = self.board();
        let possible = board.candidates(board.grid());
        let open: CellSet =
            cells.iter().filter(|&cell| possible.notes(cell).contains(digit)).collect();
        if open.is_empty() {
            self.play.advice = Advice::Said(words::no_room_for_note(digit, self.paper.alphabet()));
        } else {
            self.change(|board| board.toggle_corner(open, digit));
        }
    }

    /// Makes a move of the player's own.
    fn change(&mut self, make: impl FnOnce(&mut GameBoard)) {
        let mut board = self.board();
        make(&mut board);
        self.record(MoveKind::Own, &board);
    }

    fn fill_notes(&mut self, cells: CellSet) {
        self.change(|board| board.fill_notes(cells));
    }

    fn count_hint(&mut self) {
        if !self.game().is_solved() {
            let game = self.open_game();
            game.hints = game.hints.map(|hints| hints.saturating_add(1));
        }
    }

    fn record(&mut self, kind: MoveKind, after: &GameBoard) {
        let before = self.board();
        if before != *after {
            self.open_game().log(kind, after);
            self.play.advice = self.play.advice.after_change(before.grid(), after.grid());
        }
    }

    /// Undoes or redoes, and selects the cell whose entry that changes, if it is just one.
    fn move_through_log(&mut self, step: fn(&mut Game)) {
        let before = *self.game().board().grid();
        step(self.open_game());
        let after = *self.game().board().grid();
        self.play.advice = self.play.advice.after_change(&before, &after);
        if let [cell] = Vec::from_iter(before.differences(&after))[..] {
            self.play.selection.select(cell);
        }
    }

    fn ask_for_path(&mut self) {
        if !self.paper.clues().is_full() {
            let job = PathJob { puzzle: self.puzzle.clone(), alphabet: self.paper.alphabet() };
            self.count_hint();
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
            _ => {
                self.count_hint();
                self.play.advice = self.first_advice();
            }
        }
    }

    /// A mistake comes before any step.
    fn first_advice(&self) -> Advice {
        let board = self.board().shown;
        let wrong = advice::wrong_entries(&board, self.puzzle.solution());
        let missing = advice::missing_notes(&board, self.puzzle.solution());
        if !wrong.is_empty() {
            Advice::WrongEntries { cells: wrong, next_hint_mends: true }
        } else if !missing.is_empty() {
            Advice::MissingNotes(missing)
        } else {
            let job =
                HintJob { puzzle: self.puzzle.clone(), board, alphabet: self.paper.alphabet() };
            Advice::HintWanted(Request::new(job))
        }
    }

    fn mend(&mut self) {
        match self.play.advice {
            Advice::WrongEntries { cells, .. } => {
                self.change(|board| board.erase(cells));
                self.play.advice = Advice::Said(words::erased());
            }
            Advice::MissingNotes(cells) => {
                self.fill_notes(cells);
                self.play.advice = Advice::Said(words::notes_refilled());
            }
            _ => {}
        }
    }

    fn apply_hint(&mut self, hint: &ExplainedHint) {
        if let Some(candidate) = hint.place {
            self.place(candidate);
            self.play.advice =
                Advice::Said(words::applied_placement(candidate, self.paper.alphabet()));
        } else {
            // The candidates that were shown stay as notes, so that the removal is not offered again.
            let mut board = self.board();
            board.complete_notes(hint.drawing.noted);
            for &removed in &hint.remove {
                board.shown.strike(removed);
            }
            self.record(MoveKind::Hint, &board);
            self.play.advice = Advice::Said(words::applied_removal(hint.remove.len()));
        }
    }

    fn reveal(&mut self) {
        let said = if let Some(cell) = self.play.selection.cursor
            && let Some(digit) = self.puzzle.solution().digit(cell)
            && self.game().board().grid().digit(cell) != Some(digit)
        {
            self.count_hint();
            self.place(Candidate { cell, digit });
            words::revealed(Candidate { cell, digit }, self.paper.alphabet())
        } else {
            words::nothing_to_reveal()
        };
        self.play.advice = Advice::Said(said);
    }

    fn place(&mut self, candidate: Candidate) {
        self.change(|board| board.enter(candidate));
        self.play.selection.select(candidate.cell);
    }

    fn check(&mut self) {
        let board = self.board().shown;
        let wrong = advice::wrong_entries(&board, self.puzzle.solution());
        self.play.advice = if wrong.is_empty() {
            Advice::Said(words::no_wrong_entries(board.grid.empty_cells().len()))
        } else {
            Advice::WrongEntries { cells: wrong, next_hint_mends: false }
        };
    }
}
