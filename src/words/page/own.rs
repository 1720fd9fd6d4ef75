//! Watch's screens for a student's own program, and for the deliberate bugs.

use super::worker::WorkerFault;
use super::{Sentence, Tone, as_sentence, grouped};
use crate::board::{Candidate, Digit, Shape};
use crate::trace::Bug;
use crate::trace::recorded::OpenCall;
use crate::words::counted;
pub use crate::words::recorded::{narration, returns};

pub const YOUR_PROGRAM: &str = "Your program";
pub const YOUR_TRACE: &str = "Your trace";
pub const RUN_PROGRAM: &str = "Run program";
pub const EDIT_PROGRAM: &str = "Edit program";
pub const WATCH_LAST_RUN: &str = "Watch the last run";
pub const RUN_ON_CLEWS_PUZZLE: &str = "Run on Clew's puzzle";
pub const LEAVE: &str = "Back to Clew's own search";
pub const STARTER: &str = "Starter";
pub const ABOUT_STARTER: &str =
    "Put a short, correct solver in the editor. Ctrl-Z brings yours back";
pub const OPEN_FILE: &str = "Open a file";
pub const CLEWS_PUZZLE: &str = "A program with no puzzle of its own is given this one.";
pub const LOADING_EDITOR: &str = "Loading the editor…";
pub const NO_EDITOR: &str = "The editor could not be fetched. Its first use needs a connection.";
pub const FINDING: &str = "Finding";
pub const GUESSES: &str = "Guesses";
pub const OF_ANOTHER_TEXT: &str =
    "This is about the last run, and not about what is now in the editor.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PythonFault {
    Download,
    Unsupported,
    CannotStart,
}

pub fn invitation() -> Sentence {
    let detail = "Clew runs it as it is, replays its search, and shows its first wrong step. It never leaves this device.";
    Sentence::new(Tone::Plain, "Paste a Python solver", detail)
}

pub fn python_progress(percent: u8) -> &'static str {
    if percent < 100 { "Fetching Python" } else { "Starting Python" }
}

pub fn waiting_for_python() -> Sentence {
    Sentence::new(
        Tone::Progress,
        "Waiting for Python",
        "It is fetched once, and then kept for use offline.",
    )
}

pub fn running() -> Sentence {
    Sentence::new(
        Tone::Progress,
        "Running",
        "If you press Stop, you can still watch what it has done so far.",
    )
}

pub fn reviewing() -> Sentence {
    Sentence::new(Tone::Progress, "Checking", "Clew is going through the steps.")
}

pub fn nothing_to_run() -> Sentence {
    Sentence::new(Tone::Caution, "Nothing to run", "Paste a program, or press Starter.")
}

pub fn too_long(most_bytes: usize) -> Sentence {
    let detail = format!("A program may have {} kB.", most_bytes / 1000);
    Sentence::new(Tone::Caution, "The program is too long", detail)
}

pub fn python_failed(fault: PythonFault) -> Sentence {
    let detail = match fault {
        PythonFault::Download => {
            "It could not be fetched. Check the connection, and press Run program again."
        }
        PythonFault::Unsupported => {
            "This browser is too old for it. A trace still works: see Other languages."
        }
        PythonFault::CannotStart => {
            "The device may be short of memory. Press Run program to try again."
        }
    };
    Sentence::new(Tone::Caution, "Python did not start", detail)
}

pub fn review_failed(fault: WorkerFault) -> Sentence {
    Sentence::new(Tone::Caution, "The run could not be checked", as_sentence(fault))
}

pub fn go_to_wrong_step(number: u64) -> String {
    format!("Show it at step {}", grouped(number))
}

// Other languages.

pub const OTHER_LANGUAGES: &str = "Other languages";
pub const HOW_TO_TRACE: &str = "Print `ROW COLUMN DIGIT` each time that your program writes to its board, \
    with `0` for a blank. Add this line after every such write, the undo too:";
pub const WHAT_TO_DO_WITH_A_TRACE: &str = "Run it on the puzzle that is on Clew's board: copy that \
    below, or enter your program's own under Solve. Save the output, as with `java Sudoku > out.txt`, \
    and press Open a file. Or paste it in the editor and press Run program. Other lines in it do no harm.";
pub const COPY_WITH_BRACES: &str = "Copy the puzzle with { }";
pub const COPY_WITH_BRACKETS: &str = "Copy it with [ ]";
pub const TRACE_LINES: [(&str, &str); 6] = [
    ("Java", r#"System.out.println(row + " " + col + " " + board[row][col]);"#),
    ("C", r#"printf("%d %d %d\n", row, col, board[row][col]);"#),
    ("C++", r#"std::cout << row << ' ' << col << ' ' << board[row][col] << '\n';"#),
    ("JavaScript", "console.log(`${row} ${col} ${board[row][col]}`);"),
    ("Go", "fmt.Println(row, col, board[row][col])"),
    ("Rust", r#"println!("{row} {col} {}", board[row][col]);"#),
];

// The panes and the board.

pub const SHOWS_HERE: &str = "the fault shows here";
pub const GO_TO_ITS_START: &str = "Click to go back to where this began.";
pub const NO_CALLS_KNOWN: &str = "Guesses in force";
pub const LEFTOVER: &str = "left over from a failed guess";
pub const CLUE_CHANGED: &str = "clue changed";
pub const AT_FAULT: &str = "at fault";

pub fn should_have(digit: Digit) -> String {
    format!("{digit} is missing here")
}

pub fn missed_mark(digit: Digit) -> String {
    format!("+{digit}")
}

pub fn output_note(shown: usize, so_far: usize, all: usize) -> String {
    let count = |lines: usize| counted(lines as u64, "line", "lines");
    match (so_far, all) {
        (_, 0) => "The program prints nothing".into(),
        (0, _) => format!("Nothing yet; {} by the last step", count(all)),
        _ if shown < so_far => format!("The last {shown} of {} so far", count(so_far)),
        _ => format!("{} of {} by this step", grouped(so_far as u64), count(all)),
    }
}

pub fn function(call: &OpenCall) -> String {
    format!("{}()", call.function.name)
}

pub fn at_line(line: u32) -> String {
    format!("at line {line}")
}

pub fn guess(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell} = {digit}")
}

// Break it.

pub const BREAK_IT: &str = "Break it";
pub const MEND_IT: &str = "Take the bug out";
pub const THE_BUG: &str = "the bug";

pub fn bug(bug: Bug, shape: Shape) -> &'static str {
    match (bug, shape) {
        (Bug::NoUndo, _) => "No undo",
        (Bug::WrongBoxCorner, _) => "Wrong box corner",
        (Bug::EarlyReturn, _) => "Early return",
        (Bug::StopsAtEight, Shape::Nine) => "Stops at 8",
        (Bug::StopsAtEight, _) => "Stops one digit short",
    }
}
