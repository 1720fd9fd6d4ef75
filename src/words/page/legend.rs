//! Watch's legend: its marks, its views, and its words beside the textbook's.

pub const LEGEND: &str = "Legend";
pub const ON_THE_BOARD: &str = "On the board";
pub const CLUE: &str = "A clue: given by the puzzle";
pub const GUESS: &str = "A guess. The small number is the call that made it";
pub const LATEST: &str = "The latest guess";
pub const REJECTED: &str = "A digit that was tested, and rejected";
pub const CLASH: &str = "The digit that it clashes with";
pub const DEAD_END: &str = "A dead end: no digit is left for this cell";
pub const UNDONE: &str = "A guess that has just been undone";
pub const FORCED: &str = "A digit that was forced, with no guess";
pub const CANDIDATES: &str = "Candidates. The struck one has just gone";
pub const LEFTOVER: &str = "A digit that a faulty program has left behind after its guess failed.";
pub const MISSED: &str = "The digit that a faulty program should have here.";
pub const HEAT: &str = "Heat map: guessed in so many times";

pub const IN_THE_VIEWS: &str = "In the views";
pub const VIEWS: [(&str, &str); 6] = [
    ("r4c7", "Row 4, column 7."),
    (
        "Timeline",
        "The whole search, from left to right. Its height is the depth: how many guesses are in force. \
        A fall is backtracking, and the blue line is now. Drag it to go anywhere.",
    ),
    ("Code", "The tinted line has just run. Click a line's number to make Run pause there."),
    (
        "Call stack",
        "The running call is on top. Each one under it has made a guess, and waits to hear how it went.",
    ),
    (
        "Search tree",
        "The guesses near now. Blue ones are in force, grey ones were undone, and green ones lead to a \
        solution. +84 stands for 84 more, folded away.",
    ),
    (
        "Map",
        "Every guess of the whole search, in the same colours. A bar is as wide as the steps that its \
        guess lasted, and hangs under the guess that it was built on. Click to go there.",
    ),
];

pub const IN_TEXTBOOKS: &str = "In textbooks";
pub const TERMS: [(&str, &str); 8] = [
    ("Cell, digit", "Variable, value"),
    ("Candidates", "The variable's domain"),
    ("Rule, clash", "Constraint, violated constraint"),
    ("Guess, undo", "Assignment, backtrack"),
    ("Peers", "Neighbours in the constraint graph: cells that share a row, column or box"),
    ("Fewest candidates", "Minimum remaining values (MRV)"),
    ("Singles", "Constraint propagation"),
    ("Need, option", "Column and row of an exact cover matrix; Knuth's item and option"),
];
