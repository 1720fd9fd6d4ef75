//! Times hints and new puzzles, and counts the paths that need a fallback.

use std::hint::black_box;

use clew::Candidate;
use clew::Shape;
use clew::generate::{Recipe, Variant};
use clew::logic::{Technique, UniqueVariant};

use crate::host;

/// The value that this share of the times is within.
pub fn percentile(times: &mut [f64], share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times[((times.len() as f64 * share).ceil() as usize).max(1) - 1]
}

/// Fails on a hint that the solution contradicts.
pub fn hints(puzzles: &[String]) -> Result<String, String> {
    let mut times = Vec::new();
    let (mut paths, mut contradictions, mut reveals) = (0, 0, 0);
    for puzzle in puzzles.iter().filter_map(|text| UniqueVariant::new(text.parse().ok()?).ok()) {
        let is_true = |own: &Candidate| puzzle.solution().digit(own.cell) == Some(own.digit);
        let mut used = Vec::new();
        // The page's worker sets the rules up afresh for each hint, and puts the hint into words.
        let before = host::milliseconds();
        let hints = puzzle.hints();
        let mut start = host::milliseconds();
        let set_up = start - before;
        for hint in hints {
            black_box(hint.to_string());
            if !hint.placement().iter().all(is_true) || hint.removals().iter().any(is_true) {
                return Err(format!("a hint for {} is false: {hint}", puzzle.puzzle()));
            }
            used.push(hint.technique());
            let now = host::milliseconds();
            times.push(set_up + now - start);
            start = now;
        }
        paths += 1;
        contradictions += usize::from(used.contains(&Technique::Contradiction));
        reveals += usize::from(used.contains(&Technique::Reveal));
    }
    if times.is_empty() {
        return Ok("no puzzle has a hint".into());
    }
    let [median, slow, worst] = [0.5, 0.99, 1.0].map(|share| percentile(&mut times, share));
    Ok(format!(
        "{} hints   median {median:.2} ms   99th percentile {slow:.1} ms   worst {worst:.1} ms   \
         of {paths} paths, {contradictions} have a contradiction and {reveals} a reveal",
        times.len(),
    ))
}

pub fn generation(recipe: Recipe, variant: Option<Variant>) -> String {
    let puzzles = if recipe.shape().side() == 9 && variant.is_none() { 200 } else { 40 };
    let times = time_seeds(puzzles, |seed| match variant {
        Some(variant) => recipe.generate_variant(variant, seed).is_some(),
        None => recipe.generate(seed).is_some(),
    });
    let kind = variant.map_or("classic", Variant::name);
    format!("{kind:<9}{} {:<7} {times}", recipe.shape(), recipe.grade().name())
}

/// At the size that the technique's lesson has.
pub fn lesson_positions(technique: Technique) -> String {
    let make = |shape, seed| Recipe::new(shape).generate_using(technique, seed);
    let is_for_variants = make(Shape::Nine, 0).is_some_and(|made| !made.puzzle().is_classic());
    let is_small = is_for_variants && technique < Technique::SplitCage;
    let shape = if is_small { Shape::Six } else { Shape::Nine };
    let times = time_seeds(60, |seed| make(shape, seed).is_some());
    format!("{:<24}{shape} {times}", technique.name())
}

fn time_seeds(count: u64, make: impl Fn(u64) -> bool) -> String {
    let mut times = Vec::new();
    let mut failures = 0;
    for seed in 0..count {
        let start = host::milliseconds();
        failures += usize::from(!make(seed));
        times.push(host::milliseconds() - start);
    }
    let [median, slow] = [0.5, 0.95].map(|share| percentile(&mut times, share));
    format!("median {median:.1} ms   95th percentile {slow:.1} ms   gave up {failures} times")
}
