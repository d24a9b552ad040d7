//! Numbers as spreadsheets write them, with either decimal mark and perhaps with thousands marks.
//!
//! `1,234` alone could be either, so the whole table is surveyed before any cell is read.

use crate::error::{Result, refuse};
use crate::text::quoted;

/// What a table's cells show about how it writes numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Notation {
    /// A point or a comma was seen that can only be a decimal mark.
    point: bool,
    comma: bool,
    /// A mark was seen that can only group thousands.
    groups: bool,
    /// A cell was seen without a comma.
    bare: bool,
    /// Spreadsheets part cells with semicolons where the comma is the decimal mark.
    semicolons: bool,
}

/// What one cell shows by itself.
enum Marks {
    None,
    Decimal(char),
    /// Thousands are grouped, and this is the decimal mark, written or not.
    Grouped(char),
    /// One mark with three digits after it, such as `1,234`.
    Either(char),
}

fn other(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

fn is_grouped(whole: &str, mark: char) -> bool {
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let mut groups = whole.trim_start_matches(['-', '+', '\u{2212}']).split(mark);
    groups
        .next()
        .is_some_and(|first| matches!(first.len(), 1..=3) && digits(first) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3 && digits(group))
}

fn marks(cell: &str) -> Marks {
    let Some(at) = cell.rfind(['.', ',']) else { return Marks::None };
    let (before, last) = (&cell[..at], char::from(cell.as_bytes()[at]));
    if before.contains(other(last)) && is_grouped(before, other(last)) {
        Marks::Grouped(last)
    } else if !is_grouped(cell, last) {
        Marks::Decimal(last)
    } else if before.contains(last) {
        Marks::Grouped(other(last))
    } else {
        Marks::Either(last)
    }
}

impl Notation {
    pub fn new(delimiter: u8) -> Self {
        Self { semicolons: delimiter == b';', ..Self::default() }
    }

    pub fn survey(&mut self, cell: &str) {
        if !cell.ends_with(|last: char| last.is_ascii_digit()) {
            return;
        }
        self.bare |= !cell.contains(',');
        let marks = marks(cell);
        self.groups |= matches!(marks, Marks::Grouped(_));
        self.point |= matches!(marks, Marks::Decimal('.') | Marks::Grouped('.'));
        self.comma |= matches!(marks, Marks::Decimal(',') | Marks::Grouped(','));
    }

    /// The decimal mark of a cell like `1,234`, where the rest of the table settles it.
    fn settle(self, mark: char) -> Option<char> {
        let (same, opposite) = if mark == '.' { (self.point, self.comma) } else { (self.comma, self.point) };
        match (same, opposite) {
            (true, false) => Some(mark),
            (false, true) => self.groups.then(|| other(mark)),
            (true, true) => None,
            (false, false) => (mark == '.' || self.semicolons || !self.bare).then_some(mark),
        }
    }

    pub fn read(self, cell: &str) -> Result<f64> {
        if cell.is_empty() {
            refuse!("the cell is empty");
        }
        let decimal = match marks(cell) {
            Marks::None | Marks::Decimal('.') => cell.parse().or_else(|_| respelled(cell, None).parse()),
            Marks::Decimal(_) => respelled(cell, None).parse(),
            Marks::Grouped(mark) => respelled(cell, Some(other(mark))).parse(),
            Marks::Either(mark) => match self.settle(mark) {
                Some(decimal) => respelled(cell, Some(other(decimal))).parse(),
                None => refuse!(
                    "{} may have decimals or thousands: write all numbers with one decimal mark and no thousands mark",
                    quoted(cell)
                ),
            },
        };
        match decimal {
            Ok(number) if f64::is_finite(number) => Ok(number),
            Ok(_) => refuse!("{} is not a finite number", quoted(cell)),
            Err(_) => refuse!("{} is not a number", quoted(cell)),
        }
    }
}

/// The number as Rust writes it.
fn respelled(cell: &str, thousands: Option<char>) -> String {
    let whole = cell.split(['.', ',']).next().unwrap_or(cell);
    let spacer = [' ', '\u{a0}', '\u{202f}', '\'', '\u{2019}']
        .into_iter()
        .find(|&mark| whole.contains(mark) && is_grouped(whole, mark));
    let kept = cell.chars().filter(|&letter| Some(letter) != thousands && Some(letter) != spacer);
    kept.map(|letter| match letter {
        ',' => '.',
        '\u{2212}' => '-',
        _ => letter,
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::Notation;

    fn first(delimiter: u8, cells: &[&str]) -> Option<f64> {
        let mut notation = Notation::new(delimiter);
        cells.iter().for_each(|cell| notation.survey(cell));
        notation.read(cells[0]).ok()
    }

    #[test]
    fn a_cell_that_speaks_for_itself_is_read() {
        for cell in ["-1234.5", "-1234,5", "-1,234.5", "-1.234,5", "-1 234,5", "\u{2212}1'234.5", "-1,2345E3"]
        {
            assert_eq!(first(b';', &[cell]), Some(-1234.5), "{cell}");
        }
    }

    #[test]
    fn the_table_settles_three_digits_after_a_mark() {
        assert_eq!(first(b'\t', &["1,234", "0,5"]), Some(1.234));
        assert_eq!(first(b'\t', &["1,234", "2,000.5"]), Some(1234.0));
        assert_eq!(first(b';', &["1.234", "2.000,5"]), Some(1234.0));
        assert_eq!(first(b';', &["1,234", "7"]), Some(1.234));
        assert_eq!(first(b'\t', &["1,234", "7"]), None);
        assert_eq!(first(b';', &["1.234", "0,5"]), None);
    }

    #[test]
    fn nothing_else_is_a_number() {
        for cell in ["", "NaN", "inf", "1e999", "1 2", "1,2,3", "12,34.5", "(3)", "3-", "3 m", "#N/A"] {
            assert_eq!(first(b';', &[cell]), None, "{cell}");
        }
    }
}
