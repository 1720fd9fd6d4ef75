//! Solving changed copies of a variant on a budget, as any one of them might take minutes.

use crate::rules::Puzzle;
use crate::solver::Verdict;

/// The guesses that each puzzle gets in turn. Later rounds are only for when the earlier ones found nothing.
const ROUNDS: [u64; 4] = [300, 3000, 30_000, 300_000];

pub struct Trials {
    guesses_left: u64,
}

impl Trials {
    /// A few seconds' worth.
    const GUESSES: u64 = 500_000;
    /// What setting a search up costs, in guesses.
    const SET_UP: u64 = 30;

    pub fn new() -> Self {
        Self { guesses_left: Self::GUESSES }
    }

    /// Whether the puzzle is quickly shown to have no solution.
    pub fn has_no_solution(&mut self, puzzle: &Puzzle) -> bool {
        self.verdict(puzzle, 1, ROUNDS[1]) == Some(Verdict::None)
    }

    /// Those whose puzzles are shown to have exactly one solution, in their order.
    pub fn with_one_solution<T>(
        &mut self,
        mut undecided: Vec<T>,
        puzzle_of: impl Fn(&T) -> Puzzle,
    ) -> Vec<T> {
        let mut found = Vec::new();
        for guesses in ROUNDS {
            for item in std::mem::take(&mut undecided) {
                match self.verdict(&puzzle_of(&item), 2, guesses) {
                    Some(Verdict::Unique) => found.push(item),
                    Some(Verdict::None | Verdict::Multiple) => {}
                    None => undecided.push(item),
                }
            }
            if !found.is_empty() {
                break;
            }
        }
        found
    }

    fn verdict(&mut self, puzzle: &Puzzle, solutions: u64, guesses: u64) -> Option<Verdict> {
        self.guesses_left = self.guesses_left.checked_sub(Self::SET_UP)?;
        let allowed = guesses.min(self.guesses_left);
        let answer = puzzle.solve_within(solutions, allowed).ok();
        self.guesses_left -= answer.as_ref().map_or(allowed, |answer| answer.guesses());
        answer.map(|answer| answer.verdict())
    }
}
