//! What the page asks of its worker, what comes back, and the function that serves it.

mod batch;
mod lesson;
mod look_ahead;
mod read;
mod solve;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::board::{Grid, Pencilled};
use crate::diagnose::{Diagnosis, diagnose, survey::Survey};
use crate::format::Sheet;
use crate::generate::{Recipe, seeds};
use crate::logic::{Position, Rating, UniquePuzzle};
use crate::solver::Count;
use crate::trace::{
    Search,
    checkpoints::{Checkpoints, Indexer},
};
pub use batch::Batch;
pub use lesson::Lesson;
pub use read::Contents;
pub use solve::Report;

/// How often a long job says how it is getting on.
const REPORT_EVERY_MS: f64 = 100.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Solve(Grid),
    Diagnose(Grid),
    Count {
        grid: Grid,
        limit: u64,
    },
    Survey(Grid),
    LookAhead(Box<Indexer>),
    Read(Rc<str>),
    /// Puzzles in the line form, one to a line, the first of which has this index in its collection.
    SolveAll {
        first: usize,
        lines: Rc<str>,
    },
    Rate(Grid),
    /// The next step from a player's board, which has no mistake.
    Hint(Sheet, Box<Pencilled>),
    Path(Sheet),
    Generate {
        recipe: Recipe,
        seed: u64,
        count: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The guesses so far.
    Guessing(u64),
    Solved(Box<Report>),
    Diagnosed(Rc<Diagnosis>),
    /// The solutions so far.
    Counting(u64),
    Counted(Count),
    Surveyed(Rc<Survey>),
    /// The next part of a timeline.
    Scouted(Checkpoints<Search>),
    Read(Rc<Contents>),
    SolvedAll(Rc<Batch>),
    Rated(Option<Rating>),
    Lessons(Rc<[Lesson]>),
    /// Each puzzle with its solution. `None` if the budget ran out.
    Generated(Option<Vec<(Grid, Grid)>>),
    /// In place of an answer that failed its check.
    Withheld,
    /// The last reply to every request.
    Done,
}

/// What a job needs from wherever it runs.
pub trait Host {
    /// Milliseconds since any fixed moment.
    fn now(&self) -> f64;
    fn reply(&mut self, reply: Reply);
}

pub fn serve(request: &Request, host: &mut impl Host) {
    let result = match request {
        Request::Solve(grid) => solve::timed(grid, host).map(Reply::Solved),
        Request::Diagnose(grid) => Ok(Reply::Diagnosed(diagnose(grid).unwrap_or_default().into())),
        Request::Count { grid, limit } => Ok(Reply::Counted(solve::count(grid, *limit, host))),
        Request::Survey(grid) => Survey::of(grid).map(|survey| Reply::Surveyed(survey.into())),
        Request::LookAhead(scout) => {
            Ok(Reply::Scouted(look_ahead::run(Indexer::clone(scout), host)))
        }
        Request::Read(text) => Ok(Reply::Read(Contents::of(text).into())),
        Request::SolveAll { first, lines } => {
            Batch::solve(*first, lines).map(|batch| Reply::SolvedAll(batch.into()))
        }
        Request::Rate(grid) => {
            Ok(Reply::Rated(UniquePuzzle::new(*grid).ok().map(|puzzle| puzzle.rating())))
        }
        Request::Hint(sheet, board) => Ok(lessons(sheet, &|puzzle| {
            Vec::from_iter(Lesson::next(
                puzzle,
                Position::new(Pencilled::clone(board)),
                sheet.alphabet,
            ))
        })),
        Request::Path(sheet) => Ok(lessons(sheet, &|puzzle| Lesson::path(puzzle, sheet.alphabet))),
        Request::Generate { recipe, seed, count } => {
            let generate = |seed| recipe.generate(seed).map(|new| (*new.clues(), *new.solution()));
            Ok(Reply::Generated(seeds(*seed).take(*count).map(generate).collect()))
        }
    };
    host.reply(result.unwrap_or(Reply::Withheld));
    host.reply(Reply::Done);
}

fn lessons(sheet: &Sheet, teach: &dyn Fn(&UniquePuzzle) -> Vec<Lesson>) -> Reply {
    Reply::Lessons(UniquePuzzle::new(sheet.grid).map_or(Vec::new(), |puzzle| teach(&puzzle)).into())
}

/// Serves a request on a clock that gains a millisecond at each look.
#[cfg(all(test, feature = "page"))]
pub fn replies_to(request: &Request) -> Vec<Reply> {
    struct Recorder(std::cell::Cell<f64>, Vec<Reply>);
    impl Host for Recorder {
        fn now(&self) -> f64 {
            self.0.replace(self.0.get() + 1.0)
        }
        fn reply(&mut self, reply: Reply) {
            self.1.push(reply);
        }
    }
    let mut recorder = Recorder(0.0.into(), Vec::new());
    serve(request, &mut recorder);
    recorder.1
}
