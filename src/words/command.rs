//! What the `clew` command says. This file is compiled into the command, not the library. The help for
//! each flag is that flag's doc comment.

use std::fmt::Display;
use std::io;

use clew::diagnose::Diagnosis;
use clew::format::{Alphabet, Format};
use clew::logic::{Grade, Hint};
use clew::picture::Scan;
use clew::trace::{Counts, Strategy};
pub use clew::words::{fix, numbered_step, reason};
use clew::{CellSet, Clash, Count, Grid, Shape, Verdict, words};

// These two hold a puzzle's place among the results, so that results stay in step with the input.
pub const NO_SOLUTION: &str = "no solution";
pub const NO_GRADE: &str = "no grade";

pub const WAITING_FOR_INPUT: &str = "type or paste a puzzle, then press Ctrl-D";
pub const ONE_OF_SEVERAL: &str = "several solutions; this is one of them";
pub const ONE_PUZZLE_TO_A_PICTURE: &str = "a picture holds one puzzle, and the input has more";
pub const BOARD_IS_FULL: &str = "The board is full.";
pub const NOT_A_SIZE: &str = "a size is 4, 6, 9, 12 or 16";
pub const PROGRESS_OF_TOTAL: &str = "{wide_bar} {percent}%, {eta} left";
pub const PROGRESS_SO_FAR: &str = "{spinner} {bytes} read in {elapsed}";

pub fn at_line(line: usize, message: impl Display) -> String {
    format!("line {line}: {message}")
}

pub fn cannot_write(error: &io::Error) -> String {
    format!("cannot write the results: {error}")
}

pub fn picture_too_large(most_bytes: u64) -> String {
    format!("the picture's file is over {} MB", most_bytes / 1_000_000)
}

/// What someone who sees only a picture's clues should know.
pub fn about_scan(scan: &Scan) -> Vec<String> {
    let (clues, board) = (scan.puzzle(), scan.board());
    let is_entry = |cell| clues.digit(cell) != board.digit(cell);
    let list = |cells: CellSet| {
        let cells = cells.iter().filter(|&cell| !is_entry(cell));
        let names = Vec::from_iter(cells.map(|cell| cell.to_string()));
        (!names.is_empty()).then(|| names.join(", "))
    };
    let left_out = match board.filled().count() - clues.filled().count() {
        0 => None,
        1 => Some("1 handwritten or coloured digit is left out".into()),
        count => Some(format!("{count} handwritten or coloured digits are left out")),
    };
    let doubts = list(scan.doubtful()).map(|cells| format!("hard to read, so check: {cells}"));
    let mends = list(scan.mended()).map(|cells| format!("read so as to fit the rules: {cells}"));
    [left_out, doubts, mends].into_iter().flatten().collect()
}

pub fn why_no_solution(clash: Option<Clash>, alphabet: Alphabet) -> String {
    match clash {
        Some(clash) => format!("no solution: {}", words::clash(clash, alphabet)),
        None => "no solution; `clew check` looks for a typo".into(),
    }
}

pub fn why_no_hint(verdict: Verdict) -> String {
    format!("no hint: {}", not_unique(verdict))
}

pub fn why_no_grade(verdict: Verdict) -> String {
    format!("no grade: {}", not_unique(verdict))
}

fn not_unique(verdict: Verdict) -> String {
    let has = if verdict == Verdict::None { "no solution" } else { "several solutions" };
    format!("the puzzle has {has}; `clew check` says more")
}

/// What `clew check` says before its list of fixes.
pub fn check(
    count: Count,
    clash: Option<Clash>,
    diagnosis: &Diagnosis,
    alphabet: Alphabet,
) -> String {
    let clash = clash.map(|clash| format!(": {}", words::clash(clash, alphabet)));
    let advice = match count.solutions() {
        0 if diagnosis.fixes().is_empty() => format!(
            " No single change leaves exactly one. These clues cannot all be right: {}.",
            words::cells(&diagnosis.conflict())
        ),
        0 => " Each of these changes gives exactly one; compare them with your source:".into(),
        1 => String::new(),
        _ => " A clue is probably missing.".into(),
    };
    format!("{count}{}.{advice}", clash.unwrap_or_default())
}

pub fn hint(hint: &Hint, is_hardest: bool, alphabet: Alphabet) -> String {
    let mark = if is_hardest { " (the hardest step)" } else { "" };
    format!("{}{mark}. {}", words::technique(hint.technique()), words::reason(hint, alphabet))
}

pub fn nothing_to_search(clash: Clash, alphabet: Alphabet) -> String {
    format!("nothing to search: {}", words::clash(clash, alphabet))
}

/// `solutions` is known only to a search for every one.
pub fn search_summary(counts: Counts, first: Option<Grid>, solutions: Option<u64>) -> String {
    match (first, solutions) {
        (None, _) => format!("{counts}: {NO_SOLUTION}"),
        (Some(first), None) => format!("{counts}: {first}"),
        (Some(first), Some(1)) => format!("{counts}, 1 solution: {first}"),
        (Some(first), Some(number)) => format!("{counts}, {number} solutions, the first: {first}"),
    }
}

// The table that compares strategies.
pub const GUESSES_FOR_EACH_PUZZLE: &str = "Guesses for each puzzle";
pub const IN_ALL: &str = "In all";
pub const LINE: &str = "line";
pub const SOLUTIONS: &str = "solutions";
pub const GUESSES: &str = "guesses";
pub const UNDOS: &str = "undos";
pub const STEPS: &str = "steps";
pub const ONE_STRATEGY_TO_NARRATE: &str = "several strategies can be compared only with --summary";

pub const ONE_PUZZLE_TO_REVIEW: &str = "give the one puzzle that the program was run on";
pub const PUZZLE_AND_TRACE_FROM_ONE_PIPE: &str =
    "the trace comes from standard input, so give the puzzle as a file or as text";

pub fn trace_too_large(most_bytes: u64) -> String {
    format!("a trace may have at most {} MB", most_bytes / 1_000_000)
}

pub fn no_such_grade(shape: Shape, grade: Grade) -> String {
    format!("no {shape} puzzle is {grade}: they are all easy")
}

pub fn gave_up(shape: Shape, grade: Grade) -> String {
    format!("gave up on one {grade} {shape} puzzle; try another seed")
}

pub fn format_help(format: Format) -> Option<&'static str> {
    Some(match format {
        Format::Line => "One line for each puzzle",
        Format::Grid => "Rows with lines between the boxes",
        Format::Rows => "Rows of digits and spaces",
        Format::Csv => "Rows of comma-separated values",
        Format::Python => "A Python list of lists, with 0 for a blank",
        Format::Json => "A JSON array of arrays, with 0 for a blank",
        Format::Sdk => "SadMan Sudoku's format",
        Format::Ipuz => "The open puzzle format",
        Format::Svg => "A picture",
Format::Iss => "Interactive Sudoku Solver's notation, which holds every rule of a variant",
Format::Fpuzzles => "A link to f-puzzles, which holds most rules of a variant",
        _ => return None,
    })
}

pub fn strategy_help(strategy: Strategy) -> Option<&'static str> {
    Some(match strategy {
        Strategy::Plain => "Test every digit in the first empty cell",
        Strategy::Forward => "Try only candidates, and turn back as soon as any cell has none",
        Strategy::Fewest => "As forward, and guess in the cell with fewest candidates",
        Strategy::Singles => "As fewest, and place naked and hidden singles before each guess",
        Strategy::Arc => "Arc consistency: prune with AC-3, and guess in the smallest domain",
        Strategy::Cover => "Exact cover: Algorithm X, on the need with fewest options",
        _ => return None,
    })
}

pub fn grade_help(grade: Grade) -> Option<&'static str> {
    Some(match grade {
        Grade::Easy => "Singles",
        Grade::Medium => "Pointing, claiming, pairs and triples",
        Grade::Hard => "Fish, wings, quads and unique rectangles",
        Grade::Expert => "Chains",
        _ => return None,
    })
}
