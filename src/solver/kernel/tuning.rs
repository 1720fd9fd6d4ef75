//! The numbers that steer the guesses. They change how many there are, and which of several solutions
//! comes first. `line_guess.rs` explains the fallback search's focus, blame and freedom.

pub struct Tuning {
    /// Guesses without a solution after which the fallback search takes over.
    pub(super) guesses_before_fallback: u64,
    /// How many dead ends may add to a cell's score. That has five bits, and its open peers take up to 21.
    pub(super) most_dead_ends: u32,
    /// How many guesses the fallback search gives to its first focus.
    pub(super) guesses_on_digits: u64,
    /// The blame that each chute and digit starts with. A dead end adds one.
    pub(super) least_blame: f32,
    /// The share of any more blame that outlasts the next dead end.
    pub(super) blame_kept: f32,
    /// How much a digit's own freedom in a chute counts, beside that of all the digits there.
    pub(super) weight_of_digit: i32,
}

impl Tuning {
    /// Few published puzzles reach its fallback search.
    pub const FASTEST: Self = Self {
        guesses_before_fallback: 400,
        most_dead_ends: 10,
        guesses_on_digits: 150,
        least_blame: 0.3,
        blame_kept: 0.7,
        weight_of_digit: 1,
    };

    /// The puzzle that a seed gives is made from a first solution, so with this tuning the search must
    /// always make the same guesses.
    pub const FOR_SEEDS: Self = Self {
        guesses_before_fallback: 400,
        most_dead_ends: 0,
        guesses_on_digits: 0,
        least_blame: 20.0,
        blame_kept: 1.0,
        weight_of_digit: 4,
    };
}
