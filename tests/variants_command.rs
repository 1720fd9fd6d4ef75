//! The `clew` command, given variants.
#![cfg(feature = "command")]
#![allow(clippy::unwrap_used)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

const KILLER: &str = ".Shape~4x4.Cage~1~R1C1.Cage~6~R1C2~R1C3.Cage~5~R1C4~R2C4.Cage~7~R2C1~R3C1\
    .Cage~4~R2C2~R2C3.Cage~7~R3C2~R4C1~R4C2.Cage~6~R3C3~R3C4.Cage~4~R4C3~R4C4.~R1C2_2~R3C2_1";
const SOLUTION: &str = "1243431231242431";

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

fn clew(arguments: &[&str], input: &str) -> Ran {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_clew"));
    let output = command.args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// f-puzzles data whose clues have no solution, with a drawing and a rule text.
fn partly_read() -> String {
    let mut grid = vec![vec![json!({}); 4]; 4];
    grid[0][0] = json!({"value": 1, "given": true});
    let cage = json!([{"cells": ["R1C1", "R1C2"], "value": "7"}]);
    let circle = json!([{"cells": ["R1C1"]}]);
    let rules = "A circle\u{1b} counts three times.";
    json!({"size": 4, "grid": grid, "killercage": cage, "circle": circle, "ruleset": rules})
        .to_string()
}

#[test]
fn a_killer_is_solved_counted_and_checked() {
    let solved = clew(&["solve", "--json", KILLER], "").json();
    assert_eq!((&solved["verdict"], &solved["solution"]), (&json!("unique"), &json!(SOLUTION)));
    assert_eq!(solved["puzzle"].as_str().unwrap().parse(), KILLER.parse::<clew::Puzzle>());
    assert_eq!(clew(&["count"], KILLER).out, "1\n");
    assert_eq!(clew(&["check"], KILLER).out, "One solution.\n");
    assert_eq!(clew(&["count", ".Shape~4x4.Diagonal~1.Diagonal~-1"], "").out, "48\n");
}

#[test]
fn check_finds_a_mistyped_sum() {
    let mistyped = KILLER.replace("Cage~5", "Cage~6");
    let checked = clew(&["check"], &mistyped);
    assert_eq!(checked.status, 1);
    assert!(
        checked.out.contains("\n  the cage at r1c4 should total 5, not 6\n"),
        "{}",
        checked.out
    );
    let record = clew(&["check", "--json"], &mistyped).json();
    let corrected = record["rule_fixes"][0]["puzzle"].as_str().unwrap();
    assert_eq!(clew(&["count"], corrected).out, "1\n");
}

#[test]
fn check_names_the_broken_rule() {
    for (rules, words) in [
        (".Cage~15~R1C1~R1C2", "the cage at r1c1 has 17, and its sum is 15"),
        (".Cage~2~R5C1~R5C2", "has 2 cells, and totals at least 3, not 2"),
        (".Thermo~R1C1~R1C2", "cannot rise through 9 at r1c1 and 8 at r1c2"),
        (".~R2C4_8.AntiKnight", "8 is at r1c2 and r2c4, a knight's move apart"),
        (".~R9C9_9.Diagonal~-1", "9 is in the falling diagonal twice, at r1c1 and r9c9"),
    ] {
        let solved = clew(&["solve"], &format!(".~R1C1_9~R1C2_8{rules}"));
        assert!(solved.err.contains(words), "{}", solved.err);
    }
    let record = clew(&["check", "--json", ".Shape~4x4.~R1C1_1~R1C2_2.V~R1C1~R1C2"], "").json();
    assert_eq!(record["broken_rules"][0]["cells"][1], json!({"row": 1, "column": 2}));
}

#[test]
fn a_jigsaw_has_no_boxes_to_clash_in() {
    let jigsaw = ".Shape~4x4.NoBoxes.Jigsaw~1111222233334444.~R1C1_1~R2C2_1";
    assert_eq!(clew(&["check", "--json"], jigsaw).json()["clashes"], json!([]));
    assert!(!clew(&["solve"], jigsaw).out.contains('|'));
}

#[test]
fn what_was_not_read_comes_with_every_verdict_and_before_any_advice() {
    let checked = clew(&["check"], &partly_read()).out;
    let places = ["No solution", "1 circle", "> A circle counts three", "The rest holds only"];
    assert!(places.map(|words| checked.find(words).unwrap()).is_sorted(), "{checked}");
    for name in ["solve", "count", "convert"] {
        assert!(clew(&[name], &partly_read()).err.contains("1 circle"), "{name}");
    }
    for name in ["solve", "count", "check", "convert"] {
        let record = clew(&[name, "--json"], &partly_read()).json();
        assert!(record["warning"].as_str().unwrap().contains("1 circle"), "{name}");
        assert_eq!(record["rule_text"], "A circle counts three times.");
    }
}

#[test]
fn convert_keeps_every_rule_or_refuses() {
    let line = clew(&["convert"], KILLER).out;
    for format in ["iss", "fpuzzles"] {
        let written = clew(&["convert", "--to", format], &format!("{KILLER}\n{KILLER}")).out;
        assert_eq!(clew(&["convert"], &written).out, line.repeat(2));
    }
    for name in ["convert", "solve"] {
        assert!(clew(&[name, "--to", "svg"], KILLER).out.contains(">7<"), "{name}");
    }
    let refused = clew(&["convert", "--to", "csv"], KILLER);
    assert_eq!((refused.status, &*refused.out), (2, ""));
    assert!(refused.err.contains("would lose the puzzle's cage"));
}

#[test]
fn a_killer_has_steps_hints_and_a_grade_but_no_review() {
    let summary = clew(&["steps", "--summary", "--json", KILLER], "").json();
    assert_eq!(summary["solution"], SOLUTION);
    assert!(clew(&["steps", KILLER], "").out.contains("this cage has"));
    let hints = clew(&["hint", "--all", "--json", KILLER], "").json();
    assert_eq!(hints["puzzle"], summary["puzzle"]);
    assert!(
        hints["hints"]
            .as_array()
            .unwrap()
            .iter()
            .any(|hint| hint["technique"] == "cage-combinations")
    );
    assert_eq!(clew(&["grade", "--json", KILLER], "").json()["grade"], "easy");

    let review = clew(&["review", "--trace", "-", KILLER], "");
    assert_eq!((review.status, &*review.out), (2, ""));
    assert!(review.err.contains("takes classic puzzles only"));
}

#[test]
fn a_strategy_that_cannot_add_says_so_and_the_others_go_on() {
    let ran = clew(&["steps", "--summary", "--json", "--strategy", "cover,singles", KILLER], "");
    assert_eq!((ran.status, &ran.json()["strategy"]), (2, &json!("singles")));
    assert!(ran.err.contains("exact cover does not apply"), "{}", ran.err);
}

#[test]
fn a_new_variant_is_read_back_with_its_solution_and_its_grade() {
    for variant in ["killer", "jigsaw", "diagonal", "windoku"] {
        let made = clew(
            &["generate", "--variant", variant, "--grade", "hard", "--seed", "3", "--json"],
            "",
        )
        .json();
        let text = made["puzzle"].as_str().unwrap();
        let solved = clew(&["solve", "--json", text], "").json();
        assert_eq!(
            (&solved["verdict"], &solved["solution"]),
            (&json!("unique"), &made["solution"])
        );
        assert_eq!(clew(&["grade", "--json", text], "").json()["grade"], "hard", "{variant}");
    }
    let refused = clew(&["generate", "--variant", "killer", "--size", "4", "--grade", "hard"], "");
    assert_eq!(
        (refused.status, &*refused.err),
        (2, "clew: no 4×4 killer is hard; its grades are easy\n")
    );
}

#[test]
fn a_variant_on_an_open_pipe_is_answered_at_once() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clew"));
    command.args(["solve", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
    let link = clew(&["convert", "--to", "fpuzzles"], KILLER).out;
    for text in [KILLER, link.trim(), KILLER] {
        writeln!(child.stdin.as_ref().unwrap(), "{text}").unwrap();
        assert!(lines.recv_timeout(Duration::from_secs(60)).unwrap().contains(SOLUTION));
    }
    assert!(child.wait().unwrap().success());
}
