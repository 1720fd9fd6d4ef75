//! f-puzzles data: its keys, its links, and what in it is not read.

use serde_json::{Value, json};

use super::variants::{EVERY_RULE, puzzle, puzzles, refusal};
use super::*;
use crate::format::lz_string::pack;
use crate::rules::DrawingKind;
use crate::words::{left_out_in, unread_rules};

const SOLVED: [u8; 16] = [1, 2, 4, 3, 4, 3, 1, 2, 3, 1, 2, 4, 2, 4, 3, 1];

/// An empty 4×4 with these keys.
fn data(mut keys: Value) -> Value {
    keys["size"] = 4.into();
    keys["grid"] = json!(vec![vec![json!({}); 4]; 4]);
    keys
}

fn read_data(keys: Value) -> Puzzle {
    puzzle(&data(keys).to_string())
}

#[test]
fn each_key_gives_its_rule() {
    let pair = json!(["R1C1", "R1C2"]);
    for (keys, expected) in [
        (json!({"killercage": [{"cells": pair, "value": "5"}]}), ".Cage~5~R1C1~R1C2"),
        (json!({"killercage": [{"cells": pair}]}), ".Cage~0~R1C1~R1C2"),
        (json!({"diagonal+": true, "antiking": false}), ".Diagonal~1"),
        (json!({"whispers": [{"lines": [pair]}]}), ".Whisper~2~R1C1~R1C2"),
        (
            json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R2C2", "R3C3"]]}]}),
            ".Arrow~R1C1~R2C2~R3C3",
        ),
        (json!({"xv": [{"cells": pair, "value": "v"}]}), ".V~R1C1~R1C2"),
        (json!({"even": [{"cell": "R2C3"}]}), ".~R2C3_2_4"),
        (json!({"sandwichsum": [{"cell": "R0C2", "value": 0}]}), ".Sandwich~0~C2"),
        (
            json!({"littlekillersum": [{"cell": "R0C4", "direction": "DL", "value": "7"}]}),
            ".LittleKiller~7~R1C3",
        ),
        (json!({"nonconsecutive": true}), ".AntiConsecutive"),
        (
            json!({"nonconsecutive": true, "negative": ["ratio"], "ratio": [{"cells": pair}]}),
            ".BlackDot~R1C1~R1C2.StrictKropki",
        ),
    ] {
        assert_eq!(read_data(keys).to_string(), format!(".Shape~4x4{expected}"));
    }
}

#[test]
fn a_value_is_a_clue_only_if_it_is_given() {
    let mut document = data(json!({}));
    document["grid"][0][0] = json!({"value": 1, "given": true});
    document["grid"][0][1] = json!({"value": 2});
    let found = read(&document.to_string()).next().unwrap().unwrap();
    assert_eq!(found.grid().to_string(), "1...............");
    assert_eq!(Vec::from_iter(found.remarks()), [Remark::EntriesLeftOut]);
}

#[test]
fn the_data_is_read_in_every_wrapping() {
    let document = data(json!({"antiknight": true, "title": "Ünïcödé ~ ??? >>>"}));
    let packed = pack(&document.to_string());
    let escaped = packed.replace('+', "%2B").replace('/', "%2F");
    let pretty = serde_json::to_string_pretty(&document).unwrap();
    for text in [
        format!("https://www.f-puzzles.com/?load={packed}"),
        format!("f-puzzles.com/?load={}", packed.replace('+', " ")),
        format!("See [this](https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=1)."),
        format!("https://beta.sudokupad.app/fpuz{packed}=="),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{packed}"),
        format!("Monday\n{document}"),
        format!("Monday\n\n{pretty}"),
        pretty,
    ] {
        assert_eq!(puzzles(&text), [".Shape~4x4.AntiKnight"], "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let with = |keys| data(keys).to_string();
    let link = |json: &str| format!("https://f-puzzles.com/?load={}", pack(json));
    let mut uneven = data(json!({}));
    uneven["grid"][0][0] = json!({"region": 1});
    for (text, words) in [
        (with(json!({"xsum": [{"cell": "R0C1"}]})), "the rule \"xsum\""),
        (with(json!({"killercage": [{"cells": ["R1C1"], "value": "<9"}]})), "killercage <9"),
        (with(json!({"negative": ["quadruple"]})), "negative quadruple"),
        (with(json!({"odd": [{"cell": "R5C1"}]})), "not a cell of a 4×4"),
        (with(json!({"thermometer": "R1C1"})), "not a list"),
        (uneven.to_string(), "regions do not each have"),
        (link(&with(json!({})))[..50].into(), "damaged"),
        (link(&" ".repeat(1_100_000)), "unpacks to more than the limit of 1 MB"),
        ("https://f-puzzles.com/?id=abcd1234".into(), "short link holds no puzzle"),
        ("https://sudokupad.app/scl12345".into(), "short link holds no puzzle"),
        (format!("https://sudokupad.app/scl{}", pack("{\"id\":1}")), "rules are only drawn"),
        ("https://sudokumaker.app/?puzzle=N4Ig".into(), "SudokuMaker"),
        ("https://example.org/penpa-edit/#m=solve".into(), "Penpa+"),
    ] {
        assert!(refusal(&text).contains(words), "{}", refusal(&text));
    }
}

#[test]
fn drawings_and_rule_text_come_with_a_warning_and_are_no_grid() {
    let mut document = data(json!({
        "ruleset": format!("Circles\u{1b}[2J are prime.{}", "!".repeat(9000)),
        "circle": [{"cells": ["R1C1"]}, {"cells": ["R2C2"]}],
        "cage": [{"value": "title: Primes"}, {"value": "FOW"}],
    }));
    document["grid"][3][3] = json!({"c": "#A8A8A8"});
    let text = document.to_string();
    let read = puzzle(&text);
    let unread = read.rules().unread().unwrap();
    assert_eq!(unread.drawings, [(DrawingKind::Circle, 2), (DrawingKind::ShadedCell, 1)]);
    assert!(unread.rule_text.starts_with("Circles[2J are") && unread.rule_text.len() < 5000);
    assert!(unread_rules(&read, &read.solve()).unwrap().contains("2 circles and 1 shaded cell"));
    assert!(left_out_in(Format::Iss, &read).unwrap().contains("rule text and its drawings"));
    assert!(outcomes(&text)[0].contains("may add a rule"));
}

#[test]
fn drawn_lines_are_renbans_only_if_the_text_and_the_answer_agree() {
    let drawn = |path: [&str; 2], text: &str| {
        let line = json!([{"lines": [path], "outlineC": "#F0F"}]);
        read_data(json!({"line": line, "ruleset": text, "solution": SOLVED}))
    };
    let renban = drawn(["R1C1", "R1C2"], "Pink lines are renbans.");
    assert_eq!(renban.to_string(), ".Shape~4x4.Renban~R1C1~R1C2");
    for other in [drawn(["R1C2", "R1C3"], "Renban."), drawn(["R1C1", "R1C2"], "Lines are odd.")] {
        assert!(other.is_classic());
        assert_eq!(other.rules().unread().unwrap().drawings, [(DrawingKind::Line, 1)]);
    }
}

#[test]
fn a_link_reads_back_as_the_same_rules_or_names_the_one_that_it_cannot_hold() {
    let items = |text: &str| {
        let mut items = Vec::from_iter(puzzle(text).to_string().split('.').map(String::from));
        items.sort();
        items
    };
    let mut refusals = Vec::new();
    for text in EVERY_RULE {
        match Format::Fpuzzles.write_puzzle(&puzzle(text), Alphabet::Standard) {
            Ok(link) => assert_eq!(items(&link), items(text)),
            Err(refusal) => refusals.push(refusal.to_string()),
        }
    }
    let names = ["greater-than sign", "sum", "group with the same digits", "non-consecutive rule"];
    assert_eq!(refusals.len(), names.len());
    for (refusal, name) in refusals.iter().zip(names) {
        assert!(refusal.contains(&format!("the puzzle's {name}")), "{refusal}");
    }
}

#[test]
fn a_link_keeps_the_rule_text_and_the_answer() {
    let original = read_data(json!({"ruleset": "Be kind.", "solution": SOLVED, "antiking": true}));
    let link = Format::Fpuzzles.write_puzzle(&original, Alphabet::Standard).unwrap();
    assert_eq!(puzzle(&link), original);
    assert_eq!(left_out_in(Format::Fpuzzles, &original), None);
}
