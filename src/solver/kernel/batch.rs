//! Many searches at once. Each has a slot, which takes the next grid when its search ends.
//!
//! A round sweeps every board once, as many at a time as the vector holds. Then it goes through the
//! boards that need a guess, those that are full, and those at a dead end. That leaves the processor few
//! branches to mispredict. A search makes just the guesses that it would alone.

use fearless_simd::Simd;

use super::board::{Board, Boards, CellIndex};
use super::boxes::Boxes;
use super::cell_guess::CellGuess;
use super::choice::{self, Best, BoardDeadEnds, DeadEnds, PAIR};
use super::fallback;
use super::slots::{SLOTS, Slots};
use super::sweep::{Findings, Stops};
use super::tuning::Tuning;
use super::vector::{Vector, VectorOf, array, vectorized};
use crate::board::Grid;
use crate::solver::Tally;

const TUNING: &Tuning = &Tuning::FASTEST;
/// Few searches have more guesses in force than this.
const USUAL_DEPTH: usize = 16;

/// A grid, and an empty tally that allows a restart at any time.
pub type Task<'a> = (&'a Grid, Tally<'a>);

#[inline(always)]
pub fn search_all<'a, V: Vector>(simd: V::Simd, mut tasks: impl Iterator<Item = Task<'a>>) {
    let mut searches = Vec::with_capacity(SLOTS);
    for task in tasks.by_ref().take(SLOTS) {
        searches.push(Search::new(simd, task));
    }
    // Not on the heap: this makes the compiler align the stack, where it also spills vectors.
    let mut groups = [Boards::<V>::unused(simd); SLOTS];
    let mut batch = Batch { groups: &mut groups[..SLOTS / V::BOARDS], searches: &mut searches };

    let mut busy = Slots::NONE;
    for slot in 0..batch.searches.len() {
        batch.load(slot);
        busy = busy | Slots::only(slot);
    }
    while !busy.is_empty() {
        for slot in batch.run_round(busy) {
            if let Some(task) = tasks.next() {
                batch.searches[slot].start(simd, task);
                batch.load(slot);
            } else {
                busy = busy - Slots::only(slot);
            }
        }
    }
}

struct Batch<'b, 'a, V: Vector> {
    /// The slots' boards, in order.
    groups: &'b mut [Boards<V>],
    searches: &'b mut [Search<'a, V::Simd>],
}

impl<V: Vector> Batch<'_, '_, V> {
    #[inline(always)]
    fn simd(&self) -> V::Simd {
        self.groups[0].simd()
    }

    #[inline(always)]
    fn load(&mut self, slot: usize) {
        vectorized!(
            self.simd(),
            self.groups[slot / V::BOARDS].load(slot, self.searches[slot].clues)
        );
    }

    /// Returns the slots whose search has ended.
    #[inline(always)]
    fn run_round(&mut self, busy: Slots) -> Slots {
        let Stops { open, full, mut dead_ends } = vectorized!(self.simd(), self.sweep(busy));
        let mut ended = Slots::NONE;

        let best = vectorized!(self.simd(), self.choose(open));
        for slot in open {
            let simd = self.simd();
            let search = &mut self.searches[slot];
            if search.tally.guesses_since_solution() < TUNING.guesses_before_fallback {
                search.guess(best[slot], &mut self.groups[slot / V::BOARDS], slot);
            } else {
                fallback::restart(simd, search.clues, TUNING, &mut search.tally);
                ended = ended | Slots::only(slot);
            }
        }
        for slot in full {
            let search = &mut self.searches[slot];
            let group = &mut self.groups[slot / V::BOARDS];
            if !group.fills_every_line(slot) {
                dead_ends = dead_ends | Slots::only(slot);
            } else if group.count_as_solution(slot, &mut search.tally).is_break()
                || !search.backtrack(group, slot)
            {
                ended = ended | Slots::only(slot);
            }
        }
        for slot in dead_ends {
            let search = &mut self.searches[slot];
            search.dead_ends.add(search.last_guessed, TUNING);
            if !search.backtrack(&mut self.groups[slot / V::BOARDS], slot) {
                ended = ended | Slots::only(slot);
            }
        }
        ended
    }

    /// A sweep's second half must wait for its first, so doing all the first halves first keeps the processor busier.
    #[inline(always)]
    fn sweep(&mut self, busy: Slots) -> Stops {
        let is_busy = |index: usize| busy.has_any(index * V::BOARDS, V::BOARDS);
        let mut repeated = [Boxes::each(self.simd(), 0); SLOTS];
        for (index, group) in self.groups.iter_mut().enumerate() {
            if is_busy(index) {
                repeated[index] = group.pair_up();
            }
        }
        let mut findings = Findings::default();
        for (index, group) in self.groups.iter_mut().enumerate() {
            if is_busy(index) {
                findings.include(group.place_singles(repeated[index]), index * V::BOARDS);
            }
        }
        findings.stops(busy)
    }

    /// Gathers these slots' boards into whole vectors, to score their cells together.
    #[inline(always)]
    fn choose(&self, mut open: Slots) -> [Best; SLOTS] {
        let mut best = [Best::default(); SLOTS];
        while let Some(first) = open.next() {
            let mut slots = [first; 4];
            let mut boards = Boards::<V>::unused(self.simd());
            let mut dead_ends = DeadEnds::<V>::none(self.simd());
            // Written out for the widest vector. A loop would gather the boards in memory.
            array!(4, |index| if index < V::BOARDS {
                if index > 0 {
                    slots[index] = open.next().unwrap_or(first);
                }
                let slot = slots[index];
                boards.copy_board(index, &self.groups[slot / V::BOARDS], slot);
                dead_ends.set_board(index, &self.searches[slot].dead_ends);
            });
            let winners = choice::best_with(PAIR, &boards, &dead_ends);
            for (index, &slot) in slots[..V::BOARDS].iter().enumerate() {
                best[slot] = winners.of_board(index);
            }
        }
        best
    }
}

/// What the recursive search keeps in its calls.
struct Search<'a, S: Simd> {
    clues: &'a Grid,
    tally: Tally<'a>,
    dead_ends: BoardDeadEnds<S>,
    /// The cell to blame for a dead end. Before the first guess, a dead end ends the search.
    last_guessed: CellIndex,
    /// The guesses in force, each with the board before it. Those past `depth` are kept for their room.
    stack: Vec<(CellGuess, Board<S>)>,
    depth: usize,
}

impl<'a, S: Simd> Search<'a, S> {
    #[inline(always)]
    fn new(simd: S, (clues, tally): Task<'a>) -> Self {
        let last_guessed = CellIndex::default();
        Self {
            clues,
            tally,
            dead_ends: DeadEnds::none(simd),
            last_guessed,
            stack: Vec::new(),
            depth: 0,
        }
    }

    #[inline(always)]
    fn start(&mut self, simd: S, (clues, tally): Task<'a>) {
        self.clues = clues;
        self.tally = tally;
        self.dead_ends = DeadEnds::none(simd);
        self.depth = 0;
    }

    #[inline(always)]
    fn guess<V: VectorOf<S>>(&mut self, best: Best, group: &mut Boards<V>, slot: usize) {
        if self.depth == self.stack.len() {
            self.deepen(group.simd());
        }
        self.tally.count_guess();
        self.last_guessed = choice::cell_to_guess(best, group, slot, &self.dead_ends);
        let guess = CellGuess::at(self.last_guessed, group, slot);
        let top = &mut self.stack[self.depth];
        top.0 = guess;
        top.1.copy_board(0, group, slot);
        self.depth += 1;
        guess.assume(group, slot);
    }

    #[cold]
    fn deepen(&mut self, simd: S) {
        self.stack.resize(self.depth + USUAL_DEPTH, (CellGuess::default(), Board::unused(simd)));
    }

    /// Takes the other branch of the last guess in force. Returns whether there was one.
    #[inline(always)]
    fn backtrack<V: VectorOf<S>>(&mut self, group: &mut Boards<V>, slot: usize) -> bool {
        let Some((guess, board)) = self.stack[..self.depth].last() else { return false };
        group.copy_board(slot, board, 0);
        guess.rule_out(group, slot);
        self.last_guessed = guess.cell;
        self.depth -= 1;
        true
    }
}
