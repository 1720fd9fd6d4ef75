//! Going on in Play from the entries on a person's paper.

use super::turn::Turn;
use super::{Advice, MoveKind, PlayAction, PlayState};
use crate::app::effect::Effect;
use crate::app::{Analysis, Paper, ShellAction};
use crate::board::{Candidate, CellSet};
use crate::words::page::paper as words;

impl PlayState {
    pub(in crate::app) fn hint_from(&mut self, paper: &Paper, analysis: &Analysis) -> Vec<Effect> {
        let effects = self.take_up(paper, analysis);
        if let Some(puzzle) = analysis.unique_puzzle() {
            Turn { play: self, paper, puzzle, grade: None }.take(PlayAction::Hint);
        }
        effects
    }

    /// Gives the puzzle's game the paper's entries, and no others. The wrong ones are a move of their
    /// own, so that Rewind keeps the rest.
    pub(in crate::app) fn take_up(&mut self, paper: &Paper, analysis: &Analysis) -> Vec<Effect> {
        let Some(puzzle) = analysis.unique_puzzle() else { return Vec::new() };
        self.advice = Advice::None;
        let game = self.open_game(paper, analysis.rating.map(|rating| rating.grade()));
        let mut board = game.board().clone();
        let changed: CellSet = board.grid().differences(paper.board()).collect();
        let displaced = changed - board.grid().empty_cells();
        let wrong = changed & paper.wrong_entries(puzzle.solution());

        board.erase(displaced);
        for cells in [changed - wrong, wrong] {
            for (cell, digit) in paper.board().filled().filter(|&(cell, _)| cells.contains(cell)) {
                board.enter(Candidate { cell, digit });
            }
            if board != *game.board() {
                game.log(MoveKind::Own, &board);
            }
        }
        let mut effects = self.make_room();
        if !displaced.is_empty() {
            effects.push(ShellAction::Notify(words::game_replaced()).into());
        }
        effects
    }
}
