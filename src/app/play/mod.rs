//! The Play tab: the games, the selection and the advice.

mod advice;
mod board;
mod game;
mod games;
mod paper;
mod selection;
mod status;
mod sums;
#[cfg(test)]
pub mod tests;
mod turn;
#[cfg(test)]
mod variant_tests;

use std::rc::Rc;

use super::effect::Effect;
use super::save::{Save, TheirSave};
use super::{Analysis, Clock, Document, Paper, ShellAction};
use crate::board::{Cell, Digit};
use crate::job::{HintJob, PathJob, Reply};
use crate::logic::Grade;
use crate::rules::Puzzle;
use crate::words::page::play as words;
pub use advice::{Advice, Stage};
pub use board::Change;
pub use game::{Game, Move, MoveKind};
pub use games::Games;
use games::MOST_UNFINISHED;
use selection::Selection;
pub use sums::{CageChoices, SelectionSum};
use turn::Turn;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayState {
    pub games: Games,
    pub preferences: Preferences,
    pub selection: Selection,
    /// Whether digits are written as notes.
    pub is_noting: bool,
    pub advice: Advice,
    /// Whether the last move was a typed figure 1, which the next figure may make 10 or more.
    has_typed_one: bool,
    clock: Clock,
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
    /// From the keyboard, on a board whose digits run from 1 to 12 or 16.
    TypeFigure {
        figure: u8,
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
    pub fn new(games: Games, preferences: Preferences, clock: Clock) -> Self {
        Self {
            games,
            preferences,
            selection: Selection::default(),
            is_noting: false,
            advice: Advice::None,
            has_typed_one: false,
            clock,
        }
    }

    /// The puzzle's game, which may not have begun.
    pub fn game(&self, puzzle: &Paper) -> Rc<Game> {
        self.games.of_or_new(puzzle)
    }

    /// Whether Clew made the puzzle.
    pub(super) fn was_dealt(&self, puzzle: &Puzzle) -> bool {
        self.games.of(puzzle).is_some_and(|game| game.is_dealt)
    }

    /// Whether changing the puzzle would take a game off the board.
    pub(super) fn has_unfinished_game(&self, puzzle: &Puzzle) -> bool {
        self.games.of(puzzle).is_some_and(|game| game.is_worth_keeping() && !game.is_solved())
    }

    pub(super) fn deal(&mut self, puzzle: &Paper, grade: Grade) -> Vec<Effect> {
        self.open_game(puzzle, Some(grade)).is_dealt = true;
        self.make_room()
    }

    /// The document has another puzzle now.
    pub(super) fn start_puzzle(&mut self) {
        self.selection = Selection::default();
        self.is_noting = false;
        self.has_typed_one = false;
        self.advice = Advice::None;
    }

    /// Takes in what another tab has changed.
    pub(super) fn take_in(&mut self, save: &TheirSave, document: &Document) -> Vec<Effect> {
        self.preferences.merge(save.theirs.preferences, save.base.preferences);
        self.change_games(document, |games| games.merge(&save.theirs.games, &save.base.games))
    }

    pub(super) fn restore(&mut self, backup: &Save, document: &Document) -> Vec<Effect> {
        self.preferences = backup.preferences;
        self.change_games(document, |games| games.restore(&backup.games))
    }

    pub(super) fn apply(
        &mut self,
        action: PlayAction,
        document: &Document,
        analysis: &Analysis,
    ) -> Vec<Effect> {
        // Only a puzzle with exactly one solution can be played.
        let Some(puzzle) = analysis.unique_puzzle() else { return Vec::new() };
        let mut effects = Vec::new();
        if action.is_the_players() {
            // On a phone the board grows when the notice goes, which must not happen under a finger.
            if !matches!(action, PlayAction::Select(_) | PlayAction::Extend(_)) {
                effects.push(ShellAction::DismissNotice.into());
            }
            self.has_typed_one &= matches!(action, PlayAction::TypeFigure { .. });
        }
        let grade = analysis.rating.map(|rating| rating.grade());
        Turn { play: self, paper: document.paper(), puzzle, grade }.take(action);
        effects.extend(self.make_room());
        effects
    }

    /// The puzzle's game, about to be changed.
    fn open_game(&mut self, puzzle: &Paper, grade: Option<Grade>) -> &mut Game {
        let game = self.games.open(puzzle);
        game.grade = game.grade.or(grade);
        game.last_played = Some((self.clock.date)());
        game
    }

    fn change_games(
        &mut self,
        document: &Document,
        change: impl FnOnce(&mut Games),
    ) -> Vec<Effect> {
        let before = self.game(document.paper());
        change(&mut self.games);
        if self.game(document.paper()).board() != before.board() {
            self.advice = Advice::None;
            self.has_typed_one = false;
        }
        self.make_room()
    }

    fn make_room(&mut self) -> Vec<Effect> {
        match self.games.make_room() {
            0 => Vec::new(),
            count => vec![ShellAction::Notify(words::games_dropped(count, MOST_UNFINISHED)).into()],
        }
    }
}

impl Preferences {
    /// Takes each choice that another tab has changed from `base`.
    fn merge(&mut self, theirs: Self, base: Self) {
        if theirs.hides_timer != base.hides_timer {
            self.hides_timer = theirs.hides_timer;
        }
        if theirs.is_digit_first != base.is_digit_first {
            self.is_digit_first = theirs.is_digit_first;
        }
    }
}

impl PlayAction {
    fn is_the_players(&self) -> bool {
        !matches!(self, Self::Tick | Self::HintFound(_) | Self::PathFound(_))
    }
}
