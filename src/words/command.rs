//! What the `clew` command says. This file is compiled into the command, not the library. The help for
//! each flag is that flag's doc comment.

use std::fmt::Display;
use std::io;

use clew::diagnose::Diagnosis;
use clew::format::{Alphabet, Format};
use clew::generate::Variant;
use clew::logic::{Grade, Hint, Technique};
use clew::picture::Scan;
use clew::trace::{Counts, Strategy};
pub use clew::words::{broken_rules, fix, left_out_in, numbered_step, reason, unread_rules};
use clew::{CellSet, Count, Grid, Puzzle, Shape, Verdict, words};

// These two hold a puzzle's place among the results, so that results stay in step with the input.
pub const NO_SOLUTION: &str = "no solution";
pub const NO_GRADE: &str = "no grade";

pub const WAITING_FOR_INPUT: &str = "type or paste a puzzle, then press Ctrl-D";
pub const ONE_OF_SEVERAL: &str = "several solutions; this is one of them";
pub const ONE_PUZZLE_TO_A_PICTURE: &str = "a picture holds one puzzle, and the input has more";
pub const BOARD_IS_FULL: &str = "The board is full.";
pub const NOT_A_SIZE: &str = "a size is 4, 6, 9, 12 or 16";
pub const PROGRESS_OF_TOTAL: &str = "{wide_bar} {percent}%, {eta} left";
pub const PROGRESS_OF_SEARCH: &str = "{spinner} searching for {elapsed}; Ctrl-C stops it";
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

pub fn why_no_solution(puzzle: &Puzzle, alphabet: Alphabet) -> String {
    match plain_fault(puzzle, alphabet) {
        Some(fault) => format!("no solution: {fault}"),
        None => "no solution; `clew check` looks for a typo".into(),
    }
}

/// The first rule that the clues break as they stand.
fn plain_fault(puzzle: &Puzzle, alphabet: Alphabet) -> Option<String> {
    if puzzle.is_classic() {
        puzzle.clues().clashes().next().map(|clash| words::clash(clash, alphabet))
    } else {
        broken_rules(puzzle, alphabet).into_iter().next().map(|(_, text)| text)
    }
}

pub const REVIEW_IS_FOR_CLASSICS: &str =
    "`clew review` takes classic puzzles only, and this one is a variant";

/// The setter's words are marked off, so that they cannot pass for Clew's.
pub fn with_rule_text(warning: &str, rule_text: Option<&str>) -> String {
    let lines = rule_text.into_iter().flat_map(str::lines).filter(|line| !line.trim().is_empty());
    let quoted: String = lines.map(|line| format!("\n  > {line}")).collect();
    if quoted.is_empty() {
        warning.into()
    } else {
        format!("{warning} The rule text says:{quoted}")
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

/// What `clew check` says before its list of fixes. A warning of unread rules comes before any advice.
pub fn check(
    puzzle: &Puzzle,
    count: Count,
    warning: Option<String>,
    diagnosis: &Diagnosis,
    alphabet: Alphabet,
) -> String {
    let fault = plain_fault(puzzle, alphabet).map(|fault| format!(": {fault}"));
    let verdict = format!("{count}{}.", fault.unwrap_or_default());
    match (warning, advice(puzzle, count, diagnosis)) {
        (None, None) => verdict,
        (None, Some(more)) | (Some(more), None) => format!("{verdict} {more}"),
        (Some(warning), Some(advice)) => {
            format!("{verdict} {warning}\nThe rest holds only if Clew has every rule. {advice}")
        }
    }
}

fn advice(puzzle: &Puzzle, count: Count, diagnosis: &Diagnosis) -> Option<String> {
    let has_fix = !diagnosis.fixes().is_empty() || !diagnosis.rule_fixes().is_empty();
    let conflict = || words::cells(&diagnosis.conflict());
    Some(match count.solutions() {
        0 if has_fix => {
            "Each of these changes gives exactly one; compare them with your source:".into()
        }
        0 if puzzle.is_classic() => format!(
            "No single change leaves exactly one. These clues cannot all be right: {}.",
            conflict()
        ),
        0 if diagnosis.conflict().is_empty() => {
            "No single change was found that leaves exactly one.".into()
        }
        0 => format!(
            "No single change was found that leaves exactly one. \
             The clues and marks on these cells cannot all be right: {}.",
            conflict()
        ),
        1 => return None,
        _ if puzzle.is_classic() => "A clue is probably missing.".into(),
        _ => "A clue, a mark or a rule is probably missing.".into(),
    })
}

pub fn hint(hint: &Hint, is_hardest: bool, alphabet: Alphabet) -> String {
    let mark = if is_hardest { " (the hardest step)" } else { "" };
    format!("{}{mark}. {}", words::technique(hint.technique()), words::reason(hint, alphabet))
}

pub fn nothing_to_search(puzzle: &Puzzle, alphabet: Alphabet) -> String {
    format!("nothing to search: {}", plain_fault(puzzle, alphabet).unwrap_or_default())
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

pub fn no_such_variant(variant: Variant, shape: Shape, grade: Grade) -> String {
    let grades = Vec::from_iter(variant.grades(shape).map(Grade::name));
    format!("no {shape} {variant} is {grade}; its grades are {}", grades.join(", "))
}

pub fn gave_up(shape: Shape, grade: Grade, technique: Option<Technique>) -> String {
    match technique {
        Some(technique) => format!(
            "gave up on one {shape} puzzle whose hardest step is {technique}; try another seed or size"
        ),
        None => format!("gave up on one {grade} {shape} puzzle; try another seed"),
    }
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

pub fn variant_help(variant: Variant) -> Option<&'static str> {
    Some(match variant {
        Variant::Killer => "Cages with sums, and no clues",
        Variant::Jigsaw => "Irregular regions in place of boxes",
        Variant::Diagonal => "Both diagonals hold every digit",
        Variant::Windoku => "Windows between the boxes hold every digit",
        _ => return None,
    })
}
