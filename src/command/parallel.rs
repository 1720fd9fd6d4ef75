//! Working through the input on every core, in order, in constant memory.

use std::collections::VecDeque;
use std::io;
use std::mem;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use clew::Shape;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::input::{self, Input, InputPuzzle, Item};
use crate::output::{Output, Status};
use crate::source::Source;
use crate::words;

/// A chunk has this many 9×9 puzzles, few enough to stay in the cache. A larger board counts as many,
/// being far slower.
const CHUNK: usize = 256;
const SLOW_CHUNK: usize = 8;
const WEIGHT_OF_LARGE: usize = 32;
/// A run that ends sooner than this shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);
/// Nor does one that has read less than this.
const PROGRESS_FROM_BYTES: u64 = 1 << 12;
/// How far reading may run ahead of printing.
const CHUNKS_FOR_A_THREAD: usize = 8;
const MOST_CHUNKS: usize = 256;

#[derive(clap::Args)]
pub struct Parallel {
    #[command(flatten)]
    input: Input,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Parallel {
    /// Calls `work` for each puzzle, prints what it writes, and raises `status` as it goes.
    pub fn run(
        &self,
        status: &mut Status,
        work: impl Fn(&InputPuzzle, &mut Output) + Sync,
    ) -> io::Result<()> {
        self.run_in_chunks(CHUNK, status, &work)
    }

    /// As [`Self::run`], for work that takes milliseconds.
    pub fn run_slow(
        &self,
        status: &mut Status,
        work: impl Fn(&InputPuzzle, &mut Output) + Sync,
    ) -> io::Result<()> {
        self.run_in_chunks(SLOW_CHUNK, status, &work)
    }

    fn run_in_chunks(
        &self,
        size: usize,
        status: &mut Status,
        work: &(dyn Fn(&InputPuzzle, &mut Output) + Sync),
    ) -> io::Result<()> {
        let threads = self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
            usize::from,
        );
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(io::Error::other)?;
        let sources = self.input.sources();
        let progress = progress_bar(&sources);
        let process = |chunk: Vec<Item>| {
            let mut output = Output::with_room_for(chunk.len());
            for item in &chunk {
                match item {
                    Item::Puzzle(puzzle) => work(puzzle, &mut output),
                    Item::Message(status, message) => output.message(*status, message),
                }
            }
            output
        };
        let mut print = |mut output: Output| {
            if progress.is_hidden()
                && progress.elapsed() > PROGRESS_DELAY
                && progress.position() > PROGRESS_FROM_BYTES
            {
                progress.set_draw_target(ProgressDrawTarget::stderr());
            }
            *status = output.status.max(*status);
            progress.suspend(|| output.print())
        };

        let ran = pool.in_place_scope_fifo(|scope| {
            let mut under_way: VecDeque<Receiver<Output>> = VecDeque::new();
            let mut submit = |chunk, most_under_way: usize| {
                if threads == 1 {
                    return print(process(chunk));
                }
                let (sender, receiver) = mpsc::sync_channel(1);
                let process = &process;
                scope.spawn_fifo(move |_| {
                    // The receiver is gone if printing has failed.
                    sender.send(process(chunk)).ok();
                });
                under_way.push_back(receiver);
                let due = under_way.len().saturating_sub(most_under_way);
                for oldest in under_way.drain(..due) {
                    print(oldest.recv().map_err(io::Error::other)?)?;
                }
                Ok(())
            };

            let mut chunk = Vec::new();
            let mut weight = 0;
            input::read(&sources, &progress, |item| {
                weight += match &item {
                    Item::Puzzle(puzzle) if puzzle.grid.size() > Shape::Nine.side() => {
                        WEIGHT_OF_LARGE
                    }
                    _ => 1,
                };
                chunk.push(item);
                if weight < size {
                    return Ok(());
                }
                weight = 0;
                submit(
                    mem::replace(&mut chunk, Vec::with_capacity(size)),
                    (CHUNKS_FOR_A_THREAD * threads).min(MOST_CHUNKS),
                )
            })?;
            submit(chunk, 0)
        });
        progress.finish_and_clear();
        ran
    }
}

/// It counts bytes read, and is only ever drawn on a terminal.
fn progress_bar(sources: &[Source]) -> ProgressBar {
    let total: Option<u64> = sources.iter().map(Source::size).sum();
    let template = if total.is_some() { words::PROGRESS_OF_TOTAL } else { words::PROGRESS_SO_FAR };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style)
}
