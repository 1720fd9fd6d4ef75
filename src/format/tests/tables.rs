//! HTML and LaTeX tables, and tables of puzzles.

use super::*;

/// The textbook puzzle. `@` in `digit` is the digit, and in `row` the cells.
fn table(row: &str, digit: &str, blank: &str) -> String {
    let cell =
        |sign: char| if sign == '.' { blank.into() } else { digit.replace('@', &sign.to_string()) };
    let cells = |signs: &str| signs.chars().map(cell).collect::<String>();
    rows_of(TEXTBOOK, "").lines().map(|signs| row.replace('@', &cells(signs))).collect()
}

#[test]
fn html_from_browsers_and_spreadsheets_keeps_every_cell() {
    let plain = table("<tr>@</tr>\n", "<td>@</td>", "<td></td>");
    for html in [
        format!(
            r#"<meta charset='utf-8'><table style="font-family: &quot;A > B&quot;;"><caption>No. 12</caption><tbody>{}</tbody></table>"#,
            table("<tr>@</tr>", "<td><span><b>@</b></span></td>", "<td>&nbsp;</td>")
        ),
        format!(
            "<html><body>\n<!--StartFragment--><TABLE>{}</TABLE><!--EndFragment-->\n</body></html>",
            table(
                "<TR>@\n",
                "<TD><input readonly value=@>",
                "<TD><input value=''><input type=hidden value=7>"
            )
        ),
        format!(
            "<html xmlns:x=\"urn:schemas-microsoft-com:office:excel\">\n<style>\n<!--td\n\t{{margin:1 2 3 4;}}\n-->\n</style>\n\n<table>\n<col width=64 span=9>\n{}</table>",
            plain.replace("<td></td><td></td>", "<td colspan=2 style='mso-ignore:colspan'></td>")
        ),
        format!(
            r#"<google-sheets-html-origin><style type="text/css"><!--td {{border: 1px}}--></style><table><colgroup><col width="100"/></colgroup>{}</table>"#,
            table(
                "<tr>@</tr>",
                r#"<td data-sheets-value="{&quot;3&quot;:@}">&#x3@;</td>"#,
                "<td><br></td>"
            )
        ),
        format!("Monday's puzzle\n\n<table>\n{plain}</table>\nGood luck!"),
        format!("<table><tr><td>Home<td>About<tr><td><table>{plain}</table></table>"),
        format!("<table><tr><td><pre>\n{}</pre></table>", rows_of(TEXTBOOK, " ")),
    ] {
        assert_eq!(outcomes(&html), [TEXTBOOK], "{html}");
    }
}

#[test]
fn a_table_that_is_no_grid_is_refused() {
    let plain = table("<tr>@</tr>\n", "<td>@</td>", "<td></td>");
    for rows in [
        "<tr><td>Name<td>Age<tr><td>Ann<td>7".to_owned(),
        format!("<tr><td>{TEXTBOOK}<tr><td>{MISTYPED}"),
        plain.replacen("<td>", "<td rowspan=2>", 1),
    ] {
        assert_eq!(
            outcomes(&format!("<table>{rows}</table>")),
            ["line 1: the table is not a Sudoku grid"]
        );
    }
    let short = plain.replacen("<td>6</td>", "", 1);
    assert_eq!(outcomes(&format!("<table>{short}")), ["line 2: row 2 has 8 cells; it needs 9"]);
}

#[test]
fn a_latex_tabular_is_read() {
    let rows = table("@\\\\ \\hline\n", "\\textbf{@} & ", "~ & ").replace("& \\\\", "\\\\");
    let text =
        format!("\\begin{{tabular}}{{|c|c|c|c|c|c|c|c|c|}}\n\\hline\n{rows}\\end{{tabular}}");
    assert_eq!(outcomes(&text), [TEXTBOOK]);
    assert_eq!(outcomes(&text.replace(" \\hline\n", "\n\\hline\n")), [TEXTBOOK]);
}

#[test]
fn the_results_file_reads_back_as_its_puzzles() {
    let row = |puzzle, verdict, solution| {
        format!("1,\"=\"\"{puzzle}\"\"\",{verdict},\"=\"\"{solution}\"\"\"\n")
    };
    let text = [
        "line,puzzle,verdict,solution\n7,,unreadable,\n".to_owned(),
        row(TEXTBOOK, "unique", SOLUTION),
        "8,,unreadable,\n".to_owned(),
        format!("9,{MISTYPED},none,\n"),
        row(SOLUTION, "unique", SOLUTION),
        row("1.......2.......", "multiple", "1234341221434321"),
        row("1234341221434321", "unique", "1234341221434321"),
    ];
    assert_eq!(
        outcomes(&text.concat()),
        [TEXTBOOK, MISTYPED, SOLUTION, "1.......2.......", "1234341221434321"]
    );
}

#[test]
fn a_number_that_a_spreadsheet_has_rounded_is_refused_by_name() {
    let refusal = Cause::RoundedNumber.at_line(2).to_string();
    for row in ["5.34679E+80", "1;5,34679E+80;unique;5,34679E+80", &format!("5.3E+80,{SOLUTION}")] {
        assert_eq!(outcomes(&format!("puzzle,solution\n{row}")), [refusal.as_str()], "{row}");
    }
    assert_eq!(outcomes(&format!("{TEXTBOOK},5.34679E+80")), [TEXTBOOK]);
    assert_eq!(outcomes(&format!("There are 6.67e+21 grids\n{TEXTBOOK}")), [TEXTBOOK]);
}
