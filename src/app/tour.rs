//! The guided tour of Watch. Each stop is a link and a paragraph.

use super::examples::{AGAINST_PLAIN, Example, SMALLEST, TEXTBOOK, VERY_HARD};
use super::{Link, Mode};
use crate::trace::Strategy;

pub struct Stop {
    pub title: &'static str,
    pub paragraph: &'static str,
    example: Example,
    strategy: Strategy,
    step: u64,
}

impl Stop {
    /// The link to the stop with this number, from 1.
    pub fn link(&self, number: usize) -> Link {
        let Self { strategy, step, .. } = *self;
        Link {
            puzzle: self.example.grid().into(),
            mode: Mode::Watch,
            strategy,
            step,
            tour: Some(number),
        }
    }
}

pub const TOUR: [Stop; 8] = [
    Stop {
        title: "Guess, and go on",
        paragraph: "The search puts the first digit that fits in the first empty cell, then calls itself on \
                    the board that is left. Press Step a few times: each guess adds a line to the call stack.",
        example: SMALLEST,
        strategy: Strategy::Plain,
        step: 1,
    },
    Stop {
        title: "A dead end",
        paragraph: "No digit fits the marked cell, so some earlier guess was wrong. This call returns false. \
                    Press Step: its caller takes its own guess back and tries the next digit.",
        example: SMALLEST,
        strategy: Strategy::Plain,
        step: 24,
    },
    Stop {
        title: "The whole tree",
        paragraph: "In the search tree, every guess is a node, and grey branches failed. The call stack only \
                    ever held one path through them. Click any node to go back to that guess.",
        example: SMALLEST,
        strategy: Strategy::Plain,
        step: 70,
    },
    Stop {
        title: "A real puzzle",
        paragraph: "The same few lines solve a 9×9, in 4,208 guesses. The timeline shows the depth rising \
                    and falling back. Switch on the heat map and drag along it to see where the work goes.",
        example: TEXTBOOK,
        strategy: Strategy::Plain,
        step: 20_000,
    },
    Stop {
        title: "Look ahead",
        paragraph: "The small digits are candidates. When a guess leaves any cell with none, the search turns \
                    back at once, before it reaches that cell. This cuts 4,208 guesses to 516.",
        example: TEXTBOOK,
        strategy: Strategy::Forward,
        step: 74,
    },
    Stop {
        title: "Choose well",
        paragraph: "Nothing says that cells must be filled in order. This puzzle always has a cell with one \
                    candidate, so going there first solves it in 51 guesses, with none undone. Press Run.",
        example: TEXTBOOK,
        strategy: Strategy::Fewest,
        step: 3,
    },
    Stop {
        title: "Reason first",
        paragraph: "Grey digits were forced, not guessed, and an undo takes them back with their guess. Even \
                    this famously hard puzzle needs only 172 guesses, where Plain needs 49,558.",
        example: VERY_HARD,
        strategy: Strategy::Singles,
        step: 15,
    },
    Stop {
        title: "The worst case",
        paragraph: "This top row is 987654321, the last that Plain tries, so it takes 760,928,102 steps. \
                    Singles needs no guess at all. Drag the timeline, then press Race all.",
        example: AGAINST_PLAIN,
        strategy: Strategy::Plain,
        step: 1_000_000,
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::Search;

    #[test]
    fn each_stop_opens_on_the_kind_of_step_that_its_paragraph_describes() {
        for (number, kind) in [
            (1, "guess"),
            (2, "dead-end"),
            (3, "solved"),
            (5, "dead-end"),
            (6, "guess"),
            (7, "forced"),
        ] {
            let link = TOUR[number - 1].link(number);
            let mut search = Search::new(&link.puzzle.grid, link.strategy).unwrap();
            search.skip_to(link.step);
            assert_eq!(
                (search.counts().steps, search.last_step().kind().to_string()),
                (link.step, kind.into()),
                "stop {number}"
            );
        }
    }
}
