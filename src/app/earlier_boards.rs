//! The person's own boards that another has replaced, so that nothing they typed is lost.

use super::Paper;
use super::examples::is_example;
use super::history::History;
use crate::rules::Regions;

const CAPACITY: usize = 20;

/// Latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EarlierBoards(pub Vec<Paper>);

impl EarlierBoards {
    /// Returns whether the board was worth keeping.
    pub fn keep(&mut self, board: Paper) -> bool {
        let is_own_work = !is_fresh(&board) && !is_example(&board);
        if is_own_work {
            self.0.retain(|kept| *kept != board);
            self.0.insert(0, board);
            self.0.truncate(CAPACITY);
        }
        is_own_work
    }

    /// Adds the other's boards after these, as far as there is room.
    pub fn append(&mut self, other: &Self) {
        for board in &other.0 {
            if !self.0.contains(board) && self.0.len() < CAPACITY {
                self.0.push(board.clone());
            }
        }
    }

    /// Takes in another tab's earlier boards, and the board that it has open.
    ///
    /// That open board is taken in at every change, and its older versions would push real work off the
    /// list. So a board goes if it is only a past state of the other tab's.
    pub fn merge(&mut self, own: &History<Paper>, theirs: &Self, their_history: &History<Paper>) {
        self.0.retain(|board| {
            own.contains(board) || theirs.0.contains(board) || !their_history.contains(board)
        });
        for board in theirs.0.iter().rev().chain([&their_history.present]) {
            if !self.0.contains(board) && !own.contains(board) {
                self.keep(board.clone());
            }
        }
    }
}

/// Whether nothing has been typed or drawn on it.
fn is_fresh(board: &Paper) -> bool {
    let is_painted = matches!(board.rules().regions(), Regions::Jigsaw(areas) if !areas.is_empty());
    board.awaits_clues() && !is_painted
}
