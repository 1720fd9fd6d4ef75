//! Where text comes from: the command's arguments, as files, standard input, or a puzzle themselves.

use std::ffi::OsString;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use indicatif::ProgressBar;

use super::output::tell;
use crate::format::{MOST_BYTES, ReadError};

pub enum Source {
    File(PathBuf),
    StandardInput,
    Text(String),
}

impl Source {
    /// Neighbouring arguments that are text make one source, a line each.
    pub fn all(arguments: &[OsString]) -> Vec<Self> {
        let mut sources = Vec::new();
        for argument in arguments {
            let text = argument
                .to_str()
                .filter(|text| !Path::new(text).exists() && looks_like_cells(text));
            match (text, sources.last_mut()) {
                _ if argument == "-" => sources.push(Self::StandardInput),
                (Some(text), Some(Self::Text(before))) => before.extend(["\n", text]),
                (Some(text), _) => sources.push(Self::Text(text.into())),
                (None, _) => sources.push(Self::File(argument.into())),
            }
        }
        if sources.is_empty() {
            sources.push(Self::StandardInput);
        }
        sources
    }

    pub fn size(&self) -> Option<u64> {
        match self {
            Self::File(path) => {
                path.metadata().ok().filter(|about| about.is_file()).map(|about| about.len())
            }
            Self::Text(text) => Some(text.len() as u64),
            Self::StandardInput => None,
        }
    }

    /// Moves `progress` on by the bytes that it reads.
    pub fn lines(
        &self,
        progress: &ProgressBar,
    ) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        let bytes: Box<dyn Read> = match self {
            Self::File(path) => Box::new(File::open(path)?),
            Self::Text(text) => Box::new(text.as_bytes()),
            Self::StandardInput => {
                if io::stdin().is_terminal() {
                    tell("type or paste a puzzle, then press Ctrl-D");
                }
                Box::new(io::stdin().lock())
            }
        };
        let mut reader =
            BufReader::with_capacity(1 << 16, DecodeReaderBytes::new(progress.wrap_read(bytes)));
        Ok(std::iter::from_fn(move || {
            let mut line = Vec::with_capacity(96);
            match reader.by_ref().take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut line) {
                Ok(0) => None,
                Ok(length) if length > MOST_BYTES => {
                    Some(Err(io::Error::other(ReadError::too_large())))
                }
                Ok(_) => {
                    while line.pop_if(|end| matches!(end, b'\r' | b'\n')).is_some() {}
                    Some(Ok(String::from_utf8(line)
                        .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into())))
                }
                Err(error) => Some(Err(error)),
            }
        }))
    }
}

/// The start of a message about this source.
impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => write!(f, "{}: ", path.display()),
            Self::StandardInput | Self::Text(_) => Ok(()),
        }
    }
}

/// Tells a puzzle or a row from the name of a file that is not there.
fn looks_like_cells(argument: &str) -> bool {
    let is_name_letter = |sign: char| sign.is_lowercase() && !"abcdefgx".contains(sign);
    let has_extension = Path::new(argument)
        .extension()
        .is_some_and(|end| end.to_string_lossy().contains(is_name_letter));
    let is_link_or_code = argument.contains(['\n', '[', '{', ':']) && !argument.contains(":\\");
    // A row with an `o` for a zero is a row, to be refused as one.
    let is_mostly_cells =
        argument.chars().filter(|sign| sign.is_alphabetic()).count() == 1 && argument.len() >= 9;
    is_link_or_code
        || is_mostly_cells
        || argument.len() >= 81 && !has_extension
        || !argument.contains(is_name_letter)
}
