//! Traces of a small solver, with and without its classic bugs.

use std::fmt::Write;

use crate::board::Grid;
use crate::review::{Fault, Review, review};
use crate::testing::{MISTYPED, TEXTBOOK, grid};

const NEEDS_A_CHAIN: &str =
    "..9..53.2.....49......3.61..82.7...3.........6...9.24..93.1......67.....5.42..1..";
const NEWSPAPER: &str =
    ".96.4...11...6...45.481.39...795..43.3..8....4.5.23.18.1.63..59.59.7.83...359...7";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Quirk {
    None,
    // These are correct.
    PlacesThenTests,
    LiftsToTest,
    BlanksOnce,
    FewestCandidates,
    Descending,
    FindsAll,
    // These are not.
    NoBoxTest,
    WrongBoxCorner,
    NoUndo,
    StopsAtEight,
    FirstFitOnly,
    TakesClues,
    MissesLastRow,
    TestsAfterPlacing,
}

struct Solver {
    rows: Vec<Vec<u8>>,
    quirks: [Quirk; 2],
    trace: String,
}

impl Solver {
    fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    fn fits(&self, (row, column): (usize, usize), digit: u8) -> bool {
        let times = if self.has(Quirk::WrongBoxCorner) { 1 } else { 3 };
        let in_box =
            |i: usize| self.rows[row / 3 * times + i / 3][column / 3 * times + i % 3] == digit;
        let in_line = |i: usize| self.rows[row][i] == digit || self.rows[i][column] == digit;
        !(0..9).any(|i| in_line(i) || !self.has(Quirk::NoBoxTest) && in_box(i))
    }

    fn write(&mut self, (row, column): (usize, usize), digit: u8) {
        self.rows[row][column] = digit;
        writeln!(self.trace, "{row} {column} {digit}").unwrap();
    }

    fn solve(&mut self, depth: usize) -> bool {
        let count = if self.has(Quirk::MissesLastRow) { 72 } else { 81 };
        let mut empty = (0..count).map(|i| (i / 9, i % 9)).filter(|&(r, c)| self.rows[r][c] == 0);
        let cell = if self.has(Quirk::FewestCandidates) {
            empty.min_by_key(|&cell| (1..=9).filter(|&digit| self.fits(cell, digit)).count())
        } else if self.has(Quirk::TakesClues) {
            Some((depth / 9, depth % 9))
        } else {
            empty.next()
        };
        let Some(cell) = cell else { return !self.has(Quirk::FindsAll) };
        let mut digits: Vec<u8> = (1..=if self.has(Quirk::StopsAtEight) { 8 } else { 9 }).collect();
        if self.has(Quirk::Descending) {
            digits.reverse();
        }
        for digit in digits {
            let fits = self.fits(cell, digit) && !self.has(Quirk::TestsAfterPlacing);
            if fits || self.has(Quirk::PlacesThenTests) || self.has(Quirk::TestsAfterPlacing) {
                self.write(cell, digit);
                if self.has(Quirk::LiftsToTest) {
                    self.write(cell, 0);
                    self.write(cell, digit);
                }
                if fits && self.solve(depth + 1) {
                    return true;
                }
                if !self.has(Quirk::NoUndo) && !self.has(Quirk::BlanksOnce) {
                    self.write(cell, 0);
                }
                if fits && self.has(Quirk::FirstFitOnly) {
                    return false;
                }
            }
        }
        if self.has(Quirk::BlanksOnce) {
            self.write(cell, 0);
        }
        false
    }
}

fn trace(puzzle: &Grid, quirks: [Quirk; 2]) -> String {
    let mut solver = Solver { rows: puzzle.to_rows(), quirks, trace: String::new() };
    solver.solve(0);
    solver.trace
}

fn reviewed(puzzle: &str, quirks: [Quirk; 2]) -> Review {
    review(&grid(puzzle), &trace(&grid(puzzle), quirks)).unwrap()
}

#[test]
fn correct_solvers_of_any_style_raise_no_alarm() {
    use Quirk::*;
    let styles = [None, PlacesThenTests, BlanksOnce, FewestCandidates, Descending, FindsAll];
    for puzzle in [TEXTBOOK, NEWSPAPER, MISTYPED] {
        for quirks in styles.iter().flat_map(|&one| styles.map(|other| [one, other])) {
            let trace = trace(&grid(puzzle), quirks);
            // Choosing by candidates may find a mistyped puzzle hopeless before any write.
            if !trace.is_empty() {
                assert_eq!(
                    review(&grid(puzzle), &trace).unwrap().fault(),
                    Option::None,
                    "{quirks:?}"
                );
            }
        }
    }
}

#[test]
fn guesses_are_counted_as_the_built_in_search_counts_them() {
    for style in [Quirk::None, Quirk::PlacesThenTests, Quirk::BlanksOnce, Quirk::FindsAll] {
        assert_eq!(reviewed(TEXTBOOK, [style; 2]).guesses(), 4208, "{style:?}");
    }
}

#[test]
fn each_classic_bug_gets_its_fault_in_any_style() {
    use Quirk::*;
    let bugs = [
        (NoBoxTest, Fault::Clash),
        (NoUndo, Fault::NotUndone),
        (StopsAtEight, Fault::DigitSkipped),
        (FirstFitOnly, Fault::GaveUp),
        (MissesLastRow, Fault::Unfinished),
    ];
    for (bug, fault) in bugs {
        for (puzzle, style) in [
            (TEXTBOOK, None),
            (NEEDS_A_CHAIN, None),
            (TEXTBOOK, Descending),
            (NEEDS_A_CHAIN, FewestCandidates),
        ] {
            let review = reviewed(puzzle, [bug, style]);
            assert_eq!(review.fault(), Some(fault), "{bug:?}, {style:?}: {review}");
        }
    }
    assert_eq!(reviewed(TEXTBOOK, [TakesClues; 2]).fault(), Some(Fault::ClueOverwritten));
    assert_eq!(reviewed(TEXTBOOK, [TestsAfterPlacing; 2]).fault(), Some(Fault::DigitSkipped));
}

#[test]
fn a_skip_or_a_clash_is_found_where_the_trace_first_leaves_the_right_one() {
    let right = trace(&grid(TEXTBOOK), [Quirk::None; 2]);
    for bug in [Quirk::NoBoxTest, Quirk::StopsAtEight, Quirk::FirstFitOnly] {
        let wrong = trace(&grid(TEXTBOOK), [bug; 2]);
        let same = right.lines().zip(wrong.lines()).take_while(|(one, other)| one == other).count();
        assert_eq!(reviewed(TEXTBOOK, [bug; 2]).line(), Some(same + 1), "{bug:?}");
    }
}

#[test]
fn a_trace_reads_the_same_however_it_is_printed() {
    let puzzle = grid(TEXTBOOK);
    let clean = trace(&puzzle, [Quirk::StopsAtEight; 2]);
    let expected = review(&puzzle, &clean).unwrap();
    let forms: [fn(u8, u8, u8) -> String; 5] = [
        |r, c, d| format!("{} {} {d}\n", r + 1, c + 1),
        |r, c, d| format!("{r},{c},{d}\r\n"),
        |r, c, d| format!("  ({r}, {c}) = {d}\n"),
        |r, c, d| format!("{r}\t{c}\t{}\n", if d == 0 { '.' } else { (b'0' + d).into() }),
        |r, c, d| format!("[{r}][{c}]: {}\n", if d == 0 { -1 } else { d.into() }),
    ];
    for form in forms {
        let figures = clean.lines().map(|line| [0, 2, 4].map(|at| line.as_bytes()[at] - b'0'));
        let text: String = figures.map(|[r, c, d]| form(r, c, d)).collect();
        assert_eq!(review(&puzzle, &text).unwrap(), expected, "{}", &text[..40]);
    }
    let with_output =
        format!("\u{feff}Solving:\n530 070 000\n5 3 0 | 0 7 0 | 0 0 0\n\n{clean}No solution\n");
    let review = review(&puzzle, &with_output).unwrap();
    assert_eq!(
        (review.fault(), review.line()),
        (expected.fault(), expected.line().map(|line| line + 4))
    );
}

#[test]
fn loading_the_puzzle_and_lifting_a_clue_to_test_it_are_no_faults() {
    let puzzle = grid(TEXTBOOK);
    let cleared = (0..81).map(|i| format!("{} {} 0\n", i / 9, i % 9));
    let loaded =
        puzzle.filled().map(|(cell, digit)| format!("{} {} {digit}\n", cell.row(), cell.column()));
    let text = String::from_iter(cleared.chain(loaded))
        + "0 0 0\n0 0 5\n"
        + &trace(&puzzle, [Quirk::None; 2]);
    assert_eq!(review(&puzzle, &text).unwrap().fault(), None);
}

#[test]
fn lifting_each_digit_to_test_it_changes_no_finding() {
    for quirk in [Quirk::None, Quirk::StopsAtEight] {
        let [plain, lifted] =
            [Quirk::None, Quirk::LiftsToTest].map(|style| reviewed(TEXTBOOK, [quirk, style]));
        assert_eq!((lifted.to_string(), lifted.guesses()), (plain.to_string(), plain.guesses()));
    }
}

#[test]
fn a_text_that_is_no_trace_of_the_board_is_refused_by_line() {
    let refusal = |text: &str| review(&grid(TEXTBOOK), text).unwrap_err().to_string();
    assert!(refusal("Solved!\n").starts_with("no line is a write"));
    assert!(refusal("0 2 1\n0 12 4\n").starts_with("line 2: the cell is not on a 9×9 board"));
    assert!(refusal("0 2 1\n9 1 4\n").starts_with("line 2: rows and columns are counted"));
    assert!(refusal("0 2 49\n").starts_with("line 1: 49 is not a digit"));
}

#[test]
fn a_trace_past_the_limit_is_judged_as_far_as_it_goes() {
    let endless = "0 2 1\n0 3 2\n0 3 0\n0 2 0\n".repeat(500_001);
    assert_eq!(review(&grid(TEXTBOOK), &endless).unwrap().fault(), Some(Fault::NeverEnds));
    let chatty = "0 2 1\n".to_owned() + &"thinking\n".repeat(2_000_000);
    assert!(!review(&grid(TEXTBOOK), &chatty).unwrap().is_conclusive());
}

#[test]
fn a_wrong_box_corner_is_not_taken_for_a_short_loop() {
    for puzzle in [TEXTBOOK, NEWSPAPER, NEEDS_A_CHAIN] {
        let review = reviewed(puzzle, [Quirk::WrongBoxCorner; 2]).to_string();
        assert!(review.contains("corner") && !review.contains("never writes"), "{review}");
    }
    assert!(reviewed(TEXTBOOK, [Quirk::StopsAtEight; 2]).to_string().contains("never writes 9"));
}
