//! The Solve tab: its buttons, and the verdict.

use super::numbers::duration;
use super::worker::WorkerFault;
use super::{Sentence, Tone, as_sentence, grouped};
use crate::board::{Cell, Clash, Digit, Shape};
use crate::diagnose::{Change, RuleFix};
use crate::format::Alphabet;
use crate::logic::Rating;
use crate::rules::Constraint;
use crate::solver::Count;
use crate::words::{self, counted};

pub const SOLVE: &str = "Solve";
pub const HIDE: &str = "Hide";
pub const PASTE: &str = "Paste";
pub const CLEAR: &str = "Clear";
pub const BLANK: &str = "Blank";
pub const DIGITS: &str = "How the puzzle writes its digits";
pub const COUNT_ON: &str = "Count on";
pub const SEEK_TYPO: &str = "Look for a typo";
pub const WATCH_HOW: &str = "Watch how";
pub const PLAY_WITH_HINTS: &str = "Play with hints";
pub const PREVIOUS_SOLUTION: &str = "Previous solution";
pub const NEXT_SOLUTION: &str = "Next solution";
pub const ONE_AT_A_TIME: &str = "One at a time";
pub const ALL_AT_ONCE: &str = "All at once";

/// What is between backticks is drawn as a key.
pub fn tips(alphabet: Alphabet) -> [&'static str; 2] {
    let typing = match alphabet {
        Alphabet::Numbers => {
            "Type the clues row by row, with `Space` after each. `.` leaves a cell blank."
        }
        Alphabet::FromZero => "Type the clues row by row. `.` or `Space` leaves a cell blank.",
        _ => "Type the clues row by row. `0`, `.` or `Space` leaves a cell blank.",
    };
    [typing, "Or paste or drop a puzzle, as text or as a picture."]
}

/// `0–F`.
pub fn digit_range(shape: Shape, alphabet: Alphabet) -> String {
    let symbol = |index| alphabet.symbol(Digit::from_index(index));
    format!("{}–{}", symbol(0), symbol(shape.side() - 1))
}

pub fn empty_board(shape: Shape, alphabet: Alphabet) -> Sentence {
    let detail = if shape.side() <= 9 {
        "Enter the clues row by row, paste a puzzle, or take a photo of one."
    } else if alphabet == Alphabet::Numbers {
        "Enter the clues row by row. On a keyboard, put a space after each, and a dot for a blank."
    } else {
        "Choose the digits that your puzzle uses, then enter its clues row by row."
    };
    Sentence::new(Tone::Plain, "The board is empty", detail)
}

pub fn no_clues_yet() -> Sentence {
    Sentence::new(Tone::Plain, "No clues yet", "Enter them row by row.")
}

/// A verdict on a puzzle that may have more rules. The warning comes before anything else.
pub fn partly_read(verdict: Sentence, warning: &str, keeps_detail: bool) -> Sentence {
    let detail =
        if keeps_detail { format!("{warning} {}", verdict.detail) } else { warning.into() };
    Sentence::new(Tone::Caution, format!("{}, by the rules that were read", verdict.lead), detail)
}

/// For a button: what is changed, and what it becomes.
pub fn rule_fix(fix: &RuleFix) -> (String, String) {
    match &fix.change {
        Change::Sum { typed, sum } => {
            let place = match typed {
                Constraint::Sandwich { house, .. } => house.to_string(),
                Constraint::LittleKiller { first, .. } => first.to_string(),
                _ => fix.cells().first().unwrap_or(Cell::FIRST).to_string(),
            };
            (format!("{place}: {}", typed.sum().unwrap_or(0)), sum.to_string())
        }
        Change::Cage { cell, sum: Some(sum), .. } => (cell.to_string(), format!("{sum} cage")),
        Change::Cage { cell, cells, .. } => {
            (cell.to_string(), format!("cage at {}", cells.first().unwrap_or(*cell)))
        }
    }
}

pub fn no_cell_selected() -> Sentence {
    Sentence::new(Tone::Plain, "No cell is selected", "To change a clue, select its cell first.")
}

pub fn no_cell_left() -> Sentence {
    Sentence::new(Tone::Plain, "That was the last cell", "To change a clue, select its cell.")
}

pub fn more_fixes(count: usize) -> String {
    format!("{count} more")
}

// Before there is a verdict.

pub fn checking() -> Sentence {
    Sentence::new(Tone::Plain, "Checking", "")
}

pub fn searching(guesses: Option<u64>) -> Sentence {
    let detail = match guesses {
        Some(guesses) => format!("{} guesses so far.", grouped(guesses)),
        None => "This one is taking a while.".into(),
    };
    Sentence::new(Tone::Plain, "Searching", detail)
}

pub fn stopped() -> Sentence {
    Sentence::new(Tone::Plain, "Stopped", "The search ended before it had a verdict.")
}

pub fn no_verdict(fault: WorkerFault) -> Sentence {
    Sentence::new(Tone::Failure, "No verdict", as_sentence(fault))
}

/// What has become of the work that follows a verdict, if it has not simply finished.
#[derive(Clone, Copy)]
pub enum Unfinished {
    Running,
    Counting(u64),
    Stopped,
    Failed(WorkerFault),
}

fn unfinished(work: &str, state: Unfinished) -> String {
    match state {
        Unfinished::Running => format!("{work}…"),
        Unfinished::Counting(so_far) => {
            format!("Counting, up to ten million: {} so far…", grouped(so_far))
        }
        Unfinished::Stopped => format!("{work} was stopped."),
        Unfinished::Failed(fault) => as_sentence(fault),
    }
}

pub enum WhyNone {
    Clash(Clash, Alphabet),
    BrokenRule(String),
    WrongTotal { total: u32, goal: u32 },
    Typo,
    TypoInRule,
    Conflict,
    ConflictOfRules,
    RulesCannotBeMet,
    Unknown(Unfinished),
}

pub fn no_solution(why: WhyNone) -> Sentence {
    let detail = match why {
        WhyNone::Clash(clash, alphabet) => format!("{}.", words::clash(clash, alphabet)),
        WhyNone::Typo => {
            "A clue may be mistyped. Compare the marked cells with your source.".into()
        }
        WhyNone::Conflict => {
            "The marked clues cannot all be right. Compare them with your source.".into()
        }
        WhyNone::BrokenRule(phrase) => as_sentence(phrase),
        WhyNone::WrongTotal { total, goal } => {
            format!("The sums come to {total}, and a full board to {goal}. Compare them with your source.")
        }
        WhyNone::TypoInRule => {
            "A sum or a cage may be mistyped. Compare the marked cells with your source.".into()
        }
        WhyNone::ConflictOfRules => {
            "The clues and rules of the marked cells cannot all be right. Compare them with your source.".into()
        }
        WhyNone::RulesCannotBeMet => "The rules cannot all be met. Compare them with your source.".into(),
        WhyNone::Unknown(state) => unfinished("Looking for a typo", state),
    };
    Sentence::new(Tone::Failure, "No solution", detail)
}

/// What finding a solution took.
#[derive(Clone, Copy)]
pub struct Effort {
    pub seconds: f64,
    pub guesses: u64,
}

fn effort(Effort { seconds, guesses }: Effort) -> String {
    let guesses = match guesses {
        0 => "no guesses".into(),
        _ => counted(guesses, "guess", "guesses"),
    };
    format!("{}, with {guesses}", duration(seconds))
}

pub enum TheSolution {
    IsThePuzzle,
    Hidden,
    Shown(Effort),
}

pub fn one_solution(solution: TheSolution, why_no_grade: Option<WorkerFault>) -> Sentence {
    let mut detail = match solution {
        TheSolution::IsThePuzzle => "The board is full and breaks no rule.".into(),
        TheSolution::Hidden => "Press Solve to see it.".into(),
        TheSolution::Shown(took) => format!("Found, and proved the only one, in {}.", effort(took)),
    };
    if let Some(fault) = why_no_grade {
        detail += &format!(" No grade: {fault}.");
    }
    Sentence::new(Tone::Success, "One solution", detail)
}

/// What is on the board of a puzzle that has several solutions.
pub enum Several {
    FirstSolution(Effort),
    LaterSolution,
    AllAtOnce,
    SomeClues,
    MostClues,
    Variant,
}

pub fn several_solutions(
    count: Option<Count>,
    board: Several,
    comparing: Option<Unfinished>,
) -> Sentence {
    let tone = match board {
        Several::SomeClues | Several::Variant => Tone::Plain,
        _ => Tone::Caution,
    };
    let detail = match board {
        Several::FirstSolution(took) => {
            format!("This is one, found in {}. The next differs in the marked cells.", effort(took))
        }
        Several::LaterSolution => "This is another. The next differs in the marked cells.".into(),
        Several::AllAtOnce => {
            "Large digits are the same in all. The missing clue is probably in a marked cell."
                .into()
        }
        Several::SomeClues => "Keep entering clues: a proper puzzle has just one.".into(),
        Several::Variant => "A proper puzzle has one, so a clue or a rule is missing.".into(),
        Several::MostClues => "A clue is probably missing: a proper puzzle has just one.".into(),
    };
    let lead = count.map_or("Several solutions".into(), |count| count.to_string());
    Sentence::new(tone, lead, comparing.map_or(detail, |state| unfinished("Comparing them", state)))
}

pub fn rating(rating: Rating) -> String {
    let grade = words::grade(rating.grade());
    let hardest = rating.hardest().map_or("", words::technique);
    format!("{grade}, {} out of 10. Hardest step: {hardest}", rating.score())
}
