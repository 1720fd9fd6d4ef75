//! What dead ends have taught. A lesson lists cells with some digits each, and says that at least one of
//! the cells holds one of its digits.

use super::bits::each;
use super::reasons::Loss;
use super::state::{Cause, DeadEnd, State};
use crate::board::{Cell, MAX_SIDE};

/// One of a lesson's alternatives: this cell holds one of these digits.
pub type Alternative = Loss;

const FOR_GOOD: u32 = 0;

/// What a dead end has just taught.
pub struct NewLesson {
    /// Under the first `depth` guesses, only the first alternative is left.
    pub alternatives: Vec<Alternative>,
    pub depth: usize,
    /// The digits that the second alternative lost last.
    pub last_lost: u16,
    /// How many guesses had a part in it.
    pub guesses: u32,
}

struct Lesson {
    /// Its stretch of `alternatives`. The first two are watched.
    start: u32,
    end: u32,
    /// How many guesses it linked when it was learned. Fewer is better. It may be [`FOR_GOOD`].
    guesses: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    lesson: u32,
    /// While this is certain, the lesson has nothing to say.
    other: Alternative,
}

#[derive(Default)]
pub struct Lessons {
    lessons: Vec<Lesson>,
    alternatives: Vec<Alternative>,
    /// For each cell and digit, the lessons to look at when the cell loses the digit.
    watches: Vec<Vec<Watch>>,
    /// How many there were after some were last forgotten.
    kept: usize,
}

fn watch_index(cell: Cell, digits: u16) -> usize {
    cell.slot() * MAX_SIDE + digits.trailing_zeros() as usize % MAX_SIDE
}

impl Lessons {
    fn len(&self) -> usize {
        self.lessons.len()
    }

    pub fn alternatives(&self, lesson: u32) -> &[Alternative] {
        let Lesson { start, end, .. } = self.lessons[lesson as usize];
        &self.alternatives[start as usize..end as usize]
    }

    /// The state is back at the lesson's depth.
    pub fn add_and_apply(&mut self, new: &NewLesson, state: &mut State) {
        let lesson = self.add(&new.alternatives, new.last_lost, new.guesses, state);
        state.cause = Cause::Lesson(lesson);
        // The cell had these digits until a later guess.
        let _ = state.keep(new.alternatives[0].cell, new.alternatives[0].digits);
    }

    /// Adds a lesson that is never forgotten. No guess is in force, and it has two open alternatives first.
    pub fn add_for_good(&mut self, alternatives: &[Alternative], state: &State) {
        let second = alternatives[1];
        self.add(alternatives, second.digits & state.digits(second.cell), FOR_GOOD, state);
    }

    fn add(
        &mut self,
        alternatives: &[Alternative],
        second_watch: u16,
        guesses: u32,
        state: &State,
    ) -> u32 {
        self.watches.resize_with(Cell::SLOTS * MAX_SIDE, Vec::new);
        let lesson = self.lessons.len() as u32;
        let start = self.alternatives.len() as u32;
        self.alternatives.extend(alternatives);
        self.lessons.push(Lesson { start, end: self.alternatives.len() as u32, guesses });
        if let [first, second, ..] = *alternatives {
            let left = first.digits & state.digits(first.cell);
            self.watches[watch_index(first.cell, left)].push(Watch { lesson, other: second });
            self.watches[watch_index(second.cell, second_watch)]
                .push(Watch { lesson, other: first });
        }
        lesson
    }

    /// Applies the lessons to the losses that they have not been shown. Returns whether there were any.
    #[inline]
    pub fn apply(&mut self, state: &mut State) -> Result<bool, DeadEnd> {
        let before = state.trail.len();
        while !self.lessons.is_empty()
            && let Some(&step) = state.trail.get(state.shown)
        {
            state.shown += 1;
            for bit in each(step.loss.digits) {
                let index = watch_index(step.loss.cell, bit);
                if !self.watches[index].is_empty() {
                    let mut watches = std::mem::take(&mut self.watches[index]);
                    let outcome = self.move_watches(&mut watches, step.loss.cell, state);
                    self.watches[index] = watches;
                    outcome?;
                }
            }
        }
        Ok(state.trail.len() > before)
    }

    fn move_watches(
        &mut self,
        watches: &mut Vec<Watch>,
        cell: Cell,
        state: &mut State,
    ) -> Result<(), DeadEnd> {
        let mut index = 0;
        while let Some(&Watch { lesson, other }) = watches.get(index) {
            if state.digits(other.cell) & !other.digits == 0 {
                index += 1;
                continue;
            }
            let Lesson { start, end, .. } = self.lessons[lesson as usize];
            let alternatives = &mut self.alternatives[start as usize..end as usize];
            if alternatives[0].cell == cell {
                alternatives.swap(0, 1);
            }
            let other = alternatives[0];
            let left = |own: &Alternative| own.digits & state.digits(own.cell);
            if let Some(place) = alternatives[1..].iter().position(|own| left(own) != 0) {
                alternatives.swap(1, place + 1);
                let next = watch_index(alternatives[1].cell, left(&alternatives[1]));
                self.watches[next].push(Watch { lesson, other });
                watches.swap_remove(index);
            } else {
                watches[index].other = other;
                index += 1;
                state.cause = Cause::Lesson(lesson);
                state.keep(other.cell, other.digits)?;
            }
        }
        Ok(())
    }

    /// Once so many lessons are new, forgets the worse half of those that were learned.
    pub fn forget_some_after(&mut self, new_lessons: usize) {
        if self.len() > self.kept + new_lessons {
            self.keep_best(self.for_good().midpoint(self.len()));
        }
    }

    pub fn forget_learned(&mut self) {
        if self.for_good() < self.len() {
            self.keep_best(self.for_good());
        }
    }

    fn for_good(&self) -> usize {
        self.lessons.iter().filter(|lesson| lesson.guesses == FOR_GOOD).count()
    }

    /// This renumbers the lessons, so no step on the trail may still need explaining.
    fn keep_best(&mut self, count: usize) {
        let mut order: Vec<usize> = (0..self.len()).rev().collect();
        order.sort_by_key(|&index| self.lessons[index].guesses);
        order.truncate(count);
        order.sort_unstable();
        let mut new_numbers = vec![None; self.len()];
        let mut alternatives = Vec::new();
        let mut lessons = Vec::new();
        for index in order {
            new_numbers[index] = Some(lessons.len() as u32);
            let start = alternatives.len() as u32;
            alternatives.extend(self.alternatives(index as u32));
            lessons.push(Lesson { start, end: alternatives.len() as u32, ..self.lessons[index] });
        }
        for watches in &mut self.watches {
            watches.retain_mut(|watch| {
                new_numbers[watch.lesson as usize].map(|new| watch.lesson = new).is_some()
            });
        }
        self.kept = lessons.len();
        self.lessons = lessons;
        self.alternatives = alternatives;
    }
}
