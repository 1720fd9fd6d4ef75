use super::*;

/// The textbook puzzle, with each cell and each row written by the given functions.
fn code(cell: impl Fn(usize, char) -> String, row: impl Fn(usize, String) -> String) -> String {
    let cells = |text: &str| {
        text.chars()
            .enumerate()
            .map(|(index, sign)| cell(index, sign))
            .collect::<Vec<_>>()
            .join(", ")
    };
    rows_of(TEXTBOOK, "")
        .lines()
        .enumerate()
        .map(|(index, text)| row(index, cells(text)))
        .collect::<Vec<_>>()
        .join(",\n")
}

fn cells(blank: &'static str, digit: &'static str) -> impl Fn(usize, char) -> String {
    move |_, sign| if sign == '.' { blank.into() } else { digit.replace('@', &sign.to_string()) }
}

fn rows(wrapping: &'static str) -> impl Fn(usize, String) -> String {
    move |_, row| wrapping.replace('@', &row)
}

#[test]
fn lists_in_common_languages_read_alike() {
    let php = |first: usize| {
        code(
            move |index, sign| format!("{} => {}", first + index, sign.to_digit(10).unwrap_or(0)),
            move |index, row| format!("{} => [{row}]", first + index),
        )
    };
    let plain = code(cells("0", "@"), rows("[@]"));
    for text in [
        format!(
            "int[][] board = new int[][] {{\n{}\n}};",
            code(cells("0", "@"), rows("new int[] {@}"))
        ),
        format!("char[][] board = {{{}}};", code(cells("'.'", "'@'"), rows("{@}"))),
        format!("var board = [9][9]int{{\n{},\n}}", code(cells("0", "@"), rows("[9]int{@}"))),
        format!(
            "let board: Vec<Vec<Option<u8>>> = vec![{}];",
            code(cells("None", "Some(@u8)"), rows("vec![@]"))
        ),
        format!(
            "const board: (number | null)[][] = [{}];",
            code(cells("null", "@"), rows("[@] /* 1, 2,\n3 */"))
        ),
        format!("val board = listOf({})", code(cells("\"\"", "\"@\""), rows("intArrayOf(@)"))),
        format!("[{}]", code(cells("np.nan", "np.int64(@)"), rows("[@]"))),
        format!("[{}]", code(cells("0", "@"), rows("[@]")).replace(',', "")),
        format!("matrix(c({}), nrow = 9, byrow = TRUE)", code(cells("NA", "@"), rows("@"))),
        format!("let grid = [|\n{}\n|]", code(cells("0", "@"), rows("[|@|]")).replace(',', ";")),
        format!("String grid = \"{}\";", rows_of(TEXTBOOK, "").replace('\n', "\" +\n  \"")),
        format!("size = '9'\ngrid = '''{}'''", rows_of(TEXTBOOK, " ")),
        format!(
            "     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n{}",
            code(cells("NA", "@"), |index, row| format!("[{};]  {row}", index + 1))
                .replace(',', "")
                .replace(';', ",")
        ),
        format!(
            "digits = '123456789'\nrows = 'ABCDEFGHI'\ncols = '123456789'\ngrid = '{TEXTBOOK}'"
        ),
        format!("$grid = [{}];", php(0)),
        format!("$grid = [{}];", php(10)),
        format!("rows = [\n'{}',\n]", rows_of(TEXTBOOK, "").replace('\n', "',\n'")),
        format!(r#"{{"date": "2026-03-14", "solution": "{SOLUTION}", "puzzle": "{TEXTBOOK}"}}"#),
        format!(
            "def solve(board, row, col, digit):\n    return [r for r in range(9) if it's]\nboard = [{plain}]\nprint(1, 2, 3, 4)"
        ),
        format!(
            "PUZZLE = \"\"\"\n{}\n\"\"\"\nDIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]",
            rows_of(TEXTBOOK, " ")
        ),
        plain.replace("],", "]"),
        format!("[{plain}"),
    ] {
        assert_eq!(outcomes(&text), [TEXTBOOK], "{text}");
    }
}

#[test]
fn a_faulty_list_is_refused_with_its_place() {
    let plain = format!("[{}]", code(cells("0", "@"), rows("[@]")));
    for (text, refusal) in [
        (plain.replacen("4, 0, 0, 8", "4, 0, 8", 1), "line 5: row 5 has 8 cells; it needs 9"),
        (
            plain.replacen('6', "six", 1),
            "line 2: the text starting 's' at row 2, column 1 is not a digit or a blank",
        ),
        (format!("[{}]", ["1"; 80].join(",")), "line 1: found 80 cells; a 9×9 puzzle needs 81"),
        ("[".repeat(100_000), "line 1: the nesting is deeper than the limit of 64"),
        (
            format!("<opensudoku>{}", "<a>".repeat(100_000)),
            "the nesting is deeper than the limit of 64",
        ),
    ] {
        assert_eq!(outcomes(&text), [refusal]);
    }
}

#[test]
fn lines_of_json_are_a_collection() {
    let record =
        |puzzle| format!(r#"{{"puzzle":"{puzzle}","verdict":"unique","solution":"{SOLUTION}"}}"#);
    assert_eq!(
        outcomes(&[record(MISTYPED).replace(SOLUTION, ""), record(TEXTBOOK)].join("\n")),
        [MISTYPED, TEXTBOOK]
    );
}

#[test]
fn a_list_does_not_hide_a_puzzle_outside_it() {
    let list = |line| Format::Json.write(&grid(line));
    assert_eq!(
        outcomes(&format!("puzzle = \"{TEXTBOOK}\"\nexpected = {}", list(SOLUTION))),
        [TEXTBOOK]
    );
    assert_eq!(
        outcomes(&format!("{}\n\n{}", rows_of(MISTYPED, " "), list(TEXTBOOK))),
        [MISTYPED, TEXTBOOK]
    );
    assert_eq!(outcomes(&code(cells("0", "@"), rows("grid.append([@])"))), [TEXTBOOK]);
}

#[test]
fn an_r_matrix_is_filled_as_r_fills_it() {
    let vector = format!("c({})", code(cells("0", "@"), rows("@")));
    let turned: String = (0..81).map(|cell| &TEXTBOOK[cell % 9 * 9 + cell / 9..][..1]).collect();
    assert_eq!(outcomes(&format!("matrix({vector}, 9, 9)")), [turned]);
    assert_eq!(outcomes(&format!("t(matrix({vector}, nrow = 9))")), [TEXTBOOK]);
    assert_eq!(outcomes(&format!("matrix(byrow = T, data = {vector})")), [TEXTBOOK]);
}

#[test]
fn clues_as_triples_are_read_in_text_and_in_lists() {
    let clues = |form: &str, separator| {
        let clue = |(index, digit): (usize, char)| {
            form.replace('@', &format!("{}, {}, {digit}", index / 9 + 1, index % 9 + 1))
        };
        TEXTBOOK
            .char_indices()
            .filter(|&(_, sign)| sign != '.')
            .map(clue)
            .collect::<Vec<_>>()
            .join(separator)
    };
    for text in [
        clues("@", "\n"),
        format!("[{}]", clues("(@)", ", ")),
        format!("B = [{}];", clues("@", ";\n")),
    ] {
        assert_eq!(outcomes(&text), [TEXTBOOK], "{text}");
    }
    let repeated = format!("{}\n1 1 4", clues("@", "\n"));
    assert_eq!(outcomes(&repeated), [Cause::BadTriple.at_line(31).to_string()]);
}
