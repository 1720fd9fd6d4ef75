//! The `clew` command, run as a program.
#![cfg(feature = "command")]
#![allow(clippy::unwrap_used)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

const TEXTBOOK: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const MISTYPED: &str =
    "13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const EMPTY_FOUR: &str = "................";

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn clew(arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_clew"));
    let output = command.args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// A running command whose standard input stays open.
struct Conversation {
    child: Child,
    lines: Receiver<String>,
}

impl Conversation {
    const A_HANG: Duration = Duration::from_secs(60);

    fn start(arguments: &[&str]) -> Self {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_clew"));
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, lines }
    }

    fn ask(&mut self, text: &str) -> String {
        self.child.stdin.as_ref().unwrap().write_all(format!("{text}\n").as_bytes()).unwrap();
        self.lines.recv_timeout(Self::A_HANG).expect("an answer")
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn every_subcommand_answers_each_line_of_an_open_pipe() {
    let mut commands = vec![vec!["steps", "--summary", "--json"]];
    for name in ["solve", "check", "count", "convert", "hint", "grade"] {
        commands
            .extend(["1", "2", "1024"].map(|threads| vec![name, "--json", "--threads", threads]));
    }
    for arguments in commands {
        let mut conversation = Conversation::start(&arguments);
        for puzzle in [TEXTBOOK, MISTYPED, TEXTBOOK] {
            let record: Value = serde_json::from_str(&conversation.ask(puzzle)).unwrap();
            assert_eq!(record["puzzle"], puzzle, "{arguments:?}");
        }
    }
}

#[test]
fn a_pipe_that_stays_open_is_a_list_and_one_that_closes_may_be_one_puzzle() {
    for threads in ["1", "2"] {
        let arguments = ["solve", "--threads", threads];
        let mut conversation = Conversation::start(&arguments);
        assert_eq!(conversation.ask(TEXTBOOK), SOLUTION);
        assert_eq!(conversation.ask(MISTYPED), "no solution");
        assert_eq!(
            clew(&arguments, format!("{TEXTBOOK}\n")).out,
            clew(&["solve", TEXTBOOK], "").out
        );
    }
}

#[test]
fn an_endless_puzzle_does_not_hold_back_the_result_before_it() {
    let puzzles = format!("{TEXTBOOK}\n{}", ".".repeat(81));
    let limit = u64::MAX.to_string();
    for threads in ["1", "2"] {
        let arguments = ["count", "--limit", &limit, "--threads", threads];
        assert_eq!(Conversation::start(&arguments).ask(&puzzles), "1");
    }
}

#[test]
fn nine_row_arguments_give_nine_rows_of_digits_and_spaces() {
    let rows =
        ".96.4...1 1...6...4 5.481.39. ..795..43 .3..8.... 4.5.23.18 .1.63..59 .59.7.83. ..359...7";
    let arguments: Vec<&str> =
        ["solve", "--to", "rows"].into_iter().chain(rows.split(' ')).collect();
    let ran = clew(&arguments, "");
    assert_eq!((ran.status, ran.out.lines().count()), (0, 9));
    assert!(ran.out.starts_with("3 9 6 2 4 5 7 8 1\n1 7 8 3 6 9 5 2 4\n"), "{}", ran.out);
}

#[test]
fn one_puzzle_is_printed_with_box_separators() {
    let ran = clew(&["solve", "......12.1....3."], "");
    assert_eq!(ran.out, "1 2 | 4 3\n4 3 | 1 2\n----+----\n3 1 | 2 4\n2 4 | 3 1\n");
}

#[test]
fn several_puzzles_give_exactly_one_line_each() {
    let ran = clew(&["solve"], format!("{TEXTBOOK}\n{MISTYPED}\n{TEXTBOOK}"));
    assert_eq!(ran.out, format!("{SOLUTION}\nno solution\n{SOLUTION}\n"));
    assert_eq!(
        (ran.status, &ran.err[..]),
        (1, "clew: line 2: no solution; `clew check` looks for a typo\n")
    );
}

#[test]
fn one_of_several_solutions_is_not_passed_off_as_the_solution() {
    let ran = clew(&["solve", EMPTY_FOUR], "");
    assert_eq!((ran.status, &ran.err[..]), (1, "clew: several solutions; this is one of them\n"));
}

#[test]
fn solve_prints_json() {
    assert_eq!(
        clew(&["solve", "--json", TEXTBOOK, MISTYPED], "").json(),
        [
            json!({ "puzzle": TEXTBOOK, "verdict": "unique", "solution": SOLUTION }),
            json!({ "puzzle": MISTYPED, "verdict": "none", "solution": null }),
        ]
    );
}

#[test]
fn files_and_standard_input_are_read_in_order_whatever_their_byte_order_mark() {
    let path = format!("{}/utf-16.txt", env!("CARGO_TARGET_TMPDIR"));
    let utf16: Vec<u8> =
        format!("\u{feff}{TEXTBOOK}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(&path, utf16).unwrap();
    assert_eq!(clew(&["count", &path, "-"], format!("\u{feff}{MISTYPED}")).out, "1\n0\n");
}

#[test]
fn unreadable_input_exits_2_and_the_rest_is_still_solved() {
    let ran = clew(&["solve"], format!("{}\n{TEXTBOOK}", &TEXTBOOK[1..]));
    assert_eq!((ran.status, ran.out.trim()), (2, SOLUTION));
    assert_eq!(ran.err, "clew: line 1: found 80 cells; a 9×9 puzzle needs 81\n");

    for (ran, message) in [
        (clew(&["solve", "missing.txt"], ""), "clew: missing.txt: "),
        (clew(&["solve"], ""), "clew: there is nothing to read"),
        (
            clew(&["solve"], "1".repeat(40_000_001)),
            "clew: line 1: this line is longer than the limit of 40 MB",
        ),
    ] {
        assert_eq!(
            (ran.status, &ran.err[..message.len()], ran.err.lines().count()),
            (2, message, 1)
        );
    }
}

#[test]
fn count_says_whether_it_reached_the_end() {
    assert_eq!(clew(&["count", "--limit", "10", EMPTY_FOUR], "").out, "10+\n");
    assert_eq!(
        clew(&["count", "--json", EMPTY_FOUR], "").json(),
        [json!({ "puzzle": EMPTY_FOUR, "solutions": 288, "complete": true })]
    );
}

#[test]
fn steps_prints_as_many_lines_as_its_summary_counts() {
    assert_eq!(
        clew(&["steps", "--summary", "--json", TEXTBOOK], "").json(),
        [json!({
            "puzzle": TEXTBOOK, "strategy": "plain", "solution": SOLUTION,
            "steps": 45_967, "guesses": 4208, "undos": 4157, "rejects": 33_444,
        })]
    );
    assert_eq!(clew(&["steps", TEXTBOOK], "").out.lines().count(), 45_967);
    assert_eq!(
        clew(&["steps", "--json", "--strategy", "singles", TEXTBOOK], "").json()[0],
        json!({
            "step": 1, "kind": "forced", "row": 5, "column": 5, "digit": 5, "depth": 0,
            "text": "Forced. 5 is the only candidate left in r5c5.",
        })
    );
}

#[test]
fn steps_can_go_on_to_every_solution() {
    let summary =
        &clew(&["steps", "--all", "--summary", "--json", "--strategy", "arc", EMPTY_FOUR], "")
            .json()[0];
    assert_eq!(
        (&summary["solutions"], &summary["solution"]),
        (&json!(288), &json!("1234341221434321"))
    );
    let steps = clew(&["steps", "--all", "--json", "--strategy", "arc", EMPTY_FOUR], "").json();
    assert_eq!(steps.iter().filter(|step| step["kind"] == "solved").count(), 288);
    assert_eq!(json!(steps.len()), summary["steps"]);
}

#[test]
fn steps_compares_strategies_over_a_file_in_one_table() {
    let file = format!("{TEXTBOOK}\n\n{MISTYPED}\n");
    let table = clew(
        &["steps", "--summary", "--strategy", "plain,ARC", "--strategy", "cover"],
        file.clone(),
    )
    .out;
    let rows =
        Vec::from_iter(table.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    assert_eq!(rows[1..4], ["line plain arc cover", "1 4208 0 51", "3 4783 0 0"]);
    assert_eq!(rows[6..8], ["guesses 8991 0 51", "undos 8940 0 0"]);

    let objects =
        clew(&["steps", "--summary", "--json", "--strategy", "plain,arc"], file.clone()).json();
    assert_eq!(
        Vec::from_iter(objects.iter().map(|object| &object["strategy"])),
        ["plain", "arc", "plain", "arc"]
    );
    let refused = clew(&["steps", "--strategy", "plain,arc"], file);
    assert!(refused.status == 2 && refused.err.contains("only with --summary"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_clew"));
    let mut child = command
        .args(["steps", TEXTBOOK])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn check_offers_the_true_puzzle_for_a_typo() {
    let ran = clew(&["check", "--json", MISTYPED], "");
    let record = &ran.json()[0];
    assert_eq!(
        (ran.status, &record["verdict"], &record["clashes"]),
        (1, &json!("none"), &json!([]))
    );
    let fix =
        record["fixes"].as_array().unwrap().iter().find(|fix| fix["puzzle"] == TEXTBOOK).unwrap();
    assert_eq!(fix["text"], "r1c1 should be 5");
    assert!(clew(&["check", MISTYPED], "").out.contains("r1c1 should be 5"));
}

#[test]
fn check_lists_clashes_and_passes_a_sound_puzzle() {
    let record = &clew(&["check", "--json", "1..1............"], "").json()[0];
    let both =
        json!([{ "row": 1, "column": 1, "digit": 1 }, { "row": 1, "column": 4, "digit": 1 }]);
    assert_eq!(
        (&record["clashes"], &record["conflict"], &record["fixes"]),
        (&both, &both, &json!([]))
    );
    let ran = clew(&["check", TEXTBOOK], "");
    assert_eq!((ran.status, &ran.out[..]), (0, "One solution.\n"));
}

#[test]
fn convert_writes_collections_that_read_back() {
    let lines = format!("{TEXTBOOK}\n{MISTYPED}\n");
    for layout in ["line", "grid", "rows", "csv", "python", "json", "sdk", "ipuz"] {
        let written = clew(&["convert", "--to", layout], &lines[..]).out;
        assert_eq!(clew(&["convert", "--to", "line"], written).out, lines, "{layout}");
    }
    assert_eq!(clew(&["convert", "--to", "svg", TEXTBOOK], "").out.matches("<text").count(), 30);
    assert_eq!(clew(&["convert", "--to", "svg"], lines).status, 2);
}

#[test]
fn the_answer_comes_in_the_puzzles_alphabet_and_what_was_left_out_is_said() {
    let solve =
        |name: &str| clew(&["solve", "--to", "rows", &format!("tests/fixtures/inputs/{name}")], "");
    assert!(solve("size-16-hex-zero-to-f.txt").out.starts_with("4 "));
    assert!(
        clew(&["convert", "tests/fixtures/inputs/size-16-hex-zero-to-f.txt"], "")
            .out
            .starts_with("5.1.3")
    );
    assert!(solve("size-16-numbers.txt").out.contains(" 13 15 "));
    assert!(solve("sadman-puzzle-and-state.sdk").err.contains("entries were left out"));
}

#[test]
fn a_link_or_a_list_can_be_an_argument() {
    for argument in [
        format!("https://sudoku.coach/en/play/{}", TEXTBOOK.replace('.', "0")),
        format!("[\"{TEXTBOOK}\"]"),
    ] {
        assert_eq!(clew(&["convert", &argument], "").out.trim(), TEXTBOOK);
    }
}

#[test]
fn many_threads_keep_the_inputs_order() {
    let input: String = (0..5000)
        .map(|index| format!("{}\n", if index % 7 == 0 { MISTYPED } else { TEXTBOOK }))
        .collect();
    let expected = input.replace(MISTYPED, "no solution").replace(TEXTBOOK, SOLUTION);
    let [one, four] = ["1", "4"].map(|threads| clew(&["solve", "--threads", threads], &input[..]));
    assert!(one.out == expected && four.out == expected && one.err == four.err);
    assert_eq!((four.status, four.err.lines().count()), (1, 715));
}

#[test]
fn a_long_file_of_mixed_puzzles_gets_the_answers_that_each_would_alone() {
    let sparse = format!("{}{}", &TEXTBOOK[..40], ".".repeat(41));
    let kinds = [TEXTBOOK, MISTYPED, &sparse, &TEXTBOOK[..60], ".Shape~4x4.Cage~3~R1C1~R1C2"];
    let alone = kinds.map(|puzzle| clew(&["solve", "--json"], puzzle).out);
    // Mostly 9×9, so that some chunks are full of those.
    let order =
        Vec::from_iter((0..3000).map(|line| if line % 500 < 20 { line % 5 } else { line % 3 }));

    let mut file = tempfile::NamedTempFile::new().unwrap();
    for &kind in &order {
        writeln!(file, "{}", kinds[kind]).unwrap();
    }
    let expected = String::from_iter(order.iter().map(|&kind| &alone[kind][..]));
    for threads in ["1", "2"] {
        let path = file.path().to_str().unwrap();
        assert!(clew(&["solve", "--json", "--threads", threads, path], "").out == expected);
    }
}

#[test]
fn messages_stay_beside_their_results_when_both_go_to_one_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::process::Command::new(env!("CARGO_BIN_EXE_clew"))
        .arg("solve")
        .args([TEXTBOOK, MISTYPED].repeat(100))
        .stdout(file.as_file().try_clone().unwrap())
        .stderr(file.as_file().try_clone().unwrap())
        .status()
        .unwrap();
    let both = std::fs::read_to_string(file.path()).unwrap();
    let starts = Vec::from_iter(both.lines().map(|line| &line[..5]));
    assert_eq!(starts, ["53467", "no so", "clew:"].repeat(100));
}

#[test]
fn a_hint_names_its_technique_and_what_it_places() {
    assert_eq!(clew(&["hint", EMPTY_FOUR], "").status, 1);
    let hints = &clew(&["hint", "--json", TEXTBOOK], "").json()[0]["hints"];
    assert_eq!(hints.as_array().unwrap().len(), 1);
    assert_eq!(
        (&hints[0]["technique"], &hints[0]["remove"]),
        (&json!("hidden-single"), &json!([]))
    );
    assert_eq!(hints[0]["place"], json!([{ "row": 1, "column": 6, "digit": 8 }]));
}

#[test]
fn the_whole_path_fills_the_board_and_marks_one_step_as_hardest() {
    let record = &clew(&["hint", "--all", "--json", TEXTBOOK], "").json()[0];
    let (hints, mut board) = (record["hints"].as_array().unwrap(), TEXTBOOK.as_bytes().to_vec());
    for place in hints.iter().flat_map(|hint| hint["place"].as_array().unwrap()) {
        let [row, column, digit] =
            ["row", "column", "digit"].map(|key| place[key].as_u64().unwrap() as u8);
        board[usize::from((row - 1) * 9 + column - 1)] = b'0' + digit;
    }
    assert_eq!(board, SOLUTION.as_bytes());
    assert_eq!(hints.iter().filter(|hint| hint["hardest"] == true).count(), 1);
}

#[test]
fn grades_stay_in_step_with_the_input() {
    let ran = clew(&["grade"], format!("{MISTYPED}\n{TEXTBOOK}"));
    assert_eq!(
        (ran.status, ran.out.as_str()),
        (1, "no grade\nEasy, 1.2 (hardest step: Hidden single)\n")
    );
}

#[test]
fn generated_puzzles_have_their_grade_and_qqwing_finds_each_unique() {
    for grade in ["easy", "medium", "hard", "expert"] {
        let arguments = ["generate", "--grade", grade, "--count", "25", "--seed", "1"];
        let puzzles = clew(&arguments, "").out;
        assert_eq!(puzzles, clew(&arguments, "").out);
        let grades = clew(&["grade", "--json"], puzzles.clone()).json();
        assert_eq!(grades.iter().filter(|record| record["grade"] == grade).count(), 25);

        let mut qqwing = assert_cmd::Command::new("qqwing");
        let counted = qqwing
            .args(["--solve", "--count-solutions", "--nosolution"])
            .write_stdin(puzzles)
            .output();
        let report = String::from_utf8(counted.expect("this test needs qqwing").stdout).unwrap();
        assert_eq!(report.matches("The solution to the puzzle is unique").count(), 25, "{report}");
    }
}

#[test]
fn generated_puzzles_have_their_technique_as_the_hardest_step() {
    for technique in ["x-wing", "jellyfish", "innies-and-outies"] {
        let ran = clew(&["generate", "--technique", technique, "--count", "3", "--seed", "1"], "");
        let graded = clew(&["grade", "--json"], ran.out).json();
        assert_eq!(Vec::from_iter(graded.iter().map(|record| &record["hardest"])), [technique; 3]);
    }
    let ran = clew(&["generate", "--technique", "x-wing", "--size", "4"], "");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains("whose hardest step is x-wing"));
}

#[test]
fn a_grade_that_a_size_cannot_have_is_refused() {
    let ran = clew(&["generate", "--size", "4", "--grade", "hard"], "");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains("they are all easy"));
}

const SMALL: &str = "......12.1....3.";
const SMALL_WRITES: &str =
    "1 1 1\n1 2 2\n1 3 4\n1 4 3\n2 1 4\n2 2 3\n3 1 3\n3 3 2\n3 4 4\n4 1 2\n4 2 4\n4 4 1\n";

#[test]
fn review_passes_a_trace_that_solves_and_names_the_line_of_a_fault() {
    let ran = clew(&["review", SMALL, "--trace", "-"], SMALL_WRITES);
    assert_eq!(
        (ran.status, &*ran.out),
        (0, "Your program solves the puzzle. It takes 12 guesses.\n")
    );

    let clashing = "Solving...\n0 0 1\n0 1 1\n0 2 4\n";
    let ran = clew(&["review", SMALL, "--trace", "-", "--json"], clashing);
    let record = &ran.json()[0];
    assert_eq!((ran.status, &record["fault"], &record["line"]), (1, &json!("clash"), &json!(3)));
    assert!(
        record["text"].as_str().unwrap().starts_with("Built on a clash. 1 goes in row 1, column 2")
    );
}

#[test]
fn review_judges_each_file_in_turn_whatever_its_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let [right, empty, missing] =
        ["right", "empty", "missing"].map(|name| folder.path().join(name));
    // As Windows PowerShell redirects.
    let wide = format!("\u{feff}{SMALL_WRITES}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    std::fs::write(&right, wide).unwrap();
    std::fs::write(&empty, "").unwrap();
    let [right, empty, missing] = [&right, &empty, &missing].map(|path| path.to_str().unwrap());
    let ran =
        clew(&["review", "--json", "--trace", empty, "--trace", missing, "--trace", right], SMALL);
    assert_eq!(ran.status, 2);
    assert!(
        ran.err.contains("empty: no line is a write") && ran.err.contains("missing: "),
        "{}",
        ran.err
    );
    let [record] = &ran.json()[..] else { panic!("{}", ran.out) };
    assert_eq!(
        (&record["trace"], &record["solved"], &record["fault"], &record["line"]),
        (&json!(right), &json!(true), &Value::Null, &Value::Null)
    );
}

#[test]
fn review_takes_a_time_or_a_list_for_output_and_not_for_a_write() {
    let chatty = format!("12:30:45\n[1, 2, 4]\n{SMALL_WRITES}[2, 2, 2]\n");
    assert_eq!(clew(&["review", SMALL, "--trace", "-"], chatty).status, 0);
}

#[test]
fn review_wants_one_puzzle_and_not_from_the_traces_pipe() {
    let ran = clew(&["review", "--trace", "-"], SMALL_WRITES);
    assert!(ran.status == 2 && ran.err.contains("give the puzzle as a file or as text"));
    let ran = clew(&["review", &format!("{TEXTBOOK}\n{MISTYPED}"), "--trace", "-"], SMALL_WRITES);
    assert!(ran.status == 2 && ran.err.contains("give the one puzzle"));
}
