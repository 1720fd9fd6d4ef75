//! Python solvers, correct and with bugs put in, through the real tracer.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use crate::review::python::{self, Refusal};
use crate::review::{Fault, Outcome, Review};
use crate::testing::{TEXTBOOK, grid, table};
use crate::trace::recorded::Limit;

/// Caps that count, so that no result depends on the machine's speed.
const NO_HURRY: [&str; 2] = ["--seconds", "3600"];
const SHORT_RUN: [&str; 6] = ["--seconds", "3600", "--steps", "60000", "--idle", "3000"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn fixtures() -> PathBuf {
    root().join("tests/fixtures/solvers")
}

fn reviewed(source: &[u8], options: &[&str]) -> Result<Review, Refusal> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(source).unwrap();
    let output = Command::new("python3")
        .args(["-m", "tracer"])
        .arg(file.path())
        .arg(TEXTBOOK)
        .args(options)
        .env("PYTHONPYCACHEPREFIX", root().join("target/pycache"))
        .env("PYTHONHASHSEED", "0")
        .env_remove("PYTHONDONTWRITEBYTECODE")
        .current_dir(root().join("site/python"))
        .output()
        .unwrap();
    let messages = String::from_utf8(output.stdout).unwrap();
    Ok(Review::of(&python::read(&grid(TEXTBOOK), messages.lines(), Limit::Crashed)?.log))
}

fn solvers_in(folder: &Path, options: &[&str]) -> Vec<(PathBuf, Result<Review, Refusal>)> {
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "py"));
    files.sort();
    files
        .into_iter()
        .map(|file| (file.clone(), reviewed(&fs::read(file).unwrap(), options)))
        .collect()
}

#[test]
fn no_correct_solver_raises_an_alarm() {
    let mut solvers = solvers_in(&fixtures(), &NO_HURRY);
    assert!(solvers.len() >= 12);
    solvers.retain(|(_, review)| {
        !matches!(review, Ok(Review { outcome: Outcome::Solves { .. }, .. }))
    });
    assert!(solvers.is_empty(), "{solvers:#?}");
}

/// What the judge says instead, if it does not name the bug's fault.
fn miss(solver: &str, old: &str, new: &str, faults: &str) -> Option<String> {
    let source = fs::read_to_string(fixtures().join(solver).with_extension("py")).unwrap();
    let [old, new] = [old, new].map(|text| text.replace("\\n", "\n"));
    assert_eq!(source.matches(&old).count(), 1, "{solver}: {old}");
    let review = reviewed(source.replace(&old, &new).as_bytes(), &SHORT_RUN);
    let fault = review.as_ref().ok().and_then(Review::fault).map(|fault| fault.to_string());
    let is_right = faults.split('|').any(|right| Some(right) == fault.as_deref());
    (!is_right).then(|| format!("{faults} but {review:?}"))
}

#[test]
fn nine_bugs_in_ten_get_the_right_fault() {
    let text = fs::read_to_string(fixtures().join("bugs.tsv")).unwrap();
    let bugs = table(&text);
    let share = bugs.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    let missed: Vec<String> = thread::scope(|scope| {
        let workers = Vec::from_iter(bugs.chunks(share).map(|bugs| {
            scope.spawn(move || {
                Vec::from_iter(bugs.iter().filter_map(|bug| {
                    let miss = miss(bug["solver"], bug["old"], bug["new"], bug["fault"])?;
                    Some(format!("{}, {}: {miss}", bug["solver"], bug["bug"]))
                }))
            })
        }));
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    println!("{} of {} are missed: {missed:#?}", missed.len(), bugs.len());
    assert!(missed.len() * 10 <= bugs.len());
}

#[test]
fn a_fault_in_the_search_comes_before_the_exception_that_its_result_causes() {
    let solver = fs::read_to_string(fixtures().join("place_then_test.py")).unwrap();
    let script = "
board = [[int(sign) or None for sign in input()] for _ in range(9)]
solve(board)
print(sum(map(sum, board)))";
    for (old, new, fault) in [
        ("and solve(board):", "and solve(board) and False:", Fault::SolutionLost),
        (
            " and solve(board):\n                        return True",
            ":\n                        return solve(board)",
            Fault::GaveUp,
        ),
        ("for r in range(9)", "for r in range(8)", Fault::Unfinished),
        ("    return True\n\n", "    return Ture\n\n", Fault::Exception),
    ] {
        let source = format!("{solver}{script}").replace(old, new);
        assert_eq!(reviewed(source.as_bytes(), &NO_HURRY).unwrap().fault(), Some(fault), "{new}");
    }
}

#[test]
fn a_wrong_board_is_a_clash_if_it_is_printed_and_not_if_it_is_tested() {
    let fault = |condition: &str| {
        let source = format!(
            "
def solve(board):
    if 0 in board:
        cell = board.index(0)
        for digit in range(1, 10):
            board[cell] = digit
            solve(board)
        board[cell] = 0
    elif {condition}:
        print(board)"
        );
        reviewed(source.as_bytes(), &SHORT_RUN).unwrap().fault()
    };
    assert_eq!(fault("True"), Some(Fault::Clash));
    assert_eq!(fault("sum(board) == 405"), None);
}

#[test]
fn a_long_recursion_with_no_board_in_sight_is_not_taken_for_a_cycle() {
    let source = "
def search(left, smallest):
    return (left == 0) + sum(search(left - part, part) for part in range(smallest, left + 1))
search(70, 1)";
    let review = reviewed(source.as_bytes(), &["--seconds", "3600", "--steps", "60000"]);
    assert_eq!(review.unwrap().outcome, Outcome::CutShort(Limit::Steps));
}

/// `CLEW_SOLVERS=FOLDER cargo test --features worker --lib judge_a_folder -- --ignored --nocapture`
#[test]
#[ignore = "a measurement, on a folder of Python solvers"]
fn judge_a_folder() {
    let folder = std::env::var("CLEW_SOLVERS").unwrap();
    for (file, review) in solvers_in(Path::new(&folder), &[]) {
        let finding = review.map_or_else(|why| format!("{why:?}"), |review| review.to_string());
        println!("{}: {finding}", file.display());
    }
}
