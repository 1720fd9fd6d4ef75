//! Choosing what the Play tab says.

use super::{Advice, Game, PlayState, Stage};
use crate::app::Analysis;
use crate::board::{Candidate, CellSet};
use crate::format::Sheet;
use crate::solver::Verdict;
use crate::words::page::{Sentence, play as words};

impl PlayState {
    pub fn status(&self, sheet: &Sheet, analysis: &Analysis) -> Sentence {
        if sheet.grid.is_blank() {
            return words::empty_board();
        }
        match analysis.verdict() {
            None => analysis.why_no_verdict().unwrap_or_else(words::checking),
            Some(Verdict::None) => words::no_solution(),
            Some(Verdict::Multiple) => words::several_solutions(),
            Some(Verdict::Unique) => {
                let game = self.game(sheet);
                self.advice_in_words(sheet, &game).unwrap_or_else(|| self.how_it_stands(&game))
            }
        }
    }

    fn advice_in_words(&self, sheet: &Sheet, game: &Game) -> Option<Sentence> {
        if let Some((hint, stage)) = self.advice.hint() {
            let text = if stage == Stage::Why { &hint.reason } else { &hint.where_to_look };
            return Some(words::hint(hint.technique, text));
        }
        if game.is_solved() {
            return None;
        }
        match &self.advice {
            Advice::Said(sentence) => Some(sentence.clone()),
            Advice::WrongEntries { cells, .. } => Some(wrong_entries(cells, sheet, game)),
            Advice::MissingNotes(cells) => Some(words::note_missing(cells)),
            Advice::HintWanted(_) | Advice::PathWanted(_) => Some(words::looking()),
            Advice::None | Advice::Hint(..) | Advice::Path { .. } => None,
        }
    }

    /// These do not change with each entry, or a screen reader would repeat them.
    fn how_it_stands(&self, game: &Game) -> Sentence {
        let has_unfinished_games = || self.games.0.iter().any(|other| other.is_in_progress());
        if game.puzzle.grid.is_full() {
            words::all_clues()
        } else if game.is_solved() {
            words::solved((!self.preferences.hides_timer).then(|| game.time()))
        } else if game.board().grid().is_full() {
            words::full_but_wrong()
        } else if game.is_untouched() && has_unfinished_games() {
            words::fresh_board()
        } else if self.is_noting {
            words::how_to_note(self.preferences.is_digit_first)
        } else {
            words::how_to_enter(self.preferences.is_digit_first)
        }
    }
}

fn wrong_entries(cells: &CellSet, sheet: &Sheet, game: &Game) -> Sentence {
    if let Some([cell]) = cells.exactly()
        && let Some(digit) = game.board().grid().digit(cell)
    {
        words::one_mistake(Candidate { cell, digit }, sheet.alphabet)
    } else {
        words::mistakes(cells)
    }
}
