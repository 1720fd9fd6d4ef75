//! Long texts with some lines damaged. No puzzle may be lost, shifted or spliced in silence.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::board::Shape;
use crate::testing::random::{clues, seeded};

const BLANKS: [&str; 6] = [".", "0", "-", "_", "*", "x"];
/// What stands above each grid. `@` is its number.
const HEADINGS: [&[&str]; 7] =
    [&[], &[""], &["Grid @"], &["# Week @"], &["@"], &["", "No. @", ""], &["========="]];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Damage {
    Letters,
    Word,
    CutShort,
    TooLong,
    Joined,
    LostCharacter,
    LostLine,
    RepeatedLine,
}

const WITHIN_A_LINE: [Damage; 6] = [
    Damage::Letters,
    Damage::Word,
    Damage::CutShort,
    Damage::TooLong,
    Damage::Joined,
    Damage::LostCharacter,
];

impl Damage {
    /// The cells of the lines that take this one's place. A cut leaves at least `shortest`.
    fn apply(self, mut cells: Vec<String>, at: Index, shortest: usize) -> Vec<Vec<String>> {
        let place = 1 + at.index(cells.len() - 2);
        match self {
            Self::Letters => cells[place..place + 2].fill("z".into()),
            Self::Word => cells.insert(place, "oops".into()),
            Self::CutShort => cells.truncate(shortest + at.index(cells.len() - shortest)),
            Self::TooLong => cells.extend_from_within(..1 + at.index(3)),
            Self::Joined => cells.extend_from_within(..),
            Self::LostCharacter => drop(cells.remove(place)),
            Self::LostLine => return Vec::new(),
            Self::RepeatedLine => return vec![cells; 2],
        }
        vec![cells]
    }
}

fn cells(grid: &Grid, blank: &str) -> Vec<String> {
    grid.to_string().chars().map(|sign| sign.to_string().replace('.', blank)).collect()
}

/// One in three has a row with no clue in it.
fn puzzles(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Grid>> {
    let puzzle = (clues(Shape::Nine, 30..45, 0), 0..27usize).prop_map(|(mut grid, empty_row)| {
        for cell in Shape::Nine.cells().filter(|cell| cell.row() == empty_row) {
            grid.set(cell, None);
        }
        grid
    });
    prop::collection::vec(puzzle, count)
}

fn some_damage(
    kinds: Vec<Damage>,
    most: usize,
) -> impl Strategy<Value = Vec<(Index, Damage, Index)>> {
    prop::collection::vec((any::<Index>(), select(kinds), any::<Index>()), 0..=most)
}

/// The text of the grids, and the numbers of those that are damaged.
fn grid_file(
    grids: &[Grid],
    (blank, separator, heading): (&str, &str, &[&str]),
    damage: &[(Index, Damage, Index)],
) -> (String, Vec<usize>) {
    let damage: BTreeMap<usize, _> =
        damage.iter().map(|&(row, kind, at)| (row.index(grids.len() * 9), (kind, at))).collect();
    let mut text = String::new();
    let mut damaged = Vec::new();
    for (number, grid) in grids.iter().enumerate() {
        for line in heading {
            text += &(line.replace('@', &(number + 1).to_string()) + "\n");
        }
        for (index, row) in cells(grid, blank).chunks(9).enumerate() {
            let rows = match damage.get(&(number * 9 + index)) {
                // The last row is joined to the first of the next grid, if nothing is between.
                Some((Damage::Joined, _))
                    if index < 8 || heading.is_empty() && number + 1 < grids.len() =>
                {
                    text += &(row.join(separator) + separator);
                    damaged.extend([number, number + index / 8]);
                    continue;
                }
                Some((Damage::Joined, _)) | None => vec![row.to_vec()],
                Some(&(kind, at)) => {
                    damaged.push(number);
                    kind.apply(row.to_vec(), at, 3)
                }
            };
            text.extend(rows.iter().map(|row| row.join(separator) + "\n"));
        }
    }
    (text, damaged)
}

fn layouts() -> impl Strategy<Value = (&'static str, &'static str, &'static [&'static str])> {
    (select(&BLANKS[..]), select(&["", " "][..]), select(&HEADINGS[..]))
}

fn grids_and_faults(text: &str) -> (Vec<Grid>, usize) {
    let grids = read(text).flatten().map(|found| found.sheet.grid).collect();
    (grids, read(text).filter(Result::is_err).count())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_line_of_a_list_is_its_puzzle_or_a_fault_with_its_number(
        grids in puzzles(3..9),
        blank in select(&BLANKS[..]),
        line_end in select(&["\n", "\r\n", "\n\n", " # rated 1.2\n"][..]),
        damage in some_damage(WITHIN_A_LINE.to_vec(), 5),
    ) {
        let mut lines: Vec<Vec<String>> = grids.iter().map(|grid| cells(grid, blank)).collect();
        let mut expected: Vec<Option<Grid>> = grids.iter().copied().map(Some).collect();
        for (line, kind, at) in damage {
            let line = line.index(lines.len());
            if expected[line].take().is_some() {
                lines[line] = kind.apply(lines[line].clone(), at, 10).concat();
            }
        }
        // What is left may be a smaller puzzle, or a border.
        prop_assume!(lines.iter().all(|line| ![16, 36].contains(&line.len())));
        prop_assume!(lines.iter().all(|line| line.iter().any(|cell| cell != blank)));
        let text: String = lines.iter().map(|line| line.concat() + line_end).collect();

        let place = |item: Result<Found, ReadError>| match item {
            Ok(found) => (Some(found.line), Some(found.sheet.grid)),
            Err(fault) => (fault.line(), None),
        };
        let numbers = (1..).step_by(line_end.matches('\n').count()).map(Some);
        let expected: Vec<_> = numbers.zip(expected).collect();
        prop_assert!(read(&text).map(place).eq(expected), "{}{:#?}", text, outcomes(&text));
    }

    #[test]
    fn damaged_rows_cost_only_their_own_grids(
        grids in puzzles(17..24),
        layout in layouts(),
        damage in some_damage(WITHIN_A_LINE.to_vec(), 3),
    ) {
        let (text, damaged) = grid_file(&grids, layout, &damage);
        let (found, faults) = grids_and_faults(&text);
        let whole = (0..grids.len()).filter(|number| !damaged.contains(number));
        let whole: Vec<Grid> = whole.map(|number| grids[number]).collect();
        prop_assert!(found == whole, "{}{:#?}", text, outcomes(&text));
        prop_assert_eq!(faults == 0, damaged.is_empty(), "{}", text);
    }

    #[test]
    fn a_lost_or_repeated_row_is_reported_and_splices_no_grids(
        grids in puzzles(17..24),
        layout in layouts(),
        damage in some_damage(vec![Damage::LostLine, Damage::RepeatedLine], 1),
    ) {
        let (text, damaged) = grid_file(&grids, layout, &damage);
        let (found, faults) = grids_and_faults(&text);
        prop_assert!(found.iter().all(|grid| grids.contains(grid)), "{}", text);
        prop_assert!(faults > 0 || found == grids, "{}", text);
        // Without a title or a gap to go by, nothing shows which grid has lost its row.
        if !matches!(layout.2, [] | ["@" | "========="]) {
            prop_assert!(found.len() + damaged.len() >= grids.len(), "{}", text);
        }
    }
}

#[test]
fn a_line_cut_to_the_length_of_a_smaller_puzzle_is_a_fault() {
    let sparse = format!(".......1.4.......2..........5.4...3.{}", &TEXTBOOK[36..]);
    for length in [16, 36] {
        let fault = format!("line 3: found {length} cells; a 9×9 puzzle needs 81");
        let text = [TEXTBOOK, MISTYPED, &sparse[..length], TEXTBOOK].join("\n");
        assert_eq!(outcomes(&text), [TEXTBOOK, MISTYPED, &fault, TEXTBOOK]);
    }
}

#[test]
fn stumps_and_words_in_a_list_are_each_reported() {
    let fault = |line| format!("line {line}: this line is not a puzzle");
    assert_eq!(
        outcomes(&["53..7", TEXTBOOK, MISTYPED, "oops", "not one", TEXTBOOK, "", "53"].join("\n")),
        [&fault(1), TEXTBOOK, MISTYPED, &fault(4), &fault(5), TEXTBOOK, &fault(8)]
    );
}

#[test]
fn a_line_of_letters_or_a_list_cut_short_is_reported() {
    let letters = format!("{TEXTBOOK}\n{}", "qwe".repeat(27));
    assert_eq!(outcomes(&letters), [TEXTBOOK, "line 2: this line is not a puzzle"]);
    let list = format!("[{}]", cells(&grid(TEXTBOOK), "0").join(","));
    assert_eq!(
        outcomes(&[&list[..100], &list].join("\n")),
        ["line 1: found 50 cells; a 9×9 puzzle needs 81", TEXTBOOK]
    );
}

#[test]
fn a_grid_in_bands_that_has_lost_a_row_takes_none_from_the_next() {
    let banded = |line| {
        let rows = rows_of(line, "");
        format!("{}\n{}\n{}\n\n", &rows[..30], &rows[30..60], rows[60..].trim_end())
    };
    let text = [&banded(TEXTBOOK)[10..], &banded(MISTYPED), &banded(TEXTBOOK)].concat();
    assert_eq!(outcomes(&text), ["line 1: found 8 rows; a 9×9 puzzle needs 9", MISTYPED, TEXTBOOK]);
}

#[test]
fn more_grids_than_are_held_at_once_keep_their_empty_rows() {
    let line = format!("{}.........{}", &TEXTBOOK[..36], &TEXTBOOK[45..]);
    let rows = rows_of(&line, "").trim_end().replace('.', "-") + "\n";
    assert!(outcomes(&rows.repeat(1700)) == vec![line; 1700]);
}
