use super::*;
use crate::app::solve::SolveAction;
use crate::app::tests::{open, opened, settle, status};
use crate::app::{Action, KeyPress, Keymap, State};
use crate::board::Shape;

/// `12` is row 1, column 2.
fn cell(place: usize) -> Cell {
    Cell::new(place / 10 - 1, place % 10 - 1)
}

fn started(shape: Shape, starter: Starter) -> State {
    let mut state = open(None, "");
    state.apply(Action::NewBoard(shape, starter));
    state
}

fn with_tool(tool: RuleKind) -> State {
    let mut state = started(Shape::Nine, Starter::Classic);
    state.apply(RuleAction::Take(Some(tool)));
    state
}

fn drag(state: &mut State, places: &[usize]) {
    for step in places.windows(2) {
        state.apply(RuleAction::Drag { from: cell(step[0]), to: cell(step[1]) });
    }
    state.apply(RuleAction::EndDrag);
}

fn tap(state: &mut State, places: &[usize]) {
    for &place in places {
        state.apply(RuleAction::Tap { cell: cell(place), down: 0, right: 0 });
    }
}

/// Keys are separated by spaces, and `+` is Shift.
fn press(state: &mut State, keys: &str) {
    for key in keys.split(' ') {
        let name = key.trim_start_matches('+').replace("Space", " ");
        let press = KeyPress { key: name, shift: key.starts_with('+'), ..KeyPress::default() };
        state.apply(Keymap::of(state).action(&press).unwrap());
    }
}

fn text(state: &State) -> String {
    state.document.paper().puzzle().to_string()
}

fn progress(state: &State) -> Option<String> {
    state.editor.progress(state.document.paper(), &state.analysis).map(|said| said.to_string())
}

fn advice(state: &State) -> String {
    state.editor.advice().unwrap().to_string()
}

#[test]
fn a_cage_is_a_drag_and_its_sum() {
    let mut state = started(Shape::Nine, Starter::Killer);
    drag(&mut state, &[11, 13]);
    press(&mut state, "1");
    assert_eq!((text(&state), state.analysis.broken.len()), (".Cage~0~R1C1~R1C2~R1C3".into(), 0));
    press(&mut state, "5");
    settle(&mut state);
    assert_eq!(text(&state), ".Cage~15~R1C1~R1C2~R1C3");
    assert_eq!(progress(&state).unwrap(), "78 cells to cover. The sums come to 15 of 405.");
    assert_eq!(state.editor.preview(state.document.paper()).uncovered.len(), 78);

    state.apply(SolveAction::Undo);
    assert_eq!(advice(&state), "Undone. Cage at r1c1, r1c2 and r1c3.");
    state.apply(SolveAction::Undo);
    assert!(state.document.paper().is_blank());
}

#[test]
fn a_drag_is_shown_before_it_is_kept_and_can_be_cancelled() {
    let mut state = started(Shape::Nine, Starter::Killer);
    state.apply(RuleAction::Drag { from: cell(11), to: cell(12) });
    assert_eq!(
        state.editor.preview(state.document.paper()).puzzle.to_string(),
        ".Cage~0~R1C1~R1C2"
    );
    state.apply(RuleAction::CancelDrag);
    state.apply(RuleAction::EndDrag);
    assert!(state.document.paper().is_blank());
}

#[test]
fn an_impossible_cage_says_why_at_once_and_takes_another_sum() {
    let mut state = started(Shape::Nine, Starter::Killer);
    drag(&mut state, &[11, 12]);
    press(&mut state, "1 9");
    assert!(progress(&state).unwrap().contains("totals at most 17, not 19"));
    press(&mut state, "1 7");
    assert_eq!((text(&state), state.analysis.broken.len()), (".Cage~17~R1C1~R1C2".into(), 0));
}

#[test]
fn the_last_sum_is_filled_in_and_the_verdict_follows() {
    let mut state = started(Shape::Four, Starter::Killer);
    for (row, sum) in [(10, "1 0"), (20, "1 0"), (30, "1 0")] {
        drag(&mut state, &[row + 1, row + 4]);
        press(&mut state, sum);
    }
    drag(&mut state, &[41, 43]);
    press(&mut state, "9");
    tap(&mut state, &[44]);
    assert!(text(&state).ends_with(".Cage~1~R4C4") && advice(&state).starts_with("Filled in 1"));
    settle(&mut state);
    assert_eq!((progress(&state), &status(&state)[..13]), (None, "72 solutions."));
}

#[test]
fn cages_keep_apart_unless_they_may_overlap() {
    let mut state = started(Shape::Nine, Starter::Killer);
    drag(&mut state, &[11, 12]);
    press(&mut state, "9");
    drag(&mut state, &[22, 12, 13]);
    assert_eq!(text(&state), ".Cage~9~R1C1~R1C2.Cage~0~R1C3~R2C2");
    drag(&mut state, &[22, 12, 11]);
    assert_eq!(text(&state), ".Cage~0~R1C1~R1C2~R1C3~R2C2");
    tap(&mut state, &[13, 21]);
    state.apply(RuleAction::ToggleOverlap);
    drag(&mut state, &[11, 21]);
    assert_eq!(text(&state), ".Cage~0~R1C1~R1C2~R2C1~R2C2.Cage~0~R1C1~R2C1");
}

#[test]
fn a_killer_can_be_entered_by_keyboard_alone() {
    let mut state = started(Shape::Nine, Starter::Killer);
    press(&mut state, "+ArrowRight +ArrowDown 1 2 Enter 7 Enter +ArrowDown 9 Backspace 8");
    assert_eq!(text(&state), ".Cage~12~R1C1~R1C2~R2C2.Cage~7~R1C3.Cage~8~R1C4~R2C4");
    press(&mut state, "ArrowUp ArrowLeft Delete Escape");
    assert_eq!(
        (text(&state), state.editor.tool),
        (".Cage~12~R1C1~R1C2~R2C2.Cage~8~R1C4~R2C4".into(), None)
    );
}

#[test]
fn a_jigsaw_is_painted_and_its_last_region_filled_in() {
    let mut state = started(Shape::Four, Starter::Jigsaw);
    drag(&mut state, &[11, 13]);
    assert_eq!(progress(&state).unwrap(), "13 cells to paint. Whole regions: 0 of 4.");
    let reloaded = open(Some(state.save()), &state.link().to_string());
    assert_eq!((text(&reloaded), reloaded.editor.tool), (text(&state), Some(RuleKind::Jigsaw)));

    tap(&mut state, &[21]);
    drag(&mut state, &[14, 24, 23, 33, 43]);
    drag(&mut state, &[22, 32, 31, 41]);
    assert_eq!(text(&state), ".Shape~4x4.NoBoxes.Jigsaw~1112132233243444");
    tap(&mut state, &[11, 11]);
    assert!(text(&state).contains("Jigsaw~-"));
}

#[test]
fn every_line_is_dragged_and_going_back_shortens_it() {
    for (tool, name) in [
        (RuleKind::Thermometer, "Thermo"),
        (RuleKind::Arrow, "Arrow"),
        (RuleKind::Whisper, "Whisper~5"),
        (RuleKind::Renban, "Renban"),
        (RuleKind::RegionSumLine, "RegionSumLine"),
        (RuleKind::Palindrome, "Palindrome"),
        (RuleKind::Between, "Between"),
    ] {
        let expected = format!(".{name}~R1C1~R2C2~R2C3");
        let mut state = with_tool(tool);
        drag(&mut state, &[11, 22, 24, 23]);
        assert_eq!(text(&state), expected);

        let mut state = with_tool(tool);
        press(&mut state, "Space ArrowDown ArrowRight Space +ArrowRight +ArrowRight +ArrowLeft");
        assert_eq!(text(&state), expected);
        press(&mut state, "Backspace Backspace");
        assert!(state.document.paper().is_blank(), "{name}");
    }
}

#[test]
fn a_figure_makes_a_pill_a_gap_or_a_numbered_dot() {
    let mut state = with_tool(RuleKind::Arrow);
    drag(&mut state, &[12, 11, 31]);
    press(&mut state, "3 2");
    drag(&mut state, &[12, 23]);
    assert_eq!(text(&state), ".PillArrow~2~R1C1~R1C2~R2C1~R3C1.PillArrow~2~R1C1~R1C2~R2C3");

    let mut state = with_tool(RuleKind::Whisper);
    press(&mut state, "+ArrowRight 4");
    assert_eq!(text(&state), ".Whisper~4~R1C1~R1C2");

    let mut state = with_tool(RuleKind::BlackDot);
    press(&mut state, "+ArrowRight 1 3");
    assert!(advice(&state).starts_with("Black dot of 3 at r1c1 and r1c2"));
}

#[test]
fn a_tap_on_an_edge_marks_it_and_further_taps_turn_or_remove_the_mark() {
    let taps = [(12, -40), (11, 40), (11, 30)];
    let texts = |tool| {
        let mut state = with_tool(tool);
        taps.map(|(place, right)| {
            state.apply(RuleAction::Tap { cell: cell(place), down: 10, right });
            if state.document.paper().is_plain() { String::new() } else { text(&state) }
        })
    };
    assert_eq!(texts(RuleKind::X), [".X~R1C1~R1C2", "", ".X~R1C1~R1C2"]);
    assert_eq!(texts(RuleKind::Greater), [".GreaterThan~R1C1~R1C2", ".GreaterThan~R1C2~R1C1", ""]);
}

#[test]
fn a_mark_takes_the_place_of_its_opposite() {
    let mut state = with_tool(RuleKind::WhiteDot);
    for tool in [RuleKind::WhiteDot, RuleKind::BlackDot, RuleKind::Odd, RuleKind::Even] {
        state.apply(RuleAction::Take(Some(tool)));
        tap(&mut state, &[11, 12]);
    }
    assert_eq!(text(&state), ".BlackDot~R1C1~R1C2.~R1C1_2_4_6_8.~R1C2_2_4_6_8");
}

#[test]
fn quadruples_and_clones_are_entered() {
    let mut state = with_tool(RuleKind::Quadruple);
    state.apply(RuleAction::Tap { cell: cell(99), down: 40, right: -40 });
    press(&mut state, "1 2 2 5 9 Backspace");
    assert_eq!(text(&state), ".Quad~R8C8~1~2~2");

    let mut state = with_tool(RuleKind::Clone);
    drag(&mut state, &[12, 11]);
    tap(&mut state, &[59]);
    assert!(advice(&state).starts_with("No room"));
    tap(&mut state, &[55]);
    assert_eq!(text(&state), ".SameValues~2~R1C1~R5C5.SameValues~2~R1C2~R5C6");
}

#[test]
fn outside_clues_go_in_the_margin() {
    let mut state = with_tool(RuleKind::Sandwich);
    press(&mut state, "0 ArrowRight 1 2 ArrowDown 3 5");
    assert_eq!(text(&state), ".Sandwich~0~C1.Sandwich~35~C2");

    let mut state = with_tool(RuleKind::LittleKiller);
    for _ in 0..2 {
        state.apply(RuleAction::TapMargin(MarginSpot { row: -1, column: 3 }));
    }
    press(&mut state, "1 4");
    assert_eq!(text(&state), ".LittleKiller~14~R1C3");
}

#[test]
fn whole_kinds_are_switched_and_removed() {
    let mut state = opened(".NoBoxes.Thermo~R1C1~R1C2.AntiKing");
    for kind in [RuleKind::AntiKing, RuleKind::AntiKnight] {
        state.apply(RuleAction::Switch(kind));
    }
    state.apply(RuleAction::RemoveAll(RuleKind::Thermometer));
    state.apply(RuleAction::RemoveAll(RuleKind::Jigsaw));
    assert_eq!(text(&state), ".AntiKnight");
}

#[test]
fn any_gestures_give_rules_that_their_link_keeps() {
    use strum::VariantArray;

    let mut seed = 1_u64;
    let mut below = |limit: usize| {
        seed = seed * 48_271 % 0x7fff_ffff;
        seed as usize % limit
    };
    for shape in [Shape::Four, Shape::Six, Shape::Sixteen] {
        let mut state = started(shape, Starter::Classic);
        for turn in 0..2500 {
            let [from, to] = [(); 2].map(|()| Cell::new(below(4), below(4)));
            let [down, right] = [(); 2].map(|()| below(3) as isize - 1);
            let action = match below(16) {
                _ if turn % 25 == 0 => RuleAction::Take(Some(RuleKind::VARIANTS[turn / 25 % 26])),
                0..=2 => RuleAction::Tap { cell: from, down: down * 40, right: right * 30 },
                3 | 4 => RuleAction::Drag { from, to },
                5 | 6 => RuleAction::EndDrag,
                7 => RuleAction::Move { down, right },
                8 => RuleAction::Extend { down, right },
                9 => RuleAction::Press,
                10 | 11 => RuleAction::Figure(below(10) as u8),
                12 => RuleAction::Digit(Digit::from_index(below(16))),
                13 => [RuleAction::Backspace, RuleAction::Remove][below(2)],
                14 => RuleAction::Next,
                _ => {
                    state.apply(SolveAction::Undo);
                    continue;
                }
            };
            state.apply(action);
            assert!(
                state.editor.advice().is_none_or(|said| said.lead != "Not added"),
                "{action:?}"
            );
            if turn % 10 == 0 {
                // The text form fills in a jigsaw's last region, which may leave plain boxes.
                let rules = |puzzle: &Puzzle| {
                    puzzle.rules().with_regions(crate::rules::Regions::Boxes).kinds(shape)
                };
                let read = crate::format::read_text_form(&text(&state)).unwrap();
                assert_eq!(
                    rules(&read),
                    rules(state.document.paper().puzzle()),
                    "{}",
                    text(&state)
                );
            }
        }
    }
}
