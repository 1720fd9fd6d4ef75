use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::board::Shape;
use crate::rules::Puzzle;
use crate::testing::random::seeded;
use crate::testing::random_rules::variant;

fn start(text: &str, strategy: Strategy) -> Result<Search, CannotSearch> {
    Search::of_puzzle(&text.parse::<Puzzle>().unwrap(), strategy)
}

/// The first step that speaks of this.
fn first_about(text: &str, strategy: Strategy, kind: StepKind, subject: &str) -> String {
    let steps = start(text, strategy)
        .unwrap()
        .every_solution()
        .take(5000)
        .filter(|step| step.kind() == kind);
    steps.map(|step| step.to_string()).find(|said| said.contains(subject)).expect(subject)
}

#[test]
fn a_reject_names_the_rule_that_it_would_break() {
    for (rules, subject, reason) in [
        (
            "~R1C3_1~R2C1_9~R2C2_5.Cage~16~R1C1~R1C2~R2C1~R2C2",
            "large",
            "2 is too large for r1c1: this cage has 14 of its 16, with two cells left",
        ),
        (
            "Cage~17~R1C1~R1C2",
            "cage",
            "1 is too small for r1c1: this cage has 0 of its 17, with two cells left",
        ),
        (
            "~R2C4_1.Cage~0~R1C1~R2C4",
            "cage",
            "1 cannot go in r1c1: this cage already has 1, at r2c4",
        ),
        (
            "~R1C1_9~R2C4_1.AntiKnight",
            "knight",
            "1 cannot go in r1c2: r2c4 has 1, a knight's move away",
        ),
        (
            "~R1C3_2.Thermo~R1C1~R1C2~R1C3",
            "thermo",
            "1 cannot go in r1c1: this thermometer needs r1c1 to be at least 2 below the 2 at r1c3",
        ),
        (
            "~R2C1_5.WhiteDot~R1C1~R2C1",
            "dot",
            "1 cannot go in r1c1: this white dot needs r1c1 to differ by 1 from the 5 at r2c1",
        ),
        (
            "~R2C2_9.Arrow~R2C2~R1C1",
            "arrow",
            "1 is too small for r1c1: this arrow has 0 of its 9, with one cell left",
        ),
        ("~R1C1_2_4_6_8", "even", "1 cannot go in r1c1: r1c1 is marked as even"),
    ] {
        let said = first_about(&format!(".{rules}"), Strategy::Plain, StepKind::Reject, subject);
        assert_eq!(said, format!("Reject. {reason}."));
    }
}

#[test]
fn a_dead_end_names_the_rule_that_has_refused_the_digits_that_were_left() {
    let text = ".Shape~4x4.~R2C1_4.Cage~5~R1C1~R1C2";
    for strategy in [Strategy::Plain, Strategy::Forward] {
        assert_eq!(
            first_about(text, strategy, StepKind::DeadEnd, "cage"),
            "Dead end. After guessing 1 in r1c1, no digit fits r1c2. Each clashes or breaks a rule: \
             this cage has 1 of its 5, with one cell left. That guess will be undone."
        );
    }
}

#[test]
fn a_jigsaw_is_never_said_to_have_boxes() {
    for strategy in Strategy::all() {
        let search =
            start(".Shape~4x4.NoBoxes.Jigsaw~1112132233243444", strategy).unwrap().every_solution();
        assert!(!search.last_step().to_string().contains("box"));
        assert!(
            search.map(|step| step.to_string()).all(|said| !said.contains("box")),
            "{strategy}"
        );
    }
}

#[test]
fn a_strategy_says_which_rule_it_cannot_keep() {
    let usable = |text| Strategy::all().filter(|&strategy| start(text, strategy).is_ok()).count();
    let texts =
        [".Windoku.Diagonal~1.DisjointSets", ".AntiKing", ".Cage~3~R1C1~R1C2", ".X~R1C1~R1C2"];
    assert_eq!(texts.map(usable), [6, 5, 4, 4]);

    let why = start(texts[2], Strategy::Cover).unwrap_err();
    assert!(why.is_about_strategy());
    assert!(why.to_string().starts_with("exact cover does not apply: "));
    assert!(why.to_string().contains("cage"));
    assert!(!start(".~R1C1_3.Cage~3~R1C1~R1C2", Strategy::Cover).unwrap_err().is_about_strategy());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_strategy_finds_the_solver_s_solutions_and_has_a_reason_for_each_step(
        puzzle in proptest::prop_oneof![variant(Shape::Four, 0..40, 1..5), variant(Shape::Six, 35..60, 1..8)],
    ) {
        let count = puzzle.count_solutions(u64::MAX).solutions();
        for strategy in Strategy::all() {
            match Search::of_puzzle(&puzzle, strategy) {
                Ok(search) => {
                    let mut search = search.every_solution();
                    while let Some(step) = search.next() {
                        prop_assert!(step.to_string().ends_with('.'));
                        prop_assert!(step.kind() != StepKind::Solved || puzzle.is_solved_by(search.grid()));
                    }
                    prop_assert_eq!(search.solutions_found(), count, "{}", strategy);
                }
                Err(why) if why.is_about_strategy() => prop_assert!(matches!(strategy, Strategy::Arc | Strategy::Cover)),
                Err(_) => prop_assert_eq!(count, 0),
            }
        }
    }
}
