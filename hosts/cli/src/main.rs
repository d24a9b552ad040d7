//! The `chicane` program. It reads files, calls the library and prints.
#![forbid(unsafe_code)]

mod check;
mod console;
mod convert;
mod input;
mod judge;
mod line;
mod picture;
mod race;
mod report;
mod rules;
mod vehicle;

use std::process::ExitCode;

use clap::Parser;

/// Race logic for any game: race drivers, referee recordings, optimise lines and check tracks.
#[derive(Parser)]
#[command(name = "chicane", version)]
enum Command {
    Race(race::Race),
    Judge(judge::Judge),
    Check(check::Check),
    Line(line::MakeLine),
    Convert(convert::Convert),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Race(command) => command.run(),
        Command::Judge(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Line(command) => command.run(),
        Command::Convert(command) => command.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::tell(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
