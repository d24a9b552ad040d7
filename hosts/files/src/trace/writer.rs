//! Writing trace CSV.

use std::io::Write;
use std::path::Path;

use super::FORMULA_STARTS;
use crate::error::Result;
use crate::line::unit_column;
use crate::text::plain;
use crate::{OutputFile, ReadOptions};

/// Writes a trace, a row at a time. Positions read back to the bit.
#[derive(Debug)]
pub struct TraceWriter {
    file: OutputFile,
    heights: bool,
    /// The cells that are the same on every row.
    row_end: String,
}

impl TraceWriter {
    /// Starts a trace in metres that states its `tick_rate`, with a `z` column if `heights`. Where `options` scale,
    /// a `unit_m` column keeps them from scaling it again.
    ///
    /// # Errors
    /// The file cannot be written.
    pub fn create(
        path: impl AsRef<Path>,
        tick_rate: u32,
        heights: bool,
        options: &ReadOptions,
    ) -> Result<Self> {
        let (mut file, (unit_name, unit)) = (OutputFile::create(path)?, unit_column(options));
        let z = if heights { ",z" } else { "" };
        writeln!(file, "racer,tick,x,y{z},teleport,tick_rate{unit_name}").map_err(|why| file.error(&why))?;
        Ok(Self { file, heights, row_end: format!(",{tick_rate}{unit}") })
    }

    /// Adds a row. `teleport` says that the racer was put there.
    ///
    /// # Errors
    /// The file cannot be written.
    pub fn row(
        &mut self,
        racer: &str,
        tick: u64,
        [x, y]: [f32; 2],
        z: Option<f32>,
        teleport: bool,
    ) -> Result<()> {
        let mut write = || {
            if racer.chars().all(char::is_alphanumeric) {
                write!(self.file, "{racer},{tick},{x},{y}")?;
            } else {
                let guard = if racer.starts_with(FORMULA_STARTS) { "'" } else { "" };
                write!(self.file, "\"{guard}{}\",{tick},{x},{y}", plain(racer).replace('"', "\"\""))?;
            }
            match (self.heights, z) {
                (true, Some(z)) => write!(self.file, ",{z}")?,
                (true, None) => write!(self.file, ",")?,
                (false, _) => {}
            }
            writeln!(self.file, ",{}{}", u8::from(teleport), self.row_end)
        };
        write().map_err(|why| self.file.error(&why))
    }

    /// Puts the finished trace in place.
    ///
    /// # Errors
    /// As for [`OutputFile::commit`].
    pub fn commit(self) -> Result<()> {
        self.file.commit()
    }
}
