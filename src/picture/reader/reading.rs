//! From an opinion of each cell to clues and entries.

use super::ink::Ink;
use super::mend::{self, Chances, Content};
use super::network::Opinion;
use crate::board::{Cell, CellSet, Digit, Grid, Shape};
use crate::solver::{Verdict, solve};

/// No Sudoku with one solution has fewer.
const FEWEST_CLUES: usize = 17;
/// Inks that are further apart than this are two colours.
const ANOTHER_COLOUR: f32 = 0.3;
/// A cell whose reading has less than this chance is doubtful.
const SURE: f32 = 0.9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub clues: Grid,
    pub board: Grid,
    pub doubtful: CellSet,
    pub mended: CellSet,
}

impl Reading {
    pub fn of(opinions: &[Opinion; 81], inks: &[Ink; 81]) -> Self {
        let mut chances = opinions.map(|opinion| Chances {
            blank: opinion.blank + opinion.other,
            clue: opinion.printed,
            entry: opinion.written,
        });
        // The puzzle was copied out by hand, or its typeface looks so.
        if clue_cells(&chances).len() < FEWEST_CLUES {
            chances = chances.map(Chances::as_clue);
        }
        part_by_colour(&mut chances, inks);
        let contents = mend::settle(&chances);

        let clues = mend::clues(&contents);
        let solution = Some(solve(&clues)).filter(|answer| answer.verdict() == Verdict::Unique);
        let solution = solution.and_then(|answer| answer.solution().copied());
        let mut reading =
            Self { clues, board: clues, doubtful: CellSet::EMPTY, mended: CellSet::EMPTY };
        for (index, cell) in Shape::Nine.cells().enumerate() {
            let digit = contents[index].digit();
            reading.board.set(cell, digit);
            let is_mended = digit != chances[index].likeliest().digit();
            let is_written = opinions[index].written.iter().sum::<f32>() > 0.5;
            // Handwriting that is wrong is as likely to have been misread.
            let is_wrong =
                digit.is_some() && solution.is_some_and(|solution| solution.digit(cell) != digit);
            if is_mended {
                reading.mended.insert(cell);
            }
            if is_mended
                || is_wrong && is_written
                || chances[index].of_digit(digit) < SURE
                || opinions[index].other > 0.5
            {
                reading.doubtful.insert(cell);
            }
        }
        for clash in clues.clashes() {
            reading.doubtful.insert(clash.cell);
            reading.doubtful.insert(clash.peer);
        }
        reading
    }
}

fn clue_cells(chances: &[Chances; 81]) -> Vec<(usize, Digit)> {
    let clue = |(index, chances): (usize, &Chances)| match chances.likeliest() {
        Content::Clue(digit) => Some((index, digit)),
        _ => None,
    };
    chances.iter().enumerate().filter_map(clue).collect()
}

/// Makes entries of the printed digits that are not in the clues' colour, which is the plainest one.
/// Some apps also colour clues, so as many stay clues as the puzzle needs to have one solution.
fn part_by_colour(chances: &mut [Chances; 81], inks: &[Ink; 81]) {
    let mut printed = clue_cells(chances);
    let mut sort_from = |ink: Ink| {
        printed.sort_by(|one, other| {
            inks[one.0].distance(ink).total_cmp(&inks[other.0].distance(ink))
        });
        printed.get(FEWEST_CLUES / 2).map_or(ink, |&(index, _)| inks[index])
    };
    let usual = sort_from(Ink::NEUTRAL);
    sort_from(usual);

    let mut clues = Grid::empty(Shape::Nine);
    for (index, digit) in printed {
        if inks[index].distance(usual) < ANOTHER_COLOUR
            || solve(&clues).verdict() == Verdict::Multiple
        {
            clues.set(Cell::new(index / 9, index % 9), Some(digit));
        } else {
            chances[index] = chances[index].as_entry();
        }
    }
}
