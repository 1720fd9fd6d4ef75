//! One puzzle being played: its log of moves, and the board that they lead to.

use std::iter;
use std::rc::Rc;

use super::board::{Change, GameBoard};
use crate::app::{Day, Paper};
use crate::board::Grid;
use crate::format::read_text_form;
use crate::logic::Grade;
use crate::rules::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// It has no entries.
    pub puzzle: Paper,
    /// See [`Self::name_of`].
    pub name: Rc<str>,
    /// Whether Clew made the puzzle.
    pub is_dealt: bool,
    /// The day whose daily puzzle it is.
    pub daily: Option<Day>,
    /// How often the player has asked for a hint, a cell or the path. Undo does not take one back.
    /// `None` for a game from before they were counted.
    pub hints: Option<u32>,
    /// Games from older saves lack these two until they are played again.
    pub grade: Option<Grade>,
    /// In seconds since 1970 began.
    pub last_played: Option<u64>,
    /// Since the very start: a restart notes where the timer begins again, so that it can be undone.
    pub seconds: u32,
    /// Rises at each change to the log, which tells an undo in another tab from a stale copy.
    pub revision: u32,
    /// The moves after this many have been undone.
    played: usize,
    /// They are shared, as the game is copied at every action.
    moves: Vec<Rc<Move>>,
    board: GameBoard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub kind: MoveKind,
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Own,
    /// The notes that it leaves are all that their cells can be.
    Hint,
    /// At this many seconds.
    Restart(u32),
}

impl Game {
    pub fn new(puzzle: &Paper) -> Self {
        Self::with_log(puzzle, Vec::new(), 0)
    }

    /// A game in which the first `played` of the moves are in force.
    pub fn with_log(puzzle: &Paper, moves: Vec<Rc<Move>>, played: usize) -> Self {
        let played = played.min(moves.len());
        Self {
            puzzle: puzzle.without_entries(),
            name: Self::name_of(puzzle.puzzle()).into(),
            is_dealt: false,
            daily: None,
            hints: Some(0),
            grade: None,
            last_played: None,
            seconds: 0,
            revision: 0,
            played,
            board: replay(GameBoard::new(puzzle.puzzle()), &moves[..played]),
            moves,
        }
    }

    /// The text form by which a puzzle's game is found, and its moves are stored. Rules that are saved and
    /// read again may come back in another order, so this is the text once that has settled.
    pub fn name_of(puzzle: &Puzzle) -> String {
        const MOST_READINGS: usize = 4;
        let read_again = |text: &String| {
            let again = read_text_form(text).ok()?.to_string();
            (again != *text).then_some(again)
        };
        iter::successors(Some(puzzle.to_string()), read_again)
            .take(MOST_READINGS)
            .last()
            .unwrap_or_default()
    }

    pub fn board(&self) -> &GameBoard {
        &self.board
    }

    pub fn moves(&self) -> &[Rc<Move>] {
        &self.moves
    }

    pub fn in_force(&self) -> &[Rc<Move>] {
        &self.moves[..self.played]
    }

    /// Seconds since the last restart.
    pub fn time(&self) -> u32 {
        let restart = self.in_force().iter().rev().find_map(|played| match played.kind {
            MoveKind::Restart(seconds) => Some(seconds),
            _ => None,
        });
        self.seconds.saturating_sub(restart.unwrap_or(0))
    }

    pub fn is_untouched(&self) -> bool {
        self.moves.is_empty()
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.puzzle().is_solved_by(self.board.grid())
    }

    /// Whether the player has work in it that is not finished.
    pub fn is_in_progress(&self) -> bool {
        !self.is_untouched() && !self.is_solved()
    }

    /// Whether it is more than a puzzle that was only looked at in Play.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_dealt || !self.is_untouched()
    }

    pub fn can_undo(&self) -> bool {
        self.played > 0
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    pub(super) fn tick(&mut self) {
        self.seconds = self.seconds.saturating_add(1);
    }

    /// A restart straight after another only resets the timer, so that one Undo takes both back.
    pub(super) fn restart(&mut self) {
        if self.in_force().last().is_some_and(|last| matches!(last.kind, MoveKind::Restart(_))) {
            self.undo();
        }
        self.log(MoveKind::Restart(self.seconds), &self.board.cleared());
    }

    /// Logs the move that leads to `after`.
    pub(super) fn log(&mut self, kind: MoveKind, after: &GameBoard) {
        self.moves.truncate(self.played);
        self.moves.push(Rc::new(Move { kind, changes: self.board.changes_to(after) }));
        self.go_to(self.moves.len());
    }

    pub(super) fn undo(&mut self) {
        self.go_to(self.played.saturating_sub(1));
    }

    pub(super) fn redo(&mut self) {
        self.go_to(self.moves.len().min(self.played + 1));
    }

    /// Undoes moves until no entry is wrong, and returns how many.
    pub(super) fn rewind(&mut self, solution: &Grid) -> usize {
        let mut board = self.board.cleared();
        let mut last_right = 0;
        for (index, played) in self.in_force().iter().enumerate() {
            played.make_on(&mut board);
            if solution.keeps(board.grid()) {
                last_right = index + 1;
            }
        }
        let undone = self.played - last_right;
        self.go_to(last_right);
        undone
    }

    /// Takes in another tab's copy. If both have moved since `base`, this tab's moves follow the other's.
    pub(super) fn merge(&mut self, theirs: &Self, base: &Self) {
        self.take_in_details(theirs);
        if theirs.revision > base.revision {
            self.follow(theirs, self.moves_in_common(base));
        }
    }

    /// Takes in a copy from a backup. Any moves made since the two parted follow the copy's.
    pub(super) fn restore(&mut self, copy: &Self) {
        self.take_in_details(copy);
        let in_common = self.moves_in_common(copy);
        if in_common < copy.played {
            let revision = self.revision.max(copy.revision);
            self.follow(copy, in_common);
            self.revision = revision.saturating_add(1);
        }
    }

    fn take_in_details(&mut self, other: &Self) {
        self.is_dealt |= other.is_dealt;
        self.daily = self.daily.or(other.daily);
        self.hints = self.hints.zip(other.hints).map(|(own, other)| own.max(other));
        self.grade = self.grade.or(other.grade);
        self.last_played = self.last_played.max(other.last_played);
        self.seconds = self.seconds.max(other.seconds);
    }

    fn moves_in_common(&self, other: &Self) -> usize {
        self.in_force().iter().zip(other.in_force()).take_while(|(own, other)| own == other).count()
    }

    /// Takes the other's log, and adds this game's moves after its first `shared`.
    fn follow(&mut self, other: &Self, shared: usize) {
        let own = self.in_force()[shared..].to_vec();
        if own.is_empty() {
            self.moves = other.moves.clone();
            self.played = other.played;
            // A higher revision would pass for a change, and the other tab would take it in again.
            self.revision = other.revision;
        } else {
            self.moves = [other.in_force(), &own].concat();
            self.played = self.moves.len();
            self.revision = self.revision.max(other.revision).saturating_add(1);
        }
        self.board = replay(self.board.cleared(), self.in_force());
    }

    fn go_to(&mut self, played: usize) {
        if played == self.played + 1 {
            self.moves[self.played].make_on(&mut self.board);
        } else {
            self.board = replay(self.board.cleared(), &self.moves[..played]);
        }
        self.played = played;
        self.revision = self.revision.saturating_add(1);
    }
}

impl Move {
    fn make_on(&self, board: &mut GameBoard) {
        if matches!(self.kind, MoveKind::Restart(_)) {
            *board = board.cleared();
        }
        for &change in &self.changes {
            board.apply(change);
        }
        if self.kind == MoveKind::Hint {
            board.rule_out_all_but_notes(self.changes.iter().map(|change| change.cell));
        }
    }
}

fn replay(mut board: GameBoard, moves: &[Rc<Move>]) -> GameBoard {
    for played in moves {
        played.make_on(&mut board);
    }
    board
}
