//! A file of many puzzles, and the solving of them all.

use std::rc::Rc;

use super::{JobEvent, State};
use crate::board::{Grid, Shape};
use crate::format::{Alphabet, Format, read_line_form};
use crate::job::{Batch, Contents, Reply, Request};
use crate::solver::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub name: String,
    pub contents: Rc<Contents>,
    /// The index of the puzzle that was last put on the board.
    pub picked: Option<usize>,
    pub is_solving: bool,
    pub failure: Option<String>,
    batch_size: usize,
    batches: Vec<Option<Rc<Batch>>>,
    /// Indexed by `Verdict`.
    totals: [usize; 3],
}

impl Collection {
    pub fn new(name: String, contents: Rc<Contents>) -> Self {
        let count = contents.entries.len();
        // A batch should take a fraction of a second, and larger boards are far slower than 9×9.
        let has_large_boards =
            contents.lines(0, count).len() > count * (Shape::Nine.cell_count() + 1);
        let batch_size = if has_large_boards { 25 } else { 1000 };
        let batches = vec![None; count.div_ceil(batch_size)];
        Self {
            name,
            contents,
            picked: None,
            is_solving: false,
            failure: None,
            batch_size,
            batches,
            totals: [0; 3],
        }
    }

    pub fn len(&self) -> usize {
        self.contents.entries.len()
    }

    pub fn total(&self, verdict: Verdict) -> usize {
        self.totals[verdict as usize]
    }

    pub fn solved(&self) -> usize {
        self.totals.iter().sum()
    }

    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        self.batches
            .get(index / self.batch_size)?
            .as_ref()?
            .verdicts
            .get(index % self.batch_size)
            .copied()
    }

    /// What worker number `lane` should do next. Of `lanes` workers, each takes every so-manyth batch.
    pub fn request(&self, lane: usize, lanes: usize) -> Option<Request> {
        let mut own = (lane..self.batches.len()).step_by(lanes).filter(|_| self.is_solving);
        let first = own.find(|&batch| self.batches[batch].is_none())? * self.batch_size;
        Some(Request::SolveAll { first, lines: self.contents.lines(first, self.batch_size).into() })
    }

    pub fn record(&mut self, batch: Rc<Batch>) {
        if let Some(slot @ None) = self.batches.get_mut(batch.first / self.batch_size) {
            batch.verdicts.iter().for_each(|&verdict| self.totals[verdict as usize] += 1);
            *slot = Some(batch);
        }
        self.is_solving &= self.solved() < self.len();
    }

    /// A table of the puzzles solved so far, each in the alphabet that it came in.
    pub fn results(&self) -> String {
        // No field can hold a comma or a quote.
        let mut table = String::from("line,puzzle,verdict,solution\n");
        for batch in self.batches.iter().flatten() {
            let lines = self
                .contents
                .lines(batch.first, self.batch_size)
                .lines()
                .zip(batch.solutions.lines());
            for ((entry, verdict), (puzzle, solution)) in
                self.contents.entries[batch.first..].iter().zip(&batch.verdicts).zip(lines)
            {
                let written =
                    |line: &str| respelled(line, entry.alphabet).unwrap_or_else(|| line.into());
                table += &format!(
                    "{},{},{},{}\n",
                    entry.line,
                    written(puzzle),
                    verdict,
                    written(solution)
                );
            }
        }
        table
    }
}

impl State {
    pub(super) fn batch_job(&mut self, event: JobEvent) {
        match (event, self.collection.as_mut().filter(|collection| collection.is_solving)) {
            (JobEvent::Reply(Reply::SolvedAll(batch)), Some(collection)) => {
                collection.record(batch)
            }
            (JobEvent::Failed(why), Some(collection)) => {
                (collection.is_solving, collection.failure) = (false, Some(why))
            }
            _ => {}
        }
    }

    pub(super) fn pick(&mut self, index: usize) {
        if let Some(sheet) =
            self.collection.as_ref().and_then(|collection| collection.contents.sheet(index))
        {
            self.replace(sheet);
            self.collection.iter_mut().for_each(|collection| collection.picked = Some(index));
        }
    }
}

fn respelled(line: &str, alphabet: Alphabet) -> Option<String> {
    let grid: Grid = (alphabet != Alphabet::Standard).then(|| read_line_form(line).ok())??;
    Some(Format::Line.write_with(&grid, &grid, alphabet))
}
