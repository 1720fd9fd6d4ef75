//! What is too large, or in a format that is not read, is refused by name.

use super::*;

#[test]
fn each_limit_is_named() {
    let attributes: String = (0..200).map(|index| format!(" a{index}=''")).collect();
    let padding = |bytes| " ".repeat(bytes);
    for (text, words) in [
        (
            format!("<opensudoku>{}", padding(10_000_000)),
            "OpenSudoku text is larger than the limit of 10 MB",
        ),
        (format!("<table>{}", padding(10_000_000)), "HTML text is larger than the limit of 10 MB"),
        (
            format!(r#"{{"kind": ["ipuz.org"]{}}}"#, padding(1_000_000)),
            "ipuz text is larger than the limit of 1 MB",
        ),
        (format!("<opensudoku{attributes}/>"), "limit of 100 namespaces, or attributes"),
        ("<table>".repeat(100), "deeper than the limit of 64"),
        (coach_link(&format!("{{{}}}", padding(100_000))), "limit of 20 times its length"),
    ] {
        assert!(matches!(&outcomes(&text)[..], [refusal] if refusal.contains(words)), "{words}");
    }
}

#[test]
fn what_is_not_supported_is_named() {
    for (text, words) in [
        ("%PDF-1.7\n0000000016 00000 n", "a PDF"),
        ("https://sudokupad.app/abc123", "short link holds no puzzle"),
        ("SCv6_abcdef", "sudoku.coach code"),
        (&".".repeat(625), "the rows have 25 cells"),
        (r#"<opensudoku><game cells_data="version: 6 0|0"/></opensudoku>"#, "version after 5"),
    ] {
        assert!(matches!(&outcomes(text)[..], [refusal] if refusal.contains(words)), "{text}");
    }
}
