//! The guided tour of Watch.

use super::Caption;

pub const TOUR: &str = "Tour";
pub const TITLE: &str = "A tour of backtracking";
pub const INTRODUCTION: &str =
    "From a 4×4 to the worst case. Each stop is a link, which you can give to a class.";
pub const PREVIOUS: &str = "Previous";
pub const NEXT: &str = "Next";
pub const END: &str = "End the tour";

pub fn heading(number: usize, stops: usize, title: &str) -> String {
    format!("{number} of {stops}: {title}")
}

pub const GUESS: Caption = Caption {
    title: "Guess, and go on",
    text: "The search puts the first digit that fits in the first empty cell, then calls itself on \
        the board that is left. Press Step a few times: each guess adds a line to the call stack.",
};

pub const DEAD_END: Caption = Caption {
    title: "A dead end",
    text: "No digit fits the marked cell, so some earlier guess was wrong. This call returns false. \
        Press Step: its caller takes its own guess back and tries the next digit.",
};

pub const WHOLE_TREE: Caption = Caption {
    title: "The whole tree",
    text: "In the search tree, every guess is a node, and grey branches failed. The call stack only \
        ever held one path through them. Click any node to go back to that guess.",
};

pub const REAL_PUZZLE: Caption = Caption {
    title: "A real puzzle",
    text: "The same few lines solve a 9×9, in 4,208 guesses. The timeline shows the depth rising \
        and falling back. Switch on the heat map and drag along it to see where the work goes.",
};

pub const LOOK_AHEAD: Caption = Caption {
    title: "Look ahead",
    text: "The small digits are candidates. When a guess leaves any cell with none, the search turns \
        back at once, before it reaches that cell. This cuts 4,208 guesses to 516.",
};

pub const CHOOSE_WELL: Caption = Caption {
    title: "Choose well",
    text: "Nothing says that cells must be filled in order. This puzzle always has a cell with one \
        candidate, so going there first solves it in 51 guesses, with none undone. Press Run.",
};

pub const REASON_FIRST: Caption = Caption {
    title: "Reason first",
    text: "Grey digits were forced, not guessed, and an undo takes them back with their guess. Even \
        this famously hard puzzle needs only 172 guesses, where Plain needs 49,558.",
};

pub const WORST_CASE: Caption = Caption {
    title: "The worst case",
    text: "This top row is 987654321, the last that Plain tries, so it takes 760,928,102 steps. \
        Singles needs no guess at all. Drag the timeline, then press Race all.",
};
