//! A student's own program: the screen that it is written on, its run in Python, and the panes that
//! show that run.

mod editor;
mod languages;
mod panes;
mod python;
mod screen;
mod tools;

pub use panes::{Output, OwnCode, call_rows, own_stack};
pub use python::ProgramRunner;
pub use screen::{EditorScreen, YourProgramButton};
