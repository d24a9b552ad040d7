//! Tracks, from whichever kind of file holds one.

mod circuit;
pub(crate) mod draft;
mod file;
pub(crate) mod json;
mod start;

use std::path::Path;

use crate::error::{Error, Result, refuse};
use crate::painted::png;
use crate::source::{self, MAX_TRACK_BYTES};
use crate::{ReadOptions, svg, tiled};
use draft::Draft;
pub use file::TrackFile;

impl TrackFile {
    /// Reads track JSON, a circuit CSV, a Tiled map, an SVG or a PNG mask. What the file holds decides, not its extension.
    ///
    /// # Errors
    /// The file cannot be read, or as for [`parse`](Self::parse).
    pub fn read(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self> {
        let path = path.as_ref();
        let mut file =
            source::parse_file(path, MAX_TRACK_BYTES, |bytes| parse(bytes, path.parent(), options))?;
        if file.name.is_empty() {
            file.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        Ok(file)
    }

    /// Reads a track from memory. No file is opened, so a Tiled map's templates and tilesets are out of reach.
    ///
    /// # Errors
    /// The text is malformed, a map is ambiguous, or what it holds makes no track.
    pub fn parse(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        parse(bytes, None, options)
    }

    /// Whether a file holds track JSON, so that writing the track over it loses nothing.
    pub fn is_json(path: impl AsRef<Path>) -> bool {
        let is_json = |bytes: &[u8]| {
            let text = json::without_remarks(source::decode(bytes, MAX_TRACK_BYTES)?);
            json::is_tiled(&text).map(|is_tiled| !is_tiled)
        };
        source::parse_file(path.as_ref(), MAX_TRACK_BYTES, is_json).unwrap_or(false)
    }

    /// The track as track JSON, derived gates included.
    pub fn to_json(&self) -> String {
        json::write(self)
    }
}

fn parse(bytes: &[u8], folder: Option<&Path>, options: &ReadOptions) -> Result<TrackFile> {
    options.check()?;
    let mut file = parse_as_written(bytes, folder, options)?;
    if options.reverse {
        file.track = file.track.reversed();
    }
    if let Some(gates) = &options.sectors {
        let last = file.track.gate_count() - 1;
        let explain = |why| Error::new(format_args!("{why}: sectors end at gates up to {last}"));
        file.track = file.track.with_sectors(gates).map_err(explain)?;
    }
    Ok(file)
}

fn parse_as_written(bytes: &[u8], folder: Option<&Path>, options: &ReadOptions) -> Result<TrackFile> {
    if png::is_png(bytes) {
        return finish(png::read(bytes, options)?.scaled(options.scale), options);
    }
    let text = json::without_remarks(source::decode(bytes, MAX_TRACK_BYTES)?);
    let mut draft = match text.trim_start().bytes().next() {
        Some(b'<') if svg::is_svg(&text) => {
            return finish(svg::read(&text, options)?.scaled(options.scale), options);
        }
        Some(b'<') => return tiled::read(&text, folder, options),
        Some(b'{' | b'[') if json::is_tiled(&text)? => return tiled::read(&text, folder, options),
        Some(b'{' | b'[') => json::read(&text)?.scaled(options.scale),
        _ => circuit::read(&text, options.scale)?,
    };
    if options.describes_picture() {
        draft
            .warnings
            .push("this is no picture, so the road, the start and the heading given are not used".into());
    }
    finish(draft, options)
}

fn finish(mut draft: Draft, options: &ReadOptions) -> Result<TrackFile> {
    if options.gates == ["none"] {
        if !draft.branches.is_empty() {
            refuse!("the gates cannot be derived, for the track's branches lead from one to another");
        }
        draft.gates.truncate(1);
        if !std::mem::take(&mut draft.sectors).is_empty() {
            draft.warnings.push("the sectors are left out with their gates (see --sectors)".into());
        }
    } else if options.names_layers() {
        draft.warnings.push("this is no Tiled map, so the layers and the order given are not used".into());
    }
    draft.closed = options.closed.unwrap_or(draft.closed);
    draft.width = options.width.map(|width| (width * options.scale) as f32).or(draft.width);
    draft.finish(Error::new)
}
