//! Making grids from neighbouring rows, or saying what is wrong with them.

use super::assemble::{from_cells, to_puzzle};
use super::error::Cause;
use super::symbol::Symbol;
use super::{Found, Read};
use crate::board::{Cell, Grid, Shape};

/// A run of cells this long is meant as a whole puzzle.
pub const LONG_RUN: usize = 30;
/// Grids may follow one another with nothing between. This many rows are whole grids at every size.
const MOST_ROWS: usize = 144;

pub struct Row {
    /// Its line in the text, from 1.
    pub line: usize,
    pub symbols: Vec<Symbol>,
    pub style: Style,
    /// How many groups of cells its bars make.
    pub boxes: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// One character a cell, with nothing between them.
    Compact,
    /// Split at tabs. Some programs leave out the empty cells at the end.
    Tabbed,
    Separated,
}

impl Row {
    pub fn new(line: usize, symbols: Vec<Symbol>, style: Style) -> Self {
        Self { line, symbols, style, boxes: 0 }
    }

    /// Sixteen cells may also be a row of a 16×16: only the neighbouring lines can tell.
    pub fn is_whole_puzzle(&self) -> bool {
        self.width() > 16 && Shape::with_cell_count(self.width()).is_some() && !self.is_filler()
    }

    pub fn as_puzzle(&self) -> Read {
        self.placed(from_cells(&self.symbols))
    }

    /// Whether this could be a border or padding as well as a row of blanks.
    fn is_filler(&self) -> bool {
        self.symbols.iter().all(|symbol| matches!(symbol, Symbol::Char(' ' | '-' | '_' | '*')))
    }

    fn width(&self) -> usize {
        self.symbols.len()
    }

    fn placed(&self, read: Result<Found, Cause>) -> Read {
        read.map(|found| Found { line: self.line, ..found })
            .map_err(|cause| cause.at_line(self.line))
    }
}

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    follows_gap: bool,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn usual_width(&self) -> usize {
        usual_width(&self.rows)
    }

    /// An empty line may end the grid, or be a spreadsheet's row with nothing in it.
    pub fn push_gap(&mut self, line: usize) {
        self.follows_gap = true;
        if self.rows.iter().rev().take_while(|row| row.width() == 0).count() < 3 {
            self.rows.push(Row::new(line, Vec::new(), Style::Separated));
        }
    }

    pub fn take_only_row(&mut self) -> Option<Row> {
        if self.rows.len() == 1 { self.rows.pop() } else { None }
    }

    /// Returns the grids that the row is not part of.
    pub fn push(&mut self, row: Row) -> Vec<Read> {
        let is_full = self.rows.len() >= 2 * MOST_ROWS
            || self.rows.len() >= MOST_ROWS && real(&self.rows).count() >= MOST_ROWS;
        let has_ended = std::mem::take(&mut self.follows_gap) && self.is_whole();
        let read = if is_full || has_ended { self.finish() } else { Vec::new() };
        self.rows.push(row);
        read
    }

    /// Whether there are rows enough that an empty line is the end, not a gap between bands.
    fn is_whole(&self) -> bool {
        let width = usual_width(&self.rows);
        let rows =
            self.rows.iter().filter(|row| !row.is_filler() && row.width().abs_diff(width) <= 2);
        let mut rows = rows.peekable();
        rows.next_if(|row| is_labels(&row.symbols));
        width >= LONG_RUN || rows.count() >= width.max(1)
    }

    pub fn finish(&mut self) -> Vec<Read> {
        let mut rows = std::mem::take(&mut self.rows);
        if rows.is_empty() {
            return Vec::new();
        }
        pad_tabbed(&mut rows);
        move_solution_below(&mut rows);
        strip_labels(&mut rows);
        settle_filler(&mut rows);

        let mut read = Vec::new();
        let (mut unread, mut next) = (0, 0);
        for run in rows.chunk_by(|a, b| a.width() == b.width()) {
            if let Some(grids) = read_run(run) {
                read.extend(explain(&rows[unread..next]));
                read.extend(grids);
                unread = next + run.len();
            }
            next += run.len();
        }
        read.extend(explain(&rows[unread..]));
        read
    }
}

fn real(rows: &[Row]) -> impl Iterator<Item = &Row> + Clone {
    rows.iter().filter(|row| !row.is_filler())
}

fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = real(rows).map(Row::width).collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}

fn pad_tabbed(rows: &mut Vec<Row>) {
    let tabbed = rows.iter().filter(|row| row.style == Style::Tabbed);
    let Some(widest) = tabbed.map(Row::width).max().filter(|&width| width <= 17) else { return };
    // With rows enough that have their tabs, an empty line is not one more.
    if rows.iter().filter(|row| row.width() == widest).count() == widest {
        rows.retain(|row| row.width() > 0);
    }
    // If the last columns are empty all the way down, only the number of rows gives the size.
    let is_cut = Shape::with_side(widest).is_none() && Shape::with_side(rows.len()).is_some();
    let width = if is_cut { widest.max(rows.len()) } else { widest };
    // Where blanks have a sign of their own, a short row has lost a cell.
    if rows
        .iter()
        .flat_map(|row| &row.symbols)
        .all(|&symbol| symbol == Symbol::NOTHING || !symbol.is_blank())
    {
        // Where rows keep their empty ends, a short first row has had its start trimmed off.
        let keeps_ends = rows.iter().any(|row| row.symbols.last() == Some(&Symbol::NOTHING));
        let trimmed = usize::from(keeps_ends && rows[0].width() > 0);
        for row in
            rows[trimmed..].iter_mut().filter(|row| row.style == Style::Tabbed || row.width() <= 1)
        {
            row.symbols.resize(width, Symbol::NOTHING);
        }
    }
}

/// Solvers often print a 9×9 with its solution beside it.
fn move_solution_below(rows: &mut Vec<Row>) {
    let has_solution =
        |row: &Row| row.width() == 18 && row.symbols[9..].iter().all(|symbol| !symbol.is_blank());
    if rows.iter().filter(|row| has_solution(row)).count() == 9 {
        let wide = rows.iter_mut().filter(|row| has_solution(row));
        let solution: Vec<Row> =
            wide.map(|row| Row::new(row.line, row.symbols.split_off(9), row.style)).collect();
        rows.extend(solution);
    }
}

/// Whether the symbols count up or down, as `1 2 3`, `0 1 2` or `A B C` do. Lettered rows may skip `I`.
fn is_labels(symbols: &[Symbol]) -> bool {
    let rank = |symbol: &Symbol| match *symbol {
        Symbol::Number(number) => Some(number),
        Symbol::Char(sign) => sign.to_digit(36),
        _ => None,
    };
    let Some(ranks) = symbols.iter().map(rank).collect::<Option<Vec<u32>>>() else { return false };
    let follows = |a: u32, b: u32| b.checked_sub(a) == Some(1) || (a, b) == (17, 19);
    ranks.len() >= 4
        && (ranks.is_sorted_by(|&a, &b| follows(a, b))
            || ranks.is_sorted_by(|&a, &b| follows(b, a)))
}

/// Drops a column, and then a row, that makes the grid one too large and is labels or empty.
fn strip_labels(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    if width > 0 && Shape::with_side(width - 1).is_some() {
        let column = |index: usize| -> Vec<Symbol> {
            real(rows).filter(|row| row.width() == width).map(|row| row.symbols[index]).collect()
        };
        let is_spare = |symbols: Vec<Symbol>| {
            is_labels(&symbols[symbols.len().saturating_sub(width - 1)..])
                || symbols.iter().all(|&symbol| symbol == Symbol::NOTHING)
        };
        if let Some(index) = [width - 1, 0].into_iter().find(|&index| is_spare(column(index))) {
            for row in rows.iter_mut().filter(|row| row.width() == width) {
                row.symbols.remove(index);
            }
        }
    }

    let width = usual_width(rows);
    let Some(first) = rows.iter().position(|row| row.width() == width && !row.is_filler()) else {
        return;
    };
    let is_one_over = |count: usize| count % width == 1;
    let full_width = rows[first..].iter().filter(|row| row.width() == width);
    let too_many = is_one_over(full_width.clone().filter(|row| !row.is_filler()).count())
        || is_one_over(full_width.count());
    if too_many && is_labels(&rows[first].symbols) {
        rows.drain(..=first);
    }
}

/// Keeps a line of hyphens or bare separators as a row of blanks only where the grid needs it.
fn settle_filler(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    let in_use: Vec<Symbol> = real(rows).flat_map(|row| row.symbols.clone()).collect();
    rows.retain(|row| {
        !row.is_filler()
            || row.width() == width && row.symbols.first().is_some_and(|sign| in_use.contains(sign))
    });

    let real_count = real(rows).filter(|row| row.width() == width).count();
    if real_count.is_multiple_of(width) {
        return rows.retain(|row| !row.is_filler());
    }
    // Padding above or below can go when it is clear which end it is at.
    let above = rows.iter().take_while(|row| row.is_filler()).count();
    let below = rows.iter().rev().take_while(|row| row.is_filler()).count();
    let spare = rows.len().saturating_sub(width);
    if spare == above + below || spare < above + below && (above == 0 || below == 0) {
        rows.truncate(rows.len() - below.min(spare));
        rows.drain(..above.min(spare));
    }
}

/// Rows of one width as grids, if that is what they are.
fn read_run(run: &[Row]) -> Option<Vec<Read>> {
    let shape = Shape::with_side(run[0].width())?;
    let is_small_puzzle = |row: &Row| row.symbols.iter().all(|symbol| symbol.fits(Shape::Four));
    let is_spaced_grid = run.len() == 16 && run[0].style != Style::Compact;
    let small = run.iter().filter(|row| is_small_puzzle(row)).count();
    // A list of 4×4 puzzles may have a bad line, unless it could as well be a 16×16.
    let is_list = small == run.len() || small * 2 > run.len() && !run.len().is_multiple_of(16);
    if shape == Shape::Sixteen && !is_spaced_grid && is_list {
        return Some(run.iter().map(|row| row.as_puzzle()).collect());
    }
    let read_grid = |rows: &[Row]| {
        let (height, width) = (shape.box_width(), shape.box_height());
        let is_turned = height != width && rows.iter().all(|row| row.boxes == height);
        match to_puzzle(shape, &joined(rows)) {
            Ok(_) if is_turned => rows[0].placed(Err(Cause::OtherBoxes { height, width, shape })),
            Ok(found) if has_labels_for_clues(rows, &found.sheet.grid) => {
                rows[0].placed(Err(Cause::LabelsInGrid))
            }
            Ok(found) => rows[0].placed(Ok(Found { is_laid_out: true, ..found })),
            Err(cause) => rows[cause.cell().map_or(0, |cell| cell.row())].placed(Err(cause)),
        }
    };
    run.len()
        .is_multiple_of(shape.side())
        .then(|| run.chunks(shape.side()).map(read_grid).collect())
}

/// Whether the first row or column counts up and clashes all along: labels, round a grid that is one short.
fn has_labels_for_clues(rows: &[Row], grid: &Grid) -> bool {
    let first_column: Vec<Symbol> = rows.iter().map(|row| row.symbols[0]).collect();
    let clashes_in = |line_of: fn(Cell) -> usize| {
        grid.clashes().filter(|clash| line_of(clash.cell) == 0).count()
    };
    is_labels(&rows[0].symbols) && clashes_in(Cell::row) >= 3
        || is_labels(&first_column) && clashes_in(Cell::column) >= 3
}

fn joined(rows: &[Row]) -> Vec<Symbol> {
    rows.iter().flat_map(|row| row.symbols.iter().copied()).collect()
}

/// What to make of rows that are no grid: a wrapped line, a refusal, or nothing for a date or a number.
fn explain(rows: &[Row]) -> Vec<Read> {
    let width = usual_width(rows);
    let Some(widest) = rows.iter().map(Row::width).max() else { return Vec::new() };
    // Two damaged 9×9 lines can add up to the length of a 12×12.
    let is_plausible =
        |grid: &Grid| grid.size() == 9 || grid.filled().any(|(_, digit)| digit.value() > 9);
    if widest > 17 {
        return match from_cells(&joined(rows)) {
            Ok(found)
                if rows.len() < 9
                    && rows[0].width() == widest
                    && is_plausible(&found.sheet.grid) =>
            {
                vec![rows[0].placed(Ok(found))]
            }
            _ if rows.len() > 2 && width <= 17 => explain_grid(rows, width).into_iter().collect(),
            _ => rows.iter().filter(|row| row.width() > 17).map(|row| row.as_puzzle()).collect(),
        };
    }
    explain_grid(rows, width).into_iter().collect()
}

fn explain_grid(rows: &[Row], width: usize) -> Option<Read> {
    // A number or a date next to the grid is not one of its rows.
    let is_near = |row: &Row| row.width().abs_diff(width) <= 2;
    let first = rows.iter().position(is_near)?;
    let last = rows.iter().rposition(is_near)?;
    let rows = if Shape::with_side(rows.len()).is_some() && rows.len() == width {
        rows
    } else {
        &rows[first..=last]
    };

    let is_cells = |row: &Row| row.symbols.iter().all(|symbol| symbol.value().is_some());
    if let [only] = rows {
        let has_blanks = only.symbols.iter().filter(|symbol| symbol.is_blank()).count() >= 3;
        return match Shape::with_side(width) {
            _ if !is_cells(only) || width < 9 || !has_blanks => None,
            Some(Shape::Sixteen) | None if width < 15 => None,
            Some(Shape::Sixteen) | None => Some(only.as_puzzle()),
            Some(shape) => Some(only.placed(Err(Cause::RowCount { found: 1, shape }))),
        };
    }
    if width < 3 || rows.len() < 3 && !rows.iter().all(|row| row.width() == width && is_cells(row))
    {
        return None;
    }

    let Some(shape) = Shape::with_side(width).or(Shape::with_side(rows.len())) else {
        return Some(rows[0].placed(Err(Cause::Size(width))));
    };
    Some(match rows.iter().position(|row| row.width() != shape.side()) {
        Some(index) => {
            let (row, found) = (index % shape.side() + 1, rows[index].width());
            rows[index].placed(Err(Cause::RowLength { row, found, shape }))
        }
        None if rows.len() > shape.side()
            && real(rows).count() < shape.side()
            && rows[0].is_filler()
            && rows[rows.len() - 1].is_filler() =>
        {
            rows[0].placed(Err(Cause::EmptyRowsAtBothEnds))
        }
        None => rows[0].placed(Err(Cause::RowCount { found: rows.len(), shape })),
    })
}
