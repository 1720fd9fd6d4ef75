//! One puzzle being played: a log of moves, from which the board is replayed.

use crate::board::{Cell, Digit, DigitSet, Grid, Pencilled};
use crate::format::Sheet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub puzzle: Sheet,
    /// Whether Clew made the puzzle, so that it is nobody's work until it has a move.
    pub is_dealt: bool,
    /// Since the very start: a restart notes where the timer begins again, so that it can be undone.
    pub seconds: u32,
    pub moves: Vec<Move>,
    /// The moves after this many have been undone.
    pub played: usize,
    /// Rises at each change to the log, which tells an undo in another tab from a stale copy.
    pub revision: u32,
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

/// A cell's new entry and notes. It does not depend on the old ones, so logs can be joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub cell: Cell,
    pub entry: Option<Digit>,
    pub notes: DigitSet,
}

impl Game {
    pub fn new(puzzle: Sheet) -> Self {
        Self { puzzle, is_dealt: false, seconds: 0, moves: Vec::new(), played: 0, revision: 0 }
    }

    pub fn board(&self) -> Pencilled {
        let mut board = Pencilled::bare(self.puzzle.grid);
        for played in self.in_force() {
            self.replay(played, &mut board);
        }
        board
    }

    /// The board with every candidate as a note, but for those that hints have removed.
    pub fn with_all_notes(&self) -> Pencilled {
        let mut board = Pencilled::bare(self.board().grid);
        let since_restart =
            self.in_force().rsplit(|played| matches!(played.kind, MoveKind::Restart(_))).next();
        for Move { kind, changes } in since_restart.unwrap_or_default() {
            for &Change { cell, notes, .. } in changes {
                if *kind == MoveKind::Hint && board.grid.digit(cell).is_none() {
                    board.set_notes(cell, notes & board.grid.shape().digits());
                }
            }
        }
        board.completed()
    }

    pub fn time(&self) -> u32 {
        let restart =
            |played: &Move| if let MoveKind::Restart(at) = played.kind { Some(at) } else { None };
        self.seconds.saturating_sub(self.in_force().iter().rev().find_map(restart).unwrap_or(0))
    }

    pub fn tick(&mut self) {
        self.seconds = self.seconds.saturating_add(1);
    }

    pub fn restart(&mut self) {
        self.log(MoveKind::Restart(self.seconds), &Pencilled::bare(self.puzzle.grid));
    }

    pub fn is_untouched(&self) -> bool {
        self.moves.is_empty()
    }

    pub fn is_solved(&self) -> bool {
        self.board().grid.solves(&self.puzzle.grid)
    }

    /// Logs the move that leads to `after`.
    pub fn log(&mut self, kind: MoveKind, after: &Pencilled) {
        let change =
            |cell| Change { cell, entry: after.grid.digit(cell), notes: after.notes(cell) };
        let changes = self.board().differences(after).iter().map(change).collect();
        self.moves.truncate(self.played);
        self.moves.push(Move { kind, changes });
        self.go_to(self.moves.len());
    }

    pub fn can_undo(&self) -> bool {
        !self.in_force().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    pub fn undo(&mut self) {
        self.go_to(self.in_force().len().saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.moves.len().min(self.in_force().len() + 1));
    }

    /// Undoes moves until no entry is wrong, and returns how many.
    pub fn rewind(&mut self, solution: &Grid) -> usize {
        let mut board = Pencilled::bare(self.puzzle.grid);
        let mut last_right = 0;
        for (index, played) in self.in_force().iter().enumerate() {
            self.replay(played, &mut board);
            if solution.keeps(&board.grid) {
                last_right = index + 1;
            }
        }
        let undone = self.in_force().len() - last_right;
        self.go_to(last_right);
        undone
    }

    /// Takes in another tab's copy. If both have moved since `base`, this tab's moves follow the other's.
    pub fn merge(&mut self, theirs: &Self, base: &Self) {
        self.seconds = self.seconds.max(theirs.seconds);
        if theirs.revision > base.revision {
            let shared =
                self.in_force().iter().zip(base.in_force()).take_while(|(a, b)| a == b).count();
            let own = self.in_force()[shared..].to_vec();
            *self = Self { seconds: self.seconds, puzzle: self.puzzle, ..theirs.clone() };
            if !own.is_empty() {
                self.moves = [self.in_force(), &own].concat();
                self.go_to(self.moves.len());
            }
        }
    }

    fn go_to(&mut self, played: usize) {
        self.played = played;
        self.revision = self.revision.saturating_add(1);
    }

    fn in_force(&self) -> &[Move] {
        self.moves.get(..self.played).unwrap_or(&self.moves)
    }

    /// A save can hold anything, so a change that does not fit the puzzle is skipped.
    fn replay(&self, played: &Move, board: &mut Pencilled) {
        let clues = &self.puzzle.grid;
        let digits = clues.shape().digits();
        let fits =
            |change: &&Change| clues.shape().has(change.cell) && clues.digit(change.cell).is_none();
        for &Change { cell, entry, notes } in played.changes.iter().filter(fits) {
            board.grid.set(cell, entry.filter(|&digit| digits.contains(digit)));
            board.set_notes(cell, notes & digits);
        }
    }
}
