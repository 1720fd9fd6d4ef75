//! Reading the input in chunks, in order. A chunk is handed on when it is full, and also before the
//! stream is asked for more, because a pipe may have no more until it has had its answer.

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
/// A variant, or a board larger than 9×9, counts as this many, being far slower.
const WEIGHT_OF_SLOW: usize = 32;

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
                for item in items(source, stream, several) {
                    chunk.borrow_mut().push(item)?;
                }
            }
            Err(error) => chunk.borrow_mut().push(Item::Unreadable(source.about(error)))?,
        }
        several.set(State::Known(false));
        // Opening the next source may wait too.
        chunk.borrow_mut().hand_on()?;
    }
    Ok(())
}

fn items<'a>(
    source: &'a Source,
    stream: impl Read,
    several: &'a Several,
) -> impl Iterator<Item = Item<'a>> {
    let mut remarks_made = Vec::new();
    format::read_puzzles_from(stream).enumerate().map(move |(index, read)| {
        if index == 1 {
            several.set(State::Known(true));
        }
        match read {
            Ok(found) => Item::Puzzle(InputPuzzle {
                puzzle: found.puzzle(),
                alphabet: found.alphabet(),
                source,
                line: found.line(),
                new_remarks: new_remarks(&found, &mut remarks_made),
                if_first: (index == 0).then_some(several),
            }),
            Err(refusal) => Item::Unreadable(source.about(refusal)),
        }
    })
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
    fn push(&mut self, item: Item<'a>) -> io::Result<()> {
        self.weight += match &item {
            Item::Puzzle(InputPuzzle { puzzle, .. })
                if puzzle.shape().side() > Shape::Nine.side() || !puzzle.is_classic() =>
            {
                WEIGHT_OF_SLOW
            }
            _ => 1,
        };
        self.items.push(item);
        if self.weight < self.size { Ok(()) } else { self.hand_on() }
    }

    fn hand_on(&mut self) -> io::Result<()> {
        if self.items.is_empty() {
            return Ok(());
        }
        self.weight = 0;
        (self.take)(mem::replace(&mut self.items, Vec::with_capacity(self.size)))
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
        (self.before_reading)()?;
        if self.may_stay_open {
            self.several.set(State::SilentSince(Instant::now()));
        }
        let read = self.bytes.read(buffer);
        self.several.set(State::Reading);
        read
    }
}
