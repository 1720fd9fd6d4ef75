//! The exact cover matrix: all of a 4×4's, and a window on a larger board's.

use super::{ACCENT, ACCENT_WASH, FAILURE, INK, LINE, filled, rectangle, text};
use crate::board::Shape;
use crate::trace::replay::{Matrix, Part, Presence};
use crate::web::size::Size;
use crate::words::page::panes as words;

const LABEL_SIZE: f64 = 10.0;
const ROW_LABEL_WIDTH: f64 = 54.0;
const HEADING_HEIGHT: f64 = 26.0;
/// Under the rows, each column's number of options.
const COUNT_HEIGHT: f64 = 13.0;
const ROOMY_ROW: f64 = 14.0;
const ROOMY_COLUMN: f64 = 30.0;
/// A row that is gone has this share of the height of one that is left.
const GONE_SHARE: f64 = 0.3;

pub fn part_to_show(matrix: &Matrix, size: Size) -> Part {
    if matrix.shape() == Shape::Four && matrix.is_classic() {
        return matrix.whole();
    }
    let rows = (size.height - HEADING_HEIGHT - COUNT_HEIGHT) / ROOMY_ROW;
    matrix.window(rows as usize, ((size.width - ROW_LABEL_WIDTH) / ROOMY_COLUMN) as usize)
}

pub fn draw(matrix: &Matrix, part: &Part, size: Size) -> String {
    let width =
        ((size.width - ROW_LABEL_WIDTH) / part.columns.len().max(1) as f64).min(2.0 * ROOMY_COLUMN);
    let left_of = |column: usize| ROW_LABEL_WIDTH + column as f64 * width;
    let heights = row_heights(matrix, part, size.height - HEADING_HEIGHT - COUNT_HEIGHT);
    let bottom = HEADING_HEIGHT + heights.iter().sum::<f64>();

    let mut bands = String::new();
    let mut rules = String::new();
    let mut labels = headings(matrix, part, width);
    for (column, &need) in part.columns.iter().enumerate() {
        if matrix.need == Some(need) {
            bands += &rectangle(
                left_of(column),
                HEADING_HEIGHT,
                width,
                bottom - HEADING_HEIGHT + COUNT_HEIGHT,
            );
        }
        if width >= ROOMY_COLUMN || column % matrix.shape().cell_count() == 0 {
            rules += &rectangle(left_of(column), HEADING_HEIGHT, 0.7, bottom - HEADING_HEIGHT);
        }
        if matrix.column(need) != Presence::Gone && width >= 7.0 {
            let count = matrix.options(need).len().to_string();
            labels += &text(
                left_of(column) + width / 2.0,
                bottom + COUNT_HEIGHT / 2.0,
                LABEL_SIZE,
                CENTRED,
                &count,
            );
        }
    }
    labels += &text(0.0, bottom + COUNT_HEIGHT / 2.0, LABEL_SIZE, "", words::OPTIONS);

    let [mut chosen, mut present, mut going, mut gone] = [const { String::new() }; 4];
    let mut top = HEADING_HEIGHT;
    for (&row, height) in part.rows.iter().zip(heights) {
        let (ones, class) = match matrix.row(row) {
            _ if matrix.chosen == Some(row) => (&mut chosen, "chosen"),
            Presence::Present => (&mut present, "present"),
            Presence::Going => (&mut going, "going"),
            Presence::Gone => (&mut gone, "gone"),
        };
        let inset = (width / 5.0).min(8.0);
        for need in matrix.needs_met_by(row) {
            if let Some(column) = part.columns.iter().position(|&each| each == need) {
                *ones += &rectangle(
                    left_of(column) + inset,
                    top + height * 0.12,
                    width - 2.0 * inset,
                    height * 0.76,
                );
            }
        }
        if matrix.chosen == Some(row) {
            bands += &rectangle(0.0, top, left_of(part.columns.len()), height);
        }
        if height >= LABEL_SIZE - 1.0 {
            labels += &text(
                2.0,
                top + height / 2.0,
                LABEL_SIZE,
                &format!(r#"class="{class}""#),
                &words::short_guess(row),
            );
        }
        top += height;
    }
    [
        filled("band", ACCENT_WASH, &bands),
        filled("gone", LINE, &(gone + &rules)),
        filled("present", INK, &present),
        filled("going", FAILURE, &going),
        filled("chosen", ACCENT, &chosen),
        format!(r#"<g class="labels">{labels}</g>"#),
    ]
    .concat()
}

const CENTRED: &str = r#"text-anchor="middle""#;

/// Each column's need or, where they are too narrow, the four kinds of need.
fn headings(matrix: &Matrix, part: &Part, width: f64) -> String {
    let heading = |middle: f64, [upper, lower]: [&str; 2]| {
        let x = ROW_LABEL_WIDTH + middle * width;
        text(x, 7.0, LABEL_SIZE, CENTRED, upper) + &text(x, 18.0, LABEL_SIZE, CENTRED, lower)
    };
    if width >= ROOMY_COLUMN - 4.0 {
        let columns = part.columns.iter().map(|&need| words::column(need)).zip(0..);
        columns
            .map(|([upper, lower], index)| heading(f64::from(index) + 0.5, [&upper, &lower]))
            .collect()
    } else {
        let group = matrix.shape().cell_count() as f64;
        let groups = words::COLUMN_GROUPS.into_iter().zip(0..);
        groups.map(|(name, index)| heading((f64::from(index) + 0.5) * group, name)).collect()
    }
}

/// The present column's rows always have room for their labels, and the others share what is left.
fn row_heights(matrix: &Matrix, part: &Part, room: f64) -> Vec<f64> {
    let options = matrix.need.map_or(Vec::new(), |need| matrix.options(need));
    let share = |row| if matrix.row(row) == Presence::Gone { GONE_SHARE } else { 1.0 };
    let others: f64 =
        part.rows.iter().filter(|row| !options.contains(row)).map(|&row| share(row)).sum();
    let unit =
        ((room - ROOMY_ROW * options.len() as f64) / others.max(1.0)).clamp(0.5, 1.6 * ROOMY_ROW);
    let height =
        |&row| if options.contains(&row) { unit.max(ROOMY_ROW) } else { unit * share(row) };
    part.rows.iter().map(height).collect()
}
