//! What a program did, in order.

// A trace has only writes and output. The rest comes from Python, which only the page runs.
#![cfg_attr(not(feature = "worker"), expect(dead_code))]

use crate::board::{Cell, Digit, Grid, HouseKind};

const RECORDS_TO_TELL_A_HABIT: usize = 12;

/// Each record is one step, and the first is step 1. The last is always [`Operation::End`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Log {
    pub clues: Grid,
    pub records: Vec<Record>,
    pub functions: Vec<Function>,
    /// What records refer to by index. The first is empty.
    pub texts: Vec<String>,
    pub ending: Ending,
    /// The full grids that the program was left with. A trace cannot tell.
    pub answers: Option<Vec<Grid>>,
    /// Whether some write clashes with a clue in its row or column.
    has_blind_write: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Record {
    pub operation: Operation,
    /// Of the program or the trace, from 1. It is 0 if there is none.
    pub line: u32,
    /// A text such as `row=0`, with tabs between the variables. A call has its arguments here.
    pub variables: u32,
    /// The step that made the call which this happens in, or 0.
    pub within: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Operation {
    /// 0 is a blank. The value need not be a digit of the board.
    Write {
        cell: Cell,
        value: u8,
    },
    Call {
        function: u16,
    },
    Return {
        value: Returned,
        text: u32,
    },
    Print {
        text: u32,
    },
    /// The program counts or yields a full board.
    Tally,
    End,
}

/// In the order of the tracer's numbers for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::FromRepr)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Returned {
    Nothing,
    False,
    True,
    Number,
    /// Another value that counts as true, such as a board.
    Something,
    /// Another that counts as false.
    Empty,
    Raised,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Function {
    pub name: String,
    pub line: u32,
    pub recursive: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Ending {
    Finished,
    Exception { name: String, message: String },
    CutShort(Limit),
}

/// Why a log ends before its program did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Limit {
    Steps,
    TraceLength,
    Time,
    /// The time ran out, long after the last write.
    Idle,
    Memory,
    Stopped,
    Crashed,
}

impl Returned {
    pub fn is_success(self) -> bool {
        matches!(self, Self::True | Self::Something)
    }
}

impl Log {
    pub fn new(clues: Grid) -> Self {
        Self {
            clues,
            records: Vec::new(),
            functions: Vec::new(),
            texts: vec![String::new()],
            ending: Ending::Finished,
            answers: None,
            has_blind_write: false,
        }
    }

    pub fn push(&mut self, operation: Operation, line: u32, variables: u32) {
        let within = self.running_after(self.records.len());
        self.records.push(Record { operation, line, variables, within });
        if let Operation::Write { cell, value } = operation
            && let Some(digit) = Digit::new(value)
            && let Some(clash) = self.clues.clash_at(cell, digit)
        {
            self.has_blind_write |= clash.house.kind() != HouseKind::Box;
        }
    }

    /// One that writes first and tests after would soon have written a digit that its row or column has.
    pub fn tests_before_writing(&self) -> bool {
        !self.has_blind_write && self.records.len() >= RECORDS_TO_TELL_A_HABIT
    }

    pub fn record(&self, step: usize) -> Option<&Record> {
        self.records.get(step.checked_sub(1)?)
    }

    /// The step that made the call which is running after this step, or 0.
    pub fn running_after(&self, step: usize) -> u32 {
        match self.record(step) {
            None => 0,
            Some(Record { operation: Operation::Call { .. }, .. }) => step as u32,
            Some(&Record { operation: Operation::Return { .. }, within, .. }) => {
                self.record(within as usize).map_or(0, |call| call.within)
            }
            Some(record) => record.within,
        }
    }

    /// The function that a step calls.
    pub fn function_called_at(&self, step: usize) -> Option<&Function> {
        match self.record(step)?.operation {
            Operation::Call { function } => self.functions.get(usize::from(function)),
            _ => None,
        }
    }

    pub fn is_recursive_call(&self, step: usize) -> bool {
        self.function_called_at(step).is_some_and(|function| function.recursive)
    }

    pub fn text(&self, index: u32) -> &str {
        self.texts.get(index as usize).map_or("", String::as_str)
    }

    /// The writes that come after a step, each as its cell and value.
    pub fn writes_after(&self, step: usize) -> impl Iterator<Item = (Cell, u8)> {
        self.records[step..].iter().filter_map(|record| match record.operation {
            Operation::Write { cell, value } => Some((cell, value)),
            _ => None,
        })
    }
}
