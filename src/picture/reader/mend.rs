//! Letting the rules choose among the readings of unclear cells.
//!
//! A reading's *cost* is the logarithm of how many times less likely it is than the cell's likeliest. Players
//! and printers make mistakes, so a cell that was read with confidence is never changed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::{Digit, Grid, Shape};
use crate::solver::{Verdict, solve};

/// For all the changes to the clues together, and for each change to an entry.
const MOST_COST: f32 = 5.0;
const MOST_READINGS_TRIED: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Blank,
    Clue(Digit),
    Entry(Digit),
}

impl Content {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Blank => None,
            Self::Clue(digit) | Self::Entry(digit) => Some(digit),
        }
    }
}

/// Of each content of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub blank: f32,
    pub clue: [f32; 9],
    pub entry: [f32; 9],
}

impl Chances {
    pub fn in_proportion(blank: f32, clue: [f32; 9], entry: [f32; 9]) -> Self {
        let blank = blank.max(f32::MIN_POSITIVE);
        let total = blank + clue.iter().chain(&entry).sum::<f32>();
        let [clue, entry] = [clue, entry].map(|weights| weights.map(|weight| weight / total));
        Self { blank: blank / total, clue, entry }
    }

    pub fn as_clue(self) -> Self {
        Self {
            clue: std::array::from_fn(|at| self.clue[at] + self.entry[at]),
            entry: [0.0; 9],
            ..self
        }
    }

    pub fn as_entry(self) -> Self {
        Self { clue: [0.0; 9], entry: self.as_clue().clue, ..self }
    }

    /// Whether as a clue or as an entry.
    pub fn of_digit(&self, digit: Option<Digit>) -> f32 {
        digit.map_or(self.blank, |digit| self.clue[digit.index()] + self.entry[digit.index()])
    }

    pub fn likeliest(&self) -> Content {
        let digits = Shape::Nine.digits().iter().map(Some).chain([None]);
        match digits
            .max_by(|&one, &other| self.of_digit(one).total_cmp(&self.of_digit(other)))
            .flatten()
        {
            None => Content::Blank,
            Some(digit) if self.clue[digit.index()] >= self.entry[digit.index()] => {
                Content::Clue(digit)
            }
            Some(digit) => Content::Entry(digit),
        }
    }

    fn of(&self, content: Content) -> f32 {
        match content {
            Content::Blank => self.blank,
            Content::Clue(digit) => self.clue[digit.index()],
            Content::Entry(digit) => self.entry[digit.index()],
        }
    }

    fn cost(&self, content: Content) -> f32 {
        (self.of(self.likeliest()) / self.of(content)).ln().max(0.0)
    }
}

pub fn clues(contents: &[Content; 81]) -> Grid {
    let mut grid = Grid::empty(Shape::Nine);
    for (cell, &content) in Shape::Nine.cells().zip(contents) {
        grid.set(cell, content.digit().filter(|&digit| content == Content::Clue(digit)));
    }
    grid
}

/// The likeliest contents, mended if that gives the clues exactly one solution.
pub fn settle(chances: &[Chances; 81]) -> [Content; 81] {
    let likeliest = chances.map(|chances| chances.likeliest());
    let Some((mut contents, solution)) = with_one_solution(chances, likeliest) else {
        return likeliest;
    };
    for ((content, chances), (_, right)) in contents.iter_mut().zip(chances).zip(solution.filled())
    {
        if content.digit().is_some_and(|digit| digit != right) {
            *content = mended_entry(&chances.as_entry(), right).unwrap_or(*content);
        }
    }
    contents
}

/// A wrong entry may be the right digit badly written, or a large note.
fn mended_entry(chances: &Chances, right: Digit) -> Option<Content> {
    let choices =
        [Content::Entry(right), Content::Blank].map(|content| (chances.cost(content), content));
    let (cost, content) = choices.into_iter().min_by(|one, other| one.0.total_cmp(&other.0))?;
    (cost < MOST_COST).then_some(content)
}

struct Change {
    cost: f32,
    cell: usize,
    content: Content,
}

/// Tries sets of changes to the clues, the cheapest first.
fn with_one_solution(
    chances: &[Chances; 81],
    likeliest: [Content; 81],
) -> Option<([Content; 81], Grid)> {
    let changes = changes_to_clues(chances);
    // A cost that is not negative has bits in the same order as itself.
    let mut queue = BinaryHeap::from([Reverse((0.0_f32.to_bits(), Vec::<usize>::new()))]);
    for _ in 0..MOST_READINGS_TRIED {
        let Reverse((cost, chosen)) = queue.pop()?;
        let mut contents = likeliest;
        for change in chosen.iter().map(|&index| &changes[index]) {
            contents[change.cell] = change.content;
        }
        let answer = solve(&clues(&contents));
        if answer.verdict() == Verdict::Unique {
            return Some((contents, *answer.solution()?));
        }
        for (index, change) in
            changes.iter().enumerate().skip(chosen.last().map_or(0, |last| last + 1))
        {
            let cost = f32::from_bits(cost) + change.cost;
            if cost < MOST_COST && contents[change.cell] == likeliest[change.cell] {
                queue.push(Reverse((cost.to_bits(), [&chosen[..], &[index]].concat())));
            }
        }
    }
    None
}

fn changes_to_clues(chances: &[Chances; 81]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, chances) in chances.iter().enumerate() {
        let now = chances.likeliest();
        let digits = Shape::Nine.digits().iter();
        for content in digits
            .flat_map(|digit| [Content::Clue(digit), Content::Entry(digit)])
            .chain([Content::Blank])
        {
            let is_of_a_clue =
                [now, content].iter().any(|content| matches!(content, Content::Clue(_)));
            if content != now && is_of_a_clue && chances.cost(content) < MOST_COST {
                changes.push(Change { cost: chances.cost(content), cell, content });
            }
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{TEXTBOOK, grid};

    /// The textbook puzzle, read without doubt but for one cell, which has two likely contents.
    fn settled(cell: usize, likeliest: Content, other: Content, chance_of_other: f32) -> Content {
        let with = |mut chances: Chances, content, chance| {
            *match content {
                Content::Blank => &mut chances.blank,
                Content::Clue(digit) => &mut chances.clue[digit.index()],
                Content::Entry(digit) => &mut chances.entry[digit.index()],
            } = chance;
            chances
        };
        let nothing = Chances { blank: 0.0, clue: [0.0; 9], entry: [0.0; 9] };
        let mut chances: [Chances; 81] = std::array::from_fn(|index| {
            let digit = grid(TEXTBOOK).get(index / 9, index % 9).and_then(Digit::new);
            with(nothing, digit.map_or(Content::Blank, Content::Clue), 1.0)
        });
        chances[cell] =
            with(with(nothing, likeliest, 1.0 - chance_of_other), other, chance_of_other);
        settle(&chances)[cell]
    }

    #[test]
    fn an_unclear_cell_is_mended_and_a_clear_one_is_not() {
        let [clue, entry] = [Content::Clue, Content::Entry]
            .map(|kind| move |value| kind(Digit::new(value).unwrap()));
        // r1c1 is the clue 5, r1c3 should be 4, and the puzzle needs the clue 6 in r3c8.
        for (cell, wrong, right) in [
            (0, clue(1), clue(5)),
            (25, Content::Blank, clue(6)),
            (2, clue(1), entry(1)),
            (2, entry(1), entry(4)),
            (2, entry(1), Content::Blank),
        ] {
            assert_eq!(settled(cell, wrong, right, 0.2), right);
            assert_eq!(settled(cell, wrong, right, 0.001), wrong);
            assert_eq!(settled(cell, right, wrong, 0.4), right);
        }
    }
}
