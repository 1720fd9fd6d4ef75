//! The codes of variants, whole, wrapped and damaged.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use super::*;
use crate::testing::random::seeded;

/// As Clew writes them.
pub const EVERY_RULE: [&str; 22] = [
    ".Shape~4x4.~R1C1_1~R3C2_3.Cage~7~R1C2~R1C3.Cage~0~R4C1~R4C2",
    ".Shape~4x4.NoBoxes.Jigsaw~1112132233423444",
    ".Shape~6x6.NoBoxes",
    ".Shape~16x16.~RgCa_16.Thermo~RaCb~RbCc.Palindrome~R1C1~R2C2~R5C5",
    ".AllDifferent~R1C1~R5C5.Between~R1C1~R1C2~R1C3.Renban~R2C1~R2C2",
    ".RegionSumLine~R1C3~R1C4~R1C5.Whisper~4~R3C1~R3C2",
    ".Arrow~R1C1~R2C2~R3C3.PillArrow~2~R5C1~R5C2~R6C3~R7C4",
    ".LittleKiller~20~R3C1.Sum~9~R1C7~R2C8~R3C9.Sandwich~0~R3.Sandwich~12~C9",
    ".WhiteDot~R1C1~R1C2.BlackDot~R2C1~R3C1.X~R4C4~R4C5.V~R6C6~R7C6.StrictXV",
    ".~R1C1_1_3_5_7_9.~R1C2_2_4_6_8.~R1C3_2_7",
    ".GreaterThan~R8C9~R9C8~R9C9.GreaterThan~R1C1~R1C2~R2C1",
    ".Quad~R1C1~1~1~7.SameValues~2~R1C1~R5C5.SameValues~2~R1C2~R5C6",
    ".Diagonal~1.Diagonal~-1",
    ".Windoku",
    ".AntiKnight.AntiKing.DisjointSets.AntiConsecutive",
    ".Shape~4x4.StrictKropki",
    ".Shape~6x6.WhiteDot~R1C1~R1C2.StrictKropki",
    ".Shape~12x12.Windoku",
    ".GreaterThan~R1C1~R1C2",
    ".Sum~0_=_2_-1~R1C1~R1C2",
    ".SameValues~2~R1C1~R1C2~R5C5~R5C6",
    ".BlackDot~R1C1~R1C2.AntiConsecutive",
];

/// The boxes, but that r1c3 and r3c4 have changed places.
const MAP: &str =
    "112222333111222333111122333444555666444555666444555666777888999777888999777888999";
const DIAGONALS: &str = ".Diagonal~1.Diagonal~-1";

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{error}: {text}"))
}

/// The text form of each puzzle, and the message of each refusal.
pub fn puzzles(text: &str) -> Vec<String> {
    let told = |item: Result<Found, ReadError>| {
        item.map_or_else(|error| error.to_string(), |found| found.puzzle().to_string())
    };
    read_puzzles(text).map(told).collect()
}

pub fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

fn values() -> impl Iterator<Item = usize> {
    SOLUTION.bytes().map(|figure| usize::from(figure - b'0'))
}

/// The killer whose cages are the threes of each row: for each cell, the cage's first cell and its sum.
fn cages() -> impl Iterator<Item = (usize, usize, usize)> {
    (0..81).map(|cell| (cell, cell / 3 * 3, values().skip(cell / 3 * 3).take(3).sum()))
}

fn for_cells(text: impl Fn(usize, usize, usize) -> String) -> String {
    cages().map(|(cell, head, sum)| text(cell, head, sum)).collect()
}

fn in_base(number: usize, radix: usize, width: u32) -> String {
    let figure = |place| char::from_digit((number / radix.pow(place) % radix) as u32, 36).unwrap();
    (0..width).rev().map(figure).collect()
}

/// Each with the text form of its puzzle.
fn codes() -> Vec<(String, String)> {
    let killer = for_cells(|cell, head, sum| {
        let start = if cell == head { format!(".Cage~{sum}") } else { String::new() };
        format!("{start}~R{}C{}", cell / 9 + 1, cell % 9 + 1)
    });
    let own_sum = |cell, head, sum| if cell == head { sum } else { 0 };
    let jsudoku = for_cells(|_, head, sum| format!("{}:", sum * 256 + head));
    let sumocue = for_cells(
        |cell, head, sum| if cell == head { format!("={sum}") } else { format!("+{head}") },
    );
    let arrows =
        for_cells(
            |cell, head, sum| {
                if cell == head { in_base(sum, 36, 1).to_uppercase() } else { "<".into() }
            },
        );
    let colours = for_cells(|_, head, _| (head / 3 % 2 + 1).to_string());
    let sums = for_cells(|cell, head, sum| format!("{:02}", own_sum(cell, head, sum)));
    let both =
        for_cells(|cell, head, sum| in_base(own_sum(cell, head, sum) * 8 + head / 3 % 2, 32, 2));
    let solo_sums =
        for_cells(|cell, head, sum| if cell == head { format!("{sum}b") } else { "".into() });
    let walls = format!("bb{}b{}", "db".repeat(8), "_".repeat(72));

    let clues = Format::Iss.write(&grid(TEXTBOOK));
    let digits = TEXTBOOK.replace('.', "0");
    let digit = |cell: usize| usize::from(digits.as_bytes()[cell] - b'0');
    let region = |cell: usize| usize::from(MAP.as_bytes()[cell] - b'1');
    let jigsaw = format!(".NoBoxes.Jigsaw~{MAP}{clues}");
    let sumocue_jigsaw = for_cells(|cell, _, _| format!("={}J{}", digit(cell), region(cell)));
    let wiki_jigsaw = for_cells(|cell, _, _| in_base(region(cell) * 1024 + digit(cell), 36, 3));
    let wiki = "https://www.sudokuwiki.org";
    let link = Format::Fpuzzles.write_puzzle(&puzzle(&killer), Alphabet::Standard).unwrap();
    vec![
        (killer.clone(), killer.clone()),
        (link, killer.clone()),
        (format!("https://example.org/?q={}", killer.replace('~', "%7E")), killer.clone()),
        (format!("3x3::k:{jsudoku}"), killer.clone()),
        (format!("3x3:d:k:{jsudoku}"), format!("{DIAGONALS}{killer}")),
        (format!("SumoCueV1{sumocue}"), killer.clone()),
        (format!("SumoCueV1{sumocue_jigsaw}"), jigsaw.clone()),
        (arrows, killer.clone()),
        (format!("3x3k:zzzc,{walls},{solo_sums}"), killer.clone()),
        (format!("{wiki}/killersudoku.aspx?bd={colours},{sums}"), killer.clone()),
        (format!("{wiki}/killersudoku.aspx?bd={both},{}", "vu".repeat(81)), killer),
        (format!("{wiki}/jigsaw.aspx?shape=33&bd={digits}&jigmap={MAP}"), jigsaw.clone()),
        (format!("{wiki}/jigsaw.aspx?bd=J9B{wiki_jigsaw}"), jigsaw.clone()),
        (format!("{TEXTBOOK}{MAP}"), jigsaw),
    ]
}

fn wrapped(code: &str, width: usize) -> String {
    let lines = code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    Vec::from_iter(lines).join("\r\n")
}

#[test]
fn each_code_gives_its_puzzle_and_is_no_grid() {
    for (code, expected) in codes() {
        assert_eq!(puzzles(&code), [expected], "{code}");
        assert_eq!(code.parse::<Grid>().unwrap_err().kind(), ReadErrorKind::Unsupported, "{code}");
        assert!(read_from(code.as_bytes()).all(|item| item.is_err()), "{code}");
    }
}

#[test]
fn a_code_may_be_wrapped_under_a_title() {
    let mut faults = Vec::new();
    for (code, expected) in codes() {
        for width in [60, 64, 70, 72, 76, 79, 80, 100, 120] {
            let text = format!("\u{feff}No. 7\r\n\r\n{}\r\nEnjoy\r\n", wrapped(&code, width));
            if puzzles(&text) != [&*expected] {
                faults.push(format!("{text}{:.200}", puzzles(&text).join("\n")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn codes_and_classic_puzzles_share_a_file() {
    let (mut codes, mut expected): (Vec<_>, Vec<_>) = codes().into_iter().unzip();
    codes.insert(4, TEXTBOOK.into());
    expected.insert(4, TEXTBOOK.into());
    for joint in ["\n", " # hard\n", "\n\nThe next one\n"] {
        assert_eq!(puzzles(&codes.join(joint)), expected, "{joint:?}");
    }
}

#[test]
fn a_map_may_stand_below_its_clues() {
    let expected = puzzle(&format!("{TEXTBOOK} {MAP}")).to_string();
    assert!(expected.contains("Jigsaw"));
    let letters: String = MAP.bytes().map(|figure| char::from(figure - b'1' + b'A')).collect();
    for text in [
        format!("{TEXTBOOK}\n{MAP}"),
        format!("{TEXTBOOK}\n{letters}"),
        format!("{}\n\n{}", rows_of(TEXTBOOK, " "), rows_of(MAP, " ")),
        format!("Jigsaw Sudoku\n{TEXTBOOK},{letters}"),
    ] {
        assert_eq!(puzzles(&text), [&*expected], "{text}");
    }
}

#[test]
fn flags_and_page_names_add_their_rules() {
    let clues = Format::Iss.write(&grid(TEXTBOOK));
    let digits = TEXTBOOK.replace('.', "0");
    let pairs: String = digits.chars().flat_map(|figure| ['0', figure]).collect();
    for (text, rules) in [
        (format!("https://sudokupad.app/scf{digits}xtAll**x*aMe*"), DIAGONALS),
        (format!("https://sudokupad.app/scf{digits}*w"), ".Windoku"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={digits}"), DIAGONALS),
        (format!("W9B{pairs}"), ".Windoku"),
    ] {
        assert_eq!(puzzles(&text), [format!("{clues}{rules}")], "{text}");
    }
}

#[test]
fn sudoku_coach_and_ipuz_give_their_rules() {
    let ipuz = |subtype: &str, mut keys: serde_json::Value| {
        keys["kind"] = json!([format!("http://ipuz.org/sudoku{subtype}#1")]);
        keys["puzzle"] = json!(vec![[0; 4]; 4]);
        format!("A title\n{keys}")
    };
    let coach = |kind: &str, parameters| {
        let segments = json!([{"cells": [1, 5], "parameters": parameters}]);
        let layers = json!([{"type": kind, "segments": segments}]);
        coach_link(&json!({"gridSize": 4, "givenConstraints": layers}).to_string())
    };
    let cage = |operator| json!({"cages": [{"cells": [[2, 1], [2, 2]], "value": 5, "operator": operator}]});
    let rows = Vec::from_iter((1..=4).map(|row| json!({"rect": [1, row, 4, row]})));
    for (text, rules) in [
        (coach("cage", json!({"sum": 5})), ".Cage~5~R1C2~R2C2"),
        (coach("ratio", json!({"ratio": 2})), ".BlackDot~R1C2~R2C2"),
        (coach("antiKnight", json!({})), ".AntiKnight"),
        (ipuz("/killersudoku", cage("+")), ".Cage~5~R1C2~R2C2"),
        (ipuz("/diagonalsudoku", json!({"boxes": true})), DIAGONALS),
        (ipuz("", json!({"zones": rows})), ".NoBoxes.Jigsaw~1111222233334444"),
        (ipuz("", json!({"zones": [{"rect": [2, 2, 3, 3]}]})), ".AllDifferent~R2C2~R2C3~R3C2~R3C3"),
    ] {
        assert_eq!(puzzles(&text), [format!(".Shape~4x4{rules}")], "{text}");
    }
    for (text, words) in [
        (coach("thermometer", json!({})), "the rule \"thermometer\""),
        (ipuz("/calcudoku", json!({})), "the rule \"calcudoku\""),
        (ipuz("", cage("*")), "cage with *"),
        (ipuz("/killersudoku", json!({})), "only its digits are here"),
    ] {
        assert!(refusal(&text).contains(words), "{}", refusal(&text));
    }
}

#[test]
fn a_code_that_lacks_something_says_what() {
    let digits = TEXTBOOK.replace('.', "0");
    for (text, words) in [
        (format!("Killer Sudoku\n{TEXTBOOK}"), "only its digits are here"),
        (format!("3x3::k:{}", "2305:".repeat(80)), "found 80 cells"),
        (format!("3x3::k:{}2561:", "2305:".repeat(80)), "cage 1 has two different sums"),
        (format!("SumoCueV1=9+2{}", "+0".repeat(79)), "\"+2\" joins no cage"),
        (format!("A<<<<<<<^{}", "^".repeat(72)), "leave the board"),
        (format!("A<<<<<<<<v<<<<<<<<{}", "^".repeat(63)), "go round in a circle"),
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={digits}"), "layout's number"),
        (format!("L9B{}", "0000".repeat(81)), "L9B"),
        ("3x3k#123456789012345".into(), "Solo seed"),
        ("9j:zzzc,abc".into(), "walls do not fit"),
    ] {
        assert!(refusal(&text).contains(words), "{}", refusal(&text));
    }
}

#[test]
fn a_format_of_digits_refuses_a_variant() {
    let killer = puzzle(EVERY_RULE[0]);
    for format in Format::all() {
        match format.write_puzzle(&killer, Alphabet::Standard) {
            Ok(picture) if format == Format::Svg => {
                assert_ne!(picture, format.write(killer.clues()));
            }
            Ok(text) => assert_eq!(puzzle(&text), killer),
            Err(refusal) => assert!(refusal.to_string().contains("the puzzle's cage"), "{refusal}"),
        }
    }
}

fn damaged_codes() -> impl Strategy<Value = String> {
    let mut texts: Vec<String> = codes().into_iter().map(|(code, _)| code).collect();
    texts.extend(EVERY_RULE.map(String::from));
    let link =
        Format::Fpuzzles.write_puzzle(&puzzle(&EVERY_RULE[4..13].concat()), Alphabet::Standard);
    texts.push(lz_string::unpack(link.unwrap().split_once('=').unwrap().1).unwrap());
    let damage = (any::<Index>(), 0..4usize, "[0-9RCJkz~_.,:=+<^é \n\"{}-]{0,3}");
    (select(texts), prop::collection::vec(damage, 1..4)).prop_map(|(text, damage)| {
        let mut signs: Vec<char> = text.chars().collect();
        for (at, cut, insert) in damage {
            let at = at.index(signs.len() + 1);
            signs.splice(at..signs.len().min(at + cut), insert.chars());
        }
        String::from_iter(signs)
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_code_gets_a_refusal_or_a_puzzle_that_can_be_written(text in damaged_codes()) {
        let items: Vec<_> = read_puzzles(&text).collect();
        prop_assert!(!items.is_empty());
        for found in items.into_iter().flatten() {
            let written = found.puzzle().to_string();
            prop_assert_eq!(*puzzle(&written).clues(), *found.grid());
        }
    }
}
