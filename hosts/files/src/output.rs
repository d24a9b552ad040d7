//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::error::{Error, Result};

/// A file being written. It takes its name only at [`commit`](Self::commit); dropped before that, it leaves
/// nothing behind, and a file of that name is as it was.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    writer: BufWriter<File>,
    /// The draft and the name that it will take. Devices and pipes are written directly.
    rename: Option<(TempPath, PathBuf)>,
}

impl OutputFile {
    /// Starts a file, so that a bad path shows before any long work is done.
    ///
    /// # Errors
    /// The folder is missing or cannot be written, or the file is read-only.
    pub fn create(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::open(path).map_err(|why| unwritable(path, &why))
    }

    fn open(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|old| !old.is_file()) {
            return Ok(Self { path: path.into(), writer: BufWriter::new(File::create(path)?), rename: None });
        }
        if existing.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        // Write through a link, and beside the target: a rename does not cross file systems.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let draft =
            tempfile::Builder::new().prefix(".chicane").make_in(folder, |name| File::create_new(name))?;
        let (file, draft) = draft.into_parts();
        if let Some(old) = existing {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { path: path.into(), writer: BufWriter::new(file), rename: Some((draft, target)) })
    }

    /// Adds the last of the contents, and commits.
    ///
    /// # Errors
    /// As for [`commit`](Self::commit).
    pub fn commit_with(mut self, contents: impl AsRef<[u8]>) -> Result<()> {
        self.write_all(contents.as_ref()).map_err(|why| self.error(&why))?;
        self.commit()
    }

    /// Puts the finished file in place.
    ///
    /// # Errors
    /// The disk is full, or the name cannot be taken.
    pub fn commit(self) -> Result<()> {
        let Self { path, writer, rename } = self;
        let finish = || -> io::Result<()> {
            drop(writer.into_inner()?);
            rename.map_or(Ok(()), |(draft, target)| Ok(draft.persist(target)?))
        };
        finish().map_err(|why| unwritable(&path, &why))
    }

    pub(crate) fn error(&self, why: &io::Error) -> Error {
        unwritable(&self.path, why)
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

fn unwritable(path: &Path, why: &io::Error) -> Error {
    Error::new(format_args!("cannot be written: {why}")).in_file(path)
}
