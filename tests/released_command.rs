//! What the command prints, for each subcommand and flag. Programs depend on it, so a snapshot may
//! change only to add something or to correct a wrong result.
#![cfg(feature = "command")]
#![allow(clippy::unwrap_used)]

/// Short names for the inputs, which may stand in a command line or after its `<`.
const INPUTS: [(&str, &str); 8] = [
    (
        "TEXTBOOK",
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    ),
    (
        "MISTYPED",
        "13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    ),
    (
        "MISSING",
        "53..7....6..195....98......8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    ),
    ("CHAIN", "..9..53.2.....49......3.61..82.7...3.........6...9.24..93.1......67.....5.42..1.."),
    ("SMALL", "......12.1....3."),
    ("CLASH", "1..1............"),
    ("FULL", "1243431231242431"),
    ("HEX", "tests/fixtures/inputs/size-16-hex-zero-to-f.txt"),
];

const FORMATS: [&str; 9] = ["line", "grid", "rows", "csv", "python", "json", "sdk", "ipuz", "svg"];

/// Runs each command line, and writes down its output, its messages and its exit status.
fn transcript(commands: impl IntoIterator<Item: AsRef<str>>) -> String {
    let expand = |word: &str| {
        let input = INPUTS.iter().find(|(name, _)| *name == word);
        input.map_or(word, |(_, text)| text).to_owned()
    };
    let run = |command: &str| {
        let (arguments, input) = command.split_once(" < ").unwrap_or((command, ""));
        let input: Vec<String> = input.split_whitespace().map(expand).collect();
        let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_clew"))
            .args(arguments.split_whitespace().map(expand))
            .write_stdin(input.join("\n"))
            .output()
            .unwrap();
        let results = String::from_utf8(output.stdout).unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        let messages: String = messages.lines().map(|line| format!("! {line}\n")).collect();
        format!("$ clew {command}\n{results}{messages}? {}\n\n", output.status.code().unwrap())
    };
    commands.into_iter().map(|command| run(command.as_ref())).collect()
}

#[test]
fn solve() {
    let commands = [
        "solve TEXTBOOK",
        "solve MISTYPED",
        "solve CLASH",
        "solve HEX",
        "solve ..3. 31.4 24.. ...1",
        "solve - < TEXTBOOK MISTYPED 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28 TEXTBOOK",
        "solve --threads 2 --json < TEXTBOOK MISTYPED",
        "solve --to GRID < TEXTBOOK MISTYPED",
        "solve --to svg < TEXTBOOK TEXTBOOK",
        "solve --to line tests/fixtures/inputs/sadman-puzzle-and-state.sdk",
        "solve tests/fixtures/inputs/refuse-row-one-short.txt",
        "solve",
    ];
    insta::assert_snapshot!(transcript(commands));
    insta::assert_snapshot!(
        "solve_to",
        transcript(FORMATS.map(|format| format!("solve --to {format} SMALL")))
    );
}

#[test]
fn check() {
    insta::assert_snapshot!(transcript([
        "check TEXTBOOK",
        "check MISTYPED",
        "check MISSING",
        "check CLASH",
        "check --threads 1 < TEXTBOOK MISSING",
        "check --json < TEXTBOOK MISTYPED MISSING",
        "check --json CLASH",
    ]));
}

#[test]
fn count() {
    insta::assert_snapshot!(transcript([
        "count ................",
        "count --limit 10 ................",
        "count --limit 288 --json ................",
        "count --threads 1 --json --limit 1 < TEXTBOOK MISTYPED MISSING",
    ]));
}

#[test]
fn convert() {
    let mut commands = vec![
        "convert HEX".to_owned(),
        "convert --json --threads 1 HEX".to_owned(),
        "convert --to csv HEX".to_owned(),
        "convert --to grid tests/fixtures/inputs/size-16-numbers.txt".to_owned(),
        "convert --to rows < TEXTBOOK MISTYPED".to_owned(),
    ];
    commands.extend(FORMATS.map(|format| format!("convert --to {format} SMALL")));
    insta::assert_snapshot!(transcript(commands));
}

#[test]
fn steps() {
    let mut commands = vec![
        "steps SMALL".to_owned(),
        "steps --json --strategy forward SMALL".to_owned(),
        "steps CLASH".to_owned(),
        "steps --summary CLASH".to_owned(),
    ];
    for strategy in ["plain", "forward", "fewest", "singles"] {
        commands.push(format!("steps --strategy {strategy} 1....2....3.3..."));
        commands.push(format!("steps --strategy {strategy} 12.....3.1..3..."));
        commands.push(format!("steps --strategy {strategy} --summary < CHAIN MISTYPED"));
        commands.push(format!("steps --strategy {strategy} --summary --json TEXTBOOK"));
    }
    commands.push("steps --strategy singles CHAIN".to_owned());
    for strategy in ["arc", "cover"] {
        commands.push(format!("steps --strategy {strategy} 1....2....3.3..."));
        commands.push(format!("steps --strategy {strategy} --all 12..34.........."));
    }
    commands.push("steps --all --summary 12..34..........".to_owned());
    commands.push("steps --all --summary --strategy plain,cover < SMALL CHAIN".to_owned());
    insta::assert_snapshot!(transcript(commands));
}

#[test]
fn hint() {
    insta::assert_snapshot!(transcript([
        "hint TEXTBOOK",
        "hint HEX",
        "hint FULL",
        "hint --threads 1 < TEXTBOOK MISTYPED MISSING",
        "hint --json < TEXTBOOK MISTYPED",
        "hint --all CHAIN",
        "hint --all --json SMALL",
    ]));
}

#[test]
fn grade() {
    insta::assert_snapshot!(transcript([
        "grade CHAIN",
        "grade FULL",
        "grade MISSING",
        "grade --threads 1 < TEXTBOOK MISTYPED",
        "grade --json < TEXTBOOK CHAIN MISTYPED",
        "grade --json FULL",
    ]));
}

#[test]
fn generate() {
    let mut commands = vec![
        "generate --seed 1".to_owned(),
        "generate --seed 1 --count 3 --no-symmetry".to_owned(),
        "generate --seed 18446744073709551615 --json".to_owned(),
        "generate --seed 1 --size 4".to_owned(),
        "generate --size 4 --grade hard".to_owned(),
    ];
    for size in [6, 9, 12, 16] {
        for grade in ["easy", "medium", "hard", "expert"] {
            commands.push(format!("generate --seed 2 --size {size} --grade {grade}"));
        }
    }
    insta::assert_snapshot!(transcript(commands));
}

#[test]
fn help_and_bad_usage() {
    let subcommands = [
        "solve", "check", "count", "convert", "steps", "hint", "grade", "generate", "review",
        "scan",
    ];
    let mut commands = vec![
        "--help".to_owned(),
        "--version".to_owned(),
        "solve --to pdf".to_owned(),
        "count --limit 0".to_owned(),
        "generate --size 5".to_owned(),
    ];
    commands.extend(subcommands.map(|subcommand| format!("{subcommand} --help")));
    insta::assert_snapshot!(transcript(commands));
}
