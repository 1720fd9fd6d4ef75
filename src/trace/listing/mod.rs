//! Each strategy as a short program, in three languages.
//!
//! A language has one template. Each of its lines is `STRATEGIES ROLE | code`. STRATEGIES has the
//! numbers, 1 to 4, of those that use the line, or `*` for all. ROLE is `.` for a line that is shown,
//! a word for one that is shown and can be marked, and absent for one that is only in the whole program.

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use super::{DeadEnd, Event, Step, Strategy};
use crate::board::{Grid, HouseKind};
use crate::format::Format;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumIter)]
pub enum Language {
    Pseudocode,
    #[default]
    Python,
    Rust,
}

impl Language {
    fn template(self) -> &'static str {
        match self {
            Self::Pseudocode => include_str!("pseudocode.txt"),
            Self::Python => include_str!("python.txt"),
            Self::Rust => include_str!("rust.txt"),
        }
    }
}

/// The part that a line plays, by which steps find their lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role(&'static str);

impl Role {
    /// The line that works out a box's top left cell.
    pub const CORNER: Self = Self("corner");

    /// The lines that have just run: the one in `solve` and, for a reject, the test that failed.
    pub fn of_step(step: &Step) -> Vec<Self> {
        let names: &[&'static str] = match step.event {
            Event::Start { .. } => &["start"],
            Event::Reject { clash } => match clash.house.kind() {
                HouseKind::Row => &["reject", "row"],
                HouseKind::Column => &["reject", "column"],
                HouseKind::Box => &["reject", "box"],
            },
            Event::Guess { .. } => &["guess"],
            Event::Forced { .. } => &["force"],
            Event::DeadEnd { why: DeadEnd::Exhausted { .. }, .. } => &["fail"],
            Event::DeadEnd { .. } => &["stuck"],
            Event::Undo { .. } => &["undo"],
            Event::Solved { .. } => &["solved"],
        };
        names.iter().copied().map(Self).collect()
    }
}

pub struct Listing {
    lines: Vec<(Option<Role>, String)>,
}

impl Listing {
    pub fn new(language: Language, strategy: Strategy, clues: &Grid) -> Self {
        let number = match strategy {
            Strategy::Plain => '1',
            Strategy::Forward => '2',
            Strategy::Fewest => '3',
            Strategy::Singles => '4',
        };
        let shape = clues.shape();
        let rows = Format::Rows.write(clues).replace('\n', "\n    ");
        let lines = language.template().lines().filter_map(|line| {
            let (margin, code) = line.split_once('|')?;
            let mut margin = margin.split_whitespace();
            margin.next().filter(|users| users.contains(['*', number]))?;
            let code = (code.strip_prefix(' ').unwrap_or(code))
                .replace("$SIZE", &shape.side().to_string())
                .replace("$HEIGHT", &shape.box_height().to_string())
                .replace("$WIDTH", &shape.box_width().to_string())
                .replace("$PUZZLE", &rows);
            Some((margin.next().map(Role), code))
        });
        Self { lines: lines.collect() }
    }

    /// The heart of the program, short enough to follow beside the board.
    pub fn shown(&self) -> impl Iterator<Item = (Role, &str)> {
        self.lines.iter().filter_map(|(role, code)| Some(((*role)?, code.as_str())))
    }

    /// The whole program, with its helpers and the puzzle.
    pub fn program(&self) -> String {
        self.lines.iter().flat_map(|(_, code)| [code, "\n"]).collect()
    }
}
