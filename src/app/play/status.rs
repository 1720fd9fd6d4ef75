//! Choosing what the Play tab says.

use super::{Advice, Game, Pen, PlayState, Stage};
use crate::app::{Analysis, Paper};
use crate::board::{Candidate, CellSet};
use crate::solver::Verdict;
use crate::words::broken_rules;
use crate::words::page::solve::partly_read;
use crate::words::page::{Sentence, play as words};

impl PlayState {
    pub fn status(&self, paper: &Paper, analysis: &Analysis) -> Sentence {
        if paper.without_entries().awaits_clues() {
            return words::empty_board();
        }
        let warning = analysis.warning();
        let verdict = match analysis.verdict() {
            None => return analysis.why_no_verdict().unwrap_or_else(words::checking),
            Some(Verdict::None) => words::no_solution(),
            Some(Verdict::Multiple) => words::several_solutions(),
            Some(Verdict::Unique) => {
                let game = self.game(paper);
                return (self.advice_in_words(paper, &game))
                    .or_else(|| warning.filter(|_| game.is_untouched()).map(words::partly_read))
                    .unwrap_or_else(|| self.how_it_stands(&game));
            }
        };
        match warning {
            Some(warning) => partly_read(verdict, &warning, false),
            None => verdict,
        }
    }

    fn advice_in_words(&self, paper: &Paper, game: &Game) -> Option<Sentence> {
        if let Some((hint, stage)) = self.advice.hint() {
            let text = if stage == Stage::Why { &hint.reason } else { &hint.where_to_look };
            return Some(words::hint(hint.technique, text));
        }
        if game.is_solved() {
            return None;
        }
        match &self.advice {
            Advice::Said(sentence) => Some(sentence.clone()),
            Advice::WrongEntries { cells, .. } => Some(wrong_entries(cells, paper, game)),
            Advice::MissingNotes(cells) => Some(words::note_missing(cells)),
            Advice::HintWanted(_) | Advice::PathWanted(_) => Some(words::looking()),
            Advice::None | Advice::Hint(..) | Advice::Path { .. } => None,
        }
    }

    /// These do not change with each entry, or a screen reader would repeat them.
    fn how_it_stands(&self, game: &Game) -> Sentence {
        let has_unfinished_games = || self.games.0.iter().any(|other| other.is_in_progress());
        if game.puzzle.clues().is_full() {
            words::all_clues()
        } else if game.is_solved() {
            words::solved(
                (!self.preferences.hides_timer).then(|| game.time()),
                game.puzzle.puzzle().is_classic(),
            )
        } else if let Some(fault) = first_broken_rule(game) {
            words::broken_rule(&fault)
        } else if game.board().grid().is_full() {
            words::full_but_wrong()
        } else {
            let is_digit_first = self.preferences.is_digit_first;
            match self.pen {
                Pen::Digit if game.is_untouched() && has_unfinished_games() => words::fresh_board(),
                Pen::Digit => words::how_to_enter(is_digit_first),
                Pen::Note => words::how_to_note(is_digit_first),
                Pen::Corner => words::how_to_note_corners(),
                Pen::Colour => words::how_to_colour(is_digit_first),
                Pen::Highlight => words::how_to_highlight(),
            }
        }
    }
}

/// A classic's clashes need no words.
fn first_broken_rule(game: &Game) -> Option<String> {
    let as_played = game.puzzle.puzzle().with_clues(*game.board().grid());
    let broken =
        (!as_played.is_classic()).then(|| broken_rules(&as_played, game.puzzle.alphabet()))?;
    broken.into_iter().next().map(|(_, fault)| fault)
}

fn wrong_entries(cells: &CellSet, paper: &Paper, game: &Game) -> Sentence {
    if let Some([cell]) = cells.exactly()
        && let Some(digit) = game.board().grid().digit(cell)
    {
        words::one_mistake(Candidate { cell, digit }, paper.alphabet())
    } else {
        words::mistakes(cells)
    }
}
