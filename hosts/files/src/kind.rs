//! Kinds of file that are known by their first bytes, so that a refusal can say what a file is.

use quick_xml::events::Event;

use crate::error::{Result, refuse};
use crate::text::shortened;

const WORKBOOK: &str = "a workbook or an archive: save the sheet as CSV, or unpack it";

/// How each kind starts, and what a message calls it.
const SIGNATURES: [(&[u8], &str); 21] = [
    (b"PK\x03\x04", WORKBOOK),
    (b"\xD0\xCF\x11\xE0", WORKBOOK),
    (b"\x1f\x8b", "a compressed file: unpack it"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF87a", "a GIF picture: save it as PNG"),
    (b"GIF89a", "a GIF picture: save it as PNG"),
    (b"II*\0", "a TIFF picture: save it as PNG"),
    (b"MM\0*", "a TIFF picture: save it as PNG"),
    (b"RIFF", "a WebP picture or a recording: save a picture as PNG"),
    (b"8BPS", "a Photoshop picture: save it as PNG"),
    (b"gimp xcf", "a GIMP picture: save it as PNG"),
    (b"%PDF", "a PDF: save the drawing as SVG"),
    (b"%!PS", "PostScript: save the drawing as SVG"),
    (b"glTF", "a glTF model"),
    (b"Kaydara FBX", "an FBX model"),
    (b"BLENDER", "a Blender file"),
    (b"[gd_", "a Godot scene or resource"),
    (b"%YAML", "a YAML document"),
    (b"$GP", "an NMEA log: save it as GPX or CSV"),
    (b"$GN", "an NMEA log: save it as GPX or CSV"),
];

/// Refuses a file that is known to hold no text that a reader could use.
pub(crate) fn refuse_foreign(bytes: &[u8]) -> Result<()> {
    match SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        Some((_, kind)) => refuse!("this kind of file is not read here, for it is {kind}"),
        None => Ok(()),
    }
}

/// Refuses what was decoded as text, but is full of control characters.
pub(crate) fn refuse_binary(text: &str) -> Result<()> {
    // A log that was cut short may be padded with zeros.
    let start = || text.trim_end_matches('\0').chars().take(1024);
    let controls = start().filter(|letter| letter.is_control() && !letter.is_whitespace()).count();
    if controls > 4 && 16 * controls > start().count() {
        refuse!("this kind of file is not read: it is binary, and of no known format");
    }
    Ok(())
}

/// Each event of an XML document, up to its end or its first fault.
pub(crate) fn xml_events(text: &str) -> impl Iterator<Item = Event<'_>> {
    let mut reader = quick_xml::Reader::from_str(text);
    std::iter::from_fn(move || reader.read_event().ok().filter(|event| *event != Event::Eof))
}

/// The name of the outermost element, if the text is XML.
pub(crate) fn xml_root(text: &str) -> Option<String> {
    xml_events(Some(text).filter(|text| text.trim_start().starts_with('<'))?).find_map(|event| match event {
        Event::Start(tag) | Event::Empty(tag) => Some(shortened(tag.local_name().into_inner(), 40)),
        _ => None,
    })
}
