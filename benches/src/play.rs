//! Times hints and new puzzles, and counts the paths that need a fallback.

use std::hint::black_box;

use clew::generate::Recipe;
use clew::logic::{Technique, UniquePuzzle};

use crate::host;

/// The value that this share of the times is within.
pub fn percentile(times: &mut [f64], share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times[((times.len() as f64 * share).ceil() as usize).max(1) - 1]
}

pub fn hints(puzzles: &[String]) -> String {
    let mut times = Vec::new();
    let mut contradictions = 0;
    let mut reveals = 0;
    for puzzle in puzzles.iter().filter_map(|line| UniquePuzzle::new(line.parse().ok()?).ok()) {
        let mut used = Vec::new();
        let mut start = host::milliseconds();
        for hint in puzzle.hints() {
            // The page's worker also proves the puzzle afresh for each hint, and puts it into words.
            black_box((UniquePuzzle::new(*puzzle.clues()).is_ok(), hint.to_string()));
            used.push(hint.technique());
            let now = host::milliseconds();
            times.push(now - start);
            start = now;
        }
        contradictions += usize::from(used.contains(&Technique::Contradiction));
        reveals += usize::from(used.contains(&Technique::Reveal));
    }
    if times.is_empty() {
        return "no puzzle has a hint".into();
    }
    let [median, slow, worst] = [0.5, 0.99, 1.0].map(|share| percentile(&mut times, share));
    format!(
        "{} hints   median {median:.2} ms   99th percentile {slow:.1} ms   worst {worst:.1} ms   \
         of {} paths, {contradictions} have a contradiction and {reveals} a reveal",
        times.len(),
        puzzles.len(),
    )
}

pub fn generation(recipe: Recipe) -> String {
    let mut times = Vec::new();
    let mut failures = 0;
    let puzzles = if recipe.shape().side() == 9 { 200 } else { 40 };
    for seed in 0..puzzles {
        let start = host::milliseconds();
        failures += usize::from(recipe.generate(seed).is_none());
        times.push(host::milliseconds() - start);
    }
    let [median, slow] = [0.5, 0.95].map(|share| percentile(&mut times, share));
    let shape = recipe.shape();
    let grade = recipe.grade().name();
    format!(
        "{shape} {grade:<7} median {median:.1} ms   95th percentile {slow:.1} ms   gave up {failures} times"
    )
}
