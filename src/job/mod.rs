//! Work that the page hands to a worker. Each job is a type, with its own progress and output.

mod batch;
mod generate;
mod hint;
mod index;
mod lesson;
mod message;
mod program;
mod read;
#[cfg(feature = "page")]
mod request;
mod review;
#[cfg(any(feature = "page", feature = "picture"))]
mod scan;
mod solve;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::solver::WrongAnswer;
use message::Reporter;
pub use message::{Host, serve};
#[cfg(feature = "picture")]
pub use scan::serve_scan;
#[cfg(feature = "page")]
pub use {
    batch::{BatchJob, BatchResults},
    generate::GenerateJob,
    hint::{ExplainedHint, HintJob, PathJob, RateJob},
    index::IndexJob,
    lesson::{ExerciseJob, JudgeJob},
    message::is_last,
    program::ProgramJob,
    read::{Contents, ReadJob},
    request::{JobEvent, Reply, Request, Slot, Ticket},
    review::{Report, ReviewJob, WrongStep},
    scan::{Reading, STRAIGHTENED_SIDE, ScanOutcome, ScanTask},
    solve::{CountJob, DiagnoseJob, SolveJob, SurveyJob, TimedAnswer},
};

/// Every job that a worker can be asked for.
const JOBS: [message::Server; 15] = [
    message::server::<solve::SolveJob>(),
    message::server::<solve::DiagnoseJob>(),
    message::server::<solve::CountJob>(),
    message::server::<solve::SurveyJob>(),
    message::server::<hint::RateJob>(),
    message::server::<hint::HintJob>(),
    message::server::<hint::PathJob>(),
    message::server::<index::IndexJob>(),
    message::server::<program::ProgramJob>(),
    message::server::<review::ReviewJob>(),
    message::server::<read::ReadJob>(),
    message::server::<batch::BatchJob>(),
    message::server::<generate::GenerateJob>(),
    message::server::<lesson::ExerciseJob>(),
    message::server::<lesson::JudgeJob>(),
];

/// What can travel between the page and a worker.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + 'static> Data for T {}

/// The value is the job's input.
pub trait Job: Data {
    /// Tells the worker which job a message holds.
    const NAME: &str;
    type Progress: Data;
    type Output: Data;

    /// Runs in the worker. An answer that fails its check is never shown.
    fn run(self, reporter: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer>;
}
