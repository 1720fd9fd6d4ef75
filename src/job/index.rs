//! The job behind Watch's timeline.

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::solver::WrongAnswer;
use crate::trace::Search;
use crate::trace::checkpoints::{Checkpoints, Indexer};

/// Some searches would outlast the battery. The page can ask again, to go on from where this ends.
const LONGEST_MS: f64 = 30_000.0;

/// Runs ahead of the viewer, and sends the checkpoints in parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IndexJob(pub Indexer);

impl Job for IndexJob {
    const NAME: &str = "index";
    type Progress = Checkpoints<Search>;
    /// The last part.
    type Output = Checkpoints<Search>;

    fn run(self, reporter: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let mut indexer = self.0;
        let start = reporter.now();
        while !indexer.is_finished() && reporter.now() - start < LONGEST_MS {
            indexer.make_next_checkpoint();
            if reporter.is_report_due() {
                reporter.report(indexer.hand_over());
            }
        }
        Ok(indexer.hand_over())
    }
}
