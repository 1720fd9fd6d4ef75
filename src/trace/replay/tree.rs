//! The search tree, as a window on the current path with the failed branches beside it.

use std::ops::Range;

use super::{Frame, Source};
use crate::board::{Cell, Digit, Shape};
use crate::trace::StepKind;
use crate::trace::search::Branch;

/// A 4×4's tree is drawn whole, whatever the room, until it has more guesses than this.
const LARGEST_WHOLE: u64 = 64;
/// A failed branch with more guesses than this is never retraced.
const LARGEST_UNFOLDED: u64 = 20;

/// How many nodes fit across, and how many down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub columns: usize,
    pub rows: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeState {
    InForce,
    Undone,
    /// Undone, and standing for a subtree of this many guesses, itself included.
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
    pub has_solution: bool,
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
    pub fn around(source: &impl Source, room: Room) -> Self {
        let frame = &source.frame();
        let is_whole = frame.grid().shape() == Shape::Four && frame.counts.guesses <= LARGEST_WHOLE;
        // At the end the deepest guesses are a bare line, and the failed work is near the root.
        let hidden_levels = if is_whole || frame.is_last { 0 } else { first_level(frame, room) };
        let columns = if is_whole { frame.grid().shape().cell_count() } else { room.columns };

        let levels = hidden_levels..hidden_levels + columns;
        let mut spare_rows = room.rows.saturating_sub(rows_within(frame, &levels));
        let mut guesses_after = frame.counts.guesses;
        let mut scratch = source.clone();
        // Latest first: those have first claim on the spare rows, and `revisit` only goes back.
        let mut subtrees: Vec<Vec<Node>> = Vec::new();
        for branch in frame.branches.iter().rev() {
            let size = guesses_after - branch.guesses_before;
            guesses_after = branch.guesses_before;
            if !levels.contains(&branch.depth.into()) {
                continue;
            }
            let alone = |state| {
                let Branch { cell, digit, step, depth, has_solution, .. } = *branch;
                vec![Node { state, has_solution, ..undone(cell, digit, step, depth.into()) }]
            };
            subtrees.push(if source.guess_step(branch.depth.into()) == Some(branch.step) {
                alone(NodeState::InForce)
            } else if is_whole {
                retrace(&mut scratch, branch)
            } else if size <= LARGEST_UNFOLDED
                && let nodes = retrace(&mut scratch, branch)
                && extra_rows(&nodes) <= spare_rows
                && nodes.iter().all(|node| levels.contains(&node.column))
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
        let columns = nodes.iter().map(|node| node.column + 1).fold(room.columns, usize::max);
        Self { nodes, hidden_levels, columns, rows }
    }
}

fn undone(cell: Cell, digit: Digit, step: u64, column: usize) -> Node {
    let state = NodeState::Undone;
    Node { cell, digit, step, state, has_solution: false, column, row: 0, parent_row: 0 }
}

/// The shallowest level from which the path fits across, and its failed branches fit down.
fn first_level(frame: &Frame, room: Room) -> usize {
    let depth = frame.calls.len();
    // The window moves several levels at a time, so that it does not slide at every guess.
    let shift = room.columns.div_ceil(3);
    let across = (depth + 2).saturating_sub(room.columns).next_multiple_of(shift);
    let last = depth.saturating_sub(1);
    let fits = |&level: &usize| rows_within(frame, &(level..level + room.columns)) <= room.rows;
    (across..last).find(fits).unwrap_or(last)
}

/// The rows needed for these levels, with every failed branch folded.
fn rows_within(frame: &Frame, levels: &Range<usize>) -> usize {
    let is_later_sibling =
        |pair: &&[Branch]| pair[0].depth == pair[1].depth && levels.contains(&pair[0].depth.into());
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
    let mut nodes: Vec<Node> = Vec::new();
    scratch.revisit(branch);
    while scratch.guess_step(branch.depth.into()) == Some(branch.step) {
        let step = scratch.step();
        let depth = step.depth() - 1;
        if scratch.guess_step(depth) == Some(step.number())
            && let (Some(cell), Some(digit)) = (step.cell(), step.digit())
        {
            nodes.push(undone(cell, digit, step.number(), depth));
        }
        if step.kind() == StepKind::Solved {
            for node in &mut nodes {
                node.has_solution |= scratch.guess_step(node.column) == Some(node.step);
            }
        }
        if !scratch.advance() {
            break;
        }
    }
    nodes
}
