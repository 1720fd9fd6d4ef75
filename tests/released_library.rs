//! The library's released items, named with their exact types. If this stops compiling, so do
//! other people's programs.
#![allow(clippy::unwrap_used)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use clew::{Answer, Grid, ReadError, Verdict};
use serde::{Deserialize, Serialize};

trait Value: Clone + Debug + Eq + Send + Sync + 'static {}
impl<T: Clone + Debug + Eq + Send + Sync + 'static> Value for T {}

#[test]
fn the_first_six_items_keep_their_types_traits_and_json() {
    fn is_value<T: Value>() {}
    fn is_error<T: Value + Error>() {}
    fn is_plain_data<T: Value + Copy + Serialize + Deserialize<'static>>() {}
    fn is_text<T: Display + FromStr<Err = ReadError>>() {}
    is_value::<Answer>();
    is_error::<ReadError>();
    is_plain_data::<Grid>();
    is_plain_data::<Verdict>();
    is_text::<Grid>();

    let size: fn(&Grid) -> usize = Grid::size;
    let get: fn(&Grid, usize, usize) -> Option<u8> = Grid::get;
    let solve: fn(&Grid) -> Answer = clew::solve;
    let count_solutions: fn(&Grid, u64) -> u64 = clew::count_solutions;
    let verdict: fn(&Answer) -> Verdict = Answer::verdict;
    let solution: fn(&Answer) -> Option<&Grid> = Answer::solution;

    let grid: Grid = "......12.1....3.".parse().unwrap();
    assert_eq!((size(&grid), get(&grid, 1, 3), get(&grid, 99, 0)), (4, Some(2), None));
    assert_eq!(count_solutions(&grid, 5), 1);
    let answer = solve(&grid);
    assert_eq!(serde_json::to_string(&solution(&answer)).unwrap(), "\"1243431231242431\"");
    // Callers match on a verdict with no wildcard.
    let name = match verdict(&answer) {
        Verdict::None => "none",
        Verdict::Unique => "unique",
        Verdict::Multiple => "multiple",
    };
    assert_eq!(serde_json::to_value(verdict(&answer)).unwrap(), name);
}

#[test]
fn a_review_keeps_its_methods_and_the_names_of_its_faults() {
    use clew::review::{Fault, Review, TraceError};

    let review: fn(&Grid, &str) -> Result<Review, TraceError> = clew::review::review;
    let grid: Grid = "......12.1....3.".parse().unwrap();
    let found = review(&grid, "1 1 1\n1 2 1\n1 3 4\n").unwrap();
    let parts: (Option<Fault>, Option<usize>, u64, bool) =
        (found.fault(), found.line(), found.guesses(), found.is_conclusive());
    assert!(!found.is_solved());
    assert_eq!(parts, (Some(Fault::Clash), Some(2), 3, true));
    assert_eq!(review(&grid, "\n7 7 1").unwrap_err().line(), Some(2));

    let names = r#"["clash","clue-overwritten","not-undone","digit-skipped","gave-up","unfinished","solution-lost","exception","never-ends"]"#;
    let faults: Vec<Fault> = serde_json::from_str(names).unwrap();
    assert_eq!(serde_json::to_string(&faults).unwrap(), names);
}
