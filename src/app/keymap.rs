//! What each key does on each screen.

use super::keys::BoardKey;
use super::learn::LearnAction;
use super::play::{Pen, PlayAction};
use super::rule_editor::RuleAction;
use super::scan::{Correction, ScanAction};
use super::solve::SolveAction;
use super::watch::{BreakHere, Control, Prediction, Setting, Skip, View, WatchAction, Zoom};
use super::{Action, Dialog, DocumentAction, KeyPress, ShellAction, State, Tab};
use crate::format::Alphabet;
use crate::rules::RuleKind;
use crate::trace::replay::Goal;

/// No alphabet has this letter as a digit.
const SWAP_KIND: &str = "x";

/// All of the state that a key's meaning depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keymap {
    Solve(Alphabet),
    /// Solve, with a tool that draws this kind of rule.
    Rules(RuleKind, Alphabet),
    Play(Alphabet),
    Watch(View),
    Race,
    /// A screen with no keys of its own.
    Plain,
    /// The dialog in which a picture is reviewed.
    Scan,
    Lesson,
}

impl Keymap {
    /// Whether it is that of a dialog with a board of its own.
    pub fn is_for_dialog(self) -> bool {
        matches!(self, Self::Scan | Self::Lesson)
    }

    pub fn of(state: &State) -> Self {
        let alphabet = state.document.paper().alphabet();
        match state.shell.tab {
            _ if state.shell.dialog == Some(Dialog::Scan) => Self::Scan,
            _ if state.learn.lesson.is_some() => Self::Lesson,
            Tab::Solve => match state.editor.tool {
                Some(tool) => Self::Rules(tool, alphabet),
                None => Self::Solve(alphabet),
            },
            Tab::Play => Self::Play(alphabet),
            Tab::Watch if state.watch.race.is_some() => Self::Race,
            Tab::Watch if state.watch.is_editing() => Self::Plain,
            Tab::Watch => Self::Watch(state.watch.options.view),
        }
    }

    /// `None` leaves the key to the browser.
    pub fn action(self, press: &KeyPress) -> Option<Action> {
        if press.alt {
            return None;
        }
        if press.command {
            return self.undo_or_redo(press);
        }
        if press.key == "?" && !self.is_for_dialog() {
            return Some(ShellAction::OpenDialog(Dialog::Help).into());
        }
        Some(match self {
            Self::Solve(alphabet) => solve(press, alphabet)?.into(),
            Self::Rules(tool, alphabet) => rules(press, tool, alphabet)?.into(),
            Self::Play(alphabet) => play(press, alphabet)?.into(),
            Self::Watch(view) => watch(press, view)?.into(),
            Self::Scan => ScanAction::Correct(correction(press)?).into(),
            Self::Lesson => lesson(press)?.into(),
            Self::Plain => return None,
            Self::Race => (press.key == "Escape").then_some(WatchAction::CloseRace)?.into(),
        })
    }

    fn undo_or_redo(self, press: &KeyPress) -> Option<Action> {
        let (undo, redo) = match self {
            Self::Play(_) => (PlayAction::Undo.into(), PlayAction::Redo.into()),
            Self::Solve(_) | Self::Rules(..) => {
                (SolveAction::Undo.into(), DocumentAction::Redo.into())
            }
            Self::Watch(_) | Self::Race | Self::Plain | Self::Scan | Self::Lesson => return None,
        };
        if press.is_undo() { Some(undo) } else { press.is_redo().then_some(redo) }
    }
}

fn solve(press: &KeyPress, alphabet: Alphabet) -> Option<SolveAction> {
    if press.key == "Enter" {
        return Some(SolveAction::ToggleAnswer);
    }
    if press.key.eq_ignore_ascii_case(SWAP_KIND) {
        return Some(SolveAction::SwapKind);
    }
    if alphabet == Alphabet::Numbers {
        if let Some(figure) = press.figure() {
            return Some(SolveAction::TypeFigure(figure));
        }
        if matches!(press.key.as_str(), " " | ",") {
            return Some(SolveAction::EndNumber);
        }
    }
    Some(match press.on_board(alphabet)? {
        BoardKey::Type(digit) => SolveAction::Type(digit),
        BoardKey::Move { down, right } => SolveAction::Move { down, right },
        BoardKey::Backspace => SolveAction::Backspace,
        BoardKey::Delete => SolveAction::Delete,
    })
}

fn rules(press: &KeyPress, tool: RuleKind, alphabet: Alphabet) -> Option<RuleAction> {
    if let Some(figure) = press.figure().filter(|_| tool != RuleKind::Quadruple) {
        return Some(RuleAction::Figure(figure));
    }
    Some(match press.key.as_str() {
        "Enter" => RuleAction::Next,
        "Escape" => RuleAction::Take(None),
        " " => RuleAction::Press,
        _ => match press.on_board(alphabet)? {
            BoardKey::Type(digit) => RuleAction::Digit(digit?),
            BoardKey::Move { down, right } if press.shift => RuleAction::Extend { down, right },
            BoardKey::Move { down, right } => RuleAction::Move { down, right },
            BoardKey::Backspace => RuleAction::Backspace,
            BoardKey::Delete => RuleAction::Remove,
        },
    })
}

fn correction(press: &KeyPress) -> Option<Correction> {
    Some(match press.key.to_ascii_lowercase().as_str() {
        "enter" => Correction::Next,
        SWAP_KIND => Correction::SwapKind,
        _ => match press.on_board(Alphabet::Standard)? {
            BoardKey::Type(digit) => Correction::Write(digit),
            BoardKey::Move { down, right } => Correction::Move { down, right },
            BoardKey::Backspace | BoardKey::Delete => Correction::Write(None),
        },
    })
}

fn lesson(press: &KeyPress) -> Option<LearnAction> {
    Some(match (press.key.as_str(), press.on_board(Alphabet::Standard)) {
        ("Enter", _) => LearnAction::Next,
        (" ", _) => LearnAction::TapAtCursor,
        (_, Some(BoardKey::Type(Some(digit)))) => LearnAction::Name(digit),
        (_, Some(BoardKey::Move { down, right })) => LearnAction::Move { down, right },
        _ => return None,
    })
}

/// A to P can be digits, so its letters come after those.
fn play(press: &KeyPress, alphabet: Alphabet) -> Option<PlayAction> {
    let as_note = press.shift || press.has_hidden_shift();
    if alphabet == Alphabet::Numbers
        && let Some(figure) = press.figure()
    {
        return Some(PlayAction::TypeFigure { figure, as_note });
    }
    Some(match press.key.as_str() {
        "Enter" => PlayAction::Hint,
        "Escape" => PlayAction::Dismiss,
        " " => PlayAction::ToggleNotes,
        "z" | "Z" => PlayAction::TakePen(Pen::Digit),
        "x" | "X" => PlayAction::TakePen(Pen::Corner),
        "v" | "V" => PlayAction::TakePen(Pen::Colour),
        "s" | "S" => PlayAction::TakePen(Pen::Highlight),
        _ => match press.on_board(alphabet)? {
            BoardKey::Type(digit) => PlayAction::Type { digit, as_note },
            BoardKey::Move { down, right } => {
                PlayAction::Move { down, right, extends: press.shift }
            }
            BoardKey::Backspace | BoardKey::Delete => {
                PlayAction::Type { digit: None, as_note: false }
            }
        },
    })
}

/// A to G are digits, so its letters come after those. The function keys are a debugger's.
fn watch(press: &KeyPress, view: View) -> Option<WatchAction> {
    Some(match press.key.to_ascii_lowercase().as_str() {
        "escape" => WatchAction::Escape,
        "l" => WatchAction::Toggle(Setting::ByLine),
        "z" => WatchAction::Toggle(Setting::Enlarged),
        "p" => WatchAction::SetView(View::Present),
        "k" if press.shift => WatchAction::ClearBreakpoints,
        "k" | "f9" => WatchAction::ToggleBreakpointHere(BreakHere::Line),
        "x" => WatchAction::ToggleBreakpointHere(BreakHere::Cell),
        "v" => WatchAction::ToggleBreakpointHere(BreakHere::Depth),
        "t" => WatchAction::ToggleBreakpointHere(BreakHere::Kind),
        _ => WatchAction::Control(control(press, view)?),
    })
}

fn control(press: &KeyPress, view: View) -> Option<Control> {
    Some(match (press.key.as_str(), press.on_board(Alphabet::Standard)) {
        ("o" | "O" | "F10", _) => Control::Skip(Skip::Over),
        ("u" | "U", _) => Control::Skip(Skip::Out),
        ("F11", _) if press.shift => Control::Skip(Skip::Out),
        ("n" | "N" | "F8", _) => Control::RunToBreakpoint,
        ("+" | "=", _) => Control::Zoom(Zoom::IN),
        ("-", _) => Control::Zoom(Zoom::OUT),
        // A clicker's two buttons. In the page they scroll.
        ("PageDown", _) if view != View::Page => Control::Step,
        ("PageUp", _) if view != View::Page => Control::Back,
        (" ", _) if press.shift => Control::Rewind,
        (" ", _) => Control::RunOrPause,
        ("Home", _) => Control::GoTo(Goal::Step(0)),
        ("End", _) => Control::GoTo(Goal::END),
        (_, Some(BoardKey::Move { down, right })) if press.shift => {
            Control::MoveChoice { down, right }
        }
        ("ArrowRight", _) => Control::Step,
        ("ArrowLeft", _) => Control::Back,
        (_, Some(BoardKey::Type(Some(digit)))) => Control::Predict(Prediction::Digit(digit)),
        (_, Some(BoardKey::Type(None))) => Control::Predict(Prediction::DeadEnd),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Digit;

    const SOLVE: Keymap = Keymap::Solve(Alphabet::Standard);

    fn press(key: &str, code: &str) -> KeyPress {
        KeyPress { key: key.into(), code: code.into(), ..KeyPress::default() }
    }

    fn types(value: u8) -> Option<Action> {
        Some(SolveAction::Type(Digit::new(value)).into())
    }

    #[test]
    fn figures_work_on_any_layout_and_with_num_lock_off() {
        assert_eq!(SOLVE.action(&press("é", "Digit2")), types(2));
        assert_eq!(SOLVE.action(&press("à", "Digit0")), types(0));
        assert_eq!(SOLVE.action(&press("ArrowLeft", "Numpad4")), types(4));
        assert_eq!(SOLVE.action(&press("7", "Digit2")), types(7));
        assert_eq!(SOLVE.action(&press("g", "KeyG")), types(16));
        assert_eq!(SOLVE.action(&press("h", "KeyH")), None);
    }

    #[test]
    fn shift_writes_a_note_even_where_the_system_hides_it() {
        let notes_a_four = |press: KeyPress| match play(&press, Alphabet::Standard) {
            Some(PlayAction::Type { digit, as_note }) if digit == Digit::new(4) => as_note,
            other => panic!("{other:?}"),
        };
        assert!(notes_a_four(KeyPress { shift: true, ..press("$", "Digit4") }));
        assert!(notes_a_four(KeyPress { num_lock: true, ..press("ArrowLeft", "Numpad4") }));
        assert!(!notes_a_four(KeyPress { num_lock: true, ..press("4", "Numpad4") }));
        assert!(!notes_a_four(press("ArrowLeft", "Numpad4")));
    }

    #[test]
    fn keys_follow_the_puzzles_alphabet() {
        assert_eq!(Keymap::Solve(Alphabet::FromZero).action(&press("0", "Digit0")), types(1));
        assert_eq!(Keymap::Solve(Alphabet::Letters).action(&press("p", "KeyP")), types(16));
    }

    #[test]
    fn undo_in_watch_leaves_the_puzzle_alone() {
        let undo = KeyPress { command: true, ..press("z", "KeyZ") };
        assert_eq!(SOLVE.action(&undo), Some(SolveAction::Undo.into()));
        assert_eq!(
            [Keymap::Watch(View::Page), Keymap::Race].map(|keymap| keymap.action(&undo)),
            [None, None]
        );
    }

    #[test]
    fn a_figure_with_ctrl_or_alt_is_left_to_the_browser() {
        assert_eq!(SOLVE.action(&KeyPress { command: true, ..press("1", "Digit1") }), None);
        assert_eq!(SOLVE.action(&KeyPress { alt: true, ..press("1", "Digit1") }), None);
    }
}
