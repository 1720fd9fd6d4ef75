//! The workers that the state asks for, whichever tab is in front. Watch and two dialogs run their own.

use gloo::utils::window;
use yew::prelude::*;

use super::runner::use_job;
use super::{Store, dispatcher};
use crate::app::{Action, JobEvent};
use crate::job::Request;

const MOST_LANES: usize = 8;

/// What it returns draws nothing, and holds the workers of Solve all.
#[hook]
pub fn use_jobs(store: &Store) -> Html {
    let (grid, act) = (*store.grid(), dispatcher(store));
    use_job(store.request(), act.reform(move |event| Action::Job(grid, event)));
    let coaching = store.coach_request();
    let on_coach_event = coaching.clone().map_or(Callback::noop(), |request| {
        act.reform(move |event| Action::CoachJob(request.clone(), event))
    });
    use_job(coaching, on_coach_event);
    let text = store.inbox.text.clone();
    use_job(store.inbox.request(), act.reform(move |event| Action::InboxJob(text.clone(), event)));

    let lanes = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_LANES);
    html! {
        if let Some(collection) = store.collection.as_ref().filter(|collection| collection.is_solving) {
            for lane in 0..lanes {
                <Lane request={collection.request(lane, lanes)} on_event={act.reform(Action::BatchJob)} />
            }
        }
    }
}

#[derive(PartialEq, Properties)]
struct LaneProps {
    request: Option<Request>,
    on_event: Callback<JobEvent>,
}

/// One worker of Solve all. It draws nothing.
#[component]
fn Lane(LaneProps { request, on_event }: &LaneProps) -> Html {
    use_job(request.clone(), on_event.clone());
    html!()
}
