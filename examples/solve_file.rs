//! Solves every puzzle on standard input, and suggests a fix for any that has no solution.
//!
//! `cargo run --release --example solve_file < puzzles.txt`

use clew::diagnose::diagnose;
use clew::format;

fn main() {
    for found in format::read_from(std::io::stdin()) {
        let found = match found {
            Ok(found) => found,
            Err(error) => {
                eprintln!("{error}");
                continue;
            }
        };
        let answer = clew::solve(found.grid());
        print!("line {}: {}", found.line(), answer.verdict());
        if let Some(solution) = answer.solution() {
            print!(" {solution}");
        } else if let Some(diagnosis) = diagnose(found.grid())
            && let Some(fix) = diagnosis.fixes().first()
        {
            print!(", but perhaps {fix}");
        }
        println!();
    }
}
