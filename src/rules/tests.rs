use proptest::prelude::*;

use super::*;
use crate::board::Shape;
use crate::testing::grid;
use crate::testing::random::{any_shape, seeded};
use crate::testing::random_rules::variant;

const SOLVED: &str =
    "534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179";

fn is_met(rule: &str) -> bool {
    rule.parse::<Puzzle>().unwrap().is_solved_by(&grid(SOLVED))
}

#[test]
fn each_rule_tells_digits_that_meet_it_from_digits_that_nearly_do() {
    let met_and_broken = [
        (".Cage~8~R1C1~R1C2", ".Cage~9~R1C1~R1C2"),
        (".Cage~0~R1C3~R1C4~R2C4", ".Cage~0~R1C3~R2C3~R3C5"),
        (".AllDifferent~R1C1~R9C9", ".AllDifferent~R1C1~R5C5"),
        (".Sum~10~R1C1~R5C5", ".Sum~11~R1C1~R5C5"),
        (".Sum~7_=_2_-1~R1C1~R1C2", ".Sum~7_=_-1_2~R1C1~R1C2"),
        (".Arrow~R2C2~R1C2~R1C3", ".Arrow~R1C2~R2C2~R1C3"),
        (".PillArrow~2~R1C9~R1C8~R2C8~R2C9", ".PillArrow~2~R1C8~R1C9~R2C8~R2C7"),
        (".LittleKiller~9~R1C2", ".LittleKiller~9~R2C1"),
        (".Sandwich~0~R1", ".Sandwich~0~R4.Sandwich~0~C1"),
        (".Sandwich~13~R4", ".Sandwich~14~R4"),
        (".RegionSumLine~R1C2~R1C3~R1C4~R2C4", ".RegionSumLine~R1C2~R1C3~R1C4"),
        (".Thermo~R1C2~R1C3~R1C4", ".Thermo~R1C1~R1C2~R1C3"),
        (".Whisper~R2C2~R2C3", ".Whisper~6~R2C2~R2C3"),
        (".Renban~R1C1~R1C2~R1C3", ".Renban~R1C2~R1C3~R1C4"),
        (".Palindrome~R1C3~R2C4~R3C5", ".Palindrome~R1C3~R2C4~R3C4"),
        (".Between~R1C2~R1C3~R1C4", ".Between~R1C3~R1C2~R1C4"),
        (".WhiteDot~R1C2~R1C3", ".WhiteDot~R1C1~R1C2"),
        (".BlackDot~R1C3~R2C3", ".BlackDot~R1C2~R1C3"),
        (".X~R1C3~R1C4", ".X~R1C4~R1C5"),
        (".V~R4C8~R4C9", ".V~R1C8~R1C9"),
        (".GreaterThan~R1C1~R1C2", ".GreaterThan~R1C2~R1C1"),
        (".GreaterThan~R1C7~R1C6~R1C8~R2C7", ".GreaterThan~R1C6~R1C5~R1C7~R2C6"),
        (".GreaterThan~R1C1~R1C3~R2C2~R1C2", ".GreaterThan~R1C2~R2C1~R1C1"),
        (".~R1C1_1_3_5", ".~R1C1_2_4_6"),
        (".Quad~R1C1~3~7", ".Quad~R1C1~3~3"),
        (".SameValues~2~R1C1~R5C5", ".SameValues~2~R1C1~R5C4"),
        (".SameValues~2~R1C2~R1C3~R3C5~R3C4", ".SameValues~2~R1C2~R1C3~R3C5~R3C6"),
    ];
    for (met, broken) in met_and_broken {
        assert!(is_met(met), "{met}");
        assert!(!is_met(broken), "{broken}");
    }
}

#[test]
fn each_rule_for_the_whole_board_finds_its_own_breach_and_no_other() {
    let allowed_and_not = [
        (".Diagonal~1", "R1C1_1~R9C9_1", "R9C1_1~R1C9_1"),
        (".Diagonal~-1", "R9C1_1~R1C9_1", "R1C1_1~R9C9_1"),
        (".Windoku", "R3C3_1~R5C5_1", "R2C2_1~R4C4_1"),
        (".DisjointSets", "R1C1_1~R4C5_1", "R1C1_1~R4C7_1"),
        (".AntiKnight", "R3C3_1~R4C4_1", "R3C3_1~R4C5_1"),
        (".AntiKing", "R3C3_1~R4C5_1", "R3C4_1~R4C3_1"),
        (".AntiConsecutive.WhiteDot~R1C1~R1C2", "R1C1_1~R2C2_2", "R1C1_1~R1C2_2"),
        (".StrictKropki.BlackDot~R1C1~R1C2", "R1C1_1~R1C2_2", "R1C1_3~R2C1_6"),
        (".StrictXV.X~R1C1~R1C2", "R1C1_1~R1C2_9", "R1C1_1~R2C1_4"),
        (".NoBoxes.AllDifferent~R1C1~R5C5", "R1C1_1~R2C2_1", "R1C1_1~R5C5_1"),
    ];
    for (rule, allowed, forbidden) in allowed_and_not {
        let breaches = |clues| {
            let puzzle: Puzzle = format!("{rule}.~{clues}").parse().unwrap();
            puzzle.rules().breaches(puzzle.clues())
        };
        assert_eq!(breaches(allowed), [], "{rule}");
        assert_eq!(breaches(forbidden).len(), 1, "{rule}");
    }
}

#[test]
fn a_cage_that_no_digits_can_fill_says_why() {
    let fault = |cells, sum| cage_fault(cells, sum, Shape::Nine);
    assert_eq!([fault(3, Some(6)), fault(3, Some(24)), fault(9, None)], [None; 3]);
    assert_eq!(fault(3, Some(5)), Some(CageFault::SumTooLow { least: 6 }));
    assert_eq!(fault(3, Some(25)), Some(CageFault::SumTooHigh { most: 24 }));
    assert_eq!(fault(10, None), Some(CageFault::TooManyCells));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_part_of_a_solution_breaks_no_rule(
        puzzle in any_shape().prop_flat_map(|shape| variant(shape, 70..80, 5..20)),
    ) {
        if !puzzle.solutions(1).is_empty() {
            prop_assert_eq!(puzzle.rules().breaches(puzzle.clues()), []);
        }
    }
}
