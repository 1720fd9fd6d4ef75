//! Each propagator takes from some cells the digits that one fact rules out.
//!
//! It may leave digits that it could have ruled out. But once all its cells are solved, it must fail
//! if they break its fact.

mod between;
mod combinations;
mod house;
mod includes;
mod links;
mod overlap;
mod same_digits;
mod sandwich;
mod sum;

use super::peers::Peers;
use super::reasons::{Loss, Reasons};
use super::state::{Bit, DeadEnd, State};
use crate::board::CellSet;
pub use between::Between;
pub use combinations::Combinations;
pub use house::{House, Pointing};
pub use includes::Includes;
pub use links::{Links, Supports};
pub use same_digits::SameDigits;
pub use sandwich::Sandwich;
pub use sum::Sum;

pub enum Propagator {
    Links(Links),
    House(House),
    Combinations(Combinations),
    Includes(Includes),
    Between(Between),
    Sum(Sum),
    SameDigits(SameDigits),
    Sandwich(Sandwich),
    Pointing(Pointing),
}

/// What the propagators share.
pub struct Context<'a> {
    /// Every digit of the board.
    pub all: u16,
    pub peers: &'a Peers,
    pub tables: &'a [Supports],
    /// The running propagator's bit, unless it shares that with others.
    pub bit: Option<Bit>,
}

/// Whether a propagator must look at the changes that it has made itself.
pub enum Progress {
    Done,
    RunAgain,
}

impl Propagator {
    /// Those with a lower cost run first.
    pub fn cost(&self) -> u8 {
        match self {
            Self::Links(_) | Self::Combinations(_) => 0,
            Self::House(_) => 1,
            Self::Includes(_) | Self::Between(_) => 2,
            Self::Sum(_) | Self::SameDigits(_) | Self::Sandwich(_) => 3,
            Self::Pointing(_) => 4,
        }
    }

    /// The cells whose changes it must hear of.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Links(own) => own.cells(),
            Self::House(own) => own.cells(),
            Self::Combinations(own) => own.cells(),
            Self::Includes(own) => own.cells(),
            Self::Between(own) => own.cells(),
            Self::Sum(own) => own.cells(),
            Self::SameDigits(own) => own.cells(),
            Self::Sandwich(own) => own.cells(),
            Self::Pointing(own) => own.cells(),
        }
    }

    #[inline(always)]
    pub fn run(&self, state: &mut State, context: &Context) -> Result<Progress, DeadEnd> {
        match self {
            Self::Links(own) => own.run(state, context),
            Self::House(own) => own.run(state, context),
            Self::Combinations(own) => own.run(state, context),
            Self::Includes(own) => own.run(state, context),
            Self::Between(own) => own.run(state),
            Self::Sum(own) => own.run(state, context),
            Self::SameDigits(own) => own.run(state),
            Self::Sandwich(own) => own.run(state, context),
            Self::Pointing(own) => own.run(state, context),
        }
    }

    /// Adds earlier losses from which this one follows, or from which a dead end does if there is no loss.
    /// `state` is as it was just before.
    pub fn explain(
        &self,
        loss: Option<Loss>,
        state: &State,
        context: &Context,
        reasons: &mut Reasons,
    ) {
        match (self, loss) {
            (Self::Links(own), Some(loss)) => own.explain(loss, state, context, reasons),
            (Self::House(own), _) => own.explain(loss, state, context, reasons),
            (Self::Pointing(own), Some(loss)) => own.explain(loss, state, context, reasons),
            (Self::Combinations(own), Some(loss)) => own.explain(loss, state, context, reasons),
            (Self::Sandwich(own), Some(loss)) => own.explain(loss, state, context, reasons),
            (Self::Sum(own), _) => own.explain(loss, state, reasons),
            // Everything that its cells have lost is always reason enough.
            _ => reasons.add_in_all(self.cells(), context.all, state),
        }
    }
}
