//! Watch's panes: their names, the tree, the map, the queue and the matrix.

use super::grouped;
use super::lines::{need, option};
use super::numbers::rounded;
use crate::board::{Candidate, HouseKind};
use crate::trace::listing::Language;
use crate::trace::replay::{Block, Node, NodeState};
use crate::trace::{Arc, Need};
use crate::words::counted;

pub const VIEW: &str = "View";
pub const CODE: &str = "Code";
pub const CALL_STACK: &str = "Call stack";
pub const SEARCH_TREE: &str = "Search tree";
pub const MAP: &str = "Map";
pub const QUEUE: &str = "Queue";
pub const MATRIX: &str = "Matrix";
pub const OUTPUT: &str = "Output";
pub const GIVE_SCREEN_BACK: &str = "Show all the views again";

pub fn enlarge(pane: &str) -> String {
    format!("Fill the screen with: {pane}")
}

pub const LANGUAGE: &str = "Language";
pub const COPY_PROGRAM: &str = "Copy program";

pub fn language(language: Language) -> &'static str {
    match language {
        Language::Pseudocode => "Pseudocode",
        Language::Python => "Python",
        Language::Java => "Java",
        Language::Cpp => "C++",
        Language::JavaScript => "JavaScript",
        Language::Rust => "Rust",
    }
}

// The tree.

pub const ABOUT_THE_TREE: &str = "The guesses in force, and the branches that failed";
pub const NO_TREE: &str = "This search makes no guess, so it has no tree.";
pub const NO_NODE_YET: &str = "Each guess will add a node here.";

pub fn tree_note(first_level: usize, levels: usize, depth: usize, overflows: bool) -> String {
    if first_level == 0 && depth <= levels {
        if overflows { "Scroll to see it all" } else { "Choose a node to go there" }.into()
    } else {
        format!(
            "Depths {} to {} of {depth}. The map has them all",
            first_level + 1,
            depth.min(first_level + levels)
        )
    }
}

pub fn node(node: &Node, is_dead_end: bool) -> String {
    let ended = if node.has_solution { "led to a solution" } else { "failed" };
    let state = match node.state {
        NodeState::InForce if is_dead_end => "a dead end".into(),
        NodeState::InForce => "in force".into(),
        NodeState::Undone => ended.into(),
        NodeState::Folded(size) => format!("{ended} after {}", counted(size, "guess", "guesses")),
    };
    format!("{} = {} at step {}: {state}", node.cell, node.digit, grouped(node.step))
}

pub fn folded_away(guesses: u64) -> String {
    format!("+{}", rounded(guesses))
}

// The map.

pub const ZOOM_IN: &str = "Zoom in";
pub const ZOOM_OUT: &str = "Zoom out";
pub const WHOLE: &str = "Whole";
pub const MAP_HIDDEN: &str =
    "The map would give the answers away, so it waits until Predict is off.";

pub fn map_note(first: u64, last: u64, first_level: usize) -> String {
    let depth =
        if first_level > 0 { format!(", from depth {}", first_level + 1) } else { String::new() };
    format!("Steps {} to {}{depth}", grouped(first), grouped(last))
}

pub fn about_the_map(note: &str) -> String {
    format!("Map of the search. {note}. The timeline goes to any step of it.")
}

pub fn short_guess(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell}={digit}")
}

pub fn block(block: &Block) -> String {
    format!("{}, guessed at step {}", option(block.guess), grouped(block.steps.start))
}

// The queue.

pub const ABOUT_THE_QUEUE: &str =
    "An arc a → b checks a's domain against b's. Tinted ones would prune.";
pub const QUEUE_IS_EMPTY: &str = "The queue is empty.";

pub fn queue_note(length: usize) -> String {
    format!("{} in the queue, front first", counted(length as u64, "arc", "arcs"))
}

pub fn arc(Arc { from, to }: Arc) -> String {
    format!("{from} → {to}")
}

pub fn idle_arcs(count: usize) -> String {
    format!("{} nothing", counted(count as u64, "arc that prunes", "arcs that prune"))
}

pub fn more_arcs(count: usize) -> String {
    format!("{} more", grouped(count as u64))
}

// The matrix.

pub const COLUMN_GROUPS: [[&str; 2]; 4] = [
    ["a digit for", "each cell"],
    ["each digit", "in each row"],
    ["each digit", "in each column"],
    ["each digit", "in each box"],
];
pub const OPTIONS: &str = "options";

pub fn matrix_note(side: usize, columns: usize, rows_shown: usize, columns_shown: usize) -> String {
    let rows = (side * side * side) as u64;
    let columns = columns as u64;
    if rows_shown as u64 == rows {
        format!("{rows} options × {columns} needs. Faint ones are gone")
    } else {
        format!(
            "{rows_shown} of {} options × {columns_shown} of {} needs",
            grouped(rows),
            grouped(columns)
        )
    }
}

pub fn about_the_matrix(working_on: Option<Need>, options: &[Candidate]) -> String {
    let Some(working_on) = working_on else {
        return "Exact cover matrix. Every need is met.".into();
    };
    let options = Vec::from_iter(options.iter().copied().map(option)).join(", ");
    let options = if options.is_empty() { "none" } else { &options };
    format!("Exact cover matrix. The need is {}. Its options: {options}.", need(working_on))
}

/// A column's heading, on two lines.
pub fn column(need: Need) -> [String; 2] {
    match need {
        Need::Cell(cell) => [format!("r{}", cell.row() + 1), format!("c{}", cell.column() + 1)],
        Need::Place(digit, house) => {
            let kind = match house.kind() {
                HouseKind::Row => "row",
                HouseKind::Column => "col",
                HouseKind::Box => "box",
                HouseKind::Region => "reg",
                HouseKind::Diagonal => "dia",
                HouseKind::Window => "win",
                HouseKind::ExtraRegion => "ext",
                HouseKind::DisjointGroup => "grp",
            };
            [format!("{digit} in"), format!("{kind}{}", house.index() + 1)]
        }
    }
}
