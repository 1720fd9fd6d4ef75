//! Help: what each tab is for, and its keys.

use super::shell;

pub const CONTENTS: &str = "Tabs and keys";
pub const FOOTNOTE: &str = "r4c7 is row 4, column 7. Boxes are numbered in reading order. \
    Your work is saved in this browser and sent nowhere. Safari deletes it after a week without a \
    visit: Export can save a backup. Press ? for this help.";

pub struct Topic {
    pub title: &'static str,
    pub purpose: &'static str,
    /// Keys, and what they do. Keys that do the same are separated by commas.
    pub keys: &'static [(&'static str, &'static str)],
}

pub const SOLVE: Topic = Topic {
    title: shell::SOLVE,
    purpose: "Enter, paste or photograph a puzzle. Clew says whether it has one solution, and if not, which \
        clue may be wrong. Check my paper finds the mistakes among the digits that you wrote. \
        Blank board starts a killer, a jigsaw or another variant.",
    keys: &[
        ("1–9, A–G", "Enter a clue and move on"),
        ("0, ., Space", "Leave a blank and move on"),
        ("Arrows, Home, End", "Move"),
        ("Backspace, Delete", "Empty a cell"),
        ("X", "Turn a clue into a digit of your own, or back"),
        ("Enter", "Show or hide the answer"),
        ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
        ("Ctrl+V", "Paste a puzzle, as text or as a picture"),
        ("Enter", "In a picture's review: this cell is right, go to the next mark"),
        ("Shift+Arrows", "With a tool for rules: draw a cage, a region, a line or a mark"),
        ("Space", "With such a tool: tap the cell"),
        ("Enter, Delete, Esc", "Go on to the next rule, remove this one, go back to digits"),
    ],
};

pub const WATCH: Topic = Topic {
    title: shell::WATCH,
    purpose: "Follow backtracking guess by guess, forwards and backwards. Tour walks through it \
        for a newcomer. Your program runs a solver that you wrote, and finds its bug.",
    keys: &[
        ("Space", "Run or pause"),
        ("Shift+Space", "Run backwards"),
        ("Right, Left", "One step on, one back"),
        ("PageDown, PageUp", "The same, while presenting"),
        ("L", "Step line by line, or not"),
        ("O, F10", "Step over a recursive call"),
        ("U, Shift+F11", "Step out of this call"),
        ("Home, End", "Go to the start, the end"),
        ("Shift+Arrows", "Choose a cell"),
        ("K, X, V, T", "Breakpoint on this line, cell, depth, kind of step"),
        ("N, F8", "Run to the next breakpoint"),
        ("Shift+K", "Clear the breakpoints"),
        ("+, −", "Zoom the map"),
        ("Z", "Fill the screen with a view"),
        ("P, Esc", "Present, stop presenting"),
        ("Up, Down, Enter", "In the tree: choose a node, go there"),
        ("1–9, 0", "In Predict: a digit, a dead end"),
        ("Ctrl+Enter", "In the editor: run your program"),
        ("Esc then Tab", "Leave the editor"),
    ],
};

pub const PLAY: Topic = Topic {
    title: shell::PLAY,
    purpose: "Solve it yourself. Hint shows where to look, then why, then makes the move. The name of a hint leads to its lesson. A cell \
        sees those in its row, column and box. Follow a chain along its arrows: ringed notes \
        are taken as false, and filled ones are then true.",
    keys: &[
        ("1–9, A–G", "Enter a digit, or take it out"),
        ("Shift+digit", "Write a note"),
        ("Space", "Switch between digits and notes"),
        ("Z, X, V, S", "With More marks: digits, corner notes, colours, highlight"),
        ("Arrows", "Move; with Shift, select more"),
        ("Backspace, Delete", "Erase"),
        ("Enter", "Hint, a stage at a time"),
        ("Esc", "Put a hint or the selection away"),
        ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
        ("Space, Enter", "In a lesson: mark a cell, check or go on"),
    ],
};
