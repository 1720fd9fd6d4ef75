//! The recent games. Each belongs to its puzzle, and goes on whenever that is on the board.

use std::rc::Rc;

use super::Game;
use crate::app::Paper;
use crate::rules::Puzzle;

/// Past this many games, those that hold no unfinished work are dropped.
const USUAL_CAPACITY: usize = 30;
/// Past this many, unfinished ones are dropped too.
pub const MOST_UNFINISHED: usize = 100;

/// Latest first. They are shared, as the state is copied at every action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games(pub Vec<Rc<Game>>);

impl Games {
    pub fn of(&self, puzzle: &Puzzle) -> Option<&Rc<Game>> {
        let alike = || self.0.iter().filter(|game| game.puzzle.clues() == puzzle.clues());
        alike().find(|game| game.puzzle.puzzle() == puzzle).or_else(|| {
            let name = alike().next().map(|_| Game::name_of(puzzle))?;
            alike().find(|game| *game.name == name)
        })
    }

    pub fn named(&self, name: &str) -> Option<&Rc<Game>> {
        self.0.iter().find(|game| *game.name == *name)
    }

    pub fn of_or_new(&self, paper: &Paper) -> Rc<Game> {
        self.of(paper.puzzle()).cloned().unwrap_or_else(|| Game::new(paper).into())
    }

    pub fn worth_keeping(&self) -> impl Iterator<Item = &Rc<Game>> {
        self.0.iter().filter(|game| game.is_worth_keeping())
    }

    /// The puzzle's game, begun if need be, as the latest.
    pub(super) fn open(&mut self, puzzle: &Paper) -> &mut Game {
        let game = self.of_or_new(puzzle);
        self.0.retain(|other| other.name != game.name && other.is_worth_keeping());
        self.0.insert(0, game);
        let game = Rc::make_mut(&mut self.0[0]);
        // A warning of unread rules may have been put away since.
        game.puzzle = puzzle.without_entries();
        game
    }

    /// Takes in another tab's games. `base` is what this tab last saw in storage.
    pub(super) fn merge(&mut self, theirs: &Self, base: &Self) {
        // This tab's latest game stays the latest.
        let mut place = self.0.len().min(1);
        for game in theirs.0.iter().filter(|game| base.named(&game.name) != Some(game)) {
            if let Some(own) = self.named_mut(&game.name) {
                own.merge(game, &base.of_or_new(&game.puzzle));
            } else {
                self.0.insert(place, game.clone());
                place += 1;
            }
        }
    }

    /// Takes in the games of a backup.
    pub(super) fn restore(&mut self, backup: &Self) {
        for game in &backup.0 {
            match self.named_mut(&game.name) {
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

    fn named_mut(&mut self, name: &str) -> Option<&mut Game> {
        self.0.iter_mut().find(|game| *game.name == *name).map(Rc::make_mut)
    }
}
