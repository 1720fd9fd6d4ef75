//! A log's calls: which are in progress at a step, and where each ends.

use std::iter;

use super::{Function, Log, Operation, Record};

/// A call in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCall<'a> {
    pub function: &'a Function,
    /// The step that made it.
    pub step: usize,
    pub line: u32,
    pub variables: &'a str,
}

impl Log {
    /// Innermost first. A call that returns at this step is still among them.
    pub fn calls_at(&self, step: usize) -> impl Iterator<Item = OpenCall<'_>> {
        let innermost = self.record(step).and_then(|record| match record.operation {
            Operation::Call { .. } => {
                self.open_call(step, self.function_called_at(step)?.line, step)
            }
            _ => self.open_call(record.within as usize, record.line, step),
        });
        iter::successors(innermost, |callee| {
            let call = self.record(callee.step)?;
            self.open_call(call.within as usize, call.line, callee.step - 1)
        })
    }

    fn open_call(&self, step: usize, line: u32, latest: usize) -> Option<OpenCall<'_>> {
        // Back from the latest step, and over the calls that it has made, to a record of its own variables.
        let mut at = latest;
        while at > step {
            let &Record { operation, within, variables, .. } = self.record(at)?;
            match (within as usize, operation) {
                (within, _) if within != step => at = within.clamp(step + 1, at) - 1,
                (_, Operation::Call { .. }) => at -= 1,
                _ if variables == 0 => at -= 1,
                _ => break,
            }
        }
        let variables = self.text(self.record(at)?.variables);
        Some(OpenCall { function: self.function_called_at(step)?, step, line, variables })
    }

    /// The step at which the call made at this step returns, or else the last.
    pub fn end_of_call(&self, step: usize) -> usize {
        let is_its_return = |record: &Record| {
            record.within as usize == step && matches!(record.operation, Operation::Return { .. })
        };
        let distance = self.records.iter().skip(step).position(is_its_return);
        distance.map_or(self.records.len(), |distance| step + distance + 1)
    }
}
