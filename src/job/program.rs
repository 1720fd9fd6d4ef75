//! The job behind Copy program.

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::rules::Puzzle;
use crate::solver::WrongAnswer;
use crate::trace::listing::{Edition, program};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramJob {
    pub edition: Edition,
    pub puzzle: Puzzle,
}

impl Job for ProgramJob {
    const NAME: &str = "program";
    type Progress = ();
    type Output = String;

    fn run(self, _: &mut Reporter<Self>) -> Result<String, WrongAnswer> {
        Ok(program(self.edition, &self.puzzle))
    }
}
