use std::collections::BTreeSet;

use proptest::prelude::*;

use super::Technique::*;
use super::*;
use crate::board::{Candidate, Cell, Digit, Grid, House, HouseKind, Shape};
use crate::generate::Recipe;
use crate::testing::random::seeded;
use crate::testing::{TEXTBOOK, VERY_HARD, grid, reference};

/// Patterns on an empty 9×9, in which every other candidate is still there: what is set up, what
/// follows, and one candidate that spoils it.
///
/// `r1c2=34` leaves a cell these digits, and `5:r1=r1c2,r1c3` leaves a digit these places in a row,
/// column (`c`) or box (`b`). A result is `+5r1c2` for a placement and `-5r1c2` for a removal.
#[rustfmt::skip]
const PATTERNS: [(Technique, &str, &str, &str); 25] = [
    (HiddenSingle, "5:r1=r1c2", "+5r1c2", "5r1c9"),
    (NakedSingle, "r4c7=3", "+3r4c7", "8r4c7"),
    (Pointing, "5:b1=r1c1,r1c2", "-5r1c456789", "5r2c2"),
    (Claiming, "5:r1=r1c1,r1c2", "-5r23c123", "5r1c9"),
    (NakedPair, "r1c1=12 r1c9=12", "-12r1c2345678", "3r1c9"),
    (HiddenPair, "1:r1=r1c1,r1c9 2:r1=r1c1,r1c9", "-3456789r1c19", "2r1c5"),
    (NakedTriple, "r1c1=12 r1c5=23 r1c9=13", "-123r1c234678", "4r1c5"),
    (HiddenTriple, "1:c1=r1c1,r5c1 2:c1=r5c1,r9c1 3:c1=r1c1,r9c1", "-456789r159c1", "3r2c1"),
    (NakedQuad, "r1c1=12 r1c4=23 r1c7=34 r1c9=14", "-1234r1c23568", "5r1c9"),
    (HiddenQuad, "1:r1=r1c1,r1c4 2:r1=r1c4,r1c7 3:r1=r1c7,r1c9 4:r1=r1c9,r1c1", "-56789r1c1479", "4r1c2"),
    (XWing, "5:r1=r1c1,r1c5 5:r5=r5c1,r5c5", "-5r2346789c15", "5r5c9"),
    (Swordfish, "5:c1=r1c1,r5c1 5:c5=r5c5,r9c5 5:c9=r1c9,r9c9", "-5r159c234678", "5r2c9"),
    (Jellyfish, "5:r1=r1c1,r1c4 5:r4=r4c4,r4c7 5:r7=r7c7,r7c9 5:r9=r9c9,r9c1", "-5r23568c1479", "5r9c2"),
    (Skyscraper, "5:r1=r1c1,r1c4 5:r5=r5c1,r5c5", "-5r23c5 -5r46c4", "5r5c9"),
    (TwoStringKite, "5:r1=r1c2,r1c7 5:c1=r2c1,r7c1", "-5r7c7", "5r1c9"),
    (XyWing, "r1c1=12 r1c5=13 r5c1=23", "-3r5c5", "4r1c1"),
    (XyzWing, "r1c1=123 r1c5=13 r2c2=23", "-3r1c23", "4r2c2"),
    (WWing, "r1c1=12 r5c5=12 1:r9=r9c1,r9c5", "-2r1c5 -2r5c1", "1r9c9"),
    (UniqueRectangle, "r1c1=12 r2c1=12 r1c5=12", "-12r2c5", "3r1c1"),
    (UniqueRectangle, "r1c1=12 r2c1=12 r1c5=123 r2c5=123", "-3r3456789c5 -3r123c46", "4r2c5"),
    (UniqueRectangle, "r1c1=12 r2c1=12 r1c5=123 r2c5=124 r9c5=34", "-34r345678c5", "5r9c5"),
    (UniqueRectangle, "r1c1=12 r2c1=12 1:c5=r1c5,r2c5", "-2r12c5", "1r9c5"),
    (XChain, "5:r1=r1c1,r1c4 5:r5=r5c4,r5c7 5:r9=r9c7,r9c2", "-5r23c2 -5r78c1", "5r5c9"),
    (XyChain, "r1c1=12 r1c5=23 r5c5=34 r5c9=41", "-1r1c9 -1r5c1", "9r5c5"),
    (Aic, "r1c1=12 2:r5=r5c1,r5c5 1:c5=r5c5,r9c5", "-1r9c1", "2r5c9"),
];

/// `variant/tests.rs` has their words.
#[cfg(not(target_arch = "wasm32"))]
pub const OF_VARIANTS: [Technique; 10] = [
    ExtraRule,
    CageCombinations,
    InnieOrOutie,
    SeenPlaces,
    RequiredDigit,
    InniesAndOuties,
    Leftovers,
    SplitCage,
    MergedCages,
    LongInniesAndOuties,
];

const NEEDS_BUG_PLUS_ONE: &str =
    "......1.2....1..431.23.6..74..9..75...5.8.3...36..5..82..5.86.465..9....8.7......";

fn figures(text: &str) -> impl Iterator<Item = usize> {
    text.bytes().map(|figure| usize::from(figure - b'1'))
}

/// `12r3c45` is two digits in each of two cells.
fn candidates(word: &str) -> Vec<Candidate> {
    let [digits, rows, columns] = word.split(['r', 'c']).collect::<Vec<_>>()[..] else {
        panic!("{word}")
    };
    let cells =
        figures(rows).flat_map(|row| figures(columns).map(move |column| Cell::new(row, column)));
    cells
        .flat_map(|cell| {
            figures(digits).map(move |digit| Candidate::new(cell, Digit::from_index(digit)))
        })
        .collect()
}

fn set_up(rules: &str, spared: &[Candidate]) -> Position {
    let mut position = Position::of_clues(Grid::empty(Shape::Nine));
    for (left, right) in rules.split(' ').map(|rule| rule.split_once('=').unwrap()) {
        let (need, kept): (Need, Vec<Candidate>) = match left.split_once(':') {
            None => {
                let kept = candidates(&format!("{right}{left}"));
                (Need::Digit(kept[0].cell), kept)
            }
            Some((digit, house)) => {
                let kept: Vec<_> = right
                    .split(',')
                    .flat_map(|cell| candidates(&format!("{digit}{cell}")))
                    .collect();
                let kind = HouseKind::ALL["rcb".find(&house[..1]).unwrap()];
                (Need::Place(House::new(kind, figures(&house[1..]).sum()), kept[0].digit), kept)
            }
        };
        let gone = position
            .options(need)
            .into_iter()
            .filter(|option| !kept.contains(option) && !spared.contains(option));
        for candidate in gone {
            position.strike(candidate);
        }
    }
    position
}

pub fn all_deductions(
    technique: Technique,
    position: &Position,
    solution: &Grid,
) -> Vec<Deduction> {
    let mut deductions = Vec::new();
    let flow = technique.find(position, solution, &mut |deduction| {
        deductions.push(deduction);
        ControlFlow::Continue(())
    });
    assert!(flow.is_continue());
    deductions
}

/// Each candidate that a technique decides, with whether it is placed.
fn results(technique: Technique, position: &Position) -> BTreeSet<(bool, Candidate)> {
    let deductions = all_deductions(technique, position, &position.board().grid);
    let placed = deductions.iter().filter_map(|deduction| Some((true, deduction.place?)));
    placed
        .chain(
            deductions
                .iter()
                .flat_map(|deduction| deduction.remove.iter().map(|&gone| (false, gone))),
        )
        .collect()
}

fn expected(words: &str) -> BTreeSet<(bool, Candidate)> {
    let each = |word: &str| {
        let is_placed = word.starts_with('+');
        candidates(&word[1..]).into_iter().map(move |candidate| (is_placed, candidate))
    };
    words.split_whitespace().flat_map(each).collect()
}

#[test]
fn each_pattern_gives_exactly_what_follows_from_it() {
    for (technique, rules, follows, _) in PATTERNS {
        assert_eq!(results(technique, &set_up(rules, &[])), expected(follows), "{rules}");
    }
}

#[test]
fn no_pattern_is_found_once_one_more_candidate_spoils_it() {
    for (technique, rules, _, spoiler) in PATTERNS {
        assert_eq!(results(technique, &set_up(rules, &candidates(spoiler))), [].into(), "{rules}");
    }
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn every_technique_keeps_its_words() {
    use crate::format::Alphabet;
    use crate::words;

    let mut examples = Vec::new();
    for (technique, rules, ..) in PATTERNS {
        let position = set_up(rules, &[]);
        let deduction = all_deductions(technique, &position, &position.board().grid).remove(0);
        examples.push(Hint { deduction, position });
    }
    for line in [TEXTBOOK, NEEDS_BUG_PLUS_ONE, VERY_HARD] {
        for hint in UniquePuzzle::new(grid(line)).unwrap().hints() {
            let alike = examples.iter().filter(|other| other.technique() == hint.technique());
            let wanted = if hint.technique() <= NakedSingle { 2 } else { 1 };
            if alike.count() < wanted {
                examples.push(hint);
            }
        }
    }
    examples.sort_by_key(Hint::technique);
    let mut classic = Technique::all().filter(|each| !OF_VARIANTS.contains(each));
    assert!(classic.all(|each| examples.iter().any(|hint| hint.technique() == each)));

    let describe = |hint: &Hint| {
        format!(
            "{} ({}), {}\n  {}\n  {hint}\n",
            words::technique(hint.technique()),
            hint.technique(),
            hint.score(),
            words::where_to_look(hint, Alphabet::Standard),
        )
    };
    insta::assert_snapshot!(examples.iter().map(describe).collect::<String>());
}

#[test]
fn a_rectangle_in_four_boxes_proves_nothing() {
    assert_eq!(results(UniqueRectangle, &set_up("r1c1=12 r4c1=12 r1c5=12", &[])), [].into());
}

#[test]
fn the_last_cell_of_a_house_is_found_and_the_last_two_are_not() {
    let results = |line| results(FullHouse, &Position::of_clues(grid(line)));
    assert_eq!(results("123. .... .... ...."), expected("+4r1c4"));
    assert_eq!(results("12.. .... .... ...."), [].into());
}

#[test]
fn bug_plus_one_needs_every_other_candidate_to_pair_up() {
    let puzzle = UniquePuzzle::new(grid(NEEDS_BUG_PLUS_ONE)).unwrap();
    let mut position = puzzle.hints().find(|hint| hint.technique() == BugPlusOne).unwrap().position;
    let [(true, spare)] = Vec::from_iter(results(BugPlusOne, &position))[..] else { panic!() };
    assert_eq!(puzzle.solution().digit(spare.cell), Some(spare.digit));

    let cell = position.cells_with(2).first().unwrap();
    position.strike(position.options(Need::Digit(cell))[0]);
    assert_eq!(results(BugPlusOne, &position), [].into());
}

#[test]
fn a_contradiction_can_be_followed_from_the_supposition_to_its_dead_end() {
    let rules = "r1c1=12 r1c5=13 r5c1=23";
    let blank = Grid::empty(Shape::Nine);
    let [deduction] = &all_deductions(Contradiction, &set_up(rules, &[]), &blank)[..] else {
        panic!()
    };
    assert_eq!(deduction.remove, candidates("3r5c5"));
    assert_eq!(all_deductions(Contradiction, &set_up(rules, &candidates("4r1c1")), &blank), []);

    let mut followed = 0;
    for Hint { deduction, mut position } in UniquePuzzle::new(grid(VERY_HARD)).unwrap().hints() {
        let Evidence::Contradiction { forced, stuck } = &deduction.evidence else { continue };
        position.place(deduction.remove[0]);
        for &(step, need) in forced {
            assert_eq!(position.options(need), [step]);
            position.place(step);
        }
        assert_eq!(position.options(*stuck), []);
        followed += 1;
    }
    assert!(followed > 0);
}

#[test]
fn a_reveal_comes_only_when_nothing_else_applies() {
    let easy = UniquePuzzle::new(grid(TEXTBOOK)).unwrap();
    let very_hard = UniquePuzzle::new(grid(VERY_HARD)).unwrap();
    assert_eq!(easy.rating().to_string(), "Easy, 1.2 (hardest step: Hidden single)");
    assert_eq!(very_hard.rating().hardest(), Some(Reveal));
    for hint in very_hard.hints() {
        for simpler in Technique::all().take_while(|&technique| technique < hint.technique()) {
            assert_eq!(all_deductions(simpler, &hint.position, very_hard.solution()), []);
        }
    }
}

#[test]
fn techniques_are_in_the_order_of_their_scores_and_have_one_name() {
    assert!(Technique::all().is_sorted_by_key(Technique::score));
    for technique in Technique::all() {
        assert_eq!(serde_json::to_value(technique).unwrap(), technique.name());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_technique_contradicts_the_solution_or_repeats_itself(seed: u64, side in prop::sample::select(&[6, 9, 9][..]), is_symmetric: bool) {
        let grade = if side == 9 { Grade::Expert } else { Grade::Hard };
        let puzzle = Recipe::new(Shape::with_side(side).unwrap()).with_grade(grade).with_symmetry(is_symmetric).generate(seed).unwrap();
        let solution = grid(&reference::solutions(&puzzle.clues().to_string(), 1)[0]);
        let is_true = |candidate: &Candidate| solution.digit(candidate.cell) == Some(candidate.digit);
        for hint in puzzle.hints() {
            prop_assert!(hint.technique() <= Aic);
            let position = &hint.position;
            // The harder finders are slow, and are only ever asked when no single is left.
            let is_stuck = path::simplest_up_to(NakedSingle, position, &solution).is_none();
            for deduction in Technique::all().filter(|&technique| is_stuck || technique <= NakedSingle).flat_map(|technique| all_deductions(technique, position, &solution)) {
                assert!(deduction.place.iter().all(is_true) && !deduction.remove.iter().any(is_true), "{deduction:?}");
                assert!(deduction.remove.iter().all(|gone| position.digits(gone.cell).contains(gone.digit)), "{deduction:?}");
            }
        }
    }
}
