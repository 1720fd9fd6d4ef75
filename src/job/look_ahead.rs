//! The job behind Watch's timeline.

use super::{Host, Reply};
use crate::trace::Scout;

const REPORT_EVERY_MS: f64 = 100.0;
/// Some searches would outlast the battery. The page can ask again, to go on from where this ends.
const LONGEST_MS: f64 = 30_000.0;

pub fn serve(mut scout: Scout, host: &mut impl Host) {
    let start = host.now();
    while !scout.is_finished() && host.now() - start < LONGEST_MS {
        let report_at = host.now() + REPORT_EVERY_MS;
        while !scout.is_finished() && host.now() < report_at {
            scout.advance();
        }
        host.reply(Reply::Scouted(scout.hand_over()));
    }
}
