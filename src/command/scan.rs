//! `clew scan`.

use std::io;
use std::path::PathBuf;

use clew::Grid;
use clew::picture::Scan as Found;
use serde::Serialize;

use crate::output::{CellRecord, Output, Status};
use crate::source::Source;
use crate::{picture, words};

/// Read a 9×9 puzzle from a photo or a screenshot
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Scan {
    /// JPEG, PNG, WebP, GIF or BMP files. With `-`, standard input
    #[arg(value_name = "PICTURE", required = true)]
    pictures: Vec<PathBuf>,
    /// Print an object for each picture, with `file`, `puzzle`, `board`, `doubtful` and `mended`
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  clew scan newspaper.jpg
  clew scan --json photos/*.jpg

It prints the printed clues as a line. Handwritten and coloured digits are in the JSON's `board`.
Every other subcommand takes a picture as INPUT too.";

#[derive(Serialize)]
struct Record {
    file: String,
    puzzle: Grid,
    board: Grid,
    doubtful: Vec<CellRecord>,
    mended: Vec<CellRecord>,
}

impl Scan {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        let mut output = Output::default();
        for path in &self.pictures {
            let source =
                if path == "-" { Source::StandardInput } else { Source::File(path.clone()) };
            match source.open_bytes().and_then(picture::scan) {
                Ok(found) if self.json => output.json(&record(path.display().to_string(), &found)),
                Ok(found) => {
                    for remark in words::about_scan(&found) {
                        output.message(Status::Success, source.about(remark));
                    }
                    output.line(found.puzzle());
                }
                Err(error) => output.message(Status::Trouble, source.about(error)),
            }
            *status = output.status;
            output.print()?;
        }
        Ok(())
    }
}

fn record(file: String, found: &Found) -> Record {
    Record {
        file,
        puzzle: found.puzzle(),
        board: found.board(),
        doubtful: CellRecord::all(found.doubtful()),
        mended: CellRecord::all(found.mended()),
    }
}
