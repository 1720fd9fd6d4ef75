use super::*;
use crate::board::Shape;
use crate::generate::Recipe;

fn exercise(technique: Technique, seed: u64) -> (Exercise, Hint) {
    let puzzle = Recipe::new(Shape::Nine).generate_using(technique, seed).unwrap();
    Exercise::on_path_of(puzzle, technique).unwrap()
}

fn cells_of(hint: &Hint) -> CellSet {
    Drawing::of(hint).cells & hint.position.open()
}

#[test]
fn the_hints_own_answer_is_accepted_and_no_false_one_is() {
    for technique in Technique::all().filter(|&own| own != Technique::Reveal) {
        let (exercise, hint) = exercise(technique, 2);
        let marked = cells_of(&hint);
        for &candidate in hint.removals().iter().chain(&hint.placement()) {
            assert_eq!(exercise.judge(marked, Some(candidate)).err(), None, "{technique}");
        }
        for candidate in hint.position.among(hint.position.open(), Shape::Nine.digits()) {
            let is_true = exercise.puzzle.solution().digit(candidate.cell) == Some(candidate.digit);
            if is_true != (Task::of(technique) == Task::Placement) {
                assert!(exercise.judge(marked, Some(candidate)).is_err(), "{technique}");
            }
        }
    }
}

#[test]
fn any_other_use_of_the_technique_is_accepted_too() {
    for technique in [Technique::Pointing, Technique::NakedPair, Technique::WWing, Technique::Aic] {
        let mut others = 0;
        for seed in 0..12 {
            let (exercise, hint) = exercise(technique, seed);
            for other in exercise.instances(&hint.position, CellSet::EMPTY, None) {
                others += usize::from(other.needed != cells_of(&hint));
                assert!(exercise.judge(other.needed, Some(other.hint.removals()[0])).is_ok());
            }
        }
        assert!(others > 0, "{technique}");
    }
}

#[test]
fn a_dead_end_need_not_be_the_shortest() {
    let (exercise, hint) = exercise(Technique::Contradiction, 1);
    let candidates = hint.position.among(hint.position.open(), Shape::Nine.digits());
    let accepted =
        candidates.iter().filter(|&&own| exercise.judge(CellSet::EMPTY, Some(own)).is_ok());
    assert!(accepted.count() > 1);
}

#[test]
fn marking_every_cell_finds_no_chain() {
    let (exercise, hint) = exercise(Technique::Aic, 1);
    assert!(exercise.judge(hint.position.open(), None).is_err());
}

#[test]
fn a_miss_is_named() {
    let (exercise, hint) = exercise(Technique::NakedPair, 1);
    let &Evidence::Subset { house, cells, digits, .. } = hint.evidence() else { panic!() };
    let position = &hint.position;
    let first = cells.first().unwrap();
    let with = |other: Cell| exercise.judge([first, other].into_iter().collect(), None).err();

    let alone = exercise.judge(CellSet::only(first), None).err();
    assert_eq!(alone, Some(Miss::CellCount { fewest: 2, most: 2 }));
    let far = (position.open() - position.peers(first) - cells).first().unwrap();
    assert_eq!(with(far), Some(Miss::NoCommonHouse));
    let near = (position.open_in(house) - cells).first().unwrap();
    assert_eq!(with(near), Some(Miss::TooManyDigits(digits | position.digits(near))));

    let own = Candidate::new(first, digits.first().unwrap());
    assert_eq!(exercise.judge(cells, Some(own)).err(), Some(Miss::PartOfThePattern(own)));
    let absent = Candidate::new(first, (Shape::Nine.digits() - digits).first().unwrap());
    assert_eq!(exercise.judge(cells, Some(absent)).err(), Some(Miss::NotACandidate(absent)));
}

#[test]
fn a_near_miss_says_how_near() {
    let (exercise, hint) = exercise(Technique::Swordfish, 1);
    let cells = cells_of(&hint);
    let all_but_one: CellSet = cells.iter().skip(1).collect();
    assert_eq!(exercise.judge(all_but_one, None).err(), Some(Miss::Incomplete(1)));
    let stray = CellSet::only(hint.removals()[0].cell);
    assert_eq!(exercise.judge(cells | stray, None).err(), Some(Miss::Strays(stray)));
}
