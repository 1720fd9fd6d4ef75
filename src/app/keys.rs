//! What each key means.

use super::{Control, Edit, Mode, Prediction};
use crate::board::Digit;
use crate::trace::Goal;

/// A key press, as the browser describes it.
#[derive(Clone, Copy, Default)]
pub struct KeyPress<'a> {
    /// What the key types.
    pub key: &'a str,
    /// Where the key is, whatever the layout.
    pub code: &'a str,
    /// Ctrl or Cmd.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Edit(Edit),
    ToggleAnswer,
    Control(Control),
}

impl KeyPress<'_> {
    /// `None` leaves the key to the browser.
    pub fn shortcut(self, mode: Mode) -> Option<Shortcut> {
        match (self.command, mode) {
            _ if self.alt => None,
            (true, _) => self.history().map(Shortcut::Edit),
            (false, Mode::Solve) if self.key == "Enter" => Some(Shortcut::ToggleAnswer),
            (false, Mode::Solve) => self.edit().map(Shortcut::Edit),
            (false, Mode::Watch) => self.control().map(Shortcut::Control),
        }
    }

    fn history(self) -> Option<Edit> {
        match self.key {
            "z" | "Z" if !self.shift => Some(Edit::Undo),
            "z" | "Z" | "y" | "Y" => Some(Edit::Redo),
            _ => None,
        }
    }

    fn edit(self) -> Option<Edit> {
        // AZERTY's top row, and the number pad without Num Lock, type other things than figures.
        let figure = self.code.strip_prefix("Digit").or(self.code.strip_prefix("Numpad"));
        let types_a_figure = self.key.parse::<char>().is_ok_and(|key| key.is_ascii_digit());
        let key = figure.filter(|figure| figure.len() == 1 && !types_a_figure).unwrap_or(self.key);
        Some(match key {
            _ if self.code == "NumpadDecimal" => Edit::Enter(None),
            "0" | "." | " " => Edit::Enter(None),
            "ArrowUp" => Edit::Move(-1, 0),
            "ArrowDown" => Edit::Move(1, 0),
            "ArrowLeft" => Edit::Move(0, -1),
            "ArrowRight" => Edit::Move(0, 1),
            "Home" => Edit::Move(0, isize::MIN),
            "End" => Edit::Move(0, isize::MAX),
            "Backspace" => Edit::Backspace,
            "Delete" => Edit::Delete,
            _ => Edit::Enter(Some(Digit::from_symbol(key.parse().ok()?)?)),
        })
    }

    fn control(self) -> Option<Control> {
        Some(match (self.key, self.edit()) {
            (" ", _) if self.shift => Control::Rewind,
            (" ", _) => Control::RunOrPause,
            ("Home", _) => Control::GoTo(Goal::Step(0)),
            ("End", _) => Control::GoTo(Goal::END),
            (_, Some(Edit::Move(down, right))) if self.shift => Control::MoveChoice(down, right),
            ("ArrowRight", _) => Control::Step,
            ("ArrowLeft", _) => Control::Back,
            (_, Some(Edit::Enter(digit))) => {
                Control::Predict(digit.map_or(Prediction::DeadEnd, Prediction::Digit))
            }
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press<'a>(key: &'a str, code: &'a str) -> KeyPress<'a> {
        KeyPress { key, code, ..KeyPress::default() }
    }

    fn enters(value: u8) -> Option<Shortcut> {
        Some(Shortcut::Edit(Edit::Enter(Digit::new(value))))
    }

    #[test]
    fn figures_work_on_any_layout_and_with_num_lock_off() {
        assert_eq!(press("é", "Digit2").shortcut(Mode::Solve), enters(2));
        assert_eq!(press("à", "Digit0").shortcut(Mode::Solve), enters(0));
        assert_eq!(press("ArrowLeft", "Numpad4").shortcut(Mode::Solve), enters(4));
        assert_eq!(press("7", "Digit2").shortcut(Mode::Solve), enters(7));
        assert_eq!(press("g", "KeyG").shortcut(Mode::Solve), enters(16));
        assert_eq!(press("h", "KeyH").shortcut(Mode::Solve), None);
    }

    #[test]
    fn a_figure_with_ctrl_or_alt_is_left_to_the_browser() {
        assert_eq!(KeyPress { command: true, ..press("1", "Digit1") }.shortcut(Mode::Solve), None);
        assert_eq!(KeyPress { alt: true, ..press("1", "Digit1") }.shortcut(Mode::Solve), None);
    }
}
