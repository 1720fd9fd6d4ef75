//! The parts of `.sdk` and `.ss` files that record a player's progress.

/// The parts of a `.sdk` file.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    None,
    Puzzle,
    Other,
}

impl Section {
    /// The section that the line is in, where `self` is that of the line above.
    pub fn of_next(self, line: &str) -> Self {
        let heading = line
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
            .filter(|name| name.chars().all(char::is_alphabetic));
        match heading.map(str::to_ascii_lowercase).as_deref() {
            Some("puzzle") => Self::Puzzle,
            Some(name) if name == "state" || self != Self::None => Self::Other,
            _ => self,
        }
    }
}

/// Simple Sudoku lists entries as `I067`, and removed candidates as `E00001`.
pub fn is_move(line: &str) -> bool {
    match line.as_bytes() {
        [b'I', figures @ ..] => figures.len() == 3 && figures.iter().all(u8::is_ascii_digit),
        [b'E', figures @ ..] => figures.len() == 5 && figures.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}
