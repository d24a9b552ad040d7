//! What goes wrong with a file.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::text::{plain, shortened};

/// A file that cannot be read or written: which file, where in it, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    file: Option<PathBuf>,
    place: Option<String>,
    cause: String,
}

impl Error {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { file: None, place: None, cause: shortened(&cause.to_string(), 2000) }
    }

    /// Adds a place, in front of any narrower one.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        let place = plain(&place.to_string());
        self.place = Some(match self.place {
            Some(narrower) => format!("{place}, {narrower}"),
            None => place,
        });
        self
    }

    /// Adds what the user can do about it.
    pub(crate) fn advising(mut self, advice: &str) -> Self {
        self.cause = format!("{}: {advice}", self.cause);
        self
    }

    pub(crate) fn on_line(self, line: u64) -> Self {
        self.at(format_args!("line {line}"))
    }

    pub(crate) fn in_file(mut self, file: &Path) -> Self {
        self.file = Some(file.to_owned());
        self
    }

    /// The file at fault, where the input came from one.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The place in the file, such as `line 4, column y_m` or `layer "Gates", object 7`.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", plain(&file.to_string_lossy()))?;
        }
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns an [`Error`] with a formatted cause.
macro_rules! refuse {
    ($($cause:tt)*) => { return Err($crate::Error::new(format_args!($($cause)*))) };
}
pub(crate) use refuse;
