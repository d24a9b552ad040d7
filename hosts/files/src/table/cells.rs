//! Columns and cells, which the header and the rows both have.

/// A column that a reader looks for.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    /// Its name in the manual.
    pub(super) name: &'static str,
    /// The names that it goes by, as `text::key` gives them, the best first.
    pub(super) keys: &'static [&'static str],
    pub(super) required: bool,
    pub(super) numeric: bool,
}

impl Column {
    pub const fn number(name: &'static str, keys: &'static [&'static str]) -> Self {
        Self { name, keys, required: true, numeric: true }
    }

    pub const fn text(name: &'static str, keys: &'static [&'static str]) -> Self {
        Self { numeric: false, ..Self::number(name, keys) }
    }

    pub const fn optional(self) -> Self {
        Self { required: false, ..self }
    }
}

pub(super) fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

/// A cell without padding, and without the quotes that a space after the separator hides from the CSV reader.
pub(super) fn cell(text: &str) -> &str {
    let padding = |letter: char| letter.is_whitespace() || matches!(letter, '\0' | '\u{feff}' | '\u{200b}');
    let unquoted = text.strip_prefix(" \"").and_then(|rest| rest.trim_end().strip_suffix('"'));
    unquoted.unwrap_or(text).trim_matches(padding)
}
