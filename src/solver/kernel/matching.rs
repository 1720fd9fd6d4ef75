//! A test that the sweep lacks: whether each house can still give every cell a different digit.
//!
//! Three digits that have only two cells between them are a dead end with no empty cell and no
//! homeless digit, so a search can meet it again under millions of guesses made elsewhere.

use super::board::{Board, each_position};
use super::boxes::{FIELD, FIELD_BITS};

pub fn every_house_can_be_filled(board: &Board) -> bool {
    let boxes = each_position(|index| {
        each_position(|position| {
            board.cells[position].band(index / 3) >> (index % 3 * FIELD_BITS) & FIELD
        })
    });
    (0..9).all(|index| {
        let (third, line) = (index / 3, index % 3);
        can_be_filled(boxes[index])
            && can_be_filled(each_position(|cell| boxes[third * 3 + cell / 3][line * 3 + cell % 3]))
            && can_be_filled(each_position(|cell| boxes[cell / 3 * 3 + third][cell % 3 * 3 + line]))
    })
}

/// Gives each cell its lowest free digit, and then looks for a way to seat those left without.
#[inline(always)]
fn can_be_filled(cells: [u32; 9]) -> bool {
    let mut taken = 0;
    let mut held = each_position(|cell| {
        let free = cells[cell] & !taken;
        let digit = free & free.wrapping_neg();
        taken |= digit;
        digit
    });
    taken == FIELD
        || (0..9).all(|cell| held[cell] != 0 || seat(cell, &cells, &mut held, &mut taken, &mut 0))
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
