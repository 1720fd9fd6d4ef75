//! Between papers and their stored form, in which they share a table of rules.

use super::latest as stored;
use crate::app::Paper;
use crate::board::Grid;
use crate::format::{Alphabet, read_line_form, read_text_form};
use crate::rules::{Puzzle, Unread};

/// Each set of rules, on an empty board.
#[derive(Default)]
pub struct RuleTable(Vec<Puzzle>);

impl RuleTable {
    pub fn read(stored: &[stored::Rules]) -> Option<Self> {
        stored.iter().map(read_rules).collect::<Option<_>>().map(Self)
    }

    pub fn to_stored(&self) -> Vec<stored::Rules> {
        self.0.iter().map(store_rules).collect()
    }

    pub fn store_paper(&mut self, paper: &Paper) -> stored::Paper {
        stored::Paper {
            grid: paper.clues().to_string(),
            alphabet: paper.alphabet().to_string(),
            with_entries: paper.has_entries().then(|| paper.board().to_string()),
            rules: (!paper.is_plain()).then(|| self.place_of(paper.puzzle())),
        }
    }

    fn place_of(&mut self, puzzle: &Puzzle) -> usize {
        let empty = puzzle.with_clues(Grid::empty(puzzle.shape()));
        let is_same = |own: &Puzzle| own.rules() == empty.rules() && own.shape() == empty.shape();
        self.0.iter().rposition(is_same).unwrap_or_else(|| {
            self.0.push(empty);
            self.0.len() - 1
        })
    }

    pub fn read_paper(&self, stored: &stored::Paper) -> Option<Paper> {
        let clues = read_line_form(&stored.grid).ok()?;
        let puzzle = match stored.rules {
            Some(place) => {
                self.0.get(place).filter(|empty| empty.shape() == clues.shape())?.with_clues(clues)
            }
            None => clues.into(),
        };
        let paper = Paper::new(puzzle, Alphabet::named(&stored.alphabet)?);
        Some(match &stored.with_entries {
            Some(board) => paper.with_entries(&read_line_form(board).ok()?),
            None => paper,
        })
    }

    pub fn read_papers(&self, papers: &[stored::Paper]) -> Option<Vec<Paper>> {
        papers.iter().map(|paper| self.read_paper(paper)).collect()
    }
}

pub fn store_rules(puzzle: &Puzzle) -> stored::Rules {
    let empty = puzzle.with_clues(Grid::empty(puzzle.shape()));
    let unread = empty.rules().unread().map(|unread| stored::Unread {
        rule_text: unread.rule_text.clone(),
        drawings: unread.drawings.iter().map(|(kind, count)| (kind.to_string(), *count)).collect(),
        solution: unread.solution.map(|solution| solution.to_string()),
    });
    stored::Rules { text: empty.to_string(), unread }
}

pub fn read_rules(stored: &stored::Rules) -> Option<Puzzle> {
    let empty = read_text_form(&stored.text).ok()?;
    let Some(unread) = &stored.unread else { return Some(empty) };
    let drawing = |(kind, count): &(String, u32)| Some((kind.parse().ok()?, *count));
    Some(empty.with_unread(Some(Unread {
        rule_text: unread.rule_text.clone(),
        drawings: unread.drawings.iter().map(drawing).collect::<Option<_>>()?,
        solution: unread.solution.as_deref().map(read_line_form).transpose().ok()?,
    })))
}
