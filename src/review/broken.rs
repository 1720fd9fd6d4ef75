//! The log of a built-in search that has been given a bug, so that the same judge can name it.

use crate::trace::recorded::{Ending, Function, Limit, Log, Operation, Returned};
use crate::trace::{Event, Search};

const MOST_RECORDS: usize = 500_000;

/// With it, the number of the search's step that each record comes from.
pub fn log(mut search: Search) -> (Log, Vec<u64>) {
    let mut log = Log::new(*search.grid());
    log.functions.push(Function { name: "solve".into(), line: 0, recursive: true });
    let call = Operation::Call { function: 0 };
    let returns = |value| Operation::Return { value, text: 0 };
    let mut numbers = vec![0];
    log.push(call, 0, 0);
    let is_undone = |search: &Search, cell| search.grid().digit(cell).is_none();
    while let Some(step) = search.next() {
        let operations = match step.event {
            Event::Guess { cell, digit, .. } => {
                vec![Operation::Write { cell, value: digit.value() }, call]
            }
            Event::Undo { cell, .. } if is_undone(&search, cell) => {
                vec![Operation::Write { cell, value: 0 }]
            }
            Event::DeadEnd { .. } => vec![returns(Returned::False)],
            Event::Solved { .. } => vec![returns(Returned::True)],
            _ => continue,
        };
        for operation in operations {
            log.push(operation, 0, 0);
            numbers.push(step.number());
        }
        if numbers.len() >= MOST_RECORDS {
            log.ending = Ending::CutShort(Limit::Steps);
            break;
        }
    }
    log.push(Operation::End, 0, 0);
    numbers.push(search.counts().steps);
    log.answers = Some(Vec::from_iter(search.solution().copied()));
    (log, numbers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::review::{Fault, Review};
    use crate::testing::{TEXTBOOK, VERY_HARD, grid};
    use crate::trace::Bug;

    #[test]
    fn the_judge_names_each_deliberate_bug() {
        for puzzle in [TEXTBOOK, VERY_HARD, "......12.1....3."] {
            let fault =
                |bug| Review::of(&log(Search::broken(&grid(puzzle), bug).unwrap()).0).fault();
            assert_eq!(fault(Bug::NoUndo), Some(Fault::NotUndone), "{puzzle}");
            assert_eq!(fault(Bug::EarlyReturn), Some(Fault::GaveUp), "{puzzle}");
            assert_eq!(fault(Bug::StopsAtEight), Some(Fault::DigitSkipped), "{puzzle}");
            assert!(
                matches!(fault(Bug::WrongBoxCorner), Some(Fault::Clash | Fault::DigitSkipped)),
                "{puzzle}"
            );
        }
    }
}
