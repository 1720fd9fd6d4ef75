//! From an opinion of each cell to clues and entries, by what the whole grid shows.

use super::ink::Ink;
use super::mend::{self, Chances, Content};
use super::network::Opinion;
use crate::board::{Cell, CellSet, Digit, Grid, Shape};
use crate::solver::{Verdict, solve};

/// No Sudoku with one solution has fewer.
const FEWEST_CLUES: usize = 17;
/// Inks that are further apart than this are two colours.
const ANOTHER_COLOUR: f32 = 0.3;
/// Of the clues' strength. A digit that is paler shows through from the back of the page.
const PALEST_PRINT: f32 = 0.22;
const PALEST_PENCIL: f32 = 0.11;
/// A cell is doubtful if its reading has less chance than the first of these, or than the second if the
/// puzzle does not have one solution.
const SURE: (f32, f32) = (0.9, 0.995);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub clues: Grid,
    pub board: Grid,
    pub doubtful: CellSet,
    pub mended: CellSet,
    pub has_one_solution: bool,
}

impl Reading {
    pub fn of(opinions: &[Opinion; 81], inks: &[Ink; 81]) -> Self {
        let chances = weigh(opinions, inks);
        let contents = mend::settle(&chances);
        let clues = mend::clues(&contents);
        let answer = solve(&clues);
        let solution = answer.solution().filter(|_| answer.verdict() == Verdict::Unique);
        let sure = if solution.is_some() { SURE.0 } else { SURE.1 };

        let (mut board, mut doubtful, mut mended) = (clues, CellSet::EMPTY, CellSet::EMPTY);
        for (index, cell) in Shape::Nine.cells().enumerate() {
            let digit = contents[index].digit();
            board.set(cell, digit);
            if digit != chances[index].likeliest().digit() {
                mended.insert(cell);
            }
            // An entry that is wrong is as likely to have been misread.
            let is_wrong =
                digit.is_some() && solution.is_some_and(|solution| solution.digit(cell) != digit);
            let is_unclear =
                chances[index].of_digit(digit) < sure || opinions[index].other > 1.0 - sure / 2.0;
            if mended.contains(cell) || is_wrong || is_unclear {
                doubtful.insert(cell);
            }
        }
        for index in lone_marks(&contents, inks, usual_strength(&chances, inks)) {
            doubtful.insert(Cell::new(index / 9, index % 9));
        }
        for clash in board.clashes().filter(|_| solution.is_none()) {
            doubtful.insert(clash.cell);
            doubtful.insert(clash.peer);
        }
        Self { clues, board, doubtful, mended, has_one_solution: solution.is_some() }
    }
}

fn weigh(opinions: &[Opinion; 81], inks: &[Ink; 81]) -> [Chances; 81] {
    // What is rare on this grid is the less likely in each cell.
    let weight = |chance: fn(&Opinion) -> f32, usual: f32| {
        (opinions.iter().map(chance).sum::<f32>() / usual).clamp(0.05, 1.0)
    };
    let of_blank = weight(|opinion| opinion.blank, 20.0);
    let of_written = weight(|opinion| opinion.written.iter().sum(), 8.0);
    let mut chances = opinions.map(|opinion| {
        let written = opinion.written.map(|chance| chance * of_written);
        Chances::in_proportion(opinion.blank * of_blank, opinion.printed, written)
    });
    doubt_pale_digits(&mut chances, inks);
    // The puzzle was copied out by hand, or its typeface looks so.
    if clue_cells(&chances).len() < FEWEST_CLUES {
        chances = chances.map(Chances::as_clue);
    }
    part_by_colour(&mut chances, inks);
    chances
}

fn clue_cells(chances: &[Chances; 81]) -> Vec<(usize, Digit)> {
    let clue = |(index, chances): (usize, &Chances)| match chances.likeliest() {
        Content::Clue(digit) => Some((index, digit)),
        _ => None,
    };
    chances.iter().enumerate().filter_map(clue).collect()
}

/// Of the clues' ink.
fn usual_strength(chances: &[Chances; 81], inks: &[Ink; 81]) -> f32 {
    let mut strengths =
        Vec::from_iter(clue_cells(chances).iter().map(|&(index, _)| inks[index].strength));
    strengths.sort_by(f32::total_cmp);
    strengths.get(strengths.len() / 2).copied().unwrap_or_default()
}

/// The cells that were read as blank but have ink, if they are too few to be a player's notes.
fn lone_marks(contents: &[Content; 81], inks: &[Ink; 81], usual_strength: f32) -> Vec<usize> {
    let has_mark = |&index: &usize| {
        contents[index] == Content::Blank && inks[index].strength > 0.6 * usual_strength
    };
    Some(Vec::from_iter((0..81).filter(has_mark)))
        .filter(|marks| marks.len() <= 2)
        .unwrap_or_default()
}

fn doubt_pale_digits(chances: &mut [Chances; 81], inks: &[Ink; 81]) {
    let usual = usual_strength(chances, inks);
    for (chances, ink) in chances.iter_mut().zip(inks) {
        let palest = if matches!(chances.likeliest(), Content::Clue(_)) {
            PALEST_PRINT
        } else {
            PALEST_PENCIL
        };
        if ink.strength < palest * usual {
            *chances =
                Chances::in_proportion(2.0 + 10.0 * chances.blank, chances.clue, chances.entry);
        }
    }
}

/// Makes entries of the printed digits that are not in the clues' colour, which is the plainest one.
/// Some apps also colour clues, so as many stay clues as the puzzle needs to have one solution.
fn part_by_colour(chances: &mut [Chances; 81], inks: &[Ink; 81]) {
    let mut printed = clue_cells(chances);
    let mut sort_from = |ink: Ink| {
        let difference = |&(index, _): &(usize, Digit)| inks[index].difference(ink);
        printed.sort_by(|one, other| difference(one).total_cmp(&difference(other)));
        printed.get(FEWEST_CLUES / 2).map_or(ink, |&(index, _)| inks[index])
    };
    let usual = sort_from(Ink::BLACK);
    sort_from(usual);

    let mut clues = Grid::empty(Shape::Nine);
    for (index, digit) in printed {
        let is_plain = inks[index].difference(usual) < ANOTHER_COLOUR;
        if is_plain || solve(&clues).verdict() == Verdict::Multiple {
            clues.set(Cell::new(index / 9, index % 9), Some(digit));
        } else {
            chances[index] = chances[index].as_entry();
        }
    }
}
