//! The facts that hold in the fallback search, in the order that they were found, each with its reason.

use super::fact::{Conflict, Fact};
use super::lessons::{Lessons, Next};
use super::matching::Matching;
use super::needs::{Needs, Options};

#[derive(Clone, Copy)]
enum Reason {
    Guess,
    /// This placement met a need that the one ruled out would have met.
    Rival(Fact),
    /// This need had no other option.
    LastOption(u16),
    /// All the other facts of this lesson hold.
    Lesson(u32),
}

/// A guess, and the state to go back to when it is undone.
struct Level {
    guess: Fact,
    facts_before: usize,
    options_before: Options,
}

pub struct Trail<'a> {
    needs: &'a Needs,
    /// What was settled before the search began is no fact, and explains nothing.
    start: &'a Options,
    options: Options,
    facts: Vec<Fact>,
    /// How many of the facts have had their consequences drawn.
    followed: usize,
    levels: Vec<Level>,
    // These three are indexed by `Fact::slot`.
    holds: Vec<bool>,
    depths: Vec<u16>,
    reasons: Vec<Reason>,
    matchings: Vec<Matching>,
    lessons: Lessons,
}

impl<'a> Trail<'a> {
    /// Every single in `start` must have been placed.
    pub fn new(needs: &'a Needs, start: &'a Options) -> Self {
        Self {
            needs,
            start,
            options: *start,
            facts: Vec::new(),
            followed: 0,
            levels: Vec::new(),
            holds: vec![false; Fact::SLOTS],
            depths: vec![0; Fact::SLOTS],
            reasons: vec![Reason::Guess; Fact::SLOTS],
            matchings: Matching::all(needs.shape),
            lessons: Lessons::new(),
        }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn guesses(&self) -> impl Iterator<Item = Fact> {
        self.levels.iter().map(|level| level.guess)
    }

    pub fn holds(&self, fact: Fact) -> bool {
        self.holds[fact.slot()]
    }

    /// How many guesses are in force.
    pub fn depth(&self) -> usize {
        self.levels.len()
    }

    /// How many guesses were in force when the fact was found.
    pub fn depth_of(&self, fact: Fact) -> usize {
        self.depths[fact.slot()].into()
    }

    /// Its opposite must not hold.
    pub fn guess(&mut self, guess: Fact) {
        let level = Level { guess, facts_before: self.facts.len(), options_before: self.options };
        self.levels.push(level);
        if !self.holds(guess) {
            self.add(guess, Reason::Guess);
        }
    }

    pub fn undo_to(&mut self, depth: usize) {
        if let Some(level) = self.levels.get(depth) {
            for fact in self.facts.drain(level.facts_before..) {
                self.holds[fact.slot()] = false;
            }
            self.options = level.options_before;
            self.followed = level.facts_before;
            self.levels.truncate(depth);
        }
    }

    /// Undoes every guess, which is when lessons can be forgotten: none is then needed as a reason.
    pub fn restart(&mut self) {
        self.undo_to(0);
        self.lessons.forget_the_worst();
    }

    /// Goes back to where all of the lesson held but its deepest fact, and concludes the opposite of that.
    pub fn learn(&mut self, mut lesson: Conflict) {
        lesson.sort_by_key(|&fact| std::cmp::Reverse(self.depth_of(fact)));
        let conclusion = lesson[0].opposite();
        let depths = lesson.chunk_by(|&a, &b| self.depth_of(a) == self.depth_of(b)).count();
        self.undo_to(lesson.get(1).map_or(0, |&fact| self.depth_of(fact)));
        let index = self.lessons.add(lesson, depths);
        self.add(conclusion, Reason::Lesson(index));
    }

    /// Adds to `causes` the facts that this one followed from. A guess has none.
    pub fn causes_of(&self, fact: Fact, causes: &mut Vec<Fact>) {
        self.causes_by(self.reasons[fact.slot()], fact, causes);
    }

    /// Draws every consequence of the facts, and then makes the matching test.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&fact) = self.facts.get(self.followed) {
            self.followed += 1;
            if fact.is_placed() {
                self.rule_out_rivals(fact)?;
            } else {
                self.place_singles(fact)?;
            }
            let mut next = Next::FIRST;
            while let Some((index, conclusion)) =
                self.lessons.next_conclusion(fact, &self.holds, &mut next)
            {
                self.conclude(conclusion, Reason::Lesson(index))?;
            }
        }
        let repaired =
            self.matchings.iter_mut().try_for_each(|matching| matching.repair(&self.options));
        repaired.map_err(|shortage| {
            let lost =
                |&need: &usize| self.needs.placements(need, self.start[need] & !shortage.options);
            shortage.needs.iter().flat_map(lost).map(Fact::ruled_out).collect()
        })
    }

    fn rule_out_rivals(&mut self, placed: Fact) -> Result<(), Conflict> {
        let needs = self.needs;
        for (need, bit) in needs.met_by(placed.placement()) {
            for rival in needs.placements(need, self.options[need] & !bit) {
                self.conclude(Fact::ruled_out(rival), Reason::Rival(placed))?;
            }
        }
        Ok(())
    }

    fn place_singles(&mut self, ruled_out: Fact) -> Result<(), Conflict> {
        for (need, bit) in self.needs.met_by(ruled_out.placement()) {
            // A need with no option left still asks for this one, which is the conflict.
            let left = if self.options[need] == 0 { bit } else { self.options[need] };
            if left.is_power_of_two() {
                let single = Fact::placed(self.needs.first_option(need, left));
                self.conclude(single, Reason::LastOption(need as u16))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn conclude(&mut self, fact: Fact, reason: Reason) -> Result<(), Conflict> {
        if self.holds(fact.opposite()) {
            let mut conflict = vec![fact.opposite()];
            self.causes_by(reason, fact, &mut conflict);
            return Err(conflict);
        }
        if !self.holds(fact) {
            self.add(fact, reason);
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, fact: Fact, reason: Reason) {
        self.facts.push(fact);
        self.holds[fact.slot()] = true;
        self.depths[fact.slot()] = self.depth() as u16;
        self.reasons[fact.slot()] = reason;
        if !fact.is_placed() {
            for (need, bit) in self.needs.met_by(fact.placement()) {
                self.options[need] &= !bit;
            }
        }
    }

    fn causes_by(&self, reason: Reason, fact: Fact, causes: &mut Vec<Fact>) {
        let is_another = |&cause: &Fact| cause != fact.opposite();
        match reason {
            Reason::Guess => {}
            Reason::Rival(placed) => causes.push(placed),
            Reason::LastOption(need) => {
                let options = self.needs.placements(need.into(), self.start[usize::from(need)]);
                causes.extend(options.map(Fact::ruled_out).filter(is_another));
            }
            Reason::Lesson(index) => {
                causes.extend(self.lessons.facts(index).iter().copied().filter(is_another));
            }
        }
    }
}
