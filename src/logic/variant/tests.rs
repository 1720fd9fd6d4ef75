use proptest::prelude::*;

use crate::board::{Candidate, Pencilled, Shape};
use crate::generate::{Recipe, Variant};
use crate::logic::tests::all_deductions;
use crate::logic::{Grade, Hint, Position, Technique, UniqueVariant};
use crate::rules::Puzzle;
use crate::testing::random::seeded;
use crate::testing::random_rules::{killer, variant};

/// The first hints of a technique, on a board that need not have just one solution.
fn hints(text: &str, technique: Technique) -> Vec<Hint> {
    let puzzle: Puzzle = text.parse().unwrap();
    let position = Position::under(&puzzle, Pencilled::bare(*puzzle.clues()));
    let deductions = all_deductions(technique, &position, puzzle.clues());
    deductions.into_iter().map(|deduction| Hint { deduction, position: position.clone() }).collect()
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn each_technique_of_variants_keeps_its_words() {
    use crate::format::Alphabet;
    use crate::logic::tests::OF_VARIANTS;
    use crate::words;
    use Technique::*;

    const TOP_ROW: &str = ".Cage~10~R1C1~R1C2~R1C3.Cage~18~R1C4~R1C5~R1C6";
    let cases = [
        (ExtraRule, ".Thermo~R1C1~R1C2~R1C3".into()),
        (ExtraRule, ".~R1C1_4.BlackDot~R1C1~R1C2".into()),
        (ExtraRule, ".~R1C1_4.AntiConsecutive".into()),
        (CageCombinations, ".Cage~4~R1C1~R1C2".into()),
        (CageCombinations, ".~R5C2_9.Cage~17~R1C1~R1C2".into()),
        (InnieOrOutie, format!("{TOP_ROW}.Cage~9~R1C7~R1C8")),
        (InnieOrOutie, format!("{TOP_ROW}.Cage~20~R1C7~R1C8~R1C9~R2C9")),
        (SeenPlaces, ".Shape~4x4.~R1C3_2~R1C4_3.AntiKnight".into()),
        (RequiredDigit, ".Cage~8~R1C1~R1C2~R1C3".into()),
        (InniesAndOuties, TOP_ROW.replace("~18~", "~29~").replace("R1C6", "R1C6~R1C7")),
        (Leftovers, ".Shape~4x4.NoBoxes.Jigsaw~1112132233243444.~R1C4_3".into()),
        (SplitCage, format!("{TOP_ROW}.Cage~20~R1C7~R1C8~R1C9~R2C8~R2C9")),
        (MergedCages, ".Cage~4~R1C1~R1C2.Cage~7~R1C8~R1C9".into()),
        (LongInniesAndOuties, ".Cage~30~R1C1~R1C2~R1C3~R1C4".into()),
    ];
    let describe = |(technique, text): (Technique, String)| {
        let hint = hints(&text, technique).into_iter().next().expect(&text);
        format!(
            "{text}\n  {technique}\n  {}\n  {hint}\n",
            words::where_to_look(&hint, Alphabet::Standard)
        )
    };
    assert!(OF_VARIANTS.iter().all(|&each| cases.iter().any(|case| case.0 == each)));
    insta::assert_snapshot!(cases.map(describe).concat());
}

#[test]
fn a_cage_is_no_house() {
    // In a house, 3 would have one place left.
    let text = ".~R5C1_3.Cage~0~R1C1~R1C2";
    assert_eq!(hints(text, Technique::HiddenSingle), []);
}

#[test]
fn uniqueness_is_not_used_under_any_extra_rule() {
    let classic = Recipe::new(Shape::Nine).with_grade(Grade::Hard);
    let uses_it = |puzzle: &UniqueVariant| {
        puzzle.hints().any(|hint| hint.technique() == Technique::UniqueRectangle)
    };
    let puzzle = (0..)
        .filter_map(|seed| classic.generate(seed).map(UniqueVariant::from))
        .find(uses_it)
        .unwrap();
    // A cage within a row, with no sum, adds nothing.
    let text = crate::format::Format::Iss.write(puzzle.puzzle().clues()) + ".Cage~0~R1C1~R1C2";
    assert!(!uses_it(&UniqueVariant::new(text.parse().unwrap()).unwrap()));
}

/// Gives a puzzle that has a solution more clues until it has just that one.
fn made_unique(mut puzzle: Puzzle) -> Option<UniqueVariant> {
    loop {
        let answer = puzzle.solve();
        let (first, Some(second)) = (answer.first?, answer.second) else {
            return UniqueVariant::new(puzzle).ok();
        };
        let cell = first.shape().cells().find(|&cell| first.digit(cell) != second.digit(cell))?;
        puzzle = puzzle.with_clues(puzzle.clues().with(cell, first.digit(cell)));
    }
}

fn check_every_deduction(puzzle: &UniqueVariant) {
    let solution = puzzle.solution();
    assert!(puzzle.puzzle().is_solved_by(solution));
    let is_true = |candidate: &Candidate| solution.digit(candidate.cell) == Some(candidate.digit);
    for Hint { position, .. } in puzzle.hints().step_by(4) {
        for technique in Technique::all().filter(|&each| each < Technique::XChain) {
            for deduction in all_deductions(technique, &position, solution) {
                let hint = Hint { deduction, position: position.clone() };
                let is_new = |gone: &Candidate| position.digits(gone.cell).contains(gone.digit);
                assert!(
                    hint.placement().iter().all(is_true) && !hint.removals().iter().any(is_true),
                    "{hint}"
                );
                assert!(hint.removals().iter().all(is_new), "{hint}");
            }
        }
    }
    for hint in puzzle.hints() {
        assert!(
            hint.placement().iter().all(is_true) && !hint.removals().iter().any(is_true),
            "{hint}"
        );
        assert!(hint.to_string().ends_with('.'));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_technique_contradicts_the_solution_under_random_rules(
        puzzle in prop_oneof![variant(Shape::Six, 0..10, 2..10), variant(Shape::Nine, 10..25, 5..20), killer(Shape::Six, 4), killer(Shape::Nine, 4)],
        seed: u64,
    ) {
        let jigsaw = || Recipe::new(Shape::Six).generate_variant(Variant::Jigsaw, seed).unwrap();
        check_every_deduction(&made_unique(puzzle).unwrap_or_else(jigsaw));
    }
}
