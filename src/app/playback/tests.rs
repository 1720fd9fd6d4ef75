use super::*;
use crate::board::Digit;
use crate::job::replies_to;
use crate::testing::{AGAINST_PLAIN, TEXTBOOK, search};
use crate::trace::Strategy;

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
        (0..frames).for_each(|_| playback.tick(1.0 / 64.0, Speed::default(), || true));
        (playback.search().number(), playback.is_moving())
    };
    assert_eq!(run(&mut playback, Control::RunOrPause, 128), (1 + 8, true));
    assert_eq!(run(&mut playback, Control::Rewind, 64), (9 - 1 - 4, true));
    assert_eq!(run(&mut playback, Control::Step, 1), (5, false));
    assert_eq!(run(&mut playback, Control::Rewind, 640), (0, false));
    press(&mut playback, Control::RunOrPause);
    assert!(playback.search().is_finished() && !playback.is_moving());
}

#[test]
fn a_far_seek_keeps_to_its_budget_and_can_be_given_up() {
    let mut playback = Playback::new(search(AGAINST_PLAIN, Strategy::Plain));
    playback.control(Control::GoTo(Goal::END));
    playback.tick(0.0, Speed::default(), || false);
    assert!(playback.is_moving() && playback.search().number() <= 1024);
    playback.control(Control::RunOrPause);
    assert!(!playback.is_moving());
}

#[test]
fn looking_ahead_goes_on_from_where_it_was_stopped() {
    let mut playback = textbook();
    let first_part = replies_to(&playback.request().unwrap()).remove(0);
    playback.learn(JobEvent::Reply(first_part));
    playback.control(Control::StopLookingAhead);
    assert_eq!((playback.request(), playback.timeline.is_complete()), (None, false));

    playback.control(Control::LookFurther);
    replies_to(&playback.request().unwrap())
        .into_iter()
        .for_each(|reply| playback.learn(JobEvent::Reply(reply)));
    assert_eq!((playback.request(), playback.span()), (None, 45_967));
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
    assert_eq!((playback.search().number(), playback.question().is_some()), (1, true));
}

#[test]
fn a_download_has_the_steps_asked_for_or_says_why_not() {
    let mut playback = textbook();
    press(&mut playback, Control::GoTo(Goal::Step(900)));
    assert_eq!(
        playback.transcript(2..=2).unwrap()[0].to_string(),
        "Reject. 1 cannot go in r1c4: row 1 already has one, at r1c3."
    );
    assert_eq!(playback.transcript(playback.stretch()).unwrap().len(), 1000);
    assert!(playback.transcript(1..=50_001).is_err_and(|why| why.contains("at most 50,000")));
    assert!(playback.transcript(u64::MAX..=u64::MAX).is_err());
}
