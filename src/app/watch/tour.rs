//! The guided tour of Watch. Each stop is a link and a paragraph.

use crate::app::examples::{AGAINST_PLAIN, Example, SMALLEST, TEXTBOOK, VERY_HARD};
use crate::app::{Link, Tab};
use crate::trace::Strategy;
use crate::words::page::{Caption, tour as words};

pub struct Stop {
    pub caption: Caption,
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
            tab: Tab::Watch,
            strategy,
            step,
            tour: Some(number),
        }
    }
}

pub const TOUR: [Stop; 8] = [
    Stop { caption: words::GUESS, example: SMALLEST, strategy: Strategy::Plain, step: 1 },
    Stop { caption: words::DEAD_END, example: SMALLEST, strategy: Strategy::Plain, step: 24 },
    Stop { caption: words::WHOLE_TREE, example: SMALLEST, strategy: Strategy::Plain, step: 70 },
    Stop {
        caption: words::REAL_PUZZLE,
        example: TEXTBOOK,
        strategy: Strategy::Plain,
        step: 20_000,
    },
    Stop { caption: words::LOOK_AHEAD, example: TEXTBOOK, strategy: Strategy::Forward, step: 74 },
    Stop { caption: words::CHOOSE_WELL, example: TEXTBOOK, strategy: Strategy::Fewest, step: 3 },
    Stop {
        caption: words::REASON_FIRST,
        example: VERY_HARD,
        strategy: Strategy::Singles,
        step: 15,
    },
    Stop {
        caption: words::WORST_CASE,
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
