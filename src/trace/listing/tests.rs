use std::fs;
use std::process::Command;

use strum::IntoEnumIterator;

use super::*;
use crate::testing::{MISTYPED, TEXTBOOK, grid, search};

/// Between them these have oblong boxes, no solution, and undos under every strategy.
const PUZZLES: [&str; 3] = [
    "5.....461...1.6...2.4.3....1.3..5...",
    MISTYPED,
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
];

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn programs_agree_with_the_engine(language: Language, run: impl Fn(&std::path::Path) -> String) {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("listing.txt");
    for strategy in Strategy::all() {
        for line in PUZZLES {
            let mut search = search(line, strategy);
            search.advance_to(u64::MAX);
            let result = if search.solution().is_some() {
                Format::Rows.write(search.grid())
            } else {
                "no solution".into()
            };
            let expected = format!(
                "{result}\n{} guesses, {} undos\n",
                search.counts().guesses,
                search.counts().undos
            );

            fs::write(&source, Listing::new(language, strategy, &grid(line)).program()).unwrap();
            assert_eq!(run(&source), expected, "{strategy:?} on {line}");
        }
    }
}

#[test]
fn the_python_listings_guess_and_undo_as_the_engine_does() {
    programs_agree_with_the_engine(Language::Python, |source| {
        output_of(Command::new("python3").arg(source))
    });
}

#[test]
fn the_rust_listings_guess_and_undo_as_the_engine_does() {
    programs_agree_with_the_engine(Language::Rust, |source| {
        let program = source.with_extension("exe");
        output_of(
            Command::new("rustc")
                .args(["--edition=2021", "-Dwarnings", "-o"])
                .args([&program, source]),
        );
        output_of(&mut Command::new(program))
    });
}

#[test]
fn every_step_has_its_line_in_every_language() {
    for (strategy, line) in
        Strategy::all().flat_map(|strategy| [(strategy, TEXTBOOK), (strategy, PUZZLES[2])])
    {
        let listings = Vec::from_iter(
            Language::iter().map(|language| Listing::new(language, strategy, &grid(line))),
        );
        let mut search = search(line, strategy);
        loop {
            for (role, listing) in Role::of_step(&search.last_step())
                .into_iter()
                .flat_map(|role| listings.iter().map(move |it| (role, it)))
            {
                assert_eq!(
                    listing.shown().filter(|line| line.0 == role).count(),
                    1,
                    "{role:?} in {strategy:?}"
                );
            }
            if search.next().is_none() {
                break;
            }
        }
    }
}
