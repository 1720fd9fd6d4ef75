//! Times Clew on tables of variants, against the times recorded there for Interactive Sudoku Solver (ISS).
//!
//! Each did the same job: read the text, set up, find a solution and look for a second.

use std::hint::black_box;

use clew::{Answer, Puzzle, Verdict};

use crate::host;

/// As for ISS, a time is the best of three, or of one if that takes over a second.
const RUNS: usize = 3;
const LONG_MS: f64 = 1000.0;
const WARM_UP_MS: f64 = 500.0;
/// A puzzle that is slower than this in Clew, and slower than in ISS, is named.
const NOTICEABLE_MS: f64 = 50.0;

pub struct Row {
    name: String,
    pub text: String,
    solutions: String,
    /// `None` if ISS did not finish.
    peer: Option<(f64, u64)>,
}

/// A tab-separated file whose header has `name`, `iss`, `solutions`, `iss_ms` and `iss_guesses`.
pub fn load(path: &str) -> Result<Vec<Row>, String> {
    let table = host::read_file(path).ok_or(format!("cannot read {path}"))?;
    let mut lines = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let header = lines.next().unwrap_or_default();
    let row = |fields: Vec<&str>| {
        let field = |name: &str| {
            let column = header.iter().position(|own| *own == name);
            column.and_then(|column| fields.get(column)).ok_or(format!("{path} lacks {name}"))
        };
        Ok(Row {
            name: field("name")?.to_string(),
            text: field("iss")?.to_string(),
            solutions: field("solutions")?.to_string(),
            peer: field("iss_ms")?.parse().ok().zip(field("iss_guesses")?.parse().ok()),
        })
    };
    lines.map(row).collect()
}

fn time(row: &Row) -> Result<(f64, Answer), String> {
    let mut best = f64::INFINITY;
    let mut runs = 0;
    loop {
        let start = host::milliseconds();
        let puzzle: Puzzle = row.text.parse().map_err(|error| format!("{}: {error}", row.name))?;
        let answer = puzzle.solve();
        best = best.min(host::milliseconds() - start);
        runs += 1;
        let solutions = match answer.verdict() {
            Verdict::None => "0",
            Verdict::Unique => "1",
            Verdict::Multiple => "many",
        };
        if solutions != row.solutions || answer.check_against(&puzzle).is_err() {
            return Err(format!("the answer to {} is wrong", row.name));
        }
        if runs == RUNS || best > LONG_MS {
            return Ok((best, answer));
        }
    }
}

/// ISS was timed warm, and Node optimises a wasm function only once it has run for a while.
fn warm_up(rows: &[Row]) {
    let start = host::milliseconds();
    for row in rows.iter().cycle().take_while(|_| host::milliseconds() - start < WARM_UP_MS) {
        black_box(row.text.parse::<Puzzle>().map(|puzzle| puzzle.solve()).is_ok());
    }
}

/// `scale` is how many times slower this machine is than the one that timed ISS.
pub fn race(set: &str, rows: &[Row], scale: f64) -> Result<(), String> {
    warm_up(rows);
    let mut log_ratios = Vec::new();
    let (mut total_ms, mut peer_total_ms) = (0.0, 0.0);
    let (mut guesses, mut peer_guesses) = (0, 0);
    for row in rows {
        let (ms, answer) = time(row)?;
        let Some((peer_ms, peer_own_guesses)) = row.peer else {
            host::print(&format!(
                "         {}: {ms:.0} ms, {} guesses",
                row.name,
                answer.guesses()
            ));
            continue;
        };
        let peer_ms = peer_ms * scale;
        if ms > NOTICEABLE_MS.max(peer_ms) {
            host::print(&format!("         {}: {ms:.0} ms, ISS {peer_ms:.0} ms", row.name));
        }
        log_ratios.push((peer_ms / ms).ln());
        total_ms += ms;
        peer_total_ms += peer_ms;
        guesses += answer.guesses();
        peer_guesses += peer_own_guesses;
    }
    if !log_ratios.is_empty() {
        let mean = (log_ratios.iter().sum::<f64>() / log_ratios.len() as f64).exp();
        host::print(&format!(
            "{:<7}{set:<20} geometric mean {mean:5.1}×   total {:5.1}× ({total_ms:.0} ms)   \
             guesses {guesses} (ISS {peer_guesses})",
            host::TARGET,
            peer_total_ms / total_ms,
        ));
    }
    Ok(())
}
