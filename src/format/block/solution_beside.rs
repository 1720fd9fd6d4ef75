//! Solvers often print a 9×9 with its solution beside it.

use crate::board::Shape;
use crate::format::row::Row;

const SIDE: usize = Shape::Nine.side();

/// Moves the solution's rows to the end, where they are read as a grid of their own.
pub fn move_below(rows: &mut Vec<Row>) {
    if rows.iter().filter(|row| has_solution(row)).count() != SIDE {
        return;
    }
    let mut solution = Vec::new();
    for row in rows.iter_mut().filter(|row| has_solution(row)) {
        solution.push(Row::new(row.line, row.symbols.split_off(SIDE), row.style));
    }
    rows.extend(solution);
}

fn has_solution(row: &Row) -> bool {
    row.width() == 2 * SIDE && row.symbols[SIDE..].iter().all(|symbol| !symbol.is_blank())
}
