//! What the end of a run says: whether it has the answer, and if not, how it stopped.

use super::habits::{Habits, has_stuck_cell};
use crate::board::Grid;
use crate::review::{Evidence, Finding};
use crate::solver::solutions;
use crate::trace::recorded::{Ending, Follower, Limit, Log, Operation, Returned};

const LONGEST_CYCLE: usize = 5000;
/// A cycle must have come round this often, and have lasted this many steps.
const FEWEST_ROUNDS: usize = 4;
const FEWEST_CYCLING_STEPS: usize = 20_000;
/// So many of a puzzle's solutions are looked for in the output.
const MOST_SOLUTIONS_SOUGHT: usize = 100;

/// Whether the program keeps, prints or counts a solution. One that prints or counts them all may rightly
/// end on an empty board.
pub fn has_answer(log: &Log, habits: &Habits) -> bool {
    let Some(answers) = &log.answers else { return habits.solved_at.is_some() };
    answers.iter().any(|answer| answer.solves(&log.clues))
        || habits.solved_at.is_some_and(|step| reports_board(log, step))
        || prints_a_solution(log)
}

/// Whether the board is printed or counted before it next changes.
fn reports_board(log: &Log, step: usize) -> bool {
    let is_count = |operation| {
        matches!(operation, Operation::Tally | Operation::Return { value: Returned::Number, .. })
    };
    until_next_write(log, step).any(is_count) || prints_full_board(log, step)
}

pub fn prints_full_board(log: &Log, step: usize) -> bool {
    let figures = until_next_write(log, step).map(|operation| match operation {
        Operation::Print { text } => figures_in(log.text(text)).count(),
        _ => 0,
    });
    // The unsolved puzzle, with zeros for its blanks, has fewer.
    figures.sum::<usize>() >= log.clues.shape().cell_count()
}

fn until_next_write(log: &Log, step: usize) -> impl Iterator<Item = Operation> {
    let operations = log.records[step..].iter().map(|record| record.operation);
    operations.take_while(|operation| !matches!(operation, Operation::Write { .. }))
}

fn figures_in(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|sign| matches!(sign, '1'..='9'))
}

/// This needs no sight of the program's board.
fn prints_a_solution(log: &Log) -> bool {
    let printed = log.records.iter().filter_map(|record| match record.operation {
        Operation::Print { text } => Some(log.text(text)),
        _ => None,
    });
    let figures: String = printed.flat_map(figures_in).collect();
    let as_printed = |grid: &Grid| {
        let numbers: String = grid.filled().map(|(_, digit)| digit.value().to_string()).collect();
        String::from_iter(figures_in(&numbers))
    };
    figures.len() >= log.clues.shape().cell_count()
        && solutions(&log.clues, MOST_SOLUTIONS_SOUGHT)
            .iter()
            .any(|solution| figures.contains(&as_printed(solution)))
}

pub fn exception(log: &Log) -> Option<Finding> {
    let Ending::Exception { name, message } = log.ending.clone() else { return None };
    Some(Finding { step: log.records.len(), evidence: Evidence::Exception { name, message } })
}

/// Whether the search ran to its end. An exception after that, such as from printing a result of None,
/// may be only what a fault in the search has led to.
pub fn is_search_over(log: &Log) -> bool {
    let has_recursed = || (1..=log.records.len()).any(|step| log.is_recursive_call(step));
    match log.ending {
        Ending::Finished => true,
        Ending::Exception { .. } => has_recursed() && at_end(log).recursion == 0,
        Ending::CutShort(_) => false,
    }
}

/// For a run that has had the solution on its board, and has no answer.
pub fn lost(log: &Log, solved_at: usize) -> Option<Finding> {
    let is_write =
        |&step: &usize| matches!(log.records[step - 1].operation, Operation::Write { .. });
    let taken_apart_at = (solved_at + 1..=log.records.len()).find(is_write);
    if !is_search_over(log)
        && let Some(exception) = exception(log)
    {
        return Some(exception);
    }
    if taken_apart_at.is_none() && !is_search_over(log) {
        return endless(log);
    }
    Some(Finding {
        step: taken_apart_at.unwrap_or(solved_at),
        evidence: Evidence::SolutionLost { is_taken_apart: taken_apart_at.is_some() },
    })
}

/// For a run with no solution on its board, and nothing else wrong.
pub fn unsolved(log: &Log, habits: &Habits, is_solvable: bool) -> Option<Finding> {
    match log.ending {
        Ending::Exception { .. } if is_search_over(log) => {
            false_claim(log).or_else(|| exception(log))
        }
        Ending::Exception { .. } => exception(log),
        Ending::CutShort(_) => endless(log).or_else(|| wanders(log, habits)),
        Ending::Finished => false_claim(log).or_else(|| is_solvable.then(|| stopped(log, habits))),
    }
}

/// Where the search says True on a board with empty cells, and writes nothing more.
pub fn false_claim(log: &Log) -> Option<Finding> {
    let is_write = |operation| matches!(operation, Operation::Write { .. });
    let last_write = log.records.iter().rposition(|record| is_write(record.operation));
    let mut returns =
        (last_write.map_or(0, |index| index + 1)..log.records.len()).filter_map(|index| {
            let record = log.records[index];
            let Operation::Return { value, .. } = record.operation else { return None };
            let is_search = log.is_recursive_call(record.within as usize)
                || log.functions.iter().all(|function| !function.recursive);
            is_search.then_some((index + 1, value))
        });
    let (step, _) = returns.clone().find(|&(_, value)| value == Returned::True)?;
    if returns.next_back().is_some_and(|(_, value)| value == Returned::False) {
        return None;
    }
    let empty_cells = at_end(log).written.empty_cells().len();
    (empty_cells > 0).then_some(Finding {
        step,
        evidence: Evidence::Unfinished { empty_cells, is_claimed: true },
    })
}

fn stopped(log: &Log, habits: &Habits) -> Finding {
    let end = at_end(log);
    let last_result = log.records.iter().rev().find_map(|record| match record.operation {
        Operation::Return { value, .. } if value != Returned::Nothing => Some(value),
        _ => None,
    });
    // A trace has no results, so it cannot show whether a dead end was taken for success.
    let quits_at_dead_end = log.answers.is_some()
        && last_result.is_none()
        && !habits.tries_a_second_digit
        && has_stuck_cell(&end.meant);
    let evidence =
        if end.path.is_empty() || last_result == Some(Returned::False) || quits_at_dead_end {
            Evidence::GaveUp { untried: None }
        } else {
            Evidence::Unfinished { empty_cells: end.meant.empty_cells().len(), is_claimed: false }
        };
    Finding { step: log.records.len(), evidence }
}

fn at_end(log: &Log) -> Follower {
    let mut follower = Follower::new(log.clues);
    while !follower.is_finished(log) {
        follower.advance(log);
    }
    follower
}

/// A search that goes on past its dead ends tries every order of the cells, which takes for ever.
fn wanders(log: &Log, habits: &Habits) -> Option<Finding> {
    let (step, cell) = habits.passed_dead_end?;
    let has_had_time = !matches!(log.ending, Ending::CutShort(Limit::Stopped | Limit::Crashed));
    (has_had_time && !habits.stays_with_a_cell)
        .then_some(Finding { step, evidence: Evidence::PassesDeadEnd(cell) })
}

fn endless(log: &Log) -> Option<Finding> {
    if log.ending == Ending::CutShort(Limit::Idle) {
        return Some(Finding { step: log.records.len(), evidence: Evidence::Idle });
    }
    // Texts may have a counter in them. Returns tell a search whose board is not seen from a cycle.
    let steps: Vec<(usize, Operation)> = (1..)
        .zip(&log.records)
        .filter_map(|(step, record)| match record.operation {
            Operation::Write { .. } | Operation::Call { .. } => Some((step, record.operation)),
            Operation::Return { value, .. } => Some((step, Operation::Return { value, text: 0 })),
            _ => None,
        })
        .collect();
    (1..=LONGEST_CYCLE).find_map(|length| {
        let pairs = steps.iter().rev().zip(steps.iter().rev().skip(length));
        let repeated = pairs.take_while(|(later, earlier)| later.1 == earlier.1).count();
        (repeated >= FEWEST_CYCLING_STEPS.max(FEWEST_ROUNDS * length)).then(|| {
            let second_round = steps.len() - repeated;
            let step = steps[second_round].0;
            Finding {
                step,
                evidence: Evidence::Cycle { length: step - steps[second_round - length].0 },
            }
        })
    })
}
