//! Times hints and new puzzles, and counts the paths that need a fallback.

use crate::host;

/// The value that this share of the times is within.
pub fn percentile(times: &mut [f64], share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times[((times.len() as f64 * share).ceil() as usize).max(1) - 1]
}

pub fn hints(puzzles: &[String]) -> String {
    let (mut times, mut fallbacks) = (Vec::new(), [0; 2]);
    for grid in puzzles.iter().filter_map(|line| line.parse().ok()) {
        let (mut start, mut used) = (host::milliseconds(), Vec::new());
        clew::programs::each_hint(&grid, &mut |technique| {
            let now = host::milliseconds();
            times.push(now - std::mem::replace(&mut start, now));
            used.push(technique);
        });
        for (count, name) in fallbacks.iter_mut().zip(["contradiction", "reveal"]) {
            *count += usize::from(used.contains(&name));
        }
    }
    if times.is_empty() {
        return "no puzzle has a hint".into();
    }
    let [median, slow, worst] = [0.5, 0.99, 1.0].map(|share| percentile(&mut times, share));
    format!(
        "{} hints   median {median:.2} ms   99th percentile {slow:.1} ms   worst {worst:.1} ms   \
         of {} paths, {} have a contradiction and {} a reveal",
        times.len(),
        puzzles.len(),
        fallbacks[0],
        fallbacks[1]
    )
}

pub fn generation(side: usize, grade: usize) -> String {
    let (mut times, mut failures) = (Vec::new(), 0);
    for seed in 0..if side == 9 { 200 } else { 40 } {
        let start = host::milliseconds();
        failures += usize::from(clew::programs::generate(side, grade, seed).is_none());
        times.push(host::milliseconds() - start);
    }
    let [median, slow] = [0.5, 0.95].map(|share| percentile(&mut times, share));
    let name = ["easy", "medium", "hard", "expert"][grade];
    format!(
        "{side}×{side} {name:<7} median {median:.1} ms   95th percentile {slow:.1} ms   gave up {failures} times"
    )
}
