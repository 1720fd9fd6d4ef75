//! Where text comes from: the command's arguments, as files, standard input, or a puzzle themselves.

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clew::picture::is_picture;

use crate::output::tell;
use crate::{picture, words};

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
            if argument == "-" {
                sources.push(Self::StandardInput);
                continue;
            }
            let text = argument
                .to_str()
                .filter(|text| !Path::new(text).exists() && looks_like_cells(text));
            match (text, sources.last_mut()) {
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

    /// The source's text. A picture's is its clues.
    pub fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        let mut bytes = BufReader::new(self.open_bytes()?);
        if !is_picture(bytes.fill_buf()?) {
            return Ok(Box::new(bytes));
        }
        let scan = picture::scan(bytes)?;
        for remark in words::about_scan(&scan) {
            tell(self.about(remark));
        }
        Ok(Box::new(Cursor::new(format!("{}\n", scan.puzzle()))))
    }

    pub fn open_bytes(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::File(path) => Box::new(File::open(path)?),
            Self::Text(text) => Box::new(text.as_bytes()),
            Self::StandardInput => {
                if io::stdin().is_terminal() {
                    tell(words::WAITING_FOR_INPUT);
                }
                Box::new(io::stdin().lock())
            }
        })
    }

    /// A message about this source, after its name if it has one.
    pub fn about(&self, message: impl Display) -> String {
        match self {
            Self::File(path) => format!("{}: {message}", path.display()),
            Self::StandardInput | Self::Text(_) => message.to_string(),
        }
    }
}

/// Tells a puzzle or a row from the name of a file that is not there.
fn looks_like_cells(argument: &str) -> bool {
    const SIDE: usize = clew::Shape::Nine.side();
    let is_name_letter = |sign: char| sign.is_lowercase() && !"abcdefgx".contains(sign);
    let has_extension = Path::new(argument)
        .extension()
        .is_some_and(|end| end.to_string_lossy().contains(is_name_letter));
    let is_link_or_code = argument.contains(['\n', '[', '{', ':']) && !argument.contains(":\\");
    // ISS text starts as a hidden file's name does.
    let is_iss_text = argument.starts_with('.')
        && !argument.contains(['/', '\\'])
        && (argument.contains('~') || argument.parse::<clew::Puzzle>().is_ok());
    // A row with an `o` for a zero is a row, to be refused as one.
    let is_mostly_cells =
        argument.chars().filter(|sign| sign.is_alphabetic()).count() == 1 && argument.len() >= SIDE;
    is_link_or_code
        || is_iss_text
        || is_mostly_cells
        || argument.len() >= SIDE * SIDE && !has_extension
        || !argument.contains(is_name_letter)
}
