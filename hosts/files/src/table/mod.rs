//! Tables as people and spreadsheets save them. Circuits, lines and traces all come through here.

pub(crate) mod axes;
mod cells;
mod header;
mod number;

use csv::StringRecord;

use crate::error::{Error, Result, refuse};
use crate::text::{key, quoted};
pub(crate) use cells::Column;
use cells::{cell, reader};
use header::Header;
use number::Notation;

/// Metres for each unit of a row, in place of the reader's scale. What is written from a scaled track has it.
pub(crate) const UNIT: Column = Column::number("unit_m", &["unitm"]).optional();

/// What a row of units under the header may say. Any other unit would need converting.
const UNITS: [&str; 14] =
    ["", "-", "m", "s", "sec", "m/s", "mps", "px", "tick", "ticks", "deg", "degrees", "°", "unix time"];

/// How spreadsheets begin a failed formula, which must not pass for a comment.
const FORMULA_ERRORS: [&str; 9] =
    ["#N/A", "#NV", "#DIV/0", "#REF!", "#VALUE!", "#NUM!", "#NAME?", "#NULL!", "#WERT!"];

pub(crate) struct Table<'a> {
    body: &'a str,
    columns: Vec<Column>,
    header: Header,
    notation: Notation,
}

impl<'a> Table<'a> {
    /// `unnamed` is how many columns a table may have that has no header.
    pub fn new(text: &'a str, columns: Vec<Column>, unnamed: Option<usize>) -> Result<Self> {
        let header = header::find(text, &columns, unnamed)?;
        let (body, mut notation) = (&text[header.bytes_above..], Notation::new(header.delimiter));
        let table = Self { body, columns, header, notation };
        let commas_in_cells = body.contains(if table.header.delimiter == b',' { '"' } else { ',' });
        if commas_in_cells {
            table.each_row(|row| {
                row.numeric_cells().for_each(|cell| notation.survey(cell));
                Ok(())
            })?;
        }
        Ok(Self { notation, ..table })
    }

    pub fn has_header(&self) -> bool {
        !self.header.names.is_empty()
    }

    pub fn has(&self, column: Column) -> bool {
        self.position(column).is_some()
    }

    /// The header's names, known or not.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.header.names.iter().map(cell)
    }

    fn position(&self, column: Column) -> Option<usize> {
        self.header.positions[self.columns.iter().position(|known| known.name == column.name)?]
    }

    /// Visits the rows that hold data. An error gets the row's line.
    pub fn each_row(&self, mut visit: impl FnMut(&Row) -> Result<()>) -> Result<()> {
        let mut reader = reader(self.body, self.header.delimiter);
        let mut row = Row { table: self, cells: StringRecord::new(), line: 0 };
        let (mut start, mut line, mut any) = (0, self.header.lines_above + 1, false);
        while reader.read_record(&mut row.cells).map_err(Error::new)? {
            // The reader's own line numbers leave out the empty lines before a row.
            let end = reader.position().byte() as usize;
            let source = self.body.get(start..end).unwrap_or_default();
            let written = source.trim_start_matches('\n');
            row.line = line + (source.len() - written.len()) as u64;
            line += source.bytes().filter(|&byte| byte == b'\n').count() as u64;
            start = end;

            let on_line = |error: Error| error.on_line(row.line);
            if row.holds_data(written, any).map_err(on_line)? {
                any = true;
                visit(&row).map_err(on_line)?;
            }
        }
        if !any {
            refuse!("there are no rows under the header");
        }
        Ok(())
    }
}

pub(crate) struct Row<'a> {
    table: &'a Table<'a>,
    cells: StringRecord,
    pub line: u64,
}

impl Row<'_> {
    /// The cell's text, which is empty where the column is absent.
    pub fn text(&self, column: Column) -> &str {
        self.at(self.table.position(column))
    }

    pub fn number(&self, column: Column) -> Result<f64> {
        self.table
            .notation
            .read(self.text(column))
            .map_err(|error| error.at(format_args!("column {}", column.name)))
    }

    /// The number, where the table has the column.
    pub fn optional(&self, column: Column) -> Result<Option<f64>> {
        self.table.has(column).then(|| self.number(column)).transpose()
    }

    /// A length or a speed, in metres.
    pub fn metres(&self, column: Column, scale: f64) -> Result<f32> {
        let scale = self.optional(UNIT)?.unwrap_or(scale);
        let metres = (self.number(column)? * scale) as f32;
        if scale <= 0.0 {
            refuse!("{} must be above 0", UNIT.name);
        }
        if !metres.is_finite() {
            refuse!("{} in column {} is too large", quoted(self.text(column)), column.name);
        }
        Ok(metres)
    }

    fn at(&self, position: Option<usize>) -> &str {
        position.and_then(|at| self.cells.get(at)).map_or("", cell)
    }

    fn numeric_cells(&self) -> impl Iterator<Item = &str> {
        let known = self.table.columns.iter().zip(&self.table.header.positions);
        known.filter(|(column, at)| column.numeric && at.is_some()).map(|(_, &at)| self.at(at))
    }

    fn holds_data(&self, written: &str, after_data: bool) -> Result<bool> {
        let header = &self.table.header;
        let spans_lines = written.trim_end().contains('\n');
        if spans_lines && (self.is_comment() || written.matches('"').count() % 2 == 1) {
            refuse!("a quotation mark opens here, and swallows the rows below");
        }
        if self.cells.iter().all(|text| cell(text).is_empty()) || self.is_comment() {
            return Ok(false);
        }
        let wordy = !self.numeric_cells().any(|text| text.bytes().any(|byte| byte.is_ascii_digit()));
        if wordy && self.cells.iter().map(key).eq(header.names.iter().map(key))
            || !after_data && self.is_units()
        {
            return Ok(false);
        }
        if self.cells.iter().skip(header.width).any(|text| !cell(text).is_empty()) {
            refuse!(
                "the row has {} cells and the table {} columns; decimal commas need semicolons, tabs or quotes",
                self.cells.len(),
                header.width
            );
        }
        Ok(true)
    }

    fn is_comment(&self) -> bool {
        let first = self.at(Some(0));
        if !first.starts_with('#') {
            return first.starts_with("//") || first.starts_with("```");
        }
        let overflowed =
            first.len() > 2 && first.bytes().all(|byte| byte == b'#') && !self.at(Some(1)).is_empty();
        let failed = overflowed || FORMULA_ERRORS.iter().any(|error| first.starts_with(error));
        // A racer may be called "#44".
        let mut known = self.table.columns.iter().zip(&self.table.header.positions);
        let is_name = known.any(|(column, &at)| !column.numeric && at == Some(0))
            && first[1..].starts_with(|next: char| next.is_ascii_digit())
            && self.cells.len() >= self.table.header.width;
        !failed && !is_name
    }

    /// Whether it gives each column's unit or, as a lap logger may, the sensor that it comes from.
    fn is_units(&self) -> bool {
        let is_unit =
            |text: &str| UNITS.contains(&text.trim_matches(['(', ')', '[', ']'])) || text.ends_with("gps");
        self.numeric_cells().any(|text| !text.is_empty()) && self.numeric_cells().all(is_unit)
    }
}
