use proptest::prelude::*;

use super::*;
use crate::testing::random::{any_shape, clues, seeded};
use crate::testing::{MISTYPED, TEXTBOOK, grid};

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn outcomes(text: &str) -> Vec<String> {
    read(text)
        .map(|item| item.map_or_else(|error| error.to_string(), |found| found.grid.to_string()))
        .collect()
}

fn rows_of(line: &str, separator: &str) -> String {
    Layout::Rows.write(&grid(line)).replace(' ', separator)
}

#[test]
fn the_ways_people_type_a_puzzle_all_read_alike() {
    let (compact, spaced, ruled) =
        (rows_of(TEXTBOOK, ""), rows_of(TEXTBOOK, " "), Layout::Grid.write(&grid(TEXTBOOK)));
    let mut texts = vec![
        format!("  {TEXTBOOK}  # from Tuesday's paper"),
        format!("Puzzle: \"{TEXTBOOK}\""),
        format!("id,puzzle,solution\n17,{TEXTBOOK},{SOLUTION}"),
        format!("{TEXTBOOK}\n{SOLUTION}"),
        format!("{}\n{}", &TEXTBOOK[..72], &TEXTBOOK[72..]),
        format!("Evening Sudoku no. 12\n2026-03-14\n\n{ruled}\n\nTook 20 minutes"),
        format!("1482\n{compact}\n12:30"),
        format!("{ruled}\n\nSolution\n{}", rows_of(SOLUTION, " ")),
        format!("A B C D E F G H I\n{spaced}"),
        compact.replace('\n', "\r\n"),
        compact.replace('\n', "\r"),
        compact.replace('\n', "\n\n"),
        compact.replace('\n', " "),
        compact.replace('\n', "/"),
        compact.replace("...", "…"),
        spaced.replace(' ', "\u{a0}"),
        spaced.replace('\n', " "),
        ruled.replace('|', "│").replace('-', "─").replace('+', "┼"),
    ];
    for blank in ["0", "-", "_", "*", "x", "X", "?"] {
        texts.extend([TEXTBOOK, &compact, &spaced, &ruled].map(|text| text.replace('.', blank)));
    }
    for separator in [",", ", ", ";", "\t", "|"] {
        let table = rows_of(TEXTBOOK, separator);
        texts.extend([table.replace('.', "0"), table.replace('.', ""), table]);
    }
    for text in texts {
        assert_eq!(outcomes(&text), [TEXTBOOK], "{text}");
    }
}

#[test]
fn a_line_of_hyphens_or_commas_is_a_row_only_where_one_is_needed() {
    let first_row_empty = format!(".........{}", &TEXTBOOK[9..]);
    assert_eq!(
        outcomes(&rows_of(&first_row_empty, "").replace('.', "-")),
        [first_row_empty.as_str()]
    );
    assert_eq!(outcomes(&rows_of(&first_row_empty, ",").replace('.', "")), [first_row_empty]);
    assert_eq!(
        outcomes(&format!("---------\n{}", rows_of(TEXTBOOK, "").replace('.', "-"))),
        [TEXTBOOK]
    );
    assert_eq!(
        outcomes(&format!("{}\n,,,,,,,,", rows_of(TEXTBOOK, ",").replace('.', ""))),
        [TEXTBOOK]
    );
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    let compact = rows_of(TEXTBOOK, "");
    for (text, refusal) in [
        (" \n", "there is nothing to read: the input is empty"),
        ("I did 3 puzzles on the 8:15 train.", "no puzzle was found in the text"),
        (&TEXTBOOK[1..], "line 1: found 80 cells; a 9×9 puzzle needs 81"),
        (&TEXTBOOK[..36], "line 1: found 36 cells; a 9×9 puzzle needs 81"),
        (&compact[10..], "line 1: found 8 rows; a 9×9 puzzle needs 9"),
        (&format!("{compact}\n5........"), "line 1: found 10 rows; a 9×9 puzzle needs 9"),
        (&compact.replace("..1\n7", "..\n17"), "line 5: row 5 has 8 cells; it needs 9"),
        (
            &format!("Title\n{}", compact.replace("8...6", "8..O6")),
            "line 5: the letter O at row 4, column 4 is not a digit or a blank; a zero may have been meant",
        ),
        (
            &rows_of(TEXTBOOK, " ").replacen('7', "12", 1),
            "line 1: 12 at row 1, column 5 is outside 1 to 9",
        ),
        (
            &["1.2.3"; 5].join("\n"),
            "line 1: the rows have 5 cells; a puzzle has 4, 6, 9, 12 or 16 in a row",
        ),
    ] {
        assert_eq!(outcomes(text), [refusal], "{text}");
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_kept() {
    let text = format!("{TEXTBOOK}\n{}\n{MISTYPED}", &TEXTBOOK[2..]);
    assert_eq!(
        outcomes(&text),
        [TEXTBOOK, "line 2: found 79 cells; a 9×9 puzzle needs 81", MISTYPED]
    );
}

#[test]
fn a_full_grid_is_input_in_a_list_that_has_no_solutions() {
    assert_eq!(
        outcomes(&format!("{MISTYPED}\n{TEXTBOOK}\n{SOLUTION}")),
        [MISTYPED, TEXTBOOK, SOLUTION]
    );
}

#[test]
fn parsing_a_grid_refuses_a_second_puzzle() {
    let error = format!("{TEXTBOOK}\n{MISTYPED}").parse::<Grid>().unwrap_err();
    assert_eq!(error.to_string(), "line 2: a second puzzle starts here, and only one was expected");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_layout_reads_back(grid in any_shape().prop_flat_map(|shape| clues(shape, 0..101, 0))) {
        for layout in [Layout::Grid, Layout::Rows, Layout::Line] {
            prop_assert_eq!(layout.write(&grid).parse(), Ok(grid));
            prop_assert_eq!(layout.write(&grid).to_lowercase().parse(), Ok(grid));
        }
    }

    #[test]
    fn any_text_gets_a_puzzle_or_a_refusal(text in "([0-9. |,\t*A-Gx…é-]{0,18}\n){0,20}") {
        prop_assert!(read(&text).next().is_some());
    }
}
