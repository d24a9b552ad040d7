//! Finding a table's header among titles and comments, and with it the separator.

use csv::StringRecord;

use super::cells::{Column, cell, reader};
use crate::error::{Error, Result};
use crate::text::{key, listed};

const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// How many lines of titles and comments may stand above the header.
const MAX_PREAMBLE: usize = 1000;

/// A longer line is no header.
const MAX_HEADER: usize = 1 << 16;

pub(super) struct Header {
    pub delimiter: u8,
    /// The header's cells; none where the table has no header.
    pub names: StringRecord,
    /// Where each wanted column is.
    pub positions: Vec<Option<usize>>,
    /// How many cells a row has.
    pub width: usize,
    /// The bytes and the lines above the first row.
    pub bytes_above: usize,
    pub lines_above: u64,
}

/// Finds the first line that names every required column. Where a row of just `unnamed` numbers comes first,
/// the table has no header, and those are the first of `columns`.
pub(super) fn find(text: &str, columns: &[Column], unnamed: Option<usize>) -> Result<Header> {
    let mut nearest: Option<(usize, u64, Header)> = None;
    let (mut bytes_above, mut titled) = (0, false);
    for (line, number) in text.split_inclusive('\n').take(MAX_PREAMBLE).zip(1..) {
        let mut has_title = false;
        // A reader is slow to make, so only separators that are there are tried.
        let is_there = |delimiter: &u8| line.len() <= MAX_HEADER && line.as_bytes().contains(delimiter);
        for delimiter in DELIMITERS.into_iter().filter(is_there) {
            let mut names = StringRecord::new();
            reader(line, delimiter).read_record(&mut names).map_err(Error::new)?;
            let width = names.iter().enumerate().filter(|(_, name)| !cell(name).is_empty()).last();
            let width = width.map_or(0, |(index, _)| index + 1);
            let numeric = width > 1 && names.iter().take(width).all(is_numeric);
            if numeric && unnamed == Some(width) && !titled && nearest.is_none() {
                let positions = (0..columns.len()).map(|index| (index < width).then_some(index)).collect();
                let (names, lines_above) = (StringRecord::new(), number - 1);
                return Ok(Header { delimiter, names, positions, width, bytes_above, lines_above });
            }
            has_title |= !numeric && names.iter().filter(|name| !key(name).is_empty()).count() > 1;

            let keys: Vec<String> = names.iter().map(key).collect();
            let positions: Vec<_> = columns.iter().map(|column| position(&keys, column)).collect();
            let found = positions.iter().flatten().count();
            let bytes_above = bytes_above + line.len();
            let header =
                Header { delimiter, width: names.len(), names, positions, bytes_above, lines_above: number };
            if missing(&header, columns).next().is_none() {
                return without_twins(header, &keys).map_err(|error| error.on_line(number));
            }
            if found > nearest.as_ref().map_or(0, |(most, ..)| *most) {
                nearest = Some((found, number, header));
            }
        }
        // Unknown names above the numbers may mean other columns than the usual ones.
        titled |= has_title && !line.starts_with('#');
        bytes_above += line.len();
    }
    Err(match nearest {
        _ if nearest.as_ref().is_none_or(|(found, ..)| *found < 2) && !has_rows_of_numbers(text) => {
            Error::new(
                "this kind of file is not read here: it is no table whose cells are parted by commas, semicolons or tabs",
            )
        }
        Some((_, line, header)) => Error::new(format_args!(
            "the header lacks {}; it has {}",
            listed(missing(&header, columns)),
            listed(header.names.iter().map(cell))
        ))
        .on_line(line),
        None => Error::new(format_args!(
            "no header names the columns {}, parted by commas, semicolons or tabs",
            listed(columns.iter().filter(|column| column.required).map(|column| column.name))
        )),
    })
}

/// Whether a third of the first lines have two numbers or more among their cells.
fn has_rows_of_numbers(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(MAX_PREAMBLE);
    let has_numbers = |line: &&str| {
        let cells = line.split(DELIMITERS.map(char::from)).map(|cell| cell.trim_matches('"'));
        cells.filter(|cell| is_numeric(cell)).nth(1).is_some()
    };
    !text.trim_start().starts_with(['{', '[', '<'])
        && 3 * lines().filter(has_numbers).count() >= lines().count()
}

fn is_numeric(text: &str) -> bool {
    cell(text).replace(',', ".").parse::<f64>().is_ok()
}

fn position(keys: &[String], column: &Column) -> Option<usize> {
    column.keys.iter().find_map(|wanted| keys.iter().position(|key| key == wanted))
}

fn missing<'a>(header: &'a Header, columns: &'a [Column]) -> impl Iterator<Item = &'a str> {
    let absent = columns.iter().zip(&header.positions).filter(|(column, at)| column.required && at.is_none());
    absent.map(|(column, _)| column.name)
}

fn without_twins(header: Header, keys: &[String]) -> Result<Header> {
    match header.positions.iter().flatten().find(|&&at| keys[at + 1..].contains(&keys[at])) {
        Some(&at) => {
            Err(Error::new(format_args!("two columns are named {}", listed([cell(&header.names[at])]))))
        }
        None => Ok(header),
    }
}
