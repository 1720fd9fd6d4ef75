//! The Play tab: the games, the selection and the advice.

mod advice;
mod game;
mod games;
mod selection;
mod status;
#[cfg(test)]
pub mod tests;
mod turn;

use std::rc::Rc;

use super::effect::Effect;
use super::{Analysis, Document, ShellAction};
use crate::board::{Cell, Digit, Grid};
use crate::format::Sheet;
use crate::job::{HintJob, PathJob, Reply};
pub use advice::{Advice, Stage};
pub use game::{Change, Game, Move, MoveKind};
pub use games::Games;
use selection::Selection;
use turn::Turn;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayState {
    pub games: Games,
    pub preferences: Preferences,
    pub selection: Selection,
    /// Whether digits are written as notes.
    pub is_noting: bool,
    pub advice: Advice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub hides_timer: bool,
    pub is_digit_first: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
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
    HintFound(Reply<HintJob>),
    PathFound(Reply<PathJob>),
}

impl PlayState {
    pub fn new(games: Games, preferences: Preferences) -> Self {
        Self { games, preferences, ..Self::default() }
    }

    /// The puzzle's game, which may not have begun.
    pub fn game(&self, puzzle: &Sheet) -> Rc<Game> {
        self.games.of_or_new(*puzzle)
    }

    /// Whether Clew made the puzzle.
    pub(super) fn was_dealt(&self, clues: &Grid) -> bool {
        self.games.of(clues).is_some_and(|game| game.is_dealt)
    }

    pub(super) fn deal(&mut self, puzzle: Sheet) {
        self.games.open(puzzle).is_dealt = true;
    }

    /// The document has another puzzle now.
    pub(super) fn start_puzzle(&mut self) {
        self.selection = Selection::default();
        self.is_noting = false;
        self.advice = Advice::None;
    }

    /// Takes in another tab's games. `base` is what this tab last saw in storage.
    pub(super) fn take_in(&mut self, theirs: &Games, base: &Games, document: &Document) {
        let board = self.game(document.sheet()).board();
        self.games.merge(theirs, base);
        if self.game(document.sheet()).board() != board {
            self.advice = Advice::None;
        }
    }

    pub(super) fn apply(
        &mut self,
        action: PlayAction,
        document: &Document,
        analysis: &Analysis,
    ) -> Vec<Effect> {
        // Only a puzzle with exactly one solution can be played.
        let Some(puzzle) = analysis.unique_puzzle() else { return Vec::new() };
        let is_the_players = !matches!(
            action,
            PlayAction::Tick | PlayAction::HintFound(_) | PlayAction::PathFound(_)
        );
        Turn { play: self, sheet: *document.sheet(), puzzle }.take(action);
        if is_the_players { vec![ShellAction::DismissNotice.into()] } else { Vec::new() }
    }
}
