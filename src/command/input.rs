//! From the command's arguments to puzzles.

use std::cell::Cell;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;

use super::output::{Output, Status, tell};
use crate::format::{Found, MOST_BYTES, ReadError, Reader, Remarks, Sheet};

#[derive(clap::Args)]
pub struct Input {
    /// Files, a puzzle as text, or one argument for each row. With `-` or nothing, standard input
    #[arg(value_name = "INPUT")]
    arguments: Vec<OsString>,
}

/// A puzzle, and where it came from.
pub struct Job<'a> {
    pub sheet: Sheet,
    /// Whether the input has more than this puzzle.
    pub one_of_several: bool,
    source: &'a Source,
    line: usize,
}

impl Job<'_> {
    /// A message about this puzzle, with its place when there are others.
    pub fn about(&self, message: impl Display) -> String {
        match self.one_of_several {
            true => format!("{}line {}: {message}", self.source, self.line),
            false => message.to_string(),
        }
    }
}

impl Input {
    /// Calls `work` for each puzzle in order. Reports what cannot be read, and goes on past it.
    pub fn for_each(
        &self,
        output: &mut Output,
        mut work: impl FnMut(&Job, &mut Output) -> io::Result<()>,
    ) -> io::Result<()> {
        let sources = self.sources();
        let mut one_of_several = sources.len() > 1;
        for source in &sources {
            let failure = Cell::new(None);
            let lines = source
                .lines()
                .map_while(|line| line.map_err(|error| failure.set(Some(error))).ok());
            let mut items = Reader::new(lines).peekable();
            let mut told = Remarks::default();
            while let Some(item) = items.next() {
                one_of_several = one_of_several || items.peek().is_some();
                match item {
                    Ok(Found { sheet, line, remarks, .. }) => {
                        let job = Job { sheet, one_of_several, source, line };
                        // Once for each source, or a collection would say it for every puzzle.
                        for remark in remarks
                            .sentences()
                            .filter(|remark| !told.sentences().any(|said| said == *remark))
                        {
                            output.message(Status::Success, job.about(remark))?;
                        }
                        told = told.or(remarks);
                        work(&job, output)?;
                    }
                    // A failure to read explains whatever seems to be missing from the text.
                    Err(refusal) => match failure.take() {
                        Some(error) => {
                            output.message(Status::Trouble, format_args!("{source}{error}"))?
                        }
                        None => {
                            output.message(Status::Trouble, format_args!("{source}{refusal}"))?
                        }
                    },
                }
            }
            if let Some(error) = failure.take() {
                output.message(Status::Trouble, format_args!("{source}{error}"))?;
            }
        }
        Ok(())
    }

    fn sources(&self) -> Vec<Source> {
        let mut sources = Vec::new();
        for argument in &self.arguments {
            let text = argument
                .to_str()
                .filter(|text| !Path::new(text).exists() && looks_like_cells(text));
            match (text, sources.last_mut()) {
                _ if argument == "-" => sources.push(Source::StandardInput),
                (Some(text), Some(Source::Text(before))) => before.extend(["\n", text]),
                (Some(text), _) => sources.push(Source::Text(text.into())),
                (None, _) => sources.push(Source::File(argument.into())),
            }
        }
        if sources.is_empty() {
            sources.push(Source::StandardInput);
        }
        sources
    }
}

/// Tells a puzzle or a row from the name of a file that is not there.
fn looks_like_cells(argument: &str) -> bool {
    let is_name_letter = |sign: &char| sign.is_lowercase() && !"abcdefgx".contains(*sign);
    let name_letters = argument.chars().filter(is_name_letter).count();
    let has_extension = Path::new(argument)
        .extension()
        .is_some_and(|end| end.to_string_lossy().chars().any(|sign| is_name_letter(&sign)));
    let is_link_or_code = argument.contains(['\n', '[', '{', ':']) && !argument.contains(":\\");
    is_link_or_code || argument.len() >= 81 && !has_extension || name_letters == 0
}

enum Source {
    File(PathBuf),
    StandardInput,
    Text(String),
}

impl Source {
    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::File(path) => Box::new(File::open(path)?),
            Self::Text(text) => Box::new(text.as_bytes()),
            Self::StandardInput => {
                if io::stdin().is_terminal() {
                    tell("type or paste a puzzle, then press Ctrl-D");
                }
                Box::new(io::stdin().lock())
            }
        })
    }

    fn lines(&self) -> Box<dyn Iterator<Item = io::Result<String>> + '_> {
        let mut reader = match self.open() {
            Ok(bytes) => BufReader::new(DecodeReaderBytes::new(bytes)),
            Err(error) => return Box::new(std::iter::once(Err(error))),
        };
        Box::new(std::iter::from_fn(move || {
            let mut line = Vec::new();
            match reader.by_ref().take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut line) {
                Ok(0) => None,
                Ok(length) if length > MOST_BYTES => {
                    Some(Err(io::Error::other(ReadError::too_large())))
                }
                Ok(_) => Some(Ok(String::from_utf8_lossy(&line)
                    .trim_end_matches(['\r', '\n'])
                    .to_owned())),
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
