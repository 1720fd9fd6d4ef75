//! Houses set against the cages or regions that nearly match them.

use std::collections::HashSet;

use super::evidence::{Cage, HouseSum, Leftovers};
use crate::board::{CellSet, House, HouseKind, Shape};
use crate::rules::{Constraint, Layout, Puzzle, house_total, neighbours};

/// With more empty innies and outies than this at the start, a sum is never looked at.
const MOST_CELLS: usize = 10;

/// Some houses, and their cells.
type Area = (Vec<House>, CellSet);

/// Those with fewest houses come first.
pub fn house_sums(puzzle: &Puzzle, layout: &Layout) -> Vec<HouseSum> {
    let cages: Vec<Cage> = (puzzle.rules().constraints().iter())
        .filter_map(|constraint| match *constraint {
            Constraint::Cage { cells, sum } => Some((cells, sum?)),
            _ => None,
        })
        .collect();
    if cages.is_empty() {
        return Vec::new();
    }
    let empty = puzzle.clues().empty_cells();
    let mut seen = HashSet::new();
    let mut sums = Vec::new();
    for area in areas(layout, puzzle.shape()) {
        // By how many cells a cage has inside the area and outside: innies alone, outies alone, or fewest.
        let choices: [fn(usize, usize) -> bool; 3] =
            [|_, outside| outside == 0, |inside, _| inside > 0, |inside, outside| inside > outside];
        for is_counted in choices {
            let sum = house_sum(&area, &cages, is_counted, puzzle.shape());
            let is_useful = (1..=MOST_CELLS).contains(&(sum.cells() & empty).len());
            let is_one_cage = cages.iter().any(|&(cells, _)| cells == sum.cells());
            if is_useful && !sum.cages.is_empty() && !is_one_cage && seen.insert(sum.cells()) {
                sums.push(sum);
            }
        }
    }
    sums
}

fn house_sum(
    area: &Area,
    cages: &[Cage],
    is_counted: fn(usize, usize) -> bool,
    shape: Shape,
) -> HouseSum {
    let (houses, area) = (area.0.clone(), area.1);
    let (mut covered, mut cages_total) = (CellSet::EMPTY, 0);
    let mut skips_a_cage = false;
    for &(cells, sum) in
        cages.iter().filter(|&&(cells, _)| is_counted((cells & area).len(), (cells - area).len()))
    {
        if (cells & covered).is_empty() {
            covered = covered | cells;
            cages_total += i32::from(sum);
        } else {
            skips_a_cage = true;
        }
    }
    HouseSum {
        houses_total: i32::from(house_total(shape)) * houses.len() as i32,
        houses,
        cages: covered,
        cages_total,
        skips_a_cage,
        innies: area - covered,
        outies: covered - area,
    }
}

/// Each house, each run of lines, and regions that touch in twos, threes and fours.
fn areas(layout: &Layout, shape: Shape) -> Vec<Area> {
    let mut areas: Vec<Area> =
        layout.houses().iter().map(|&(house, cells)| (vec![house], cells)).collect();
    areas.extend(runs_of_lines(shape).filter(|(lines, _)| lines.len() > 1));
    let with_border = |&(house, cells): &(House, CellSet)| {
        (house, cells, cells.iter().fold(cells, |near, cell| near | neighbours(cell, shape)))
    };
    let regions: Vec<_> =
        layout.houses().iter().filter(|(house, _)| is_region(*house)).map(with_border).collect();
    let mut unions: Vec<Area> =
        regions.iter().map(|&(house, cells, _)| (vec![house], cells)).collect();
    let mut seen = HashSet::new();
    for _ in 2..=if shape.side() <= 9 { 4 } else { 2 } {
        let mut larger = Vec::new();
        for (houses, union) in &unions {
            for &(house, cells, near) in &regions {
                if !houses.contains(&house)
                    && !(near & *union).is_empty()
                    && seen.insert(*union | cells)
                {
                    let mut houses = [&houses[..], &[house]].concat();
                    houses.sort_by_key(|house| house.index());
                    larger.push((houses, *union | cells));
                }
            }
        }
        areas.extend_from_slice(&larger);
        unions = larger;
    }
    areas.sort_by_key(|(houses, _)| houses.len());
    areas
}

fn is_region(house: House) -> bool {
    matches!(house.kind(), HouseKind::Box | HouseKind::Region)
}

/// Rows side by side, and columns, but not all of them.
fn runs_of_lines(shape: Shape) -> impl Iterator<Item = Area> {
    let side = shape.side();
    let run = move |kind, first: usize, length: usize| {
        let lines: Vec<House> =
            (first..first + length).map(|index| House::new(kind, index)).collect();
        let cells = lines.iter().fold(CellSet::EMPTY, |cells, &line| cells | shape.cells_in(line));
        (lines, cells)
    };
    (1..side).flat_map(move |length| {
        let of_kind = move |kind| (0..=side - length).map(move |first| run(kind, first, length));
        [HouseKind::Row, HouseKind::Column].into_iter().flat_map(of_kind)
    })
}

/// Those with fewest cells come first.
pub fn leftovers(layout: &Layout, shape: Shape) -> Vec<Leftovers> {
    let regions = || layout.houses().iter().filter(|(house, _)| house.kind() == HouseKind::Region);
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    for (lines, run) in runs_of_lines(shape) {
        let mostly_in = regions().filter(|&&(_, cells)| 2 * (cells & run).len() > shape.side());
        let cover = mostly_in.fold(CellSet::EMPTY, |cover, &(_, cells)| cover | cells);
        let sides = [run - cover, cover - run];
        let is_few = (1..=shape.side() / 2 + 1).contains(&sides[0].len());
        if cover.len() == run.len() && is_few && seen.insert(sides[0] | sides[1]) {
            found.push(Leftovers { lines, sides });
        }
    }
    found.sort_by_key(|own| own.sides[0].len());
    found
}
