//! The puzzles in the Examples menu. `docs/page.md` credits the published ones.

use super::{Paper, VARIANT_EXAMPLES};
use crate::board::{Grid, Shape};
use crate::format::read_text_form;
use crate::rules::Puzzle;
use crate::words::page::{Caption, examples as words};

pub struct Example {
    pub caption: Caption,
    /// In the text form.
    line: &'static str,
}

impl Example {
    pub fn grid(&self) -> Grid {
        *self.puzzle().clues()
    }

    pub fn puzzle(&self) -> Puzzle {
        read_text_form(self.line).unwrap_or(Grid::empty(Shape::Nine).into())
    }
}

pub const TEXTBOOK: Example = Example {
    caption: words::TEXTBOOK,
    line: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
};

pub const VERY_HARD: Example = Example {
    caption: words::VERY_HARD,
    line: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
};

pub const AGAINST_PLAIN: Example = Example {
    caption: words::AGAINST_PLAIN,
    line: "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
};

pub const SMALLEST: Example = Example { caption: words::SMALLEST, line: "......12.1....3." };

/// Only the tour shows it.
pub const SMALL_KILLER: Example = Example {
    caption: words::SMALLEST,
    line: ".Shape~4x4.Cage~5~R1C1~R2C1.Cage~6~R1C2~R1C3.Cage~5~R1C4~R2C4.Cage~7~R2C2~R3C2\
           .Cage~3~R2C3~R3C3.Cage~5~R3C1~R4C1.Cage~5~R3C4~R4C4.Cage~4~R4C2~R4C3",
};

pub const EXAMPLES: [Example; 10] = [
    TEXTBOOK,
    Example {
        caption: words::SHORT_SEARCH,
        line: ".32..9.4...5..12.7...74..85..8.569.16.......49.127.5..36..95...8.73..6...2.8..41.",
    },
    VERY_HARD,
    AGAINST_PLAIN,
    Example {
        caption: words::MISTYPED,
        line: "13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    },
    Example {
        caption: words::MISSING_CLUE,
        line: "53..7....6..195....98......8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    },
    SMALLEST,
    Example { caption: words::SIX, line: "5.....461...1.6...2.4.3....1.3..5..." },
    Example {
        caption: words::TWELVE,
        line: "B9.5A.64.7.....7.....AC.2.A4..9.....4.76.8..C..19...6A...2..3...C..1A6.7..6C4.7.\
               .8....5936...41.7B4...196C.A..9A8....12..7.32.CB4..95.B....6....",
    },
    Example {
        caption: words::SIXTEEN,
        line: "..5C3....BD4..8F.39E.2........1C..BD754..F..3EA.F62..D...3C.7B4.9...CB23..6.F.E7\
               7...GA.F..4.9C..3..65..EB.29.8G.2EDA1.84...75....D7..8.1....E35..8F.2C7.G..3A9.1\
               G..5F.3B.4E1....C163.4....72BG.8...B..57.2..C.9..2....C9A..B14.6D..F.1......2.7.\
               ......B24..G..D.",
    },
];

pub fn is_example(paper: &Paper) -> bool {
    if paper.is_plain() {
        return EXAMPLES.iter().any(|example| example.grid() == *paper.board());
    }
    !paper.has_entries()
        && VARIANT_EXAMPLES.iter().any(|example| example.puzzle() == *paper.puzzle())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{Verdict, solve};

    #[test]
    fn each_has_one_solution_unless_it_says_otherwise() {
        for example in EXAMPLES {
            let expected = match example.caption {
                words::MISTYPED => Verdict::None,
                words::MISSING_CLUE => Verdict::Multiple,
                _ => Verdict::Unique,
            };
            assert_eq!(example.grid().to_string(), example.line);
            assert_eq!(solve(&example.grid()).verdict(), expected, "{}", example.caption.title);
        }
    }
}
