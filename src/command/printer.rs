//! Printing the results of chunks in their order, as they are made, under a progress bar.

use std::convert::Infallible;
use std::io;
use std::mem;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::output::{Output, Status};
use crate::source::Source;
use crate::words;

/// How long a result may wait for the rest of its chunk.
const LONGEST_WAIT: Duration = Duration::from_millis(20);
/// A run that ends sooner than this shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);
/// Nor does one that has read less than this.
const PROGRESS_FROM_BYTES: u64 = 1 << 12;

/// Where a chunk's results are put. Dropping it says that there are no more.
pub struct ResultSender {
    output: Arc<Mutex<Output>>,
    _until_done: Sender<Infallible>,
}

pub struct ResultReceiver {
    output: Arc<Mutex<Output>>,
    done: Receiver<Infallible>,
}

/// Unlike a plain channel, it does not wake the printer for each result, which costs more than solving.
pub fn result_channel() -> (ResultSender, ResultReceiver) {
    let output = Arc::new(Mutex::new(Output::default()));
    let (until_done, done) = mpsc::channel();
    (
        ResultSender { output: output.clone(), _until_done: until_done },
        ResultReceiver { output, done },
    )
}

impl ResultSender {
    /// Leaves `result` empty.
    pub fn send(&self, result: &mut Output) {
        self.output.lock().unwrap_or_else(PoisonError::into_inner).append(result);
    }
}

/// Prints until there are no more chunks, and raises `status` as it goes.
pub fn print(
    chunks: Receiver<ResultReceiver>,
    progress: &ProgressBar,
    status: &mut Status,
) -> io::Result<()> {
    for chunk in chunks {
        let mut is_done = false;
        // The bar counts bytes, so it stands still during one long search.
        let mut last_result = Instant::now();
        let mut search: Option<ProgressBar> = None;
        while !is_done {
            is_done = chunk.done.recv_timeout(LONGEST_WAIT) == Err(RecvTimeoutError::Disconnected);
            let mut output =
                mem::take(&mut *chunk.output.lock().unwrap_or_else(PoisonError::into_inner));
            if progress.is_hidden()
                && progress.elapsed() > PROGRESS_DELAY
                && progress.position() > PROGRESS_FROM_BYTES
            {
                search = None;
                progress.set_draw_target(ProgressDrawTarget::stderr());
            }
            *status = output.status.max(*status);
            if is_done || !output.is_empty() {
                last_result = Instant::now();
                search = None;
            } else if !progress.is_hidden() {
                progress.tick();
            } else if last_result.elapsed() > PROGRESS_DELAY {
                search.get_or_insert_with(|| search_spinner(last_result.elapsed())).tick();
            }
            if !output.is_empty() {
                progress.suspend(|| output.print())?;
            }
        }
    }
    Ok(())
}

/// It is only ever drawn on a terminal, and is cleared when it is dropped.
fn search_spinner(elapsed: Duration) -> ProgressBar {
    let style = ProgressStyle::with_template(words::PROGRESS_OF_SEARCH)
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    ProgressBar::new_spinner().with_style(style).with_elapsed(elapsed)
}

/// It counts bytes read, and is only ever drawn on a terminal.
pub fn progress_bar(sources: &[Source]) -> ProgressBar {
    let total: Option<u64> = sources.iter().map(Source::size).sum();
    let template = if total.is_some() { words::PROGRESS_OF_TOTAL } else { words::PROGRESS_SO_FAR };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style)
}
