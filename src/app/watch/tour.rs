//! The guided tour of Watch. Each stop is a link and a paragraph.

use super::{Moment, Options, Pane};
use crate::app::examples::{AGAINST_PLAIN, Example, SMALL_KILLER, SMALLEST, TEXTBOOK, VERY_HARD};
use crate::app::{Link, Tab};
use crate::rules::Puzzle;
use crate::trace::Strategy;
use crate::words::page::{Caption, tour as words};

pub struct Stop {
    /// What links call it. It never changes, whatever its place in the tour.
    pub id: usize,
    pub caption: Caption,
    example: Example,
    strategy: Strategy,
    moment: Moment,
    /// The one that its paragraph speaks of.
    pub pane: Pane,
    is_by_line: bool,
    pub offers_race: bool,
}

impl Stop {
    const fn new(id: usize, caption: Caption, example: Example, step: u64, pane: Pane) -> Self {
        let moment = Moment { step, line: 0 };
        Self {
            id,
            caption,
            example,
            strategy: Strategy::Plain,
            moment,
            pane,
            is_by_line: false,
            offers_race: false,
        }
    }

    const fn with_race(self) -> Self {
        Self { offers_race: true, ..self }
    }

    const fn under(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    const fn at_line(self, line: usize) -> Self {
        Self { moment: Moment { line, ..self.moment }, is_by_line: true, ..self }
    }

    const fn after_returns(self, line: usize) -> Self {
        Self { is_by_line: false, ..self.at_line(line) }
    }

    pub fn place_in_tour(id: usize) -> Option<usize> {
        TOUR.iter().position(|stop| stop.id == id)
    }

    pub fn with_id(id: usize) -> Option<&'static Self> {
        Some(&TOUR[Self::place_in_tour(id)?])
    }

    /// Whether its paragraph is true of this search.
    pub fn is_about(&self, puzzle: &Puzzle, strategy: Strategy, options: Options) -> bool {
        self.strategy == strategy
            && self.example.puzzle() == *puzzle
            && !options.seeks_every_solution
    }

    pub fn link(&self) -> Link {
        Link {
            tab: Tab::Watch,
            strategy: self.strategy,
            moment: self.moment,
            tour: Some(self.id),
            pane: self.pane,
            options: Options { is_by_line: self.is_by_line, ..Options::default() },
            ..Link::to(self.example.puzzle().into())
        }
    }
}

pub static TOUR: [Stop; 15] = [
    Stop::new(1, words::GUESS, SMALLEST, 1, Pane::Code),
    Stop::new(9, words::CALL, SMALLEST, 1, Pane::Stack).at_line(1),
    Stop::new(2, words::DEAD_END, SMALLEST, 24, Pane::Stack),
    Stop::new(10, words::UNDO, SMALLEST, 24, Pane::Code).at_line(1),
    Stop::new(11, words::FURTHER_BACK, SMALLEST, 38, Pane::Stack),
    Stop::new(12, words::TRUE_RETURNS, SMALLEST, 70, Pane::Stack),
    Stop::new(3, words::WHOLE_TREE, SMALLEST, 70, Pane::Tree).after_returns(12),
    Stop::new(4, words::REAL_PUZZLE, TEXTBOOK, 20_000, Pane::Map),
    Stop::new(5, words::LOOK_AHEAD, TEXTBOOK, 55, Pane::Code).under(Strategy::Forward),
    Stop::new(6, words::CHOOSE_WELL, TEXTBOOK, 3, Pane::Tree).under(Strategy::Fewest),
    Stop::new(7, words::REASON_FIRST, VERY_HARD, 15, Pane::Code).under(Strategy::Singles),
    Stop::new(13, words::ARC_CONSISTENCY, SMALLEST, 1, Pane::Queue).under(Strategy::Arc),
    Stop::new(14, words::EXACT_COVER, SMALLEST, 1, Pane::Matrix).under(Strategy::Cover),
    Stop::new(8, words::WORST_CASE, AGAINST_PLAIN, 1_000_000, Pane::Map).with_race(),
    Stop::new(15, words::KILLER, SMALL_KILLER, 6, Pane::Code).with_race(),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::replay::{Act, Frame, Line, Returned, Source};
    use crate::trace::{Counts, Search, StepKind};
    use crate::words::page::grouped;

    /// The frame that a stop opens on.
    struct Scene {
        text: &'static str,
        puzzle: Puzzle,
        search: Search,
        frame: Frame,
        line: Line,
    }

    impl Scene {
        fn of(caption: Caption) -> Self {
            let stop = TOUR.iter().find(|stop| stop.caption == caption).unwrap();
            let puzzle = stop.example.puzzle();
            let mut search = Search::of_puzzle(&puzzle, stop.strategy).unwrap();
            search.skip_to(stop.moment.step);
            let frame = search.frame();
            assert_eq!(frame.step.number(), stop.moment.step);
            Self { text: caption.text, puzzle, line: frame.lines[stop.moment.line], search, frame }
        }

        fn says(&self, claim: String) {
            assert!(self.text.contains(&claim), "{claim:?} is not in {:?}", self.text);
        }

        fn totals(&self, strategy: Strategy) -> Counts {
            let mut search = Search::of_puzzle(&self.puzzle, strategy).unwrap();
            search.skip_to(u64::MAX);
            search.counts()
        }

        fn guesses(&self, strategy: Strategy) -> String {
            grouped(self.totals(strategy).guesses)
        }

        fn place(&self) -> String {
            let cell = self.frame.step.cell().unwrap();
            format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
        }
    }

    #[test]
    fn what_the_stops_say_of_the_recursion_is_what_the_search_does() {
        let guess = Scene::of(words::GUESS);
        guess.says(format!("{} ({})", guess.place(), guess.frame.step.cell().unwrap()));

        let call = Scene::of(words::CALL);
        assert_eq!(call.line.act, Act::Call);
        call.says(format!("call {} starts another", call.line.waiting + 1));

        let dead_end = Scene::of(words::DEAD_END);
        assert_eq!(dead_end.frame.step.kind(), StepKind::DeadEnd);
        assert!(dead_end.frame.grid().shape().digits().iter().all(|digit| {
            dead_end.frame.grid().clash_at(dead_end.frame.step.cell().unwrap(), digit).is_some()
        }));
        dead_end.says(format!("call {} finds", dead_end.line.waiting + 1));
        dead_end.says(format!("no digit fits {}", dead_end.frame.step.cell().unwrap()));

        let undo = Scene::of(words::UNDO);
        let option = undo.line.option.unwrap();
        assert_eq!(undo.line.act, Act::Resume(Returned::False));
        undo.says(format!("Call {} goes on", undo.line.waiting + 1));
        undo.says(format!("{} in {}", option.digit, option.cell));

        let further = Scene::of(words::FURTHER_BACK);
        let undos = further.search.clone().take_while(|step| step.kind() != StepKind::Guess);
        let undos: Vec<_> = undos.filter(|step| step.kind() == StepKind::Undo).collect();
        assert_eq!(undos.len(), 3);
        assert_eq!(undos[2].number(), further.frame.step.number() + 5);
        further.says(format!("This call {} found", further.line.waiting + 1));
        further.says("Step five times and watch the stack shrink: three guesses".into());
        further.says(format!("call {}", undos[2].depth() + 1));

        let solved = Scene::of(words::TRUE_RETURNS);
        assert_eq!(solved.frame.lines.last().unwrap().act, Act::Resume(Returned::True));
        solved.says(format!("{} calls", solved.frame.calls.len()));

        let tree = Scene::of(words::WHOLE_TREE);
        assert_eq!(tree.line.waiting, 0);
        tree.says(format!("{} guesses", tree.frame.counts.guesses));
        tree.says(format!("{} grey", tree.frame.counts.undos));
    }

    #[test]
    fn what_the_stops_say_of_the_strategies_is_what_they_do() {
        let real = Scene::of(words::REAL_PUZZLE);
        real.says(format!("{} guesses", real.guesses(Strategy::Plain)));

        let ahead = Scene::of(words::LOOK_AHEAD);
        let stuck = ahead.frame.step.cell().unwrap();
        assert_eq!(ahead.frame.step.kind(), StepKind::DeadEnd);
        assert!(ahead.frame.grid().empty_cells().iter().position(|cell| cell == stuck) > Some(20));
        ahead.says(format!(
            "{} guesses to {}",
            ahead.guesses(Strategy::Plain),
            ahead.guesses(Strategy::Forward)
        ));

        let choose = Scene::of(words::CHOOSE_WELL);
        let mut whole = choose.search.clone();
        while whole.advance() {
            assert!(whole.frame().calls.iter().all(|call| call.untried.is_empty()));
        }
        choose.says(format!("{} guesses, with none undone", choose.guesses(Strategy::Fewest)));

        let reason = Scene::of(words::REASON_FIRST);
        assert_eq!(reason.frame.step.kind(), StepKind::Forced);
        reason.says(format!("only {} guesses", reason.guesses(Strategy::Singles)));
        reason.says(format!("Plain needs {}", reason.guesses(Strategy::Plain)));

        let arc = Scene::of(words::ARC_CONSISTENCY);
        assert_eq!(arc.frame.step.kind(), StepKind::Prune);
        assert_eq!(arc.totals(Strategy::Arc).guesses, 0);
        arc.says("no guess".into());

        let cover = Scene::of(words::EXACT_COVER);
        assert_eq!(cover.frame.step.kind(), StepKind::Guess);
        cover.says(format!("{} options", cover.puzzle.clues().size().pow(3)));

        let worst = Scene::of(words::WORST_CASE);
        let solution = worst.puzzle.solve().solution().unwrap().to_string();
        worst.says(format!("solution's top row is {}", &solution[..9]));
        worst.says(format!("{} steps", grouped(worst.totals(Strategy::Plain).steps)));
        assert_eq!(worst.totals(Strategy::Singles).guesses, 0);
    }

    #[test]
    fn what_the_last_stop_says_of_its_killer_is_what_the_search_does() {
        let killer = Scene::of(words::KILLER);
        let (refusal, _) = killer.frame.step.broken_rule().unwrap();
        assert!(killer.frame.step.to_string().contains("has 2 of its 6, with one cell left"));
        killer.says(format!("{} in {}", refusal.digit, refusal.cell));
        killer.says(format!("{} guesses", killer.guesses(Strategy::Plain)));
        assert_eq!(killer.puzzle.solve().verdict(), crate::Verdict::Unique);
    }

    #[test]
    fn the_released_stops_keep_their_numbers() {
        let titles = Vec::from_iter((1..=8).map(|id| Stop::with_id(id).unwrap().caption.title));
        let released = "Guess, and go on|A dead end|The whole tree|A real puzzle|Look ahead|Choose well|\
            Reason first|The worst case";
        assert_eq!(titles.join("|"), released);
    }
}
