//! Steps written down: as lines of text, as JSON, or as a table.

use std::fmt;

use serde::Serialize;

use super::narrate;
use crate::board::Digit;
use crate::trace::Stepper;

/// One step. The field names are those of `clew steps --json`, and the columns of a download.
#[derive(Serialize)]
pub struct Entry {
    step: u64,
    kind: &'static str,
    row: Option<usize>,
    column: Option<usize>,
    digit: Option<u8>,
    depth: usize,
    text: String,
}

impl Entry {
    pub fn of(search: &Stepper) -> Self {
        let step = search.step();
        Self {
            step: search.number(),
            kind: step.name(),
            row: step.cell().map(|cell| cell.row() + 1),
            column: step.cell().map(|cell| cell.column() + 1),
            digit: step.digit().map(Digit::value),
            depth: search.path().len(),
            text: narrate(search).to_string(),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>5}  {}", self.step, self.text)
    }
}

pub struct Transcript(Vec<Entry>);

impl Transcript {
    /// The steps after the search's latest, up to number `last` or to the end.
    pub fn after(mut search: Stepper, last: u64) -> Self {
        let next =
            || (search.number() < last && search.next_step().is_some()).then(|| Entry::of(&search));
        Self(std::iter::from_fn(next).collect())
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|entry| format!("{entry}\n")).collect()
    }

    /// The `csv` crate would add 15 kB to the page, and only the sentence needs quoting.
    pub fn csv(&self) -> String {
        let row = |Entry { step, kind, row, column, digit, depth, text }: &Entry| {
            let [row, column, digit] = [*row, *column, digit.map(usize::from)]
                .map(|number| number.map_or(String::new(), |number| number.to_string()));
            format!(
                "{step},{kind},{row},{column},{digit},{depth},\"{}\"\n",
                text.replace('"', "\"\"")
            )
        };
        self.0.iter().fold("step,kind,row,column,digit,depth,text\n".into(), |table, entry| {
            table + &row(entry)
        })
    }
}
