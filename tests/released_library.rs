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

#[test]
fn a_variant_keeps_its_methods() {
    use clew::diagnose::{Diagnosis, RuleFix};
    use clew::format::{Alphabet, Format, WriteError};
    use clew::generate::{Recipe, Variant};
    use clew::logic::UniqueVariant;
    use clew::trace::{CannotSearch, Search, Strategy};
    use clew::{CellSet, Count, Puzzle, words};

    let solve: fn(&Puzzle) -> Answer = Puzzle::solve;
    let count: fn(&Puzzle, u64) -> Count = Puzzle::count_solutions;
    let diagnose: fn(&Puzzle) -> Option<Diagnosis> = Puzzle::diagnose;
    let rule_fixes: fn(&Diagnosis) -> &[RuleFix] = Diagnosis::rule_fixes;
    let write: fn(Format, &Puzzle, Alphabet) -> Result<String, WriteError> = Format::write_puzzle;
    let warning: fn(&Puzzle, &Answer) -> Option<String> = words::unread_rules;
    let broken: fn(&Puzzle, Alphabet) -> Vec<(CellSet, String)> = words::broken_rules;
    let search: fn(&Puzzle, Strategy) -> Result<Search, CannotSearch> = Search::of_puzzle;
    let prove: fn(Puzzle) -> Result<UniqueVariant, Verdict> = UniqueVariant::new;
    let generate: fn(Recipe, Variant, u64) -> Option<UniqueVariant> = Recipe::generate_variant;

    let made = generate(Recipe::new(clew::Shape::Four), Variant::Killer, 1).unwrap();
    let text = write(Format::Iss, made.puzzle(), Alphabet::Standard).unwrap();
    let killer: Puzzle = text.parse().unwrap();
    let answer = solve(&killer);
    assert!(answer.check_against(&killer).is_ok() && killer.is_solved_by(made.solution()));
    assert_eq!((count(&killer, 5).solutions(), warning(&killer, &answer)), (1, None));
    assert!(
        diagnose(&killer).is_none_or(|found| rule_fixes(&found).is_empty())
            && broken(&killer, Alphabet::Standard).is_empty()
    );
    assert!(search(&killer, Strategy::Cover).is_err_and(|why| why.is_about_strategy()));
    assert_eq!(prove(killer).unwrap().rating(), made.rating());
}

#[test]
fn many_grids_are_solved_from_anything_that_lends_them() {
    let grids: Vec<Grid> =
        vec![".".repeat(81).parse().unwrap(), "......12.1....3.".parse().unwrap()];
    let answers: Vec<Answer> = clew::solve_many(&grids);
    assert_eq!(answers, [clew::solve(&grids[0]), clew::solve(&grids[1])]);
    assert_eq!(clew::solve_many(&grids[1..]), answers[1..]);
    assert_eq!(clew::solve_many(grids.iter().filter(|grid| grid.size() == 9)), answers[..1]);
}
