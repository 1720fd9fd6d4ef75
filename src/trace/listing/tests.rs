use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use strum::IntoEnumIterator;

use super::*;
use crate::format::Format;
use crate::rules::Puzzle;
use crate::testing::{MISTYPED, TEXTBOOK, grid};
use crate::trace::replay::Source;
use crate::trace::{Bug, Search, Strategy};

const OBLONG: &str = "5.....461...1.6...2.4.3....1.3..5...";
/// It has undos under every strategy.
const HARD: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
/// Each with whether to seek every solution.
const CASES: [(&str, bool); 4] =
    [(OBLONG, false), (MISTYPED, false), (HARD, false), ("1...............", true)];

/// Between them they have every form of check, and every kind of house. Each has several solutions.
const VARIANTS: [&str; 5] = [
    ".Shape~6x6.~R4C3_3~R4C4_6~R5C1_3~R5C2_5.~R3C1_2_4_6.Cage~8~R1C2~R1C3.Arrow~R1C6~R1C5~R1C4\
     .Thermo~R1C1~R2C1.Between~R2C3~R3C2~R3C3.Quad~R2C4~1~3.Sandwich~7~R2.SameValues~2~R1C4~R1C5~R3C1~R3C2",
    ".Shape~6x6.~R1C1_1.AntiConsecutive",
    ".Shape~4x4.~R1C1_1.Diagonal~1.Diagonal~-1",
    ".Shape~4x4.NoBoxes.Jigsaw~1112132233243444",
    ".Shape~6x6.~R1C1_1~R1C2_2~R1C3_3~R1C4_4~R2C1_4.AntiKnight",
];

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn edition(
    language: Language,
    strategy: Strategy,
    seeks_every_solution: bool,
    text: &str,
) -> Edition {
    Edition {
        language,
        strategy,
        seeks_every_solution,
        bug: None,
        rules: RuleLines::of(&puzzle(text)),
    }
}

fn start(line: &str, edition: Edition) -> Search {
    if let Some(bug) = edition.bug {
        return Search::broken(&grid(line), bug).unwrap();
    }
    let search = Search::of_puzzle(&puzzle(line), edition.strategy).unwrap();
    if edition.seeks_every_solution { search.every_solution() } else { search }
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// What the program should print, from the engine.
fn expected_output(line: &str, edition: Edition) -> String {
    let mut search = start(line, edition);
    let mut solutions = Vec::new();
    while let Some(step) = search.next() {
        if Role::of_step(&step) == Role::Solved {
            solutions.push(Format::Rows.write(search.grid()));
        }
    }
    let totals = format!("{} guesses, {} undos\n", search.counts().guesses, search.counts().undos);
    if edition.seeks_every_solution {
        format!("{}\n\n{} solutions, {totals}", solutions.join("\n\n"), solutions.len())
    } else {
        format!("{}\n{totals}", solutions.first().map_or("no solution", String::as_str))
    }
}

fn programs_agree_with_the_engine(
    language: Language,
    file_name: &str,
    run: impl Fn(&Path) -> String,
) {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(file_name);
    for strategy in Strategy::all() {
        let variants =
            VARIANTS.into_iter().filter(|text| Search::of_puzzle(&puzzle(text), strategy).is_ok());
        for (line, seeks_every_solution) in
            CASES.into_iter().chain(variants.map(|text| (text, true)))
        {
            let edition = edition(language, strategy, seeks_every_solution, line);
            fs::write(&source, program(edition, &puzzle(line))).unwrap();
            assert_eq!(run(&source), expected_output(line, edition), "{strategy:?} on {line}");
        }
    }
    for bug in Bug::iter() {
        let edition =
            Edition { bug: Some(bug), ..edition(language, Strategy::Plain, false, OBLONG) };
        for line in [OBLONG, TEXTBOOK] {
            // Without its undo, a program has a function that is never used.
            let allowance = if language == Language::Rust { "#![allow(dead_code)]\n" } else { "" };
            fs::write(&source, allowance.to_owned() + &program(edition, &puzzle(line))).unwrap();
            assert_eq!(run(&source), expected_output(line, edition), "{bug} on {line}");
        }
    }
}

fn compile_and_run(compiler: &str, flags: &[&str], source: &Path) -> String {
    let program = source.with_extension("exe");
    output_of(Command::new(compiler).args(flags).arg("-o").args([&program, source]));
    output_of(&mut Command::new(program))
}

#[test]
fn the_python_listings_guess_and_undo_as_the_engine_does() {
    programs_agree_with_the_engine(Language::Python, "sudoku.py", |source| {
        output_of(Command::new("python3").arg(source))
    });
}

#[test]
fn the_java_listings_guess_and_undo_as_the_engine_does() {
    programs_agree_with_the_engine(Language::Java, "Sudoku.java", |source| {
        output_of(Command::new("java").arg(source))
    });
}

#[test]
fn the_cpp_listings_guess_and_undo_as_the_engine_does() {
    programs_agree_with_the_engine(Language::Cpp, "sudoku.cpp", |source| {
        compile_and_run("g++", &["-std=c++17", "-Wall", "-Wextra", "-Werror"], source)
    });
}

#[test]
fn the_javascript_listings_guess_and_undo_as_the_engine_does() {
    programs_agree_with_the_engine(Language::JavaScript, "sudoku.js", |source| {
        output_of(Command::new("node").arg(source))
    });
}

#[test]
fn the_rust_listings_guess_and_undo_as_the_engine_does() {
    programs_agree_with_the_engine(Language::Rust, "sudoku.rs", |source| {
        compile_and_run("rustc", &["--edition=2021", "-Dwarnings"], source)
    });
}

#[test]
fn every_line_that_runs_is_in_every_language_once() {
    for (strategy, seeks_every_solution) in
        Strategy::all().flat_map(|each| [(each, false), (each, true)])
    {
        let edition = |language| edition(language, strategy, seeks_every_solution, HARD);
        let mut roles = Vec::new();
        for line in [TEXTBOOK, HARD] {
            let mut search = start(line, edition(Language::Python));
            for _ in 0..3000 {
                roles.extend(search.lines().iter().map(|line| line.role()));
                search.next();
            }
        }
        for language in Language::iter() {
            let listing = Listing::new(edition(language), grid(TEXTBOOK).shape());
            let stops = Vec::from_iter(
                listing.shown.iter().filter_map(|line| line.0).filter(|role| role.is_stop()),
            );
            for role in &roles {
                assert_eq!(
                    stops.iter().filter(|&stop| stop == role).count(),
                    1,
                    "{role:?} in {:?}",
                    edition(language)
                );
            }
        }
    }
}

#[test]
fn each_form_of_check_refuses_a_digit_and_has_its_line_in_every_language() {
    let mut forms = HashSet::new();
    for text in VARIANTS {
        let listing = |language| {
            Listing::new(edition(language, Strategy::Plain, true, text), puzzle(text).shape())
        };
        let listings = Vec::from_iter(Language::iter().map(listing));
        for role in start(text, listings[0].edition).flat_map(|step| Role::of_failed_tests(&step)) {
            assert!(listings.iter().all(|listing| listing.number_of(role).is_some()), "{role:?}");
            if let Role::Check(form) = role {
                forms.insert(form);
            }
        }
    }
    assert_eq!(forms.len(), 9, "{forms:?}");
}

/// Runs a program, and prints each line that its `solve` runs, with the calls that wait under it. A
/// caller's line is printed again when its call comes back.
const TRACER: &str = r#"
import contextlib, io, runpy, sys
log, calls = [], []
def trace(frame, event, _):
    if frame.f_code.co_name != "solve":
        return None
    if event == "call":
        calls.append(frame)
    elif event == "return":
        calls.pop()
    if calls:
        log.append(f"{len(calls) - 1} {calls[-1].f_lineno}")
    return trace
with contextlib.redirect_stdout(io.StringIO()):
    sys.settrace(trace)
    runpy.run_path(sys.argv[1], run_name="__main__")
    sys.settrace(None)
print(*log, sep="\n")
"#;

#[test]
fn stepping_by_line_visits_the_lines_that_python_runs() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("sudoku.py");
    for strategy in Strategy::all() {
        let mistyped_hard = format!("{}5{}", &HARD[..1], &HARD[2..]);
        let has_undos = if strategy == Strategy::Plain { OBLONG } else { &mistyped_hard };
        for (line, seeks_every_solution) in
            [(OBLONG, false), (has_undos, false), ("1..2............", true)]
        {
            let edition = edition(Language::Python, strategy, seeks_every_solution, line);
            let listing = Listing::new(edition, grid(line).shape());
            let program = program(edition, &puzzle(line));
            fs::write(&source, &program).unwrap();
            let first_line =
                program.lines().position(|line| line.starts_with("def solve")).unwrap() + 1;
            let traced = output_of(Command::new("python3").args(["-c", TRACER]).arg(&source));
            let traced = traced.lines().filter_map(|entry| {
                let (waiting, number) = entry.split_once(' ').unwrap();
                Some((
                    waiting.parse().unwrap(),
                    listing.shown[number.parse::<usize>().unwrap() - first_line].0?,
                ))
            });

            let mut search = start(line, edition);
            let mut lines = search.lines();
            while search.next().is_some() {
                lines.extend(search.lines());
            }
            let stepped = lines
                .iter()
                .map(|line| (line.waiting, line.role()))
                .filter(|line| !line.1.is_in_ac3());
            // Watch stops on the line that calls `ac3` both before and after it.
            let [mut traced, mut stepped] = [Vec::from_iter(traced), Vec::from_iter(stepped)];
            traced.dedup();
            stepped.dedup();
            assert!(traced == stepped, "{edition:?} on {line}");
        }
    }
}
