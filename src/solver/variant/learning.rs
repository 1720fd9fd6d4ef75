//! Learning from a dead end: tracing it back to one cell since the last guess, and some losses before.

use super::lessons::{Alternative, Lessons, NewLesson};
use super::model::Model;
use super::path::Path;
use super::reasons::{Loss, Reasons};
use super::state::{Cause, State};
use super::weights::Weights;
use crate::board::{Cell, CellSet};

pub struct Learner<'a> {
    model: &'a Model,
    reasons: Reasons,
    /// The cells that have been among the reasons for this dead end.
    involved: CellSet,
}

impl<'a> Learner<'a> {
    /// No guess is in force in `state`.
    pub fn new(model: &'a Model, state: &State) -> Self {
        Self { model, reasons: Reasons::new(state), involved: CellSet::EMPTY }
    }

    /// `None` if the dead end needs no guess, so that there is no further solution.
    /// The state is left fit only for going back to an earlier position.
    pub fn learn(
        &mut self,
        state: &mut State,
        path: &mut Path,
        lessons: &Lessons,
        weights: &mut Weights,
    ) -> Option<NewLesson> {
        path.last()?;
        self.reasons.clear();
        self.involved = CellSet::EMPTY;
        let last_loss = state.emptied.map(|cell| Loss { cell, digits: state.digits(cell) });
        if let Some(loss) = last_loss {
            self.reasons.add(loss.cell, u16::MAX, state);
        }
        self.explain(state.cause, last_loss, state, lessons);
        let turning_cell = loop {
            if let Some(cell) =
                self.trace_back(state, &path.last()?.before.digits, lessons, weights)
            {
                break cell;
            }
            path.go_back_to(path.len() - 1, state);
        };
        weights.fade();
        Some(self.lesson(turning_cell, state, path))
    }

    fn explain(&mut self, cause: Cause, loss: Option<Loss>, state: &State, lessons: &Lessons) {
        match cause {
            Cause::Peer(peer) => self.reasons.add(peer, u16::MAX, state),
            Cause::Propagator(index) => self.model.explain(index, loss, state, &mut self.reasons),
            Cause::Lesson(lesson) => {
                for other in lessons.alternatives(lesson) {
                    if loss.is_none_or(|loss| loss.cell != other.cell) {
                        self.reasons.add(other.cell, other.digits, state);
                    }
                }
            }
            // A guess is never traced further, and a learning round refutes none.
            Cause::Guess | Cause::Refuted => {}
        }
    }

    /// Replaces the latest reason with its own reasons, until those since the last guess are all in one
    /// cell. `None` if there are none since that guess.
    fn trace_back(
        &mut self,
        state: &mut State,
        before_guess: &[u16; Cell::SLOTS],
        lessons: &Lessons,
        weights: &mut Weights,
    ) -> Option<Cell> {
        let is_recent = |cell: Cell, digits: u16| digits & before_guess[cell.slot()] != 0;
        let mut recent: CellSet =
            self.involved.iter().filter(|&cell| is_recent(cell, self.reasons.of(cell))).collect();
        loop {
            for loss in self.reasons.added.drain(..) {
                weights.blame_loss(loss);
                self.involved.insert(loss.cell);
                if is_recent(loss.cell, loss.digits) {
                    recent.insert(loss.cell);
                }
            }
            if recent.len() <= 1 {
                return recent.first();
            }
            let (cause, loss) = loop {
                let step = state.undo()?;
                if let Some(loss) = self.reasons.part_of(step.loss) {
                    break (step.cause, loss);
                }
            };
            self.reasons.remove(loss);
            if !is_recent(loss.cell, self.reasons.of(loss.cell)) {
                recent.remove(loss.cell);
            }
            self.explain(cause, Some(loss), state, lessons);
        }
    }

    /// Goes through the reasons from before the last guess, latest first, and drops those that a
    /// solved cell among them implies.
    fn lesson(&mut self, turning_cell: Cell, state: &State, path: &Path) -> NewLesson {
        let mut lesson = NewLesson { alternatives: Vec::new(), last_lost: 0, depth: 0, guesses: 1 };
        let mut second = None;
        for (index, levels) in path.windows(2).enumerate().rev() {
            let mut takes_part = false;
            for step in state.trail[levels[0].trail..levels[1].trail].iter().rev() {
                let Some(loss) = self.reasons.part_of(step.loss) else { continue };
                if let Cause::Peer(peer) = step.cause
                    && self.reasons.missing(peer, u16::MAX, state) == 0
                {
                    self.reasons.remove(loss);
                } else if loss.cell != turning_cell {
                    takes_part = true;
                    if second.is_none() {
                        second = Some(loss.cell);
                        lesson.last_lost = loss.digits;
                        lesson.depth = index + 1;
                    }
                }
            }
            lesson.guesses += u32::from(takes_part);
        }
        let others =
            self.involved.iter().filter(|&cell| cell != turning_cell && Some(cell) != second);
        let cells = [turning_cell].into_iter().chain(second).chain(others);
        let alternatives = cells.map(|cell| Alternative { cell, digits: self.reasons.of(cell) });
        lesson.alternatives = alternatives.filter(|own| own.digits != 0).collect();
        lesson
    }
}
