use super::*;

#[test]
fn the_ways_people_type_a_puzzle_all_read_alike() {
    let compact = rows_of(TEXTBOOK, "");
    let spaced = rows_of(TEXTBOOK, " ");
    let ruled = Format::Grid.write(&grid(TEXTBOOK));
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

#[test]
fn a_puzzle_is_found_among_the_fields_of_a_line() {
    assert_eq!(outcomes(&format!("solution,puzzle\n{SOLUTION},{TEXTBOOK}")), [TEXTBOOK]);
    assert_eq!(outcomes(&format!("123456789012 {TEXTBOOK}  1.2")), [TEXTBOOK]);
    assert_eq!(outcomes(&format!("{TEXTBOOK} {MISTYPED}")), [TEXTBOOK, MISTYPED]);
    assert_eq!(outcomes(&[TEXTBOOK; 9].concat()), [TEXTBOOK; 9]);
    assert_eq!(outcomes(&[TEXTBOOK; 200].join(",")), [TEXTBOOK; 200]);
}

#[test]
fn grids_keep_their_cells_under_margins_labels_and_spreadsheet_habits() {
    let framed: Vec<String> =
        rows_of(TEXTBOOK, " ").lines().map(|row| format!("| {row} |")).collect();
    let labelled = |label: fn(usize) -> String| -> String {
        rows_of(TEXTBOOK, " ")
            .lines()
            .enumerate()
            .map(|(index, row)| format!("{} {row}\n", label(index)))
            .collect()
    };
    let commas = rows_of(TEXTBOOK, ",");
    let floats = commas.chars().map(|sign| match sign {
        '.' => "NaN".into(),
        '1'..='9' => format!("{sign}.000e+00"),
        _ => sign.to_string(),
    });
    for text in [
        format!("# {}", framed.join("\n# ")),
        format!("/*\n * {}\n */", framed.join("\n * ")),
        labelled(|index| format!("Row {}:", index + 1)),
        labelled(|index| b"ABCDEFGHJ"[index].escape_ascii().to_string()),
        format!("Monday,,,,,,,,\n{}", rows_of(TEXTBOOK, ",").replace('.', "")),
        rows_of(TEXTBOOK, "\t")
            .replace('.', "")
            .lines()
            .map(|row| format!("{}\n", row.trim_end()))
            .collect(),
        format!(
            "3, 3\n{}",
            Format::Grid.write(&grid(TEXTBOOK)).replace('|', "!").replace('5', "*5")
        ),
        floats.collect(),
    ] {
        assert_eq!(outcomes(&text), [TEXTBOOK], "{text}");
    }
}

#[test]
fn variants_and_turned_boxes_are_refused_by_name() {
    let regions =
        ["AABBBBCCCAAABBBCCCAAAABBCCC".into(), "DDDEEEFFF".repeat(3), "GGGHHHIII".repeat(3)]
            .concat();
    let digits = TEXTBOOK.replace('.', "0");
    for (text, words) in [
        (format!("{TEXTBOOK}{regions}"), "jigsaw"),
        (format!("{TEXTBOOK} {regions}"), "jigsaw"),
        (format!("Killer Sudoku no. 4\n\n{}", rows_of(TEXTBOOK, " ")), "killer"),
        (format!("https://www.sudokuwiki.org/sudokux.htm?bd={digits}"), "diagonal"),
        (format!("4j:p,l{}", "_".repeat(12)), "jigsaw"),
        ("3x2:1a2zg".into(), "boxes are 3 high and 2 wide"),
        (["1 . | . . | . ."; 6].join("\n"), "boxes are 3 high and 2 wide"),
    ] {
        assert!(matches!(&outcomes(&text)[..], [refusal] if refusal.contains(words)), "{text}");
    }
    assert_eq!(outcomes(&format!("This one is a killer!\n{TEXTBOOK}")), [TEXTBOOK]);
}

#[test]
fn packed_links_are_decoded() {
    let digits = TEXTBOOK.replace('.', "0");
    let coach = |extra| coach_link(&format!(r#"{{"gridSize":9,"givenDigits":"{digits}"{extra}}}"#));
    // A clue has bit 0 and its digit's bit; `vu` is every candidate.
    let wiki: String = digits
        .bytes()
        .map(|digit| {
            ["vu", "03", "05", "09", "0h", "11", "21", "41", "81", "g1"][usize::from(digit - b'0')]
        })
        .collect();
    for link in [
        coach(""),
        format!("sudokuwiki.org/sudoku.htm?bd={wiki}"),
        format!("https://example.org/clew/#p={TEXTBOOK}&mode=watch"),
    ] {
        assert_eq!(outcomes(&link), [TEXTBOOK], "{link}");
    }
    assert!(
        outcomes(&coach(r#","givenConstraints":[{"type":"killerCage"}]"#))[0].contains("killer")
    );
    assert!(outcomes(&coach("")[..70])[0].contains("damaged"));
    assert_eq!(outcomes(&format!("From https://example.org/daily\n{TEXTBOOK}")), [TEXTBOOK]);
}

#[test]
fn escapes_in_a_link_are_decoded_and_a_plus_is_no_blank() {
    let escaped = TEXTBOOK.replace('.', "%2E");
    assert_eq!(outcomes(&format!("https://example.org/p/#p={escaped}")), [TEXTBOOK]);
    assert_eq!(outcomes("https://example.org/solo.html#2x2%3Af1_2a1d3a"), ["......12.1....3."]);
    let with_plus = TEXTBOOK.replacen('.', "+", 1);
    assert!(outcomes(&format!("#p={with_plus}"))[0].contains("the sign '+'"));
}

#[test]
fn a_solution_is_not_taken_for_a_puzzle_that_a_spreadsheet_has_damaged() {
    let refusal = "line 2: this row has a solution, but its puzzle is missing or damaged";
    for damaged in ["#N/A", ""] {
        assert_eq!(outcomes(&format!("quizzes,solutions\n{damaged},{SOLUTION}")), [refusal]);
    }
    assert_eq!(outcomes(&format!("\n{} {SOLUTION}", &TEXTBOOK[1..])), [refusal]);
}

#[test]
fn spreadsheet_rows_that_lost_their_empty_ends_are_made_whole() {
    let emptied = |is_lost: fn(usize) -> bool| -> String {
        TEXTBOOK
            .char_indices()
            .map(|(index, sign)| if is_lost(index) { '.' } else { sign })
            .collect()
    };
    for line in [
        emptied(|index| index / 9 == 0),
        emptied(|index| index / 9 == 4),
        emptied(|index| index % 9 == 8),
    ] {
        let rows = rows_of(&line, "\t").replace('.', "");
        let trimmed: String = rows.lines().map(|row| format!("{}\n", row.trim_end())).collect();
        assert_eq!(outcomes(&trimmed), [line]);
    }
}

#[test]
fn an_empty_line_does_not_take_the_place_of_an_empty_row_that_has_its_tabs() {
    let line = format!(".........{}", &TEXTBOOK[9..]);
    let rows = rows_of(&line, "\t").replace('.', "");
    for text in [rows.replacen("\t\n", "\t\n\n", 2), format!("```\n{rows}\n```\n\n")] {
        assert_eq!(outcomes(&text), [line.as_str()], "{text}");
    }
}

#[test]
fn spare_empty_rows_at_both_ends_are_refused_by_name() {
    let rows = rows_of(&format!(".........{}", &TEXTBOOK[9..]), ",").replace('.', "");
    assert_eq!(
        outcomes(&format!("{}\n,,,,,,,,", rows.trim_end())),
        [Cause::EmptyRowsAtBothEnds.at_line(1).to_string()]
    );
}

#[test]
fn a_solution_beside_its_puzzle_is_left_out_and_remarked_on() {
    for format in [Format::Rows, Format::Grid] {
        let left = format.write(&grid(TEXTBOOK));
        let right = format.write(&grid(SOLUTION));
        let text: String = left
            .lines()
            .zip(right.lines())
            .map(|(left, right)| format!("{left}    {right}\n"))
            .collect();
        assert_eq!(outcomes(&text), [TEXTBOOK]);
        assert!(read(&text).next().unwrap().unwrap().remarks.solution);
    }
}

#[test]
fn bad_lines_in_a_list_do_not_change_how_the_others_are_read() {
    let small = "......12.1....3.";
    let outside = "line 2: 5 at row 1, column 1 is outside 1 to 4";
    assert_eq!(outcomes(&[small, "5.....12.1....3.", small].join("\n")), [small, outside, small]);
    let short = |line| format!("line {line}: found 72 cells; a 9×9 puzzle needs 81");
    assert_eq!(outcomes(&[&TEXTBOOK[9..]; 2].join("\n")), [short(1), short(2)]);
}

#[test]
fn a_line_of_words_is_reported_inside_a_list_but_not_as_a_title() {
    for stray in ["not a puzzle", "12345"] {
        assert_eq!(
            outcomes(&[TEXTBOOK, stray, MISTYPED].join("\n")),
            [TEXTBOOK, "line 2: this line is not a puzzle", MISTYPED]
        );
    }
    assert_eq!(
        outcomes(&["Monday", TEXTBOOK, "Tuesday", MISTYPED].join("\n")),
        [TEXTBOOK, MISTYPED]
    );
}

#[test]
fn what_surrounds_a_puzzle_is_never_taken_for_its_cells() {
    let zeros = TEXTBOOK.replace('.', "0");
    for text in [
        format!("Can anyone solve {TEXTBOOK}?"),
        format!("Here it is: {zeros}."),
        format!("I am stuck :(\n```\n{}\n```", rows_of(TEXTBOOK, "")),
        format!("Monday (from the paper\n{}", rows_of(TEXTBOOK, " ")),
        format!("[code]{}[/code]", rows_of(TEXTBOOK, " ")),
    ] {
        assert_eq!(outcomes(&text), [TEXTBOOK], "{text}");
    }
    let spaced = rows_of(TEXTBOOK, " ");
    let shifted = rows_of(&format!("..3{}", &TEXTBOOK[3..]), "\t").replace('.', "");
    for (text, refusal) in [
        (format!("I am stuck on {}.", &zeros[1..]), "found 80 cells"),
        (format!("1 2 3 4 5 6 7 8 9\n{}", &spaced[18..]), "looks like labels"),
        (shifted.trim_start().into(), "row 1 has 7 cells"),
    ] {
        assert!(matches!(&outcomes(&text)[..], [only] if only.contains(refusal)), "{text}");
    }
}

#[test]
fn a_zero_beside_another_blank_sign_is_a_digit_when_the_highest_is_missing() {
    let from_zero = Format::Rows.write_with(&grid(TEXTBOOK), &grid(TEXTBOOK), Alphabet::FromZero);
    assert_eq!(outcomes(&from_zero), [TEXTBOOK]);
}

#[test]
fn a_sudoku_coach_code_is_classic_only_with_the_usual_boxes_and_no_rules() {
    let code =
        |fields: &str| outcomes(&coach_link(&format!(r#"{{"gridSize":4{fields}}}"#))).concat();
    let empty = ".".repeat(16);
    assert_eq!(code(""), empty);
    assert_eq!(code(r#","givenConstraints":[{"type":"cosmeticText","text":"killer"}]"#), empty);
    assert_eq!(code(r#","regions":[3,3,1,1,3,3,1,1,2,2,0,0,2,2,0,0]"#), empty);
    assert!(code(r#","regions":[0,0,0,1,0,1,1,1,2,2,3,3,2,2,3,3]"#).contains("jigsaw"));
    assert!(code(r#","regions":[]"#).contains("Latin square"));
    assert!(code(r#","givenConstraints":[{"type":"cage"}]"#).contains("killer"));
}

#[test]
fn links_are_read_inside_sentences_and_several_to_a_line() {
    let zeros = TEXTBOOK.replace('.', "0");
    for end in [".", "!", "?", ";", ").", "..."] {
        for start in ["https://sudoku.coach/en/play/", "sudokuwiki.org/sudoku.htm?bd=", "#p="] {
            assert_eq!(outcomes(&format!("Try {start}{zeros}{end}")), [TEXTBOOK], "{start}{end}");
        }
    }
    assert_eq!(outcomes(&format!("Try #p={TEXTBOOK} or #p={MISTYPED}.")), [TEXTBOOK, MISTYPED]);
    let six = "5.....461...1.6...2.4.3....1.3..5...";
    let pairs: String = six.chars().map(|sign| format!("0{sign}").replace("0.", "1z")).collect();
    assert_eq!(outcomes(&format!("https://www.sudokuwiki.org/six?bd=S6B{pairs}")), [six]);
}

#[test]
fn the_one_sign_that_fills_the_gaps_is_the_blank() {
    let empty_row = format!(".........{}", &TEXTBOOK[9..]);
    for line in [TEXTBOOK, &empty_row] {
        for text in [line.to_owned(), rows_of(line, ""), rows_of(line, " "), rows_of(line, ",")] {
            for blank in ["#", ":", "e", "z", "O"] {
                let text = text.replace('.', blank);
                assert_eq!(outcomes(&text), [line], "{text}");
            }
        }
    }
}
