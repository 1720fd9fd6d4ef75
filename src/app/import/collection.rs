//! A file of many puzzles, and the solving of them all.

use std::ops::Range;
use std::rc::Rc;

use serde::Serialize;

use super::paper_in;
use crate::app::Paper;
use crate::board::Shape;
use crate::format::{Alphabet, Format, read_line_form};
use crate::job::{BatchJob, BatchResults, Contents, JobEvent, Reply, Request};
use crate::solver::Verdict;
use crate::words::page::collection as words;
use crate::words::page::worker::WorkerFault;

/// A batch should take a fraction of a second, and larger boards and variants are far slower than
/// a classic 9×9. Both have longer lines.
const BATCH_SIZE: usize = 1000;
const BATCH_SIZE_FOR_LARGE_BOARDS: usize = 25;

#[derive(Clone, Debug, PartialEq)]
pub struct Collection {
    /// `None` if it was pasted.
    pub file_name: Option<String>,
    pub contents: Rc<Contents>,
    /// The index of the puzzle that was last put on the board.
    pub picked: Option<usize>,
    /// Whether to list only the puzzles that are known to have no solution, or several.
    pub only_faulty: bool,
    /// What each worker of Solve all is doing. One that has run out of batches keeps its place.
    pub workers: Vec<Option<Request<BatchJob>>>,
    pub failure: Option<WorkerFault>,
    batch_size: usize,
    batches: Vec<Option<Rc<BatchResults>>>,
    totals: Totals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Totals {
    none: usize,
    unique: usize,
    multiple: usize,
    partly_read: usize,
}

/// A row of the results file.
#[derive(Serialize)]
struct ResultRow {
    line: u32,
    puzzle: String,
    verdict: String,
    solution: String,
    /// Only a collection with a partly read puzzle has this column.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
}

impl Collection {
    pub fn new(file_name: Option<String>, contents: Rc<Contents>) -> Self {
        let count = contents.puzzles.len();
        let has_large_boards =
            contents.lines(0, count).len() > count * (Shape::Nine.cell_count() + 1);
        let batch_size = if has_large_boards { BATCH_SIZE_FOR_LARGE_BOARDS } else { BATCH_SIZE };
        Self {
            file_name,
            contents,
            picked: None,
            only_faulty: false,
            workers: Vec::new(),
            failure: None,
            batch_size,
            batches: vec![None; count.div_ceil(batch_size)],
            totals: Totals::default(),
        }
    }

    pub fn len(&self) -> usize {
        self.contents.puzzles.len()
    }

    pub fn picked_paper(&self) -> Option<Paper> {
        paper_in(&self.contents, self.picked?)
    }

    pub fn is_solving(&self) -> bool {
        !self.workers.is_empty()
    }

    pub fn total(&self, verdict: Verdict) -> usize {
        match verdict {
            Verdict::None => self.totals.none,
            Verdict::Unique => self.totals.unique,
            Verdict::Multiple => self.totals.multiple,
        }
    }

    pub fn solved(&self) -> usize {
        self.totals.none + self.totals.unique + self.totals.multiple
    }

    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        let batch = self.batches.get(index / self.batch_size)?.as_ref()?;
        batch.verdicts.get(index % self.batch_size).copied()
    }

    /// What must be shown with a puzzle's verdict, if it was only partly read.
    pub fn warning(&self, index: usize) -> Option<&str> {
        let batch = self.batches.get(index / self.batch_size)?.as_ref()?;
        let (_, warning) =
            batch.warnings.iter().find(|(place, _)| *place == index % self.batch_size)?;
        Some(warning)
    }

    pub fn partly_read(&self) -> usize {
        self.totals.partly_read
    }

    pub fn faulty(&self) -> usize {
        self.totals.none + self.totals.multiple
    }

    /// Those of the indexes that the list shows.
    pub fn listed(&self, indexes: Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        indexes.filter(|&index| {
            !self.only_faulty
                || self.verdict(index).is_some_and(|verdict| verdict != Verdict::Unique)
        })
    }

    pub(super) fn toggle_only_faulty(&mut self) {
        self.only_faulty = !self.only_faulty;
    }

    pub(super) fn start_solving(&mut self, workers: usize) {
        self.failure = None;
        self.workers.resize(workers, None);
        self.hand_out_batches();
    }

    pub(super) fn stop_solving(&mut self) {
        self.workers.clear();
    }

    pub(super) fn take_reply(&mut self, reply: Reply<BatchJob>) {
        let is_answered = |worker: &&mut Option<Request<BatchJob>>| {
            worker.as_ref().is_some_and(|request| request.ticket() == reply.ticket)
        };
        let Some(worker) = self.workers.iter_mut().find(is_answered) else { return };
        match reply.event {
            JobEvent::Done(batch) => {
                *worker = None;
                self.record(batch);
                self.hand_out_batches();
            }
            JobEvent::Failed(fault) => {
                self.failure = Some(fault);
                self.stop_solving();
            }
            JobEvent::Slow | JobEvent::Progress(()) => {}
        }
    }

    fn record(&mut self, batch: Rc<BatchResults>) {
        for verdict in &batch.verdicts {
            match verdict {
                Verdict::None => self.totals.none += 1,
                Verdict::Unique => self.totals.unique += 1,
                Verdict::Multiple => self.totals.multiple += 1,
            }
        }
        self.totals.partly_read += batch.warnings.len();
        let index = batch.index;
        self.batches[index] = Some(batch);
    }

    /// Gives each idle worker the first batch that is neither solved nor under way.
    fn hand_out_batches(&mut self) {
        let under_way: Vec<usize> =
            self.workers.iter().flatten().map(|request| request.job().index).collect();
        let open = (0..self.batches.len())
            .filter(|&index| self.batches[index].is_none() && !under_way.contains(&index));
        for (worker, index) in self.workers.iter_mut().filter(|worker| worker.is_none()).zip(open) {
            let first = index * self.batch_size;
            let lines = self.contents.lines(first, self.batch_size).into();
            let unread = self.contents.unread(first, self.batch_size);
            *worker = Some(Request::new(BatchJob { index, lines, unread }));
        }
        if self.workers.iter().all(Option::is_none) {
            self.stop_solving();
        }
    }

    /// A row for each puzzle solved so far, and for each line that could not be read, in the text's order.
    pub fn results(&self) -> impl Iterator<Item = impl Serialize> {
        let mut solved = self.solved_rows().peekable();
        let mut refused = self.contents.refused_lines.iter().copied().peekable();
        std::iter::from_fn(move || {
            let next_solved = solved.peek().map_or(u32::MAX, |row| row.line);
            refused
                .next_if(|&line| line < next_solved)
                .map(|line| ResultRow::unreadable(line, self.contents.has_unread()))
                .or_else(|| solved.next())
        })
    }

    fn warning_in_full(&self, index: usize) -> String {
        let Some(warning) = self.warning(index) else { return String::new() };
        let unread = self.contents.unread(index, 1).pop().unwrap_or_default().1;
        words::with_rule_text(warning, &unread.rule_text)
    }

    fn solved_rows(&self) -> impl Iterator<Item = ResultRow> {
        self.batches.iter().flatten().flat_map(move |batch| {
            let first = batch.index * self.batch_size;
            let puzzles = self.contents.lines(first, self.batch_size).lines();
            let lines = puzzles.zip(batch.solutions.lines()).enumerate();
            lines.map(move |(index, (puzzle, solution))| {
                let listed = self.contents.puzzles[first + index];
                ResultRow {
                    line: listed.line,
                    puzzle: as_text(in_alphabet(puzzle, listed.alphabet)),
                    verdict: batch.verdicts[index].to_string(),
                    solution: as_text(in_alphabet(solution, listed.alphabet)),
                    warning: self
                        .contents
                        .has_unread()
                        .then(|| self.warning_in_full(first + index)),
                }
            })
        })
    }
}

impl ResultRow {
    fn unreadable(line: u32, has_warnings: bool) -> Self {
        Self {
            line,
            puzzle: String::new(),
            verdict: "unreadable".into(),
            solution: String::new(),
            warning: has_warnings.then(String::new),
        }
    }
}

/// A spreadsheet rounds a long number to 15 figures, but leaves the text in a formula alone.
fn as_text(field: String) -> String {
    if field.parse::<f64>().is_ok() { format!("=\"{field}\"") } else { field }
}

/// `line` is in the text form, or is empty.
fn in_alphabet(line: &str, alphabet: Alphabet) -> String {
    if alphabet != Alphabet::Standard
        && let Ok(grid) = read_line_form(line)
    {
        return Format::Line.write_with(&grid, &grid, alphabet);
    }
    line.into()
}
