//! Working through the input on every core, in order, in constant memory. This thread reads, a pool
//! works, and one more thread prints, so that none waits for another's pipe or puzzle.

use std::hint;
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::panic;
use std::sync::mpsc;
use std::thread;

use crate::chunks;
use crate::input::{Input, InputPuzzle, Item};
use crate::output::{Output, Status};
use crate::printer::{self, ResultSender};
use crate::several::Several;

/// For work that takes under a microsecond, as each chunk has to wake the printer, and ends with half-empty vectors.
const LARGE_CHUNK: usize = 1024;
const SLOW_CHUNK: usize = 8;
/// How far reading may run ahead of printing.
const CHUNKS_FOR_A_THREAD: usize = 8;
const MOST_CHUNKS: usize = 256;

#[derive(clap::Args)]
pub struct Parallel {
    #[command(flatten)]
    input: Input,
    /// How many puzzles to work on at once, up to one for each core [default: that many]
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
        self.run_in_chunks(chunks::USUAL_SIZE, status, &one_by_one(work))
    }

    /// As [`Self::run`], for work that takes milliseconds.
    pub fn run_slow(
        &self,
        status: &mut Status,
        work: impl Fn(&InputPuzzle, &mut Output) + Sync,
    ) -> io::Result<()> {
        self.run_in_chunks(SLOW_CHUNK, status, &one_by_one(work))
    }

    /// As [`Self::run`], for work on a whole chunk at once.
    pub fn run_together(
        &self,
        status: &mut Status,
        work: impl Fn(&[Item], &ResultSender) + Sync,
    ) -> io::Result<()> {
        keep_freed_memory();
        self.run_in_chunks(LARGE_CHUNK, status, &work)
    }

    fn run_in_chunks(
        &self,
        size: usize,
        status: &mut Status,
        work: &(dyn Fn(&[Item], &ResultSender) + Sync),
    ) -> io::Result<()> {
        let threads = self.threads();
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(io::Error::other)?;
        let sources = self.input.sources();
        let several = Several::default();
        let progress = printer::progress_bar(&sources);

        let (to_printer, under_way) =
            mpsc::sync_channel((CHUNKS_FOR_A_THREAD * threads).min(MOST_CHUNKS));
        let ran = thread::scope(|scope| {
            let printing = scope.spawn(|| printer::print(under_way, &progress, status));
            let read = pool.in_place_scope_fifo(|pool| {
                chunks::read(&sources, &several, &progress, size, &mut |chunk| {
                    let (sender, receiver) = printer::result_channel();
                    to_printer.send(receiver).map_err(|_| ErrorKind::BrokenPipe)?;
                    // One thread can do its own work, unless the work may wait for more to be read.
                    if threads == 1 && several.is_known() {
                        work(&chunk, &sender);
                    } else {
                        pool.spawn_fifo(move |_| work(&chunk, &sender));
                    }
                    Ok(())
                })
            });
            drop(to_printer);
            printing.join().unwrap_or_else(|fault| panic::resume_unwind(fault)).and(read)
        });
        progress.finish_and_clear();
        ran
    }

    /// More threads than cores would only take turns, and spend those looking for work.
    fn threads(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or(cores, |asked| cores.min(asked.into()))
    }
}

fn one_by_one(work: impl Fn(&InputPuzzle, &mut Output)) -> impl Fn(&[Item], &ResultSender) {
    move |chunk, results| {
        let mut output = Output::default();
        for item in chunk {
            if let Some(puzzle) = item.report(&mut output) {
                work(puzzle, &mut output);
            }
            results.send(&mut output);
        }
    }
}

/// Frees one large block, which raises glibc's `M_MMAP_THRESHOLD` and `M_TRIM_THRESHOLD`. Otherwise it may give
/// each chunk's memory back to the system, and asking for it again takes as long as solving easy puzzles does.
fn keep_freed_memory() {
    const MORE_THAN_A_CHUNK: usize = 1 << 23;
    hint::black_box(Vec::<u8>::with_capacity(MORE_THAN_A_CHUNK));
}
