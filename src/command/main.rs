//! The `clew` command: its arguments, and a file for each subcommand. It is a crate of its own, so it
//! has only what the library gives to anyone.

mod check;
mod choices;
mod chunks;
mod comparison;
mod convert;
mod count;
mod generate;
mod grade;
mod hint;
mod input;
mod output;
mod parallel;
mod picture;
mod printer;
mod review;
mod scan;
mod several;
mod solve;
mod source;
mod steps;
mod unread;
#[path = "../words/command.rs"]
mod words;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::Status;

/// Solves, checks, converts, explains, grades and makes Sudoku puzzles.
#[derive(Parser)]
#[command(name = "clew", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  clew solve puzzles.txt
  clew check mistyped.txt
  clew convert --to csv puzzle.sdk
  clew scan newspaper.jpg
  clew count --limit 1000 puzzle.txt
  clew steps ..3.31.424......
  clew review puzzle.txt --trace writes.txt
  clew hint --all puzzle.txt
  clew generate --grade hard --count 10

Exit status:
  0  success
  1  `solve`, `check`, `hint` or `grade` met a puzzle with no solution, or with several;
     or `review` found a fault
  2  unreadable input, or bad usage";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Count(count::Count),
    Convert(convert::Convert),
    Scan(scan::Scan),
    Steps(steps::Steps),
    Review(review::Review),
    Hint(hint::Hint),
    Grade(grade::Grade),
    Generate(generate::Generate),
}

fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let mut status = Status::Success;
    let ran: io::Result<()> = match command {
        Command::Solve(solve) => solve.run(&mut status),
        Command::Check(check) => check.run(&mut status),
        Command::Convert(convert) => convert.run(&mut status),
        Command::Count(count) => count.run(&mut status),
        Command::Scan(scan) => scan.run(&mut status),
        Command::Steps(steps) => steps.run(&mut status),
        Command::Review(review) => review.run(&mut status),
        Command::Hint(hint) => hint.run(&mut status),
        Command::Grade(grade) => grade.run(&mut status),
        Command::Generate(generate) => generate.run(&mut status),
    };
    match ran {
        // A closed pipe means that the reader has all it wants, as with `| head`.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            output::tell(words::cannot_write(&error));
            Status::Trouble.into()
        }
        _ => status.into(),
    }
}
