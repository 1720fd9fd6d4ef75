//! Holds the techniques against two public files that are not in this repository: see `docs/play.md`.

use super::tests::all_deductions;
use super::{Position, Technique, UniquePuzzle};
use crate::board::{Candidate, Cell, Digit};
use crate::testing::grid;

/// HoDoKu's codes for each technique. A code that ends in `-x` is a case that must not be found.
const CODES: [(Technique, &[&str]); 24] = [
    (Technique::FullHouse, &["0000"]),
    (Technique::HiddenSingle, &["0002"]),
    (Technique::NakedSingle, &["0003"]),
    (Technique::Pointing, &["0100"]),
    (Technique::Claiming, &["0101"]),
    (Technique::NakedPair, &["0200", "0110"]),
    (Technique::HiddenPair, &["0210"]),
    (Technique::NakedTriple, &["0201", "0111"]),
    (Technique::HiddenTriple, &["0211"]),
    (Technique::XWing, &["0300"]),
    (Technique::Skyscraper, &["0400"]),
    (Technique::TwoStringKite, &["0401", "0404"]),
    (Technique::XyWing, &["0800"]),
    (Technique::Swordfish, &["0301"]),
    (Technique::XyzWing, &["0801"]),
    (Technique::WWing, &["0803"]),
    (Technique::UniqueRectangle, &["0600", "0601", "0602", "0603", "0604"]),
    (Technique::NakedQuad, &["0202"]),
    (Technique::Jellyfish, &["0302"]),
    (Technique::HiddenQuad, &["0212"]),
    (Technique::BugPlusOne, &["0610"]),
    (Technique::XChain, &["0701", "0403"]),
    (Technique::XyChain, &["0702", "0703"]),
    (Technique::Aic, &["0708"]),
];

#[test]
#[ignore = "needs the file: REGLIB=reglib-1.3.txt cargo test --lib reglib -- --ignored --nocapture"]
fn the_cases_in_reglib_are_found() {
    let text = std::fs::read(std::env::var("REGLIB").unwrap()).unwrap();
    let text = String::from_utf8_lossy(&text);
    let cases: Vec<Vec<&str>> = text
        .lines()
        .filter(|line| line.starts_with(':'))
        .map(|line| line.split(':').collect())
        .collect();
    for (technique, codes) in CODES {
        let own = cases.iter().filter(|case| codes.contains(&case[1].split('-').next().unwrap()));
        let missed: Vec<&str> =
            own.clone().filter(|case| !passes(technique, case)).map(|case| case[1]).collect();
        let total = own.count();
        println!(
            "{:<18}{:>3} of {total:<3} {}",
            technique.name(),
            total - missed.len(),
            missed.join(" ")
        );
        // Variant 2 of a rectangle has already lost some of its candidates, and is not looked for.
        let is_known =
            |code: &&str| technique == Technique::UniqueRectangle && code.ends_with("-2");
        assert!(total > 0 && missed.iter().all(is_known));
    }
}

/// Whether the technique's hints, between them, make all of the case's placements and eliminations.
fn passes(technique: Technique, case: &[&str]) -> bool {
    let mut position = Position::of_clues(grid(&case[3].replace('+', "")));
    for candidate in candidates(case[4]) {
        position.strike(candidate);
    }
    let mut placed = Vec::new();
    let mut removed = Vec::new();
    for deduction in all_deductions(technique, &position, &position.board().grid) {
        removed.extend(&deduction.remove);
        // The library states BUG+1 as the removal of the cell's other candidates.
        if let Some(place) = deduction.place {
            placed.push(place);
            let others = position.digits(place.cell).iter().filter(|&digit| digit != place.digit);
            removed.extend(others.map(|digit| Candidate { digit, ..place }));
        }
    }
    if case[1].ends_with("-x") {
        removed.is_empty()
    } else {
        candidates(case[5]).all(|gone| removed.contains(&gone))
            && candidates(case[6]).all(|place| placed.contains(&place))
    }
}

/// Each is written as digit, row and column.
fn candidates(list: &str) -> impl Iterator<Item = Candidate> {
    list.split_whitespace().map(|word| {
        let [digit, row, column] =
            [0, 1, 2].map(|index| usize::from(word.as_bytes()[index] - b'1'));
        Candidate::new(Cell::new(row, column), Digit::from_index(digit))
    })
}

#[test]
#[ignore = "needs lines of a puzzle, a tab and its rating: RATED=FILE cargo test --lib rated -- --ignored --nocapture"]
fn rated_puzzles_are_explained_and_ranked_alike() {
    let text = std::fs::read_to_string(std::env::var("RATED").unwrap()).unwrap();
    let mut theirs = Vec::new();
    let mut ours = Vec::new();
    let mut hardest = Vec::new();
    for (line, rating) in text.lines().filter_map(|line| line.split_once('\t')) {
        let puzzle = UniquePuzzle::new(grid(line)).unwrap();
        let is_true = |candidate: &Candidate| {
            puzzle.solution().digit(candidate.cell) == Some(candidate.digit)
        };
        for hint in puzzle.hints() {
            assert!(hint.placement().iter().all(is_true), "{line}");
            assert!(!hint.removals().iter().any(is_true), "{line}");
        }
        theirs.push(rating.parse::<f64>().unwrap());
        ours.push(puzzle.rating().score().value());
        hardest.push(puzzle.rating().hardest());
    }
    let share_without = |fallback: Technique, under: f64| {
        let within = hardest.iter().zip(&theirs).filter(|(_, rating)| **rating < under);
        within.clone().filter(|(step, _)| **step < Some(fallback)).count() as f64
            / within.count() as f64
    };
    let figures = [
        share_without(Technique::Reveal, f64::MAX),
        share_without(Technique::Contradiction, 7.0),
        rank_correlation(&ours, &theirs),
    ];
    println!("without a reveal, without a contradiction under 7.0, correlation: {figures:.3?}");
    assert!(figures[0] >= 0.99 && figures[1] >= 0.95 && figures[2] >= 0.9);
}

/// Spearman's, with tied values at their mean rank.
fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    // The values below one, less those above it, are twice its rank's distance from the middle.
    let centred = |values: &[f64]| -> Vec<f64> {
        let rank =
            |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    let a = centred(a);
    let b = centred(b);
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
