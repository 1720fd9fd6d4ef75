//! The lines that a built-in strategy's listing runs from one step up to the next. They follow from
//! those two steps, so the search itself need not know of lines.

use super::{Act, Line, Returned};
use crate::board::Candidate;
use crate::trace::listing::Role;
use crate::trace::{Event, Need, Search, Step, Strategy};

pub fn lines(search: &Search) -> Vec<Line> {
    let step = search.last_step();
    let mut run = Lines::starting_with(&step, search.strategy);
    match search.clone().next() {
        Some(next) if matches!(step.event, Event::DeadEnd { .. } | Event::Solved { .. }) => {
            let every = search.seeks_every_solution;
            let returned = if every { Returned::Nothing } else { Returned::False };
            run.resume(returned, next.need(), option_of(&next));
        }
        Some(next) => run.go_on(&step, &next),
        None => {
            for level in search.path.iter().rev() {
                let need = Need::behind(level.cell, level.digit, level.house);
                run.resume(
                    Returned::True,
                    Some(need),
                    Some(Candidate::new(level.cell, level.digit)),
                );
            }
        }
    }
    run.list
}

/// The option that the loop holds during a step.
fn option_of(step: &Step) -> Option<Candidate> {
    match step.event {
        Event::Reject { .. }
        | Event::RejectByRule(_)
        | Event::Guess { .. }
        | Event::Undo { .. } => Some(Candidate::new(step.cell()?, step.digit()?)),
        _ => None,
    }
}

struct Lines {
    strategy: Strategy,
    list: Vec<Line>,
    /// The variables as they stand.
    now: Line,
}

impl Lines {
    fn starting_with(step: &Step, strategy: Strategy) -> Self {
        let role = Role::of_step(step);
        let has_chosen = role != Role::Stuck || strategy == Strategy::Cover;
        let now = Line {
            act: Act::Step(role),
            waiting: step.depth() - usize::from(role == Role::Guess),
            need: step.need().filter(|_| has_chosen),
            option: option_of(step),
        };
        Self { strategy, list: vec![now], now }
    }

    fn add(&mut self, act: Act) {
        self.list.push(Line { act, ..self.now });
    }

    fn resume(&mut self, returned: Returned, need: Option<Need>, option: Option<Candidate>) {
        self.now = Line { waiting: self.now.waiting - 1, need, option, ..self.now };
        self.add(Act::Resume(returned));
    }

    fn go_on(&mut self, step: &Step, next: &Step) {
        match step.event {
            Event::Guess { .. } => {
                self.add(Act::Call);
                self.now = Line { waiting: step.depth(), need: None, option: None, ..self.now };
                self.add(Act::Enter);
                self.look_ahead(next);
            }
            Event::Start { .. } | Event::Forced { .. } => self.look_ahead(next),
            Event::Prune { arc, left, .. } => {
                self.add(Act::TestDomain { arc, is_empty: left.is_empty() });
                if !left.is_empty() {
                    self.add(Act::Requeue(arc));
                    self.take_arc(next);
                }
            }
            Event::Undo { .. } if Role::of_step(next) == Role::EarlyFail => {}
            Event::Reject { .. } | Event::RejectByRule(_) | Event::Undo { .. } => {
                self.take_option(next);
            }
            Event::DeadEnd { .. } | Event::Solved { .. } | Event::Recorded(_) => {}
        }
    }

    fn look_ahead(&mut self, next: &Step) {
        match self.strategy {
            Strategy::Plain | Strategy::Cover => self.choose(next),
            Strategy::Arc => {
                self.add(Act::CallAc3);
                self.add(Act::FillQueue);
                self.take_arc(next);
            }
            _ if Role::of_step(next) == Role::Stuck => {}
            Strategy::Forward | Strategy::Fewest => {
                self.add(Act::NotStuck);
                self.choose(next);
            }
            Strategy::Singles => {
                self.add(Act::NotStuck);
                self.find_single(next);
            }
        }
    }

    fn find_single(&mut self, next: &Step) {
        let single = match next.event {
            Event::Forced { cell, digit, .. } => Some(Candidate::new(cell, digit)),
            _ => None,
        };
        self.add(Act::FindSingle(single));
        self.add(Act::TestSingle { is_found: single.is_some() });
        if single.is_none() {
            self.choose(next);
        }
    }

    fn take_arc(&mut self, next: &Step) {
        if let Event::Prune { arc, .. } = next.event {
            self.add(Act::TakeArc(arc));
        } else {
            self.add(Act::QueueIsEmpty);
            self.add(Act::NotStuck);
            self.choose(next);
        }
    }

    fn choose(&mut self, next: &Step) {
        self.now.need = next.need();
        self.add(Act::Choose);
        if self.now.need.is_none() {
            return;
        }
        self.add(Act::NotSolved);
        if self.strategy == Strategy::Cover {
            if Role::of_step(next) == Role::Stuck {
                return;
            }
            self.add(Act::NotStuck);
        }
        self.take_option(next);
    }

    fn take_option(&mut self, next: &Step) {
        self.now.option = option_of(next);
        self.add(Act::TakeOption);
        if self.strategy == Strategy::Plain && Role::of_step(next) == Role::Guess {
            self.add(Act::Fits);
        }
    }
}
