//! The recent games. Each belongs to its puzzle, and goes on whenever that is on the board.

use std::rc::Rc;

use super::Game;
use crate::board::Grid;
use crate::format::Sheet;

const CAPACITY: usize = 30;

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

    /// The puzzle's game, begun if need be, as the latest.
    pub fn open(&mut self, puzzle: Sheet) -> &mut Game {
        let game = self.of_or_new(puzzle);
        self.0.retain(|other| other.puzzle.grid != puzzle.grid && !other.is_untouched());
        self.0.insert(0, game);
        self.trim();
        Rc::make_mut(&mut self.0[0])
    }

    /// Takes in another tab's games. `base` is what this tab last saw in storage.
    pub fn merge(&mut self, theirs: &Self, base: &Self) {
        let mut place = self.0.len().min(1);
        for game in theirs.0.iter().filter(|game| base.of(&game.puzzle.grid) != Some(game)) {
            match self.0.iter_mut().find(|own| own.puzzle.grid == game.puzzle.grid) {
                Some(own) => Rc::make_mut(own).merge(game, &base.of_or_new(game.puzzle)),
                None => {
                    self.0.insert(place, game.clone());
                    place += 1;
                }
            }
        }
        self.trim();
    }

    /// The oldest solved games go before any that is unfinished.
    fn trim(&mut self) {
        while self.0.len() > CAPACITY {
            let solved =
                self.0.iter().rposition(|game| game.is_solved()).filter(|&index| index > 0);
            self.0.remove(solved.unwrap_or(CAPACITY));
        }
    }
}
