use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, TestRunner};

use super::samples::samples;
use super::*;
use crate::board::Shape;
use crate::testing::random::{any_shape, clues, seeded};

/// Samples with pieces cut out, repeated, replaced by signs that mean something, or taken from others.
pub fn damaged_samples() -> impl Strategy<Value = String> {
    let texts: Vec<Vec<char>> =
        samples().into_iter().map(|(_, text)| text.chars().chain(['\n']).collect()).collect();
    let signs = r#"[0-9A-Ga-gOuxI .,;:|\t\n\r\[\](){}<>"'#%/*+=_…é│-]{0,3}"#;
    let damage = (any::<Index>(), any::<Index>(), 0..4usize, 0..200usize, signs);
    (select(texts.clone()), select(texts), prop::collection::vec(damage, 1..6)).prop_map(
        |(mut text, other, damage)| {
            for (at, from, kind, length, signs) in damage {
                let at = at.index(text.len() + 1);
                let (cut, insert): (usize, Vec<char>) = match kind {
                    0 => (length, Vec::new()),
                    1 => (0, text[at..].iter().take(length).copied().collect()),
                    2 => {
                        (0, other[from.index(other.len())..].iter().take(length).copied().collect())
                    }
                    _ => (length % 3, signs.chars().collect()),
                };
                text.splice(at..text.len().min(at + cut), insert);
            }
            text.into_iter().collect()
        },
    )
}

fn gets_an_answer(text: String) -> Result<(), TestCaseError> {
    let items: Vec<_> = read(&text).collect();
    prop_assert!(!items.is_empty());
    for found in items.into_iter().flatten() {
        prop_assert_eq!(read_line_form(&found.sheet.grid.to_string()), Ok(found.sheet.grid));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn damaged_text_gets_a_puzzle_or_a_refusal(text in damaged_samples()) {
        gets_an_answer(text)?;
    }
}

#[test]
#[ignore = "takes ten minutes: cargo test --lib fuzz -- --ignored"]
fn fuzz_the_readers() {
    let texts = damaged_samples();
    let start = Instant::now();
    let mut cases = 0;
    while start.elapsed() < Duration::from_secs(600) {
        let config = Config { cases: 10_000, failure_persistence: None, ..Config::default() };
        TestRunner::new(config).run(&texts, gets_an_answer).unwrap();
        cases += 10_000;
    }
    println!("{cases} texts");
}

fn text_formats() -> impl Iterator<Item = Format> {
    Format::all().filter(|&format| format != Format::Svg)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_text_format_reads_back(grid in any_shape().prop_flat_map(|shape| clues(shape, 0..101, 0))) {
        for format in text_formats() {
            prop_assert_eq!(format.write(&grid).parse(), Ok(grid), "{:?}", format);
        }
    }

    #[test]
    fn every_alphabet_reads_back(grid in clues(Shape::Sixteen, 50..101, 0), alphabet in select(<Alphabet as strum::VariantArray>::VARIANTS)) {
        let sheet = Sheet { grid, alphabet };
        for format in text_formats() {
            prop_assert_eq!(format.write_with(&sheet.grid, &grid, sheet.alphabet).parse(), Ok(grid), "{:?}", format);
        }
        prop_assert_eq!(read(&Format::Grid.write_with(&sheet.grid, &grid, sheet.alphabet)).next().unwrap().unwrap().sheet, sheet);
    }

    #[test]
    fn a_grid_that_has_lost_a_cell_is_never_read(grid in clues(Shape::Nine, 20..60, 0), lost in 0..81usize) {
        let mut cells: Vec<String> = grid.to_string().chars().map(String::from).collect();
        cells[lost].clear();
        for separator in ["", " "] {
            let text = cells.chunks(9).map(|row| row.join(separator)).collect::<Vec<_>>().join("\n");
            prop_assert_eq!(outcomes(&text), [format!("line {0}: row {0} has 8 cells; it needs 9", lost / 9 + 1)]);
        }
    }
}
