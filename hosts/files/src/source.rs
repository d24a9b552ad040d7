//! From a file to bytes, and from bytes to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::error::{Error, Result, refuse};
use crate::kind;

/// The largest track, map, template or line that is read: 128 MiB.
pub const MAX_TRACK_BYTES: u64 = 128 << 20;

/// The largest trace that is read: 1 GiB.
pub const MAX_TRACE_BYTES: u64 = 1 << 30;

/// Reads a whole file and parses it. Every error names the file.
pub(crate) fn parse_file<T>(path: &Path, limit: u64, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    read(path, limit).and_then(|bytes| parse(&bytes)).map_err(|error| error.in_file(path))
}

pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let unreadable = |why| Error::new(format_args!("cannot be read: {why}"));
    let file = File::open(path).map_err(unreadable)?;
    within(file.metadata().map_err(unreadable)?.len(), limit)?;
    // A pipe has no length, so the limit holds while reading too.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

fn within(length: u64, limit: u64) -> Result<()> {
    if length > limit {
        refuse!("the file is larger than the limit of {} MiB", limit >> 20);
    }
    Ok(())
}

/// Decodes UTF-8, UTF-16, what an XML declaration states or else the likeliest legacy encoding. Lines end in `\n`.
pub(crate) fn decode(bytes: &[u8], limit: u64) -> Result<Cow<'_, str>> {
    within(bytes.len() as u64, limit)?;
    kind::refuse_foreign(bytes)?;
    let text = match (bytes, std::str::from_utf8(bytes)) {
        ([1..=127, 0, 1..=127, 0, ..], _) => UTF_16LE.decode(bytes).0,
        ([0, 1..=127, 0, 1..=127, ..], _) => UTF_16BE.decode(bytes).0,
        (_, Ok(text)) => Cow::Borrowed(text.trim_start_matches('\u{feff}')),
        // A byte-order mark wins over the encoding given here.
        _ => declared_encoding(bytes).unwrap_or_else(|| likeliest_encoding(bytes)).decode(bytes).0,
    };
    if text.trim().is_empty() {
        refuse!("the file is empty");
    }
    kind::refuse_binary(&text)?;
    Ok(if text.contains('\r') { Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n")) } else { text })
}

fn likeliest_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match quick_xml::Reader::from_reader(bytes).read_event().ok()? {
        quick_xml::events::Event::Decl(declaration) => {
            Encoding::for_label(AsRef::<[u8]>::as_ref(&*declaration.encoding()?.ok()?))
        }
        _ => None,
    }
}
