//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::error::{Error, Result};

/// A file being written. It takes its name only at [`commit`](Self::commit); dropped or killed before that, it leaves
/// nothing behind, and a file of that name is as it was.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    /// A draft with no name. Devices, pipes and files that the program was given open are written directly.
    writer: BufWriter<File>,
    /// The name that the draft will take.
    target: Option<PathBuf>,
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

    /// Whether writing to `output` would replace `other`, which is read or written too, whatever they are called.
    pub fn would_replace(output: impl AsRef<Path>, other: impl AsRef<Path>) -> bool {
        let (output, other) = (output.as_ref(), other.as_ref());
        match [output, other].map(|path| fs::metadata(path).ok()) {
            [Some(one), Some(two)] => {
                one.is_file() && two.is_file() && same_file::is_same_file(output, other).unwrap_or(false)
            }
            _ => target(output).is_ok_and(|one| target(other).is_ok_and(|two| one == two)),
        }
    }

    fn open(path: &Path) -> io::Result<Self> {
        let writing = |file, target| Self { path: path.into(), writer: BufWriter::new(file), target };
        match fs::metadata(path) {
            Ok(old) if !old.is_file() => return Ok(writing(File::create(path)?, None)),
            Ok(old) => match already_open(path) {
                Some(file) => return Ok(writing(file?, None)),
                None if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
                None => {}
            },
            Err(_) => {}
        }
        let target = target(path)?;
        Ok(writing(tempfile::tempfile_in(target.parent().unwrap_or(&target))?, Some(target)))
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
        let Self { path, writer, target } = self;
        let finish = || {
            let draft = writer.into_inner()?;
            target.map_or(Ok(()), |target| put_in_place(draft, &target))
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

/// Through any link, so that a draft lies beside it: a rename does not cross file systems.
fn target(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|why| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(why)?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}

/// A file that the shell opened for the program, as with `-o /dev/stdout >> log`. What it holds has to stay.
fn already_open(path: &Path) -> Option<io::Result<File>> {
    let handle = Handle::from_path(path).ok();
    let stream =
        [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|it| Some(it) == handle.as_ref());
    let is_descriptor =
        path.parent().is_some_and(|folder| same_file::is_same_file(folder, "/dev/fd").unwrap_or(false));
    let appended = || is_descriptor.then(|| File::options().append(true).open(path));
    stream.map(|stream| stream.as_file().try_clone()).or_else(appended)
}

fn put_in_place(mut draft: File, target: &Path) -> io::Result<()> {
    let folder = target.parent().unwrap_or(target);
    let mut copy =
        tempfile::Builder::new().prefix(".chicane").make_in(folder, |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(target) {
        copy.as_file().set_permissions(old.permissions())?;
    }
    draft.rewind()?;
    io::copy(&mut draft, copy.as_file_mut())?;
    Ok(copy.into_temp_path().persist(target)?)
}

fn unwritable(path: &Path, why: &io::Error) -> Error {
    Error::new(format_args!("cannot be written: {why}")).in_file(path)
}
