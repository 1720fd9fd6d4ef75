//! A test that the sweep lacks: whether each house can still give every cell a different digit.
//!
//! Three digits that have only two cells between them are a dead end with no empty cell and no
//! homeless digit, so a search can meet it again under millions of guesses made elsewhere.

use super::board::{Board, each_position};
use super::boxes::{Boxes, FIELD, FIELD_BITS};

pub enum Houses {
    Unfillable,
    Narrowed,
    Unchanged,
}

/// With `narrows`, also drops each candidate that no way of filling one of its houses uses. That
/// finds every naked and hidden subset, and costs about as much again.
pub fn examine(board: &mut Board, narrows: bool) -> Houses {
    let boxes = each_position(|index| {
        each_position(|position| {
            board.cells[position].band(index / 3) >> (index % 3 * FIELD_BITS) & FIELD
        })
    });
    let mut outcome = Houses::Unchanged;
    for house in &HOUSES {
        let cells = each_position(|cell| boxes[house[cell].0 as usize][house[cell].1 as usize]);
        let Some(held) = filling(cells) else { return Houses::Unfillable };
        if narrows {
            for (&(index, position), unused) in house.iter().zip(unused_candidates(cells, held)) {
                if unused != 0 {
                    let (index, cell) =
                        (usize::from(index), &mut board.cells[usize::from(position)]);
                    *cell =
                        cell.without(Boxes::in_band(index / 3, unused << (index % 3 * FIELD_BITS)));
                    outcome = Houses::Narrowed;
                }
            }
        }
    }
    outcome
}

/// The box and position of each cell of each house.
static HOUSES: [[(u8, u8); 9]; 27] = {
    let mut houses = [[(0, 0); 9]; 27];
    let mut pair = 0;
    while pair < 81 {
        let (index, cell) = (pair / 9, pair % 9);
        houses[index as usize][cell as usize] = (index, cell);
        houses[9 + index as usize][cell as usize] =
            (index / 3 * 3 + cell / 3, index % 3 * 3 + cell % 3);
        houses[18 + index as usize][cell as usize] =
            (cell / 3 * 3 + index / 3, cell % 3 * 3 + index % 3);
        pair += 1;
    }
    houses
};

/// A cell can swap its digit for another only if a chain of swaps leads back round to its own.
#[inline(always)]
fn unused_candidates(cells: [u32; 9], held: [u32; 9]) -> [u32; 9] {
    // For each cell, the digits that a chain of swaps from it can reach.
    let mut reach = cells;
    for via in 0..9 {
        let onward = reach[via];
        reach = each_position(|cell| {
            reach[cell] | if reach[cell] & held[via] != 0 { onward } else { 0 }
        });
    }
    // Cells are on one cycle exactly when they reach the same digits.
    each_position(|cell| {
        let on_cycle = (0..9).fold(0, |digits, other| {
            digits | if reach[other] == reach[cell] { held[other] } else { 0 }
        });
        cells[cell] & !on_cycle
    })
}

/// A different digit for each cell. It gives each its lowest free one, and then seats those left without.
#[inline(always)]
fn filling(cells: [u32; 9]) -> Option<[u32; 9]> {
    let mut taken = 0;
    let mut held = each_position(|cell| {
        let free = cells[cell] & !taken;
        let digit = free & free.wrapping_neg();
        taken |= digit;
        digit
    });
    (0..9)
        .all(|cell| held[cell] != 0 || seat(cell, &cells, &mut held, &mut taken, &mut 0))
        .then_some(held)
}

/// Gives the cell a free digit, or one whose holder can be given another.
fn seat(
    cell: usize,
    cells: &[u32; 9],
    held: &mut [u32; 9],
    taken: &mut u32,
    asked: &mut u32,
) -> bool {
    let free = cells[cell] & !*taken;
    if free != 0 {
        held[cell] = free & free.wrapping_neg();
        *taken |= held[cell];
        return true;
    }
    let wanted = cells[cell] & !*asked;
    *asked |= wanted;
    (0..9).any(|other| {
        let digit = held[other];
        let gives_way = digit & wanted != 0 && seat(other, cells, held, taken, asked);
        if gives_way {
            held[cell] = digit;
        }
        gives_way
    })
}
