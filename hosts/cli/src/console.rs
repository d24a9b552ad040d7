//! Standard output and standard error. `println!` would panic on a closed pipe.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};
use chicane_files::plain;

/// Prints a result. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(why) if why.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("standard output cannot be written"),
    }
}

/// Prints a line of progress, a warning or an error.
pub fn tell(message: impl Display) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "{}", plain(&message.to_string()));
}
