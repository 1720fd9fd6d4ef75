//! Measures the picture reader on a folder: `cargo run --release --example measure_pictures FOLDER`.
//!
//! The folder's `labels.tsv` has a heading, and then each picture's path and its `board` in the line form.
//! A third of the pictures, chosen by their paths, are held out: they are read only with `--held-out`.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use clew::picture::{Picture, Scan};
use clew::{Cell, Grid};

#[derive(Default)]
struct Tally {
    pictures: usize,
    right: usize,
    refused: usize,
    /// Those read wrongly, with every wrong cell marked as doubtful.
    flagged: usize,
    cells_right: usize,
    marks: usize,
    milliseconds: Vec<u128>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args().nth(1).ok_or("give a folder that has labels.tsv")?;
    let wants_held_out = env::args().any(|argument| argument == "--held-out");
    let mut tallies = BTreeMap::<String, Tally>::new();
    for row in fs::read_to_string(Path::new(&folder).join("labels.tsv"))?.lines().skip(1) {
        let [path, board, ..] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
        if is_held_out(path) != wants_held_out {
            continue;
        }
        let picture = Picture::decode(&fs::read(Path::new(&folder).join(path))?)?;
        let start = Instant::now();
        let scan = picture.scan();
        let tally = tallies.entry(path.split('/').next().unwrap_or_default().into()).or_default();
        tally.milliseconds.push(start.elapsed().as_millis());
        tally.pictures += 1;
        match scan {
            Ok(scan) => tally.add(path, &scan, &board.parse()?),
            Err(error) => {
                tally.refused += 1;
                println!("{path}: {error}");
            }
        }
    }
    println!(
        "\nfolder        pictures  right  refused  wrong: flagged  silent   cells  marks  median ms"
    );
    for (name, tally) in tallies {
        tally.print(&name);
    }
    Ok(())
}

fn is_held_out(path: &str) -> bool {
    crc32fast::hash(path.as_bytes()).is_multiple_of(3)
}

impl Tally {
    fn add(&mut self, path: &str, scan: &Scan, truth: &Grid) {
        let cells = (0..81).filter_map(|index| Cell::at(index / 9, index % 9));
        let wrong =
            Vec::from_iter(cells.filter(|&cell| scan.board().digit(cell) != truth.digit(cell)));
        self.cells_right += 81 - wrong.len();
        self.marks += scan.doubtful().len();
        if wrong.is_empty() {
            self.right += 1;
            return;
        }
        self.flagged += usize::from(wrong.iter().all(|&cell| scan.doubtful().contains(cell)));
        let describe = |&cell: &Cell| {
            let [read, right] = [scan.board(), *truth]
                .map(|grid| grid.digit(cell).map_or(0, |digit| digit.value()));
            format!(
                "{cell} {right} as {read}{}",
                if scan.doubtful().contains(cell) { "?" } else { "" }
            )
        };
        println!(
            "{path}: {} wrong: {}",
            wrong.len(),
            Vec::from_iter(wrong.iter().take(6).map(describe)).join(", ")
        );
    }

    fn print(mut self, name: &str) {
        self.milliseconds.sort_unstable();
        let Self { pictures, right, refused, flagged, .. } = self;
        let silent = pictures - right - refused - flagged;
        let cells = 100.0 * self.cells_right as f64 / (81 * pictures) as f64;
        let marks = self.marks as f64 / (pictures - refused) as f64;
        let median = self.milliseconds[pictures / 2];
        println!(
            "{name:14}{pictures:8}{right:7}{refused:9}{flagged:16}{silent:8}{cells:7.1}%{marks:7.1}{median:11}"
        );
    }
}
