//! A key press, and what it means on any board.

use crate::board::Digit;
use crate::format::Alphabet;

/// A key press, as the browser describes it.
#[derive(Default)]
pub struct KeyPress {
    /// What the key types.
    pub key: String,
    /// Where the key is, whatever the layout.
    pub code: String,
    /// Ctrl or Cmd.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
    pub num_lock: bool,
}

pub enum BoardKey {
    /// A digit, or a blank.
    Type(Option<Digit>),
    /// By this many rows and columns, stopping at the edge.
    Move {
        down: isize,
        right: isize,
    },
    Backspace,
    Delete,
}

impl KeyPress {
    pub fn is_undo(&self) -> bool {
        self.command && !self.shift && self.key.eq_ignore_ascii_case("z")
    }

    pub fn is_redo(&self) -> bool {
        let is_shifted_undo = self.shift && self.key.eq_ignore_ascii_case("z");
        self.command && (is_shifted_undo || self.key.eq_ignore_ascii_case("y"))
    }

    /// Windows reports Shift with the number pad as no Shift, and a key that types no figure.
    pub fn has_hidden_shift(&self) -> bool {
        self.num_lock && self.code.starts_with("Numpad") && self.key.len() > 1
    }

    /// From 0 to 9.
    pub fn figure(&self) -> Option<u8> {
        self.figure_on_key().unwrap_or(&self.key).parse().ok().filter(|&figure| figure <= 9)
    }

    pub fn on_board(&self, alphabet: Alphabet) -> Option<BoardKey> {
        if self.code == "NumpadDecimal" {
            return Some(BoardKey::Type(None));
        }
        let moves = |down, right| BoardKey::Move { down, right };
        Some(match self.figure_on_key().unwrap_or(&self.key) {
            "0" => BoardKey::Type(alphabet.digit('0')),
            "." | " " => BoardKey::Type(None),
            "ArrowUp" => moves(-1, 0),
            "ArrowDown" => moves(1, 0),
            "ArrowLeft" => moves(0, -1),
            "ArrowRight" => moves(0, 1),
            "Home" => moves(0, isize::MIN),
            "End" => moves(0, isize::MAX),
            "Backspace" => BoardKey::Backspace,
            "Delete" => BoardKey::Delete,
            other => BoardKey::Type(Some(alphabet.digit(other.parse().ok()?)?)),
        })
    }

    /// The figure of a key that has typed something else, as AZERTY's top row does, and the number pad
    /// without Num Lock.
    fn figure_on_key(&self) -> Option<&str> {
        let figure = self.code.strip_prefix("Digit").or(self.code.strip_prefix("Numpad"))?;
        let types_a_figure = self.key.parse::<char>().is_ok_and(|key| key.is_ascii_digit());
        (figure.len() == 1 && !types_a_figure).then_some(figure)
    }
}
