//! A picture as input: a source whose first bytes say that it is one.

use std::io::{self, Read};

use clew::picture::{Picture, Scan};

use crate::words;

const MOST_BYTES: u64 = 400_000_000;

pub fn scan(bytes: impl Read) -> io::Result<Scan> {
    let mut file = Vec::new();
    if bytes.take(MOST_BYTES).read_to_end(&mut file)? as u64 == MOST_BYTES {
        return Err(io::Error::other(words::picture_too_large(MOST_BYTES)));
    }
    Picture::decode(&file).and_then(|picture| picture.scan()).map_err(io::Error::other)
}
