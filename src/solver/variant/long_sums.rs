//! Long sums, such as little killers, added together. Each may be loose alone, but where they crowd into
//! the same regions their digits cannot all be high, or all low.

use super::equation::Equation;
use super::facts::Facts;
use super::peers::Peers;
use crate::board::CellSet;
use crate::rules::house_total;

/// With more long sums than this, only the first are tried.
const MOST_SUMS: usize = 24;

/// From each long sum, the tightest total that adding the others one at a time leads to.
pub fn merged(facts: &Facts, peers: &Peers) -> Vec<Equation> {
    let side = facts.shape.side();
    let is_long = |sum: &&Equation| {
        sum.taken.is_empty()
            && sum.scaled.is_empty()
            && sum.added.len() > 3
            && !peers.all_differ(sum.added)
    };
    let mut sums: Vec<Equation> =
        facts.equations.iter().filter(is_long).take(MOST_SUMS).cloned().collect();
    if sums.len() < 2 || facts.region_count < side {
        return Vec::new();
    }
    let (regions, other_houses) = facts.houses[2 * side..].split_at(side);
    let total = i32::from(house_total(facts.shape));
    sums.extend(other_houses.iter().take(2).map(|&house| Equation::sum(house, total)));

    let mut merged = Vec::new();
    for first in &sums {
        for room in [room_above, room_below] {
            let room = |sum: &Equation| room(sum, regions);
            let next = |sum: &Equation| {
                let apart = sums.iter().filter(|other| (other.added & sum.added).is_empty());
                let both = apart
                    .map(|other| Equation::sum(sum.added | other.added, sum.total + other.total));
                both.min_by_key(room)
            };
            let tightest = std::iter::successors(next(first), next).min_by_key(room);
            if let Some(sum) = tightest.filter(|sum| room(sum) < 2 * side as i32) {
                let sum = by_complements(sum, regions, total);
                if !merged.contains(&sum) {
                    merged.push(sum);
                }
            }
        }
    }
    merged
}

/// How far the total is above the least that the regions allow.
fn room_below(sum: &Equation, regions: &[CellSet]) -> i32 {
    let least = |count: usize| (count * (count + 1) / 2) as i32;
    sum.total - regions.iter().map(|&region| least((region & sum.added).len())).sum::<i32>()
}

fn room_above(sum: &Equation, regions: &[CellSet]) -> i32 {
    let mirrored = (sum.added.len() * (regions.len() + 1)) as i32 - sum.total;
    room_below(&Equation::sum(sum.added, mirrored), regions)
}

/// Where the sum has most of a region, the region's total less its other cells says the same in fewer.
fn by_complements(mut sum: Equation, regions: &[CellSet], region_total: i32) -> Equation {
    for &region in regions {
        if 2 * (region & sum.added).len() > region.len() {
            sum.taken = sum.taken | (region - sum.added);
            sum.added = sum.added - region;
            sum.total -= region_total;
        }
    }
    sum
}
