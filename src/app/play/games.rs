//! The recent games. Each belongs to its puzzle, and goes on whenever that is on the board.

use std::rc::Rc;

use super::Game;
use crate::board::Grid;
use crate::format::Sheet;

/// Past this many games, those that hold no unfinished work are dropped.
const USUAL_CAPACITY: usize = 30;
/// Past this many, unfinished ones are dropped too.
pub const MOST_UNFINISHED: usize = 100;

/// Latest first. They are shared, as the state is copied at every action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games(pub Vec<Rc<Game>>);

impl Games {
    pub fn of(&self, clues: &Grid) -> Option<&Rc<Game>> {
        self.0.iter().find(|game| game.puzzle.grid == *clues)
    }

    pub fn of_or_new(&self, puzzle: Sheet) -> Rc<Game> {
        self.of(&puzzle.grid).cloned().unwrap_or_else(|| Game::new(puzzle).into())
    }

    pub fn worth_keeping(&self) -> impl Iterator<Item = &Rc<Game>> {
        self.0.iter().filter(|game| game.is_worth_keeping())
    }

    /// The puzzle's game, begun if need be, as the latest.
    pub(super) fn open(&mut self, puzzle: Sheet) -> &mut Game {
        let game = self.of_or_new(puzzle);
        self.0.retain(|other| other.puzzle.grid != puzzle.grid && other.is_worth_keeping());
        self.0.insert(0, game);
        Rc::make_mut(&mut self.0[0])
    }

    /// Takes in another tab's games. `base` is what this tab last saw in storage.
    pub(super) fn merge(&mut self, theirs: &Self, base: &Self) {
        // This tab's latest game stays the latest.
        let mut place = self.0.len().min(1);
        for game in theirs.0.iter().filter(|game| base.of(&game.puzzle.grid) != Some(game)) {
            if let Some(own) = self.of_mut(&game.puzzle.grid) {
                own.merge(game, &base.of_or_new(game.puzzle));
            } else {
                self.0.insert(place, game.clone());
                place += 1;
            }
        }
    }

    /// Takes in the games of a backup.
    pub(super) fn restore(&mut self, backup: &Self) {
        for game in &backup.0 {
            match self.of_mut(&game.puzzle.grid) {
                Some(own) => own.restore(game),
                None => self.0.push(game.clone()),
            }
        }
    }

    /// Drops the oldest games that there is no room for, and returns how many were unfinished.
    pub(super) fn make_room(&mut self) -> usize {
        while self.0.len() > USUAL_CAPACITY
            && let Some(index @ 1..) = self.0.iter().rposition(|game| !game.is_in_progress())
        {
            self.0.remove(index);
        }
        let unfinished = self.0.iter().filter(|game| game.is_in_progress()).count();
        let excess = unfinished.saturating_sub(MOST_UNFINISHED);
        self.0.truncate(self.0.len() - excess);
        excess
    }

    fn of_mut(&mut self, clues: &Grid) -> Option<&mut Game> {
        self.0.iter_mut().find(|game| game.puzzle.grid == *clues).map(Rc::make_mut)
    }
}
