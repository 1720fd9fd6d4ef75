//! Entering the rules of a variant in the Solve tab.
//!
//! A tool draws one kind of rule. Pointer and keyboard come down to the same two gestures: a tap on a cell,
//! and a stroke across cells. Each changes the document at once, so there is nothing to confirm.

mod areas;
mod edit;
mod gesture;
mod lines;
mod margin;
mod marks;
mod numbers;
mod progress;
mod regions;
mod starter;
#[cfg(test)]
mod tests;

use super::effect::Effect;
use super::{DocumentAction, Paper};
use crate::board::{Cell, CellSet, Digit};
use crate::rules::{Constraint, Puzzle, RuleKind};
use crate::words::page::{Sentence, rule_editor as words};
use edit::Edit;
pub use gesture::Gesture;
pub use margin::MarginSpot;
pub use starter::Starter;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleEditor {
    /// With none, keys and taps enter digits.
    pub tool: Option<RuleKind>,
    /// The tool that was put down last.
    previous_tool: Option<RuleKind>,
    /// Whether a new cage may lie over others.
    pub may_overlap: bool,
    cursor: Cell,
    /// The cursor of a tool that writes outside the board.
    margin_cursor: MarginSpot,
    /// The cells that the pointer has crossed since it went down.
    drag: Vec<Cell>,
    work: Work,
    /// What the last action did.
    said: Option<Sentence>,
}

/// What the next tap or figure applies to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Work {
    /// A constraint, by its place in the rules.
    chosen: Option<usize>,
    /// A constraint that lacks its number, and so is not among the rules yet.
    draft: Option<Constraint>,
    /// The first cell of a line or a mark, the area to be cloned, or the region that is being painted.
    begun: CellSet,
    /// The figures of the number that is being typed.
    figures: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleAction {
    /// No tool goes back to entering digits.
    Take(Option<RuleKind>),
    /// Turns a rule for the whole board on or off.
    Switch(RuleKind),
    RemoveAll(RuleKind),
    ToggleOverlap,
    /// Drops the rule text and the drawings that came with the puzzle.
    ForgetUnread,

    /// With how far below and right of the cell's middle it is, in hundredths of a cell.
    Tap {
        cell: Cell,
        down: isize,
        right: isize,
    },
    TapMargin(MarginSpot),
    Drag {
        from: Cell,
        to: Cell,
    },
    EndDrag,
    CancelDrag,

    Move {
        down: isize,
        right: isize,
    },
    /// A stroke from the cursor.
    Extend {
        down: isize,
        right: isize,
    },
    /// A tap at the cursor.
    Press,
    Figure(u8),
    /// For a quadruple.
    Digit(Digit),
    Backspace,
    Remove,
    /// Ends the work on one cage or line.
    Next,
}

/// The board with what is under way drawn on it.
pub struct Preview {
    pub puzzle: Puzzle,
    pub chosen: CellSet,
    /// The cells that a killer has no cage for, or a jigsaw no region.
    pub uncovered: CellSet,
}

impl RuleEditor {
    /// A killer or a jigsaw that was left half entered opens with its tool.
    pub fn new(paper: &Paper) -> Self {
        Self {
            tool: progress::tool_to_go_on_with(paper.puzzle()),
            previous_tool: None,
            may_overlap: false,
            cursor: Cell::FIRST,
            margin_cursor: MarginSpot::FIRST,
            drag: Vec::new(),
            work: Work::default(),
            said: None,
        }
    }

    pub fn gesture(&self) -> Option<Gesture> {
        self.tool.map(Gesture::of)
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.gesture().filter(|&gesture| gesture != Gesture::Margin).map(|_| self.cursor)
    }

    pub fn margin_cursor(&self) -> Option<MarginSpot> {
        (self.gesture() == Some(Gesture::Margin)).then_some(self.margin_cursor)
    }

    /// The tool to offer beside the digits.
    pub fn tool_at_hand(&self, puzzle: &Puzzle) -> Option<RuleKind> {
        let mut kinds = puzzle.rules().kinds(puzzle.shape());
        kinds.retain(|kind| kind.whole_board().is_none());
        let previous = self.previous_tool.filter(|tool| kinds.contains(tool));
        self.tool.or(previous).or(kinds.first().copied())
    }

    pub fn can_remove(&self) -> bool {
        self.work != Work::default()
    }

    /// What the last action did, or else how the tool is used.
    pub fn advice(&self) -> Option<Sentence> {
        let tool = self.tool?;
        Some(self.said.clone().unwrap_or_else(|| words::how_to_enter(tool)))
    }

    pub fn preview(&self, paper: &Paper) -> Preview {
        let mut editor = self.clone();
        let mut puzzle = paper.puzzle().clone();
        let mut chosen = CellSet::EMPTY;
        if let Some(mut edit) = Edit::new(&mut editor, paper) {
            edit.end_drag();
            edit.write_figures();
            chosen = edit.chosen_cells();
            puzzle = edit.finish().unwrap_or(puzzle);
        }
        Preview { uncovered: progress::uncovered(self.tool, &puzzle), puzzle, chosen }
    }

    pub(super) fn apply(&mut self, action: RuleAction, paper: &Paper) -> Vec<Effect> {
        let puzzle = paper.puzzle();
        let edited = match action {
            RuleAction::Take(tool) => {
                self.put_down();
                self.previous_tool = self.tool;
                self.tool = tool;
                starter::ready_for(tool, puzzle)
            }
            RuleAction::Switch(kind) => {
                self.put_down();
                starter::switched(kind, puzzle)
            }
            RuleAction::RemoveAll(kind) => {
                self.put_down();
                self.tool.take_if(|tool| *tool == kind);
                starter::without(kind, puzzle)
            }
            RuleAction::ToggleOverlap => {
                self.put_down();
                self.may_overlap = !self.may_overlap;
                None
            }
            RuleAction::ForgetUnread => Some(puzzle.with_unread(None)),
            _ => Edit::new(self, paper).and_then(|mut edit| {
                edit.apply(action);
                edit.finish()
            }),
        };
        let changed = edited.filter(|edited| edited != puzzle);
        Vec::from_iter(changed.map(|edited| DocumentAction::Edit(paper.with_puzzle(edited)).into()))
    }

    /// Follows a change to the document.
    pub(super) fn follow(&mut self, change: &DocumentAction, before: &Paper, after: &Paper) {
        match change {
            DocumentAction::Edit(_) => {}
            DocumentAction::Replace(_) => *self = Self::new(after),
            _ if before.clues().shape() != after.clues().shape() => *self = Self::new(after),
            _ if before == after => {}
            DocumentAction::Undo | DocumentAction::Redo => {
                self.put_down();
                let is_undo = *change == DocumentAction::Undo;
                self.said = Some(words::stepped(is_undo, before.puzzle(), after.puzzle()));
            }
        }
    }

    fn put_down(&mut self) {
        self.drag.clear();
        self.work = Work::default();
        self.said = None;
    }
}
