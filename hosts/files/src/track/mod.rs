//! Tracks, from whichever kind of file holds one.

mod circuit;
pub(crate) mod draft;
mod file;
pub(crate) mod json;
pub(crate) mod start;

use std::path::Path;

use crate::earth::{self, Features};
use crate::error::{Error, Result, refuse};
use crate::kind::xml_root;
use crate::picture::{self, robot};
use crate::source::{self, MAX_TRACK_BYTES};
use crate::{ReadOptions, svg, tiled};
use draft::Draft;
pub use file::TrackFile;

impl TrackFile {
    /// Reads track JSON, a circuit CSV, a Tiled map, an SVG, a picture, a robot's map, GeoJSON or GPX. What the
    /// file holds decides, not its extension.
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
            Ok(Features::parse(&text)?.is_none() && !json::is_tiled(&text)?)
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
    if picture::is_picture(bytes) {
        return finish(picture::read(bytes, options)?.scaled(options.scale), options);
    }
    let text = json::without_remarks(source::decode(bytes, MAX_TRACK_BYTES)?);
    if robot::is_map(&text) {
        return finish(robot::read(&text, folder, options)?.scaled(options.scale), options);
    }
    if let Some(features) = Features::parse(&text)? {
        return finish(earth::circuit::read(features, options)?, options);
    }
    let mut draft = match (text.trim_start().bytes().next(), xml_root(&text).as_deref()) {
        (_, Some("svg")) => return finish(svg::read(&text, options)?.scaled(options.scale), options),
        (Some(b'<'), None | Some("map" | "tileset" | "template")) => {
            return tiled::read(&text, folder, options);
        }
        (_, Some(root)) => {
            refuse!("this kind of file is not read: it is <{root}> XML, and no Tiled map, SVG or GPX")
        }
        (Some(b'{' | b'['), _) if json::is_tiled(&text)? => return tiled::read(&text, folder, options),
        (Some(b'{' | b'['), _) => json::read(&text)?.scaled(options.scale),
        _ => circuit::read(&text, options)?,
    };
    let is_table_in_degrees = draft.origin.is_some() && !text.trim_start().starts_with('{');
    if options.describes_picture() && !is_table_in_degrees {
        draft
            .warnings
            .push("this is no picture, so the road, the start and the heading given are not used".into());
    }
    finish(draft, options)
}

fn finish(mut draft: Draft, options: &ReadOptions) -> Result<TrackFile> {
    if draft.origin.is_some() && options.scale != 1.0 {
        refuse!("a track in latitude and longitude is in metres already: leave out --scale");
    }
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
