//! Solvers too small to be wrong. They share no code with the engines.

use crate::board::{Cell, CellSet, Grid, HouseKind};
use crate::rules::{Puzzle, Rules};

/// Up to `limit` solutions of a classic puzzle in the line form.
pub fn solutions(line: &str, limit: usize) -> Vec<String> {
    let mut cells: Vec<u8> = line.bytes().collect();
    let side = cells.len().isqrt();
    let height = side.isqrt();
    let width = side / side.isqrt();
    let houses = |i: usize| [i / side, i % side, i / side / height * side + i % side / width];
    let is_peer =
        |a: usize, b: usize| a != b && (0..3).any(|kind| houses(a)[kind] == houses(b)[kind]);
    let peers: Vec<Vec<usize>> =
        (0..cells.len()).map(|a| (0..cells.len()).filter(|&b| is_peer(a, b)).collect()).collect();

    let mut found = Vec::new();
    if (0..cells.len())
        .all(|i| cells[i] == b'.' || peers[i].iter().all(|&peer| cells[peer] != cells[i]))
    {
        fill(&mut cells, &peers, &b"123456789ABCDEFG"[..side], limit, &mut found);
    }
    found
}

fn fill(
    cells: &mut [u8],
    peers: &[Vec<usize>],
    digits: &[u8],
    limit: usize,
    found: &mut Vec<String>,
) {
    let fitting = |i: usize| -> Vec<u8> {
        digits
            .iter()
            .copied()
            .filter(|&digit| peers[i].iter().all(|&peer| cells[peer] != digit))
            .collect()
    };
    let empty = (0..cells.len()).filter(|&i| cells[i] == b'.');
    let Some((i, fitting)) =
        empty.map(|i| (i, fitting(i))).min_by_key(|(_, fitting)| fitting.len())
    else {
        found.push(String::from_utf8(cells.to_vec()).unwrap());
        return;
    };
    for digit in fitting {
        if found.len() < limit {
            cells[i] = digit;
            fill(cells, peers, digits, limit, found);
            cells[i] = b'.';
        }
    }
}

/// Up to `limit` solutions of any variant, by trying digits against the plain check of its rules.
pub fn variant_solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    fill_by_rules(*puzzle.clues(), puzzle.rules(), limit, &mut found);
    found
}

fn fill_by_rules(grid: Grid, rules: &Rules, limit: usize, found: &mut Vec<Grid>) {
    if found.len() == limit || !rules.breaches(&grid).is_empty() {
        return;
    }
    let mut groups = rules.regions().areas(grid.shape());
    let lines = grid.shape().houses().filter(|house| house.kind() != HouseKind::Box);
    groups.extend(lines.map(|line| grid.shape().cells_in(line)));
    let held = |group: &CellSet| group.iter().filter_map(|cell| grid.digit(cell)).collect();
    let fitting = |cell: Cell| {
        let own = groups.iter().filter(|group| group.contains(cell));
        own.fold(grid.shape().digits(), |fitting, group| fitting - held(group))
    };
    let Some(cell) = grid.empty_cells().iter().min_by_key(|&cell| fitting(cell).len()) else {
        return found.push(grid);
    };
    for digit in fitting(cell).iter() {
        fill_by_rules(grid.with(cell, Some(digit)), rules, limit, found);
    }
}
