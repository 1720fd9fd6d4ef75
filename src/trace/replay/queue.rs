//! AC-3's queue, as much of it as can be shown.

use crate::trace::Arc;
use crate::trace::board::SearchBoard;
use crate::trace::domains::Domains;

const MOST_SHOWN: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    pub length: usize,
    /// How many arcs at the front will prune nothing.
    pub idle: usize,
    /// The arcs after those, each with whether it would prune a digit now.
    pub next: Vec<(Arc, bool)>,
}

impl Queue {
    pub(super) fn of(domains: &Domains, board: &SearchBoard) -> Self {
        let arcs = || domains.queue(board).map(|arc| (arc, domains.unsupported(arc).is_some()));
        let idle = arcs().take_while(|&(_, prunes)| !prunes).count();
        Self {
            length: domains.queue(board).count(),
            idle,
            next: arcs().skip(idle).take(MOST_SHOWN).collect(),
        }
    }
}
