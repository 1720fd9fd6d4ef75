//! A few puzzles for each technique that takes too long to find, and the symmetries that make more.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::board::{Cell, CellSet, Digit, Grid};
use crate::logic::Technique;
use crate::rules::{Constraint, Puzzle, Regions, Rules};

/// Each line is a technique and a 9×9 from a long search of generated puzzles, with symmetric clues if any.
/// The technique is its hardest step or, where [`is_hardest_in_stock`] says not, somewhere on its path.
const STOCK: &str = include_str!("rare.txt");

fn stock(technique: Technique) -> Vec<&'static str> {
    let lines = STOCK.lines().filter_map(|line| line.split_once(' '));
    lines.filter(|&(name, _)| name == technique.name()).map(|(_, puzzle)| puzzle).collect()
}

pub fn is_hardest_in_stock(technique: Technique) -> bool {
    !matches!(technique, Technique::MergedCages | Technique::LongInniesAndOuties)
}

/// One of the technique's puzzles in another form, which takes the same reasoning. `None` if it has none.
pub fn varied(technique: Technique, random: &mut Xoshiro256PlusPlus) -> Option<Puzzle> {
    let original: Puzzle = stock(technique).choose(random)?.parse().ok()?;
    if original.is_classic() {
        Some(varied_clues(original.clues(), random).into())
    } else {
        varied_cages(&original, random)
    }
}

/// With other digits, and the lines in another order.
fn varied_clues(original: &Grid, random: &mut Xoshiro256PlusPlus) -> Grid {
    let moved = mover([lines(random), lines(random)], random);
    let mut names: Vec<Digit> = original.shape().digits().iter().collect();
    names.shuffle(random);
    let mut grid = Grid::empty(original.shape());
    for (cell, digit) in original.filled() {
        grid.set(moved(cell), Some(names[digit.index()]));
    }
    grid
}

/// Turned or mirrored, and perhaps with each digit taken from 10. That makes sixteen forms.
fn varied_cages(original: &Puzzle, random: &mut Xoshiro256PlusPlus) -> Option<Puzzle> {
    let orders = random
        .random::<[bool; 2]>()
        .map(|is_mirrored| std::array::from_fn(|line| if is_mirrored { 8 - line } else { line }));
    let moved = mover(orders, random);
    let is_inverted: bool = random.random();
    let vary = |cage: &Constraint| {
        let &Constraint::Cage { cells, sum: Some(sum) } = cage else { return None };
        let sum = if is_inverted { 10 * cells.len() as u16 - sum } else { sum };
        Some(Constraint::Cage {
            cells: cells.iter().map(&moved).collect::<CellSet>(),
            sum: Some(sum),
        })
    };
    let cages = original.rules().constraints().iter().map(vary).collect::<Option<_>>()?;
    let mut clues = Grid::empty(original.shape());
    for (cell, digit) in original.clues().filled() {
        clues.set(
            moved(cell),
            if is_inverted { Digit::new(10 - digit.value()) } else { Some(digit) },
        );
    }
    Puzzle::new(clues, Rules::new(Regions::Boxes, cages)).ok()
}

/// Puts the rows and the columns in these orders, and may then swap the two.
fn mover(
    [rows, columns]: [[usize; 9]; 2],
    random: &mut Xoshiro256PlusPlus,
) -> impl Fn(Cell) -> Cell + use<> {
    let is_transposed: bool = random.random();
    move |cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        if is_transposed { Cell::new(column, row) } else { Cell::new(row, column) }
    }
}

/// An order of nine lines that keeps each box whole, and opposite lines opposite.
fn lines(random: &mut Xoshiro256PlusPlus) -> [usize; 9] {
    let mut outer = if random.random() { [0, 1, 2] } else { [6, 7, 8] };
    outer.shuffle(random);
    let [a, b, c] = outer;
    let inner = if random.random() { 3 } else { 5 };
    [a, b, c, inner, 4, 8 - inner, 8 - c, 8 - b, 8 - a]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;

    use super::*;
    use crate::logic::UniqueVariant;

    #[test]
    fn varied_puzzles_differ_and_keep_their_one_solution_and_their_technique() {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        for technique in Technique::all().filter(|&own| !stock(own).is_empty()) {
            let made: HashSet<Puzzle> = (0..20).filter_map(|_| varied(technique, random)).collect();
            assert!(made.len() > 8, "{technique}");
            for puzzle in made {
                let blanks =
                    Vec::from_iter(puzzle.clues().to_string().chars().map(|sign| sign == '.'));
                assert!(blanks.iter().eq(blanks.iter().rev()));
                let mut hints = UniqueVariant::new(puzzle).unwrap().hints();
                assert!(hints.any(|hint| hint.technique() == technique), "{technique}");
            }
        }
    }
}
