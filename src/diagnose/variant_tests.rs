use proptest::prelude::*;

use crate::board::{CellSet, Shape};
use crate::rules::{Constraint, Puzzle, neighbours};
use crate::solver::Verdict;
use crate::testing::random::seeded;
use crate::testing::random_rules::killer;

fn proper_killer() -> impl Strategy<Value = Puzzle> {
    killer(Shape::Nine, 3)
        .prop_filter("one solution", |own| own.solve().verdict() == Verdict::Unique)
}

fn with(puzzle: &Puzzle, constraints: Vec<Constraint>) -> Puzzle {
    Puzzle::new(*puzzle.clues(), puzzle.rules().with_constraints(constraints)).unwrap()
}

fn assert_finds(meant: &Puzzle, typed: &Puzzle) {
    if let Some(diagnosis) = typed.diagnose() {
        let fixes = diagnosis.rule_fixes();
        assert!(fixes.iter().any(|fix| fix.corrected() == meant), "{typed}");
        assert!(fixes.iter().all(|fix| fix.corrected().solve().verdict() == Verdict::Unique));
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn a_wrong_sum_is_found(meant in proper_killer(), index in 0..25_usize, excess in 1..11_u16) {
        let mut cages = meant.rules().constraints().to_vec();
        cages[index] = cages[index].with_sum(cages[index].sum().unwrap() + excess);
        let typed = with(&meant, cages);
        assert!(typed.diagnose().is_some());
        assert_finds(&meant, &typed);
    }

    #[test]
    fn a_cell_in_the_wrong_cage_is_found(meant in proper_killer(), index in 0..25_usize) {
        let mut cages = meant.rules().constraints().to_vec();
        let cells_of = |cage: &Constraint| cage.cells(Shape::Nine);
        let own = cells_of(&cages[index]);
        let cell = own.iter().last().unwrap();
        let beside = neighbours(cell, Shape::Nine) - own;
        let other = cages.iter().position(|cage| !(cells_of(cage) & beside).is_empty());
        if let Some(other) = other.filter(|_| own.len() > 1) {
            let moved = CellSet::only(cell);
            for (index, cells) in [(index, own - moved), (other, cells_of(&cages[other]) | moved)] {
                cages[index] = Constraint::Cage { cells, sum: cages[index].sum() };
            }
            assert_finds(&meant, &with(&meant, cages));
        }
    }
}

fn diagnosis(text: &str) -> super::Diagnosis {
    text.parse::<Puzzle>().unwrap().diagnose().unwrap()
}

#[test]
fn a_wrong_sum_is_found_where_cages_do_not_cover_the_board() {
    let found = diagnosis(".Shape~4x4.~R1C1_1~R1C2_2~R2C1_3~R3C1_2~R3C3_4~R1C3_3.Cage~6~R4C1~R4C2");
    let fixes: Vec<String> = found.rule_fixes().iter().map(ToString::to_string).collect();
    assert!(fixes.contains(&"the cage at r4c1 should total 5, not 6".into()), "{fixes:?}");
}

#[test]
fn a_mistyped_clue_is_mended_by_the_rules_of_the_variant() {
    let puzzle: Puzzle =
        ".Shape~4x4.~R1C1_1~R1C2_2~R1C3_3~R4C4_1.Diagonal~1.Diagonal~-1".parse().unwrap();
    let found = puzzle.diagnose().unwrap();
    assert!(!found.fixes().is_empty());
    for fix in found.fixes() {
        assert_eq!(puzzle.with_clues(*fix.corrected()).solve().verdict(), Verdict::Unique);
    }
}

#[test]
fn with_no_fix_the_conflict_is_the_rules_that_contradict_each_other() {
    let found = diagnosis(".~R9C9_5.Thermo~R1C1~R1C2.Renban~R5C5~R5C6.Thermo~R1C2~R1C1");
    assert_eq!(crate::words::cells(&found.conflict()), "r1c1 and r1c2");
}
