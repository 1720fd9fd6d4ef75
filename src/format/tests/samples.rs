//! Files as real programs and people write them.

use super::*;
use crate::format::found::Remarks;
use crate::testing::table;

pub fn samples() -> Vec<(String, String)> {
    let rows = table(include_str!("../../../tests/fixtures/inputs/expected.tsv"));
    rows.iter().map(|row| (row["file"].to_owned(), sample(row["file"]))).collect()
}

fn sample(name: &str) -> String {
    let bytes =
        std::fs::read(format!("{}/tests/fixtures/inputs/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    encoding_rs::UTF_8.decode(&bytes).0.into()
}

#[test]
fn every_sample_gives_its_puzzles_or_its_refusal() {
    for row in table(include_str!("../../../tests/fixtures/inputs/expected.tsv")) {
        let outcome = outcomes(&sample(row["file"])).join(" ").replace('×', "x");
        let without_line = outcome
            .strip_prefix("line ")
            .and_then(|rest| rest.split_once(": "))
            .map_or(&outcome[..], |(_, rest)| rest);
        assert_eq!(without_line, row["value"], "{}", row["file"]);
    }
}

#[test]
fn the_variants_that_are_refused_as_grids_are_puzzles() {
    for (name, rule) in [
        ("refuse-killer.ipuz", ".Cage~13~R1C1~R1C2~R1C3"),
        ("refuse-solo-diagonal-variant.txt", ".Diagonal~-1"),
    ] {
        let puzzle: Puzzle = sample(name).parse().unwrap();
        assert!(puzzle.to_string().contains(rule), "{puzzle}");
    }
}

#[test]
fn what_was_left_out_is_remarked_on() {
    let none = Remarks::default();
    for (name, remarks) in [
        ("line-zeros.txt", none),
        ("sadman-puzzle-and-state.sdk", Remarks { entries: true, ..none }),
        ("simple-sudoku-framed-with-moves.ss", Remarks { entries: true, ..none }),
        ("opensudoku-saved-game.opensudoku", Remarks { entries: true, ..none }),
        ("hodoku-library-line.txt", Remarks { entries: true, ..none }),
        ("progress-with-user-digits.sdx", Remarks { entries: true, pencil_marks: true, ..none }),
        ("pencil-marks-729-characters.txt", Remarks { pencil_marks: true, ..none }),
        ("leetcode-input-and-output.txt", Remarks { solution: true, ..none }),
        ("grid-puzzle-then-solution.txt", Remarks { solution: true, ..none }),
    ] {
        assert_eq!(read(&sample(name)).next().unwrap().unwrap().remarks, remarks, "{name}");
    }
    let tall_boxes = "1.......1...........................";
    assert!(read(tall_boxes).next().unwrap().unwrap().remarks.boxes_may_be_turned);
}

#[test]
fn each_alphabet_is_recognised() {
    for (name, alphabet) in [
        ("size-16-digits-then-a-to-g.txt", Alphabet::Standard),
        ("size-12-line-lower-case.txt", Alphabet::LowerCase),
        ("size-16-hex-zero-to-f.txt", Alphabet::FromZero),
        ("size-16-numbers.txt", Alphabet::Numbers),
    ] {
        assert_eq!(read(&sample(name)).next().unwrap().unwrap().sheet.alphabet, alphabet, "{name}");
    }
}
