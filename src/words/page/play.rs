//! The Play tab: its buttons, and what it tells the player.

use super::worker::WorkerFault;
use super::{Sentence, Tone, as_sentence, clock};
use crate::board::{Candidate, CellSet, Digit};
use crate::format::Alphabet;
use crate::logic::Technique;
use crate::words::{self, counted};

pub const ERASE: &str = "Erase";
pub const NOTES: &str = "Notes";
pub const CHECK: &str = "Check";
pub const HINT: &str = "Hint";
pub const MORE: &str = "More";
pub const FILL_NOTES: &str = "Fill notes";
pub const REVEAL_CELL: &str = "Reveal cell";
pub const RESTART: &str = "Restart";
pub const SOLUTION_PATH: &str = "Solution path";
pub const PRINT_PUZZLES: &str = "Print puzzles";
pub const DIGIT_FIRST: &str = "Digit first";
pub const MORE_MARKS: &str = "More marks";
pub const PENS: &str = "What the keys write";
pub const DIGIT_PEN: &str = "Digit";
pub const CENTRE_PEN: &str = "Centre";
pub const CORNER_PEN: &str = "Corner";
pub const COLOUR_PEN: &str = "Colour";
pub const HIGHLIGHT_PEN: &str = "Highlight";
pub const TIMER: &str = "Timer";
pub const SHOW_TIMER: &str = "Show the timer";
pub const HIDE_TIMER: &str = "Hide the timer";

pub const GO_TO_SOLVE: &str = "Go to Solve";
pub const EXPLAIN: &str = "Explain";
pub const APPLY: &str = "Apply";
pub const PUT_AWAY: &str = "Put away";
pub const REWIND: &str = "Rewind";
pub const TAKE_OUT: &str = "Take out";
pub const REFILL: &str = "Refill";
pub const PLAY_ANOTHER: &str = "Play another";

pub const PREVIOUS_STEP: &str = "Previous step";
pub const NEXT_STEP: &str = "Next step";
pub const GO_TO_HARDEST: &str = "Hardest";
pub const HARDEST: &str = "hardest";
pub const BACK_TO_GAME: &str = "Back to game";

/// More cells than this are counted and not named.
const MOST_NAMED: usize = 4;

/// The colour that a key from 1 to 6 gives, with its pattern.
pub fn colour(key: Digit) -> &'static str {
    match key.value() {
        1 => "blue stripes",
        2 => "orange dots",
        3 => "green columns",
        4 => "purple grid",
        5 => "yellow rows",
        _ => "grey checks",
    }
}

pub fn cells_to_go(empty_cells: usize, hints: u32) -> String {
    let to_go = format!("{} to go", counted(empty_cells as u64, "cell", "cells"));
    match hints {
        0 => to_go,
        _ => format!("{to_go} · {} used", counted(hints.into(), "hint", "hints")),
    }
}

// When there is nothing to play.

pub fn empty_board() -> Sentence {
    let detail = "Start a new game, or enter a puzzle in Solve.";
    Sentence::new(Tone::Plain, "The board is empty", detail)
}

pub fn checking() -> Sentence {
    Sentence::new(Tone::Plain, "Checking the puzzle", "")
}

const NEEDS_ONE_SOLUTION: &str =
    "A puzzle to play has exactly one. Solve helps you find the clue at fault.";

pub fn no_solution() -> Sentence {
    Sentence::new(Tone::Failure, "No solution", NEEDS_ONE_SOLUTION)
}

pub fn several_solutions() -> Sentence {
    Sentence::new(Tone::Caution, "Several solutions", NEEDS_ONE_SOLUTION)
}

pub fn all_clues() -> Sentence {
    Sentence::new(Tone::Plain, "Nothing to play", "Every cell is a clue.")
}

// How the game stands.

pub fn fresh_board() -> Sentence {
    Sentence::new(Tone::Plain, "A fresh board", "Your unfinished games are kept under New game.")
}

pub fn how_to_enter(is_digit_first: bool) -> Sentence {
    let detail = if is_digit_first {
        "Choose a digit, then each cell that it goes in."
    } else {
        "Select a cell, then a digit. If you are stuck, Hint shows where to look."
    };
    Sentence::new(Tone::Plain, "Your move", detail)
}

pub fn how_to_note(is_digit_first: bool) -> Sentence {
    let detail = if is_digit_first {
        "Choose a digit, then each cell that it might go in."
    } else {
        "Select cells, then the digits that might go there. Drag to select several."
    };
    Sentence::new(Tone::Plain, "Writing notes", detail)
}

pub fn how_to_note_corners() -> Sentence {
    let detail = "Many players use these for a digit's few places in a box. Hints ignore them.";
    Sentence::new(Tone::Plain, "Corner notes", detail)
}

pub fn how_to_colour(is_digit_first: bool) -> Sentence {
    let detail = if is_digit_first {
        "Choose a colour, then each cell that is to have it."
    } else {
        "Select cells, then a colour. Press it again to take it off."
    };
    Sentence::new(Tone::Plain, "Colouring", detail)
}

pub fn how_to_highlight() -> Sentence {
    let detail = "Press a digit to see where it can still go. Press it again to stop.";
    Sentence::new(Tone::Plain, "Highlighting", detail)
}

pub fn full_but_wrong() -> Sentence {
    let detail = "The board is full, but something is wrong. Check shows where.";
    Sentence::new(Tone::Caution, "Not yet", detail)
}

pub fn broken_rule(fault: &str) -> Sentence {
    Sentence::new(Tone::Failure, "A rule is broken", as_sentence(fault))
}

pub fn partly_read(warning: String) -> Sentence {
    Sentence::new(Tone::Caution, "Hints and Check know only the rules that were read", warning)
}

pub fn solved(seconds: Option<u32>, is_classic: bool) -> Sentence {
    let lead = seconds.map_or("Solved".into(), |seconds| format!("Solved in {}", clock(seconds)));
    let detail =
        if is_classic { "Every row, column and box is complete." } else { "Every rule is met." };
    Sentence::new(Tone::Success, lead, detail)
}

// Checks and hints.

pub fn no_wrong_entries(empty_cells: usize) -> Sentence {
    let detail = format!("{} to go.", counted(empty_cells as u64, "cell", "cells"));
    Sentence::new(Tone::Success, "No wrong entries", detail)
}

pub fn one_mistake(Candidate { cell, digit }: Candidate, alphabet: Alphabet) -> Sentence {
    let digit = alphabet.symbol(digit);
    let detail = format!("The puzzle has one solution; your {digit} in {cell} is wrong.");
    Sentence::new(Tone::Failure, "One mistake", detail)
}

pub fn mistakes(cells: &CellSet) -> Sentence {
    let detail =
        format!("The puzzle has one solution; your entries in {} are wrong.", named(cells));
    Sentence::new(Tone::Failure, format!("{} mistakes", cells.len()), detail)
}

pub fn note_missing(cells: &CellSet) -> Sentence {
    let detail = format!("The true digit is not among your notes in {}.", named(cells));
    Sentence::new(Tone::Caution, "A note is missing", detail)
}

fn named(cells: &CellSet) -> String {
    if cells.len() > MOST_NAMED {
        format!("the {} marked cells", cells.len())
    } else {
        words::cells(cells)
    }
}

pub fn looking() -> Sentence {
    Sentence::new(Tone::Plain, "Looking", "")
}

pub fn hint(technique: Technique, text: &str) -> Sentence {
    Sentence::new(Tone::Progress, words::technique(technique), text)
}

pub fn no_hint(fault: WorkerFault) -> Sentence {
    Sentence::new(Tone::Failure, "No hint", as_sentence(fault) + " Ask again to retry.")
}

// What has just been done.

pub fn games_dropped(count: usize, most: usize) -> Sentence {
    let oldest = if count == 1 { "one was".into() } else { format!("{count} were") };
    let detail = format!("Clew keeps {most} unfinished games, so the oldest {oldest} dropped.");
    Sentence::new(Tone::Caution, "Too many games", detail)
}

pub fn no_cell_selected() -> Sentence {
    Sentence::new(Tone::Plain, "Select a cell", "Then press a digit.")
}

pub fn no_room_for_note(digit: Digit, alphabet: Alphabet) -> Sentence {
    let detail = format!("Each selected cell is full, or already sees {}.", alphabet.symbol(digit));
    Sentence::new(Tone::Plain, "Not there", detail)
}

pub fn restarted() -> Sentence {
    Sentence::new(Tone::Plain, "Restarted", "Undo brings your entries back.")
}

pub fn rewound(moves: usize) -> Sentence {
    let moves = counted(moves as u64, "move", "moves");
    let detail = format!("{moves} undone, to just before the first mistake.");
    Sentence::new(Tone::Progress, "Rewound", detail)
}

pub fn erased() -> Sentence {
    Sentence::new(Tone::Plain, "Erased", "Ask for a hint to go on.")
}

pub fn notes_refilled() -> Sentence {
    Sentence::new(Tone::Plain, "Notes refilled", "Ask for a hint to go on.")
}

pub fn applied_placement(placed: Candidate, alphabet: Alphabet) -> Sentence {
    Sentence::new(Tone::Progress, "Applied", is(placed, alphabet))
}

pub fn applied_removal(count: usize) -> Sentence {
    let removed = counted(count as u64, "candidate", "candidates");
    let detail = format!("{removed} removed. The notes show what is left.");
    Sentence::new(Tone::Progress, "Applied", detail)
}

pub fn revealed(placed: Candidate, alphabet: Alphabet) -> Sentence {
    Sentence::new(Tone::Progress, "Revealed", is(placed, alphabet))
}

fn is(Candidate { cell, digit }: Candidate, alphabet: Alphabet) -> String {
    format!("{cell} is {}.", alphabet.symbol(digit))
}

pub fn nothing_to_reveal() -> Sentence {
    Sentence::new(Tone::Plain, "Nothing to reveal", "Select an empty or wrong cell first.")
}
