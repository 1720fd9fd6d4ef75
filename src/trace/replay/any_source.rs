//! Either kind of source, so that Watch's playback is compiled once.

use super::{Frame, Line, Recording, Source};
use crate::board::Cell;
use crate::trace::search::Branch;
use crate::trace::{Counts, Search, Step};

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum AnySource {
    BuiltIn(Search),
    Recorded(Recording),
}

/// Calls the same method on whichever it is.
macro_rules! either {
    ($source:expr, $method:ident($($argument:expr),*)) => {
        match $source {
            AnySource::BuiltIn(search) => Source::$method(search, $($argument),*),
            AnySource::Recorded(recording) => Source::$method(recording, $($argument),*),
        }
    };
}

impl Source for AnySource {
    fn advance_to(&mut self, number: u64) -> usize {
        either!(self, advance_to(number))
    }

    fn frame(&self) -> Frame {
        either!(self, frame())
    }

    fn step(&self) -> Step {
        either!(self, step())
    }

    fn lines(&self) -> Vec<Line> {
        either!(self, lines())
    }

    fn counts(&self) -> Counts {
        either!(self, counts())
    }

    fn solutions(&self) -> u64 {
        either!(self, solutions())
    }

    fn branches(&self) -> &[Branch] {
        either!(self, branches())
    }

    fn is_finished(&self) -> bool {
        either!(self, is_finished())
    }

    fn guess_step(&self, depth: usize) -> Option<u64> {
        either!(self, guess_step(depth))
    }

    fn changes_in(&self, cell: Cell) -> u64 {
        either!(self, changes_in(cell))
    }

    fn revisit(&mut self, branch: &Branch) {
        either!(self, revisit(branch));
    }
}
