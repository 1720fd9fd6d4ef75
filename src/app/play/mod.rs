//! The Play tab: the games, the selection, the advice and the player's record.

mod advice;
mod board;
mod daily;
mod game;
mod games;
mod marks;
#[cfg(test)]
mod marks_tests;
mod paper;
mod record;
#[cfg(test)]
mod record_tests;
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
use super::{Analysis, Clock, Day, Document, Paper, ShellAction};
use crate::board::{Cell, Digit};
use crate::job::{HintJob, PathJob, Reply};
use crate::logic::{Grade, Technique};
use crate::rules::Puzzle;
use crate::words::page::play as words;
pub use advice::{Advice, Stage};
pub use board::Change;
pub use daily::Daily;
pub use game::{Game, Move, MoveKind};
pub use games::Games;
use games::MOST_UNFINISHED;
pub use marks::{COLOURS, Marks, Pen};
pub use record::{FINDS_TO_MASTER, Finish, GameKind, Record};
use selection::Selection;
pub use sums::{CageChoices, SelectionSum};
use turn::Turn;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayState {
    pub games: Games,
    pub preferences: Preferences,
    pub selection: Selection,
    pub record: Rc<Record>,
    pub pen: Pen,
    /// The digit whose possible places are shown.
    pub highlighted: Option<Digit>,
    pub advice: Advice,
    /// The pen with which a figure 1 has just been typed. The next figure may make that 10 or more.
    typed_one: Option<Pen>,
    clock: Clock,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub hides_timer: bool,
    pub is_digit_first: bool,
    pub has_more_marks: bool,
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
    /// Puts the advice away or, if there is none, the selection and the highlight.
    Dismiss,

    ToggleNotes,
    TakePen(Pen),
    ToggleMoreMarks,
    ToggleDigitFirst,
    ToggleTimer,

    /// A second has passed with the game in view.
    Tick,
    HintFound(Reply<HintJob>),
    PathFound(Reply<PathJob>),
}

impl PlayState {
    pub fn new(save: &Save, clock: Clock) -> Self {
        Self {
            games: save.games.clone(),
            preferences: save.preferences,
            record: save.record.clone(),
            selection: Selection::default(),
            pen: Pen::Digit,
            highlighted: None,
            advice: Advice::None,
            typed_one: None,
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

    pub fn today(&self) -> Day {
        (self.clock.today)()
    }

    pub(super) fn deal(&mut self, puzzle: &Paper, grade: Grade, daily: Option<Day>) -> Vec<Effect> {
        let game = self.open_game(puzzle, Some(grade));
        game.is_dealt = true;
        game.daily = game.daily.or(daily);
        // It may have been solved from a friend's link.
        if daily.is_some() {
            self.record_if_solved(puzzle);
        }
        self.make_room()
    }

    pub(super) fn add_find(&mut self, technique: Technique) {
        Rc::make_mut(&mut self.record).add_find(technique);
    }

    fn record_if_solved(&mut self, puzzle: &Paper) {
        if let Some(game) = self.games.of(puzzle.puzzle()).filter(|game| game.is_solved()) {
            Rc::make_mut(&mut self.record).add_solved(game);
        }
    }

    /// The document has another puzzle now.
    pub(super) fn start_puzzle(&mut self) {
        self.selection = Selection::default();
        self.pen = Pen::Digit;
        self.highlighted = None;
        self.typed_one = None;
        self.advice = Advice::None;
    }

    /// Takes in what another tab has changed.
    pub(super) fn take_in(&mut self, save: &TheirSave, document: &Document) -> Vec<Effect> {
        self.preferences.merge(save.theirs.preferences, save.base.preferences);
        Rc::make_mut(&mut self.record).merge(&save.theirs.record);
        self.change_games(document, |games| games.merge(&save.theirs.games, &save.base.games))
    }

    pub(super) fn restore(&mut self, backup: &Save, document: &Document) -> Vec<Effect> {
        self.preferences = backup.preferences;
        Rc::make_mut(&mut self.record).merge(&backup.record);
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
            self.typed_one.take_if(|_| !matches!(action, PlayAction::TypeFigure { .. }));
        }
        let grade = analysis.rating.map(|rating| rating.grade());
        Turn { play: self, paper: document.paper(), puzzle, grade }.take(action);
        self.record_if_solved(document.paper());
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
        self.put_down_extra_pens_if_off();
        if self.game(document.paper()).board() != before.board() {
            self.advice = Advice::None;
            self.typed_one = None;
        }
        self.make_room()
    }

    /// A key that is held stays down only among the pens that write its digit.
    fn take_pen(&mut self, pen: Pen) {
        if pen != self.pen && !(pen.writes_digits() && self.pen.writes_digits()) {
            self.selection.held_key = None;
        }
        self.pen = pen;
    }

    fn put_down_extra_pens_if_off(&mut self) {
        if !self.preferences.has_more_marks {
            self.take_pen(if self.pen.is_extra() { Pen::Digit } else { self.pen });
            self.highlighted = None;
        }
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
        if theirs.has_more_marks != base.has_more_marks {
            self.has_more_marks = theirs.has_more_marks;
        }
    }
}

impl PlayAction {
    fn is_the_players(&self) -> bool {
        !matches!(self, Self::Tick | Self::HintFound(_) | Self::PathFound(_))
    }
}
