//! The search tree, as a window on the current path with the failed branches beside it.

use super::stepper::Branch;
use super::{Step, Stepper};
use crate::board::{Cell, Digit, Shape};

/// The most that is drawn, except on a 4×4, whose whole tree always is.
const COLUMNS: usize = 13;
const ROWS: usize = 10;
/// A failed branch with more guesses than this is never retraced.
const LARGEST_UNFOLDED: u64 = 20;
/// The window moves this many levels at a time, so that it does not slide at every guess.
const SHIFT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    InForce,
    Failed,
    /// Failed, and standing for a subtree of this many guesses, itself included.
    Folded(u64),
}

/// A guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub cell: Cell,
    pub digit: Digit,
    /// The number of the step that made it.
    pub step: u64,
    pub fate: Fate,
    pub column: usize,
    pub row: usize,
    /// The parent is in the column before.
    pub parent_row: usize,
}

pub struct Tree {
    /// In the order in which they were guessed.
    pub nodes: Vec<Node>,
    /// The levels of the path that are to the left of the window.
    pub hidden_levels: usize,
    pub columns: usize,
    pub rows: usize,
}

impl Tree {
    pub fn around(search: &Stepper) -> Self {
        let is_whole = search.grid().shape() == Shape::Four;
        let empty_cells = search.grid().empty_cells().iter().count();
        let hidden_levels = if is_whole { 0 } else { first_level(search) };
        let columns =
            if is_whole { (search.path().len() + empty_cells).max(COLUMNS) } else { COLUMNS };

        let shown =
            search.branches().iter().filter(|branch| usize::from(branch.depth) >= hidden_levels);
        let mut spare_rows = ROWS.saturating_sub(rows_from(search, hidden_levels));
        let mut guesses_after = search.counts().guesses;
        let mut scratch = search.clone();
        // Latest first: those have first claim on the spare rows, and `reenter` only goes up the path.
        let mut subtrees: Vec<Vec<Node>> = Vec::new();
        for branch in shown.rev() {
            let size = guesses_after - branch.guesses_before;
            guesses_after = branch.guesses_before;
            let alone = |fate| {
                vec![node(branch.cell, branch.digit, branch.step, branch.depth.into(), fate)]
            };
            subtrees.push(if is_in_force(search, branch) {
                alone(Fate::InForce)
            } else if is_whole {
                retrace(&mut scratch, branch)
            } else {
                let small = (size <= LARGEST_UNFOLDED).then(|| retrace(&mut scratch, branch));
                let fits = |nodes: &Vec<Node>| {
                    extra_rows(nodes) <= spare_rows
                        && nodes.iter().all(|node| node.column < hidden_levels + columns)
                };
                let unfolded = small.filter(fits).inspect(|nodes| spare_rows -= extra_rows(nodes));
                unfolded.unwrap_or_else(|| alone(Fate::Folded(size)))
            });
        }

        let mut nodes: Vec<Node> = subtrees.into_iter().rev().flatten().collect();
        nodes.iter_mut().for_each(|node| node.column -= hidden_levels);
        let rows = assign_rows(&mut nodes, columns);
        Self { nodes, hidden_levels, columns, rows }
    }
}

fn node(cell: Cell, digit: Digit, step: u64, column: usize, fate: Fate) -> Node {
    Node { cell, digit, step, fate, column, row: 0, parent_row: 0 }
}

fn is_in_force(search: &Stepper, branch: &Branch) -> bool {
    search
        .path()
        .get(usize::from(branch.depth))
        .is_some_and(|level| search.made_at(level) == branch.step)
}

/// The shallowest level from which the path fits across, and its failed branches fit down.
fn first_level(search: &Stepper) -> usize {
    let depth = search.path().len();
    let across = (depth + 2).saturating_sub(COLUMNS).next_multiple_of(SHIFT);
    let last = depth.saturating_sub(1);
    (across..last).find(|&level| rows_from(search, level) <= ROWS).unwrap_or(last)
}

/// The rows needed from this level on, with every failed branch folded.
fn rows_from(search: &Stepper, level: usize) -> usize {
    let is_later_sibling =
        |pair: &&[Branch]| pair[0].depth == pair[1].depth && usize::from(pair[0].depth) >= level;
    1 + search.branches().windows(2).filter(is_later_sibling).count()
}

/// A first child stays on its parent's row; any other node starts a new one.
fn extra_rows(nodes: &[Node]) -> usize {
    nodes.windows(2).filter(|pair| pair[1].column <= pair[0].column).count()
}

fn assign_rows(nodes: &mut [Node], columns: usize) -> usize {
    let mut latest_row_in = vec![0; columns + 1];
    let (mut row, mut previous_column) = (0, None);
    for node in nodes {
        row += usize::from(previous_column >= Some(node.column));
        (node.row, node.parent_row) = (row, latest_row_in[node.column]);
        latest_row_in[node.column + 1] = row;
        previous_column = Some(node.column);
    }
    row + 1
}

/// Every guess of a failed branch, by running it again.
fn retrace(scratch: &mut Stepper, branch: &Branch) -> Vec<Node> {
    let mut nodes = Vec::new();
    scratch.reenter(branch);
    while scratch.path().len() > branch.depth.into() {
        if let Step::Guess { cell, digit } = scratch.step() {
            nodes.push(node(cell, digit, scratch.number(), scratch.path().len() - 1, Fate::Failed));
        }
        if scratch.next_step().is_none() {
            break;
        }
    }
    nodes
}
