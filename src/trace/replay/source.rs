//! What makes frames.

use super::{Frame, Line};
use crate::board::Cell;
use crate::trace::search::Branch;
use crate::trace::{Counts, Step};

/// A run of steps, and a place in it. It only goes forward: to go back is to replay from a clone.
///
/// A frame is costly to make, so what seeking asks at every step has methods of its own.
pub trait Source: Clone {
    /// Goes forward to the step with this number, or to the end. Returns the greatest depth on the way.
    fn advance_to(&mut self, number: u64) -> usize;

    fn frame(&self) -> Frame;

    fn step(&self) -> Step;

    /// As [`Frame::lines`].
    fn lines(&self) -> Vec<Line>;

    fn counts(&self) -> Counts;

    fn solutions(&self) -> u64;

    /// Every guess that the calls in progress have made, in order.
    fn branches(&self) -> &[Branch];

    fn is_finished(&self) -> bool;

    /// The number of the step that made the guess in force at this depth, if the search is that deep.
    fn guess_step(&self, depth: usize) -> Option<u64>;

    /// How often a digit has gone into the cell or come out.
    fn changes_in(&self, cell: Cell) -> u64;

    /// Goes back to a guess among the frame's branches, in order to retrace what followed it. Afterwards
    /// the steps are as they were the first time, but the other totals need not be.
    fn revisit(&mut self, branch: &Branch);

    fn number(&self) -> u64 {
        self.counts().steps
    }

    /// Takes one step, and returns whether there was one to take.
    fn advance(&mut self) -> bool {
        let has_more = !self.is_finished();
        self.advance_to(self.number() + 1);
        has_more
    }
}
