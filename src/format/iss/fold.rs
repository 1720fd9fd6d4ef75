//! Knowing Clew's rules again where ISS's notation has to spell them out.

use std::collections::BTreeSet;

use crate::board::{Cell, CellSet, Shape};
use crate::rules::{Constraint, Relation, Rules, Slant, neighbours};

/// A `Sum` along a whole diagonal is a little killer.
pub fn sum(terms: Vec<(Cell, i32)>, total: i32, shape: Shape) -> Constraint {
    if let (Some(&(first, _)), Ok(sum)) = (terms.first(), u16::try_from(total)) {
        for slant in Slant::ALL.into_iter().filter(|slant| slant.starts_at(first, shape)) {
            if slant.cells_from(first, shape).map(|cell| (cell, 1)).eq(terms.iter().copied()) {
                return Constraint::LittleKiller { first, slant, sum };
            }
        }
    }
    Constraint::Sum { terms, total }
}

/// Pairs of equal cells that follow one another, the same way apart, are one clone.
pub fn add_equal_cells(constraints: &mut Vec<Constraint>, pair: [Cell; 2]) {
    let offset =
        |[a, b]: [Cell; 2]| (a.row().wrapping_sub(b.row()), a.column().wrapping_sub(b.column()));
    match constraints.last_mut() {
        Some(Constraint::Clone(pairs)) if offset(pairs[0]) == offset(pair) => pairs.push(pair),
        _ => constraints.push(Constraint::Clone(vec![pair])),
    }
}

/// The marks that a list of cells stands for: one between every two neighbours in it.
pub fn pairs(cells: &[Cell], relation: Relation, shape: Shape) -> Vec<Constraint> {
    let mut earlier = CellSet::EMPTY;
    let mut pairs = Vec::new();
    for &cell in cells {
        for first in (neighbours(cell, shape) & earlier).iter() {
            pairs.push(Constraint::Pair { cells: [first, cell], relation });
        }
        earlier.insert(cell);
    }
    pairs
}

/// The lists of `GreaterThan`, as maximums and minimums where they say the same, or else as signs.
pub fn inequalities(lists: &[Vec<Cell>], shape: Shape) -> Vec<Constraint> {
    let maximums = extremes(lists, <[Cell]>::first, shape);
    let minimums = extremes(lists, <[Cell]>::last, shape);
    let mut constraints = Vec::new();
    for (index, list) in lists.iter().enumerate() {
        let centre_in = |extremes: &[(usize, Cell)]| {
            extremes.iter().find(|&&(own, _)| own == index).map(|&(_, cell)| cell)
        };
        let (maximum, minimum) = (centre_in(&maximums), centre_in(&minimums));
        constraints.extend(maximum.map(Constraint::Maximum));
        constraints.extend(minimum.map(Constraint::Minimum));
        if maximum.is_none() && minimum.is_none() {
            constraints.extend(pairs(list, Relation::Greater, shape));
        }
    }
    constraints
}

/// The lists that hold a centre at one end and just its unmarked neighbours, each with that centre.
fn extremes(
    lists: &[Vec<Cell>],
    end: fn(&[Cell]) -> Option<&Cell>,
    shape: Shape,
) -> Vec<(usize, Cell)> {
    let is_one_sign = |list: &[Cell]| matches!(list, [a, b] if a != b);
    let others = |index: usize, centre| {
        CellSet::from_iter(lists[index].iter().copied()) - CellSet::only(centre)
    };
    // A list of another shape must not count as a mark, or it would spoil its neighbours.
    let is_star = |&(index, centre): &(usize, Cell)| {
        let inside = lists[index].chunk_by(Cell::eq).filter(|same| same[0] == centre).count();
        let times = lists[index].iter().filter(|&&cell| cell == centre).count();
        let is_as_written = times == if others(index, centre).len() < 2 { 2 } else { 1 };
        inside == 1
            && is_as_written
            && (others(index, centre) - neighbours(centre, shape)).is_empty()
    };
    let mut found: Vec<(usize, Cell)> = (lists.iter().enumerate())
        .filter(|(_, list)| !is_one_sign(list))
        .filter_map(|(index, list)| Some((index, *end(list)?)))
        .filter(is_star)
        .collect();
    loop {
        let marked: CellSet = found.iter().map(|&(_, centre)| centre).collect();
        let before = found.len();
        found
            .retain(|&(index, centre)| others(index, centre) == neighbours(centre, shape) - marked);
        if found.len() == before {
            return found;
        }
    }
}

/// The rules "all dots are given" that forbid just these relations on these edges, if there are such.
pub fn all_dots_given(
    mut banned: BTreeSet<(Relation, [Cell; 2])>,
    rules: &Rules,
    shape: Shape,
) -> Option<Vec<Constraint>> {
    let mut found = Vec::new();
    for constraint in [Constraint::AllWhiteDots, Constraint::AllBlackDots] {
        let ban = rules.ban(&constraint, shape);
        let on_every_edge = |&relation| ban.edges.iter().map(move |&edge| (relation, edge));
        let own: BTreeSet<_> = ban.relations.iter().flat_map(on_every_edge).collect();
        if !own.is_empty() && own.is_subset(&banned) {
            banned = &banned - &own;
            found.push(constraint);
        }
    }
    banned.is_empty().then_some(found)
}
