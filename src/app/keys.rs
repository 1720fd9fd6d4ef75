//! What each key means.

use super::{Action, Control, Dialog, Edit, Mode, Play, Prediction};
use crate::format::Alphabet;
use crate::trace::replay::Goal;

/// A key press, as the browser describes it.
#[derive(Default)]
pub struct KeyPress {
    /// What the key types.
    pub key: String,
    /// Where the key is, whatever the format.
    pub code: String,
    /// Ctrl or Cmd.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
    pub num_lock: bool,
}

impl KeyPress {
    /// `None` leaves the key to Watch, or to the browser.
    pub fn action(&self, mode: Mode, alphabet: Alphabet) -> Option<Action> {
        match (self.command, mode) {
            _ if self.alt => None,
            (true, Mode::Play) => Some(Action::Play(if self.history()? == Edit::Undo {
                Play::Undo
            } else {
                Play::Redo
            })),
            (true, _) => self.history().map(Action::Edit),
            (false, _) if self.key == "?" => Some(Action::OpenDialog(Dialog::Help)),
            (false, Mode::Solve) if self.key == "Enter" => Some(Action::ToggleAnswer),
            (false, Mode::Solve) => self.edit(alphabet).map(Action::Edit),
            (false, Mode::Play) => self.play(alphabet).map(Action::Play),
            (false, Mode::Watch) => None,
        }
    }

    fn history(&self) -> Option<Edit> {
        match self.key.as_str() {
            "z" | "Z" if !self.shift => Some(Edit::Undo),
            "z" | "Z" | "y" | "Y" => Some(Edit::Redo),
            _ => None,
        }
    }

    fn edit(&self, alphabet: Alphabet) -> Option<Edit> {
        // AZERTY's top row, and the number pad without Num Lock, type other things than figures.
        let figure = self.code.strip_prefix("Digit").or(self.code.strip_prefix("Numpad"));
        let types_a_figure = self.key.parse::<char>().is_ok_and(|key| key.is_ascii_digit());
        let key = figure.filter(|figure| figure.len() == 1 && !types_a_figure).unwrap_or(&self.key);
        Some(match key {
            _ if self.code == "NumpadDecimal" => Edit::Enter(None),
            "0" => Edit::Enter(alphabet.digit('0')),
            "." | " " => Edit::Enter(None),
            "ArrowUp" => Edit::Move(-1, 0),
            "ArrowDown" => Edit::Move(1, 0),
            "ArrowLeft" => Edit::Move(0, -1),
            "ArrowRight" => Edit::Move(0, 1),
            "Home" => Edit::Move(0, isize::MIN),
            "End" => Edit::Move(0, isize::MAX),
            "Backspace" => Edit::Backspace,
            "Delete" => Edit::Delete,
            _ => Edit::Enter(Some(alphabet.digit(key.parse().ok()?)?)),
        })
    }

    fn play(&self, alphabet: Alphabet) -> Option<Play> {
        // Windows reports Shift with the number pad as no Shift, and a key that types no figure.
        let hides_shift = self.num_lock && self.code.starts_with("Numpad") && self.key.len() > 1;
        Some(match (self.key.as_str(), self.edit(alphabet)) {
            ("Enter", _) => Play::Hint,
            ("Escape", _) => Play::Dismiss,
            (" ", _) => Play::ToggleNotes,
            (_, Some(Edit::Move(down, right))) => Play::Move { down, right, extends: self.shift },
            (_, Some(Edit::Enter(digit))) => {
                Play::Type { digit, as_note: self.shift || hides_shift }
            }
            (_, Some(Edit::Backspace | Edit::Delete)) => Play::Type { digit: None, as_note: false },
            _ => return None,
        })
    }

    /// What the key does in Watch.
    pub fn control(&self) -> Option<Control> {
        Some(match (self.key.as_str(), self.edit(Alphabet::Standard)) {
            _ if self.alt || self.command => return None,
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
    use crate::board::Digit;

    fn press(key: &str, code: &str) -> KeyPress {
        KeyPress { key: key.into(), code: code.into(), ..KeyPress::default() }
    }

    fn enters(value: u8) -> Option<Action> {
        Some(Action::Edit(Edit::Enter(Digit::new(value))))
    }

    #[test]
    fn figures_work_on_any_layout_and_with_num_lock_off() {
        assert_eq!(press("é", "Digit2").action(Mode::Solve, Alphabet::Standard), enters(2));
        assert_eq!(press("à", "Digit0").action(Mode::Solve, Alphabet::Standard), enters(0));
        assert_eq!(
            press("ArrowLeft", "Numpad4").action(Mode::Solve, Alphabet::Standard),
            enters(4)
        );
        assert_eq!(press("7", "Digit2").action(Mode::Solve, Alphabet::Standard), enters(7));
        assert_eq!(press("g", "KeyG").action(Mode::Solve, Alphabet::Standard), enters(16));
        assert_eq!(press("h", "KeyH").action(Mode::Solve, Alphabet::Standard), None);
    }

    #[test]
    fn shift_writes_a_note_even_where_the_system_hides_it() {
        let four = |press: KeyPress| match press.action(Mode::Play, Alphabet::Standard) {
            Some(Action::Play(Play::Type { digit, as_note })) if digit == Digit::new(4) => as_note,
            other => panic!("{other:?}"),
        };
        assert!(four(KeyPress { shift: true, ..press("$", "Digit4") }));
        assert!(four(KeyPress { num_lock: true, ..press("ArrowLeft", "Numpad4") }));
        assert!(!four(KeyPress { num_lock: true, ..press("4", "Numpad4") }));
        assert!(!four(press("ArrowLeft", "Numpad4")));
    }

    #[test]
    fn keys_follow_the_puzzles_alphabet() {
        assert_eq!(press("0", "Digit0").action(Mode::Solve, Alphabet::FromZero), enters(1));
        assert_eq!(press("p", "KeyP").action(Mode::Solve, Alphabet::Letters), enters(16));
    }

    #[test]
    fn a_figure_with_ctrl_or_alt_is_left_to_the_browser() {
        assert_eq!(
            KeyPress { command: true, ..press("1", "Digit1") }
                .action(Mode::Solve, Alphabet::Standard),
            None
        );
        assert_eq!(
            KeyPress { alt: true, ..press("1", "Digit1") }.action(Mode::Solve, Alphabet::Standard),
            None
        );
    }
}
