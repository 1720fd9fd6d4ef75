//! The daily puzzle, the end of a game, and the player's record.

use super::{clock, new_puzzle};
use crate::generate::Variant;
use crate::logic::Grade;
use crate::words::{self, counted};

pub const DAILY: &str = "Daily puzzle";
pub const DAILY_AND_RECORD: &str = "Daily puzzle and record";
pub const WHICH_DAY: &str = "Day";
pub const TODAY: &str = "Today";
pub const YESTERDAY: &str = "Yesterday";
pub const BEGUN: &str = "Begun";

pub const RECORD: &str = "Your record";
pub const STREAK: &str = "Days in a row";
pub const LONGEST_STREAK: &str = "Longest run";
pub const DAILIES_SOLVED: &str = "Dailies solved";
pub const LESSONS_MASTERED: &str = "Lessons mastered";
pub const BEST_TIMES: &str = "Best times, without hints";

pub const RESULT: &str = "Your result";
pub const TIME: &str = "Time";
pub const TIME_IN_ALL: &str = "With restarts";
pub const BEST_TIME: &str = "Best time";
pub const NEW_BEST: &str = "New best";
pub const HINTS: &str = "Hints";
pub const HARDEST_STEP: &str = "Hardest step: ";
pub const COPY_RESULT: &str = "Copy result";

pub fn about_daily(date: &str) -> String {
    format!("Everyone gets the same four on {date}. Solve any one to keep your run going.")
}

pub fn daily_game(grade: Grade) -> String {
    format!("Daily · {}", words::grade(grade))
}

pub fn finish(seconds: u32, hints: u32) -> String {
    format!(
        "Solved in {}{}",
        clock(seconds),
        if hints == 0 { String::new() } else { format!(", {}", hints_used(hints)) }
    )
}

fn hints_used(hints: u32) -> String {
    if hints == 0 { "no hints".into() } else { counted(hints.into(), "hint", "hints") }
}

pub fn recent_days(solved: usize, days: usize) -> String {
    format!("Solved on {solved} of the last {days} days")
}

pub fn game_kind(variant: Option<Variant>, side: usize, grade: Grade) -> String {
    let kind = new_puzzle::kind(variant).to_lowercase();
    format!("{} {side}×{side} {kind}", words::grade(grade))
}

/// What a finished game can tell a friend. It says nothing of the puzzle's digits or its techniques.
pub struct Boast {
    /// A daily puzzle's date, and the streak.
    pub daily: Option<(String, u32)>,
    pub grade: Option<Grade>,
    pub seconds: Option<u32>,
    pub hints: Option<u32>,
    pub address: String,
}

pub fn boast(Boast { daily, grade, seconds, hints, address }: Boast) -> String {
    let title =
        daily.as_ref().map_or("Clew Sudoku".into(), |(date, _)| format!("Clew daily {date}"));
    let streak =
        daily.filter(|&(_, days)| days > 1).map(|(_, days)| format!("{days} days in a row"));
    let grade = grade.map(|grade| words::grade(grade).into());
    let parts = [Some(title), grade, seconds.map(clock), hints.map(hints_used), streak];
    format!("{} {address}", Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}
