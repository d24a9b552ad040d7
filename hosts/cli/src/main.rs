//! The `chicane` program. It reads files, calls the library and prints.
#![forbid(unsafe_code)]

mod check;
mod console;
mod control;
mod convert;
mod flags;
mod input;
mod judge;
mod line;
mod picture;
mod race;
mod report;
mod rules;
mod series;
mod vehicle;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Race logic for any game: race drivers, referee recordings, optimise lines and check tracks.
#[derive(Parser)]
#[command(name = "chicane", version)]
enum Program {
    Race(Box<race::Race>),
    Judge(Box<judge::Judge>),
    Series(series::Championship),
    Check(check::Check),
    Line(line::MakeLine),
    Convert(convert::Convert),
}

trait Command {
    /// Checks the flags, against each other too, before any work is done.
    fn vet(&self) -> Result<()>;
    fn run(&self) -> Result<()>;
}

/// As for flags that do not parse.
const BAD_FLAGS: u8 = 2;

fn main() -> ExitCode {
    let program = Program::parse();
    let command: &dyn Command = match &program {
        Program::Race(command) => &**command,
        Program::Judge(command) => &**command,
        Program::Series(command) => command,
        Program::Check(command) => command,
        Program::Line(command) => command,
        Program::Convert(command) => command,
    };
    let vetted = command.vet().map_err(|error| (error, ExitCode::from(BAD_FLAGS)));
    match vetted.and_then(|()| command.run().map_err(|error| (error, ExitCode::FAILURE))) {
        Ok(()) => ExitCode::SUCCESS,
        Err((error, code)) => {
            console::tell(format_args!("error: {error:#}"));
            code
        }
    }
}
