//! Whether the input has several puzzles, which chooses a layout and whether messages name a line.
//!
//! The first puzzle is handed on before that is known, and only an answer that depends on it waits.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A pipe that stays open and silent for this long after its first puzzle is taken for a list.
const LONGEST_SILENCE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Default)]
pub enum State {
    #[default]
    Reading,
    SilentSince(Instant),
    Known(bool),
}

#[derive(Default)]
pub struct Several {
    state: Mutex<State>,
    changed: Condvar,
}

impl Several {
    /// Once the answer is known, it stays.
    pub fn set(&self, new: State) {
        let mut state = self.state();
        if !matches!(*state, State::Known(_)) {
            *state = new;
            self.changed.notify_all();
        }
    }

    pub fn is_known(&self) -> bool {
        matches!(*self.state(), State::Known(_))
    }

    /// Waits for the answer, so the thread that reads may ask only once it is known.
    pub fn wait(&self) -> bool {
        let mut state = self.state();
        loop {
            let silence = match *state {
                State::Known(is_several) => return is_several,
                State::SilentSince(start) => start.elapsed(),
                State::Reading => Duration::ZERO,
            };
            if let Some(left) = LONGEST_SILENCE.checked_sub(silence) {
                let waited = self.changed.wait_timeout(state, left);
                state = waited.unwrap_or_else(PoisonError::into_inner).0;
            } else {
                *state = State::Known(true);
            }
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
