//! Prints a small search as an outline, then compares the strategies on the same puzzle.
//!
//! `cargo run --release --example follow_search`

use clew::Grid;
use clew::trace::{Search, StepKind, Strategy};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Grid::from_rows(&[[0, 0, 0, 0], [0, 0, 1, 2], [0, 1, 0, 0], [0, 0, 3, 0]])?;

    for step in Search::new(&puzzle, Strategy::Plain)? {
        if step.kind() != StepKind::Reject {
            println!("{}{step}", "  ".repeat(step.depth()));
        }
    }
    for strategy in Strategy::all() {
        let mut search = Search::new(&puzzle, strategy)?;
        search.skip_to(u64::MAX);
        println!("{strategy}: {}", search.counts());
    }
    Ok(())
}
