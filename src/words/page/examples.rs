//! What the Examples menu says of each puzzle.

use super::Caption;

pub const TEXTBOOK: Caption = Caption {
    title: "The textbook puzzle",
    text: "Easy by hand, yet plain backtracking needs 4,208 guesses.",
};

pub const VERY_HARD: Caption = Caption {
    title: "Very hard",
    text: "Arto Inkala's 2012 puzzle, made to defeat human solvers.",
};

pub const AGAINST_PLAIN: Caption = Caption {
    title: "Built against plain search",
    text: "Its top row is 987654321, the last that plain search tries.",
};

pub const SMALLEST: Caption =
    Caption { title: "4×4", text: "The smallest board, with a search that has to turn back." };

pub const SHORT_SEARCH: Caption = Caption {
    title: "A short search",
    text: "55 guesses and 10 undos: brief enough to watch to the end.",
};

pub const MISTYPED: Caption = Caption {
    title: "A mistyped clue",
    text: "No two clues clash, and still there is no solution.",
};

pub const MISSING_CLUE: Caption =
    Caption { title: "A missing clue", text: "One clue short, so more than one solution fits." };

pub const SIX: Caption = Caption { title: "6×6", text: "Boxes two cells high and three wide." };

pub const TWELVE: Caption =
    Caption { title: "12×12", text: "Boxes three high and four wide; A, B and C follow 9." };

pub const SIXTEEN: Caption =
    Caption { title: "16×16", text: "The largest board, with digits 1 to 9 and A to G." };
