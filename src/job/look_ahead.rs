//! The job behind Watch's timeline.

use super::{Host, REPORT_EVERY_MS, Reply};
use crate::trace::{
    Search,
    checkpoints::{Checkpoints, Indexer},
};

/// Some searches would outlast the battery. The page can ask again, to go on from where this ends.
const LONGEST_MS: f64 = 30_000.0;

/// Sends the timeline in parts, and returns the last.
pub fn run(mut scout: Indexer, host: &mut impl Host) -> Checkpoints<Search> {
    let start = host.now();
    let mut reported = start;
    while !scout.is_finished() && reported - start < LONGEST_MS {
        scout.make_next_checkpoint();
        if host.now() - reported >= REPORT_EVERY_MS {
            host.reply(Reply::Scouted(scout.hand_over()));
            reported = host.now();
        }
    }
    scout.hand_over()
}
