//! What the fallback search has learned. A *lesson* is a set of facts that no solution has together,
//! so when all but one hold, the opposite of the last follows.
//!
//! Nothing follows while two of its facts do not hold. So a lesson *watches* its first two, and is
//! looked at only when one of those comes to hold.

use std::mem;

use super::fact::Fact;

/// How many lessons are kept at first.
const FIRST_CAPACITY: usize = 2000;
/// The capacity grows by this whenever it is reached, so that the search must end.
const MORE_CAPACITY: usize = 200;

struct Lesson {
    facts: Vec<Fact>,
    /// At how many depths its facts were found. The fewer, the more often it applies.
    depths: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    lesson: u32,
    /// While this holds the lesson cannot apply, which saves fetching it.
    escape: Fact,
}

/// How far the lessons that watch a fact have been looked through.
pub struct Next(usize);

impl Next {
    pub const FIRST: Self = Self(0);
}

pub struct Lessons {
    all: Vec<Lesson>,
    /// Indexed by [`Fact::slot`].
    watches: Vec<Vec<Watch>>,
    capacity: usize,
}

impl Lessons {
    pub fn new() -> Self {
        Self { all: Vec::new(), watches: vec![Vec::new(); Fact::SLOTS], capacity: FIRST_CAPACITY }
    }

    pub fn facts(&self, index: u32) -> &[Fact] {
        &self.all[index as usize].facts
    }

    /// Returns its index. The first two facts must be the first that undoing would take back.
    pub fn add(&mut self, facts: Vec<Fact>, depths: usize) -> u32 {
        let lesson = self.all.len() as u32;
        if let [first, second, ..] = facts[..] {
            self.watches[first.slot()].push(Watch { lesson, escape: second.opposite() });
            self.watches[second.slot()].push(Watch { lesson, escape: first.opposite() });
        }
        self.all.push(Lesson { facts, depths });
        lesson
    }

    /// Halves the lessons if there are too many, which changes their indices.
    pub fn forget_the_worst(&mut self) {
        if self.all.len() > self.capacity {
            let mut lessons = mem::take(&mut self.all);
            lessons.sort_by_key(|lesson| lesson.depths);
            lessons.truncate(self.capacity / 2);
            self.capacity += MORE_CAPACITY;
            self.watches.fill(Vec::new());
            for lesson in lessons {
                self.add(lesson.facts, lesson.depths);
            }
        }
    }

    /// The next lesson that applies now that `fact` holds, and what follows from it.
    #[inline]
    pub fn next_conclusion(
        &mut self,
        fact: Fact,
        holds: &[bool],
        Next(next): &mut Next,
    ) -> Option<(u32, Fact)> {
        while let Some(watch) = self.watches[fact.slot()].get_mut(*next) {
            if holds[watch.escape.slot()] {
                *next += 1;
                continue;
            }
            let facts = &mut self.all[watch.lesson as usize].facts;
            if facts[0] == fact {
                facts.swap(0, 1);
            }
            watch.escape = facts[0].opposite();
            if holds[watch.escape.slot()] {
                *next += 1;
            } else if let Some(open) = (2..facts.len()).find(|&i| !holds[facts[i].slot()]) {
                facts.swap(1, open);
                let moved = self.watches[fact.slot()].swap_remove(*next);
                self.watches[facts[1].slot()].push(moved);
            } else {
                *next += 1;
                return Some((watch.lesson, watch.escape));
            }
        }
        None
    }
}
