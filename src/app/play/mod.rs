//! The Play tab without the browser: what each of a player's actions does.

mod coach;
mod game;
mod games;
mod pen;
mod status;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::State;
use crate::board::{Cell, Digit, Grid, Pencilled};
use crate::solver::Verdict;
use crate::words::page::{Tone, counted};
pub use coach::{Advice, Stage};
pub use game::Game;
use game::MoveKind;
pub use games::Games;
pub use pen::Pen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Select(Cell),
    Extend(Cell),
    Move {
        down: isize,
        right: isize,
        extends: bool,
    },
    /// From the keyboard. No digit erases.
    Type {
        digit: Option<Digit>,
        as_note: bool,
    },
    /// From the keypad.
    Press(Option<Digit>),
    FillNotes,
    Undo,
    Redo,
    Restart,

    Hint,
    Check,
    /// Takes out the wrong entries, or refills the notes, that have been pointed out.
    Mend,
    Rewind,
    Reveal,
    ShowPath,
    ShowStep(usize),
    /// Puts the advice away or, if there is none, the selection.
    Dismiss,

    ToggleNotes,
    ToggleDigitFirst,
    ToggleTimer,
    /// A second has passed with the game in view.
    Tick,
}

/// Saves hold this as it is, so its field names are part of the save format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub hides_timer: bool,
    pub is_digit_first: bool,
}

impl State {
    /// The game of the puzzle on the board.
    pub fn game(&self) -> Rc<Game> {
        self.games.of_or_new(*self.sheet())
    }

    /// `None` until the puzzle is known to have just one. Only then can it be played.
    fn only_solution(&self) -> Option<&Grid> {
        self.solution(0).filter(|_| self.finding.verdict() == Some(Verdict::Unique))
    }

    pub fn is_playable(&self) -> bool {
        self.only_solution().is_some()
    }

    pub(super) fn play(&mut self, play: Play) {
        let Some(&solution) = self.only_solution() else { return };
        let is_solved = self.game().is_solved();
        self.notice.take_if(|_| play != Play::Tick);
        if let Advice::Path(lessons, index) = &mut self.advice {
            // The board is the path's, so nothing may write on the player's own.
            match play {
                Play::ShowStep(step) => *index = step.min(lessons.len().saturating_sub(1)),
                Play::Move { down, right, .. } => {
                    *index = index
                        .saturating_add_signed(down + right)
                        .min(lessons.len().saturating_sub(1))
                }
                Play::Dismiss => self.advice = Advice::None,
                _ => {}
            }
            return;
        }
        match play {
            Play::Select(cell) => {
                self.pen.select(cell, false);
                if let Some(key) = self.pen.held {
                    self.play(Play::Type { digit: key, as_note: false });
                }
            }
            Play::Extend(cell) => self.pen.select(cell, true),
            Play::Move { down, right, extends } => {
                let moved = |cell| solution.shape().moved(cell, down, right);
                self.pen.select(self.pen.cursor.map_or(Cell::FIRST, moved), extends);
            }
            Play::Press(key) if self.preferences.is_digit_first => {
                let held = Some(key).filter(|_| self.pen.held != Some(key));
                self.pen.deselect();
                self.pen.held = held;
            }
            Play::Press(digit) => self.play(Play::Type { digit, as_note: false }),
            Play::Undo => self.retrace(Game::undo),
            Play::Redo => self.retrace(Game::redo),
            Play::Restart => {
                self.games.open(*self.sheet()).restart();
                self.advice =
                    Advice::said(Tone::Plain, "Restarted", "Undo brings your entries back.");
            }
            Play::ShowPath if !self.grid().is_full() => {
                self.pen.deselect();
                self.advice = Advice::PathWanted;
            }
            Play::Dismiss if self.advice == Advice::None => self.pen.deselect(),
            Play::Dismiss => self.advice = Advice::None,
            Play::ToggleNotes => self.pen.is_noting ^= true,
            Play::ToggleTimer => self.preferences.hides_timer ^= true,
            Play::ToggleDigitFirst => {
                self.preferences.is_digit_first ^= true;
                self.pen.deselect();
            }

            _ if is_solved => {}
            Play::Type { digit, as_note } => self.write(digit, as_note || self.pen.is_noting),
            Play::FillNotes => self.record(MoveKind::Own, &self.game().with_all_notes()),
            Play::Hint => self.hint(&solution),
            Play::Mend => self.mend(),
            Play::Check => self.check(&solution),
            Play::Reveal => self.reveal(&solution),
            Play::Rewind => {
                let undone = self.games.open(*self.sheet()).rewind(&solution) as u64;
                let detail = format!(
                    "{} undone, to just before the first mistake.",
                    counted(undone, "move", "moves")
                );
                self.advice = Advice::said(Tone::Progress, "Rewound", detail);
            }
            Play::Tick => self.games.open(*self.sheet()).tick(),
            Play::ShowPath | Play::ShowStep(_) => {}
        }
    }

    fn write(&mut self, digit: Option<Digit>, as_note: bool) {
        let (mut board, cells) =
            (self.game().board(), self.pen.selection & self.grid().empty_cells());
        match digit {
            _ if self.pen.selection.is_empty() => {
                return self.advice =
                    Advice::said(Tone::Plain, "Select a cell", "Then press a digit.");
            }
            Some(digit) if !board.grid.shape().digits().contains(digit) => {}
            Some(digit) if as_note => pen::note(&mut board, cells, digit),
            Some(digit) => pen::enter(&mut board, cells, digit),
            None => pen::erase(&mut board, cells),
        }
        self.record(MoveKind::Own, &board);
    }

    fn record(&mut self, kind: MoveKind, after: &Pencilled) {
        let before = self.game().board();
        if before != *after {
            self.games.open(*self.sheet()).log(kind, after);
            self.advice = self.advice.after_change(&before.grid, &after.grid);
        }
    }

    /// Moves through the log, and selects the cell whose entry that changes, if it is just one.
    fn retrace(&mut self, step: fn(&mut Game)) {
        let before = self.game().board().grid;
        step(self.games.open(*self.sheet()));
        let after = self.game().board().grid;
        self.advice = self.advice.after_change(&before, &after);
        if let [cell] = before.differences(&after).collect::<Vec<_>>()[..] {
            self.pen.select(cell, false);
        }
    }
}
