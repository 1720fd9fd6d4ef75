//! ISS text: every rule reads back, and each item means what ISS means by it.

use super::variants::{EVERY_RULE, puzzle, puzzles, refusal};
use crate::board::Cell;
use crate::rules::{Constraint, Regions, Relation, Slant};

fn constraints(text: &str) -> Vec<Constraint> {
    puzzle(text).rules().constraints().to_vec()
}

#[test]
fn every_rule_is_written_as_it_was_read() {
    for text in EVERY_RULE {
        assert_eq!(puzzle(text).to_string(), text);
    }
}

#[test]
fn a_list_of_marks_binds_every_two_neighbours() {
    assert_eq!(constraints(".WhiteDot~R1C1~R1C2~R2C2~R2C1").len(), 4);
    let cells = [Cell::new(0, 1), Cell::new(0, 0)];
    assert_eq!(
        constraints(".GreaterThan~R1C2~R1C1"),
        [Constraint::Pair { cells, relation: Relation::Greater }]
    );
    assert_eq!(constraints(".GreaterThan~R1C1~R1C2~R2C1"), [Constraint::Maximum(Cell::FIRST)]);
}

#[test]
fn each_side_of_the_board_has_its_own_slant() {
    for (cell, expected) in [
        ("R3C1", Slant::DownRight),
        ("R1C3", Slant::DownLeft),
        ("R3C9", Slant::UpLeft),
        ("R9C1", Slant::UpRight),
    ] {
        let read = constraints(&format!(".LittleKiller~20~{cell}"));
        assert!(matches!(read[..], [Constraint::LittleKiller { slant, .. }] if slant == expected));
    }
}

#[test]
fn a_jigsaw_keeps_its_boxes_unless_told() {
    let pieces = puzzle(".Shape~4x4.Jigsaw~aaabacbbccdbcddd");
    assert_eq!(*pieces.rules().regions(), Regions::Boxes);
    assert_eq!(pieces.rules().constraints().len(), 4);
}

#[test]
fn row_ten_is_a_letter_and_a_value_is_decimal() {
    assert_eq!(puzzle(".~RaCg_12.Shape~16x16").clues().get(9, 15), Some(12));
}

#[test]
fn what_is_unknown_or_malformed_is_named() {
    for (text, words) in [
        (".AntiKing.Skyscraper~3~R1", "the rule \"Skyscraper\""),
        (".Or.~R1C2_1.~R1C1_1.End", "the rule \"Or\""),
        (".Shape~7x7.AntiKing", "Shape~7x7"),
        (".Cage~7~R1C1~RaC1", "\"RaC1\" is not a cell of a 9×9"),
        (".Cage~many~R1C1", "\"many\" is not a number"),
        (".Shape~4x4.~R1C1_5", "outside 1 to 4"),
        (".Diagonal~2", "does not have the arguments"),
        (&".Pair~A~_R1C1".repeat(4001), "limit of 2,000"),
        (&".AntiKing".repeat(2001), "limit of 2,000"),
    ] {
        assert!(refusal(text).contains(words), "{}", refusal(text));
    }
}

#[test]
fn an_item_to_a_line_is_one_puzzle_and_a_puzzle_to_a_line_is_several() {
    let text = ".~R1C1_1~R2C4_2.Cage~7~R1C2~R1C3.Thermo~R4C4~R3C4.AntiKing";
    assert_eq!(puzzles(&text.replace('.', "\n.")), [text]);
    assert_eq!(puzzles(&text.replace(".Thermo", "\n.Thermo").replace('.', " .")), [text]);
    let several: Vec<&str> = EVERY_RULE.into_iter().filter(|own| own.contains("Shape")).collect();
    assert_eq!(puzzles(&several.join("\n")), several);
}

#[test]
fn a_link_to_iss_or_to_the_page_is_read() {
    let text = ".Shape~4x4.Cage~7~R1C2~R1C3";
    let escaped = text.replace('~', "%7E");
    for link in [
        format!("Try (https://example.org/Interactive-Sudoku-Solver/?q={escaped}) now"),
        format!("https://example.org/clew/#p={text}&mode=play"),
    ] {
        assert_eq!(puzzles(&link), [text]);
    }
}
