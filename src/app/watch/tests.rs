use super::*;
use crate::app::save::Save;
use crate::app::tests::{open, opened, settle};
use crate::app::{Action, ShellAction, State};
use crate::board::{Cell, Digit};
use crate::testing::{AGAINST_PLAIN, TEXTBOOK, VERY_HARD};
use crate::trace::StepKind;
use crate::trace::listing::Role;
use crate::trace::replay::Goal;
use crate::words::page::download::BadStretch;

const SMALL: &str = "......12.1....3.";
const FRAME_SECONDS: f64 = 1.0 / 64.0;

fn watching(puzzle: &str, keys: &str) -> State {
    opened(&format!("{puzzle}&mode=watch&{keys}"))
}

/// Its clock gains a second at each look, so that every time budget has run out.
fn watching_slowly(save: Option<Save>, fragment: &str) -> State {
    thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    let clock = Clock { stopwatch: || NOW.replace(NOW.get() + 1000.0), date: || 0, today: || 0 };
    State::open(Ok(save), fragment.into(), clock)
}

fn playback(state: &State) -> &Playback {
    state.watch.playback.as_ref().unwrap()
}

fn index(state: &mut State) {
    while let Some(request) = playback(state).index_request().cloned() {
        for reply in request.replies() {
            state.apply(WatchAction::Indexed(reply));
        }
        if !playback(state).timeline.is_complete() {
            state.apply(Control::IndexFurther);
        }
    }
}

/// Returns the seconds until it was still.
fn let_run(state: &mut State, most_frames: usize) -> f64 {
    let mut frames = 0;
    while frames < most_frames && state.watch.has_work() {
        state.apply(WatchAction::Tick(FRAME_SECONDS));
        frames += 1;
    }
    frames as f64 * FRAME_SECONDS
}

fn step(state: &State) -> u64 {
    playback(state).in_view().step
}

fn said(state: &State) -> String {
    playback(state).sentence(state.watch.edition()).to_string()
}

fn after(state: &mut State, action: impl Into<Action>) -> String {
    state.apply(action);
    let_run(state, 10_000);
    said(state)
}

fn feedback(state: &State) -> String {
    playback(state).quiz.as_ref().unwrap().feedback.as_ref().unwrap().to_string()
}

fn score(state: &State) -> (usize, usize) {
    let quiz = playback(state).quiz.as_ref().unwrap();
    (quiz.right, quiz.answered.len())
}

fn digit(value: u8) -> Control {
    Control::Predict(Prediction::Digit(Digit::new(value).unwrap()))
}

#[test]
fn a_run_keeps_to_a_chosen_speed_in_both_directions_and_stops_at_each_end() {
    let mut state = watching(TEXTBOOK, "");
    state.apply(WatchAction::SetSpeed(Some(Speed::default())));
    let mut run = |control, frames| {
        state.apply(control);
        let_run(&mut state, frames);
        (step(&state), playback(&state).is_moving())
    };
    assert_eq!(run(Control::RunOrPause, 128), (1 + 8, true));
    assert_eq!(run(Control::Rewind, 64), (9 - 1 - 4, true));
    assert_eq!(run(Control::Step, 1), (5, false));
    assert_eq!(run(Control::Rewind, 640), (0, false));
    state.apply(WatchAction::SetSpeed(Some(Speed::FLAT_OUT)));
    assert!(after(&mut state, Control::RunOrPause).starts_with("Solved."));
}

#[test]
fn with_no_speed_chosen_a_run_starts_slowly_and_ends_within_a_minute() {
    for (puzzle, keys) in
        [(TEXTBOOK, ""), (TEXTBOOK, "lines=1"), (VERY_HARD, "strategy=arc"), (AGAINST_PLAIN, "")]
    {
        let mut state = watching(puzzle, keys);
        index(&mut state);
        state.apply(Control::RunOrPause);
        let mut seconds = let_run(&mut state, 128);
        assert!(step(&state) < 16, "{} steps in two seconds", step(&state));
        seconds += let_run(&mut state, 10_000);
        assert!((45.0..60.0).contains(&seconds) && playback(&state).frame.is_last, "{seconds} s");
    }
}

#[test]
fn a_far_link_says_where_it_is_going_and_a_stray_key_does_not_lose_it() {
    let link = format!("#p={AGAINST_PLAIN}&mode=watch&strategy=plain&step=18446744073709551614");
    let mut state = watching_slowly(None, &link);
    let_run(&mut state, 20);
    assert!(said(&state).starts_with("Going to step 18,446,744,073,709,551,614."));
    for stray in
        [Control::RunOrPause, Control::Rewind, Control::Skip(Skip::Out), Control::Back, digit(1)]
    {
        state.apply(stray);
        assert_eq!((state.link().to_string(), step(&state)), (link.clone(), 0));
    }
    assert_eq!(state.save().step, 0);
    state.apply(WatchAction::Escape);
    assert!(step(&state) > 20_000 && !state.watch.has_work());
    assert_eq!([state.link().moment.step, state.save().step], [step(&state); 2]);
}

#[test]
fn a_saved_step_is_kept_until_it_is_reached_unless_it_never_could_be() {
    let saved = |step| Save { step, ..watching(AGAINST_PLAIN, "").save() };
    assert_eq!(watching_slowly(Some(saved(700_000_000)), "").save().step, 700_000_000);
    assert!(!watching_slowly(Some(saved(u64::MAX - 1)), "").watch.has_work());
}

#[test]
fn looking_ahead_goes_on_from_where_it_was_stopped() {
    let mut state = watching(TEXTBOOK, "");
    let mut first_run = playback(&state).index_request().unwrap().replies().into_iter();
    state.apply(WatchAction::Indexed(first_run.next().unwrap()));
    state.apply(Control::StopIndexing);
    assert_eq!(
        (playback(&state).index_request(), playback(&state).timeline.is_complete()),
        (None, false)
    );

    state.apply(Control::IndexFurther);
    let second_run = playback(&state).index_request().unwrap().replies();
    // The rest of the first run arrives late, and would repeat checkpoints.
    for reply in first_run.chain(second_run) {
        state.apply(WatchAction::Indexed(reply));
    }
    assert_eq!((playback(&state).index_request(), playback(&state).span()), (None, 45_967));
    assert!(playback(&state).timeline.checkpoints().is_sorted_by(|a, b| a.step < b.step));
}

#[test]
fn the_link_and_the_save_follow_the_position() {
    let mut state = watching(TEXTBOOK, "step=100");
    let steps = |state: &State| [state.link().moment.step, state.save().step];
    state.apply(Control::Step);
    assert_eq!(steps(&state), [101, 101]);
    state.apply(Action::OpenLink(watching(TEXTBOOK, "step=7").link().to_string()));
    assert_eq!(steps(&state), [7, 7]);
    state.apply(WatchAction::SetStrategy(Strategy::Fewest));
    assert_eq!(steps(&state), [0, 0]);
}

#[test]
fn the_next_visit_has_the_same_search_and_settings() {
    let mut state = watching(SMALL, "strategy=cover&all=1&step=20&code=java");
    state.apply(WatchAction::Toggle(Setting::AllControls));
    state.apply(WatchAction::DismissWelcome);
    let next_visit = open(Some(Save::decode(&state.save().encode()).unwrap()), "");
    assert_eq!(
        (next_visit.link(), next_visit.watch.preferences),
        (state.link(), state.watch.preferences)
    );
}

#[test]
fn behind_another_tab_it_keeps_its_place_and_asks_nothing_of_a_worker() {
    let mut state = watching(TEXTBOOK, "step=100");
    state.apply(Control::RunOrPause);
    state.apply(ShellAction::ShowTab(Tab::Solve));
    settle(&mut state);
    assert!(playback(&state).index_request().is_none());
    state.apply(ShellAction::ShowTab(Tab::Watch));
    assert_eq!((step(&state), state.watch.has_work()), (101, false));
    assert!(playback(&state).index_request().is_some());
}

#[test]
fn stepping_by_line_goes_through_a_call_and_back_again() {
    let mut state = watching(SMALL, "step=1&lines=1");
    let forwards = [(); 7].map(|()| after(&mut state, Control::Step));
    let leads = forwards.each_ref().map(|sentence| sentence.split('.').next().unwrap());
    assert_eq!(
        leads,
        ["Call", "Call 2 begins", "Choose a cell", "Not solved yet", "Loop", "Reject", "Loop"]
    );
    for sentence in forwards.iter().rev().skip(1) {
        assert_eq!(&after(&mut state, Control::Back), sentence);
    }
    assert!(state.link().to_string().ends_with("step=1&line=1&lines=1"));
}

#[test]
fn at_the_end_true_unwinds_the_stack() {
    let mut state = watching(SMALL, "step=70");
    for number in (1..=12).rev() {
        assert!(!playback(&state).is_at_end());
        assert!(
            after(&mut state, Control::Step)
                .starts_with(&format!("True comes back. Call {number} keeps"))
        );
    }
    assert!(after(&mut state, Control::Step).ends_with("That ends the search."));
    assert_eq!((step(&state), playback(&state).is_at_end()), (70, true));
}

#[test]
fn step_over_and_step_out_stop_where_the_call_comes_back() {
    for (from, skip, lands_on) in [
        ("step=13", Skip::Over, "Undo. Take 3 back out of r2c1."),
        ("step=13&lines=1", Skip::Over, "Call. "),
        ("step=13&line=1&lines=1", Skip::Over, "False comes back. Call 5 goes on"),
        ("step=44&line=1&lines=1", Skip::Over, "True comes back. Call 5 keeps"),
        ("step=20", Skip::Over, "Reject. 2 "),
        ("step=17", Skip::Out, "Undo. Take 3 back out of r2c1."),
        ("step=17&lines=1", Skip::Out, "False comes back. Call 5 goes on"),
        ("step=24&lines=1", Skip::Out, "False comes back. Call 7 goes on"),
        ("step=24&line=1&lines=1", Skip::Out, "False comes back. Call 6 goes on"),
        ("step=44", Skip::Over, "True comes back. Call 5 keeps"),
        ("step=1&lines=1", Skip::Out, "True comes back. Call 1 keeps"),
        ("strategy=arc&step=1", Skip::Out, "Not stuck."),
        ("strategy=arc&line=1&lines=1", Skip::Over, "Not stuck."),
    ] {
        let sentence = after(&mut watching(SMALL, from), Control::Skip(skip));
        assert!(sentence.starts_with(lands_on), "{skip:?} from {from}: {sentence}");
    }
}

#[test]
fn a_run_pauses_at_each_kind_of_breakpoint_and_goes_on_to_the_next() {
    for (breakpoint, pauses) in [
        (Breakpoint::Kind(StepKind::Undo), [(25, 0), (35, 0), (39, 0)]),
        (Breakpoint::Cell(Cell::new(1, 0)), [(13, 0), (43, 0), (44, 0)]),
        (Breakpoint::Depth(5), [(13, 0), (41, 0), (44, 0)]),
        (Breakpoint::Line(Role::Call), [(1, 1), (3, 1), (7, 1)]),
        (Breakpoint::Line(Role::Fail), [(24, 0), (34, 0), (38, 0)]),
    ] {
        for (control, keys) in [
            (Control::RunToBreakpoint, ""),
            (Control::RunOrPause, ""),
            (Control::RunOrPause, "lines=1"),
        ] {
            let mut state = watching(SMALL, keys);
            state.apply(WatchAction::ToggleBreakpoint(breakpoint));
            for (step, line) in pauses {
                after(&mut state, control);
                assert_eq!(
                    (playback(&state).in_view(), playback(&state).hit),
                    (Moment { step, line }, Some(breakpoint))
                );
            }
        }
    }
}

#[test]
fn a_far_breakpoint_is_reached_along_the_timeline_at_the_same_step_as_without() {
    for breakpoint in [
        Breakpoint::Kind(StepKind::Solved),
        Breakpoint::Cell(Cell::new(0, 2)),
        Breakpoint::Depth(2),
        Breakpoint::Depth(40),
    ] {
        let mut without = watching(TEXTBOOK, "step=3000");
        without.apply(WatchAction::ToggleBreakpoint(breakpoint));
        let mut along = without.clone();
        index(&mut along);
        for state in [&mut without, &mut along] {
            after(state, Control::RunToBreakpoint);
        }
        assert_eq!((step(&along), playback(&along).hit), (step(&without), Some(breakpoint)));
    }
}

#[test]
fn a_breakpoint_goes_with_the_strategy_that_could_hit_it() {
    let mut state = watching(SMALL, "");
    for breakpoint in [
        Breakpoint::Kind(StepKind::Reject),
        Breakpoint::Line(Role::Reject),
        Breakpoint::Line(Role::Undo),
    ] {
        state.apply(WatchAction::ToggleBreakpoint(breakpoint));
    }
    state.apply(WatchAction::SetStrategy(Strategy::Fewest));
    assert_eq!(state.watch.breakpoints.0, [Breakpoint::Line(Role::Undo)]);
}

#[test]
fn the_pane_in_front_is_always_one_that_is_drawn() {
    let mut state = watching(SMALL, "strategy=arc&pane=map");
    let mut panes_after = |action| {
        state.apply(action);
        (state.watch.panes.front(), state.watch.panes.picture())
    };
    assert_eq!(panes_after(WatchAction::Toggle(Setting::EverySolution)), (Pane::Map, Pane::Map));
    assert_eq!(
        panes_after(WatchAction::SetStrategy(Strategy::Cover)),
        (Pane::Matrix, Pane::Matrix)
    );
    assert_eq!(panes_after(WatchAction::SetStrategy(Strategy::Plain)), (Pane::Code, Pane::Tree));
}

#[test]
fn after_the_last_question_run_goes_on_to_the_end() {
    let mut state = watching(SMALL, "step=68&predict=1");
    state.apply(digit(1));
    assert!(after(&mut state, Control::RunOrPause).starts_with("Solved."));
}

#[test]
fn every_solution_goes_on_from_where_the_first_search_was() {
    let mut state = watching(&".".repeat(16), "");
    after(&mut state, Control::GoTo(Goal::END));
    assert!(
        after(&mut state, WatchAction::Toggle(Setting::EverySolution)).starts_with("Solution 1.")
    );
    assert!(after(&mut state, Control::GoTo(Goal::END)).ends_with("The puzzle has 288 solutions."));
}

#[test]
fn the_map_zooms_about_the_present_and_follows_it() {
    let mut state = watching(TEXTBOOK, "step=20000");
    index(&mut state);
    let stretch = |state: &State| playback(state).map.stretch(playback(state).span());
    after(&mut state, Control::Zoom(Zoom::By(45.967)));
    assert_eq!((stretch(&state), state.watch.panes.front()), (19_500..20_500, Pane::Map));
    assert!(playback(&state).map.detail.is_some());
    after(&mut state, Control::GoTo(Goal::END));
    assert_eq!(stretch(&state), 44_967..45_967);
    after(&mut state, Control::Zoom(Zoom::By(0.001)));
    assert_eq!(stretch(&state), 0..45_967);
}

#[test]
fn a_tour_stop_goes_when_its_search_does() {
    let at_stop = || open(None, &Stop::with_id(6).unwrap().link().to_string());
    assert_eq!(at_stop().watch.tour_stop, Some(6));
    for action in
        [WatchAction::SetStrategy(Strategy::Plain), WatchAction::Toggle(Setting::EverySolution)]
    {
        let mut state = at_stop();
        state.apply(action);
        assert_eq!(state.watch.tour_stop, None);
    }
}

#[test]
fn a_prediction_is_marked_and_a_wrong_one_explained() {
    let mut state = watching(TEXTBOOK, "predict=1");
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
        assert_eq!(playback(&state).question().unwrap().cell().to_string(), cell);
        state.apply(control);
        assert_eq!(feedback(&state), said);
        state.apply(Control::NextQuestion);
    }
    assert_eq!(score(&state), (3, 7));
}

#[test]
fn predict_does_not_give_its_answer_away_nor_count_one_twice() {
    let mut state = watching(SMALL, "step=43&predict=1");
    assert_eq!(said(&state), "Undo. Take 3 back out of r2c1.");
    state.apply(digit(2));
    state.apply(Control::Back);
    state.apply(digit(4));
    assert!(feedback(&state).ends_with("Only your first answer counts."));
    state.apply(ShellAction::ShowTab(Tab::Solve));
    state.apply(ShellAction::ShowTab(Tab::Watch));
    assert_eq!(score(&state), (0, 1));
}

#[test]
fn every_strategy_has_questions_and_each_has_one_right_answer() {
    for strategy in Strategy::all() {
        let mut state = watching(VERY_HARD, &format!("strategy={strategy}"));
        state.apply(WatchAction::Toggle(Setting::Predict));
        for asked in 1..=60 {
            let answers = (1..=9).map(digit).chain([Control::Predict(Prediction::DeadEnd)]);
            let answered = answers.map(|answer| {
                let mut answered = state.clone();
                answered.apply(answer);
                answered
            });
            let [right] = Vec::from_iter(answered.filter(|each| score(each) == (asked, asked)))
                .try_into()
                .unwrap();
            state = right;
            state.apply(Control::NextQuestion);
        }
    }
    let state = watching(TEXTBOOK, "strategy=singles&predict=1");
    assert!(matches!(playback(&state).question(), Some(Question::Forced(_))));
}

#[test]
fn while_predicting_a_run_pauses_at_the_next_question() {
    let mut state = watching(TEXTBOOK, "predict=1");
    after(&mut state, Control::RunOrPause);
    assert_eq!((step(&state), playback(&state).question().is_some()), (1, true));
}

#[test]
fn a_download_has_the_steps_asked_for_or_says_why_not() {
    let state = watching(TEXTBOOK, "step=900");
    let textbook = playback(&state);
    assert_eq!(
        textbook.steps(2..=2).unwrap()[0].to_string(),
        "Reject. 1 cannot go in r1c4: row 1 already has one, at r1c3."
    );
    assert_eq!(textbook.steps(textbook.usual_stretch()).unwrap().len(), 1000);
    assert_eq!(textbook.steps(1..=50_001), Err(BadStretch::LongerThan(50_000)));
    assert!(textbook.steps(u64::MAX..=u64::MAX).is_err());
    assert_eq!(playback(&watching(SMALL, "")).steps(100..=200), Err(BadStretch::PastEnd(70)));
}
