//! A map of the whole search tree: each guess is a block that lasts from its step to its undo, under
//! the guess that it was made within.
//!
//! It is pieced together from looks at the search at intervals. A guess that lasts longer than an
//! interval is always seen, and the shorter ones only add to an outline of the depth.

use std::ops::Range;

use super::{Cursor, Goal, Source, Timeline};
use crate::board::Candidate;

/// How many looks a map of a stretch is made from, which is about one for each pixel across.
const LOOKS: u64 = 1024;
/// With this many checkpoints in a stretch, no closer look is needed.
const ENOUGH_CHECKPOINTS: u64 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub guess: Candidate,
    /// How many guesses were in force before it.
    pub depth: usize,
    pub steps: Range<u64>,
    pub has_solution: bool,
}

/// The steps from one look to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    pub last_step: u64,
    pub deepest: usize,
    pub has_solution: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map {
    ended: Vec<Block>,
    /// The guesses that were in force at the last look, outermost first.
    open: Vec<Block>,
    pub slices: Vec<Slice>,
    solutions: u64,
}

impl Map {
    /// As much of a stretch as the timeline's checkpoints show. This takes no replaying.
    pub fn of_checkpoints<S: Source>(timeline: &Timeline<S>, stretch: &Range<u64>) -> Self {
        let all = timeline.checkpoints();
        let first = all.partition_point(|checkpoint| checkpoint.step <= stretch.start);
        let last = all.partition_point(|checkpoint| checkpoint.step < stretch.end);
        let mut map =
            first.checked_sub(1).map_or_else(Self::default, |index| Self::at(&*all[index].copy));
        for checkpoint in all.iter().take(last + 1).skip(first) {
            map.look(&*checkpoint.copy, checkpoint.deepest);
        }
        map.mark_later_solutions(timeline);
        map
    }

    fn at(source: &impl Source) -> Self {
        let mut map = Self { solutions: source.solutions(), ..Self::default() };
        map.look(source, 0);
        map
    }

    /// Adds what the search shows now. `deepest` is its greatest depth since the last look.
    pub fn look(&mut self, source: &impl Source, deepest: usize) {
        let now = source.number();
        let branches = source.branches();
        let is_in_force = |depth, step| source.guess_step(depth) == Some(step);
        while let Some(mut block) =
            self.open.pop_if(|block| !is_in_force(block.depth, block.steps.start))
        {
            let start = block.steps.start;
            let successor = branches
                .iter()
                .find(|branch| branch.step > start && block.depth >= branch.depth.into());
            block.steps.end = successor.map_or(now, |branch| branch.step);
            block.has_solution |=
                branches.iter().any(|branch| branch.step == start && branch.has_solution);
            self.ended.push(block);
        }
        self.open.clear();
        let in_force =
            branches.iter().filter(|branch| is_in_force(branch.depth.into(), branch.step));
        self.open.extend(in_force.map(|branch| Block {
            guess: Candidate::new(branch.cell, branch.digit),
            depth: branch.depth.into(),
            steps: branch.step..now,
            has_solution: branch.has_solution,
        }));
        let has_solution = source.solutions() > self.solutions;
        self.slices.push(Slice { last_step: now, deepest, has_solution });
        self.solutions = source.solutions();
    }

    /// A guess that outlasts the stretch may yet lead to a solution.
    fn mark_later_solutions<S: Source>(&mut self, timeline: &Timeline<S>) {
        let Some(last) = timeline.checkpoints().last() else { return };
        for branch in last.copy.branches().iter().filter(|branch| branch.has_solution) {
            if let Some(block) = self.open.iter_mut().find(|block| block.steps.start == branch.step)
            {
                block.has_solution = true;
            }
        }
    }

    /// Keeps the map of a growing search small.
    pub fn forget_blocks_shorter_than(&mut self, steps: u64) {
        self.ended.retain(|block| block.steps.end - block.steps.start >= steps);
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> + Clone {
        self.ended.iter().chain(&self.open)
    }

    pub fn deepest(&self) -> usize {
        self.slices.iter().map(|slice| slice.deepest).max().unwrap_or(0)
    }
}

/// Maps a stretch that has few checkpoints by replaying it, a little at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mapper<S> {
    stretch: Range<u64>,
    cursor: Cursor<S>,
    /// Once the cursor has reached the stretch, the search within it and the map so far.
    under_way: Option<(S, Map)>,
}

impl<S: Source> Mapper<S> {
    /// `None` if the checkpoints show the stretch well enough.
    pub fn new(start: &S, timeline: &Timeline<S>, stretch: Range<u64>) -> Option<Self> {
        let interval = timeline.interval();
        let is_coarse =
            interval > 1 && (stretch.end - stretch.start) / interval < ENOUGH_CHECKPOINTS;
        is_coarse.then(|| Self { stretch, cursor: Cursor::new(start.clone()), under_way: None })
    }

    /// Does a bounded amount of work, and returns the map once it is complete.
    pub fn work(&mut self, timeline: &Timeline<S>) -> Option<Map> {
        let Range { start, end } = self.stretch;
        let Some((source, map)) = &mut self.under_way else {
            if self.cursor.approach(Goal::Step(start), timeline) {
                self.under_way = Some((self.cursor.now().clone(), Map::at(self.cursor.now())));
            }
            return None;
        };
        let deepest = source.advance_to(end.min(source.number() + (end - start).div_ceil(LOOKS)));
        map.look(source, deepest);
        (source.number() >= end || source.is_finished()).then(|| {
            map.mark_later_solutions(timeline);
            map.clone()
        })
    }
}
