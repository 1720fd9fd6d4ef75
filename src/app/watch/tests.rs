use super::*;
use crate::app::tests::{opened, settle};
use crate::app::{Action, ShellAction, State};
use crate::board::Digit;
use crate::testing::{AGAINST_PLAIN, TEXTBOOK, search};
use crate::words::page::watch::BadStretch;

fn textbook() -> Playback {
    Playback::new(search(TEXTBOOK, Strategy::Plain))
}

fn press(playback: &mut Playback, control: Control) {
    playback.control(control);
    playback.tick(0.0, Speed::FLAT_OUT, || true);
}

fn feedback(playback: &Playback) -> String {
    playback.quiz.as_ref().unwrap().feedback.as_ref().unwrap().to_string()
}

#[test]
fn a_run_keeps_to_its_speed_in_both_directions_and_stops_at_each_end() {
    let mut playback = textbook();
    let run = |playback: &mut Playback, control, frames| {
        playback.control(control);
        for _ in 0..frames {
            playback.tick(1.0 / 64.0, Speed::default(), || true);
        }
        (playback.frame.step.number(), playback.is_moving())
    };
    assert_eq!(run(&mut playback, Control::RunOrPause, 128), (1 + 8, true));
    assert_eq!(run(&mut playback, Control::Rewind, 64), (9 - 1 - 4, true));
    assert_eq!(run(&mut playback, Control::Step, 1), (5, false));
    assert_eq!(run(&mut playback, Control::Rewind, 640), (0, false));
    press(&mut playback, Control::RunOrPause);
    assert!(playback.frame.is_last && !playback.is_moving());
}

#[test]
fn a_far_seek_keeps_to_its_budget_and_can_be_given_up() {
    let mut playback = Playback::new(search(AGAINST_PLAIN, Strategy::Plain));
    playback.control(Control::GoTo(Goal::END));
    playback.tick(0.0, Speed::default(), || false);
    assert!(playback.is_moving() && playback.frame.step.number() <= 1024);
    playback.control(Control::RunOrPause);
    assert!(!playback.is_moving());
}

#[test]
fn looking_ahead_goes_on_from_where_it_was_stopped() {
    let mut playback = textbook();
    playback.set_shown(true);
    let mut first_run = playback.index_request().unwrap().replies().into_iter();
    playback.take_reply(first_run.next().unwrap());
    playback.control(Control::StopIndexing);
    assert_eq!((playback.index_request(), playback.timeline.is_complete()), (None, false));

    playback.control(Control::IndexFurther);
    let second_run = playback.index_request().unwrap().replies();
    // The rest of the first run arrives late, and would repeat checkpoints.
    for reply in first_run.chain(second_run) {
        playback.take_reply(reply);
    }
    assert_eq!((playback.index_request(), playback.span()), (None, 45_967));
    assert!(playback.timeline.checkpoints().is_sorted_by(|a, b| a.step < b.step));
}

fn watching(step: u64) -> State {
    opened(&format!("{TEXTBOOK}&mode=watch&strategy=plain&step={step}"))
}

#[test]
fn the_link_and_the_save_follow_the_position() {
    let mut state = watching(100);
    let steps = |state: &State| [state.link().step, state.save().step];
    state.apply(Control::Step);
    assert_eq!(steps(&state), [101, 101]);
    state.apply(Action::OpenLink(watching(7).link().to_string()));
    assert_eq!(steps(&state), [7, 7]);
    state.apply(WatchAction::SetStrategy(Strategy::Fewest));
    assert_eq!(steps(&state), [0, 0]);
}

#[test]
fn behind_another_tab_it_keeps_its_place_and_asks_nothing_of_a_worker() {
    let mut state = watching(100);
    let is_indexing =
        |state: &State| state.watch.playback.as_ref().unwrap().index_request().is_some();
    state.apply(Control::RunOrPause);
    state.apply(ShellAction::ShowTab(Tab::Solve));
    settle(&mut state);
    assert!(!is_indexing(&state));
    state.apply(ShellAction::ShowTab(Tab::Watch));
    assert_eq!((state.watch.position(), state.watch.is_moving()), (101, false));
    assert!(is_indexing(&state));
}

#[test]
fn a_prediction_is_marked_and_a_wrong_one_explained() {
    let mut playback = textbook();
    let digit = |value| Control::Predict(Prediction::Digit(Digit::new(value).unwrap()));
    press(&mut playback, Control::SetPredicting(true));
    for (control, cell, said) in [
        (digit(1), "r1c3", "Right. The search guesses 1 in r1c3."),
        (digit(5), "r1c4", "Not quite. 5 cannot go there: row 1 already has one, at r1c1."),
        (
            digit(8),
            "r1c6",
            "Not quite. 8 fits too, but digits are tried from the lowest, so 4 comes first.",
        ),
        (
            Control::Predict(Prediction::DeadEnd),
            "r1c7",
            "Not quite. It is no dead end yet: 8 fits r1c7.",
        ),
        (digit(9), "r1c8", "Right. The search guesses 9 in r1c8."),
        (Control::Predict(Prediction::DeadEnd), "r1c9", "Right. It is a dead end."),
        (digit(9), "r1c8", "Not quite. 9 has been tried there already."),
    ] {
        assert_eq!(playback.question().unwrap().to_string(), cell);
        press(&mut playback, control);
        assert_eq!(feedback(&playback), said);
        press(&mut playback, Control::NextQuestion);
    }
    assert_eq!(playback.quiz.map(|quiz| (quiz.right, quiz.asked)), Some((3, 7)));
}

#[test]
fn while_predicting_a_run_pauses_at_the_next_question() {
    let mut playback = textbook();
    press(&mut playback, Control::SetPredicting(true));
    press(&mut playback, Control::RunOrPause);
    assert_eq!((playback.frame.step.number(), playback.question().is_some()), (1, true));
}

#[test]
fn a_download_has_the_steps_asked_for_or_says_why_not() {
    let mut playback = textbook();
    press(&mut playback, Control::GoTo(Goal::Step(900)));
    assert_eq!(
        playback.steps(2..=2).unwrap()[0].to_string(),
        "Reject. 1 cannot go in r1c4: row 1 already has one, at r1c3."
    );
    assert_eq!(playback.steps(playback.usual_stretch()).unwrap().len(), 1000);
    assert_eq!(playback.steps(1..=50_001), Err(BadStretch::LongerThan(50_000)));
    assert!(playback.steps(u64::MAX..=u64::MAX).is_err());
}
