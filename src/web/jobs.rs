//! The workers that run whichever tab is in front. Watch and two dialogs have their own.

use yew::prelude::*;

use super::dispatch::use_dispatch;
use super::workers::{use_job, use_worker};
use crate::app::import::ImportAction;
use crate::app::play::PlayAction;
use crate::app::{AnalysisAction, AnalysisJobs};
use crate::job::{BatchJob, HintJob, PathJob, ReadJob, Request};

#[derive(PartialEq, Properties)]
pub struct JobsProps {
    pub analysis: AnalysisJobs,
    pub hint: Option<Request<HintJob>>,
    pub path: Option<Request<PathJob>>,
    pub read: Option<Request<ReadJob>>,
    /// One for each worker of Solve all.
    pub batches: Vec<Option<Request<BatchJob>>>,
}

/// It draws nothing. Verdicts, hints and reading have a worker each, so that none waits for another.
#[component]
pub fn Jobs(JobsProps { analysis, hint, path, read, batches }: &JobsProps) -> Html {
    let dispatch = use_dispatch();
    let AnalysisJobs { solve, diagnose, count, survey, rate } = analysis;

    let verdicts = use_worker();
    use_job(&verdicts, solve.request().cloned(), dispatch.callback(AnalysisAction::Solved));
    use_job(&verdicts, diagnose.request().cloned(), dispatch.callback(AnalysisAction::Diagnosed));
    use_job(&verdicts, count.request().cloned(), dispatch.callback(AnalysisAction::Counted));
    use_job(&verdicts, survey.request().cloned(), dispatch.callback(AnalysisAction::Surveyed));

    let hints = use_worker();
    use_job(&hints, rate.request().cloned(), dispatch.callback(AnalysisAction::Rated));
    use_job(&hints, hint.clone(), dispatch.callback(PlayAction::HintFound));
    use_job(&hints, path.clone(), dispatch.callback(PlayAction::PathFound));

    let reader = use_worker();
    use_job(&reader, read.clone(), dispatch.callback(ImportAction::Read));

    html!(for request in batches { <BatchWorker request={request.clone()} /> })
}

#[derive(PartialEq, Properties)]
struct BatchWorkerProps {
    request: Option<Request<BatchJob>>,
}

#[component]
fn BatchWorker(BatchWorkerProps { request }: &BatchWorkerProps) -> Html {
    let dispatch = use_dispatch();
    let worker = use_worker();
    use_job(&worker, request.clone(), dispatch.callback(ImportAction::BatchSolved));
    html!()
}
