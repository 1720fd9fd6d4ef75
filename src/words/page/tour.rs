//! The welcome to Watch, and its guided tour.

use super::Caption;

pub const WELCOME: Caption = Caption {
    title: "What is backtracking?",
    text: "Backtracking fills one cell with a guess that fits, then solves the rest in the same way. \
        When it gets stuck, it takes back its latest guess and tries another.",
};
pub const TAKE_THE_TOUR: &str = "Take the tour";
pub const NOT_NOW: &str = "Not now";

pub const TOUR: &str = "Tour";
pub const TITLE: &str = "A tour of backtracking";
pub const INTRODUCTION: &str = "The first seven stops explain recursion on a 4×4, the next seven make \
    the search smarter, and the last meets a killer. Each stop is a link, which you can give to a class.";
pub const PREVIOUS: &str = "Previous";
pub const NEXT: &str = "Next";
pub const END: &str = "End the tour";

pub fn heading(number: usize, stops: usize, title: &str) -> String {
    format!("{number} of {stops}: {title}")
}

pub const GUESS: Caption = Caption {
    title: "Guess, and go on",
    text: "Here each row, column and bold box needs 1 to 4, once each. The function solve has one small \
        job: put a digit that fits in the first empty cell. It has put 1 in row 1, column 1 (r1c1). \
        That fits for now, but it is only a guess. Press Step a few times, then Next.",
};

pub const CALL: Caption = Caption {
    title: "A function that calls itself",
    text: "Each run of solve is a call. To fill the rest, call 1 starts another, and waits to hear True \
        (solved) or False (stuck). That is recursion. Press Step, which now goes a line at a time. \
        All calls share one board, but each has its own cell; the corner shows its number.",
};

pub const DEAD_END: Caption = Caption {
    title: "A dead end",
    text: "Later, call 8 finds that no digit fits r3c3: its row, column and box hold them all. So an \
        earlier guess is wrong. It cannot change those, as each belongs to the call that made it. It \
        can only return False, which ends it and wakes the call under it.",
};

pub const UNDO: Caption = Caption {
    title: "Undo, and try the next",
    text: "Call 7 goes on from the very line where it waited. It got False, so the if is not met: 2 in \
        r3c1 leads nowhere. Press Step twice. The next line undoes that guess, or it would spoil the \
        shared board, and then the loop tries another digit. That is backtracking.",
};

pub const FURTHER_BACK: Caption = Caption {
    title: "Further back",
    text: "This call 8 found a digit, but it led nowhere. With none left, it returns False too. Press \
        Step five times and watch the stack shrink: three guesses are undone, one by each call, \
        until call 5, which made the real mistake, has another digit to try.",
};

pub const TRUE_RETURNS: Caption = Caption {
    title: "True goes back",
    text: "No cell is empty, so this call returns True, with 12 calls still waiting. Press Step again \
        and again: each gets True, keeps its guess, and returns True in its turn. Nothing is undone, so \
        the solution stays on the board.",
};

pub const WHOLE_TREE: Caption = Caption {
    title: "The whole tree",
    text: "The search tree has a node for each of the 18 guesses, to the right of the guess that it was \
        built on. The green ones were kept, and the 6 grey ones undone. Choose a node to go back to \
        that guess, then Run to see the tree grow. That is all of the basics.",
};

pub const REAL_PUZZLE: Caption = Caption {
    title: "A real puzzle",
    text: "The same few lines solve a 9×9, in 4,208 guesses. On the map each guess is a bar, as wide as \
        the steps that it lasted: blue if in force now, green if kept, grey if undone. Early \
        mistakes are the costly ones. Choose any spot to go there.",
};

pub const LOOK_AHEAD: Caption = Caption {
    title: "Look ahead",
    text: "The other stops make the search smarter. An empty cell's small grey digits are its \
        candidates: those that still fit. When a guess leaves any cell with none, however far off, \
        Forward checking turns back at once. This cuts 4,208 guesses to 516.",
};

pub const CHOOSE_WELL: Caption = Caption {
    title: "Choose well",
    text: "Cells need not be filled in order. Taking the one with fewest candidates is called MRV, for \
        minimum remaining values. This puzzle always has a cell with just one, so every guess is \
        safe: it takes 51 guesses, with none undone. Press Run.",
};

pub const REASON_FIRST: Caption = Caption {
    title: "Reason first",
    text: "Singles does not spend a call on a safe guess. It fills in every such digit first, slanted, \
        and an undo takes them back with their guess. Even this famously hard puzzle needs only 172 \
        guesses, where Plain needs 49,558.",
};

pub const ARC_CONSISTENCY: Caption = Caption {
    title: "Arc consistency",
    text: "For an AI course. Each cell starts with every digit: its domain. An arc is a rule, or \
        constraint, that two cells differ. The method AC-3 works through a queue of arcs, and prunes \
        (strikes out) a digit that the other cell must have. Press Step: this needs no guess.",
};

pub const EXACT_COVER: Caption = Caption {
    title: "Exact cover",
    text: "For an algorithms course. The table has a line for each of the 64 options (a digit in a \
        cell), with a mark under each need that it meets, such as a 1 in box 2. Algorithm X picks \
        options until each need is met once. A pick (blue) rules others out (red). Press Step.",
};

pub const WORST_CASE: Caption = Caption {
    title: "The worst case",
    text: "This puzzle was built against Plain: its solution's top row is 987654321, the last that \
        Plain tries, so it takes 760,928,102 steps. Singles needs no guess at all. Press Race to run \
        all six strategies, and compare their maps.",
};

pub const KILLER: Caption = Caption {
    title: "A killer",
    text: "A killer has no clues: each dashed cage adds up to its sum. The search is the very same, with \
        one more test, for a broken rule. 3 in r1c3 clashes with nothing, but would give its cage 5, \
        not 6. Backtracking solves whatever you can test. Press Run: this takes 18 guesses.",
};
