//! Times Clew and the `sudoku` crate on the same 9×9 puzzles, and fails if their answers differ.
//!
//! Each does the same job: read the line, find a solution, write it out, and look for a second.

mod generate;
mod host;
mod killer_typos;
mod play;
mod typos;
mod variants;

use std::fmt::Write;
use std::path::Path;
use std::slice;

use clew::generate::{Recipe, Variant, grades};
use clew::logic::Technique;
use clew::{Answer, Grid, Shape, Verdict};

/// The contenders take turns on this many puzzles at a time, so that all meet the same machine.
const BATCH: usize = 500;
const ROUNDS: usize = 5;

/// Appends a line to the output for each puzzle: the solution, and then its verdict as a count up to 2.
type Contender = fn(&[String], &mut String);

fn clew_together(lines: &[String], output: &mut String) {
    let mut grids: Vec<Grid> = Vec::with_capacity(lines.len());
    for line in lines {
        if let Ok(grid) = &line.parse() {
            grids.push(*grid);
        }
    }
    for answer in &clew::solve_many(&grids) {
        write(answer, output);
    }
}

fn clew_one_by_one(lines: &[String], output: &mut String) {
    for line in lines {
        if let Ok(grid) = &line.parse() {
            write(&clew::solve(grid), output);
        }
    }
}

fn write(answer: &Answer, output: &mut String) {
    if let Some(solution) = answer.solution() {
        write!(output, "{solution}").expect("writing to memory does not fail");
        output.push(if answer.verdict() == Verdict::Unique { '1' } else { '2' });
    }
    output.push('\n');
}

fn peer(lines: &[String], output: &mut String) {
    for line in lines {
        if let Ok(sudoku) = sudoku::Sudoku::from_str_line(line) {
            let mut solutions = [[0; 81]; 2];
            let count = sudoku.solutions_up_to_buffer(&mut solutions, 2);
            if count > 0 {
                output.push_str(
                    str::from_utf8(&solutions[0].map(|digit| b'0' + digit)).unwrap_or(""),
                );
                output.push(if count == 1 { '1' } else { '2' });
            }
        }
        output.push('\n');
    }
}

/// Microseconds a puzzle for Clew together, Clew one by one, and the peer: the sum of each batch's best round.
fn race(puzzles: &[String]) -> Result<[f64; 3], String> {
    let contenders: [Contender; 3] = [clew_together, clew_one_by_one, peer];
    let mut best = vec![[f64::INFINITY; 3]; puzzles.len().div_ceil(BATCH)];
    let mut outputs = [const { String::new() }; 3];
    for _ in 0..ROUNDS {
        for (batch, best) in puzzles.chunks(BATCH).zip(&mut best) {
            for (side, contender) in contenders.into_iter().enumerate() {
                outputs[side].clear();
                let start = host::milliseconds();
                contender(batch, &mut outputs[side]);
                best[side] = best[side].min(host::milliseconds() - start);
            }
            compare(batch, &outputs)?;
        }
    }
    let total = |side: usize| best.iter().map(|times| times[side]).sum::<f64>();
    Ok([0, 1, 2].map(|side| total(side) * 1000.0 / puzzles.len() as f64))
}

fn compare(batch: &[String], [ours, one_by_one, theirs]: &[String; 3]) -> Result<(), String> {
    if ours != one_by_one {
        return Err("`solve_many` and `solve` give different answers".into());
    }
    for ((puzzle, ours), theirs) in batch.iter().zip(ours.lines()).zip(theirs.lines()) {
        let both_found_several = ours.ends_with('2') && theirs.ends_with('2');
        if ours != theirs && !both_found_several {
            return Err(format!("the answers differ on {puzzle}:\n{ours}\n{theirs}"));
        }
    }
    Ok(())
}

/// The peer has no other size than 9×9, so these are times alone.
fn time_large(side: usize) {
    let time = |line: &String| {
        let start = host::milliseconds();
        clew_one_by_one(slice::from_ref(line), &mut String::new());
        host::milliseconds() - start
    };
    let mut times: Vec<f64> = generate::minimal_puzzles(side, 200).iter().map(time).collect();
    let [median, slow, worst] = [0.5, 0.99, 1.0].map(|share| play::percentile(&mut times, share));
    host::print(&format!(
        "{:<7}{side}×{side}   median {median:.2} ms   99th percentile {slow:.1} ms   worst {worst:.1} ms",
        host::TARGET
    ));
}

fn load(path: &str) -> Result<(String, Vec<String>), String> {
    let text = host::read_file(path).ok_or(format!("cannot read {path}"))?;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let puzzles: Vec<String> = lines.filter_map(|line| Some(line.get(..81)?.into())).collect();
    if puzzles.is_empty() {
        return Err(format!("{path} has no line that starts with a 9×9 puzzle"));
    }
    for line in &puzzles {
        line.parse::<Grid>().map_err(|refusal| format!("{path}: {refusal}"))?;
    }
    Ok((set_name(path), puzzles))
}

fn set_name(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into()
}

fn run_variants(paths: &[String], flags: &[String]) -> Result<(), String> {
    let scale = flags.iter().find_map(|flag| flag.strip_prefix("--scale="));
    let scale = scale.map_or(Ok(1.0), str::parse).map_err(|_| "--scale needs a number")?;
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    if has("--generate") {
        for variant in Variant::all() {
            for grade in variant.grades(Shape::Nine) {
                let times =
                    play::generation(Recipe::new(Shape::Nine).with_grade(grade), Some(variant));
                host::print(&format!("{:<7}{times}", host::TARGET));
            }
        }
        return Ok(());
    }
    if paths.is_empty() {
        return Err("--variants needs a table of puzzles; docs/solver.md describes it".into());
    }
    for path in paths {
        let (set, rows) = (set_name(path), variants::load(path)?);
        if has("--typos") {
            host::print(&format!("{:<7}{set:<20} {}", host::TARGET, killer_typos::measure(&rows)?));
        } else if has("--hints") {
            let texts = Vec::from_iter(rows.into_iter().map(|row| row.text));
            host::print(&format!("{:<7}{set:<20} {}", host::TARGET, play::hints(&texts)?));
        } else {
            variants::race(&set, &rows, scale)?;
        }
    }
    Ok(())
}

fn run() -> Result<(), String> {
    let (flags, paths): (Vec<_>, Vec<_>) =
        host::arguments().into_iter().partition(|word| word.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    if has("--variants") {
        return run_variants(&paths, &flags);
    }
    if has("--lessons") {
        for technique in Technique::all().filter(|&own| own != Technique::Reveal) {
            host::print(&format!("{:<7}{}", host::TARGET, play::lesson_positions(technique)));
        }
        return Ok(());
    }
    if has("--large") {
        time_large(12);
        time_large(16);
        return Ok(());
    }
    if has("--generate") {
        for shape in [Shape::Six, Shape::Nine, Shape::Twelve, Shape::Sixteen] {
            for grade in grades(shape) {
                let times = play::generation(Recipe::new(shape).with_grade(grade), None);
                host::print(&format!("{:<7}{times}", host::TARGET));
            }
        }
        return Ok(());
    }
    let mut sets = paths.iter().map(|path| load(path)).collect::<Result<Vec<_>, _>>()?;
    if sets.is_empty() {
        sets.push(("generated".into(), generate::minimal_puzzles(9, 5000)));
    }

    let target = host::TARGET;
    for (set, puzzles) in sets {
        if has("--typos") {
            host::print(&format!("{target:<7}{set:<28} {}", typos::measure(&puzzles)?));
            continue;
        }
        if has("--hints") {
            host::print(&format!("{target:<7}{set:<28} {}", play::hints(&puzzles)?));
            continue;
        }
        let [clew_us, one_by_one_us, peer_us] = race(&puzzles)?;
        host::print(&if !has("--json") {
            let ratio = peer_us / clew_us;
            format!(
                "{target:<7}{set:<28} clew {clew_us:7.2} µs   sudoku {peer_us:7.2} µs   {ratio:5.2}×   one by one {one_by_one_us:7.2} µs {:5.2}×",
                peer_us / one_by_one_us
            )
        } else {
            serde_json::json!({ "set": set, "target": target, "clew_us": clew_us, "one_by_one_us": one_by_one_us, "peer_us": peer_us }).to_string()
        });
    }
    Ok(())
}

fn main() {
    if let Err(message) = run() {
        host::fail(&message);
    }
}
