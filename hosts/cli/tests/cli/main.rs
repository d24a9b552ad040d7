//! The program, run as a user runs it.

mod check;
mod convert;
mod going;
mod judge;
mod line;
mod race;
mod safety;
mod space;
mod weekend;

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A folder of files, in which the program runs.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    /// Where there is a shell to see to it, the program gets the 256 KiB of stack that is all it may need.
    fn attempt(&self, command: &str) -> Output {
        let path = env!("CARGO_BIN_EXE_chicane");
        let mut program = Command::new(if cfg!(unix) { "sh" } else { path });
        if cfg!(unix) {
            program.args(["-c", r#"ulimit -s 256 && exec "$0" "$@""#, path]);
        }
        program.args(command.split_whitespace()).current_dir(&self.0).output().unwrap()
    }

    /// Standard output, of a command that must succeed.
    #[track_caller]
    fn run(&self, command: &str) -> String {
        let output = self.attempt(command);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn json(&self, command: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{command} --json"))).unwrap()
    }

    /// The command must fail as it does on bad input, with a message that holds each of `parts`.
    #[track_caller]
    fn refuses(&self, command: &str, parts: &[&str]) {
        let output = self.attempt(command);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(matches!(output.status.code(), Some(1 | 2)), "{}: {message}", output.status);
        assert!(parts.iter().all(|part| message.contains(part)), "{message}");
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

const QUARRY: &str = include_str!("../../../../tracks/quarry.tmx");

/// 400 round, with a gate every 100.
const SQUARE: &str = r#"{
    "name": "Square",
    "gates": [{"a": [0, -10], "b": [0, 10]}, {"a": [40, 50], "b": [60, 50]}, {"a": [0, 90], "b": [0, 110]},
              {"a": [-60, 50], "b": [-40, 50]}],
    "road": [{"at": [50, 0], "left": 10, "right": 10}, {"at": [50, 100], "left": 10, "right": 10},
             {"at": [-50, 100], "left": 10, "right": 10}, {"at": [-50, 0], "left": 10, "right": 10}]
}"#;
