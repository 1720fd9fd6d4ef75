//! The search tree, as a window on the current path with the failed branches beside it.

use super::{Frame, Source};
use crate::board::{Cell, Digit, Shape};
use crate::trace::Event;
use crate::trace::search::Branch;

/// The most that is drawn, except on a 4×4, whose whole tree always is.
const COLUMNS: usize = 13;
const ROWS: usize = 10;
/// A failed branch with more guesses than this is never retraced.
const LARGEST_UNFOLDED: u64 = 20;
/// The window moves this many levels at a time, so that it does not slide at every guess.
const SHIFT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeState {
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
    pub state: NodeState,
    pub column: usize,
    pub row: usize,
    /// The parent is in the column before.
    pub parent_row: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Tree {
    /// In the order in which they were guessed.
    pub nodes: Vec<Node>,
    /// The levels of the path that are to the left of the window.
    pub hidden_levels: usize,
    pub columns: usize,
    pub rows: usize,
}

impl Tree {
    pub fn around(source: &impl Source) -> Self {
        let frame = &source.frame();
        let is_whole = frame.grid().shape() == Shape::Four;
        let hidden_levels = if is_whole { 0 } else { first_level(frame) };
        let deepest_possible = frame.calls.len() + frame.grid().empty_cells().len();
        let columns = if is_whole { deepest_possible.max(COLUMNS) } else { COLUMNS };

        let shown = frame.branches.iter().filter(|branch| hidden_levels <= branch.depth.into());
        let mut spare_rows = ROWS.saturating_sub(rows_from(frame, hidden_levels));
        let mut guesses_after = frame.counts.guesses;
        let mut scratch = source.clone();
        // Latest first: those have first claim on the spare rows, and `revisit` only goes back.
        let mut subtrees: Vec<Vec<Node>> = Vec::new();
        for branch in shown.rev() {
            let size = guesses_after - branch.guesses_before;
            guesses_after = branch.guesses_before;
            let alone = |state| {
                vec![node(branch.cell, branch.digit, branch.step, branch.depth.into(), state)]
            };
            subtrees.push(if source.guess_step(branch.depth.into()) == Some(branch.step) {
                alone(NodeState::InForce)
            } else if is_whole {
                retrace(&mut scratch, branch)
            } else if size <= LARGEST_UNFOLDED
                && let nodes = retrace(&mut scratch, branch)
                && extra_rows(&nodes) <= spare_rows
                && nodes.iter().all(|node| node.column < hidden_levels + columns)
            {
                spare_rows -= extra_rows(&nodes);
                nodes
            } else {
                alone(NodeState::Folded(size))
            });
        }

        let mut nodes: Vec<Node> = subtrees.into_iter().rev().flatten().collect();
        for node in &mut nodes {
            node.column -= hidden_levels;
        }
        let rows = assign_rows(&mut nodes, columns);
        Self { nodes, hidden_levels, columns, rows }
    }
}

fn node(cell: Cell, digit: Digit, step: u64, column: usize, state: NodeState) -> Node {
    Node { cell, digit, step, state, column, row: 0, parent_row: 0 }
}

/// The shallowest level from which the path fits across, and its failed branches fit down.
fn first_level(frame: &Frame) -> usize {
    let depth = frame.calls.len();
    let across = (depth + 2).saturating_sub(COLUMNS).next_multiple_of(SHIFT);
    let last = depth.saturating_sub(1);
    (across..last).find(|&level| rows_from(frame, level) <= ROWS).unwrap_or(last)
}

/// The rows needed from this level on, with every failed branch folded.
fn rows_from(frame: &Frame, level: usize) -> usize {
    let is_later_sibling =
        |pair: &&[Branch]| pair[0].depth == pair[1].depth && usize::from(pair[0].depth) >= level;
    1 + frame.branches.windows(2).filter(is_later_sibling).count()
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
fn retrace(scratch: &mut impl Source, branch: &Branch) -> Vec<Node> {
    let mut nodes = Vec::new();
    scratch.revisit(branch);
    while scratch.guess_step(branch.depth.into()).is_some() {
        let step = scratch.step();
        if let Event::Guess { cell, digit, .. } = step.event {
            nodes.push(node(cell, digit, step.number(), step.depth() - 1, NodeState::Failed));
        }
        if !scratch.advance() {
            break;
        }
    }
    nodes
}
