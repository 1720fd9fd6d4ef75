//! Reading the input in chunks, in order. A chunk is handed on when it is full, and also before a
//! pipe is asked for more, because it may have no more until it has had its answer.

use std::cell::RefCell;
use std::io::{self, Read};
use std::mem;
use std::time::Instant;

use clew::Shape;
use clew::format::{self, Found, Remark};
use indicatif::ProgressBar;

use crate::input::{InputPuzzle, Item};
use crate::several::{Several, State};
use crate::source::Source;

/// This many 9×9 puzzles stay in the cache.
pub const USUAL_SIZE: usize = 256;
/// A variant, or a board larger than 9×9, counts as at least this many, being far slower.
const WEIGHT_OF_SLOW: usize = 32;
/// And no chunk has more of those than this.
const MOST_SLOW: usize = 8;

/// Gives `take` every item, at most `size` at a time, and goes on past what cannot be read.
pub fn read<'a>(
    sources: &'a [Source],
    several: &'a Several,
    progress: &ProgressBar,
    size: usize,
    take: &mut dyn FnMut(Vec<Item<'a>>) -> io::Result<()>,
) -> io::Result<()> {
    let chunk = RefCell::new(Chunk { items: Vec::new(), weight: 0, size, take });
    if sources.len() > 1 {
        several.set(State::Known(true));
    }
    for source in sources {
        match source.open() {
            Ok(bytes) => {
                let stream = Stream {
                    bytes: progress.wrap_read(bytes),
                    may_stay_open: source.size().is_none(),
                    several,
                    before_reading: || chunk.borrow_mut().hand_on(),
                };
                read_items(source, stream, several, &chunk)?;
            }
            Err(error) => chunk.borrow_mut().push(Item::Unreadable(source.about(error)))?,
        }
        several.set(State::Known(false));
        // Opening the next source may wait too.
        chunk.borrow_mut().hand_on()?;
    }
    Ok(())
}

/// A puzzle is large, so this borrows what it reads, and does not pass it through iterator adapters.
fn read_items<'a>(
    source: &'a Source,
    stream: impl Read,
    several: &'a Several,
    chunk: &RefCell<Chunk<'a, '_>>,
) -> io::Result<()> {
    let mut remarks_made = Vec::new();
    let mut reader = format::read_puzzles_from(stream);
    let mut index = 0;
    while let Some(read) = &reader.next() {
        if index == 1 {
            several.set(State::Known(true));
        }
        let mut chunk = chunk.borrow_mut();
        match read {
            Ok(found) => chunk.push(Item::Puzzle(InputPuzzle {
                alphabet: found.alphabet(),
                source,
                line: found.line(),
                new_remarks: new_remarks(found, &mut remarks_made),
                if_first: (index == 0).then_some(several),
                puzzle: found.puzzle(),
            }))?,
            Err(refusal) => chunk.push(Item::Unreadable(source.about(refusal)))?,
        }
        index += 1;
    }
    Ok(())
}

fn new_remarks(found: &Found, made: &mut Vec<Remark>) -> Vec<Remark> {
    let old = made.len();
    for remark in found.remarks() {
        if !made.contains(&remark) {
            made.push(remark);
        }
    }
    made[old..].to_vec()
}

struct Chunk<'a, 't> {
    items: Vec<Item<'a>>,
    weight: usize,
    size: usize,
    take: &'t mut dyn FnMut(Vec<Item<'a>>) -> io::Result<()>,
}

impl<'a> Chunk<'a, '_> {
    #[inline(always)]
    fn push(&mut self, item: Item<'a>) -> io::Result<()> {
        self.items.push(item);
        self.weight += match self.items.last() {
            Some(Item::Puzzle(InputPuzzle { puzzle, .. }))
                if puzzle.shape().side() > Shape::Nine.side() || !puzzle.is_classic() =>
            {
                WEIGHT_OF_SLOW.max(self.size / MOST_SLOW)
            }
            _ => 1,
        };
        if self.weight < self.size { Ok(()) } else { self.hand_on() }
    }

    fn hand_on(&mut self) -> io::Result<()> {
        if self.items.is_empty() {
            return Ok(());
        }
        self.weight = 0;
        (self.take)(mem::take(&mut self.items))?;
        // Only now, so that it may be the memory that the last chunk has just left in the cache.
        self.items.reserve(self.size);
        Ok(())
    }
}

/// A source's bytes, with what must be done around each wait for them.
struct Stream<'a, R, F> {
    bytes: R,
    may_stay_open: bool,
    several: &'a Several,
    before_reading: F,
}

impl<R: Read, F: FnMut() -> io::Result<()>> Read for Stream<'_, R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.may_stay_open {
            (self.before_reading)()?;
            self.several.set(State::SilentSince(Instant::now()));
        }
        let read = self.bytes.read(buffer);
        self.several.set(State::Reading);
        read
    }
}
